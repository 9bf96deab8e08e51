"""Where the pointer is on the board, and what it means there."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pygame import Rect, Vector2

from game.board.grid import Square, bounds
from game.ui.canvas import Tip


class Intent(NamedTuple):
    """What can be said about the thing under the pointer, and what a click on it would do."""

    tip: Tip | None = None
    order: Any = None
    answer: str = ""  # For what needs no order.
    path: tuple[Square, ...] = ()  # This turn's part of the way.
    later: tuple[Square, ...] = ()


class Pointed(NamedTuple):
    level: int
    at: Vector2

    @property
    def square(self) -> Square:
        return Square(self.level, 0, int(self.at.x // 1), int(self.at.y // 1))


def extent(squares: Iterable[Square]) -> Rect:
    """The smallest block of cells that holds them all."""
    return Rect(bounds(square.cell for square in squares))
