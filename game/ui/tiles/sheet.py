"""The squared sheet that a tile is painted on."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Vector2

from game.board.grid import STEPS, Cell, beside, block, bounds
from game.content.shapes import WIDEST, Wall
from game.render import stone
from game.render.colours import BLACK, EDGE, GOLD, GREEN, INK, RAISED, Rgb
from game.render.painter import Painter
from game.render.scene import ends_of
from game.ui.canvas import Canvas, Point, Spot
from game.ui.tiles.draft import TINTS, Draft

Tool = Literal["brush", "box", "exits"]
ARROWS = ("up", "right", "down", "left")
_NEAR = 0.8  # Squares from the middle of a wall, for a click to count as on it.


class Stroke(NamedTuple):
    before: Draft
    anchor: Vector2
    floor: bool  # It paints, or else it rubs out.


class Sheet:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool: Tool = "brush"
        self.cursor: Cell = (WIDEST // 2 - 1,) * 2
        self.keyed = False  # The cursor shows once the keyboard has been used.
        self.past: list[Draft] = []
        self.rect = Rect()
        self._stroke: Stroke | None = None

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.past.append(self.draft)
            self.draft = draft

    def undo(self) -> None:
        self.draft = self.past.pop()

    def _at(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self.rect.topleft) * WIDEST / self.rect.w

    def _nearest_wall(self, at: Vector2) -> Wall | None:
        def distance(wall: Wall) -> float:
            return at.distance_to(Vector2(wall[0]) + (Vector2(STEPS[wall[1]]) + Vector2(1)) / 2)

        wall = min(self.draft.walls, key=distance, default=None)
        return wall if wall and distance(wall) < _NEAR else None

    def _drag(self, pixel: Point) -> None:
        at, self.keyed = self._at(pixel), False
        if self.tool == "exits":
            if not self._stroke and (wall := self._nearest_wall(at)):
                self._stroke = Stroke(self.draft, at, floor=True)
                self.draft = self.draft.toggled(wall)
            return
        before, anchor, floor = self._stroke or (self.draft, at, _cell(at) not in self.draft.cells)
        if self.tool == "box":
            left, top, width, height = bounds([_cell(anchor), _cell(at)])
            self.draft = before.painted(block(width, height, left, top), floor)
        else:  # A quick hand skips squares between two events.
            steps = int(anchor.distance_to(at) * 4) + 1
            trail = [_cell(anchor.lerp(at, n / steps)) for n in range(steps + 1)]
            self.draft, anchor = self.draft.painted(trail, floor), at
        self._stroke, self.cursor = Stroke(before, anchor, floor), _cell(at)

    def _lift(self) -> None:
        if self._stroke and self._stroke.before != self.draft:
            self.past.append(self._stroke.before)
        self._stroke = None

    def press(self, key: str, shift: bool) -> None:
        draft, here = self.draft, self.cursor
        if key in ARROWS:
            side = ARROWS.index(key)
            if shift and self.tool == "exits":
                if (here, side) in draft.walls:
                    self.change(draft.toggled((here, side)))
            else:
                self.cursor = _cell(Vector2(beside(here, side)))
                if shift:
                    self.change(draft.painted([here, self.cursor], True))
        elif key == "space" and self.tool != "exits":
            self.change(draft.painted([here], here not in draft.cells))
        self.keyed |= key in (*ARROWS, "space")

    def draw(self, c: Canvas, reach: Rect) -> None:
        cell, draft = (min(reach.size) - c.u(12)) // WIDEST, self.draft
        self.rect = Rect(0, 0, cell * WIDEST, cell * WIDEST).move_to(center=reach.center)
        c.panel(reach, BLACK)
        lit = c.spot(Spot("sheet", reach, self._lift, drag=self._drag, focusable=False))
        painter = Painter(c.surface, self.rect.topleft, cell)
        painter.wash(block(WIDEST, WIDEST), RAISED, 255, c.u(1))
        for x, y in draft.cells:
            slab = stone.flagstone(
                stone.variant(x, y, stone.FLAGSTONES), draft.tint or TINTS[draft.kind], cell
            )
            c.blit(slab, painter.at(x, y))

        def line(wall: Wall, colour: Rgb, thick: float) -> None:
            start, end = sorted(painter.at(*point) for point in ends_of(*wall))
            box = Rect(start, (end[0] - start[0], end[1] - start[1]))
            c.surface.fill(colour, box.inflate(c.u(thick), c.u(thick)))

        for wall in draft.walls:
            if wall not in draft.exits:
                line(wall, INK if self.tool == "exits" else EDGE, 4)
        self._draw_exits(c, painter, line)
        if self.keyed:
            pygame.draw.rect(c.surface, GOLD, (painter.at(*self.cursor), (cell, cell)), c.u(3))
        elif lit and self.tool != "exits":
            under = _cell(self._at(c.pointer))
            pygame.draw.rect(c.surface, GOLD, (painter.at(*under), (cell, cell)), c.u(2))
        elif lit and (near := self._nearest_wall(self._at(c.pointer))):
            for wall in draft.opening(near):
                line(wall, GOLD, 6)

    def _draw_exits(self, c: Canvas, painter: Painter, line: Callable[[Wall, Rgb, float], None]) -> None:
        """Arrows point out, but for the end that a junction is entered by."""
        ends = self.draft.shape.ports
        for number, end in enumerate(ends):
            entry = self.draft.kind == "passage" and len(ends) > 2 and not number
            way = Vector2(STEPS[end.side]) * painter.cell * (-0.2 if entry else 0.2)
            for x, y in end.cells:
                line(((x, y), end.side), GREEN, 3)
                middle = Vector2(painter.at(x + 0.5, y + 0.5))
                points = [middle + way, middle - way + way.rotate(90), middle - way - way.rotate(90)]
                pygame.draw.polygon(c.surface, GOLD if entry else GREEN, points)
                pygame.draw.aalines(c.surface, BLACK, True, points)


def _cell(at: Vector2) -> Cell:
    return min(max(int(at.x), 0), WIDEST - 1), min(max(int(at.y), 0), WIDEST - 1)
