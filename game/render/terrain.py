"""The still part of the board, drawn once into chunks so that panning is a handful of blits."""

from collections import OrderedDict
from collections.abc import Iterator
from math import ceil, floor
from time import perf_counter
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.state import Prop
from game.render import art, tilt
from game.render.cache import Pictures
from game.render.colours import GRID, TABLE
from game.render.painter import Painter
from game.render.scene import MARGIN, Backing, Scene, Tile
from game.render.still import Still

CHUNK = 512  # Pixels, rounded down to whole squares.
SCREENS = 5  # Of chunks that are kept.
REMEMBERED = 16  # Chunks that can be touched up, at a megabyte each.
WHEEL_FRAMES = 4  # After a zoom nothing is sharpened for these, as the wheel may still be turning.
SHARPENING = 0.002  # Seconds of painting in a frame after which, following a zoom, no further chunk is begun.

# Solid includes the table. The rest show what lies behind: glass even through unexplored spaces.
Style = Literal["solid", "clear", "glass", "ghost"]


class Chunk(NamedTuple):
    squares: Rect
    tiles: tuple[Tile, ...]
    markers: tuple[Prop, ...]
    key: tuple[object, ...]  # It names all that is in the chunk, so nothing is ever invalidated.
    bare: bool  # It has neither tile nor backing.


def paint_table(surface: Surface, cell: int) -> None:
    surface.fill(TABLE)
    if cell >= 16:
        for x in range(0, surface.width, cell):
            surface.fill(GRID, (x, 0, 1, surface.height))
        for y in range(0, surface.height, cell):
            surface.fill(GRID, (0, y, surface.width, 1))


class Terrain:
    def __init__(self) -> None:
        self._chunks = Pictures(32)
        self._brush = Brush()
        self._sharp_cell = 0  # The last zoom at which a whole frame was sharp.
        self._cell = self._steady = 0  # The zoom, and the frames for which it has stood.
        self._time_left = 0.0
        self._asked: object = None  # What the last frame showed.
        # While that stays the same its chunks are joined, as one wide blit beats many narrow ones.
        self._joined: object = None
        self._sheet = Surface((1, 1), depth=32)
        self.still = Still()

    def begin(self, surface: Surface, cell: int) -> None:
        """A frame, however many levels it shows."""
        self._chunks.widen(SCREENS * surface.width * surface.height * 4)
        self._cell, self._steady = cell, self._steady + 1 if cell == self._cell else 0
        self._time_left = SHARPENING if self._steady >= WHEEL_FRAMES else 0

    def draw(self, painter: Painter, scene: Scene, front: int = 0, style: Style = "solid") -> bool:
        """False while some of it is a scaled stand-in, which further frames will sharpen."""
        cell, area = painter.cell, _whole_chunks(painter.seen, painter.cell)
        asked = (scene, front, cell, *area) if style == "solid" else None
        if asked and asked == self._asked != self._joined and self._sharp_cell == cell:
            size = area.w * cell, area.h * cell
            if not self._sheet.get_rect().contains((0, 0), size):
                self._sheet = Surface(Vector2(size) + Vector2(CHUNK), depth=32)
            self._piece_together(
                Painter(self._sheet, (-area.x * cell, -area.y * cell), cell), scene, area, front, style
            )
            self._joined = asked
        self._asked = asked
        if asked and asked == self._joined:
            painter.surface.blit(self._sheet, painter.at(*area.topleft))
            return True
        return self._piece_together(painter, scene, area, front, style)

    def _piece_together(self, painter: Painter, scene: Scene, area: Rect, front: int, style: Style) -> bool:
        missing = []
        for chunk in _cover(scene, area, painter.cell, (front, style, painter.tilted)):
            if (picture := self._chunks.get(chunk.key)) is not None:
                painter.lay(picture, chunk.squares)
            elif style == "solid" or not chunk.bare:
                missing.append(chunk)
        missing.sort(key=lambda chunk: Vector2(area.center).distance_squared_to(chunk.squares.center))
        zoomed = self._sharp_cell not in (0, painter.cell) and (style == "solid" or self.still.stands_in)
        sharp = True
        for chunk in missing:
            if zoomed and chunk.tiles and self._time_left <= 0:
                if style == "solid":
                    self._stand_in(painter, scene, front, chunk.squares)
                sharp = False
            else:
                start = perf_counter()
                picture = self._chunks.get(chunk.key) or self._brush.paint(
                    chunk, scene, painter, front, style
                )
                painter.lay(self._chunks.keep(chunk.key, picture), chunk.squares)
                self._time_left -= perf_counter() - start
        return sharp

    def settle(self, cell: int) -> None:
        """A whole frame has been drawn sharp, so its chunks can stand in after the next zoom."""
        self._sharp_cell = cell

    def _stand_in(self, painter: Painter, scene: Scene, front: int, squares: Rect) -> None:
        """Scaled straight onto the screen, and only where it can be seen."""
        old, cell, surface = self._sharp_cell, painter.cell, painter.surface
        shown = Rect(painter.at(*squares.topleft), (squares.w * cell,) * 2).clip(surface.get_clip())
        if not shown:
            return
        sources = _cover(scene, _whole_chunks(FRect(squares), old), old, (front, "solid", False))
        for source, tiles, _, key, _ in sources:
            if not (to := Rect(painter.at(*source.topleft), (source.w * cell,) * 2).clip(shown)):
                continue
            if not tiles or (picture := self._chunks.get(key)) is None:
                surface.fill(TABLE, to)
                continue
            corner = (painter.to_board(to.topleft) - source.topleft) * old
            cut = Rect(corner, Vector2(to.size) * old / cell + Vector2(1)).clip(picture.get_rect())
            pygame.transform.scale(picture.subsurface(cut), to.size, surface.subsurface(to))


def _whole_chunks(seen: FRect, cell: int) -> Rect:
    """The squares of the chunks that an area touches."""
    span = max(1, CHUNK // cell)
    left, top = floor(seen.left / span) * span, floor(seen.top / span) * span
    return Rect(left, top, ceil(seen.right / span) * span - left, ceil(seen.bottom / span) * span - top)


def _cover(scene: Scene, area: Rect, cell: int, look: tuple[object, ...]) -> Iterator[Chunk]:
    span = max(1, CHUNK // cell)
    for row in range(area.top // span, area.bottom // span):
        for column in range(area.left // span, area.right // span):
            squares = Rect(column * span, row * span, span, span)
            tiles, backing = scene.touching(squares), scene.backing.under(squares)
            markers = tuple(m for m in backing.markers if squares.colliderect(_reach(m))) if backing else ()
            held = (column, row, tiles, markers, _extent(backing)) if tiles or backing else ()
            yield Chunk(squares, tiles, markers, (cell, look, *held), not held)


def _reach(marker: Prop) -> Rect:
    return Rect(marker.squares[0].cell, (1, 1)).inflate(2, 2)


def _extent(backing: Backing | None) -> tuple[int, ...]:
    return tuple(backing.extent) if backing and backing.extent else ()


class Brush:
    """Paints chunks. Where it painted one lately, it goes over only what has changed."""

    def __init__(self) -> None:
        self._lately: OrderedDict[object, tuple[Chunk, Surface]] = OrderedDict()

    def paint(self, chunk: Chunk, scene: Scene, target: Painter, front: int, style: Style) -> Surface:
        picture = self._flat(chunk, scene, target.cell, front, style)
        if style == "solid":
            return picture
        picture = tilt.tilted(picture, target.cell) if target.tilted else picture.copy()
        if style == "ghost":
            picture.fill((96, 120, 170, 255), None, pygame.BLEND_RGBA_MULT)
        return art.packed(picture)

    def _flat(self, chunk: Chunk, scene: Scene, cell: int, front: int, style: Style) -> Surface:
        squares, tiles, backing = chunk.squares, chunk.tiles, scene.backing.under(chunk.squares)
        place = (tiles[0].piece.level if tiles else None, *squares, cell, front, style, _extent(backing))
        before, old = self._lately.pop(place, (chunk, None))
        size = (squares.w * cell,) * 2
        picture = old.copy() if old else Surface(size, 0 if style == "solid" else pygame.SRCALPHA, 32)
        painter = Painter(picture, (-squares.x * cell, -squares.y * cell), cell)
        changed = [tile.reach.inflate(2 * MARGIN, 2 * MARGIN) for tile in {*tiles} ^ {*before.tiles}]
        changed += [_reach(marker) for marker in {*chunk.markers} ^ {*before.markers}]
        if changed:
            stale = changed[0].unionall(changed).clip(squares)
            picture.set_clip(Rect(painter.at(*stale.topleft), Vector2(stale.size) * cell))
            tiles = scene.touching(stale)
        if style == "solid":
            paint_table(picture, cell)
        else:
            picture.fill((0, 0, 0, 0))
        if backing:
            painter.backing(backing, filled=style != "glass")
        painter.tiles(tiles, front)
        picture.set_clip(None)
        self._lately[place] = chunk, picture
        if len(self._lately) > REMEMBERED:
            self._lately.popitem(last=False)
        return picture
