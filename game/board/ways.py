"""Which squares touch, how far apart they are, and what can be seen from where."""

from collections.abc import Container, Iterable
from itertools import chain, compress, count
from operator import is_not, itemgetter

from game.board.grid import EAST, NORTH, SIDES, SOUTH, WEST, Cell, Square, around, opposite
from game.board.state import Board, Door, Figure, Joint, Piece, Prop
from game.engine.state import Table, derived

FAR = 1_000_000  # The distance where there is no route.
_cell_of = itemgetter(2, 3)


@derived
def _floor(pieces: Table[str, Piece]) -> dict[Square, Piece]:
    return {square: piece for piece in pieces.values() for square in piece.squares}


def floor(board: Board) -> dict[Square, Piece]:
    """The piece under each square."""
    return _floor(board.pieces)


@derived
def _covered(pieces: Table[str, Piece]) -> dict[int, dict[Cell, tuple[int, ...]]]:
    levels: dict[int, dict[Cell, tuple[int, ...]]] = {}
    for piece in pieces.values():
        cells = levels.setdefault(piece.level, {})
        added: dict[Cell, tuple[int, ...]] = dict.fromkeys(map(_cell_of, piece.squares), (piece.layer,))
        cells |= added | {cell: cells[cell] + added[cell] for cell in added.keys() & cells.keys()}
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
        next_to = (*[self.across(square, side) for side in SIDES], *self._tunnels.get(square, ()))
        steps = self[square] = tuple([near for near in next_to if near and near not in self.blocked])
        return steps

    def across(self, square: Square, side: int) -> Square | None:
        """The square beyond a side, unless a wall or closed door is there."""
        near = around(square)[side]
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
        ring, onward = list(steps), 0
        while ring:
            last, ring, onward = ring, [], onward + 1
            for near in chain.from_iterable(map(self.__getitem__, last)):
                if near not in steps and near not in avoid:
                    steps[near] = onward
                    ring.append(near)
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


class _Standing:
    """Follows the figures from one call to the next, since a horde asks after each of its moves."""

    def __init__(self) -> None:
        self._figures: list[Figure] = []
        self._squares: dict[Square, str] = {}

    def __call__(self, board: Board) -> dict[Square, str]:
        """The figure on each occupied square, in no particular order."""
        before, now, squares = self._figures, list(board.figures.values()), self._squares
        if follows := len(now) == len(before) == len(squares):
            changed = list(compress(count(), map(is_not, before, now)))
            for at in changed:
                del squares[before[at].square]
            squares.update((now[at].square, now[at].id) for at in changed)
        if not follows or len(squares) < len(now):  # Of those who share a square, the youngest is named.
            squares = {figure.square: figure.id for figure in now}
        self._figures, self._squares = now, squares
        return squares.copy()


standing = _Standing()
