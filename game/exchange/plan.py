"""A level as ground to play on: no figures, no face-down cards, and every door shut."""

from collections.abc import Container, Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.board.grid import Cell, bounds
from game.board.state import Board, Door, Prop
from game.board.ways import floor
from game.render.colours import Rgb
from game.render.painter import Painter
from game.render.scene import NOTES, Backing, Tile, scene
from game.render.tokens import draw_note

WHITE = (255, 255, 255)


class Ground(Painter):
    paper = False  # It is to be printed.

    def door(self, door: Door) -> None:
        super().door(replace(door, beyond=None))

    def _cards(self, tile: Tile) -> None:
        pass

    def _surroundings(self, tile: Tile) -> None:
        """Shadows outside the walls would only cost ink."""

    def wash(self, cells: Sequence[Cell], colour: Rgb, alpha: int, inset: int = 0) -> None:
        """Nor is a hidden room worth printing solid."""
        pale = alpha == 255 and self.paper
        super().wash(cells, (240, 240, 240) if pale else colour, alpha, inset)


class Plan:
    def __init__(self, board: Board, level: int, notes: Container[str] = NOTES) -> None:
        self.scene, under = scene(board, level), floor(board)
        self.notes: list[Prop] = [
            prop
            for prop in board.props.values()
            if prop.kind in notes
            and (prop.kind == "label" or len(prop.name) <= 2)  # Any other pin shows only a pencil.
            and prop.squares[0].level == level
            and not ((piece := under.get(prop.squares[0])) and piece.hidden)
        ]
        tiles = self.scene.tiles
        props = [*self.notes, *self.scene.backing.markers, *(prop for tile in tiles for prop in tile.props)]
        self.cells = {square.cell for tile in tiles for square in tile.piece.squares}
        self.cells |= {square.cell for prop in props for square in prop.squares}
        self.rect = Rect(bounds(self.cells or [(0, 0)]))
        pieces = [tile.piece for tile in tiles if tile.piece.kind]
        self.large = bool(pieces) and all(piece.edges for piece in pieces)  # Each square is a whole chamber.

    def picture(self, squares: Rect, cell: int, ground: Rgb, bleed: int = 0) -> Surface:
        """With `bleed` pixels more on every side."""
        surface = Surface((squares.w * cell + 2 * bleed, squares.h * cell + 2 * bleed), depth=32)
        surface.fill(ground)
        painter = Ground(surface, (bleed - squares.x * cell, bleed - squares.y * cell), cell)
        painter.paper = ground == WHITE
        painter.backing(Backing(None, self.scene.backing.markers))
        painter.tiles(self.scene.touching(squares), max((tile.layer for tile in self.scene.tiles), default=0))
        for note in self.notes:
            draw_note(painter, note)
        return surface
