"""What every Castle procedure is handed."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from game.board.facts import ConditionChanged, PropPlaced, PropRemoved
from game.board.grid import Square
from game.board.state import Prop
from game.content.castle import amount
from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.play import Play
from game.engine.prompt import Option
from game.rules.castle import odds
from game.rules.castle.facts import Befell, Concealed, Identified, Lost, StayChanged, Tallied, Tried
from game.rules.castle.moves import Act
from game.rules.castle.options import Options
from game.rules.castle.state import Castle, Item, Tally

T = TypeVar("T")


def up_to(most: int) -> range:
    """A die's faces from 1."""
    return range(1, most + 1)


class Gone(Exception):
    """The hero whom a procedure is about has died, so the rest of it does not happen."""


class Check(NamedTuple):
    passed: bool
    value: int


class Table(Play[Castle]):
    def __init__(self, state: Castle, chance: Chance, cards: Pack, options: Options) -> None:
        super().__init__(state, chance, options.real())
        self.cards = cards
        self.options = options
        counters = cards.castle_cards.values()
        self.sleepers = sum(card.decks.get("dragon", 0) for card in counters if card.kind == "asleep")

    def drawer(self) -> str:
        return self.state.turn.actor

    async def die(
        self,
        hero: str,
        purpose: str,
        sides: int,
        good: Container[int],
        *,
        rule: str,
        die: str = "plain",
        void: int = 0,
    ) -> int:
        """A hero's roll. The Ring of Fortune is offered unless it shows one of the `good` faces.

        `void` counts those of them that will only be rolled again.
        """
        (value,) = await self.roll(purpose, hero, sides=sides, die=die, rule=rule)
        if value not in good and self.state.kits[hero].find("ring", "fortune"):
            better = sum(face in good for face in up_to(sides))
            roll = odds.Reroll(purpose, sides, value, better, void)
            if better and await self.use_ring(hero, "fortune", purpose, roll):
                (value,) = await self.roll(purpose, hero, sides=sides, die=die, rule="DQ-44")
        return value

    async def attempt(self, hero: str, what: str, good: Container[int], *, rule: str, sides: int = 6) -> bool:
        success = await self.die(hero, what, sides, good, rule=rule) in good
        self.emit(Tried(hero, what, success, rule=rule))
        return success

    async def test(
        self, hero: str, stat: str, what: str, *, rule: str, sides: int = 12, bonus: int = 0
    ) -> Check:
        """DQ-4. The roll's `die` records the stat and the number to beat."""
        if stat in ("strength", "agility"):
            self.amulet(hero, "frailty")
        most = odds.score(self.state, hero, stat) + bonus
        value = await self.die(hero, what, sides, up_to(most), rule=rule, die=f"{stat}:{most}")
        self.emit(Tried(hero, what, value <= most, rule=rule))
        return Check(value <= most, value)

    async def check(
        self, hero: str, stat: str, what: str, *, rule: str, sides: int = 12, bonus: int = 0
    ) -> bool:
        return (await self.test(hero, stat, what, rule=rule, sides=sides, bonus=bonus)).passed

    async def amount(self, hero: str, text: str, purpose: str = "damage", *, rule: str) -> int:
        """Roll something like d12-Lk, of which less is better."""
        sides, total, less = amount(text)
        total -= getattr(self.state.kits[hero], less) if less else 0
        if sides:
            total += await self.die(hero, purpose, sides, up_to(max(1, -total)), rule=rule)
        return max(0, total)

    async def pick(self, hero: str, purpose: str, among: Sequence[T], *, rule: str) -> T:
        """One at random, by a die with a face for each."""
        if len(among) == 1:
            return among[0]
        return among[(await self.roll(purpose, hero, sides=len(among), rule=rule))[0] - 1]

    def lot(self, purpose: str, among: Iterable[str]) -> str:
        """One at random, leaving no fact. The purpose must not recur unless a draw has counted it."""
        return self._chance.pick(self._key(purpose), tuple(among))

    async def confirm(self, kind: str, hero: str, subject: str = "", about: Any = None) -> bool:
        """Yes or no. Both options' values are the answer with what the question is `about`."""
        options = Option("no", (False, about)), Option("yes", (True, about))
        return bool((await self.ask(kind, hero, options, subject))[0])

    async def choose(self, kind: str, hero: str, acts: Iterable[Act], subject: str = "") -> Act:
        act: Act = await self.ask(kind, hero, [Option(act.id, act) for act in acts], subject)
        return act

    async def use_ring(self, hero: str, power: str, subject: str = "", about: Any = None) -> bool:
        """Offer a ring, if he has it. True if he uses it."""
        if not self.state.kits[hero].find("ring", power):
            return False
        if used := await self.confirm(power, hero, subject, about):
            self.spend_ring(hero, power)
        return used

    def spend_ring(self, hero: str, power: str) -> None:
        ring = self.state.kits[hero].find("ring", power)
        assert ring
        self.emit(Lost(hero, ring, "used", rule="DQ-44"))

    def amulet(self, hero: str, power: str) -> Item | None:
        """His amulet with a power. Ask only as it takes effect, for that identifies it (DQ-45)."""
        for item in self.state.kits[hero].items:
            if item.kind != "amulet":
                continue
            if item.power == power:
                return item
            card = "" if item.power else self.state.secrets.get(item.card)
            if card and self.cards.castle_amulets[card].power == power:
                shown = replace(item, card=card, power=power)
                self.emit(Concealed(item.card, rule="DQ-45"))
                self.emit(Identified(hero, item.card, shown, rule="DQ-45"))
                return shown
        return None

    def floats(self, hero: str) -> bool:
        """Whether Levitation saves him from a fall that threatens now (DD-32)."""
        if worn := bool(self.amulet(hero, "levitation")):
            self.condition(hero, "levitating", True, rule="DD-32")
        return worn

    def condition(self, hero: str, condition: str, held: bool, *, rule: str) -> None:
        if self.state.under(hero, condition) != held:
            self.emit(ConditionChanged(hero, condition, held, rule=rule))

    def tally(self, hero: str, what: Tally, count: int, *, rule: str) -> None:
        if change := count - self.state.tally(hero, what):
            self.emit(Tallied(hero, what, count, change, rule=rule))

    def add(self, hero: str, what: Tally, change: int, *, rule: str) -> None:
        self.tally(hero, what, max(0, self.state.tally(hero, what) + change), rule=rule)

    def note(self, hero: str, *, rule: str, **changes: Any) -> None:
        """Change his stay."""
        self.emit(StayChanged(hero, replace(self.state.stays[hero], **changes), rule=rule))

    def tell(self, hero: str, what: str, subject: str = "", *, rule: str) -> None:
        self.emit(Befell(hero, what, subject, rule=rule))

    def place(self, key: str, kind: str, name: str, square: Square, side: int = 0, *, rule: str) -> None:
        self.emit(PropPlaced(Prop(key, kind, name, (square,), side), rule=rule))

    def remove(self, key: str, *, rule: str) -> None:
        if prop := self.state.props.get(key):
            self.emit(PropRemoved(key, prop.name, rule=rule))
