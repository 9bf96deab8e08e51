"""More things than fit, shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.render.colours import DIM
from game.ui.canvas import Canvas, Choice, Spot

T = TypeVar("T")


class Pager:
    def __init__(self, name: str, *, keys: bool = True) -> None:
        self._name, self._keys = name, keys
        self.page, self.pages = 0, 1
        self.wanted: int | None = None  # The thing to turn to, once it is known how many fit.

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.page + by, self.pages - 1))

    def grid(
        self, c: Canvas, area: Rect, things: Sequence[T], columns: int, tall: int, gap: int = 0
    ) -> list[tuple[T, Rect]]:
        """This page's things, each with its place. The wheel turns the page anywhere over `area`."""
        columns = max(1, columns)
        fit = columns * max(1, (area.h + gap) // (tall + gap))
        self.pages, wide = max(1, -(-len(things) // fit)), (area.w + gap) // columns
        if self.wanted is not None:
            self.page, self.wanted = self.wanted // fit, None
        self.turn(0)
        c.spot(Spot(self._name, area, wheel=lambda by: self.turn((by < 0) - (by > 0))))
        return [
            (
                thing,
                Rect(area.x + at % columns * wide, area.y + at // columns * (tall + gap), wide - gap, tall),
            )
            for at, thing in enumerate(things[self.page * fit :][:fit])
        ]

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
            none = f"There is no {which} page." * (not 0 <= self.page + by < self.pages)
            label, turn = f"The {which} page", partial(self.turn, by)
            choice = Choice(f"{self._name}:{which}", label, turn, icon, key * self._keys, why_not=none)
            c.button(choice, place.move_to(right=right), labelled=False)
        c.text(words, (bar.right - place.w - between // 2, bar.centery), 15, DIM, "text", "center")
