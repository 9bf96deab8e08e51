"""Where things are in the dungeon, and where more of them may go."""

from collections.abc import Iterable, Sized
from typing import NamedTuple

from game.board.grid import SIDES, STEPS, Cell, Square, beside, block, bounds, connected, opposite, outline
from game.board.state import Door, Figure, Joint, Piece, Prop
from game.board.ways import FAR, floor, standing, ways
from game.engine.state import Table, derived
from game.rules.delve.state import FLOOR_TRAPS, HAZARDS, ROOM_DECK, SECRET_POOL, SPARES, Delve

SMALLEST_ROOM = 3


class Edge(NamedTuple):
    square: Square
    side: int

    @property
    def id(self) -> str:
        return f"{self.square.x},{self.square.y},{'nesw'[self.side]}"


class Spot(NamedTuple):
    """Where a piece of furniture might stand. At rotation 0 its back is to the north."""

    squares: tuple[Square, ...]
    rotation: int

    @property
    def id(self) -> str:
        return f"{self.squares[0].x},{self.squares[0].y},{self.rotation}"


def apart(one: Cell, other: Cell) -> int:
    """Steps, if nothing were in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


@derived
def _hazards(props: Table[str, Prop]) -> dict[Square, Prop]:
    return {square: prop for prop in props.values() if prop.kind in HAZARDS for square in prop.squares}


def hazards(s: Delve) -> dict[Square, Prop]:
    """Open pits and found traps."""
    return _hazards(s.props)


@derived
def _open_ends(joints: Table[str, Joint]) -> dict[int, dict[Square, Joint]]:
    levels: dict[int, dict[Square, Joint]] = {}
    for joint in joints.values():
        if joint.state == "open":
            levels.setdefault(joint.squares[0].level, {}).update(dict.fromkeys(joint.squares, joint))
    return levels


def open_ends(s: Delve) -> dict[Square, Joint]:
    """Like all that follow, of the party's level. One that it retraces is explored no further (RQ-53)."""
    return {} if s.brief.retraced else _open_ends(s.joints).get(s.brief.level, {})


def ends(s: Delve) -> list[Joint]:
    """The open ones, oldest first."""
    if s.brief.retraced:
        return []
    return [end for end in s.joints.values() if end.state == "open" and end.squares[0].level == s.brief.level]


def doors(s: Delve) -> list[Door]:
    return [door for door in s.doors.values() if door.square.level == s.brief.level]


def closed_doors(s: Delve) -> list[Door]:
    return [] if s.brief.retraced else [door for door in doors(s) if not door.beyond]


def tiles(s: Delve) -> list[Piece]:
    return [piece for piece in s.pieces.values() if piece.level == s.brief.level]


def rooms(s: Delve) -> list[Piece]:
    return [piece for piece in tiles(s) if piece.kind == "room"]


def props(s: Delve) -> list[Prop]:
    return [prop for prop in s.props.values() if prop.squares[0].level == s.brief.level]


def holds_rooms(s: Delve, pile: str) -> bool:
    return pile in (ROOM_DECK, SPARES, SECRET_POOL) or pile in s.doors or pile in s.joints


def rooms_left(s: Delve) -> int:
    """Room cards still face down."""
    holders = [SECRET_POOL, *(door.id for door in closed_doors(s)), *(end.id for end in ends(s))]
    return sum(len(s.piles.get(pile, ())) for pile in holders)


def thresholds(s: Delve) -> set[Square]:
    """Where a move stops for something to be drawn: open ends (RQ-12), and tiles that wait to be entered."""
    return {*open_ends(s), *(square for tile in s.unentered for square in s.pieces[tile].squares)}


def number(s: Delve, things: Sized) -> int:
    """For the id of the next tile, door or joint."""
    return len(things) + s.forgotten + 1


def next_end(s: Delve, joints: Sized) -> str:
    """Its id. The first joint of all is the entrance, which has no number."""
    return f"end-{number(s, joints) - 1}"


def tile_of(s: Delve, figure: Figure) -> Piece:
    return floor(s)[figure.square]


def monsters_on(s: Delve, tile: Piece) -> list[Figure]:
    return [monster for monster in s.monsters() if monster.square in tile.squares]


def heroes_on(s: Delve, tile: Piece) -> list[Figure]:
    return [hero for hero in s.heroes() if hero.square in tile.squares]


def props_on(s: Delve, piece: Piece) -> list[Prop]:
    under = floor(s)
    return [prop for prop in s.props.values() if under.get(prop.squares[0]) is piece]


def stairs(s: Delve) -> Prop | None:
    return next((prop for prop in props(s) if prop.kind == "stairs"), None)


def entrance(s: Delve) -> Piece:
    return next(piece for piece in s.pieces.values() if piece.level == s.brief.level)


def doorway(s: Delve) -> tuple[Square, ...]:
    """The squares of the entrance itself."""
    ways_in = (joint.squares for joint in s.joints.values() if joint.state == "entrance")
    return next(squares for squares in ways_in if squares[0].level == s.brief.level)


def free(s: Delve, squares: Iterable[Square]) -> list[Square]:
    """Those that a figure may be put on."""
    taken = standing(s).keys() | ways(s).blocked | hazards(s).keys()
    return [square for square in squares if square not in taken]


def nearest_free(s: Delve, start: Square) -> Square | None:
    under = floor(s)
    return next((at for at in free(s, ways(s).distances(start)) if not under[at].hidden), None)


def nearest_bare(s: Delve, start: Square) -> Square:
    """Where something can be left, and be got at: a free square with no prop."""
    return next((at for at in free(s, ways(s).distances(start)) if at not in ways(s).props), start)


def secret_source(s: Delve, start: Square) -> str | None:
    """The pile that a secret or onward door would take its card from (RQ-22)."""
    if SECRET_POOL in s.piles:
        return SECRET_POOL
    return end.id if (end := nearest_end(s, start)) else None


def nearest_end(s: Delve, start: Square) -> Joint | None:
    """Of those with room cards. Ties go to the oldest."""
    dealt = [joint for joint in ends(s) if joint.id in s.piles]
    if len(dealt) < 2:
        return dealt[0] if dealt else None
    steps = ways(s).distances(start)
    return min(dealt, key=lambda joint: min(steps.get(square, FAR) for square in joint.squares))


def openings(s: Delve) -> set[tuple[Square, int]]:
    """Both faces of every door and unwalled passage end."""
    gaps: set[tuple[Square, int]] = set()
    for door in s.doors.values():
        gaps.add((door.square, door.side))
        if door.beyond:
            gaps.add((door.beyond, opposite(door.side)))
    for joint in s.joints.values():
        if joint.state != "closed":
            gaps.update((square, joint.side) for square in joint.squares)
            gaps.update((square, opposite(joint.side)) for square in joint.beyond)
    return gaps


def door_edges(s: Delve, piece: Piece) -> list[Edge]:
    """The stretches of a tile's wall that could take a door."""
    gaps, held = openings(s), ways(s).props
    squares = {square.cell: square for square in piece.squares}
    edges = (Edge(squares[cell], side) for cell, side in outline(squares))
    bare = [e for e in edges if e not in gaps and (e.square not in held or held[e.square].kind == "entrance")]
    if not (table := s.boundary):
        return bare

    def has_room(edge: Edge) -> bool:
        dx, dy = STEPS[edge.side]
        return table.holds(edge.square.x + dx * SMALLEST_ROOM, edge.square.y + dy * SMALLEST_ROOM)

    return [edge for edge in bare if has_room(edge)] or bare


def middle_edge(s: Delve, piece: Piece) -> Edge | None:
    """For a door that the player is not asked to place."""
    edges = door_edges(s, piece)
    return edges[len(edges) // 2] if edges else None


class Furnishing:
    """A room being filled: door squares stay free, the floor connected, each piece in reach (RQ-17)."""

    def __init__(self, s: Delve, piece: Piece) -> None:
        self._squares = {square.cell: square for square in piece.squares}
        props = [*props_on(s, piece), *(p for p in s.hidden.values() if p.squares[0] in piece.squares)]
        reserved = {square for square, _ in openings(s)} | standing(s).keys()
        reserved |= {square for prop in props for square in prop.squares}
        self._usable = {cell for cell, square in self._squares.items() if square not in reserved}
        solid = [prop for prop in props if prop.blocks or prop.kind == "block-trap"]
        self._open = self._squares.keys() - {square.cell for prop in solid for square in prop.squares}
        self._pits = {square.cell for prop in props if prop.kind == "pit" for square in prop.squares}
        self._pieces = [[square.cell for square in p.squares] for p in solid if p.kind not in FLOOR_TRAPS]

    def spots(self, size: tuple[int, int], *, blocks: bool) -> list[Spot]:
        left, top, wide, tall = bounds(self._squares)
        found = []
        for turns, (width, height) in enumerate((size, size[::-1])):
            for x, y in block(wide - width + 1, tall - height + 1, left, top):
                cells = block(width, height, x, y)
                if self._usable.issuperset(cells) and (not blocks or self._stays_open(cells)):
                    squares = tuple([self._squares[cell] for cell in cells])
                    found += [Spot(squares, turns), Spot(squares, turns + 2)]
        return found

    def _stays_open(self, cells: list[Cell]) -> bool:
        rest = self._open.difference(cells)
        firm = rest - self._pits
        reached = (
            any(beside(c, side) in firm for c in piece for side in SIDES) for piece in (cells, *self._pieces)
        )
        return connected(rest) and all(reached)
