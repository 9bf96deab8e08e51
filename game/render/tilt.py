"""The slant at which the cutaway shows a level: squashed, and leaning like a board on a table."""

import pygame
from pygame import Surface

SQUASH, LEAN = 0.52, 0.42


def rise(cell: int) -> int:
    """A tilted square's height in pixels."""
    return max(1, round(cell * SQUASH))


def lean(cell: int) -> int:
    """How many pixels its near edge lies to the left of its far one."""
    return round(cell * LEAN)


def tilted(picture: Surface, cell: int) -> Surface:
    """A picture of whole squares. Tilted pictures of neighbouring squares still meet exactly."""
    rows = round(picture.height / cell)
    flat = pygame.transform.smoothscale(picture, (picture.width, rows * rise(cell)))
    reach = rows * lean(cell)
    surface = Surface((flat.width + reach, flat.height), pygame.SRCALPHA)
    flat.set_alpha(None)  # There is nothing beneath to blend with.
    wide, leaning, rising = flat.width, lean(cell), rise(cell)
    surface.blits(
        [(flat, (reach - y * leaning // rising, y), (0, y, wide, 1)) for y in range(flat.height)], False
    )
    return surface
