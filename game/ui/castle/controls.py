"""The Castle's buttons: every option of a prompt, with its odds."""

from collections import Counter
from functools import partial

from game.board.grid import Square
from game.board.state import Figure
from game.engine.prompt import Prompt
from game.render.tokens import portrait
from game.rules.castle import advice
from game.rules.castle.advice import Advice, WayOut
from game.rules.telling import jointly
from game.ui.canvas import Choice, Tip
from game.ui.castle.match import CastleMatch
from game.ui.odds import percent
from game.ui.play.controls import Controls
from game.ui.play.party import HeroCard, Thing

_MOVE_KEYS = {"arrow-west": "a", "arrow-north": "w", "arrow-south": "s", "arrow-east": "d"}
_RANKS = {"arrow-west": -4, "arrow-north": -3, "arrow-south": -2, "arrow-east": -1, "spell": 1}
KEYS = (
    ("Click", "Go to a lit space, on this level or another"),
    ("Right-click", "Every way of getting there"),
    ("W A S D", "Go north, west, south or east"),
    ("1 to 9", "The numbered choices"),
    ("P", "Let the bot make this choice"),
    ("K", "The next way of showing the levels"),
    ("Page Up, Down", "Another level, where one is shown"),
    ("Drag, arrows", "Pan the board"),
    ("Wheel, + and -", "Zoom"),
    ("F", "Fit the castle in view"),
    ("Tab", "Go from button to button"),
    ("Z and Y", "Undo and redo"),
    ("T", "Replay"),
    ("B", "The rules"),
    ("Esc", "The menu"),
    ("?", "This list"),
)


class CastleControls(Controls[CastleMatch]):
    keys = KEYS

    def __init__(self, match: CastleMatch) -> None:
        super().__init__(match)
        self.advice: dict[str, Advice] = {}  # By option.
        self.targets: dict[Square, list[str]] = {}  # The options that a click on each square might mean.
        self.barred: dict[Square, str] = {}
        self.tray: list[Choice] = []  # For a prompt that is not answered on the board.
        self._bar: list[Choice] = []
        self._way: tuple[object, WayOut | None] = (None, None)

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        self.advice, self.targets, self.barred, self.tray = {}, {}, {}, []
        if not prompt:
            return
        s, cards = self.match.view, self.match.cards
        offered = (option for option in prompt.options if option.id != "resign")
        self.advice = {option.id: advice.describe(s, cards, prompt, option) for option in offered}
        for key, told in self.advice.items():
            if told.to:
                self.targets.setdefault(told.to, []).append(key)
        if prompt.actor in s.figures and self.targets:
            self.barred = advice.barred(s)
        choices = self._keyed()
        press_on = Choice(
            "advance", "Choose for me", self._press_on, "play", "p", "The bot takes this choice for you."
        )
        on_board = bool(self.targets) and not s.encounter
        self.tray, self._bar = ([], [press_on, *choices]) if on_board else (choices, [press_on])

    def _keyed(self) -> list[Choice]:
        """Moves first and spells last. A move has its direction's key, and the rest have numbers."""
        choices = sorted(map(self.choice, self.advice), key=lambda choice: _RANKS.get(choice.icon, 0))
        icons = Counter(choice.icon for choice in choices)
        numbers, arrows, keyed = iter("123456789"), dict(_MOVE_KEYS), []
        for choice in choices:
            arrow = arrows.pop(choice.icon, "")
            # The Chamber has two exits on a side, and an arrow alone would not say which.
            bare = bool(arrow) and icons[choice.icon] == 1
            keyed.append(choice._replace(key=arrow or next(numbers, ""), bare=bare))
        return keyed

    def choice(self, key: str) -> Choice:
        told = self.advice[key]
        odds = "" if told.chance is None else f"{percent(told.chance)} to succeed. "
        return Choice(key, told.label, partial(self.do, key), told.icon, about=odds + told.about)

    def _press_on(self) -> None:
        if self.prompt:
            self.do(self.match.bot(self.match.view, self.prompt))

    @property
    def watched(self) -> Figure | None:
        """The hero whose way out is shown."""
        s = self.match.shown
        return s.figures.get(s.turn.actor) or next(iter(s.figures.values()), None)

    @property
    def way_out(self) -> WayOut | None:
        s, hero = self.match.shown, self.watched
        if self._way[0] != (key := (hero, s.turn, s.tallies.stamp, s.pieces.stamp, s.props.stamp)):
            self._way = key, advice.way_out(s, hero.id) if hero else None
        return self._way[1]

    def sentence(self) -> str:
        if not self.prompt:
            return self.verdict()[1] if self.match.game.over else ""
        s, hero = self.match.view, self.match.view.figures.get(self.prompt.actor)
        said = advice.waiting_for(s, self.prompt, self.match.cards)
        lit = hero and not self.tray and self.targets.keys() - {hero.square}
        return f"{said} Click a lit space." if lit else said

    def choices(self) -> list[Choice]:
        match = self.match
        if match.piloting and match.unattended:
            return [self._pause()]
        if not self.prompt:
            return self._waiting(self._bar)
        resume = Choice("resume", "Let the bot play", self.do, "bot")
        return [resume, *self._bar] if match.botted(self.prompt.actor) else self._bar

    def menu_rows(self) -> list[Choice]:
        self.stale = False
        told = "This hero dies where he stands, and his treasure is lost."
        ask = partial(self.ask_first, "Resign?", told, "resign", "Resign", partial(self.do, "resign"))
        barred = "" if self.prompt and self.prompt.find("resign") else "Only on a hero's turn."
        return [Choice("resign", "Resign", ask, "leave", why_not=barred)]

    def progress(self) -> str:
        return self.verdict()[0] if self.match.shown.outcome else "Rob the dragon, and get out by sunset."

    def verdict(self) -> tuple[str, str]:
        s = self.match.view
        if s.winners:
            names, gold = [s.anyone(hero).name for hero in s.winners], s.kits[s.winners[0]].gold
            return jointly(names, "win"), f"Out of the castle with {gold} gold."
        if s.gone:
            return "Out, but empty-handed", "Nobody came out with any gold."
        return "The castle wins", "Nobody came out alive."

    def party(self, picture_size: int) -> list[HeroCard]:
        return [self._card(hero, picture_size) for hero in self.match.shown.kits]

    def _card(self, key: str, picture_size: int) -> HeroCard:
        s, cards, hero = self.match.shown, self.match.cards, self.match.shown.anyone(key)
        if hero.id in s.fallen:
            return HeroCard(hero, "Fallen")
        stats, held = advice.stats(s, hero.id), enumerate(advice.belongings(s, cards, hero.id))
        things = [Thing(f"thing:{hero.id}:{number}", *thing) for number, thing in held]
        if hero.id in s.gone:
            return HeroCard(hero, "Escaped", stats=stats[-1:], things=things)
        botted = self.match.botted(hero.id)
        label, icon = ("The bot plays", "bot") if botted else ("I play", "hand")
        swap = partial(self._hand_over, hero.id, "play" if botted else "bot")
        stance = Choice(f"stance:{hero.id}", label, swap, icon, about="Click to change.")
        tip = self._hero_tip(hero, picture_size)
        return HeroCard(hero, "", hero.id == s.turn.actor, stats, things, tip, button=stance)

    def _hero_tip(self, hero: Figure, picture_size: int) -> Tip:
        s, cards = self.match.shown, self.match.cards
        stats = [("body", f"{hero.body}/{hero.max_body}"), *advice.stats(s, hero.id)]
        lines = [
            "Life points (LP), Strength, Agility, Armour, Luck and gold.",
            advice.about_hero(cards, hero.kind),
        ]
        return Tip(hero.name, lines, picture=portrait(hero.kind, hero.name, picture_size), stats=stats)

    def _hand_over(self, hero: str, stance: str) -> None:
        if self.may_set_stance():
            self.set_stance(hero, stance)
