"""Which squares touch, how far apart they are, and what can be seen from where."""

from collections.abc import Container, Iterable

from game.board.grid import EAST, NORTH, SIDES, SOUTH, WEST, Cell, Square, opposite
from game.board.state import Board, Door, Joint, Piece, Prop
from game.engine.state import Table, derived

FAR = 1_000_000  # The distance where there is no route.


@derived
def _floor(pieces: Table[str, Piece]) -> dict[Square, Piece]:
    return {square: piece for piece in pieces.values() for square in piece.squares}


def floor(board: Board) -> dict[Square, Piece]:
    """The piece under each square."""
    return _floor(board.pieces)


@derived
def _covered(pieces: Table[str, Piece]) -> dict[int, dict[Cell, tuple[int, ...]]]:
    levels: dict[int, dict[Cell, tuple[int, ...]]] = {}
    for level, layer, x, y in _floor(pieces):
        cells = levels.setdefault(level, {})
        cells[x, y] = (*cells.get((x, y), ()), layer)
    return levels


def covered(board: Board, level: int) -> dict[Cell, tuple[int, ...]]:
    """The layers that hold a piece at each cell of a level."""
    return _covered(board.pieces).get(level, {})


class Ways(dict[Square, tuple[Square, ...]]):
    """The squares one step from each square, figures aside. Filled in as they are asked for."""

    def __init__(
        self,
        pieces: Table[str, Piece],
        doors: Table[str, Door],
        joints: Table[str, Joint],
        props: Table[str, Prop],
    ) -> None:
        self.floor = _floor(pieces)
        self.props = {square: prop for prop in props.values() for square in prop.squares}
        self.blocked = {square for prop in props.values() if prop.blocks for square in prop.squares}
        self._links: dict[tuple[Square, int], Square] = {}
        self._distances: dict[Square, dict[Square, int]] = {}
        self._tunnels: dict[Square, list[Square]] = {}
        for prop in props.values():
            if prop.leads in props:
                self._tunnels.setdefault(prop.squares[0], []).append(props[prop.leads].squares[0])
        pairs = [(door.square, door.side, door.beyond) for door in doors.values() if door.beyond]
        for joint in joints.values():
            pairs += [(near, joint.side, far) for near, far in zip(joint.squares, joint.beyond, strict=False)]
        for near, side, far in pairs:
            self._links[near, side] = far
            self._links[far, opposite(side)] = near
        # The square beyond each side that a prop shuts, if it is known.
        shut = [(square, prop.rotation) for prop in props.values() if prop.bars for square in prop.squares]
        self.barred = {gap: self._links.get(gap) for gap in shut}
        for (near, side), behind in self.barred.items():
            if behind:
                self._links.pop((near, side), None)
                self._links.pop((behind, opposite(side)), None)

    def __missing__(self, square: Square) -> tuple[Square, ...]:
        around = (*[self.across(square, side) for side in SIDES], *self._tunnels.get(square, ()))
        steps = self[square] = tuple([near for near in around if near and near not in self.blocked])
        return steps

    def across(self, square: Square, side: int) -> Square | None:
        """The square beyond a side, unless a wall or closed door is there."""
        near = square.beside(side)
        if self.floor.get(near) is self.floor[square]:
            return near
        return self._links.get((square, side))

    def touching(self, square: Square) -> list[Square]:
        """The adjacent squares, furniture included."""
        return [near for side in SIDES if (near := self.across(square, side))]

    def distances(self, start: Square) -> dict[Square, int]:
        """Walking steps to every square that has a route, nearest first."""
        if start not in self._distances:
            if len(self._distances) >= 64:
                del self._distances[next(iter(self._distances))]
            self._distances[start] = self.spread([start])
        return self._distances[start]

    def spread(self, starts: Iterable[Square], avoid: Container[Square] = ()) -> dict[Square, int]:
        """Walking steps from the nearest of several squares."""
        steps = dict.fromkeys(starts, 0)
        todo = list(steps)
        for square in todo:
            onward = steps[square] + 1
            for near in self[square]:
                if near not in steps and near not in avoid:
                    steps[near] = onward
                    todo.append(near)
        return steps

    def sees(self, eye: Square, target: Square, figures: Container[Square] = ()) -> bool:
        """Whether the line between two centres is clear. Grazing a corner does not block it (HQ-9)."""
        wide, tall = abs(target.x - eye.x), abs(target.y - eye.y)
        along = EAST if target.x > eye.x else WEST
        down = SOUTH if target.y > eye.y else NORTH
        here: Square | None = eye
        x = y = 0
        while here and (x < wide or y < tall):
            if here != eye and here in figures:
                return False
            # Which of the next two grid lines the ray crosses first, in whole numbers.
            lead = (2 * x + 1) * tall - (2 * y + 1) * wide
            if lead == 0:
                here = self._round(here, along, down) or self._round(here, down, along)
            else:
                here = self.across(here, along if lead < 0 else down)
            x, y = x + (lead <= 0), y + (lead >= 0)
        return here == target

    def ray(self, start: Square, sides: tuple[int, ...]) -> list[Square]:
        """The squares in a line, straight (one side) or diagonal (two), up to a wall or closed door."""
        line, here = [], start
        while onward := (
            self.across(here, sides[0])
            if len(sides) == 1
            else self._round(here, *sides) or self._round(here, *sides[::-1])
        ):
            line.append(here := onward)
        return line

    def _round(self, square: Square, first: int, second: int) -> Square | None:
        middle = self.across(square, first)
        return middle and self.across(middle, second)


_ways = derived(Ways)


def ways(board: Board) -> Ways:
    return _ways(board.pieces, board.doors, board.joints, board.props)


def standing(board: Board) -> dict[Square, str]:
    """The figure on each occupied square."""
    return {figure.square: figure.id for figure in board.figures.values()}
