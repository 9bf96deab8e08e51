"""Squares, their sides, and shapes that turn."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

Coordinate = Annotated[int, Field(ge=-2000, le=2000)]
Side = Annotated[int, Field(ge=0, le=3)]  # Also a number of quarter turns clockwise.
Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = SIDES = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Square(NamedTuple):
    level: Annotated[int, Field(ge=1, le=99)]  # 1 is the top.
    layer: Annotated[int, Field(ge=0, le=99)]  # Above 0 for a tile that overlaps another.
    x: Coordinate
    y: Coordinate

    @property
    def cell(self) -> Cell:
        return self[2], self[3]

    def beside(self, side: int) -> "Square":
        return around(self)[side]

    def side_towards(self, neighbour: "Square") -> int:
        return STEPS.index((neighbour.x - self.x, neighbour.y - self.y))


@lru_cache(maxsize=8192)
def around(square: Square) -> tuple[Square, ...]:
    """The square beyond each side. Searches ask for the same ones over and over."""
    level, layer, x, y = square
    return tuple([Square(level, layer, x + dx, y + dy) for dx, dy in STEPS])


def opposite(side: int) -> int:
    return (side + 2) % 4


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def turned(cell: Cell, turns: int) -> Cell:
    x, y = cell
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns % 4]


def block(width: int, height: int, left: int = 0, top: int = 0) -> list[Cell]:
    return [(left + x, top + y) for x in range(width) for y in range(height)]


def bounds(cells: Iterable[Cell]) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def outline(cells: Iterable[Cell]) -> Iterator[tuple[Cell, int]]:
    """Every cell side on the edge of a shape."""
    inside = dict.fromkeys(cells)
    return ((cell, side) for cell in inside for side in SIDES if beside(cell, side) not in inside)


def connected(cells: set[Cell]) -> bool:
    left = set(cells)
    todo = [left.pop()] if left else []
    while todo:
        x, y = todo.pop()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):  # Spelt out, as it is hot.
            if near in left:
                left.remove(near)
                todo.append(near)
    return not left
