"""Changes to the board."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.board.editing import Thing, squares_of
from game.board.grid import Side, Square
from game.board.state import Board, Door, Extent, Figure, Joint, Piece, Prop
from game.engine.facts import Count, Fact, Number, Text, fact, known, room_for
from game.engine.limits import ENTRIES_PER_WORK

MOST_PIECES = 2000  # And as many doors, and as many joints.
MOST_PROPS = 20_000
MOST_FIGURES = 2000


def _check_prop(s: Board, prop: Prop) -> None:
    room_for(s.props, MOST_PROPS, "props")
    extent = s.extents.get(prop.squares[0].level)  # A marker may lie on an unexplored space.
    s.need_floor(*(square for square in prop.squares if not (extent and extent.holds(*square.cell))))


def _need_next(square: Square, side: int, beyond: Square) -> None:
    if beyond.cell != square.beside(side).cell:
        raise ValueError(f"{beyond.x},{beyond.y} is not next to {square.x},{square.y}")


@fact("level-set")
class LevelSet(Fact):
    level: Annotated[int, Field(ge=1, le=99)]
    extent: Extent

    def apply(self, s: Board) -> None:
        s.put(s.extents, self.level, self.extent)


@fact("turned")
class Turned(Fact):
    """A one-square piece, with its edges."""

    piece: Text
    rotation: Side

    def check(self, s: Board) -> None:
        if len(s.pieces[self.piece].squares) > 1:
            raise ValueError(f"{self.piece!r} is too large to turn where it lies")

    def apply(self, s: Board) -> None:
        s.put(s.pieces, self.piece, replace(s.pieces[self.piece], rotation=self.rotation))


@fact("laid")
class Laid(Fact):
    piece: Piece

    def check(self, s: Board) -> None:
        piece = self.piece
        room_for(s.pieces, MOST_PIECES, "pieces")
        if piece.id in s.pieces or any(map(s.has_floor, piece.squares)):
            raise ValueError(f"{piece.id!r} lies where a piece already does")
        if len({square[:2] for square in piece.squares}) > 1:
            raise ValueError(f"{piece.id!r} lies on more than one level or layer")

    def apply(self, s: Board) -> None:
        s.put(s.pieces, self.piece.id, self.piece)
        s.spend_on(self.piece.squares)
        s.add_floor(self.piece.squares)


@fact("door-placed")
class DoorPlaced(Fact):
    door: Door

    def check(self, s: Board) -> None:
        door = self.door
        room_for(s.doors, MOST_PIECES, "doors")
        s.need_floor(door.square)
        if door.beyond:
            s.need_floor(door.beyond)
            _need_next(door.square, door.side, door.beyond)

    def apply(self, s: Board) -> None:
        s.put(s.doors, self.door.id, self.door)


@fact("door-opened")
class DoorOpened(Fact):
    door: Text
    figure: Text
    beyond: Square

    def check(self, s: Board) -> None:
        door = s.doors[self.door]
        known(s.figures, self.figure)
        s.need_floor(self.beyond)
        _need_next(door.square, door.side, self.beyond)

    def apply(self, s: Board) -> None:
        s.put(s.doors, self.door, replace(s.doors[self.door], beyond=self.beyond))


@fact("joint-set")
class JointSet(Fact):
    joint: Joint

    def check(self, s: Board) -> None:
        joint = self.joint
        if joint.id not in s.joints:
            room_for(s.joints, MOST_PIECES, "joints")
        s.need_floor(*joint.squares, *joint.beyond)
        for square, beyond in zip(joint.squares, joint.beyond, strict=False):
            _need_next(square, joint.side, beyond)

    def apply(self, s: Board) -> None:
        s.put(s.joints, self.joint.id, self.joint)


@fact("prop-placed")
class PropPlaced(Fact):
    prop: Prop

    def check(self, s: Board) -> None:
        _check_prop(s, self.prop)

    def apply(self, s: Board) -> None:
        s.put(s.props, self.prop.id, self.prop)
        s.spend_on(self.prop.squares)
        s.props_placed += 1


@fact("prop-hidden")
class PropHidden(Fact):
    """A secret prop came to be, or (with `gone`) ceased to be before anyone knew."""

    prop: Prop
    gone: bool = False

    @property
    def secret(self) -> bool:
        return True

    def check(self, s: Board) -> None:
        room_for(s.hidden, MOST_PROPS + self.gone, "hidden props")
        s.need_floor(*self.prop.squares)

    def apply(self, s: Board) -> None:
        if self.gone:
            s.drop(s.hidden, self.prop.id)
        else:
            s.put(s.hidden, self.prop.id, self.prop)


@fact("prop-revealed")
class PropRevealed(Fact):
    prop: Prop

    def check(self, s: Board) -> None:
        _check_prop(s, self.prop)

    def apply(self, s: Board) -> None:
        if self.prop.id in s.hidden:  # A view never held it.
            s.drop(s.hidden, self.prop.id)
        s.put(s.props, self.prop.id, self.prop)
        s.spend_on(self.prop.squares)


@fact("prop-spent")
class PropSpent(Fact):
    prop: Text

    def apply(self, s: Board) -> None:
        s.put(s.props, self.prop, replace(s.props[self.prop], treasure=0, spent=True))


@fact("prop-removed")
class PropRemoved(Fact):
    prop: Text
    name: Text

    def apply(self, s: Board) -> None:
        s.drop(s.props, self.prop)


@fact("moved")
class Moved(Fact):
    figure: Text
    # Less the square he left.
    path: Annotated[tuple[Square, ...], Field(min_length=1, max_length=1000, fail_fast=True)]
    place: Side | None = None
    how: Literal["walk", "stairs", "climb", "fall", "teleport", "levitate"] = "walk"

    def check(self, s: Board) -> None:
        s.need_floor(self.path[-1])

    def apply(self, s: Board) -> None:
        s.put(s.figures, self.figure, replace(s.figures[self.figure], square=self.path[-1], place=self.place))


@fact("body-changed")
class BodyChanged(Fact):
    figure: Text
    body: Count
    change: Number
    cause: Text = ""  # A figure, trap, spell or potion.

    def check(self, s: Board) -> None:
        if not 0 <= self.body <= s.figures[self.figure].max_body:
            raise ValueError(f"{self.figure!r} cannot have {self.body} Body")

    def apply(self, s: Board) -> None:
        s.put(s.figures, self.figure, replace(s.figures[self.figure], body=self.body))


@fact("condition-changed")
class ConditionChanged(Fact):
    figure: Text
    condition: Text
    held: bool
    party: Literal["", "first", "too"] = ""  # Where all share it: whether he is the one it is told of.

    def apply(self, s: Board) -> None:
        figure = s.figures[self.figure]
        others = tuple(held for held in figure.conditions if held != self.condition)
        conditions = s.row((*others, self.condition) if self.held else others)
        s.put(s.figures, self.figure, replace(figure, conditions=conditions))


@fact("died")
class Died(Fact):
    figure: Text
    cause: Text = ""

    def apply(self, s: Board) -> None:
        s.put(s.fallen, self.figure, s.drop(s.figures, self.figure))


@fact("left")
class Left(Fact):
    """A figure gets out alive."""

    figure: Text

    def apply(self, s: Board) -> None:
        s.put(s.gone, self.figure, s.drop(s.figures, self.figure))


@fact("levels-set")
class LevelsSet(Fact):
    depth: Annotated[int, Field(ge=1, le=99)]

    def apply(self, s: Board) -> None:
        s.depth = self.depth


@fact("rearranged")
class Rearranged(Fact):
    """The player's own hand: these things are now as given here or, if `removed`, were so and are gone."""

    how: Literal["added", "moved", "changed", "removed"]
    pieces: tuple[Piece, ...] = ()
    doors: tuple[Door, ...] = ()
    joints: tuple[Joint, ...] = ()
    props: tuple[Prop, ...] = ()
    figures: tuple[Figure, ...] = ()

    def check(self, s: Board) -> None:
        if not s.loose:  # A game's own records name these, so only its own facts bring or take them.
            known(s.figures, *(figure.id for figure in self.figures))
            known(s.pieces, *(piece.id for piece in self.pieces))
            if self.how == "removed" and (self.pieces or self.figures):
                raise ValueError("a tile or figure cannot simply be taken off this board")
        after = s.fork()
        self.apply(after)
        limits = (after.pieces, MOST_PIECES), (after.doors, MOST_PIECES), (after.joints, MOST_PIECES)
        for table, most in (*limits, (after.props, MOST_PROPS), (after.figures, MOST_FIGURES)):
            room_for(table, most + 1, "things of one kind")
        # Whatever stood on a tile that has moved must still have a floor, so then all are looked at.
        whole = bool(self.pieces) and not s.loose
        for door in after.doors.values() if whole else self.doors:
            if door.id in after.doors:
                DoorPlaced(door).check(after)
        for joint in after.joints.values() if whole else self.joints:
            if joint.id in after.joints:
                JointSet(joint).check(after)
        for prop in (*after.props.values(), *after.hidden.values()) if whole else self.props:
            _check_prop(after, prop)
        after.need_floor(*(figure.square for figure in (after.figures.values() if whole else self.figures)))
        if any(figure.body > figure.max_body for figure in self.figures):
            raise ValueError("a figure cannot have more Body than its most")

    def apply(self, s: Board) -> None:
        removed = self.how == "removed"
        for key in {piece.id for piece in self.pieces} & s.pieces.keys():
            s.take_floor(s.pieces[key].squares)
        for piece in () if removed else self.pieces:
            if len({square[:2] for square in piece.squares}) > 1 or any(map(s.has_floor, piece.squares)):
                raise ValueError(f"the {piece.name} would lie where a tile already does")
            s.add_floor(piece.squares)
        for name in ("pieces", "doors", "joints", "props", "figures"):
            things: tuple[Thing, ...] = getattr(self, name)
            for thing in things:
                if removed:
                    s.drop(getattr(s, name), thing.id)
                else:
                    s.put(getattr(s, name), thing.id, thing)
                s.spend(len(squares_of(thing)))
        for figure in self.figures if removed else ():
            s.put(s.gone, figure.id, figure)
        s.spend(s.entries() // ENTRIES_PER_WORK // 8)  # For the copy that `check` makes.
