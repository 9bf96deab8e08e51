"""Whole levels as one picture."""

from collections.abc import Iterable
from math import ceil, sqrt

from pygame import Rect, Surface

from game.board.state import Board
from game.engine.errors import GameError
from game.render import art, text
from game.render.colours import EDGE, GOLD
from game.render.levels import level_name
from game.render.painter import Painter
from game.render.scene import MARGIN, levels, scene
from game.render.terrain import paint_table
from game.render.tokens import draw_figures

_ABREAST = 3  # More levels than this go on further rows.


def map_picture(board: Board, within: tuple[int, int], largest_cell: int = 64) -> Surface:
    """Every level, as large as fits."""
    try:
        return Sheet([board], None, within, largest_cell).picture(board)
    except GameError:  # No picture is better than no card.
        return Surface((1, 1))


def _outliers(board: Board, level: int) -> list[Rect]:
    """On a loose board, figures and notes may lie beyond every tile."""
    squares = [*(f.square for f in board.figures.values()), *(p.squares[0] for p in board.props.values())]
    return [Rect(sq.cell, (1, 1)).inflate(2, 2) for sq in squares if sq.level == level] if board.loose else []


def _margin(board: Board) -> int:
    return 1 if board.extents else MARGIN


class Sheet:
    """Levels side by side at one scale, framed to hold every one of `boards`, so that pictures line up."""

    def __init__(
        self, boards: Iterable[Board], level: int | None, within: tuple[int, int], largest_cell: int = 64
    ) -> None:
        areas: dict[int, Rect] = {}
        for board in boards:
            for number in levels(board):
                if level in (None, number):
                    area = scene(board, number).rect.inflate(2 * _margin(board), 2 * _margin(board))
                    if outliers := _outliers(board, number):
                        area = area.unionall(outliers)
                    areas[number] = area.union(areas.get(number, area))
        self._areas = dict(sorted(areas.items())) or {level or 1: Rect(0, 0, 2 * MARGIN, 2 * MARGIN)}
        self._painted: dict[int, tuple[object, Surface]] = {}
        self._places: dict[int, Rect] = {}  # In squares.
        shown = list(self._areas.items())
        columns = max(_ABREAST, ceil(sqrt(len(shown))))
        self._heading = 0 if len(shown) == 1 else max(1, max(a.h for _, a in shown) // 16)
        width = height = 0
        for first in range(0, len(shown), columns):
            row = shown[first : first + columns]
            left, tallest = 0, max(area.h for _, area in row)
            for number, area in row:
                self._places[number] = Rect(left, height, area.w, self._heading + tallest)
                left += area.w
            width, height = max(width, left), height + self._heading + tallest
        self.cell = min(largest_cell, within[0] // width, within[1] // height)
        if not self.cell:
            raise GameError(f"the map is too spread out to draw: {width} by {height} squares")
        self.size = width * self.cell, height * self.cell

    def picture(self, board: Board) -> Surface:
        surface, cell = Surface(self.size, depth=32), self.cell
        paint_table(surface, cell)
        for level, area in self._areas.items():
            place = Rect([side * cell for side in self._places[level]])
            part = surface.subsurface(place.x, place.y + self._heading * cell, area.w * cell, area.h * cell)
            painter, still = Painter(part, (-area.x * cell, -area.y * cell), cell), scene(board, level)
            tiles = still.tiles
            top = max((tile.layer for tile in tiles), default=0)
            if (painted := self._painted.get(level)) and painted[0] == (tiles, still.backing):
                part.blit(painted[1])
            else:
                painter.backing(still.backing)
                painter.tiles(tiles, top)
                self._painted[level] = (tiles, still.backing), part.copy()
            draw_figures(painter, board, level, top)
            if self._heading:
                self._caption(surface, level_name(board, level), place)
        return surface

    def _caption(self, surface: Surface, name: str, place: Rect) -> None:
        room = self._heading * self.cell
        words = text.line(name, max(12, min(room * 6 // 10, place.w // 5)), GOLD, "title")
        art.centre_on(surface, words, (place.centerx, place.y + room * 2 // 3))
        if place.x:
            surface.fill(EDGE, (place.x, place.y + room // 2, max(1, self.cell // 24), place.h - room))
