"""A free map."""

from typing import Annotated

from pydantic import Field

from game.board.state import Board
from game.engine import piles
from game.engine.facts import Fact, Number, Text, fact, known

HEROES, MONSTERS = "heroes", "monsters"
FLIGHTS = ("stairs-down", "stairs-up")  # The kinds of a staircase's two ends, which share a name.

Tally = Annotated[Number, Field(ge=0)]


class Map(Board):
    loose = True

    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.marked = ""  # The figure whose turn is next.
        self.round = 1
        self.serial = 0  # Ids given out so far.


@fact("titled")
class Titled(Fact):
    title: Text

    def apply(self, s: Map) -> None:
        s.title = self.title


@fact("numbered")
class Numbered(Fact):
    serial: Tally

    def apply(self, s: Map) -> None:
        s.serial = self.serial


@fact("turn-marked")
class TurnMarked(Fact):
    figure: Text
    round: Tally
    new_round: bool = False

    def check(self, s: Map) -> None:
        known(s.figures, self.figure)

    def apply(self, s: Map) -> None:
        s.marked, s.round = self.figure, self.round


@fact("gathered")
class Gathered(Fact):
    """What is left of a deck is picked up, to be shuffled with the cards drawn from it."""

    deck: Text

    def apply(self, s: Map) -> None:
        for slot in set(s.piles.get(self.deck, ())):
            if slot[1:] in s.bags:
                s.drop(s.bags, slot[1:])
        piles.lay(s, self.deck, ())
