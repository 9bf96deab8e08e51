"""What lies and stands on the board."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from game.board.grid import Coordinate, Side, Square, bounds
from game.engine.facts import Count, Names, Prose, Text
from game.engine.state import State, Table, record

WIDEST_PIECE = 64
WIDEST_JOINT = 8
WORK_PER_SQUARE = 4  # Each will be indexed and painted.


def _compact(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    if max(bounds(square.cell for square in squares)[2:]) > WIDEST_PIECE:
        raise ValueError(f"nothing may span more than {WIDEST_PIECE} squares")
    return squares


Footprint = Annotated[
    tuple[Square, ...],
    Field(min_length=1, max_length=WIDEST_PIECE**2, fail_fast=True),
    AfterValidator(_compact),
]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


Edge = Literal["open", "wall", "door", "portcullis"]


@record
class Extent:
    """The spaces of a level that has a fixed size, explored or not."""

    left: Coordinate
    top: Coordinate
    width: Annotated[int, Field(ge=1, le=WIDEST_PIECE)]
    height: Annotated[int, Field(ge=1, le=WIDEST_PIECE)]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


@record
class Piece:
    id: Text
    kind: Text  # room, passage, pit, bridge...
    card: Text
    name: Text
    squares: Footprint
    rotation: Side
    tint: Colour
    # North, east, south and west at rotation 0. Without them it is walled, but for its doors and joints.
    edges: tuple[Edge, Edge, Edge, Edge] | None = None
    hidden: bool = False  # The player has covered it over, with all that is on it.

    def edge(self, side: int) -> Edge:
        """What now faces a compass side."""
        return self.edges[(side - self.rotation) % 4] if self.edges else "wall"

    @property
    def level(self) -> int:
        return self.squares[0].level

    @property
    def layer(self) -> int:
        return self.squares[0].layer


@record
class Door:
    id: Text
    square: Square
    side: Side
    secret: bool = False
    beyond: Square | None = None  # Known once it is open.


@record
class Joint:
    """The end of a passage."""

    id: Text
    squares: Annotated[Footprint, Field(max_length=WIDEST_JOINT)]
    side: Side
    state: Literal["open", "joined", "closed", "entrance"] = "open"
    # Square for square, once it is joined.
    beyond: Annotated[tuple[Square, ...], Field(max_length=WIDEST_JOINT)] = ()


@record
class Prop:
    id: Text
    kind: Text
    name: Text
    squares: Footprint
    rotation: Side = 0
    blocks: bool = False
    treasure: Count = 0  # Cards for its first searcher.
    spent: bool = False
    item: Text = ""  # What it is, if it can be picked up.
    text: Prose = ""  # A note pin's note.
    holds: Names = ()  # Items that count among its treasure, each in place of a card.
    leads: Text = ""  # Another prop, which is one step away wherever it lies.
    bars: bool = False  # It shuts the side of its squares that `rotation` faces, as a closed door does.
    look: Text = ""  # Its picture, where that is not its kind's.


@record
class Figure:
    id: Text
    kind: Text
    name: Text
    side: Text  # heroes or monsters
    controller: Text  # player or rules
    square: Square
    body: Count
    max_body: Annotated[int, Field(ge=1, le=1000)]
    boss: bool = False
    conditions: Names = ()
    place: Side | None = None  # The side of his square that he is on, where it is divided.


def _bit(x: int) -> int:
    """Columns right of 0 take the even bits, and those left of it the odd."""
    return 1 << (2 * x if x >= 0 else -2 * x - 1)


class Board(State):
    loose = False  # Whether things may lie anywhere, floor or no floor.

    def __init__(self) -> None:
        super().__init__()
        self.pieces: Table[str, Piece] = Table()
        self.doors: Table[str, Door] = Table()
        self.joints: Table[str, Joint] = Table()
        self.props: Table[str, Prop] = Table()
        self.hidden: Table[str, Prop] = Table()
        self.figures: Table[str, Figure] = Table()  # Oldest first.
        self.fallen: Table[str, Figure] = Table()
        self.gone: Table[str, Figure] = Table()  # Those who got out alive.
        self.extents: Table[int, Extent] = Table()  # By level.
        self.depth = 1  # Levels that there are, even with nothing on them yet.
        self.props_placed = 0
        # A bit for each square of floor, by level, layer and y. The fold checks squares against it,
        # and an index derived from `pieces` would be rebuilt for every piece.
        self.ground: Table[tuple[int, int, int], int] = Table()

    def view(self) -> Self:
        seen = super().view()
        seen.hidden = Table()
        return seen

    def has_floor(self, square: Square) -> bool:
        level, layer, x, y = square
        return bool(self.ground.get((level, layer, y), 0) & _bit(x))

    def need_floor(self, *squares: Square) -> None:
        for square in () if self.loose else squares:
            if not self.has_floor(square):
                raise ValueError(f"there is no floor at {square.x},{square.y} on level {square.level}")

    def add_floor(self, squares: tuple[Square, ...]) -> None:
        for level, layer, x, y in squares:
            self.put(self.ground, (level, layer, y), self.ground.get((level, layer, y), 0) | _bit(x))

    def take_floor(self, squares: tuple[Square, ...]) -> None:
        for level, layer, x, y in squares:
            self.put(self.ground, (level, layer, y), self.ground[level, layer, y] & ~_bit(x))

    def spend_on(self, squares: tuple[Square, ...]) -> None:
        """Account for something that is painted over the box round these squares."""
        _, _, width, height = bounds(square.cell for square in squares)
        self.spend(WORK_PER_SQUARE * max(width * height, len(squares)))

    def anyone(self, figure: str) -> Figure:
        """A figure, on the board or not."""
        return self.figures.get(figure) or self.gone.get(figure) or self.fallen[figure]
