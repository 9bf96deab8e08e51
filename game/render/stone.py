"""Flagstones and wall blocks, drawn by the program. Their randomness is their own, not the game's."""

from functools import cache
from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Surface

from game.render.cache import kept

MASTER = 160  # Pixels a square in the drawings that are scaled down.
FLAGSTONES, WALLS = 12, 5
MORTAR = (24, 20, 19)
THICKNESS = 0.24  # Of a wall, in squares.


def _grey(value: float) -> tuple[int, int, int]:
    return (max(0, min(255, round(value))),) * 3


@cache
def _darkening(depth: float) -> list[tuple[int, int, int]]:
    return [_grey(255 - int(byte * depth / 255)) for byte in range(256)]


def _mottle(surface: Surface, random: Random, depth: int) -> None:
    for grain, share in ((4, 1.0), (11, 0.6), (48, 0.45)):
        specks = pygame.image.frombytes(random.randbytes(grain * grain), (grain, grain), "P")
        specks.set_palette(_darkening(depth * share))
        noise = Surface(specks.size, depth=32)
        noise.blit(specks)
        surface.blit(pygame.transform.smoothscale(noise, surface.size), (0, 0), None, pygame.BLEND_RGB_MULT)


def _block(surface: Surface, rect: Rect, shade: float, bevel: int, radius: int) -> None:
    """Lit from the upper left."""
    pygame.draw.rect(surface, _grey(shade * 0.58), rect, border_radius=radius)
    lit = Rect(rect.topleft, (rect.w - bevel, rect.h - bevel))
    pygame.draw.rect(surface, _grey(shade * 1.17), lit, border_radius=radius)
    pygame.draw.rect(surface, _grey(shade), rect.inflate(-2 * bevel, -2 * bevel), border_radius=radius - 2)


@cache
def _flagstone(variant: int) -> Surface:
    random, surface = Random(variant), Surface((MASTER, MASTER), depth=32)
    surface.fill(_grey(40))
    whole = surface.get_rect().inflate(-5, -5)
    _block(surface, whole, random.uniform(208, 240), 4, 10)
    if variant % 3 == 1:  # Faint joints only, so that each square still reads as one.
        y, x = random.randint(55, 105), random.randint(55, 105)
        joints = [((6, y), (MASTER - 7, y)), ((x, y), (x, MASTER - 7))]
        for start, end in joints[: random.randint(1, 2)]:
            pygame.draw.line(surface, _grey(250), (start[0] + 2, start[1] + 2), (end[0] + 2, end[1] + 2), 2)
            pygame.draw.line(surface, _grey(150), start, end, 3)
    if variant % 4 == 2:
        points = [(random.uniform(30, 130), 6.0)]
        for _ in range(5):
            points.append((points[-1][0] + random.uniform(-16, 16), points[-1][1] + random.uniform(7, 17)))
        pygame.draw.lines(surface, _grey(120), False, points, 2)
    for _ in range(9):
        spot = random.randint(12, MASTER - 12), random.randint(12, MASTER - 12)
        pygame.draw.circle(surface, _grey(random.uniform(165, 200)), spot, random.uniform(1, 2.6))
    _mottle(surface, random, 38)
    return surface


@kept(3)
def _plain(variant: int, cell: int) -> Surface:
    return pygame.transform.smoothscale(_flagstone(variant), (cell, cell))


@kept(10)
def flagstone(variant: int, tint: str, cell: int) -> Surface:
    stone = _plain(variant, cell).copy()
    stone.fill(pygame.Color(tint), None, pygame.BLEND_RGB_MULT)
    return stone


def variant(x: int, y: int, kinds: int) -> int:
    return ((x * 73856093 ^ y * 19349663) >> 5) % kinds


def thickness(cell: int) -> int:
    return max(2, round(cell * THICKNESS / 2) * 2)


@cache
def _masonry(variant: int, upright: bool, blocks: int) -> Surface:
    random, deep = Random(100 + variant), round(MASTER * THICKNESS)
    long = MASTER if blocks > 1 else deep
    surface = Surface((deep, long) if upright else (long, deep), depth=32)
    surface.fill(MORTAR)
    joints = [0, *(round(long * (n + random.uniform(-0.2, 0.2)) / blocks) for n in range(1, blocks)), long]
    for start, end in pairwise(joints):
        rect = (
            Rect(2, start + 1, deep - 4, end - start - 3)
            if upright
            else Rect(start + 1, 2, end - start - 3, deep - 4)
        )
        _block(surface, rect, random.uniform(128, 160) + 22 * (blocks == 1), 3, 9)
    surface.fill((255, 246, 232), None, pygame.BLEND_RGB_MULT)
    _mottle(surface, random, 40)
    return surface


@kept(4)
def wall(variant: int, upright: bool, cell: int) -> Surface:
    size = (thickness(cell), cell) if upright else (cell, thickness(cell))
    return pygame.transform.smoothscale(_masonry(variant, upright, 3), size)


@kept(1)
def post(cell: int) -> Surface:
    return pygame.transform.smoothscale(_masonry(0, False, 1), (thickness(cell) + cell // 32 * 2,) * 2)


@kept(6)
def shade(side: int, cell: int, strength: int, depth: float) -> Surface:
    """A square that darkens towards one side."""
    ramp = Surface((1, 24), pygame.SRCALPHA)
    for y in range(24):
        ramp.set_at((0, y), (4, 3, 6, round(strength * max(0.0, 1 - y / 23 / depth) ** 2)))
    return pygame.transform.rotate(pygame.transform.smoothscale(ramp, (cell, cell)), -90 * side)


@kept(4)
def gloom(side: int, tint: str, cell: int) -> Surface:
    """The floor just beyond an open end, fading into the dark on its far side."""
    stone = Surface((cell, cell), pygame.SRCALPHA)
    stone.blit(flagstone(0, tint, cell), (0, 0))
    ramp = Surface((1, 16), pygame.SRCALPHA)
    for y in range(16):
        ramp.set_at((0, y), (255, 255, 255, round(190 * (y / 15) ** 1.6)))
    fade = pygame.transform.rotate(pygame.transform.smoothscale(ramp, (cell, cell)), -90 * side)
    stone.blit(fade, (0, 0), None, pygame.BLEND_RGBA_MULT)
    return stone
