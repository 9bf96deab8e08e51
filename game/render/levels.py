"""The ways of showing several levels at once, for any game."""

from functools import partial
from itertools import pairwise
from math import ceil, sqrt

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.state import Board
from game.render import art, text, tilt
from game.render.camera import Camera
from game.render.camera import View as View
from game.render.colours import BLACK, DIM, EDGE, GOLD, PANEL, TABLE, Rgb
from game.render.large import pair_colour, pair_of
from game.render.painter import Painter
from game.render.scene import HOLES, levels, scene
from game.render.terrain import Style, Terrain

GHOST_SHIFT = Vector2(0.16, 0.22)  # Squares.
SLAB = 0.3  # A tilted level's thickness.


class Stack:
    """How the levels share a rectangle of the screen.

    Side by side, each has a pane, and one camera looks through them all at the same place.
    """

    def __init__(self, board: Board, view: View, level: int, within: Rect) -> None:
        self.board, self.level, self.levels, self.within = board, level, levels(board) or [level], within
        self.view = view if len(self.levels) > 1 else "tabs"
        self.tilted = self.view == "cutaway"
        self.shown = self.levels if self.view in ("side", "cutaway") else [level]
        others = sorted(
            (other for other in self.levels if other != level), key=lambda n: (abs(n - level), -n)
        )
        self.ghost = others[0] if self.view == "ghost" else None
        areas = [scene(board, number).rect for number in self.shown]
        self.area = areas[0].unionall(areas[1:])
        places = [self.place(number, self.area) for number in self.shown]
        self.rect = places[0].unionall(places[1:]).inflate(0.5, 0.8)  # All that there is to see.

    def pane(self, level: int) -> Rect:
        if self.view != "side":
            return self.within
        count = len(self.shown)
        columns = count if count <= 3 else ceil(sqrt(count))
        row, column = divmod(self.shown.index(level), columns)
        width, height = self.within.w // columns, self.within.h // ceil(count / columns)
        return Rect(self.within.x + column * width, self.within.y + row * height, width, height)

    def offset(self, level: int) -> Vector2:
        """In squares."""
        if level == self.ghost:
            return GHOST_SHIFT * (1 if level > self.level else -1)
        gap = 0.8 if self.board.extents else 3  # Cards lie round a loose level.
        return Vector2(0, self.shown.index(level) * (self.area.h * tilt.SQUASH + gap) if self.tilted else 0)

    def place(self, level: int, squares: Rect) -> FRect:
        """What the camera must see, to see these squares of a level."""
        x, y, width, height = squares
        slanted = (
            x - (y + height) * tilt.LEAN,
            y * tilt.SQUASH,
            width + height * tilt.LEAN,
            height * tilt.SQUASH,
        )
        return FRect(slanted if self.tilted else squares).move(self.offset(level))

    def painter(self, surface: Surface, camera: Camera, level: int) -> Painter:
        """It draws in the screen's own pixels, but only within the level's pane."""
        pane, alias = self.pane(level), surface.subsurface(surface.get_rect())
        alias.set_clip(pane)
        x, y = camera.to_screen(*self.offset(level))
        return Painter(
            alias, (x + pane.x - camera.rect.x, y + pane.y - camera.rect.y), camera.cell, tilted=self.tilted
        )

    def pick(self, surface: Surface, camera: Camera, pixel: tuple[int, int]) -> tuple[int, Vector2]:
        """The level under a pixel, and the point of it."""
        there = [level for level in self.shown if self.pane(level).collidepoint(pixel)] or [self.level]
        points = {level: self.painter(surface, camera, level).to_board(pixel) for level in there}

        def astray(level: int) -> float:
            return points[level].distance_to(FRect(points[level], (0, 0)).clamp(FRect(self.area)).topleft)

        nearest = min(points, key=astray)
        return nearest, points[nearest]

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, front: int = 0, without: str = ""
    ) -> bool:
        """The still part of every level in view. False while some of it has yet to be sharpened."""
        terrain.begin(surface, camera.cell)
        draw = partial(self._draw_levels, surface, camera, terrain, front, without)
        if self.view == "tabs":
            return draw()
        scenes = [scene(self.board, level, without) for level in (*self.shown, self.ghost) if level]
        subject = (self.view, front, *scenes)
        return terrain.still.show(surface, self.within, subject, camera, draw, scales=self.view != "side")

    def _draw_levels(
        self, surface: Surface, camera: Camera, terrain: Terrain, front: int, without: str
    ) -> bool:
        style: Style = "clear" if self.tilted else "glass" if self.ghost else "solid"
        if self.view != "tabs":
            surface.fill(TABLE, self.within)
        sharp = not self.ghost or terrain.draw(
            self.painter(surface, camera, self.ghost), scene(self.board, self.ghost), style="ghost"
        )
        for level in reversed(self.shown):
            painter = self.painter(surface, camera, level)
            if self.tilted:
                self._draw_shafts(surface, camera, level, max(2, camera.cell // 18))
                self._draw_slab(painter, level)
            sharp &= terrain.draw(painter, scene(self.board, level, without), front, style)
        for level in self.shown if self.tilted else ():  # Faintly through the rock, too.
            self._draw_shafts(surface, camera, level, 1)
        if sharp:
            terrain.settle(camera.cell)
        return sharp

    def draw_names(self, surface: Surface, camera: Camera, size: int) -> None:
        for level in self.shown if len(self.shown) > 1 else ():
            colour, pane = GOLD if level == self.level else DIM, self.pane(level)
            name = text.line(level_name(self.board, level), size, colour, "title")
            plate = name.get_rect().inflate(size, size // 4)
            if self.tilted:
                own = scene(self.board, level).rect
                corner = Vector2(self.painter(surface, camera, level).at(own.x, own.y + 1.2))
                plate.midright = corner - (size, 0)
                plate.x = plate.clamp(pane).x  # Up and down, it stays with its level.
            else:
                plate.midtop = pane.centerx, pane.y + size // 3
                pygame.draw.rect(surface, EDGE, pane, max(1, size // 12))
            rim = GOLD if level == self.level else EDGE
            surface.blit(art.panel(plate.size, PANEL, rim, size // 3, 1), plate)
            art.centre_on(surface, name, plate.center)

    def _draw_slab(self, painter: Painter, level: int) -> None:
        """The near and right-hand faces of the rock that a level is cut in."""
        still, down = scene(self.board, level), Vector2(0, painter.cell * SLAB)
        areas = [still.rect] if still.backing.extent else [tile.rect for tile in still.tiles if tile.solid]
        for area in areas:
            far, corner, near = (
                Vector2(painter.at(*p)) for p in (area.topright, area.bottomright, area.bottomleft)
            )
            pygame.draw.polygon(painter.surface, (34, 29, 30), [far, corner, corner + down, far + down])
            pygame.draw.polygon(painter.surface, (62, 53, 50), [corner, near, near + down, corner + down])

    def _draw_shafts(self, surface: Surface, camera: Camera, level: int, thick: int) -> None:
        """A line from each staircase, pit and chasm to where it comes out below."""
        if (lower := dict(pairwise(self.levels)).get(level)) is None:
            return
        holes = (tile for tile in scene(self.board, level).tiles if tile.piece.kind in HOLES)
        links: dict[tuple[int, int], Rgb] = {tile.rect.topleft: (150, 160, 200) for tile in holes}
        stairs = ("stairs-down", level), ("stairs", level), ("stairs-up", lower)
        for prop in self.board.props.values():
            if (prop.kind, prop.squares[0].level) in stairs:
                links[prop.squares[0].cell] = pair_colour(pair_of(prop) or "A")
        ends = [self.painter(surface, camera, each) for each in (level, lower)]
        for (x, y), colour in links.items():
            top, foot = (Vector2(painter.at(x + 0.5, y + 0.5)) for painter in ends)
            if thick > 1:
                dashed(surface, top, foot, colour, thick)
            else:
                pygame.draw.aaline(surface, colour, top, foot)


def dashed(surface: Surface, start: Vector2, end: Vector2, colour: Rgb, thick: int) -> None:
    dashes = max(1, min(200, int(start.distance_to(end) / (thick * 6))))
    for n in range(dashes):
        near, far = start.lerp(end, n / dashes), start.lerp(end, (n + 0.55) / dashes)
        pygame.draw.line(surface, BLACK, near, far, thick + 2)
        pygame.draw.line(surface, colour, near, far, thick)


def level_name(board: Board, level: int) -> str:
    """A dungeon that gains its levels in play numbers them, as it may gain more."""
    pair = (board.extents or board.loose) and levels(board) == [1, 2]
    return ("Upper level" if level == 1 else "Lower level") if pair else f"Level {level}"
