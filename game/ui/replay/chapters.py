"""A campaign's turns and ventures along the line of play, and the list of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs import Dialog
from game.ui.paging import Pager

_MOST_ROWS, _MOST_COLUMNS = 12, 3


class Opening(NamedTuple):
    step: int
    title: str
    depth: int  # 0 for a turn, and 1 for a venture within it.


def _step(opening: Opening) -> int:
    return opening.step


class Chapters:
    """Kept up to date by reading only the steps that are new."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._found: list[Opening] = []
        self._read: list[int] = []

    @property
    def openings(self) -> list[Opening]:
        game, line = self._game, self._game.history.line
        if game.rules.length > 1 and self._read[-1:] != line[-1:]:
            same = min(len(self._read), len(line))
            while same and self._read[same - 1] != line[same - 1]:
                same -= 1
            del self._found[bisect_left(self._found, same, key=_step) :]
            self._read[same:], end = line[same:], game.history.state_at(line[-1]).view()
            for step, fact in game.log(same):
                if chapter := game.rules.chapter(fact, end):
                    self._found.append(Opening(step, *chapter))
        return self._found

    def at(self, step: int) -> list[Opening]:
        """The chapter that a step is in, and then its latest part, if one has begun."""
        # Real dice are rolled before the first chapter opens.
        begun = self.openings[: max(1, bisect_right(self.openings, step, key=_step))]
        whole = [opening for opening in begun if not opening.depth][-1:]
        return whole + [part for part in begun[-1:] if part.depth]


class Contents(Dialog):
    def __init__(self, app: App, chapters: Chapters, step: int, go: Callable[[int], None]) -> None:
        super().__init__(app, "Chapters")
        self._listed, self._here, self._go = list(chapters.openings), chapters.at(step)[-1], go
        self._pager = Pager("chapters")
        self._pager.wanted = self._listed.index(self._here)

    def draw(self, c: Canvas) -> None:
        tall, columns = c.u(32), min(_MOST_COLUMNS, ceil(len(self._listed) / _MOST_ROWS))
        rows = min(_MOST_ROWS, ceil(len(self._listed) / columns))
        inside = self.frame(c, 44 + 330 * columns, rows * tall + c.u(36))
        area = Rect(inside.topleft, (inside.w, inside.h - c.u(36)))
        page = self._pager.grid(c, area, self._listed, columns, tall)
        for number, (opening, cell) in enumerate(page):  # Down each column, as a book's contents run.
            column, row = divmod(number, area.h // tall)
            rect = Rect(
                area.x + column * cell.w,
                area.y + row * tall,
                cell.w - c.u(10 if columns > 1 else 0),
                tall - c.u(3),
            )
            self._draw_row(c, rect, opening)
        foot = Rect(inside.x, inside.bottom - c.u(30), inside.w, c.u(30))
        c.text("Click one to watch it.", foot.midleft, 15, DIM, "italic", "midleft")
        self._pager.draw(c, foot)

    def _draw_row(self, c: Canvas, rect: Rect, opening: Opening) -> None:
        here = opening is self._here
        lit = c.spot(
            Spot(f"chapter:{opening.step}:{opening.depth}", rect, self.then(partial(self._go, opening.step)))
        )
        if lit or here or not opening.depth:
            c.panel(rect, HOVER if lit or here else RAISED, GOLD if here else EDGE if lit else None, 4)
        end = c.text(f"step {opening.step}", rect.move(-c.u(8), 0).midright, 13, DIM, anchor="midright").x
        x = rect.x + c.u(10)
        if opening.depth:
            x = c.icon("swords", 15, (x + c.u(8), rect.centery), "midleft", DIM).right + c.u(6)
        colour = INK if opening.depth else GOLD
        c.text(opening.title, (x, rect.centery), 16, colour, "bold", "midleft", end - x - c.u(6))
