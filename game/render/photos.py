"""Photos of the player's tiles. A piece names only its card, so no path ever comes from a save."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game import folders
from game.board.grid import Cell, bounds, turned
from game.content import installed, pictures, reading
from game.engine.errors import GameError
from game.render.cache import kept
from game.render.scene import Tile

LONGEST_SIDE = 1536  # Pixels kept: 128 a square on the largest tile.


class Pictured(Tile):
    """A tile that brings its own photo, or none, as it is in no pack yet."""

    photo: Surface | None = None


class Source(NamedTuple):
    path: Path
    stamp: int
    cells: tuple[Cell, ...]


def decoded(path: Path, longest: int = LONGEST_SIDE) -> Surface:
    """Upright, and no larger than is of use."""
    image = pictures.decoded(path, longest, pictures.MOST_PHOTO_PIXELS)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def read(path: Path) -> Surface:
    """As `decoded`, with whatever was transparent made black."""
    photo = Surface((clear := decoded(path)).size, depth=32)
    photo.blit(clear, (0, 0))
    return photo


def forget() -> None:
    """The player's packs have changed."""
    _sources.cache_clear()
    _found.cache_clear()


def of(tile: Tile) -> tuple[Source, int] | None:
    """Its photo and how far that is turned, if a pack has this card in this shape."""
    mine = folders.my_tiles()
    return _found(tile, mine) if tile.piece.card and _sources(mine) else None


def floor(tile: Tile, cell: int) -> Surface | None:
    """The photo stretched over the box round the tile."""
    size = tile.rect.w * cell, tile.rect.h * cell
    if isinstance(tile, Pictured):
        return tile.photo and pygame.transform.smoothscale(tile.photo, size)
    found = of(tile)
    return _fitted(*found, size) if found and _whole(found[0]).width else None


@lru_cache(maxsize=1)
def _sources(mine: Path) -> dict[tuple[str, str], list[Source]]:
    found: dict[tuple[str, str], list[Source]] = {}
    for pack in sorted(installed.listed(), key=lambda pack: pack.on)[::-1]:  # The one that would win, first.
        with suppress(GameError):
            stamp = hash(reading.stamp(pack.folder))
            for kind, cards in (("room", pack.cards.rooms), ("passage", pack.cards.passages)):
                for key, card in cards.items():
                    if card.photo and (path := reading.photo(pack.folder, card.photo)):
                        found.setdefault((kind, key), []).append(Source(path, stamp, card.shape.cells))
    return found


@lru_cache(maxsize=1024)
def _found(tile: Tile, mine: Path) -> tuple[Source, int] | None:
    piece = tile.piece
    for source in _sources(mine).get((piece.kind, piece.card.partition("#")[0]), ()):
        for turns in (piece.rotation, *range(4)):  # A tile in the hand has turned squares but no rotation.
            if _homed(turned(cell, turns) for cell in source.cells) == _homed(tile.cells):
                return source, turns
    return None


def _homed(cells: Iterable[Cell]) -> set[Cell]:
    left, top, _, _ = bounds(cells := list(cells))
    return {(x - left, y - top) for x, y in cells}


@kept(64)
def _whole(source: Source) -> Surface:
    """Empty if it cannot be read, so that it is not tried again."""
    try:
        return read(source.path)
    except GameError:
        return Surface((0, 0))


@kept(48)
def _fitted(source: Source, turns: int, size: tuple[int, int]) -> Surface:
    scaled = pygame.transform.smoothscale(_whole(source), size[::-1] if turns % 2 else size)
    return pygame.transform.rotate(scaled, -90 * turns)
