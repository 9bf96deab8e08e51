"""What can be done to a figure: the vocabulary of spells, potions, events and lasting conditions."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.content.fields import Entry, Face, Gold, Id, Ids, Small

_AMOUNT = re.compile(r"(-)?(?:([1-9]|L)d([36])(?:\+([0-9]{1,2}|L))?|([0-9]{1,4}))(?:x([0-9]{1,3}))?")

Stat = Literal["strength", "toughness", "initiative", "move"]
Barrier = Literal["portcullis", "locked-door", "magic-door", "braced-door", "rubble", "cave-in", "daylight"]
Pit = Literal["pit", "deep-pit", "spiked-pit", "snake-pit", "well", "arena"]
Who = Literal["", "victim", "each", "figures", "party", "neighbours", "around", "next", "gear"]
Gift = Literal["", "weapon", "wedge", "healing", "lifeline", "this", "any"]


class Roll(NamedTuple):
    """An amount at one dungeon level."""

    dice: int
    sides: int
    plus: int
    times: int  # Negative for a loss.


@lru_cache(maxsize=1024)
def roll_of(amount: str, level: int) -> Roll:
    match = _AMOUNT.fullmatch(amount)
    assert match
    minus, dice, sides, plus, flat, times = (
        part and part.replace("L", str(level)) for part in match.groups()
    )
    return Roll(
        int(dice or 0), int(sides or 6), int(plus or flat or 0), int(times or 1) * (-1 if minus else 1)
    )


def _readable(amount: str) -> str:
    if amount and not _AMOUNT.fullmatch(amount):
        raise ValueError('write a number, or dice such as "2d6", "1d6+L" or "1d6x20" (L is the level)')
    return amount


def _gain(amount: str) -> str:
    if amount.startswith("-"):
        raise ValueError("only gold can be negative")
    return amount


Signed = Annotated[
    str, AfterValidator(_readable), BeforeValidator(lambda raw: str(raw) if type(raw) is int else raw)
]
Amount = Annotated[Signed, AfterValidator(_gain)]
Steps = Annotated[tuple["Step", ...], Field(max_length=12)]


class Effect(Entry):
    target: Literal["hero", "monster", "door"] = "hero"
    heal: Annotated[int, Field(ge=0, le=99)] = 0
    heal_dice: Small = 0
    poison_only: bool = False
    mind: Annotated[int, Field(ge=0, le=99)] = 0
    damage: Small = 0
    resist_dice: Small = 0
    attack: Small = 0
    condition: Id | None = None
    rust: bool = False


class Step(Effect):
    """One line of an event. docs/events.md describes each field; they take effect in this order."""

    # Whether it happens, and to whom.
    on: Annotated[tuple[Face, ...], Field(max_length=6)] = ()
    levels: Annotated[tuple[Face, ...], Field(max_length=6)] = ()
    rope: bool | None = None
    unless: Id | None = None
    who: Who = ""
    magic: bool = False
    # As one of the choices.
    label: Annotated[str, Field(max_length=80)] = ""
    price: Gold = 0
    gives: Gift = ""
    # To the dungeon.
    pit: Pit | None = None
    barrier: Barrier | None = None
    leap: bool = False
    passages: Amount = ""
    foresee: Amount = ""
    reorder: bool = False
    # To the figure.
    wounds: Amount = ""
    less: Literal["", "toughness", "armour"] = ""
    swarm: Small = 0
    kills: bool = False
    mends: Amount = ""
    shared: bool = False
    ends: Ids = ()
    times: Amount = ""
    down_to_one: bool = False
    gold: Signed = ""
    item: Id | None = None
    treasure: Annotated[int, Field(ge=0, le=6)] = 0
    escapes: bool = False
    # Monsters.
    mobs: Annotated[int, Field(ge=0, le=4)] = 0
    monster: Id | None = None
    count: Amount = ""
    toughest: Annotated[int, Field(ge=0, le=6)] = 0
    doubles: bool = False
    ambush: bool = False
    # What follows.
    roll: Steps = ()
    best: bool = False
    test: Stat | None = None
    passed: Steps = ()
    failed: Steps = ()
    choose: Steps = ()
    then: Steps = ()
    event: Id | None = None
    again: Literal["", "always", "maybe", "maximum"] = ""

    @property
    def inner(self) -> tuple["Step", ...]:
        return (*self.roll, *self.passed, *self.failed, *self.choose, *self.then)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.target != "hero" or self.attack:
            raise ValueError("who says whom a step strikes, and nobody attacks; leave target and attack out")
        if bool(self.test) != bool(self.passed or self.failed):
            raise ValueError("test goes with passed or failed")
        if not all(choice.label for choice in self.choose):
            raise ValueError("each choice needs a label")
        if self.choose and all(choice.price or choice.gives for choice in self.choose):
            raise ValueError("one choice must be free of price and gives, for a party with nothing")
        if self.pit and not self.condition:
            raise ValueError('a pit needs the condition that keeps him in it, such as "in-pit"')
        return self


def walk(steps: tuple[Step, ...], depth: int = 1) -> Iterator[tuple[Step, int]]:
    """Every step at any depth, with that depth."""
    for step in steps:
        yield step, depth
        if inner := step.inner:
            yield from walk(inner, depth + 1)


class Triggers(Entry):
    """The steps that a condition sets off while it lasts."""

    turn: Steps = ()
    round: Steps = ()
    round_end: Steps = ()
    event: Steps = ()
    mob: Steps = ()
    door: Steps = ()
    room: Steps = ()
    objective: Steps = ()
    fork: Steps = ()
    out: Steps = ()
    given_up: Steps = ()
    end: Steps = ()
