"""What can happen in a Guile search."""

from typing import Literal

from game.engine.facts import Fact, Number, Text, fact, known, room_for
from game.rules.delve.facts import MOST_FIGURES
from game.rules.delve.state import Delve, Find

Spoil = Literal["chamber", "paraphernalia", "chest", "map", "gear", "reliquary"]


@fact("uncovered")
class Uncovered(Fact):
    hero: Text
    spoil: Spoil
    in_vain: bool = False  # A map, with nothing left to show.

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)


@fact("find-set")
class FindSet(Fact):
    """A chest or reliquary has come to light, has lost its trap, or is open."""

    find: Find
    how: Literal["found", "defused", "opened"]

    def check(self, s: Delve) -> None:
        room_for(s.finds, MOST_FIGURES, "finds")
        known(s.pieces, self.find.piece)

    def apply(self, s: Delve) -> None:
        if self.how == "opened":
            s.drop(s.finds, self.find.id)
        else:
            s.put(s.finds, self.find.id, self.find)
        if self.how == "found":
            s.serial += 1


@fact("timer-set")
class TimerSet(Fact):
    cards: Number
    change: Number = 0  # 0 for a fresh timer.

    def apply(self, s: Delve) -> None:
        s.timer = self.cards
