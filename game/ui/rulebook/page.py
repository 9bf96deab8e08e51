"""Lays out a chapter, a block at a time as each comes into view, and draws it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from textwrap import shorten
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.colours import BLUE, DIM, EDGE, GOLD, HOVER, PANEL, RAISED, mix
from game.render.text import Face
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.pictures import illustration
from game.ui.rulebook import book
from game.ui.rulebook.lettering import MARK, Word, draw_word, set_words
from game.ui.rulebook.markup import Block, Kind
from game.ui.rulebook.search import Query


class Style(NamedTuple):
    """In units."""

    size: float = 17
    face: Face | None = None  # For the whole block, whatever its markup says.
    above: int = 0
    below: int = 0
    padding: int = 3  # Over and under its words.
    indent: int = 0


_STYLES: dict[Kind, Style] = {
    "title": Style(30, "title", padding=4),
    "heading": Style(20, "title", above=22, below=5, padding=4),
    "name": Style(18, "bold", above=12, padding=1),
    "text": Style(below=2),
    "item": Style(padding=1, below=3, indent=24),
    "example": Style(16, above=3, below=5, padding=7, indent=12),
    "picture": Style(above=3, below=2, padding=11, indent=132),
    "header": Style(15, "bold", above=4, padding=5, indent=7),
    "row": Style(15, padding=5, indent=7),
}
_GUTTER = 12  # After the words of a cell.
_UNDER_TABLE = 8
_PICTURE_HEIGHT = 66


class Layout(NamedTuple):
    """Of one block, measured from its own top left."""

    box: Rect
    words: list[Word]
    height: int  # With the space around the box.


def _widest(c: Canvas, texts: Sequence[str]) -> int:
    """Measuring is slow, so only those with the most letters are tried."""
    longest = sorted(dict.fromkeys(texts), key=len)[-4:]
    return max(c.width(words, _STYLES["header"].size, "bold") for words in longest)


def _columns(c: Canvas, table: Sequence[Block], room: int) -> list[int]:
    """Every column has room for its longest word, and what is left goes to those with more to say."""
    least, most = [], []
    for column in zip(*(row.cells for row in table), strict=True):
        texts = [book.plain(cell) for cell in column]
        marked = any(run.ours for cell in column for run in book.runs(cell))
        margins = c.u(_GUTTER + 4 + (MARK if marked else 0))
        least.append(_widest(c, " ".join(texts).split()) + margins)
        most.append(_widest(c, texts) + margins)
    if sum(most) <= room:
        return [wide + min(c.u(18), (room - sum(most)) // len(most)) for wide in most]
    if sum(least) >= room:
        return [wide * room // sum(least) for wide in least]
    widths, spare = least, room - sum(least)
    # The narrowest are served first, so that a short name is not broken to spare a paragraph a line.
    for served, at in enumerate(sorted(range(len(most)), key=lambda at: most[at] - least[at])):
        extra = min(most[at] - widths[at], spare // (len(most) - served))
        widths[at], spare = widths[at] + extra, spare - extra
    return widths


class Page:
    def __init__(self, chapter: str, room: int, scale: float) -> None:
        self.made_for, self.room = (chapter, room, scale), room
        self.blocks = book.chapter(chapter)
        self._layouts: dict[int, Layout] = {}
        self._columns: dict[int, list[int]] = {}  # By the place of a table's header.

    def layout(self, c: Canvas, at: int) -> Layout:
        if at not in self._layouts:
            self._layouts[at] = self._lay_out(c, at)
        return self._layouts[at]

    def height(self, c: Canvas, at: int) -> int:
        return self.layout(c, at).height

    def _rows_after(self, at: int) -> list[Block]:
        return list(takewhile(lambda block: block.kind == "row", self.blocks[at + 1 :]))

    def _widths(self, c: Canvas, at: int) -> list[int]:
        while self.blocks[at].kind == "row":
            at -= 1
        if self.blocks[at].kind != "header":
            return [self.room]
        if at not in self._columns:
            self._columns[at] = _columns(c, [self.blocks[at], *self._rows_after(at)], self.room)
        return self._columns[at]

    def _lay_out(self, c: Canvas, at: int) -> Layout:
        block = self.blocks[at]
        style = _STYLES[block.kind]
        box, padding = Rect(0, c.u(style.above), 0, 0), c.u(style.padding)
        gutter = c.u(_GUTTER if len(block.cells) > 1 else _GUTTER + style.indent)
        words: list[Word] = []
        for cell, wide in zip(block.cells, self._widths(c, at), strict=True):
            runs = (run._replace(face=style.face or run.face) for run in book.runs(cell))
            corner = box.right + c.u(style.indent), box.y + padding
            words += set_words(c, runs, corner, wide - gutter, style.size, hanging=block.kind == "item")
            box.w += wide
        box.h = max((word.rect.bottom for word in words), default=box.y + padding) + padding - box.y
        if block.pictures and (spare := c.u(_PICTURE_HEIGHT) - box.h) > 0:
            words = [word._replace(rect=word.rect.move(0, spare // 2)) for word in words]
            box.h += spare
        ends_table = block.kind == "row" and not self._rows_after(at)
        return Layout(box, words, box.bottom + c.u(_UNDER_TABLE if ends_table else style.below))

    def draw(
        self, c: Canvas, at: int, corner: Point, query: Query, follow: Callable[[str], None], *, chosen: bool
    ) -> None:
        block, layout = self.blocks[at], self.layout(c, at)
        if chosen and block.kind not in ("title", "heading"):
            top = layout.box.y - c.u(5) if block.kind == "name" else 0
            _draw_chosen(c, Rect(0, top, self.room, layout.height - top).move(corner))
        _draw_ground(c, block, layout.box.move(corner))
        words = [word._replace(rect=word.rect.move(corner)) for word in layout.words]
        view = c.surface.get_clip()
        for word in words:
            if word.rect.colliderect(view):
                draw_word(c, word, _STYLES[block.kind].size, lit=query.lights(word.run.words))
        for number, (rule, rect) in enumerate(_links(words)):
            if rect.colliderect(view):
                lit = c.spot(Spot(f"link:{at}:{number}", rect, partial(follow, rule), partial(_gist, rule)))
                underline = Rect(rect.x, rect.bottom - c.u(3), rect.w, c.u(2 if lit else 1))
                c.surface.fill(mix(BLUE, PANEL, 0.4), underline.clip(view))


def _links(words: Sequence[Word]) -> list[tuple[str, Rect]]:
    """The words of a link that share a line are one thing to click."""
    found: list[tuple[str, Rect]] = []
    for rect, run, _ in words:
        if found and found[-1][0] == run.link and found[-1][1].topright == rect.topleft:
            found[-1][1].union_ip(rect)
        elif run.link:
            found.append((run.link, rect.copy()))
    return found


def _draw_chosen(c: Canvas, rect: Rect) -> None:
    """Square, so that the blocks of a rule join into one."""
    rect, view = rect.inflate(c.u(22), 0), c.surface.get_clip()
    c.surface.fill(RAISED, rect.clip(view))
    c.surface.fill(GOLD, Rect(rect.topleft, (c.u(3), rect.h)).clip(view))


def _draw_ground(c: Canvas, block: Block, box: Rect) -> None:
    """All of a block but its words."""
    if block.kind == "name":
        c.text(block.rule, (box.right, box.centery), 13, DIM, anchor="midright")
    elif block.kind == "item" and not book.runs(block.cells[0])[0].ours:  # Or its lozenge is its bullet.
        pygame.draw.aacircle(c.surface, DIM, (box.x + c.u(15), box.y + c.u(12)), c.u(2))
    elif block.kind == "example":
        c.panel(box, mix(PANEL, BLUE, 0.08), mix(PANEL, BLUE, 0.25))
    elif block.kind == "header":
        c.surface.fill(HOVER, box.clip(c.surface.get_clip()))
    elif block.kind in ("heading", "row"):
        c.surface.fill(EDGE, (box.x, box.bottom - c.u(1), box.w, c.u(1)))
    elif block.kind == "picture":
        c.panel(box, mix(PANEL, RAISED, 0.6), None, 8)
        count, middle = len(block.pictures), box.x + c.u(_STYLES["picture"].indent / 2)
        side = c.u(34 if count > 2 else 46)
        for number, name in enumerate(block.pictures):
            offset = round((number - (count - 1) / 2) * (side + c.u(4)))
            c.blit(illustration(name, side), (middle + offset, box.centery), "center")


def _gist(rule: str) -> Tip:
    place = book.place_of(rule)
    opening = book.words_at(place._replace(block=place.block + 1)) if place else ""
    return Tip(book.name_of(rule), [shorten(opening, 300, placeholder="…")], hint="Click to read it all.")
