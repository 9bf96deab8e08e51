"""Every result that a roll can have, one click or key each."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.hand import Throw
from game.engine.prompt import Option, Prompt
from game.render.colours import DIM, GOLD, INK
from game.render.dice import die
from game.rules.telling import tell_result
from game.ui.canvas import Canvas, Spot
from game.ui.entry.placing import clear_of
from game.ui.play.tabletop import FELT

_KEYS = {"no": "0", "yes": "1"}
_TOTAL_KEYS = {"10": "0", "11": "e", "12": "w"}  # Eleven and tWelve, for a die that can also show a 1.


class Tray:
    def __init__(self, prompt: Prompt, heading: str, enter: Callable[[str], None]) -> None:
        self._throw: Throw = prompt.options[0].value
        self._results, self._heading, self._enter = prompt.options[1:], heading, enter
        self._tens = ""  # A typed 1 that can only be the start of 10 or more.
        self._two_digits = not prompt.find("1") and bool(prompt.find("10"))

    def _key(self, result: str) -> str:
        keys = _KEYS if self._throw.counted else _TOTAL_KEYS
        return keys.get(result, result if len(result) == 1 else "")

    def _type(self, digit: str) -> None:
        if self._two_digits and digit == "1" and not self._tens:
            self._tens = digit
            return
        keyed = (option.id for option in self._results if self._key(option.id) == digit and not self._tens)
        said, self._tens = next(keyed, self._tens + digit), ""
        self._enter(said)

    def draw(self, c: Canvas, board: Rect) -> None:
        gap, count = c.u(5), len(self._results)
        wide = min(c.u(116 if self._throw.counted else 62), (board.w - c.u(44)) // count - gap)
        heading = f"{self._heading}  {self._tens}…" if self._tens else self._heading
        results = count * (wide + gap) - gap
        across = min(max(results, c.width(heading, 18, "bold")) + c.u(24), board.w - c.u(12))
        box = clear_of(c, c.tip_clear_of, (across, c.u(118)), board)
        c.spot(Spot("tray", box, focusable=False))
        c.panel(box, FELT, GOLD, 10)
        c.text(heading, (box.centerx, box.y + c.u(19)), 18, INK, "bold", "center", box.w - c.u(16))
        x = box.centerx - results // 2
        for number, option in enumerate(self._results):
            self._draw_result(c, Rect(x + number * (wide + gap), box.y + c.u(38), wide, c.u(70)), option)
        for digit in "0123456789":  # Every digit answers, if only to say why it cannot be.
            c.spot(Spot(f"digit:{digit}", Rect(), partial(self._type, digit), key=digit, focusable=False))

    def _draw_result(self, c: Canvas, rect: Rect, option: Option) -> None:
        throw, key = self._throw, self._key(option.id)
        lit = c.spot(Spot(f"result:{option.id}", rect, partial(self._enter, option.id), key=key))
        c.plate(rect, lit=lit)
        middle = (rect.centerx, rect.y + c.u(25))
        if throw.counted:
            self._draw_hits(c, rect, option)
        elif throw.dice == 1:
            face = die(throw.die, option.value[0], min(c.u(38), rect.w - c.u(6)), throw.sides)
            c.blit(face, middle, "center")
        else:
            c.text(option.id, middle, 28, INK, "numerals", "center")
        if key and not throw.counted:
            c.cap(key, (rect.centerx - c.u(8), rect.bottom - c.u(13)))

    def _draw_hits(self, c: Canvas, rect: Rect, option: Option) -> None:
        throw = self._throw
        hits = sum(value in throw.counted for value in option.value)
        c.text(str(hits), (rect.centerx - c.u(5), rect.y + c.u(25)), 28, INK, "numerals", "midright")
        face = die(throw.die, throw.counted[0], c.u(30), throw.sides, idle=not hits)
        c.blit(face, (rect.centerx - c.u(1), rect.y + c.u(25)), "midleft")
        words = tell_result(throw.die, throw.counted, option.id)
        c.text(words, (rect.centerx, rect.bottom - c.u(14)), 14, DIM, "text", "center", rect.w - c.u(4))
