"""Pieces that carry their own edges. Each square is a whole chamber, drawn large."""

from typing import NamedTuple
from zlib import crc32

import pygame
from pygame import Rect, Surface

from game.board.grid import Cell
from game.board.state import Prop
from game.render import art, stone, text
from game.render.cache import kept
from game.render.colours import BLACK, Rgb
from game.render.scene import Tile

MASTER = 192  # Pixels a square in the drawing that is scaled down.
WALL, JAMB = 24, 54  # A wall's thickness, and the length that is left beside an opening.
_PAIRS: tuple[Rgb, ...] = (
    (255, 214, 92),
    (120, 214, 255),
    (160, 236, 140),
    (255, 158, 196),
    (204, 170, 255),
    (255, 176, 110),
    (240, 240, 240),
    (255, 110, 100),
    (90, 226, 200),
)


def _art_of(tile: Tile) -> str:
    piece = tile.piece
    if piece.kind == "chasm":
        return "tiles/chasm-right" if piece.card.startswith("chasm-right") else "tiles/chasm-left"
    return f"tiles/{piece.kind}"


class _Look(NamedTuple):
    """All that a tile's picture depends on, so that alike tiles share one."""

    art: str
    tint: str
    rotation: int
    size: tuple[int, int]
    edges: tuple[tuple[Cell, int, str], ...]  # Each one's square, side and kind.
    below: "_Look | None"


def _look(tile: Tile) -> _Look:
    piece, rect = tile.piece, tile.rect
    edges = tuple(((x - rect.x, y - rect.y), side, piece.edge(side)) for (x, y), side in tile.edges)
    below = _look(tile.below) if tile.below else None
    return _Look(_art_of(tile), piece.tint, piece.rotation, rect.size, edges, below)


def tile_picture(tile: Tile, cell: int) -> Surface:
    return _scaled(_look(tile), cell)


@kept(24)
def _scaled(look: _Look, cell: int) -> Surface:
    return pygame.transform.smoothscale(_master(look), (look.size[0] * cell, look.size[1] * cell))


@kept(32)
def _master(look: _Look) -> Surface:
    name, tint, rotation, (width, height), edges, below = look
    scale = min(1, 4 / max(width, height))  # Only a hand-made save has larger ones.
    surface, third = Surface((width * MASTER * scale, height * MASTER * scale), depth=32), MASTER // 3
    for x in range(0, surface.width, third):
        for y in range(0, surface.height, third):
            variant = stone.variant(x + rotation, y + len(name), stone.FLAGSTONES)
            surface.blit(stone.flagstone(variant, tint, third), (x, y))
    size = surface.size[::-1] if rotation % 2 else surface.size
    if art.exists(f"{name}-hole"):
        hole = art.picture(f"{name}-hole", *size, rotation).copy()
        hole.blit(_depths(below, hole.size), (0, 0), None, pygame.BLEND_RGB_MULT)
        surface.blit(hole, (0, 0))
    if art.exists(name) and name != "tiles/portcullis":  # That picture is the gate, which is on an edge.
        surface.blit(art.picture(name, *size, rotation), (0, 0))
    for (x, y), side, edge in edges if scale == 1 else ():
        surface.blit(_edge(edge, side, name == "tiles/corridor"), (x * MASTER, y * MASTER))
    return surface


def _depths(below: _Look | None, size: tuple[int, int]) -> Surface:
    """What is seen through a hole: the tile beneath, smaller and in a colder light."""
    depths = Surface(size, depth=32)
    depths.fill((9, 9, 18))
    if below:
        far = pygame.transform.smoothscale(_master(below), (size[0] * 0.8, size[1] * 0.8))
        far.fill((150, 160, 200), None, pygame.BLEND_RGB_MULT)
        art.centre_on(depths, far, depths.get_rect().center)
    return depths


@kept(6)
def _edge(edge: str, side: int, narrow: bool) -> Surface:
    if side:
        return pygame.transform.rotate(_edge(edge, 0, narrow), -90 * side)
    surface = Surface((MASTER, MASTER), pygame.SRCALPHA)
    spans = (
        [Rect(0, 0, MASTER, WALL)] if edge == "wall" else [Rect(x, 0, JAMB, WALL) for x in (0, MASTER - JAMB)]
    )
    if narrow:  # A corridor is solid but for its cross.
        spans = [span.move_to(height=2 * WALL) for span in spans]
    for span in spans:
        surface.set_clip(span.move(0, span.h).move_to(height=WALL))
        surface.blit(stone.shade(0, MASTER, 190, 0.14), (0, span.bottom))
        surface.set_clip(span)
        for y in range(0, span.h, WALL):
            for x in (-y, 100 - y, 200 - y):
                surface.blit(stone.wall(x % stone.WALLS, False, 100), (x, y))
        surface.fill((46, 42, 34), span, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, BLACK, span, 2)
    surface.set_clip(None)
    if art.exists(f"tiles/{edge}") and edge in ("door", "portcullis"):
        surface.blit(art.picture(f"tiles/{edge}", MASTER, MASTER), (0, 0))
    return surface


def pair_of(prop: Prop) -> str:
    """The letter that both ends of a staircase bear."""
    return prop.name.rpartition(" ")[2][:2] if prop.kind.startswith("stairs") and " " in prop.name else ""


def pair_colour(letter: str) -> Rgb:
    return _PAIRS[(ord(letter) - ord("A") if len(letter) == 1 else crc32(letter.encode())) % len(_PAIRS)]


@kept(4)
def marker(kind: str, letter: str, size: int) -> Surface:
    side = max(14, round(size * 0.8))  # Of the letter's tag.
    surface = Surface((size + side + 2,) * 2, pygame.SRCALPHA)
    box = Rect(0, 0, size, size).move_to(center=surface.get_rect().center)
    if letter:
        ground = box.inflate(4, 4)
        surface.blit(art.slab(ground.size, pair_colour(letter), BLACK, size // 6), ground)
    inner = box.inflate(-2 * (size // 14), -2 * (size // 14))
    surface.blit(art.emblem(f"props/{kind}", kind, inner.w), inner)
    if letter:
        tag = Rect(0, 0, side, side).move_to(center=box.topright)
        surface.blit(art.disc(side, pair_colour(letter), BLACK, 1), tag)
        ink = text.line(letter, round(side * 0.85), BLACK, "bold")
        art.centre_on(surface, ink, (tag.centerx, tag.centery + side // 14))
    return surface
