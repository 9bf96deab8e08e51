"""A campaign in the window: the Delve's helpers during a venture, and none between."""

from collections.abc import Callable
from itertools import dropwhile, takewhile
from typing import NamedTuple, cast

from game.board.facts import Died
from game.engine.facts import Fact
from game.engine.prompt import Prompt
from game.render.colours import GOLD, GREEN, INK, RED, Rgb
from game.rules.delve.facts import Attacked, PhaseBegan
from game.rules.delve.state import Delve
from game.rules.guild import sheets
from game.rules.guild.board_facts import CameBack, FoeSet, Revived, VentureBegan, VentureEnded
from game.rules.guild.facts import PersonChanged, SeasonBegan, Tested
from game.rules.guild.state import Campaign, Venture
from game.rules.ruleset import Member
from game.session.game import Game
from game.ui.app import App
from game.ui.delve.match import DelveMatch
from game.ui.guild.figures import GuildExtra
from game.ui.guild.pilot import GuildPilot
from game.ui.guild.tabletop import GuildTabletop
from game.ui.play.motion import Cry

_SECONDS = {"venture-began": 1.0, "venture-ended": 1.3, "tested": 0.3, "revived": 0.4, "remains-set": 0.2}
_TESTS = {"fear": ("Shaken!", "Unafraid"), "tame": ("Still wild", "Tamed!"), "trap": ("Too late", "Saw it!")}
LOOK_BACK = 20  # Steps in which the blow that a prompt is about must have fallen.


class Return(NamedTuple):
    """A venture that has just been accounted for."""

    venture: Venture
    s: Campaign
    began: int  # The step.
    rounds: int
    slain: int


class GuildMatch(DelveMatch):
    measures = ("Heroes' Body", "Worth")
    tabletop_type, pilot_type = GuildTabletop, GuildPilot
    pilot: GuildPilot

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.extras.append(GuildExtra())
        self.town_length: Callable[[Fact], float] = lambda _: 0
        self.returns: list[Return] = []  # That the player has yet to be told of.
        self._ending: Return | None = None

    @property
    def view(self) -> Campaign:
        return cast(Campaign, super().view)

    @property
    def shown(self) -> Campaign:
        return cast(Campaign, super().shown)

    @property
    def recent(self) -> tuple[Fact, ...]:
        history = self.game.history
        steps = history.line[max(0, history.at - LOOK_BACK) : history.at + 1]
        return tuple(fact for step in steps for fact in history.steps[step].facts)

    def title(self) -> str:
        """In town, the banner says whose turn it is."""
        s = self.shown
        return s.called[s.venture.guild] if s.venture else "The Guild"

    def actor(self, s: Delve) -> str:
        return s.turn.actor if cast(Campaign, s).venture else ""

    def length(self, fact: Fact) -> float:
        if not (self.shown.venture or isinstance(fact, VentureBegan)):
            return self.town_length(fact)
        return _SECONDS.get(fact.type) or super().length(fact)

    def cry(self, fact: Fact) -> Cry | None:
        s = self.shown
        match fact:
            case _ if self.hurried or not s.venture:
                return None
            case Tested() if fact.what in _TESTS:
                said, colour, who = _TESTS[fact.what][fact.passed], INK, fact.person
            case PersonChanged(news="fated"):
                said, colour, who = "Fate!", GOLD, fact.person.id
            case PersonChanged(news="maimed"):
                said, colour, who = "Maimed!", RED, fact.person.id
            case FoeSet(spent=True):
                said, colour, who = "Fate!", RED, fact.figure
            case Revived():
                said, colour, who = "Alive!", GREEN, fact.hero
            case _:
                return super().cry(fact)
        return Cry(said, colour, s.figures[who].square) if who in s.figures else None

    def ink(self, fact: Fact, s: Delve) -> Rgb:
        """The figures of an earlier venture are no longer on the board, but its people are on the rolls."""
        people = cast(Campaign, s).people
        match fact:
            case Died():
                return RED if fact.figure in people else GREEN
            case Attacked():
                return RED if fact.skulls > fact.blocks and fact.target in people else INK
            case SeasonBegan() | VentureBegan() | VentureEnded() | PersonChanged(news="fated" | "awarded"):
                return GOLD
            case PersonChanged(news="lost" | "maimed" | "starved"):
                return RED
        return super().ink(fact, s)

    def graphed(self, s: Delve) -> tuple[Member, ...]:
        """Each guild and rival."""
        assert isinstance(s, Campaign)
        return tuple(self._graphed(s, key) for key in s.contenders())

    def _graphed(self, s: Campaign, key: str) -> Member:
        heroes = s.heroes_of(key)
        body = sum(
            s.anyone(p.id).body if s.venture and p.id in s.kits else sheets.body(self.cards, p) - p.wounds
            for p in heroes
        )
        stand_in = "orc" if s.is_evil(key) else "captain"
        return Member(
            key, heroes[0].kind if heroes else stand_in, s.called[key], True, body, body, s.worth(key), 0
        )

    def hand_over(self, answer: str = "") -> None:
        """The bot plays to the end of the venture that is on the board, or that an answer begins."""
        self.gesture(answer)
        self.hurried = self.piloting

    def take_back(self) -> None:
        self.hurried = False

    @property
    def unattended(self) -> bool:
        return self.hurried or (bool(self.view.venture) and super().unattended)

    @property
    def _undoes_by_round(self) -> bool:
        return self.unattended and not self.hurried

    def _help(self, prompt: Prompt) -> str | None:
        if not self.view.venture:
            return None
        return self.pilot.take_over(self.view, prompt) if self.hurried else super()._help(prompt)

    def _see(self, fact: Fact) -> None:
        super()._see(fact)
        if isinstance(fact, VentureBegan):
            self.cries = []
            self.account.clear()
        elif isinstance(fact, VentureEnded) and not self.replaying and (venture := self.shown.venture):
            starts = (opening.step for opening in reversed(self.chapters.openings) if opening.depth)
            began = next((step for step in starts if step <= self.stage.step), 0)
            self._ending = Return(venture, self.shown, began, *self._tally(venture, began))
        elif isinstance(fact, CameBack) and self._ending:
            self.returns.append(self._ending._replace(s=self.shown.fork()))
            self._ending, self.hurried, self.pilot.order = None, False, None

    def _tally(self, venture: Venture, began: int) -> tuple[int, int]:
        """Its rounds and foes slain. The board's own counts take in earlier expeditions to the dungeon."""
        history, s = self.game.history, self.shown
        facts = (fact for step in history.line[began:] for fact in history.steps[step].facts)

        def is_earlier(fact: Fact) -> bool:
            return not (isinstance(fact, VentureBegan) and fact.venture.number == venture.number)

        own = list(takewhile(lambda fact: not isinstance(fact, VentureEnded), dropwhile(is_earlier, facts)))
        dead = {fact.figure for fact in own if isinstance(fact, Died)}
        rounds = sum(isinstance(fact, PhaseBegan) and fact.phase == "heroes" for fact in own)
        return max(1, rounds), len(dead & s.fallen.keys() - s.kits.keys())

    def _cut(self) -> None:
        self.returns, self._ending = [], None
        super()._cut()
