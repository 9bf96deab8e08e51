"""What can happen to a party among events and secret doors, beyond the core's own facts."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.engine.facts import Count, Fact, Names, Number, Text, fact, known
from game.rules.delve.perils.state import Perils
from game.rules.delve.state import Delve

MOST_COPIES = 20  # Of one condition.
MOST_BODY = 1000


@fact("perils-set")
class PerilsSet(Fact):
    perils: Perils

    def apply(self, s: Delve) -> None:
        s.perils = self.perils


@fact("stacked")
class Stacked(Fact):
    """A figure now has this many copies of a condition."""

    figure: Text
    condition: Text
    copies: Annotated[int, Field(ge=1, le=MOST_COPIES)]

    def apply(self, s: Delve) -> None:
        figure = s.figures[self.figure]
        others = tuple(held for held in figure.conditions if held != self.condition)
        conditions = s.row(others + (self.condition,) * self.copies)
        s.put(s.figures, self.figure, replace(figure, conditions=conditions))


@fact("aged")
class Aged(Fact):
    figure: Text
    max_body: Annotated[int, Field(ge=1, le=MOST_BODY)]

    def apply(self, s: Delve) -> None:
        figure = s.figures[self.figure]
        body = min(self.max_body, figure.body + max(0, self.max_body - figure.max_body))
        s.put(s.figures, self.figure, replace(figure, body=body, max_body=self.max_body))


@fact("wounded")
class Wounded(Fact):
    """How wounds come to Body. The loss itself is the next fact."""

    figure: Text
    wounds: Number
    soaked: Number
    body: Number
    to_a_point: Number = 3
    deeper: Number = 0  # Of the wounds, those that the dungeon level added.

    def check(self, s: Delve) -> None:
        known(s.figures, self.figure)


@fact("attempted")
class Attempted(Fact):
    """A d6 and what is added to it, against what it needs."""

    figure: Text
    what: Literal["strength", "toughness", "initiative", "move", "pick", "force", "heave", "seek"]
    total: Number
    needs: Number
    success: bool

    def check(self, s: Delve) -> None:
        known(s.figures, self.figure)


@fact("stocked")
class Stocked(Fact):
    """The tools that the shop has today."""

    items: Names

    def apply(self, s: Delve) -> None:
        s.tools = self.items


@fact("foreseen")
class Foreseen(Fact):
    """These room cards are now on top of a pile, face up, in this order."""

    pile: Text
    cards: Names
    arm: Count = 0  # Of a fork, counted from 1.
