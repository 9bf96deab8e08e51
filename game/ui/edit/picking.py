"""Which thing, and which stretch of wall, the pointer means."""

from pygame import Rect, Vector2

from game.board.editing import Thing, squares_of
from game.board.grid import SIDES, STEPS, Square
from game.board.state import Board, Door
from game.board.ways import covered, floor
from game.render.scene import NOTES, scene

# In squares.
SNAP = 1.3  # Within which a door jumps to a wall.
DOOR_REACH = 0.3
INNER_REACH = 0.4  # From the middle of a Castle tile, whose rim picks the tile itself.


def _middle(square: Square, side: int) -> Vector2:
    return Vector2(square.cell) + Vector2(0.5) + Vector2(STEPS[side]) / 2


def thing_at(board: Board, level: int, at: Vector2, front: int = 0) -> Thing | None:
    """The topmost: a door, a figure, a note, a prop, and last the tile."""
    cell = int(at.x // 1), int(at.y // 1)
    layers = sorted(covered(board, level).get(cell, ()), key=lambda layer: (layer != front, -layer))
    piece = floor(board)[Square(level, layers[0], *cell)] if layers else None
    if piece and piece.hidden:
        return piece
    for door in board.doors.values():
        if door.square.level == level and _middle(door.square, door.side).distance_to(at) < DOOR_REACH:
            return door
    if piece and piece.edges and at.distance_to(Vector2(cell) + Vector2(0.5)) >= INNER_REACH:
        return piece
    props = sorted(board.props.values(), key=lambda prop: prop.kind in NOTES)
    standing: list[Thing] = [*props, *board.figures.values()]  # Bottom to top.
    there = (
        thing
        for thing in reversed(standing)
        if (level, cell) in ((sq.level, sq.cell) for sq in squares_of(thing))
    )
    return next(there, piece)


def things_in(board: Board, level: int, box: Rect) -> list[str]:
    """Those that lie wholly inside."""
    things: list[Thing] = [
        *board.pieces.values(),
        *board.doors.values(),
        *board.props.values(),
        *board.figures.values(),
    ]
    return [
        t.id for t in things if all(sq.level == level and box.collidepoint(sq.cell) for sq in squares_of(t))
    ]


def wall_at(board: Board, level: int, at: Vector2) -> tuple[Square, int]:
    """The nearest stretch of wall or, with none near, the nearest line of the grid."""
    here = Square(level, 0, int(at.x // 1), int(at.y // 1))
    tiles = scene(board, level).touching(Rect(here.cell, (1, 1)))
    walls = [(Square(level, 0, *cell), side) for tile in tiles for cell, side in tile.edges]
    near = [wall for wall in walls if _middle(*wall).distance_to(at) <= SNAP]
    near = near or [(here, side) for side in SIDES]
    # Between two tiles, the one that the pointer is over has the door.
    return min(near, key=lambda wall: (round(_middle(*wall).distance_to(at), 3), wall[0].cell != here.cell))


def outlined(thing: Thing) -> list[tuple[int, int]]:
    if isinstance(thing, Door):
        return [thing.square.cell, thing.square.beside(thing.side).cell]
    return [square.cell for square in squares_of(thing)]
