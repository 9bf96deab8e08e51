"""The outlines of tiles: what can be drawn, and what of that the Delve can play."""

from collections.abc import Iterable, Sequence
from typing import Literal

from game.board.grid import SIDES, Cell, beside, connected
from game.board.placing import Port, Shape
from game.board.state import WIDEST_JOINT

Compass = Literal["north", "east", "south", "west"]
COMPASS: tuple[Compass, ...] = ("north", "east", "south", "west")
Wall = tuple[Cell, int]

WIDEST = 12
MOST_EXITS = 24
SMALLEST_ROOM = 4  # Space for a boss, the stairs and a hero.
SMALLEST_PASSAGE = 8  # The largest party starts on one.


def marks(rows: Sequence[str]) -> dict[Cell, str]:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}


def floor(rows: Sequence[str]) -> tuple[Cell, ...]:
    if not (cells := set(marks(rows))):
        raise ValueError("rows must draw at least one square")
    if not connected(cells):
        raise ValueError("the squares must be connected, side to side")
    return tuple(sorted(cells))


def walls(cells: Sequence[Cell], exits: Iterable[tuple[int, int, Compass]]) -> list[Wall]:
    found: list[Wall] = []
    for x, y, way in exits:
        if (x, y) not in cells or beside((x, y), COMPASS.index(way)) in cells:
            raise ValueError(f"exits: there is no wall {way} of [{x}, {y}]; squares count from [0, 0]")
        found.append(((x, y), COMPASS.index(way)))
    return list(dict.fromkeys(found))


def stretch(wall: Wall, among: Iterable[Wall]) -> tuple[Cell, ...]:
    """The squares of the straight, unbroken run that a wall is part of."""
    (start, side), known = wall, set(among)
    cells = [start]
    for way in ((side + 1) % 4, (side + 3) % 4):
        cell = start
        while (cell := beside(cell, way), side) in known:
            cells.append(cell)
    return tuple(sorted(cells))


def ends(exits: Sequence[Wall]) -> tuple[Port, ...]:
    """Exits that lie side by side are one end."""
    return tuple(dict.fromkeys(Port(stretch(wall, exits), wall[1]) for wall in exits))


def lettered_ends(rows: Sequence[str]) -> tuple[Port, ...]:
    drawn, ports = marks(rows), []
    for letter in "EABC":
        cells = tuple(sorted(cell for cell, mark in drawn.items() if mark == letter))
        if not cells and letter in "BC":
            continue
        sides = [side for side in SIDES if all(beside(cell, side) not in drawn for cell in cells)]
        if len(cells) != 2 or not connected(set(cells)) or len(sides) != 1:
            raise ValueError(f"rows need two {letter} squares side by side, across one end of the passage")
        ports.append(Port(cells, sides[0]))
    return tuple(ports)


def check_ends(ports: Sequence[Port]) -> None:
    if not 2 <= len(ports) <= 4:
        raise ValueError(f"a passage has two to four ends, and this has {len(ports)}")
    if any(len(port.cells) > WIDEST_JOINT for port in ports):
        raise ValueError(f"an end is at most {WIDEST_JOINT} squares wide")


def room_unplayable(shape: Shape) -> str:
    if len(shape.cells) < SMALLEST_ROOM:
        return f"the Delve needs a room of at least {SMALLEST_ROOM} squares"
    return ""


def passage_unplayable(shape: Shape) -> str:
    squares = [cell for port in shape.ports for cell in port.cells]
    if any(len(port.cells) != 2 for port in shape.ports):
        return "the Delve joins passages by ends two squares wide"
    if len(shape.ports) > 4:
        return "the Delve deals its rooms to three arms at most"
    if len(shape.cells) < SMALLEST_PASSAGE:
        return f"the Delve needs a passage of at least {SMALLEST_PASSAGE} squares, for the party to start on"
    if len(set(squares)) < len(squares):
        return "in the Delve no square may belong to two ends"
    return ""
