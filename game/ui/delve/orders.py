"""What the player can ask of the pilot with one gesture, however many turns it takes."""

from dataclasses import dataclass

from game.board.grid import Square

TOIL = 60  # Answers that the party gives by itself for one press.


@dataclass
class Go:
    """Walk to one of some squares and then, perhaps, do something there."""

    hero: str
    goals: frozenset[Square]
    verb: str = ""
    target: str = ""
    using: str = ""
    otherwise: bool = False
    together: bool = False
    gather: bool = False  # It is an exit, where he waits for the others.
    repeats: bool = False  # He keeps at it for as long as the target is in the way.
    helper: "Go | None" = None
    waited: int = 0


@dataclass
class Toil:
    """Everyone works at whatever holds or hinders the party."""

    left: int = TOIL


@dataclass
class Comb:
    """Everyone searches a section for its secret door."""

    tile: str
    left: int = TOIL // 2


@dataclass
class Loot:
    hero: str
    room: str
    waited: int = 0


@dataclass
class Await:
    """Pass the turns before a hero's next."""

    hero: str


@dataclass
class EndRound:
    round: int


@dataclass
class PassOn:
    """End this hero's turn, and send the next one in the round at a monster."""

    hero: str
    monster: str


@dataclass
class Delegate:
    """The bot plays the rest of one turn."""

    hero: str
    round: int


Order = Go | Loot | Await | EndRound | PassOn | Delegate | Toil | Comb
