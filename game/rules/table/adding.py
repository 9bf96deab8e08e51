"""The edits that put something new on a free map."""

from collections.abc import Iterable
from itertools import count
from string import ascii_uppercase
from typing import Annotated, Literal

from pydantic import Field

from game.board.editing import Things, shifted, squares_of
from game.board.grid import Cell, Coordinate, Side, Square, block
from game.board.state import WIDEST_JOINT, WIDEST_PIECE, Colour, Door, Edge, Figure, Joint, Piece, Prop
from game.engine.edits import Edit
from game.engine.errors import IllegalEdit
from game.engine.facts import Prose, Text
from game.rules.arguments import DEEPEST, FullBody, Level
from game.rules.table.mapping import Mapping
from game.rules.table.state import FLIGHTS, HEROES, Map
from game.rules.telling import named

Span = Annotated[int, Field(ge=1, le=WIDEST_PIECE)]
Offset = Annotated[int, Field(ge=-WIDEST_PIECE, le=WIDEST_PIECE)]
Cells = Annotated[tuple[tuple[Offset, Offset], ...], Field(min_length=1, max_length=WIDEST_PIECE**2)]
Kind = Annotated[str, Field(min_length=1, max_length=60)]
Exit = tuple[Annotated[Cells, Field(max_length=WIDEST_JOINT)], Side]

_PASSAGE_TINT = "#85859a"
_TINTS = ("#b09878", "#a8837c", "#7d9c84", "#8c97a8", "#b09a6a", "#a0909c", "#6fa0a0")


class Placing(Edit):
    """`x` and `y` are the top left square, once it has been turned."""

    x: Coordinate
    y: Coordinate
    level: Level = 1
    turns: Side = 0

    def things(self, s: Map) -> Things:
        """As it is printed, anywhere on its level."""
        raise NotImplementedError

    def placed(self, s: Map) -> Things:
        things = shifted(self.things(s), turns=self.turns)
        squares = [square for thing in things.each() for square in squares_of(thing)]
        return shifted(things, self.x - min(sq.x for sq in squares), self.y - min(sq.y for sq in squares))

    def squares(self, cells: Iterable[Cell]) -> tuple[Square, ...]:
        return tuple(Square(self.level, 0, x, y) for x, y in dict.fromkeys(cells))

    async def run(self, t: Mapping) -> None:
        t.add(self.placed(t.state))


class AddTile(Placing):
    size: tuple[Span, Span] = (1, 1)
    cells: Cells | None = None  # For any other shape.
    kind: Kind = "room"
    name: Text = ""
    card: Text = ""
    tint: Colour | None = None
    exits: Annotated[tuple[Exit, ...], Field(max_length=64)] = ()
    features: Annotated[tuple[tuple[Kind, Cells], ...], Field(max_length=64)] = ()
    edges: tuple[Edge, Edge, Edge, Edge] | None = None

    def things(self, s: Map) -> Things:
        tint = self.tint or (_PASSAGE_TINT if self.kind == "passage" else _TINTS[len(s.pieces) % len(_TINTS)])
        squares = self.squares(self.cells or block(*self.size))
        name = self.name or named({}, self.kind)
        return Things(
            pieces=(Piece("", self.kind, self.card, name, squares, 0, tint, self.edges),),
            joints=tuple(Joint("", self.squares(cells), side) for cells, side in self.exits),
            props=tuple(
                Prop("", kind, named({}, kind), self.squares(cells)) for kind, cells in self.features
            ),
        )


class AddDoor(Placing):
    side: Side
    secret: bool = False
    open: bool = False

    def things(self, s: Map) -> Things:
        (square,) = self.squares([(0, 0)])
        beyond = square.beside(self.side) if self.open else None
        return Things(doors=(Door("", square, self.side, self.secret, beyond),))


class AddProp(Placing):
    """The kinds `label` and `pin` show their `name` and their `text`."""

    kind: Kind
    name: Text = ""
    text: Prose = ""
    size: tuple[Span, Span] = (1, 1)

    def things(self, s: Map) -> Things:
        name = self.name or named({}, self.kind)
        return Things(props=(Prop("", self.kind, name, self.squares(block(*self.size)), text=self.text),))


class AddStairs(Placing):
    """Both ends at once, under one letter."""

    way: Literal["down", "up"] = "down"
    size: Span = 2

    def things(self, s: Map) -> Things:
        upper = self.level - (self.way == "up")
        if not 1 <= upper < DEEPEST:
            raise IllegalEdit(f"there is no level {'above' if self.way == 'up' else 'below'} this one")
        used = {prop.name for prop in s.props.values()}
        names = (f"Stairs {letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
        name = next(name for name in names if name not in used)
        squares = self.squares(block(self.size, self.size))
        ends = (
            Prop("", kind, name, tuple(square._replace(level=level) for square in squares))
            for level, kind in enumerate(FLIGHTS, upper)
        )
        return Things(props=tuple(ends))


class AddFigure(Placing):
    kind: Kind
    name: Text = ""
    side: Literal["heroes", "monsters"] = "monsters"
    body: FullBody = 1

    def things(self, s: Map) -> Things:
        name, controller = self.name or named({}, self.kind), "player" if self.side == HEROES else "rules"
        (square,) = self.squares([(0, 0)])
        figure = Figure("", self.kind, name, self.side, controller, square, self.body, self.body)
        return Things(figures=(figure,))
