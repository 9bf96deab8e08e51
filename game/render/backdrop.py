"""Pictures that fill a screen."""

from math import ceil

import pygame
from pygame import Surface

from game.render import art
from game.render.cache import kept

_DRAWN_AT = (1280, 720)  # They are soft enough to be scaled up, and an SVG takes time by the pixel.


@kept(96)
def backdrop(name: str, size: tuple[int, int], light: int = 255) -> Surface:
    """It covers `size`. Less `light` dims it."""
    if light < 255:
        dimmed = backdrop(name, size).copy()
        dimmed.fill((light,) * 3, None, pygame.BLEND_RGB_MULT)
        return dimmed
    width = max(size[0], ceil(size[1] * 16 / 9))
    scaled = pygame.transform.smoothscale(art.picture(name, *_DRAWN_AT), (width, ceil(width * 9 / 16)))
    scaled.set_alpha(None)  # It is opaque, and a copy is much quicker than a blend.
    surface = Surface(size, depth=32)
    art.centre_on(surface, scaled, surface.get_rect().center)
    return surface
