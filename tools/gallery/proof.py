"""Proof-reads a frame while it is drawn."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame
from pygame import Mask, Rect, Surface

from game.content import loader
from game.render import text
from game.render.colours import INK, Rgb
from game.render.text import Face
from game.ui.canvas import Canvas, Choice, Point

LEAST_CONTRAST = 4.5
CUT = "cut short"  # A remark, not a fault: a long name may be, if its tip gives it whole.
_PLACEHOLDER = re.compile(r"[{}]|\w_\w|<\w+ |(?<=[\w:] )(None|True|False)\b|^(True|False)$|\bnan\b")
_HYPHENATED = re.compile(r"(?<![\w/.-])[a-z]+(?:-[a-z0-9]+)+(?![\w/-])")
_ENGLISH = {"two-handed", "dead-end", "secret-door"}  # Ids that are also words.


class Finding(NamedTuple):
    kind: str
    words: str


class _Ink(NamedTuple):
    words: str
    rect: Rect
    solid: Mask
    colour: Rgb


def contrast(first: Rgb, second: Rgb) -> float:
    """As WCAG 2 defines it."""

    def light(colour: Rgb) -> float:
        r, g, b = (n / 3294.6 if n < 11 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in colour)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


@cache
def _lacks(font: pygame.Font, letter: str) -> bool:
    def drawn(each: str) -> bytes:
        return pygame.image.tobytes(font.render(each, True, INK), "RGBA")

    return not letter.isspace() and drawn(letter) == drawn("\u0378")  # No font has that one.


@cache
def _ids() -> set[str]:
    return {key for _, cards in loader.built_in() if isinstance(cards, dict) for key in cards} - _ENGLISH


def misprints(words: str, face: Face) -> Iterator[Finding]:
    font = text._font_for(words, face, 24)
    if any(_lacks(font, letter) for letter in words):
        yield Finding("missing glyph", words)
    if re.search(r"[/\\]\w+[/\\]", words):  # A path, which may be spelt anyhow.
        return
    if _PLACEHOLDER.search(words):
        yield Finding("placeholder", words)
    if any(word in _ids() or word == words or word[-1].isdigit() for word in _HYPHENATED.findall(words)):
        yield Finding("raw id", words)


class Proof(Canvas):
    """Notes what is wrong with the topmost layer."""

    def __init__(self, *first: Any, **more: Any) -> None:
        super().__init__(*first, **more)
        self._layer = self.spots
        self._found: list[Finding] = []
        self._inks: list[_Ink] = []
        self._buttons: list[tuple[Choice, Rect]] = []
        self._lettering: tuple[str, Rgb] | None = None

    def _follow_layer(self) -> None:
        if self._layer is not self.spots:  # The App begins a new list for each.
            self._layer, self._found, self._inks, self._buttons = self.spots, [], [], []

    def findings(self) -> list[Finding]:
        self._follow_layer()
        pairs = combinations(self._buttons, 2)
        return self._found + [
            Finding("buttons overlap", f"{one.label} | {other.label}")
            for (one, here), (other, there) in pairs
            if here.colliderect(there)
        ]

    def button(self, choice: Choice, rect: Rect, **how: bool) -> None:
        self._follow_layer()
        clip = self.surface.get_clip()
        self._buttons.append((choice, rect.clip(clip)))
        if clip == self.rect and not clip.contains(rect):
            self._found.append(Finding("button outside the window", choice.label))
        super().button(choice, rect, **how)

    def text(
        self,
        words: str,
        at: Point,
        size: float = 16,
        colour: Rgb = INK,
        face: Face = "text",
        anchor: str = "topleft",
        room: int = 0,
        least: float = 0,
    ) -> Rect:
        self._follow_layer()
        if room and self.width(words, self.size_to_fit(words, size, face, room, least), face) > room:
            self._found.append(Finding(CUT, words))
        self._lettering = words, colour
        return super().text(words, at, size, colour, face, anchor, room, least)

    def blit(self, picture: Surface, at: Point, anchor: str = "topleft") -> Rect:
        if self._lettering:
            (words, colour), self._lettering = self._lettering, None
            inked, place = picture.get_bounding_rect(100), picture.get_rect(**{anchor: at})
            if inked:
                solid = pygame.mask.from_surface(picture.subsurface(inked), 200)
                self._read(_Ink(words, inked.move(place.topleft), solid, colour))
        return super().blit(picture, at, anchor)

    def _read(self, ink: _Ink) -> None:
        clip = self.surface.get_clip()
        shown = ink.rect.clip(clip)
        # What scrolls may pass the top and bottom of its clip, but never the sides.
        if shown != ink.rect if clip == self.rect else shown and shown.w < ink.rect.w:
            self._found.append(Finding("clipped", ink.words))
        if not shown:
            return
        r, g, b, _ = pygame.transform.average_color(self.surface, shown)
        if (ratio := contrast(ink.colour, (r, g, b))) < LEAST_CONTRAST:
            self._found.append(Finding("faint", f"{ink.words} ({ratio:.1f}:1)"))
        for other in self._inks:
            if (both := shown.clip(other.rect)) and self._shows(other, both):
                self._found.append(Finding("texts overlap", f"{other.words} | {ink.words}"))
        self._inks.append(ink)

    def _shows(self, ink: _Ink, part: Rect) -> bool:
        """Whether no panel has been laid over this part of it."""
        alike = pygame.mask.from_threshold(self.surface.subsurface(part), ink.colour, (24, 24, 24))
        return ink.solid.overlap_area(alike, (part.x - ink.rect.x, part.y - ink.rect.y)) > self.u(4)


@contextmanager
def reading_words(found: set[Finding]) -> Iterator[None]:
    """All lettering, also that on cards and on the board, which is drawn once and kept."""
    line = text.line

    def read(words: str, size: int, colour: Rgb, face: Face = "text") -> Surface:
        found.update(misprints(words, face))
        return line(words, size, colour, face)

    with patch.object(text, "line", read):
        yield
