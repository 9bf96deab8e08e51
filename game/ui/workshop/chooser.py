"""Choosing among things by their pictures."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.render import art
from game.render.colours import GOLD, INK
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.paging import Pager
from game.ui.workshop.bench import lines


class Offer(NamedTuple):
    name: str
    art: str = ""
    about: str = ""

    def picture(self, size: int) -> Surface:
        return art.emblem(self.art, self.name, size)


Offers = Mapping[Any, Offer]
COLUMNS, MOST_ROWS = 8, 4


class Chooser(Dialog):
    """With `several` it stays open, and each click takes a thing or puts it back."""

    def __init__(
        self,
        app: App,
        title: str,
        offers: Offers,
        held: Callable[[], Container[Any]],
        pick: Callable[[Any], object],
        others: Sequence[Choice] = (),
        *,
        several: bool = False,
    ) -> None:
        super().__init__(app, title)
        self._offers, self._held, self._pick, self._several = offers, held, pick, several
        done = Choice("done", "Done", lambda: None, "check", "return", primary=True)
        self._buttons, self._pager = [*others, done] if several else others, Pager("offers")
        self._pager.wanted = next((at for at, key in enumerate(offers) if key in held()), None)

    def draw(self, c: Canvas) -> None:
        rows = min(MOST_ROWS, ceil(len(self._offers) / COLUMNS))
        inside = self.frame(c, 950, c.u(rows * 100 + 40))
        foot = Rect(inside.x, inside.bottom - c.u(34), inside.w, c.u(34))
        area = Rect(inside.topleft, (inside.w, inside.h - c.u(40)))
        for key, rect in self._pager.grid(c, area, list(self._offers), COLUMNS, c.u(93), c.u(6)):
            offer, held = self._offers[key], key in self._held()
            take = partial(self._pick, key)
            action = take if self._several else self.then(take)
            lit = c.spot(Spot(f"pick:{key}", rect, action, Tip(offer.name, [offer.about])))
            c.plate(rect, lit=lit, chosen=held)
            c.blit(offer.picture(c.u(50)), (rect.centerx, rect.y + c.u(6)), "midtop")
            name = Rect(rect.x + c.u(5), rect.bottom - c.u(38), rect.w - c.u(10), c.u(36))
            lines(c, offer.name, name, 14, INK, centred=True)
            if held:
                c.icon("check", 16, (rect.right - c.u(13), rect.y + c.u(13)), colour=GOLD)
        c.row([*map(self.closing, self._buttons)], foot)
        self._pager.draw(c, Rect(foot.topleft, (c.u(114), foot.h)))
