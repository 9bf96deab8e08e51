"""What can happen in the search for a secret door."""

from typing import Annotated

from pydantic import Field

from game.engine.facts import Fact, Names, Text, fact, known, room_for
from game.rules.delve.facts import MOST_FIGURES
from game.rules.delve.perils.state import Sought
from game.rules.delve.state import Delve


@fact("declared")
class Declared(Fact):
    """A hero will search a section at the round's end. With none, he no longer will."""

    hero: Text
    section: Text = ""

    def check(self, s: Delve) -> None:
        known(s.kits if self.section else s.seekers, self.hero)

    def apply(self, s: Delve) -> None:
        if self.section:
            s.put(s.seekers, self.hero, self.section)
        else:
            s.drop(s.seekers, self.hero)


@fact("sought")
class SoughtIn(Fact):
    section: Text
    sought: Sought

    def check(self, s: Delve) -> None:
        room_for(s.sought, 10 * MOST_FIGURES, "searched sections")

    def apply(self, s: Delve) -> None:
        s.put(s.sought, self.section, self.sought)


@fact("searches-reset")
class SearchesReset(Fact):
    sections: Names

    def apply(self, s: Delve) -> None:
        for section in s.row(self.sections):
            s.drop(s.sought, section)


@fact("door-typed")
class DoorTyped(Fact):
    hero: Text
    face: Annotated[int, Field(ge=1, le=6)]  # Its row of SD-5.

    def check(self, s: Delve) -> None:
        known(s.figures, self.hero)


@fact("bricked-up")
class BrickedUp(Fact):
    """A closed door has lost its room card, and is no more."""

    door: Text

    def check(self, s: Delve) -> None:
        if s.doors[self.door].beyond or self.door in s.piles:
            raise ValueError(f"{self.door!r} still leads somewhere")

    def apply(self, s: Delve) -> None:
        s.drop(s.doors, self.door)
        s.forgotten += 1


@fact("lair-set")
class LairSet(Fact):
    """An extra objective room has been entered or, with no face, cleared."""

    piece: Text
    face: Annotated[int, Field(ge=0, le=2)] = 0

    def check(self, s: Delve) -> None:
        known(s.pieces, self.piece)

    def apply(self, s: Delve) -> None:
        if self.face:
            s.put(s.lairs, self.piece, self.face)
        else:
            s.drop(s.lairs, self.piece)
