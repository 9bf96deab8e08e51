"""More things than fit: shown a page at a time, or scrolled through."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import Rect

from game.render.colours import DIM
from game.ui.canvas import Canvas, Choice, Spot

T = TypeVar("T")


def abreast(row: Rect, count: int, gap: int) -> list[Rect]:
    """Equal places that fill a row from edge to edge."""
    span = row.w + gap
    return [Rect(row.x + span * at // count, row.y, span // count - gap, row.h) for at in range(count)]


class Pager:
    def __init__(self, name: str, *, keys: bool = True) -> None:
        self._name, self._keys = name, keys
        self.page, self.pages = 0, 1
        self.wanted: int | None = None  # The thing to turn to, once it is known how many fit.

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.page + by, self.pages - 1))

    def _wheel(self, turned: float) -> None:
        if turned:
            self.turn(-1 if turned > 0 else 1)

    def grid(
        self, c: Canvas, area: Rect, things: Sequence[T], columns: int, tall: int, gap: int = 0
    ) -> list[tuple[T, Rect]]:
        """This page's things, each with its place. The wheel turns the page anywhere over `area`."""
        columns = max(1, columns)
        fit = columns * max(1, (area.h + gap) // (tall + gap))
        self.pages = max(1, ceil(len(things) / fit))
        if self.wanted is not None:
            self.page, self.wanted = self.wanted // fit, None
        self.turn(0)
        c.spot(Spot(self._name, area, wheel=self._wheel))
        first = abreast(Rect(area.topleft, (area.w, tall)), columns, gap)
        return [
            (thing, first[at % columns].move(0, at // columns * (tall + gap)))
            for at, thing in enumerate(things[self.page * fit :][:fit])
        ]

    def draw_above(self, c: Canvas, body: Rect) -> None:
        """In line with the title that stands over `body`."""
        self.draw(c, Rect(body.x, body.y - c.u(38), body.w, c.u(30)))

    def draw(self, c: Canvas, bar: Rect) -> None:
        """The buttons, at the right of `bar`, if there is more than one page."""
        if self.pages == 1:
            return
        words, place = f"{self.page + 1} of {self.pages}", Rect(0, bar.y, c.u(32), bar.h)
        between = c.width(words, 15) + c.u(16)
        for by, which, icon, key, right in (
            (-1, "previous", "arrow-west", "page up", bar.right - place.w - between),
            (1, "next", "arrow-east", "page down", bar.right),
        ):
            none = "" if 0 <= self.page + by < self.pages else f"There is no {which} page."
            label, turn = f"The {which} page", partial(self.turn, by)
            choice = Choice(
                f"{self._name}:{which}", label, turn, icon, key if self._keys else "", why_not=none
            )
            c.button(choice, place.move_to(right=right), labelled=False)
        c.text(words, (bar.right - place.w - between // 2, bar.centery), 15, DIM, "text", "center")


class Scroll:
    """How far down a list is, in whatever its owner counts: rows or pixels."""

    def __init__(self, name: str) -> None:
        self._name, self.top = name, 0.0

    def draw(self, c: Canvas, box: Rect, shown: int, total: int, notch: float) -> int:
        """The bar, and the wheel over `box`, a `notch` at a time. Returns the top, kept within the list."""

        def wheel(turned: float) -> None:
            self.top -= turned * notch

        self.top = max(0, min(self.top, total - shown))
        c.spot(Spot(self._name, box, wheel=wheel))
        c.scrollbar(f"{self._name}-bar", box, self.top, shown, total, partial(setattr, self, "top"))
        return int(self.top)
