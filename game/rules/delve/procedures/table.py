"""What every Delve procedure is handed."""

from collections.abc import Awaitable, Callable, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Literal, Protocol, TypeVar

from game.board.facts import ConditionChanged, PropPlaced
from game.board.grid import Square
from game.board.state import Figure, Piece, Prop
from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.play import Play
from game.engine.prompt import Option
from game.rules.delve import dice
from game.rules.delve.choices import Act, Choices
from game.rules.delve.facts import Ended, Marked
from game.rules.delve.options import Options
from game.rules.delve.perils.facts import MOST_BODY, MOST_COPIES, Aged, Stacked
from game.rules.delve.state import PASSAGE_DECK, ROOM_DECK, Delve

Deed = Callable[["Table", str, Act], Awaitable[None]]


class _Choice(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=_Choice)


class Layer:
    """Optional rules, and the points at which they plug in. All that they remember is in the state."""

    deeds: ClassVar[Mapping[str, Deed]] = {}  # How the verbs of its acts are carried out.
    secret_rooms: ClassVar[bool] = True  # Whether RQ-28 holds behind a secret door.

    def acts(self, t: "Table", situation: Choices) -> Iterable[Act]:
        """What else the active hero may do."""
        return ()

    def allows(self, t: "Table", act: Act) -> bool:
        """Whether the active hero may do what the other rules offer. He can always `end` his turn."""
        return True

    async def level_begins(self, t: "Table") -> None:
        """The party stands at the entrance."""

    async def shop_opens(self, t: "Table") -> None:
        """Before the first dealing."""

    async def round_begins(self, t: "Table") -> None:
        """Before the first hero's turn."""

    async def acted(self, t: "Table", hero: str) -> None:
        """After each thing that he does on his turn. He may be dead, or gone."""

    async def opens(self, t: "Table", hero: str, door: str, *, by_spell: bool) -> bool:
        """Whether a door that he tries gives way."""
        return True

    async def passage_laid(self, t: "Table", hero: str, passage: Piece) -> None:
        """It has its doors and ends, and as yet no monsters."""

    async def entered(self, t: "Table", hero: str, tile: Piece, why: str) -> None:
        """The first step onto a tile that was `Unentered`."""

    async def room_opened(self, t: "Table", hero: str, room: Piece) -> None:
        """It has been filled."""

    async def turn_begins(self, t: "Table", key: str) -> None:
        """Any figure's, before it tries to break free."""

    async def attacking(self, t: "Table", attacker: str, target: str, *, ranged: bool) -> None:
        """With a weapon, before the dice are counted."""

    async def skulls(self, t: "Table", attacker: str, rolled: dice.Dice, skulls: int) -> int:
        """How many an attack has in the end."""
        return skulls

    async def attacked(self, t: "Table", attacker: str, target: str, *, ranged: bool) -> None:
        """The target may be dead."""

    async def casting(self, t: "Table", hero: str, act: Act, *, scroll: bool) -> None:
        """A hero's spell is spent, and about to take effect."""

    async def spares(self, t: "Table", hero: str) -> bool:
        """Whether a trap that he has sprung does him no harm."""
        return False

    async def befalls(self, t: "Table", event: str, hero: str) -> None:
        """A card has named an event. He may be dead."""

    async def wounded(self, t: "Table", key: str, lost: int, cause: str) -> None:
        """Before anyone dies of it."""

    def keeps_goods(self, t: "Table", dead: Figure) -> bool:
        """Whether a dead hero's goods stay with his body."""
        return False

    async def round_ends(self, t: "Table") -> None:
        """The monsters have had their turn. It may end the quest."""

    async def leaving(self, t: "Table", outcome: str) -> None:
        """The survivors are at the door, and have yet to be paid."""


class Table(Play[Delve]):
    def __init__(
        self, state: Delve, chance: Chance, cards: Pack, options: Options, layers: Sequence[Layer] = ()
    ) -> None:
        super().__init__(state, chance, options.real())
        self.cards = cards
        self.options = options
        self.layers = layers
        self.quest = cards.quests[options.quest]
        self.fights = not options.map_only  # Otherwise blows and wounds are the table's business.

    def end(self, outcome: Literal["won", "lost", "given-up"]) -> None:
        self.emit(Ended(outcome, rule="RQ-49"))

    def over(self) -> bool:
        """Whether the dungeon has been left."""
        return bool(self.state.outcome)

    def playing(self) -> bool:
        """False once the last hero is dead or out, even before the quest is told to have ended."""
        return bool(self.state.heroes()) and not self.over()

    def drawer(self) -> str:
        return self.state.turn.actor

    def makeable(self, pile: str) -> tuple[str, Container[str]]:
        if pile == ROOM_DECK or pile in self.state.doors:
            return "rooms", {objective.card for objective in self.state.objectives.values()}
        return ("passages" if pile == PASSAGE_DECK else ""), ()

    async def choose(self, kind: str, actor: str, among: Iterable[C], subject: str = "") -> C:
        """Ask for one of some acts, edges or placings, each under its own id."""
        chosen: C = await self.ask(kind, actor, (Option(each.id, each) for each in among), subject)
        return chosen

    async def spared(self, hero: str) -> bool:
        return any([await layer.spares(self, hero) for layer in self.layers])

    async def befall(self, event: str | None, hero: str) -> None:
        if event:
            for layer in self.layers:
                await layer.befalls(self, event, hero)

    async def d6(self, purpose: str, actor: str, *, rule: str) -> int:
        return (await self.roll(purpose, actor, rule=rule))[0]

    async def lot(self, purpose: str, count: int, *, rule: str) -> int:
        """One of so many, counted from 0."""
        return (await self.roll(purpose, "", sides=count, rule=rule))[0] - 1 if count > 1 else 0

    async def any_shows(
        self, purpose: str, actor: str, count: int, faces: tuple[int, ...], *, rule: str
    ) -> bool:
        """Whether any of so many d6 shows one of these faces."""
        rolled = await self.roll(purpose, actor, count, counted=faces, any_=True, rule=rule) if count else ()
        return any(face in faces for face in rolled)

    async def combat_dice(self, purpose: str, actor: str, count: dice.Dice, face: str, *, rule: str) -> int:
        """How many of them show a face. A marked die scores on a shield that has its lesser chance."""
        whole, part = divmod(count, 1)
        hits = await self._throw(purpose, actor, whole, face, rule) if whole else 0
        if part:
            shield = "black" if part * dice.chance_of(face) <= dice.chance_of("black") else "white"
            hits += await self._throw(f"{purpose}-marked", actor, 1, shield, rule)
        return hits

    async def _throw(self, purpose: str, actor: str, count: int, face: str, rule: str) -> int:
        counted, marked = dice.SHOWING[face], purpose.endswith("-marked")
        values = await self.roll(
            purpose, actor, count, die="combat", counted=counted, telling=marked, rule=rule
        )
        return dice.showing(face, values)

    async def highest(self, purpose: str, figures: list[Figure], *, rule: str) -> Figure:
        """Each rolls a d6, and those who tie for the highest roll again."""
        while len(figures) > 1:
            rolls = [await self.d6(purpose, figure.id, rule=rule) for figure in figures]
            figures = [figure for figure, roll in zip(figures, rolls, strict=True) if roll == max(rolls)]
        return figures[0]

    def place(
        self,
        kind: str,
        name: str,
        squares: tuple[Square, ...],
        rotation: int = 0,
        *,
        rule: str,
        blocks: bool = False,
        treasure: int = 0,
        item: str = "",
        holds: tuple[str, ...] = (),
        leads: str = "",
        bars: bool = False,
        look: str = "",
    ) -> str:
        """Put a prop on the board, and give its id."""
        prop = Prop(
            f"{kind}-{self.state.props_placed + 1}",
            kind,
            name,
            squares,
            rotation,
            blocks,
            treasure,
            item=item,
            holds=holds,
            leads=leads,
            bars=bars,
            look=look,
        )
        self.emit(PropPlaced(prop, rule=rule))
        return prop.id

    def lapse(self, figure: str, until: str) -> bool:
        """End a copy of each of a figure's conditions that last until this moment. True if it had any."""
        row = self.state.figures[figure].conditions
        ended = [held for held in dict.fromkeys(row) if self.cards.conditions[held].until == until]
        for held in ended:
            self.set_copies(figure, held, row.count(held) - 1, rule="HQ-21")
        return bool(ended)

    def set_copies(self, key: str, condition: str, copies: int, *, rule: str) -> None:
        """Give, stack or end a condition, with what that does to his full Body and to its parts."""
        figure, held = self.state.figures[key], self.cards.conditions[condition]
        had, copies = figure.conditions.count(condition), min(copies, MOST_COPIES)
        if bool(had) != bool(copies):
            told = ConditionChanged(key, condition, held=bool(copies), rule=rule)
            if held.shared:
                told = replace(told, party="first" if figure in self.state.heroes()[:1] else "too")
            self.emit(told)
        if copies and copies != (had or 1):
            self.emit(Stacked(key, condition, copies, rule=rule))
        if held.lingers and not self.state.marked("lingers", condition):
            self.emit(Marked("lingers", condition, rule=rule))
        if change := held.body * (copies - had if held.stacks else bool(copies) - bool(had)):
            self.emit(Aged(key, min(MOST_BODY, max(1, figure.max_body + change)), rule=rule))
        if had and not copies:
            for part in dict.fromkeys(figure.conditions):
                if self.cards.conditions[part].part_of == condition:
                    self.set_copies(key, part, 0, rule=rule)
