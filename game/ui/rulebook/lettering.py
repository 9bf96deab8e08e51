"""Sets runs of text in lines, word by word, and draws the words."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.colours import BLUE, GOLD, INK, PANEL, SEPIA, Rgb, mix
from game.ui.canvas import Canvas, Point
from game.ui.rulebook.markup import Run

OURS = (196, 222, 204)  # The ink of our own rulings.
MARK = 13  # Units taken by the lozenge that begins one.
LEADING = 1.32


class Word(NamedTuple):
    rect: Rect
    run: Run
    marked: bool  # A lozenge stands before it.


def _unbroken(cell: Iterable[Run]) -> Iterator[list[tuple[Run, bool]]]:
    """A line breaks only after a space, so never between a link and its bracket."""
    pieces, ours = [], False
    for run in cell:
        for word in re.findall(r"[^ ]+ ?| ", run.words):
            pieces.append((Run(word, *run[1:]), run.ours and not ours))
            ours = run.ours
            if word.endswith(" "):
                yield pieces
                pieces = []
    yield pieces


def set_words(
    c: Canvas, cell: Iterable[Run], corner: Point, room: int, size: float, *, hanging: bool = False
) -> Iterator[Word]:
    """If `hanging`, a lozenge before the first word stands out in the margin."""
    (left, y), x, tall = corner, 0, c.u(size * LEADING)
    for pieces in _unbroken(cell):
        widths = [(c.u(MARK) if marked else 0, c.width(run.words, size, run.face)) for run, marked in pieces]
        if hanging and pieces:
            x, hanging = -widths[0][0], False
        elif x and x + sum(map(sum, widths)) - c.width(" ", size) > room:
            x, y = 0, y + tall
        for (run, marked), (before, wide) in zip(pieces, widths, strict=True):
            yield Word(Rect(left + x + before, y, wide, tall), run, marked)
            x += before + wide


def draw_mark(c: Canvas, centre: Point) -> None:
    x, y, r = *centre, c.u(4)
    pygame.draw.polygon(c.surface, mix(OURS, PANEL, 0.25), ((x - r, y), (x, y - r), (x + r, y), (x, y + r)))


def _ink(run: Run) -> Rgb:
    if run.face in ("title", "bold"):
        return GOLD
    if run.link:
        return BLUE
    return OURS if run.ours else INK


def draw_word(c: Canvas, word: Word, size: float, *, lit: bool) -> None:
    rect, run, marked = word
    if marked:
        draw_mark(c, (rect.x - c.u(MARK / 2 + 1), rect.centery))
    if lit:
        letters = Rect(rect.topleft, (c.width(run.words.rstrip(), size, run.face), rect.h - 1))
        c.panel(letters.inflate(c.u(4), 0), GOLD, None, 3)
    c.text(run.words, rect.topleft, size, SEPIA if lit else _ink(run), run.face)
