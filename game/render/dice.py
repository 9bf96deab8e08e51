"""Dice."""

import pygame
from pygame import Surface

from game.render import art, text
from game.render.cache import kept
from game.render.colours import BLACK, GOLD

_SIDE, _FACE = (168, 152, 122), (244, 236, 214)
_MARKS = ("skull",) * 3 + ("white-shield",) * 2 + ("black-shield",)
_PIPS = ("4", "08", "048", "0268", "02468", "023568")  # Places on a 3x3 grid.


@kept(4)
def die(
    kind: str, value: int, size: int, sides: int = 6, *, counts: bool = False, idle: bool = False
) -> Surface:
    """One that `counts` has a gold rim; an `idle` one is faint."""
    surface, radius = Surface((size, size), pygame.SRCALPHA), size // 5
    rim, thickness = (GOLD, 1 + size // 20) if counts else (BLACK, 1)
    surface.blit(art.slab((size, size), _SIDE, rim, radius, thickness))
    inset = max(2, size // 12)
    face = size - 2 * inset
    surface.blit(art.slab((face, face - size // 24), _FACE, None, radius - 1), (inset, inset))
    centre = surface.get_rect().center
    if kind == "combat":
        art.centre_on(surface, art.icon(_MARKS[(value - 1) % 6], round(size * 0.74)), centre)
    elif sides != len(_PIPS) or value > sides:
        art.centre_on(surface, text.line(str(value), size * 3 // 5, BLACK, "numerals"), centre)
    else:
        pip = art.disc(max(5, round(size * 0.24)), BLACK)
        for row, column in (divmod(int(place), 3) for place in _PIPS[value - 1]):
            art.centre_on(surface, pip, (size * (0.28 + 0.22 * column), size * (0.27 + 0.22 * row)))
    return art.faded(surface, 0.45) if idle else surface
