"""What a rule can do: read the state, emit facts, roll, draw and ask."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any, Generic, TypeVar

from game.engine import piles
from game.engine.chance import Chance
from game.engine.errors import RuleError
from game.engine.facts import Drew, Fact, Rolled
from game.engine.hand import AUTO, REAL_DICE, Source, Throw, Turning
from game.engine.limits import MOST_DICE, MOST_FACTS
from game.engine.prompt import Option, Prompt
from game.engine.state import State

S = TypeVar("S", bound=State)


class Play(Generic[S]):
    def __init__(self, state: S, chance: Chance, real: Mapping[Source, bool] | None = None) -> None:
        self.state = state
        self.facts: list[Fact] = []
        self._chance = chance
        self._real = real or {}

    def real(self, what: Source) -> bool:
        """Whether the dice, or the cards, are on the player's table."""
        return self.state.real.get(what, self._real.get(what, False))

    def drawer(self) -> str:
        """The figure on whose behalf a card is drawn just now."""
        return ""

    def makeable(self, pile: str) -> tuple[str, Container[str]]:
        """The pack section of a card made for this pile, if it takes any, and the cards that must come."""
        return "", ()

    def emit(self, fact: Fact) -> None:
        if len(self.facts) >= MOST_FACTS:
            raise RuleError("the rules never came to a prompt; nothing was changed")
        fact.check(self.state)
        fact.apply(self.state)
        self.facts.append(fact)

    async def roll(
        self,
        purpose: str,
        actor: str,
        count: int = 1,
        *,
        rule: str,
        sides: int = 6,
        die: str = "plain",
        hidden: bool = False,
        counted: tuple[int, ...] = (),
        any_: bool = False,
        telling: bool = False,
    ) -> tuple[int, ...]:
        """Every die of every game is rolled here.

        A player with real dice gives only the total or, with `counted`, how many show those faces (with
        `any_`, whether one does). The rule must read no more than that. With `telling`, the fact names
        those faces even when the program rolls.
        """
        if count > MOST_DICE:
            raise ValueError(f"a roll has at most {MOST_DICE} dice, not {count}")
        while self.real("dice") and count and sides in REAL_DICE and not hidden:
            throw = Throw(purpose, count, sides, die, counted, any_)
            if not (said := await Prompt("roll", actor, (Option(AUTO, throw), *throw.options()), purpose)):
                continue
            if said.id == AUTO:
                break
            entered = said.id if counted or count > 1 else ""
            self.emit(Rolled(purpose, actor, sides, said.value, die, False, entered, counted, rule=rule))
            return tuple(said.value)
        values = self._chance.dice(self._key(f"{purpose}:{actor}"), count, sides)
        told = counted if telling else ()
        self.emit(Rolled(purpose, actor, sides, values, die, hidden, counted=told, rule=rule))
        return values

    async def draw(self, pile: str, *, rule: str, among: Container[str] | None = None) -> str:
        """Turn the top card. With `among`, the pile is one bag, whose other cards are spoken for."""
        s, key = self.state, self._key(f"draw:{pile}")

        def pick(bag: str, slots: tuple[str, ...]) -> str:
            free = slots if among is None else tuple(slot for slot in slots if slot in among)
            return self._chance.pick(f"{key}/{bag}", free)

        drew = Drew(pile, *piles.resolve(s, s.piles[pile][0], pick), rule=rule)
        while self.real("cards"):
            routes = piles.routes(s, s.piles[pile][0]) | {drew.card: drew.route}
            listed = [
                Drew(pile, c, way, rule=rule) for c, way in routes.items() if among is None or c in among
            ]
            if len(listed) < 2:
                break
            section, unlisted = self._unlisted(listed)
            cards = sorted(Option(_id(fact.card), fact) for fact in (*listed, *unlisted))
            options = (Option(AUTO, Turning(pile, rule, section)), *cards)
            if said := await Prompt("draw", self.drawer(), options, pile):
                drew = drew if said.id == AUTO else said.value
                break
        self.emit(drew)
        return drew.card

    def _unlisted(self, listed: list[Drew]) -> tuple[str, list[Drew]]:
        """The section that this draw can take made cards from, and how each would come out."""
        section, needed = self.makeable(listed[0].deck)
        if not (section and (spare := [drew for drew in listed if drew.card not in needed])):
            return "", []
        model = max(spare, key=lambda drew: len(drew.route))
        # A bag left with more cards than slots might never give up one that the game needs.
        crowded = any(card in needed for card in self.state.bags[model.route[-1]])
        model = replace(model, unlisted=True, instead=model.card if crowded else "")
        return section, [replace(model, card=c) for c, held in self.state.made.items() if held == section]

    async def ask(self, kind: str, actor: str, options: Iterable[Option], subject: str = "") -> Any:
        """The value of the chosen option. A lone option is taken without asking."""
        offered = tuple(sorted(options, key=itemgetter(0)))
        chosen = None if len(offered) > 1 else offered[0]
        while not chosen:
            chosen = await Prompt(kind, actor, offered, subject)
        return chosen.value

    def _key(self, purpose: str) -> str:
        return f"{purpose}#{self.state.counters.get(purpose, 0)}"


def _id(card: str) -> str:
    """A pack may have a card called `auto`."""
    return f"card:{card}" if card == AUTO else card
