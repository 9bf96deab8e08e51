"""The buttons under a campaign: the Delve's during a venture, and the town's between."""

from functools import partial

from game.engine.prompt import Prompt
from game.rules.delve import goal, layout
from game.rules.guild import feats
from game.rules.telling import plural
from game.ui.canvas import Choice
from game.ui.delve.controls import DelveControls
from game.ui.delve.intents import Intents
from game.ui.delve.menus import Menus
from game.ui.delve.orders import Go, Order
from game.ui.guild import luck
from game.ui.guild.briefing import briefing
from game.ui.guild.intents import GuildIntents
from game.ui.guild.match import GuildMatch
from game.ui.guild.menus import GuildMenus
from game.ui.guild.roster import GuildRoster
from game.ui.guild.town import Town
from game.ui.play.controls import WAIT
from game.ui.play.entry import CARRY_ON

_KEYS = (
    ("M", "Feats: skills, taming, the fallen"),
    ("J", "Let the bot run this venture"),
    ("H", "Turn back"),
)


class GuildControls(DelveControls):
    match: GuildMatch
    intents_type, menus_type, roster_type = GuildIntents, GuildMenus, GuildRoster

    def __init__(self, match: GuildMatch) -> None:
        super().__init__(match)
        self.keys = (*self.keys[:-1], *_KEYS, self.keys[-1])
        self._homing: int | None = None  # The gesture that sent the party to the entrance.
        self.town = Town(self)
        match.town_length = self.town.length

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        super()._prepare(prompt if self.match.view.venture else None, icon_size)

    @property
    def underground(self) -> bool:
        return self.match.shown.underground

    @property
    def luck_prompt(self) -> Prompt | None:
        """The prompt, if it is about Fate or Dodge."""
        return self.prompt if self.prompt and luck.is_asked(self.prompt) else None

    def situation(self) -> tuple[object, ...]:
        if not self.match.shown.venture:
            return (self.town.situation(),)
        prompt, step = self.match.prompt, self.match.game.history.head.id
        return *super().situation(), step if prompt and luck.is_asked(prompt) else None

    def sentence(self) -> str:
        s = self.match.shown
        if self.match.hurried:
            slain = sum(key not in s.kits for key in s.fallen)
            return f"The bot leads the party. Round {s.turn.round}, {plural(slain, 'foe')} slain."
        if not s.venture:
            return self.town.sentence()
        return "Choose on the card above." if self.luck_prompt else super().sentence()

    def choices(self) -> list[Choice]:
        if self.match.hurried:
            about = "Play on from wherever it has got to."
            return [Choice("take-back", "Stop", self.match.take_back, "pause", "space", about, primary=True)]
        if not self.match.shown.venture:
            return self.town.choices()
        return [] if self.luck_prompt else super().choices()

    def progress(self) -> str:
        s = self.match.shown
        if not s.venture:
            return self.town.progress()
        state = super().progress() if self.underground else f"{plural(len(s.monsters()), 'foe')} standing"
        return "  ·  ".join(filter(None, (s.brief.title, "" if s.venture.outcome else state)))

    def menu_rows(self) -> list[Choice]:
        opens, about = partial(luck.open_habits, self, "menu"), "How often you are asked about each."
        habits = Choice("habits", "Fate and Dodge", opens, "fate", about=about)
        if not self.underground:
            return [] if self.match.game.over else [habits]
        return [*(row for row in super().menu_rows() if row.id != "give-up"), habits]

    def party_choices(self) -> list[Choice]:
        if not self.match.shown.venture:
            return []
        what, waits = "expedition" if self.underground else "fight", "" if self.prompt else WAIT
        about = f"It plays this {what} to its end. You can stop it, watch it afterwards, or undo it."
        bot = Choice("hand-over", "Let the bot run it", self.match.hand_over, "bot", "j", about, waits)
        return [self._turning_back(), bot] if self.underground else [bot]

    def _turning_back(self) -> Choice:
        about = "Go home with the loot. The dungeon will wait as you leave it."
        choice = Choice("turn-back", "Turn back", self.give_up, "flee", "h", about)
        if not (bar := self.bars_giving_up()):
            return choice
        s = self.match.view
        if not self.intents or self.intents.acts["leave"] or (goal.met(s) and not goal.goes_deeper(s)):
            return choice._replace(why_not=bar)
        if self.intents.fight:
            return choice._replace(why_not="In a fight, walk every hero to the entrance yourself.")
        leader = self.match.pilot.leader(s) or self.intents.hero
        home = Go(leader.id, frozenset(layout.doorway(s)), together=True, gather=True)
        return choice._replace(action=partial(self._head_home, home), about=f"Walk to the entrance. {about}")

    def _head_home(self, order: Go) -> None:
        self.do("", order)
        self._homing = self.match.gestures

    def follow_up(self) -> None:
        """A party that was sent to the entrance is asked, once it is there."""
        if self.prompt and self.prompt is self.match.prompt and self._homing == self.match.gestures:
            self._homing = None
            if not self.bars_giving_up():
                self.give_up()

    def resume(self, answer: str) -> None:
        """An answer in the middle of an action, which leaves the helpers' order standing."""
        if not self.stale and self.prompt and not self.match.busy:
            self.match.gesture(answer, CARRY_ON)

    def do(self, answer: str = "", order: Order | None = None) -> None:
        s = self.match.view
        if s.venture and answer.partition(":")[0] == "leave" and feats.abandoned(s) and not self.stale:
            self.confirm(answer)
        else:
            super().do(answer, order)

    def confirm(self, answer: str) -> None:
        s, verb = self.match.view, answer.partition(":")[0]
        left = " and ".join(body.name for body in feats.abandoned(s))
        why = "Monsters are about" if goal.fighting(s) else "Nobody has a hand free"
        lost = f"{why}, so {left} would be left behind, and lost for good." if left else ""
        if verb == "leave":
            title, label, told = "Leave the fallen behind?", "Leave them", lost
        elif verb == "give-up":
            title, label = "Turn back?", "Turn back"
            told = (
                "The party goes home with its loot, but no reward. The dungeon will wait exactly as it is. "
                f"The more expeditions a quest takes, the fewer Fate Points it earns. {lost}"
            )
        elif verb == "depart":
            title, label = f"{s.figures[s.turn.actor].name} goes home alone?", "Go home alone"
            told = "He keeps what he carries, but cannot come back, and earns no Fate Points for the quest."
        else:
            super().confirm(answer)
            return
        self.ask_first(title, told.strip(), verb, label, partial(super().do, answer))

    def brief(self) -> None:
        if self.match.view.underground:
            self.app.open(briefing(self.match))

    def _turn_choices(self, intents: Intents, menus: Menus) -> list[Choice]:
        choices = super()._turn_choices(intents, menus)
        return [choice for choice in choices if self.underground or choice.id not in ("loot", "search")]
