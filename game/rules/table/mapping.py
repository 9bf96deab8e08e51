"""How things land on a free map: their ids, their names and its limits."""

from dataclasses import replace
from itertools import chain, count
from typing import Literal

from game.board.editing import T, Things, landed, squares_of
from game.board.facts import LevelsSet, Rearranged
from game.board.grid import bounds
from game.board.state import WIDEST_PIECE, Figure
from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.errors import IllegalEdit
from game.engine.play import Play
from game.rules.table.state import Map, Numbered

EDGE_OF_MAP = 2000


class Mapping(Play[Map]):
    def __init__(self, state: Map, chance: Chance, cards: Pack, _: object) -> None:
        super().__init__(state, chance)
        self.cards = cards

    def add(self, things: Things) -> None:
        """Each gets a new id, and a figure a name that no other has."""
        s = self.state
        serial, names = s.serial, {figure.name for figure in s.figures.values()}

        def fresh(thing: T) -> T:
            nonlocal serial
            serial += 1
            return replace(thing, id=f"{type(thing).__name__.lower()}-{serial}")

        def christened(figure: Figure) -> Figure:
            stem, _, last = figure.name.rpartition(" ")
            numbered = (f"{stem if last.isdigit() else figure.name} {number}" for number in count(2))
            name = next(name for name in chain([figure.name], numbered) if name not in names)
            names.add(name)
            return replace(fresh(figure), name=name)

        new = Things(
            tuple(map(fresh, things.pieces)),
            tuple(map(fresh, things.doors)),
            tuple(map(fresh, things.joints)),
            tuple(map(fresh, things.props)),
            tuple(map(christened, things.figures)),
        )
        self.emit(Numbered(serial))
        self.put(new, "added")

    def put(self, things: Things, how: Literal["added", "moved"]) -> None:
        self.emit(Rearranged(how, *self.land(things)))

    def land(self, things: Things) -> Things:
        """Refuses what a save could not hold, and opens a new level if they need one."""
        for thing in things.each():
            left, top, width, height = bounds(square.cell for square in squares_of(thing))
            if max(width, height) > WIDEST_PIECE:
                raise IllegalEdit(f"nothing may span more than {WIDEST_PIECE} squares")
            if max(-left, -top, left + width, top + height) >= EDGE_OF_MAP:
                raise IllegalEdit(f"the map ends {EDGE_OF_MAP} squares from its middle")
        if (deepest := max(squares_of(thing)[0].level for thing in things.each())) > self.state.depth:
            self.emit(LevelsSet(deepest))
        return landed(self.state, things)
