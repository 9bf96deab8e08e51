"""Placing for the player (RQ-20): keep space clear ahead of doors and open ends."""

from collections.abc import Iterable, Iterator
from functools import cache

from game.board.grid import Cell, Square, block, bounds, turned
from game.board.placing import Placement
from game.board.ways import covered, floor
from game.engine.prompt import Option, Prompt
from game.rules.delve import layout
from game.rules.delve.boundary import overhang
from game.rules.delve.layout import Edge, Spot
from game.rules.delve.state import Delve

PLACINGS = ("passage", "room", "door", "furniture")
WIDEST_ROOM = 6
# What it costs to build on a square, against 1 at most for each door or end that may want it.
LAID, OFF_TABLE = 3.0, 6.0
OVERLAP = 100  # For each layer that a tile is lifted by.


@cache
def _zone(side: int, end: bool) -> tuple[tuple[int, int, float], ...]:
    """How likely what comes next is to cover each square, from a door or one square of an open end."""
    ahead = (1, 1, 1, 0.9, 0.7, 0.6, 0.45, 0.4, 0.3, 0.3, 0.2, 0.2) if end else (1, 1, 1, 0.85, 0.5, 0.25)
    across = (0.7, 0.2, 0.15, 0.1, 0.08, 0.05) if end else (1, 0.55, 0.3, 0.12)
    return tuple(
        (*turned((x, -y), side), far * across[abs(x)])
        for y, far in enumerate(ahead, 1)
        for x in range(1 - len(across), len(across))
    )


def _claim(cell: Cell, side: int, *, end: bool) -> Iterator[tuple[Cell, float]]:
    return (((cell[0] + dx, cell[1] + dy), weight) for dx, dy, weight in _zone(side, end))


def _claims(s: Delve, level: int, settled: str) -> dict[Cell, float]:
    """The cost of building on each cell. `settled` is the door or end being built on now."""
    costs = dict.fromkeys(covered(s, level), LAID)
    doors = (door for door in layout.closed_doors(s) if door.id != settled)
    ends = ((square, end) for square, end in layout.open_ends(s).items() if end.id != settled)
    zones = [_claim(door.square.cell, door.side, end=False) for door in doors]
    zones += [_claim(square.cell, end.side, end=True) for square, end in ends]
    for zone in zones:
        for cell, weight in zone:
            costs[cell] = costs.get(cell, 0) + weight
    return costs


def clearance(s: Delve, edge: Edge) -> list[Cell]:
    """The largest room, up to 6x6, that would fit behind a door here."""
    taken = covered(s, edge.square.level)

    def cells(left: int, width: int, depth: int) -> list[Cell]:
        offsets = (turned((left + x, -y), edge.side) for x in range(width) for y in range(1, depth + 1))
        return [(edge.square.x + dx, edge.square.y + dy) for dx, dy in offsets]

    sizes = range(WIDEST_ROOM, layout.SMALLEST_ROOM - 1, -1)
    for width, depth in sorted(((w, d) for w in sizes for d in sizes), key=lambda size: -size[0] * size[1]):
        for left in sorted(range(1 - width, 1), key=lambda left: abs(left + width // 2)):
            if taken.keys().isdisjoint(room := cells(left, width, depth)) and not overhang(s, room):
                return room
    return []


def clear_ground(s: Delve, near: Square, width: int, height: int) -> list[Cell]:
    """The nearest place for a tile that joins no other, where it hides nothing and nothing is to be built."""
    costs = _claims(s, near.level, "")
    left, top, wide, tall = bounds(costs)

    def unfit(corner: Cell) -> tuple[bool, int]:
        x, y = corner
        claimed = not costs.keys().isdisjoint(block(width + 2, height + 2, x - 1, y - 1))
        return claimed, abs(2 * (x - near.x) + width) + abs(2 * (y - near.y) + height)

    corners = block(wide + width + 3, tall + height + 3, left - width - 1, top - height - 1)
    return block(width, height, *min(corners, key=unfit))


def suggest(s: Delve, prompt: Prompt) -> Option:
    first = prompt.options[0].value
    if isinstance(first, Spot):
        return min(prompt.options, key=lambda option: _awkwardness(s, option.value))
    level = first.level if isinstance(first, Placement) else first.square.level
    costs = _claims(s, level, prompt.subject.partition(" ")[2])

    def cost(zone: Iterable[tuple[Cell, float]]) -> float:
        if table := s.boundary:
            return sum([(costs.get(at, 0) if table.holds(*at) else OFF_TABLE) * w for at, w in zone])
        return sum([costs[cell] * weight for cell, weight in zone if cell in costs])

    def crowding(option: Option) -> float:
        if isinstance(option.value, Edge):
            return cost(_claim(option.value.square.cell, option.value.side, end=False))
        shape = option.value.shape
        ends = (cost(_claim(cell, port.side, end=True)) for port in shape.ports for cell in port.cells)
        return float(OVERLAP * option.value.layer + sum(ends) + cost((cell, 1) for cell in shape.cells))

    clear = [option for option in prompt.options if not getattr(option.value, "overlaps", False)]
    return min(clear or prompt.options, key=crowding)


def _awkwardness(s: Delve, spot: Spot) -> tuple[int, int]:
    """Furniture looks best with its back to a wall, well away from the door."""
    under = floor(s)
    piece = under[spot.squares[0]]
    entry = s.sites[piece.id].entry
    backs = (square.beside(spot.rotation) for square in spot.squares)
    behind = sum(under.get(square) is piece and square not in spot.squares for square in backs)
    return behind, -min(layout.apart(square.cell, entry.cell) for square in spot.squares)
