"""A field whose words wrap, so that a long text can be read whole while it is edited."""

from bisect import bisect_right

import pygame
from pygame import Event, Rect

from game.render.colours import BLACK, DIM, EDGE, GOLD, INK, mix
from game.ui.canvas import Canvas, Point, Spot
from game.ui.field import Field

SIZE, MARGIN = 16, 8  # Units.
_SELECTED = mix(BLACK, GOLD, 0.3)
_UP_OR_DOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Wrapping:
    """Where each letter lies once the words are wrapped, in pixels from their top left."""

    def __init__(self, c: Canvas, words: str, width: int) -> None:
        self._c, self.leading = c, c.leading(SIZE)
        self.lines = c.lines(words, width - 2 * c.u(MARGIN), SIZE)
        self.starts, end = [], 0
        for line in self.lines:
            self.starts.append(start := words.index(line, end))
            end = start + len(line)
            if words.startswith("\n", end):
                end += 1

    def row(self, index: int) -> int:
        return bisect_right(self.starts, index) - 1

    def x(self, row: int, index: int) -> int:
        return self._c.width(self.lines[row][: max(0, index - self.starts[row])], SIZE)

    def index(self, row: int, x: int) -> int:
        """Of the gap between letters that is nearest to `x`."""
        row = max(0, min(row, len(self.lines) - 1))
        gaps = range(self.starts[row], self.starts[row] + len(self.lines[row]) + 1)
        return min(gaps, key=lambda index: abs(self.x(row, index) - x))


class Paragraph(Field):
    """The field's one-line entry does the editing unseen. This shows it, and places its caret."""

    _canvas: Canvas
    _wrapping: Wrapping
    _corner: Point = (0, 0)  # Of the first line, even when that is scrolled out of sight.
    _top = 0  # The first line that is shown.
    _anchor: int | None = None  # Where a drag began.

    def draw(self, c: Canvas, rect: Rect, key: str = "") -> None:
        typing = self._app.typing is self
        if not typing:
            self._entry = None
        elif not self._entry:
            self._entry = self._build(c, rect)
        self._canvas, self._rect = c, rect
        self._wrapping = wrapping = Wrapping(c, self.words, rect.w)
        shown = max(1, min(len(wrapping.lines), (rect.h - c.u(MARGIN)) // wrapping.leading))
        row = wrapping.row(self._entry.edit_position) if self._entry else self._top
        self._top = min(max(self._top, row - shown + 1), row, len(wrapping.lines) - shown)
        top = rect.centery - shown * wrapping.leading // 2
        self._corner = x, y = rect.x + c.u(MARGIN), top - self._top * wrapping.leading

        c.panel(rect, BLACK, GOLD if typing else EDGE, 5)
        c.spot(Spot(self.name, rect, self._take, key=key, drag=self._drag))
        for row in range(self._top, self._top + shown):
            line = Rect(x, y + row * wrapping.leading, 0, wrapping.leading)
            if self._entry:
                left, right = sorted(wrapping.x(row, index) for index in self._entry.select_range)
                c.surface.fill(_SELECTED, (x + left, line.y, right - left, line.h))
                if row == wrapping.row(caret := self._entry.edit_position):
                    c.surface.fill(GOLD, (x + wrapping.x(row, caret), line.y, max(1, c.u(1)), line.h))
            c.text(wrapping.lines[row], line.midleft, SIZE, INK, "text", "midleft")
        if not (self.words or typing):
            c.text(self._hint, (x, rect.centery), SIZE, DIM, "text", "midleft")

    def handle(self, event: Event) -> None:
        if self._entry and event.type == pygame.KEYDOWN and event.key in _UP_OR_DOWN:
            caret, wrapping = self._entry.edit_position, self._wrapping
            row = wrapping.row(caret)
            there = wrapping.index(row + _UP_OR_DOWN[event.key], wrapping.x(row, caret))
            self._select(there, there)
        elif not hasattr(event, "pos"):  # The entry would place the caret as if on one line.
            super().handle(event)

    def _select(self, start: int, caret: int) -> None:
        assert self._entry
        try:
            self._entry.select_range, self._entry.edit_position = [start, caret], caret
        except pygame.error:  # SDL will not measure a run of nothing but zero-width letters.
            self._entry = None

    def _drag(self, pointer: Point) -> None:
        self.focus()
        self._entry = self._entry or self._build(self._canvas, self._rect)
        x, y = pointer[0] - self._corner[0], pointer[1] - self._corner[1]
        caret = self._wrapping.index(y // self._wrapping.leading, x)
        self._anchor = caret if self._anchor is None else self._anchor
        self._select(self._anchor, caret)

    def _take(self) -> None:
        """At the end of a click or a drag, or by the keyboard."""
        self._anchor = None
        self.focus()
