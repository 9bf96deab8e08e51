"""A level as a Universal VTT file, with walls and doors read from the tiles that are drawn."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import pi

from game.board.grid import Cell, beside, bounds
from game.board.state import Board
from game.engine.errors import GameError
from game.exchange import pictures
from game.exchange.plan import Plan
from game.render import large
from game.render.colours import TABLE
from game.render.scene import Tile, ends_of

PIXELS, FEWEST_PIXELS = 100, 20  # A square.
LONGEST_SIDE = 8000  # Within the largest texture of most browsers.
_SOLID = ("blocked-square", "blocked-squares", "fallen-block")
_JAMB = large.JAMB / large.MASTER
# What stands on a side of a square. Where two tiles disagree, the later in this order counts.
_ARCH, _GATE, _WALL, _DOOR = range(4)
_EDGES = {"open": _ARCH, "door": _GATE, "portcullis": _GATE, "wall": _WALL}

Point = tuple[float, float]
Line = tuple[Point, Point]


def document(board: Board, level: int) -> bytes:
    plan = Plan(board, level, notes=("label",))  # Pins are for whoever runs the game.
    area = plan.rect.inflate(2, 2)
    cell = min(large.MASTER if plan.large else PIXELS, LONGEST_SIDE // max(area.size))
    if cell < FEWEST_PIXELS:
        raise GameError(f"level {level} is too spread out to draw: {area.w} by {area.h} squares")

    def point(at: Point) -> dict[str, float]:
        return {"x": at[0] - area.x, "y": at[1] - area.y}

    walls, portals = _barriers(plan.scene.tiles)
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": area.w, "y": area.h},
                "pixels_per_grid": cell,
            },
            "line_of_sight": [[*map(point, wall)] for wall in _merged(walls)],
            "objects_line_of_sight": [[*map(point, loop)] for loop in _rubble(plan.scene.tiles)],
            "portals": [
                {
                    "position": point(_along(line, 0.5)),
                    "bounds": [*map(point, line)],
                    "rotation": 0 if line[0][1] == line[1][1] else pi / 2,
                    "closed": True,  # Importers take an open one for a window, or for nothing.
                    "freestanding": False,
                }
                for line in portals
            ],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": b64encode(pictures.png(pictures.image(plan.picture(area, cell, TABLE)))).decode(),
        }
    ).encode()


def _barriers(tiles: Sequence[Tile]) -> tuple[list[Line], list[Line]]:
    """Walls and portals."""
    top = {cell: tile for tile in sorted(tiles, key=lambda tile: tile.layer) for cell in tile.cells}
    sides: dict[Line, int] = {}

    def stand(tile: Tile, cell: Cell, side: int, what: int) -> None:
        buried = all(near in top and top[near].layer > tile.layer for near in (cell, beside(cell, side)))
        if not buried:
            start, end = sorted(ends_of(cell, side))
            sides[start, end] = max(what, sides.get((start, end), what))

    for tile in tiles:
        if tile.piece.hidden:  # It is drawn as a bare outline.
            for cell, side in tile.edges:
                stand(tile, cell, side, _WALL)
            continue
        for cell, side in tile.edges if tile.piece.edges else tile.walls:
            stand(tile, cell, side, _EDGES[tile.piece.edge(side)])
        for door in tile.doors:
            stand(tile, door.square.cell, door.side, _DOOR)
    walls, portals = list[Line](), list[Line]()
    for line, what in sorted(sides.items()):
        near, far = _along(line, _JAMB), _along(line, 1 - _JAMB)
        if what == _WALL:
            walls.append(line)
        elif what == _DOOR:
            portals.append(line)
        else:  # An opening between two jambs.
            walls += [(line[0], near), (far, line[1])]
            if what == _GATE:
                portals.append((near, far))
    return walls, portals


def _rubble(tiles: Sequence[Tile]) -> Iterator[list[Point]]:
    for prop in (prop for tile in tiles if not tile.piece.hidden for prop in tile.props):
        if prop.kind in _SOLID:
            x, y, wide, tall = bounds(square.cell for square in prop.squares)
            yield [(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall), (x, y)]


def _along(line: Line, share: float) -> Point:
    (x, y), (far_x, far_y) = line
    return x + (far_x - x) * share, y + (far_y - y) * share


def _merged(walls: Iterable[Line]) -> list[Line]:
    """Each straight run as one line, since a tabletop slows with the number of walls."""
    runs: defaultdict[bool, dict[Point, Point]] = defaultdict(dict)  # By direction: the start of each end.
    for start, end in sorted(walls):
        starts = runs[start[1] == end[1]]
        starts[end] = starts.pop(start, start)
    return sorted((start, end) for starts in runs.values() for end, start in starts.items())
