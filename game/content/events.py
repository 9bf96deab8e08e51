"""EV-50..53: events, and the tables that they are drawn from."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.effects import Step, Steps, walk
from game.content.faults import Flaw, Reference
from game.content.fields import Entry, Face, Id, Ids, Name, Prose
from game.content.magic import Picture

if TYPE_CHECKING:
    from game.content.schema import Pack

Method = Literal["paired", "simple", "nine", "twelve", "eighteen"]
# The lengths that each method's columns may have.
SHAPES: dict[Method, tuple[tuple[int, ...], ...]] = {
    "paired": ((6, 6), (7, 7), (8, 8)),
    "simple": ((7,), (8,)),
    "nine": ((6, 3),),
    "twelve": ((6, 6),),
    "eighteen": ((6, 6, 6),),
}
BLANK_CARDS = 7  # The E cards of a table that ignores their numbers.
DEEPEST, MOST_STEPS = 8, 100


class Event(Entry):
    name: Name
    text: Prose = ""
    art: Picture = "events/runes"
    rule: Annotated[str, Field(max_length=12)] = ""  # Where the rulebook states it.
    once: Literal["", "hero", "party"] = ""
    at_entrance: bool = True  # Otherwise another is picked on a level's first section.
    steps: Annotated[Steps, Field(min_length=1)]


class EventTable(Entry):
    name: Name
    text: Prose = ""
    method: Method = "paired"
    columns: Annotated[tuple[Ids, ...], Field(max_length=3)]
    # Rows of a paired table, counted from 1, whose left entry always comes first.
    starred: Annotated[tuple[Annotated[int, Field(ge=1, le=8)], ...], Field(max_length=8)] = ()
    printed: Ids = ()  # Events with a card of their own.
    collapse: Id | None = None  # What waits in the collapsed passage.
    levels: Annotated[tuple[Face, ...], Field(max_length=6)] = ()  # Those at which it is the usual table.

    @model_validator(mode="after")
    def _has_its_shape(self) -> Self:
        if tuple(map(len, self.columns)) not in SHAPES[self.method]:
            shapes = ", or ".join(" and ".join(map(str, shape)) for shape in SHAPES[self.method])
            raise ValueError(f'with method = "{self.method}" the columns hold {shapes} events')
        if self.starred and (self.method != "paired" or max(self.starred) > self.cards):
            raise ValueError("starred names rows of a paired table, counted from 1")
        return self

    @property
    def cards(self) -> int:
        """How many numbered E cards it takes."""
        return len(self.columns[0]) if self.method in ("paired", "simple") else BLANK_CARDS

    def rebuilt(self, method: Method) -> "EventTable":
        """EV-53: a paired table's events, drawn in another way. Any other table stays as it is."""
        if self.method != "paired" or method in ("paired", "eighteen"):
            return self
        left, right = self.columns
        columns: tuple[tuple[str, ...], ...] = (left[:6], right[: SHAPES[method][0][-1]])
        if method == "simple":
            columns = ((*left[:7], right[1]),)
        return self.model_copy(update={"method": method, "columns": columns, "starred": ()})


def first_chances(table: EventTable) -> dict[str, Fraction]:
    """Each event's chance of being the first E-event of a level."""
    card = Fraction(1, table.cards + len(table.printed))
    chances = {event: card * copies for event, copies in Counter(table.printed).items()}
    for column, events in enumerate(table.columns):
        for row, event in enumerate(events, 1):
            if table.method == "paired":
                share = Fraction(column == 0) if row in table.starred else Fraction(1, 2)
            elif table.method == "eighteen":
                share = Fraction(table.cards, 18)
            else:
                share = Fraction(table.cards * (column == 0), len(events))
            chances[event] = chances.get(event, Fraction(0)) + card * share
    return chances


def usual_table(pack: "Pack", level: int) -> str | None:
    """The last that claims a dungeon level, so that a pack's table takes the place of the built-in one."""
    return next((key for key, table in reversed(pack.event_tables.items()) if level in table.levels), None)


def _scripts(pack: "Pack") -> Iterator[tuple[str, str, str, tuple[Step, ...]]]:
    """Section, entry, field and steps, wherever steps are written."""
    for key, event in pack.events.items():
        yield "events", key, "steps", event.steps
    for key, condition in pack.conditions.items():
        if condition.action:
            yield "conditions", key, "action", (condition.action,)
        yield from (("conditions", key, "when", steps) for _, steps in condition.when or () if steps)


def references(pack: "Pack") -> Iterator[Reference]:
    for section, key, field, steps in _scripts(pack):
        every = [step for step, _ in walk(steps)]
        conditions = [name for step in every for name in (step.condition, step.unless, *step.ends)]
        yield section, key, field, "condition", conditions
        yield section, key, field, "item", [step.item for step in every]
        yield section, key, field, "monster", [step.monster for step in every]
        yield section, key, field, "event", [step.event for step in every]
    for key, condition in pack.conditions.items():
        yield "conditions", key, "part_of", "condition", [condition.part_of]
    for key, table in pack.event_tables.items():
        yield "event_tables", key, "columns", "event", [event for row in table.columns for event in row]
        yield "event_tables", key, "printed", "event", [*table.printed]
        yield "event_tables", key, "collapse", "event", [table.collapse]
    for key, quest in pack.quests.items():
        yield "quests", key, "event_table", "event table", [quest.event_table]
        yield "quests", key, "characters", "monster", [*quest.characters]
        yield "quests", key, "on_arrival", "event", [quest.on_arrival]
        yield "quests", key, "on_goal", "event", [quest.on_goal]
    for section, cards in (("spells", pack.spells), ("treasure", pack.treasure)):
        yield from ((section, key, "event", "event", [card.event]) for key, card in cards.items())


def faults(pack: "Pack") -> Iterator[Flaw]:
    for section, key, field, steps in _scripts(pack):
        found = list(walk(steps))
        if len(found) > MOST_STEPS or any(depth > DEEPEST for _, depth in found):
            yield section, key, field, f"write at most {MOST_STEPS} steps, nested at most {DEEPEST} deep"
        for step, _ in found:
            held = pack.conditions.get(step.condition or "")
            if held and (held.helpless or held.turncoat) and held.until == "wounded":
                yield section, key, field, f"{held.name} might never end; give it another until"
            if held and step.pit and held.freed_by != "rope":
                yield section, key, field, f'{held.name} holds him in a pit, so it needs freed_by = "rope"'
    for section in ("spells", "items", "chaos_spells"):
        for key, card in getattr(pack, section).items():
            for effect in filter(None, (card.effect, getattr(card, "otherwise", None))):
                if (held := pack.conditions.get(effect.condition)) and held.of_events:
                    yield section, key, "effect", f"only an event can bring {held.name}"
