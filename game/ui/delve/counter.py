"""What the shop and the card pickers share."""

from typing import Any

from pygame import Rect

from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.facts import Gained
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.controls import Controls


class Counter(Dialog):
    """A panel that answers one kind of prompt, and goes away when the game asks for another."""

    def __init__(self, controls: Controls[Any], kind: str, title: str) -> None:
        super().__init__(controls.app, title)
        self.controls, self._kind = controls, kind
        self._seen = False  # It opens in the middle of a frame, so it needs another.

    def frame(self, c: Canvas, width: float, height: int) -> Rect:
        self._seen = True
        return super().frame(c, width, height)

    def update(self, seconds: float) -> bool:
        match = self.controls.match
        if match.busy:  # The screen underneath stands still.
            match.update(seconds, 0)
        if not (match.busy or (match.prompt and match.prompt.kind == self._kind)):
            self.app.dismiss()
            return True
        return match.busy or not self._seen

    def answer(self, option: str) -> None:
        self.controls.stale = False
        self.controls.do(option)

    def finish(self, option: str) -> None:
        self.app.dismiss()
        self.answer(option)


def hero_dice(s: Delve, cards: Pack, key: str) -> dict[str, dice.Dice]:
    """The most that he can roll for each thing."""
    hero = s.figures[key]
    weapons = dice.weapons(s, cards, hero).values()

    def best(*, shoots: bool) -> dice.Dice:
        return max((dice.weapon_dice(s, cards, hero, w) for w in weapons if w.shoots == shoots), default=0)

    return {
        "attack": best(shoots=False),
        "shoot": best(shoots=True),
        "defend": dice.defend_dice(s, cards, hero),
        "move": dice.move_dice(s, cards, hero),
    }


def gain(s: Delve, cards: Pack, hero: str, item: str) -> str:
    """How his dice would change if he had an item."""
    richer = s.fork()
    Gained(hero, item).apply(richer)
    now, then = hero_dice(s, cards, hero), hero_dice(richer, cards, hero)
    unit = {what: "d6" * (what == "move") for what in now if now[what] != then[what]}
    return ", ".join(f"{what.title()} {now[what]}{d6} → {then[what]}{d6}" for what, d6 in unit.items())
