"""The lie of the castle: its spaces, tiles, edges, sides and stairs."""

from functools import lru_cache

from game.board.grid import SIDES, Square, opposite
from game.board.state import Extent, Piece, Prop
from game.board.ways import floor
from game.rules.castle.state import Castle, House

UP, DOWN = -1, 1
WAYS = {UP: "up", DOWN: "down"}
STAIRS = {"stairs-up": UP, "stairs-down": DOWN}  # By a prop's kind.
SHAFTS = ("pit", "chasm")  # They run down through every level.
SIDED = {"pit": "DD-18", "chasm": "DD-19", "bridge": "DD-20"}  # Each with its rule.

FULL, INNER = Extent(0, 0, 13, 10), Extent(1, 1, 11, 8)  # DD-N1: the levels past the second are INNER.
CHAMBER = ((6, 4), (6, 5))
TOWERS = {  # In the order of their rotation.
    "south-west": Square(1, 0, 0, 9),
    "north-west": Square(1, 0, 0, 0),
    "north-east": Square(1, 0, 12, 0),
    "south-east": Square(1, 0, 12, 9),
}


tiles = floor  # A space holds at most one.


def tile_of(s: Castle, hero: str) -> Piece:
    return floor(s)[s.figures[hero].square]


def kind_at(s: Castle, square: Square | None) -> str:
    """Empty for an unexplored space."""
    piece = square and floor(s).get(square)
    return piece.kind if piece else ""


@lru_cache(maxsize=1024)
def label(square: Square) -> str:
    return f"{square.level}-{square.x}-{square.y}"


def exists(s: Castle, square: Square) -> bool:
    extent = s.extents.get(square.level)
    return extent is not None and extent.holds(square.x, square.y)


def beyond(s: Castle, square: Square, way: int) -> Square | None:
    """The space above or below, if the column has one."""
    extent = s.extents.get(level := square.level + way)
    return Square(level, 0, square.x, square.y) if extent and extent.holds(square.x, square.y) else None


def far_end(square: Square, way: int) -> Square:
    """Where stairs from a space would come out, whether or not the castle reaches there."""
    return square._replace(level=square.level + way)


def occupant(s: Castle, square: Square, hero: str) -> str:
    """Another hero who keeps this one out of a space. The Chamber holds any number."""
    for other in s.figures.values():
        if other.square == square and other.id != hero and kind_at(s, square) != "chamber":
            return other.id
    return ""


def in_chamber(s: Castle) -> list[str]:
    return [hero for hero in s.figures if tile_of(s, hero).kind == "chamber"]


def faces(s: Castle, square: Square, side: int) -> tuple[str, str]:
    """Both faces of an edge. An unexplored space will be entered by an open one."""
    laid = floor(s)
    near, far = laid.get(square), laid.get(square.beside(side))
    return near.edge(side) if near else "open", far.edge(opposite(side)) if far else "open"


def doors(s: Castle, edge: tuple[str, str]) -> int:
    """How many Door cards an edge draws (DQ-9, DD-H1)."""
    count = edge.count("door")
    return min(count, 1) if s.house(House.ONE_DOOR_CARD) else count


def banks(piece: Piece) -> tuple[tuple[int, ...], ...]:
    """The edges that each side of a tile has footing on. Only a sided tile has two (DD-11)."""
    if piece.kind not in SIDED:
        return (tuple(SIDES),)
    north, east, south, west = ((side + piece.rotation) % 4 for side in SIDES)
    if piece.kind != "chasm":
        return (south,), (north,)
    if piece.card.startswith("chasm-left"):
        return (south, west), (north, east)
    return (south, east), (north, west)


def footings(piece: Piece) -> list[int]:
    """A place to stand on each side of a tile. The first is on the side that it is entered by."""
    return [edges[0] for edges in banks(piece)]


def bank(piece: Piece, place: int | None) -> tuple[int, ...]:
    """The edges within reach from a place. With no place, as for one who levitates, all are."""
    if place is None or piece.kind not in SIDED:
        return 0, 1, 2, 3
    return next((edges for edges in banks(piece) if place in edges), ())


def far_side(piece: Piece, place: int | None) -> int:
    return next(edges[0] for edges in banks(piece) if place not in edges)


def same_rift(one: Piece, other: Piece) -> bool:
    return set(map(frozenset, banks(one))) == set(map(frozenset, banks(other)))


def parallel_pits(one: Piece, other: Piece) -> bool:
    return one.kind == other.kind == "pit" and same_rift(one, other)


def landings(start: Piece, place: int | None, end: Piece) -> list[int]:
    """An edge for each side of a sided tile that a climb can reach (DD-11)."""
    mine = bank(start, place)
    return [shared[0] for edges in banks(end) if (shared := [edge for edge in edges if edge in mine])]


def tile_id(square: Square, *, twin: bool = False) -> str:
    """A twin is the part of a Pit or Chasm on a level below the one where it was drawn."""
    return f"{'twin' if twin else 'tile'}-{label(square)}"


def warning_id(square: Square) -> str:
    return f"warning-{label(square)}"


def bridge_id(square: Square) -> str:
    """Of the marker on an unexplored space under a Bridge."""
    return f"bridge-{label(square)}"


def stairs_id(square: Square, way: int) -> str:
    return f"stairs-{WAYS[way]}-{label(square)}"


def marker_id(square: Square, way: int) -> str:
    return f"marker-{WAYS[way]}-{label(square)}"


def stairs(s: Castle, square: Square, way: int) -> Prop | None:
    return s.props.get(stairs_id(square, way))


@lru_cache(maxsize=1024)
def chamber_distance(square: Square) -> int:
    """In steps across its own level, as if there were no walls."""
    return min(abs(square.x - x) + abs(square.y - y) for x, y in CHAMBER)


@lru_cache(maxsize=1024)
def tower_distance(square: Square) -> int:
    """In steps, as if there were no walls."""
    across, down = min(square.x, FULL.width - 1 - square.x), min(square.y, FULL.height - 1 - square.y)
    return across + down + square.level - 1
