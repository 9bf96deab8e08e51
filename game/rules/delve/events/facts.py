"""What can happen in a game with events."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.engine.facts import Count, Fact, Names, Number, Text, fact, known, room_for
from game.rules.delve.facts import MOST_FIGURES
from game.rules.delve.perils.state import CUP, Hold, Obstacle, Power, hold_id
from game.rules.delve.state import Delve

Fate = Literal["dies", "stripped", "robbed", "whole"]


@fact("power-rolled")
class PowerRolled(Fact):
    roll: Annotated[int, Field(ge=1, le=6)]
    power: Count
    event: Literal["", "comes", "declined"] = ""

    def apply(self, s: Delve) -> None:
        s.power = Power(self.roll, self.power)


@fact("channelled")
class Channelled(Fact):
    """The round's first spell has been held against its power."""

    hero: Text
    spell: Text
    kept: bool

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)

    def apply(self, s: Delve) -> None:
        s.power = replace(s.power, tried=True)


@fact("outfitted")
class Outfitted(Fact):
    """What a hero has now, he brought with him."""

    hero: Text

    def apply(self, s: Delve) -> None:
        s.put(s.brought, self.hero, s.kits[self.hero])


@fact("entries-used")
class EntriesUsed(Fact):
    used: Names

    def apply(self, s: Delve) -> None:
        s.used = s.row(self.used)


@fact("befell")
class Befell(Fact):
    """An event begins. With none, it is a mob."""

    event: Text
    piece: Text
    victim: Text

    def check(self, s: Delve) -> None:
        known(s.pieces, self.piece)
        known(s.figures, self.victim)


@fact("decided")
class Decided(Fact):
    hero: Text
    label: Text

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)


@fact("swarmed")
class Swarmed(Fact):
    hero: Text
    killed: Count
    left: Count

    def check(self, s: Delve) -> None:
        known(s.figures, self.hero)


@fact("hold-set")
class HoldSet(Fact):
    hold: Hold
    over: bool = False

    def check(self, s: Delve) -> None:
        if not self.over:
            room_for(s.holds, MOST_FIGURES, "lasting conditions")
            if self.hold.figure:
                known(s.figures, self.hold.figure)
            s.need_floor(self.hold.square)

    def apply(self, s: Delve) -> None:
        if self.over:
            s.drop(s.holds, self.hold.id)
        else:
            s.put(s.holds, self.hold.id, self.hold)


@fact("counter-drawn")
class CounterDrawn(Fact):
    """After the skull the cup is filled again, in case the condition has another to run."""

    figure: Text
    condition: Text
    skull: bool

    def check(self, s: Delve) -> None:
        needed = 1 if self.skull else 2  # A blank must leave the skull behind.
        if s.holds[hold_id(self.figure, self.condition)].counters < needed:
            raise ValueError("the cup does not hold that counter")

    def apply(self, s: Delve) -> None:
        hold = s.holds[hold_id(self.figure, self.condition)]
        s.put(s.holds, hold.id, replace(hold, counters=CUP if self.skull else hold.counters - 1))


@fact("obstacle-set")
class ObstacleSet(Fact):
    obstacle: Obstacle
    name: Text
    how: Literal["raised", "dug", "cleared", "held", "fell"]
    dug: Number = 0

    def check(self, s: Delve) -> None:
        if self.how in ("raised", "dug"):
            room_for(s.obstacles, MOST_FIGURES, "obstacles")
            known(s.props, self.obstacle.id)
            if self.obstacle.below:
                known(s.pieces, self.obstacle.below)

    def apply(self, s: Delve) -> None:
        if self.how in ("raised", "dug"):
            s.put(s.obstacles, self.obstacle.id, self.obstacle)
        else:
            s.drop(s.obstacles, self.obstacle.id)


@fact("bolted")
class Bolted(Fact):
    """How an Escape roll fell."""

    hero: Text
    fate: Fate

    def check(self, s: Delve) -> None:
        known(s.figures, self.hero)
