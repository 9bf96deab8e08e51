"""One castle: its board, its heroes, the dragon and whose turn it is."""

from enum import IntEnum
from typing import Annotated, Literal, Self

from pydantic import Field

from game.board.grid import Square
from game.board.state import Board
from game.engine.facts import Count, Names, Number, Text
from game.engine.state import Table, record

# Piles, beside the decks that packs name. Each hero also has one for DD-H16's Empty cards.
TILES, DISCARDS, TREASURE, MONSTERS, POTIONS = "tile", "discards", "treasure", "monster", "potion"
DRAGON = "dragon"

AMULET_GOLD = 200
TREASURES = ("gold", "chest", "book")
HELD_BY_TILE = ("stuck", "in-hole", "spider")  # Conditions that end when he leaves it.

# What the active hero may still do: "act" is his action, "extra" an extra move, "after" only what is
# free, and "rage" a move that he does not choose.
Stage = Literal["upkeep", "rage", "act", "extra", "after", "over"]
Arrival = Literal[
    "start", "walk", "secret", "stairs", "secret-stairs", "climb", "fall", "teleport", "levitate"
]
Tally = Literal[
    "missiles",
    "missed",  # Turns still to miss.
    "bonus",  # Extra turns owed.
    "boon",  # Turns of +2 to all checks.
    "companion",  # Its LP.
    "stranded",  # 1 while the companion waits below a climb.
    "rage-kills",
    "doom-level",  # Where the Doomshadow appeared.
    "doom-bound",  # DD-29: 0 until it is rolled for, then 1 if it roams and 2 if it keeps to that level.
    "dark-force",  # 1 once cast.
    "book-read",  # 1 once read. It belongs to no hero.
]
Squares = Annotated[tuple[Square, ...], Field(max_length=100)]


class House(IntEnum):
    """The house rules, DD-H1 to DD-H17."""

    ONE_DOOR_CARD = 1
    FORCE_DOORS = 2
    DOORS_STAY_BARRIERS = 3
    RESIST_BITE = 4
    IRONHANDS_AMULETS = 5
    NO_CHAINED_STASIS = 6
    RANDOM_RAGE = 7
    CHEAPER_CALM = 8
    HELM_DRAWS_CARD = 9
    SIX_ARROWS = 10
    TOUGHER_MONSTERS = 11
    MORE_SECRET_DOORS = 12
    KINDER_DARKNESS = 13
    WIDER_WARNING = 14
    POTION_DECK = 15
    SEARCH_UNTIL_EMPTY = 16
    ARMOUR_AGAINST_SNEAKS = 17


@record
class Setting:
    levels: Annotated[int, Field(ge=1, le=99)] = 1
    last_round: Count = 0
    house: Annotated[tuple[Count, ...], Field(max_length=100)] = ()  # The DD-H rules in play.
    combat: Literal["chart", "tactics"] = "chart"
    stairs: Literal["both", "random", "choice"] = "both"


@record
class Item:
    deck: Text  # Where it goes back to. Rings and amulets have none.
    card: Text
    kind: Literal["gold", "chest", "book", "potion", "rope", "ring", "amulet"]
    gold: Number = 0
    power: Text = ""  # An amulet has none until it is identified; its `card` is then only a label.


@record
class Kit:
    strength: Count
    agility: Count
    armour: Count
    luck: Count
    powers: Names = ()
    items: Annotated[tuple[Item, ...], Field(max_length=1000)] = ()
    kills: Number = 0
    haul: Number | None = None  # Counted once he is out.

    @property
    def gold(self) -> int:
        return sum([item.gold for item in self.items]) if self.haul is None else self.haul

    def find(self, kind: str, power: str = "") -> Item | None:
        for item in self.items:
            if item.kind == kind and item.power == power:
                return item
        return None


@record
class Stay:
    """What holds until a hero leaves his tile."""

    by: Arrival = "start"
    back: Square | None = None  # Where he came from, if he walked or took stairs.
    searches: Count = 0
    bare: bool = False  # DD-H16: he has drawn an Empty.
    hatches: Squares = ()  # Trapdoors that he evaded here or fell through.
    blasted: Names = ()  # Barriers that a Fireball has broken.


@record
class Encounter:
    hero: Text
    monster: Text
    name: Text
    body: Count = 0
    max_body: Count = 0  # 0 until it is known.


@record
class Turn:
    round: Number = 0
    queue: Names = ()  # Yet to act in this round.
    actor: Text = ""
    stage: Stage = "over"
    follows: Literal["", "stasis", "potion"] = ""  # What gave him this further turn.
    crossed: bool = False  # Within his tile, since he last moved.
    entered: tuple[Square, ...] = ()
    spinning: Names = ()  # Rotating rooms that Stasis holds still.


class Castle(Board):
    def __init__(self) -> None:
        super().__init__()
        self.setting = Setting()
        self.turn = Turn()
        self.dragon = 0  # Sleeping counters left in the pool.
        self.encounter: Encounter | None = None
        self.kits: Table[str, Kit] = Table()  # In turn order, the dead and the escaped included.
        self.stays: Table[str, Stay] = Table()
        self.tallies: Table[tuple[str, str], int] = Table()
        self.scouted: Table[Square, bool] = Table()  # Unexplored spaces that have a tile waiting.
        # What each unidentified amulet and scouted tile is. The tiles stay in the bag until they are
        # laid, so that what is left in it gives nothing away.
        self.secrets: Table[str, str] = Table()
        self.amulets_taken = 0
        self.winners: tuple[str, ...] = ()

    def view(self) -> Self:
        seen = super().view()
        seen.secrets = Table()
        return seen

    @property
    def last_round(self) -> int:
        return self.setting.last_round

    def house(self, rule: House) -> bool:
        return rule in self.setting.house

    def tally(self, hero: str, what: Tally) -> int:
        return self.tallies.get((hero, what), 0)

    def under(self, hero: str, condition: str) -> bool:
        return condition in self.figures[hero].conditions

    def can(self, hero: str, power: str) -> bool:
        return power in self.kits[hero].powers

    def escorted(self, hero: str) -> bool:
        """Whether her companion is alive and with her."""
        return bool(self.tally(hero, "companion")) and not self.tally(hero, "stranded")
