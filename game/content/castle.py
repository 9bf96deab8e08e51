"""What a pack may say about the Castle. docs/pack-reference.md describes each field."""

import re
from functools import cached_property, lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from game.board.state import Colour, Edge
from game.content.fields import Body, Copies, Entry, Gold, Id, Name, Prose, Small

MONSTER_CARDS = 15

_STATS = {"St": "strength", "Ag": "agility", "Ar": "armour", "Lk": "luck"}
_AMOUNT = re.compile(r"(?:d([2-9]|1[0-9]|20)([+-][0-9]{1,2})?|([0-9]{1,2}))(?:-(St|Ag|Ar|Lk))?")
_CELL = re.compile(r"(F|[1-9][0-9]?)/(F|[1-9][0-9]?)/(E|[1-9][0-9]?)(?: \((.+)\))?")
_EDGES: dict[str, Edge] = {"o": "open", "w": "wall", "d": "door"}


class Amount(NamedTuple):
    sides: int  # 0 if no die is rolled.
    plus: int
    less: str  # A stat.


class Cell(NamedTuple):
    """A monster's LP after each declaration. 0 means no fight: it flees, or the hero gets away."""

    attack: int
    wait: int
    escape: int
    damage: str


@lru_cache(maxsize=1024)
def amount(text: str) -> Amount:
    if not (found := _AMOUNT.fullmatch(text)):
        raise ValueError('write an amount such as "4", "d6-2" or "d12+3-Lk"')
    return Amount(int(found[1] or 0), int(found[2] or found[3] or 0), _STATS.get(found[4], ""))


@lru_cache(maxsize=1024)
def cell(text: str) -> Cell:
    if not (found := _CELL.fullmatch(text)):
        raise ValueError('write a card as Attack/Wait/Escape, such as "F/2/E" or "4/4/3 (d6-2)"')
    amount(damage := found[4] or "0")
    attack, wait, escape = (int(part) if part.isdigit() else 0 for part in found.groups()[:3])
    return Cell(attack, wait, escape, damage)


AmountText = Annotated[str, AfterValidator(lambda text: amount(text) and text)]
CellText = Annotated[str, AfterValidator(lambda text: cell(text) and text)]
Stat = Annotated[int, Field(ge=1, le=20)]
Power = Literal[
    "arrows", "shuriken", "daggers", "double-search", "rest", "helm", "berserk", "sun-orb", "spells"
]
Deck = Literal["room", "search", "door", "trap", "crypt", "corpse", "dragon"]
TileKind = Literal[
    "room", "corridor", "portcullis", "stairs", "trap", "rotating", "darkness",
    "cave-in", "bridge", "pit", "chasm", "web", "tower", "chamber",
]  # fmt: skip
CardKind = Literal[
    "empty", "shuffle", "gold", "potion", "rope", "amulet", "crypt", "corpse", "monster", "skeleton",
    "hazard", "trapdoor", "draw-trap", "spider", "vampire", "doomshadow", "torch-out", "curse",
    "passage", "secret-door", "secret-stairs", "opens", "jammed", "asleep", "awake",
]  # fmt: skip

# Each deck's own kinds keep one card from drawing another for ever.
_FINDS = ("empty", "shuffle", "gold", "potion", "rope", "amulet", "hazard", "monster", "skeleton", "vampire")
_KINDS = {
    "room": (*_FINDS, "crypt", "corpse", "trapdoor", "spider", "doomshadow", "torch-out", "curse", "passage"),
    "search": (*_FINDS, "draw-trap", "passage", "secret-door", "secret-stairs"),
    "door": ("shuffle", "opens", "jammed", "hazard"),
    "trap": ("empty", "shuffle", "hazard", "trapdoor"),
    "crypt": _FINDS,
    "corpse": _FINDS,
    "dragon": ("asleep", "awake"),
}


class Companion(Entry):
    name: Name
    body: Stat
    agility: Stat


class CastleHero(Entry):
    name: Name
    text: Prose = ""
    aliases: Annotated[dict[Id, Name], Field(max_length=10)] = Field(default_factory=dict)
    body: Body
    strength: Stat
    agility: Stat
    armour: Stat
    luck: Stat
    ring: bool = False
    amulets: Literal["yes", "no", "house-rule"] = "yes"
    powers: Annotated[tuple[Power, ...], Field(max_length=9)] = ()
    missiles: Small = 0
    heavy: Stat = 2
    companion: Companion | None = None


class CastleTile(Entry):
    name: Name
    text: Prose = ""
    kind: TileKind
    tint: Colour = "#a89272"
    draws: Literal["room", "trap"] | None = None
    search: bool = False
    layouts: Annotated[dict[Id, Copies], Field(max_length=27)] = Field(default_factory=dict)

    def edges(self, layout: str) -> tuple[Edge, Edge, Edge, Edge]:
        """North, east, south and west, with the entry to the south."""
        left, ahead, right = (_EDGES[letter] for letter in layout)
        return ahead, right, "portcullis" if self.kind == "portcullis" else "open", left

    @model_validator(mode="after")
    def _can_be_laid(self) -> Self:
        only = {"pit": "wow", "bridge": "wow", "chasm": "ooo", "tower": "", "chamber": ""}.get(self.kind)
        for layout in self.layouts:
            if len(layout) != 3 or set(layout) - _EDGES.keys():
                raise ValueError("a layout is three of the letters O, W and D: left, ahead and right")
            if only is not None and layout != only:
                raise ValueError(f"a {self.kind} takes {f'only {only.upper()}' if only else 'no layouts'}")
        return self


class CastleCard(Entry):
    name: Name
    text: Prose = ""
    art: Annotated[str, Field(pattern="^(figures|items)/[a-z0-9-]{1,40}$")] = "items/empty"
    kind: CardKind
    decks: dict[Deck, Copies] = Field(default_factory=dict)
    gold: Gold = 0
    monster: Id | None = None
    sneak: bool = False
    damage: AmountText = "0"
    miss: AmountText = "0"
    kills_on: Annotated[int, Field(ge=0, le=6)] = 0
    trap: bool = False
    foreseen: bool = False
    creature: bool = False

    @model_validator(mode="after")
    def _suits_its_decks(self) -> Self:
        if (self.kind in ("monster", "skeleton")) != (self.monster is not None):
            raise ValueError('the field monster goes with kind = "monster" or "skeleton"')
        for deck in self.decks:
            if self.kind not in _KINDS[deck]:
                raise ValueError(f"the {deck} deck takes only these kinds: {', '.join(_KINDS[deck])}")
        return self


class CastleMonster(Entry):
    name: Name
    die: Annotated[int, Field(ge=2, le=20)] = 10
    fearless: bool = False
    dagger_armour: Small = 0
    first_kill: Small = 0
    cards: Annotated[tuple[CellText, ...], Field(min_length=MONSTER_CARDS, max_length=MONSTER_CARDS)]

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(map(cell, self.cards))


class CastleTreasure(Entry):
    name: Name
    text: Prose = ""
    kind: Literal["gold", "chest", "book"] = "gold"
    gold: Gold = 0
    count: Copies = 1


class CastleRing(Entry):
    name: Name
    text: Prose = ""
    power: Literal[
        "warning", "blinding", "healing", "opening", "shaping", "fortune", "finding", "teleportation"
    ]


class CastleAmulet(Entry):
    name: Name
    text: Prose = ""
    power: Literal[
        "levitation", "teleportation", "death", "dragonfire", "control", "warding", "frailty", "glass"
    ]
    count: Copies = 1


class CastlePotion(Entry):
    """What a Potion may do: on these `faces` of a d12, or as `count` cards of DD-H15's deck."""

    name: Name
    faces: Annotated[tuple[Annotated[int, Field(ge=1, le=12)], ...], Field(max_length=12)] = ()
    count: Copies = 0
    heal: Annotated[int, Field(ge=0, le=99)] = 0
    damage: Annotated[int, Field(ge=0, le=99)] = 0
    halves: bool = False
    miss: Small = 0
    turns: Small = 0
    boon: Small = 0
