"""Choosing among things by their pictures."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.render import art
from game.render.colours import EDGE, GOLD, HOVER, INK, RAISED
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.paging import Pager


class Offer(NamedTuple):
    name: str
    art: str = ""
    about: str = ""

    def picture(self, size: int) -> Surface:
        return art.emblem(self.art, self.name, size)


Offers = Mapping[Any, Offer]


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
        self._buttons, self._pager = [*others, *[done] * several], Pager("offers")
        self._pager.wanted = next((at for at, key in enumerate(offers) if key in held()), None)

    def draw(self, c: Canvas) -> None:
        rows = min(4, -(-len(self._offers) // 8))
        inside = self.frame(c, 950, c.u(rows * 100 + 40))
        foot = Rect(inside.x, inside.bottom - c.u(34), inside.w, c.u(34))
        area = Rect(inside.topleft, (inside.w, inside.h - c.u(40)))
        for key, rect in self._pager.grid(c, area, list(self._offers), 8, c.u(93), c.u(6)):
            offer, held = self._offers[key], key in self._held()
            take = Choice(f"pick:{key}", "", partial(self._pick, key))
            action = take.action if self._several else self.closing(take).action
            lit = c.spot(Spot(take.id, rect, action, Tip(offer.name, [offer.about])))
            c.panel(rect, HOVER if lit or held else RAISED, GOLD if held else EDGE, 7, 1 + held)
            first, *rest = c.lines(offer.name, rect.w - c.u(8), 14)
            c.blit(offer.picture(c.u(48 if rest else 60)), (rect.centerx, rect.y + c.u(7)), "midtop")
            for up, line in enumerate((" ".join(rest), first) if rest else (first,)):
                middle = rect.centerx, rect.bottom - c.u(14 + 15 * up)
                c.text(line, middle, 14, INK, "text", "center", rect.w - c.u(6))
            if held:
                c.icon("check", 16, (rect.right - c.u(13), rect.y + c.u(13)), colour=GOLD)
        c.row([*map(self.closing, self._buttons)], foot)
        self._pager.draw(c, Rect(foot.topleft, (c.u(130), foot.h)))
