"""A Castle game in the window."""

from game.board import facts as board
from game.bots import BOTS
from game.engine.facts import Fact, Rolled
from game.engine.prompt import Prompt
from game.render.colours import BLUE, GOLD, GREEN, INK, RED, Rgb
from game.rules.castle import advice
from game.rules.castle.facts import TurnBegan
from game.rules.castle.state import Castle
from game.session.game import Game
from game.ui.app import App
from game.ui.play.match import Match
from game.ui.play.tabletop import Card, Deck, Tabletop

_SECONDS = {"laid": 0.3, "turned": 0.5, "body-changed": 0.3, "died": 0.7, "left": 0.6, "rolled": 0.42}
_MOVE_SECONDS = {"walk": 0.2, "stairs": 0.6, "climb": 0.7, "fall": 1.0, "teleport": 0.55, "levitate": 0.7}
_INKS = {"room": GOLD, "find": GOLD, "fight": RED, "death": RED, "level": BLUE}
_CARD_SECONDS = 0.65


class CastleTabletop(Tabletop[Castle]):
    _holder = ""  # The hero whose turn it was when the last card was drawn.

    def _whose(self, hero: str, ending: str) -> str:
        """Cards and dice stay on show into the next hero's turn, so with several they say whose they are."""
        several = len(self.game.header.options.get("heroes", ())) > 1
        return f"{self.game.names.get(hero, hero.title())}{ending}" if several and hero else ""

    def counts(self, roll: Rolled, value: int, s: Castle) -> bool | None:
        needed = roll.die.partition(":")[2]  # A check's die says what it must not exceed.
        return value <= int(needed) if needed.isdecimal() else None

    def see(self, fact: Fact) -> None:
        if isinstance(fact, Rolled):
            self.rows = [*self.rows[-1:], [fact]]
        elif isinstance(fact, TurnBegan):
            self._holder = fact.figure
        elif card := advice.card_of(fact, self.cards):
            back, name, words, picture = card
            self.turn_up(Card(back, name, self._whose(self._holder, "'s card.\n") + words, picture), fact)
            self.rows = []

    def decks(self, s: Castle) -> list[Deck]:
        return [Deck(*deck) for deck in advice.decks(s)]

    def label(self, row: list[Rolled], s: Castle) -> str:
        return self._whose(row[0].actor, ": ") + advice.roll_label(row[0])


class CastleMatch(Match[Castle]):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, CastleTabletop)
        self.bot = BOTS["careful"](self.cards, 0)

    def botted(self, hero: str) -> bool:
        return self.game.history.notes.get(f"stance:{hero}") == "bot"

    def actor(self, s: Castle) -> str:
        return s.turn.actor

    def length(self, fact: Fact) -> float:
        if isinstance(fact, board.Moved):
            return _MOVE_SECONDS[fact.how]
        if not self.shown.turn.round:  # The set-up is not worth watching.
            return 0
        return _CARD_SECONDS if advice.card_of(fact, self.cards) else _SECONDS.get(fact.type, 0)

    def ink(self, fact: Fact, s: Castle) -> Rgb:
        if isinstance(fact, board.BodyChanged):
            return GREEN if fact.change > 0 else RED
        return _INKS.get(self.game.rules.milestone(fact, s), INK)

    @property
    def unattended(self) -> bool:
        return bool(self.view.figures) and all(map(self.botted, self.view.figures))

    def _help(self, prompt: Prompt) -> str | None:
        return self.bot(self.view, prompt) if self.botted(prompt.actor) else None
