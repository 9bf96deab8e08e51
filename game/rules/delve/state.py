"""One dungeon: its board, its party and whose turn it is."""

from typing import Annotated, Literal

from pydantic import Field

from game.board.grid import Coordinate, Square
from game.board.state import Board, Figure
from game.engine.facts import Count, Names, Number, Text
from game.engine.state import Table, record
from game.rules.delve.perils.state import Hold, Obstacle, Perils, Power, Sought

HEROES, MONSTERS = "heroes", "monsters"

# Piles. Each closed door and each open end also has one, under its own id.
PASSAGE_DECK, MONSTER_DECK, TREASURE_DECK = "passages", "monsters", "treasure"
ROOM_DECK, SPARES, SECRET_POOL = "rooms", "spares", "secret-pool"
CHAOS_DECK = "chaos"
SHOP, BETWEEN = "shop", "between"  # Phases outside a round.

FLOOR_TRAPS = ("pit-trap", "spear-trap", "block-trap")
HAZARDS = (*FLOOR_TRAPS, "pit")
SHARED_SQUARES = ("stairs", "pit")  # The props on which heroes may stand together (HQ-6).
ARENA = "arena"  # The kind of tile that is the floor of a fighting pit.

Lock = Literal["", "simple", "strong", "warded"]
LockTrap = Literal["", "needle", "blades", "alarm"]
Level = Annotated[int, Field(ge=1, le=99)]
Pips = Annotated[int, Field(ge=-100, le=100)]


@record
class Brief:
    """What the quest asks, and how far down it the party has come."""

    quest: Text = ""
    title: Text = ""
    rooms: Number = 0
    clear: bool = False  # The goal is to open every room and kill everything.
    reward: Number = 0
    map_only: bool = False
    level: Level = 1  # The one that the party is on.
    levels: Level = 1
    homeward: Literal["", "won", "given-up"] = ""  # How the quest will end, once the party is on its way up.
    retraced: bool = False  # It is going back through a level as it was left.
    quarry: Text = ""  # The monster with a price on its head.
    bounty: Number = 0


@record
class Boundary:
    """The real table, in squares."""

    left: Coordinate
    top: Coordinate
    width: Count
    height: Count

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


@record
class Objective:
    id: Text
    kind: Literal["stairs", "boss", "item"]
    card: Text  # The room card that holds it. None does for an item brought from another level.
    thing: Text = ""  # The monster or item.
    name: Text = ""
    body: Count = 0
    loot: Count = 0  # Treasure cards in its remains.
    group: Text = ""
    drops: Names = ()
    spawns: Annotated[Names, Field(max_length=6)] = ()  # By the face of a d6.
    source: Text = ""  # The furniture that those rise from.


@record
class Profile:
    """The numbers that combat asks a figure for, before gear and conditions."""

    move: Annotated[int, Field(ge=0, le=40)]  # Every square within it is searched.
    attack: Count
    defend: Count
    mind: Count
    max_mind: Count
    blocks: Literal["white", "black"]
    shoots: Count = 0
    undead: bool = False
    group: Text = ""  # The drawn Monster card that it came from.
    loot: Count = 0
    objective: Text = ""
    caster: bool = False
    escapes: Count = 0
    cornered: bool = False  # It has lost Escape.
    stray: bool = False  # It needs no figure, and counts toward no goal.
    guile: Count = 0
    diagonal: bool = False
    disarms: bool = False
    fixed: bool = False  # One of the party whose Move is squares, not dice.
    steps: Pips = 0  # Added to each move.
    melee_pips: Pips = 0
    ranged_pips: Pips = 0
    defence_pips: Pips = 0
    strength: Count = 3
    toughness: Count = 3
    initiative: Count = 3
    miner: bool = False


@record
class Kit:
    """What a hero or a mercenary carries, and what he has done."""

    gold: Number = 0
    items: Names = ()
    spells: Names = ()
    kills: Number = 0
    poison: Count = 0  # Body lost to it.
    acted: bool = False  # On his latest turn.
    shield_off: bool = False
    guard_off: bool = False  # He has attacked with other than his parrying weapon.
    book: Names = ()  # The spells that he regains.
    heads: Number = 0  # Kills with a bounty on them.
    barred: Names = ()  # Items that he cannot use, whatever his kind.
    employer: Text = ""  # A mercenary's.


@record
class Site:
    """How a tile was come upon."""

    entry: Square
    secret: bool = False


@record
class Waiting:
    """A monster that lacks a figure or a square."""

    id: Text
    monster: Text
    piece: Text
    group: Text = ""


@record
class FoundTrap:
    """A trap card that a check uncovered, lying by its tile."""

    id: Text
    piece: Text
    card: Text


@record
class Fugitive:
    """A caster who has escaped."""

    figure: Text
    card: Text = ""  # The spare room that it hides in, once there are no others.


@record
class Find:
    """A chest or reliquary that a Guile search turned up. It takes no square."""

    id: Text
    piece: Text
    kind: Literal["chest", "reliquary"]
    gold: Number
    lock: Lock
    trap: LockTrap


@record
class Turn:
    round: Number = 0
    phase: Text = MONSTERS
    queue: Names = ()  # Yet to act in this phase.
    actor: Text = ""
    steps: Number = 0
    moving: bool = False
    attacks: Number = 0  # Still owed by the action that he has begun.
    drunk: Names = ()  # As HERO:ITEM.
    unrolled: bool = False  # His movement dice are still to come.


class Delve(Board):
    def __init__(self) -> None:
        super().__init__()
        self.brief = Brief()
        self.boundary: Boundary | None = None
        self.turn = Turn()
        self.objectives: Table[str, Objective] = Table()
        self.profiles: Table[str, Profile] = Table()
        self.kits: Table[str, Kit] = Table()  # In party order, the dead included.
        self.sites: Table[str, Site] = Table()
        self.groups: Table[str, str] = Table()  # Monster cards that are out of the deck.
        self.waiting: Table[str, Waiting] = Table()
        self.traps: Table[str, FoundTrap] = Table()
        self.marks: Table[tuple[str, str, str], bool] = Table()
        self.undealt: Table[str, bool] = Table()  # Casters whose hand is still to come.
        self.fugitives: Table[str, Fugitive] = Table()
        self.unentered: Table[str, str] = Table()  # Tiles where the first step matters, and why.
        self.finds: Table[str, Find] = Table()
        self.perils = Perils()
        self.power = Power()
        self.used: tuple[str, ...] = ()  # Entries of the event table, as COLUMN:ROW.
        self.tools: tuple[str, ...] = ()  # Those on sale.
        self.holds: Table[str, Hold] = Table()
        self.obstacles: Table[str, Obstacle] = Table()
        self.brought: Table[str, Kit] = Table()  # What each hero came in with.
        self.sought: Table[str, Sought] = Table()  # By section.
        self.seekers: Table[str, str] = Table()  # The section that each will search at the round's end.
        self.lairs: Table[str, int] = Table()  # Extra objective rooms being fought for, and their types.
        self.timer = 0  # Cards left, if it runs.
        self.serial = 0  # Numbers groups, waiting monsters, found traps and finds.
        self.forgotten = 0  # Tiles, doors and joints taken off the board, whose numbers stay used.

    def heroes(self) -> list[Figure]:
        return [
            self.figures[key] for key, kit in self.kits.items() if key in self.figures and not kit.employer
        ]

    def party(self) -> list[Figure]:
        """The heroes and their mercenaries."""
        return [self.figures[key] for key in self.kits if key in self.figures]

    def roster(self) -> list[str]:
        """All who have been in the party, in turn order: each hero, and then those that he hired."""
        rank = {key: number for number, key in enumerate(self.kits)}
        return sorted(self.kits, key=lambda key: rank[self.patron(key)])

    def monsters(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == MONSTERS]

    def patron(self, member: str) -> str:
        """The hero who has the good of what one of the party does: himself, or whoever hired him."""
        return self.kits[member].employer or member

    def holds_spells(self, caster: str) -> bool:
        return hand_of(caster) in self.piles

    def marked(self, mark: str, target: str = "", hero: str = "") -> bool:
        return (mark, target, hero) in self.marks


def hand_of(caster: str) -> str:
    """The name of its pile."""
    return f"hand:{caster}"
