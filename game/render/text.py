"""Lettering. Text is only ever drawn as it stands: nothing in it is markup."""

from functools import lru_cache
from typing import Literal

import fontpkg_alegreya_sans
import fontpkg_cinzel
import pygame
from pygame import Surface

from game.engine.words import printable
from game.render.cache import kept
from game.render.colours import BLACK, Rgb

Face = Literal["text", "bold", "italic", "title", "numerals"]

_BODY = fontpkg_alegreya_sans.ROOT / "files"
FILES = {
    "text": _BODY / "AlegreyaSans-Medium.ttf",
    "bold": _BODY / "AlegreyaSans-Bold.ttf",
    "italic": _BODY / "AlegreyaSans-MediumItalic.ttf",
    "title": fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
}
FILES["numerals"] = FILES["title"]  # The text face's own 0 passes for an o.
# Letters are set on whole pixels, and up to this size that can run "cl" into a d, unless it is drawn larger.
_CRAMPED = 22


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(FILES[face], max(size, 4))
    loaded.bold = face == "numerals"
    return loaded


def _font_for(words: str, face: Face, size: int) -> pygame.Font:
    """The numerals have no thirds."""
    return font("bold" if face == "numerals" and set(words) & set("⅓⅔½") else face, size)


def _printable(words: str) -> str:
    return printable(words).replace(" ", "\u2005")  # At small sizes the face's own space all but vanishes.


@lru_cache(maxsize=8192)
def width(words: str, size: int, face: Face = "text") -> int:
    return _font_for(words, face, size).size(_printable(words))[0]


@kept(12)
def line(words: str, size: int, colour: Rgb, face: Face = "text") -> Surface:
    # A run of zero-width marks is an error to SDL, not an empty picture.
    shown = _printable(words) if width(words, size, face) else " "
    usual = _font_for(words, face, size)
    if size <= _CRAMPED and "cl" in shown:
        large = _font_for(words, face, 3 * size).render(shown, True, colour)
        return pygame.transform.smoothscale(large, (usual.size(shown)[0], round(large.height / 3)))
    return usual.render(shown, True, colour)


@kept(4)
def outlined(words: str, size: int, colour: Rgb, face: Face = "bold") -> Surface:
    """For words that lie on the board."""
    rim, ink, dark = max(1, size // 12), line(words, size, colour, face), line(words, size, BLACK, face)
    picture = Surface((ink.width + 2 * rim, ink.height + 2 * rim), pygame.SRCALPHA)
    picture.blits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
    picture.blit(ink, (rim, rim))
    return picture


def _longest(words: str, size: int, room: int, face: Face) -> int:
    """How many letters fit."""
    low, high = 0, len(words)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(words[:middle], size, face) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=2048)
def squeezed(words: str, size: int, least: int, room: int, face: Face = "text") -> int:
    """The largest size at which the words fit, or else the least."""
    return next((n for n in range(size, least, -1) if width(words, n, face) <= room), least)


@lru_cache(maxsize=2048)
def shortened(words: str, size: int, room: int, face: Face = "text") -> str:
    if width(words, size, face) <= room:
        return words
    return words[: _longest(words, size, room - width("…", size, face), face)].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(
    words: str, size: int, room: int, face: Face = "text", most: int | None = None
) -> tuple[str, ...]:
    """Past `most` lines, the last takes all the rest."""
    lines = []
    for rest in words.split("\n"):
        while width(rest, size, face) > room and len(rest) > 1:
            fits = max(1, _longest(rest, size, room, face))
            cut = space if (space := rest.rfind(" ", 0, fits + 1)) > 0 else fits
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    if most is not None and len(lines) > most:
        last = max(most - 1, 0)
        lines[last:] = [" ".join(lines[last:])]
    return tuple(lines)
