"""The base of all facts, and those that every game has."""

from collections.abc import Callable, Container, Sized
from dataclasses import dataclass, field
from types import ModuleType
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from pydantic import Field

from game.engine import piles
from game.engine.limits import LONGEST_ROW, MOST_DICE
from game.engine.state import State

Text = Annotated[str, Field(max_length=200)]
Prose = Annotated[str, Field(max_length=20_000)]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]
Count = Annotated[int, Field(ge=0, le=1000)]  # Of things that are rolled, drawn or shown one by one.
Names = Annotated[tuple[Text, ...], Field(max_length=LONGEST_ROW, fail_fast=True)]


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that happened. It carries its result, so applying it needs no rule and no card."""

    type: ClassVar[str]
    aside: ClassVar[bool] = False  # Whether it may come at any prompt, in the middle of a command.
    rule: Text = field(default="", kw_only=True)

    @property
    def secret(self) -> bool:
        return False

    def check(self, s: Any) -> None:
        """Raise ValueError or KeyError if it cannot follow from a state.

        It runs once, as the fact is emitted or read, so that nothing that shows a state need doubt it.
        """

    def apply(self, s: Any) -> None:
        """Write the result to a draft state."""


F = TypeVar("F", bound=Fact)


@dataclass_transform(frozen_default=True)
def fact(name: str) -> Callable[[type[F]], type[F]]:
    """Declare a fact under the name it has in save files."""

    def declare(cls: type[F]) -> type[F]:
        cls.type = name
        return dataclass(frozen=True, slots=True)(cls)

    return declare


def facts_in(*modules: ModuleType) -> tuple[type[Fact], ...]:
    found = (value for module in modules for value in vars(module).values())
    return tuple(dict.fromkeys(cls for cls in found if isinstance(cls, type) and Fact in cls.__mro__[1:]))


def known(table: Container[str], *keys: str) -> None:
    for key in keys:
        if key not in table:
            raise KeyError(key)


def room_for(table: Sized, most: int, what: str) -> None:
    if len(table) >= most:
        raise ValueError(f"a game holds at most {most} {what}")


def need_cards(*cards: str) -> None:
    """Refuse a pointer where a card belongs."""
    if any(card.startswith(piles.POINTER) for card in cards):
        raise ValueError(f"a card's name cannot begin with {piles.POINTER}")


def _count(s: State, key: str) -> None:
    s.put(s.counters, key, s.counters.get(key, 0) + 1)


@fact("chose")
class Chose(Fact):
    prompt: Text
    actor: Text
    option: Text


@fact("rolled")
class Rolled(Fact):
    purpose: Text
    actor: Text
    sides: Annotated[int, Field(ge=1, le=1000)]
    values: Annotated[tuple[Annotated[int, Field(ge=1, le=1000)], ...], Field(max_length=MOST_DICE)]
    die: Text = "plain"
    hidden: bool = False
    # The result that the player gave, if he did not give the faces. `values` is then one way to it.
    entered: Text = ""
    counted: Annotated[tuple[Count, ...], Field(max_length=MOST_DICE)] = ()  # The faces that it counts.

    @property
    def secret(self) -> bool:
        return self.hidden

    def check(self, s: State) -> None:
        if self.values and max(self.values) > self.sides:
            raise ValueError(f"a d{self.sides} cannot show {max(self.values)}")

    def apply(self, s: State) -> None:
        _count(s, f"{self.purpose}:{self.actor}")


@fact("drew")
class Drew(Fact):
    """The top slot of a pile was turned. `route` lists the bags that the card came through."""

    deck: Text
    card: Text
    route: Names
    unlisted: bool = False  # It was made in play, and is in no bag.
    instead: Text = ""  # The card that leaves the last bag in its place, if one must.

    def check(self, s: State) -> None:
        need_cards(self.card, self.instead)
        if s.piles[self.deck][0] != (piles.POINTER + self.route[0] if self.route else self.card):
            raise ValueError(f"{self.card!r} is not on top of {self.deck!r}")

    def apply(self, s: State) -> None:
        _count(s, f"draw:{self.deck}")
        piles.take(s, self.deck, self.instead if self.unlisted else self.card, self.route)
        if self.unlisted:
            s.drop(s.made, self.card)


@fact("switched")
class Switched(Fact):
    """From now on the dice, or the cards, are real ones or the program's."""

    aside = True

    what: Literal["dice", "cards"]
    real: bool

    def apply(self, s: State) -> None:
        s.put(s.real, self.what, self.real)


@fact("card-made")
class CardMade(Fact):
    """The player holds a card that the game did not begin with. `entry` is its pack entry, as JSON."""

    aside = True

    section: Literal["rooms", "passages"]
    card: Text
    entry: Prose

    def check(self, s: State) -> None:
        need_cards(self.card)

    def apply(self, s: State) -> None:
        s.put(s.made, self.card, self.section)


@fact("dealt")
class Dealt(Fact):
    """These piles now hold these slots, top first."""

    piles: Annotated[dict[Text, Names], Field(max_length=LONGEST_ROW)]

    def check(self, s: State) -> None:
        # While pointers only move, each has a slot waiting in its bag, and no bag can come to hold itself.
        before = piles.pointers(slot for name in self.piles for slot in s.piles.get(name, ()))
        if piles.pointers(slot for slots in self.piles.values() for slot in slots) - before:
            raise ValueError("it deals face-down cards that those piles do not hold")

    def apply(self, s: State) -> None:
        for name, slots in self.piles.items():
            s.row(s.piles.get(name, ()))  # `check` reads it.
            piles.lay(s, name, slots)


@fact("shuffled")
class Shuffled(Fact):
    """A pile was shuffled, with `cards` added to it."""

    deck: Text
    cards: Names = ()

    def check(self, s: State) -> None:
        need_cards(*self.cards)

    def apply(self, s: State) -> None:
        piles.shuffle(s, self.deck, self.cards)


@fact("put-under")
class PutUnder(Fact):
    deck: Text
    card: Text

    def check(self, s: State) -> None:
        need_cards(self.card)

    def apply(self, s: State) -> None:
        piles.lay(s, self.deck, (*s.piles.get(self.deck, ()), self.card))


@fact("put-away")
class PutAway(Fact):
    """These piles are out of play."""

    decks: Names

    def apply(self, s: State) -> None:
        piles.put_away(s, self.decks)


@fact("skipped")
class Skipped(Fact):
    """The player passed over a command whose rule failed."""


@fact("edited")
class Edited(Fact):
    """The facts that follow, up to the next command, are the player's doing and not the rules'."""

    edit: Text
    correction: bool = False
