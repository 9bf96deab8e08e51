"""What events and secret doors keep in the state."""

from typing import Annotated

from pydantic import Field

from game.board.grid import Square
from game.engine.facts import Count, Names, Number, Text
from game.engine.state import record

EVENT_DECK, EVENT_DISCARDS = "events", "event-discards"
DEEPEST = 6  # Dungeon level.
CUP = 6  # Counters, one of them the skull.
RICHES = (1, 1, 2, 4, 7, 10)  # By dungeon level.


@record
class Perils:
    """How the two layers are being played on this level."""

    events: bool = False
    secret_doors: bool = False
    level: Annotated[int, Field(ge=1, le=DEEPEST)] = 1  # The dungeon level.
    wounds: Annotated[int, Field(ge=2, le=4)] = 3  # To a point of Body.
    stairs_exit: bool = True
    table: Text = ""
    rich: bool = False

    @property
    def riches(self) -> int:
        """EV-22: what an event's gold is multiplied by."""
        return RICHES[self.level - 1] if self.rich else 1

    @property
    def on(self) -> bool:
        return self.events or self.secret_doors


@record
class Power:
    """EV-3: this round's power roll, and what it is worth to a caster."""

    roll: Count = 0
    value: Count = 0
    tried: bool = False  # The round's first spell has been cast.


@record
class Hold:
    """Where and when a condition began, and how far it has run."""

    figure: Text  # Empty for one that the party shares.
    condition: Text
    square: Square
    round: Number
    counters: Annotated[int, Field(ge=0, le=CUP)] = 0  # Left in its cup.
    effort: Number = 0  # Spent on freeing him.
    prop: Text = ""

    @property
    def id(self) -> str:
        return hold_id(self.figure, self.condition)


def hold_id(figure: str, condition: str) -> str:
    return f"{figure}/{condition}"


@record
class Obstacle:
    """A prop that is in the party's way. The prop's kind says which."""

    id: Text
    rubble: Count = 0
    round: Number = 0  # At whose end the roof falls, or in which `diggers` dug.
    diggers: Names = ()
    below: Text = ""  # The floor of a fighting pit.
    condition: Text = ""  # That of those who are down there.


@record
class Sought:
    """A section's searches for its secret door."""

    heroes: Names = ()
    found: bool = False
