"""Sets a chapter in type, a block at a time as each comes into view, and draws it."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.colours import BLUE, DIM, EDGE, GOLD, HOVER, INK, PANEL, RAISED, SEPIA, mix
from game.render.text import Face
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.pictures import illustration
from game.ui.rulebook import book
from game.ui.rulebook.book import Block, Cell, Run

OURS = (196, 222, 204)  # The ink of our own rulings.
MARK = 13  # Units taken by the lozenge that begins one.
_SIZES = {"title": 30, "heading": 20, "header": 15, "row": 15}
_INDENTS = {"rule": 62, "item": 80, "picture": 132}
_SPACE_ABOVE = {"title": 0, "heading": 20, "header": 4, "row": 0}
_PADDING = {"picture": 11, "header": 5, "row": 5, "item": 2}


class Word(NamedTuple):
    rect: Rect
    run: Run
    marked: bool  # A lozenge stands before it.


class Set(NamedTuple):
    """A block in type, measured from its own top left."""

    box: Rect
    size: float
    words: list[Word]


def draw_mark(c: Canvas, centre: Point) -> None:
    x, y, r = *centre, c.u(4)
    pygame.draw.polygon(c.surface, mix(OURS, PANEL, 0.25), ((x - r, y), (x, y - r), (x + r, y), (x, y + r)))


def _set_cell(c: Canvas, cell: Cell, box: Rect, size: float, face: Face | None) -> list[Word]:
    # A line breaks after a space or a slash, and never between a link and its bracket.
    unbroken: list[list[tuple[Run, bool, int]]] = [[]]
    ours = False
    for run in cell:
        for words in re.findall(r"[^ /]*/ ?|[^ /]+ ?| ", run.words):
            piece, marked = run._replace(words=words, face=face or run.face), run.ours and not ours
            unbroken[-1].append((piece, marked, c.width(words, size, piece.face)))
            ours = run.ours
            if words[-1] in " /":
                unbroken.append([])
    found, (x, y), tall = [], box.topleft, c.u(size * 1.32)
    for pieces in unbroken:
        needs = sum(wide + c.u(MARK) * marked for _, marked, wide in pieces)
        if x > box.x and x + needs - c.u(4) > box.right:
            x, y = box.x, y + tall
        for piece, marked, wide in pieces:
            x += c.u(MARK) * marked
            found.append(Word(Rect(x, y, wide, tall), piece, marked))
            x += wide
    return found


def _columns(c: Canvas, table: Sequence[Block], room: int) -> list[int]:
    """Every column has room for its longest word, and what is left goes to those with more to say."""
    least, most = [], []
    for column in zip(*(row.cells for row in table), strict=True):
        texts = [book.plain(cell) for cell in column]
        pad = c.u(14 + MARK * any(run.ours for cell in column for run in cell))
        longest = max((word for words in texts for word in re.findall(r"[^ /]+/?", words)), key=len)
        least.append(c.width(longest, _SIZES["row"], "bold") + pad)
        most.append(max(least[-1], c.width(max(texts, key=len), _SIZES["row"], "bold") + pad))
    if sum(most) <= room:
        return [wide + min(c.u(18), (room - sum(most)) // len(most)) for wide in most]
    if sum(least) >= room:
        return [wide * room // sum(least) for wide in least]
    wants = [min(high - low, room // 2) for low, high in zip(least, most, strict=True)]
    return [low + (room - sum(least)) * want // sum(wants) for low, want in zip(least, wants, strict=True)]


class Page:
    def __init__(self, chapter: str, room: int, scale: float) -> None:
        self.made_for, self.room = (chapter, room, scale), room
        self.blocks = book.chapter(chapter)
        self._set: dict[int, Set] = {}
        self._tables: dict[int, list[Block]] = {}  # By each of its rows.
        self._widths: dict[int, list[int]] = {}  # By the id of a table.
        for at, block in enumerate(self.blocks):
            if block.kind in ("header", "row"):
                self._tables[at] = [] if block.kind == "header" else self._tables[at - 1]
                self._tables[at].append(block)

    def set(self, c: Canvas, at: int) -> Set:
        if at not in self._set:
            self._set[at] = self._compose(c, at)
        return self._set[at]

    def height(self, c: Canvas, at: int) -> int:
        ends_table = at in self._tables and self._tables.get(at + 1) is not self._tables[at]
        return self.set(c, at).box.bottom + c.u(10) * ends_table

    def _compose(self, c: Canvas, at: int) -> Set:
        block = self.blocks[at]
        size, pad = _SIZES.get(block.kind, 17), c.u(_PADDING.get(block.kind, 4))
        top, x = c.u(_SPACE_ABOVE.get(block.kind, 5)), c.u(_INDENTS.get(block.kind, 0))
        widths, inset = [self.room - x], 0
        if table := self._tables.get(at):
            if id(table) not in self._widths:
                self._widths[id(table)] = _columns(c, table, self.room)
            widths, inset = self._widths[id(table)], c.u(7)
        faces: dict[str, Face] = {"title": "title", "heading": "title", "header": "bold"}
        words: list[Word] = []
        for cell, wide in zip(block.cells, widths, strict=True):
            box = Rect(x + inset, top + pad, wide - c.u(12), 0)
            words += _set_cell(c, cell, box, size, faces.get(block.kind))
            x += wide
        tall = max((word.rect.bottom for word in words), default=top + pad) + pad - top
        if (spare := c.u(66) - tall) > 0 and block.pictures:
            words = [word._replace(rect=word.rect.move(0, spare // 2)) for word in words]
            tall += spare
        return Set(Rect(0, top, x, tall), size, words)

    def draw(
        self,
        c: Canvas,
        at: int,
        corner: Point,
        terms: Sequence[re.Pattern[str]],
        follow: Callable[[str], None],
        *,
        chosen: bool,
    ) -> None:
        block, (box, size, words) = self.blocks[at], self.set(c, at)
        box = box.move(corner)
        self._draw_ground(c, block, box, chosen=chosen)
        for number, (rect, run, marked) in enumerate(words):
            rect = rect.move(corner)
            if not rect.colliderect(c.surface.get_clip()):
                continue
            ink = GOLD if run.face in ("title", "bold") else BLUE if run.link else OURS if run.ours else INK
            if marked:
                draw_mark(c, (rect.x - c.u(MARK / 2 + 1), rect.centery))
            if any(term.search(run.words) for term in terms):
                lit = Rect(rect.x - c.u(2), rect.y, c.width(run.words.rstrip(), size, run.face), rect.h)
                c.panel(Rect(lit.topleft, (lit.w + c.u(4), lit.h - 1)), GOLD, None, 3)
                ink = SEPIA
            c.text(run.words, rect.topleft, size, ink, run.face)
            if run.link:
                spot = Spot(f"link:{at}:{number}", rect, partial(follow, run.link), partial(_gist, run.link))
                thick = c.u(2 if c.spot(spot) else 1)
                c.surface.fill(mix(BLUE, PANEL, 0.4), (rect.x, rect.bottom - c.u(3), rect.w, thick))

    def _draw_ground(self, c: Canvas, block: Block, box: Rect, *, chosen: bool) -> None:
        if block.kind in ("header", "row"):
            c.surface.fill(HOVER if chosen else RAISED if block.kind == "header" else PANEL, box)
        elif chosen and block.kind not in ("title", "heading"):
            c.panel(box.inflate(c.u(12), 0), RAISED, mix(GOLD, PANEL, 0.4))
        elif block.pictures:
            c.panel(box, mix(PANEL, RAISED, 0.6), None, 8)
        if block.kind in ("heading", "header", "row"):
            c.surface.fill(EDGE, (box.x, box.bottom - 1, box.w, 1))
        elif block.kind == "item":
            pygame.draw.aacircle(c.surface, DIM, (box.x + c.u(70), box.y + c.u(13)), c.u(2))
        elif block.rule:
            c.text(block.rule, (box.x, box.y + c.u(7)), 14, GOLD if chosen else DIM, "bold")
        side = c.u(34 if len(block.pictures) > 2 else 46)
        for number, name in enumerate(block.pictures):
            off = (number - (len(block.pictures) - 1) / 2) * (side + c.u(4))
            c.blit(illustration(name, side), (box.x + c.u(66) + round(off), box.centery), "center")


def _gist(rule: str) -> Tip:
    words = book.block_at(place).words if (place := book.place_of(rule)) else ""
    return Tip(rule, [shorten(words, 200, placeholder="…")], hint="Click to go there.")
