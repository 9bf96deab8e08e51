"""What drawing is measured against."""

from collections.abc import Callable
from statistics import median
from typing import Any

import pygame
from pygame import Surface

from game.board.state import Board
from game.render import stone
from tools.benchmarks.measure import SIZE, timed

Frame = Callable[[float, float, Any], object]  # Draws with this square in the middle, at pixels a square.


def blit() -> float:
    source, screen = Surface(SIZE, depth=32), Surface(SIZE, depth=32)
    source.fill("grey")
    return median(timed(lambda: screen.blits([(source, (0, 0))] * 10)) for _ in range(20)) / 10


def scroller(board: Board) -> Frame:
    """pyscroll, with the floors of a board as its tiles. It is spared the walls, props and figures."""
    import pyscroll

    screen = pygame.display.set_mode(SIZE)
    floors = {
        square.cell: stone.flagstone(stone.variant(*square.cell, stone.FLAGSTONES), piece.tint, 64)
        for piece in board.pieces.values()
        for square in piece.squares
    }

    class Floors(pyscroll.PyscrollDataAdapter):  # type: ignore[misc]
        tile_size, visible_tile_layers = (64, 64), (0,)
        map_size = tuple(max(along) + 1 for along in zip(*floors, strict=True))

        def get_animations(self) -> tuple[()]:
            return ()

        def _get_tile_image(self, x: int, y: int, layer: int) -> Surface | None:
            return floors.get((x, y))

    renderer = pyscroll.BufferedRenderer(Floors(), SIZE, clamp_camera=False)

    def frame(x: float, y: float, cell: float) -> None:
        if renderer.zoom != cell / 64:
            renderer.zoom = cell / 64
        renderer.center((x * 64, y * 64))
        renderer.draw(screen, screen.get_rect())

    return frame
