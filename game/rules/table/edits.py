"""The edits of a free map, by name. docs/mapping.md lists their arguments."""

from dataclasses import replace
from math import isqrt
from typing import Annotated

from pydantic import Field

from game.board.editing import Things, find, gather, shifted, sorted_out, squares_of
from game.board.facts import BodyChanged, LevelsSet, Moved, Rearranged
from game.board.state import Door, Figure
from game.engine.edits import Edit
from game.engine.errors import IllegalEdit, unknown
from game.engine.facts import Prose, Shuffled, Text
from game.rules.arguments import DEEPEST, Body, FullBody, Ids, Moving
from game.rules.table import stock
from game.rules.table.adding import AddDoor, AddFigure, AddProp, AddStairs, AddTile
from game.rules.table.mapping import Mapping
from game.rules.table.state import FLIGHTS, HEROES, Gathered, Map, Titled, TurnMarked

_NO_SUCH_LEVEL = f"levels run from 1 to {DEEPEST}"


def _with_far_ends(s: Map, ids: tuple[str, ...]) -> Things:
    """A staircase's two ends go together."""
    names = {prop.name for prop in gather(s, ids).props if prop.kind in FLIGHTS}
    ends = (prop.id for prop in s.props.values() if prop.kind in FLIGHTS and prop.name in names)
    return gather(s, (*ids, *ends))


class Move(Moving):
    def moved(self, s: Map) -> Things:
        things = _with_far_ends(s, self.ids)
        turns = self.turns
        if self.side is not None and things.doors:
            turns = (self.side - things.doors[0].side) % 4
        things = shifted(things, self.dx, self.dy, turns, self.levels)
        if not all(1 <= squares_of(thing)[0].level <= DEEPEST for thing in things.each()):
            raise IllegalEdit(_NO_SUCH_LEVEL)
        return things

    async def run(self, t: Mapping) -> None:
        things = self.moved(t.state)
        if len(things.each()) == len(things.figures) == 1:  # A walk, which leaves a trail.
            square = t.land(things).figures[0].square
            t.emit(Moved(things.figures[0].id, (square,), how="stairs" if self.levels else "walk"))
        else:
            t.put(things, "moved")


class Duplicate(Move):
    async def run(self, t: Mapping) -> None:
        things = self.moved(t.state)
        copies = things._replace(props=tuple(prop for prop in things.props if prop.kind not in FLIGHTS))
        if copies.each():
            t.add(copies)
        for end in things.props:  # A copy of a staircase is another staircase.
            if end.kind == "stairs-down":
                x, y = min(square.cell for square in end.squares)
                size = isqrt(len(end.squares))
                await AddStairs(x=x, y=y, level=end.squares[0].level, size=size).run(t)


class Delete(Edit):
    ids: Ids

    async def run(self, t: Mapping) -> None:
        t.emit(Rearranged("removed", *_with_far_ends(t.state, self.ids)))


class Change(Edit):
    id: Text
    name: Annotated[Text, Field(min_length=1)] | None = None
    text: Prose | None = None
    hidden: bool | None = None
    open: bool | None = None
    secret: bool | None = None
    body: Body | None = None
    max_body: FullBody | None = None

    async def run(self, t: Mapping) -> None:
        thing, changes = find(t.state, self.id), self.model_dump(exclude={"id"}, exclude_none=True)
        if "open" in changes and isinstance(thing, Door):
            changes["beyond"] = thing.square.beside(thing.side) if changes.pop("open") else None
        if strange := changes.keys() - set(thing.__dataclass_fields__):
            raise IllegalEdit(f"a {type(thing).__name__.lower()} has no {min(strange)}")
        if isinstance(thing, Figure) and changes.keys() == {"body"} and changes["body"] <= thing.max_body:
            t.emit(BodyChanged(thing.id, changes["body"], changes["body"] - thing.body))
            return
        thing = replace(thing, **changes)
        if isinstance(thing, Figure):
            most = self.max_body or max(thing.max_body, thing.body)
            thing = replace(thing, max_body=most, body=min(thing.body, most))
        t.emit(Rearranged("changed", *sorted_out([thing])))


class AddLevel(Edit):
    async def run(self, t: Mapping) -> None:
        if t.state.depth >= DEEPEST:
            raise IllegalEdit(_NO_SUCH_LEVEL)
        t.emit(LevelsSet(t.state.depth + 1))


class Title(Edit):
    title: Text

    async def run(self, t: Mapping) -> None:
        t.emit(Titled(self.title))


class Mark(Edit):
    """Put the turn mark on a figure or, with none named, pass it on: heroes first, oldest first."""

    figure: Text = ""

    async def run(self, t: Mapping) -> None:
        s = t.state
        order = [f.id for f in sorted(s.figures.values(), key=lambda figure: figure.side != HEROES)]
        if self.figure and self.figure not in order:
            raise IllegalEdit(unknown("figure", self.figure, order))
        if not order:
            raise IllegalEdit("there is no figure to mark")
        at = order.index(s.marked) + 1 if s.marked in order else 0
        wraps = not self.figure and at == len(order)
        t.emit(TurnMarked(self.figure or order[at % len(order)], s.round + wraps, wraps))


class Roll(Edit):
    count: Annotated[int, Field(ge=1, le=12)] = 1
    sides: Annotated[int, Field(ge=2, le=100)] = 6
    combat: bool = False

    async def run(self, t: Mapping) -> None:
        die, sides = ("combat", 6) if self.combat else ("plain", self.sides)
        await t.roll("tray", "", self.count, sides=sides, die=die, rule="")


class Shuffle(Edit):
    """Every card goes back in."""

    deck: Text

    async def run(self, t: Mapping) -> None:
        decks = stock.decks(t.cards)
        if not decks.get(self.deck):
            raise IllegalEdit(unknown("deck", self.deck, (name for name, cards in decks.items() if cards)))
        t.emit(Gathered(self.deck))
        t.emit(Shuffled(self.deck, tuple(decks[self.deck])))


class Draw(Shuffle):
    async def run(self, t: Mapping) -> None:
        if self.deck not in t.state.piles:
            await super().run(t)
        await t.draw(self.deck, rule="")


EDITS: dict[str, type[Edit]] = {
    "tile": AddTile,
    "door": AddDoor,
    "prop": AddProp,
    "stairs": AddStairs,
    "figure": AddFigure,
    "move": Move,
    "duplicate": Duplicate,
    "delete": Delete,
    "change": Change,
    "level": AddLevel,
    "title": Title,
    "mark": Mark,
    "roll": Roll,
    "shuffle": Shuffle,
    "draw": Draw,
}
