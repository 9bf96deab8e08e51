"""The parts that quests are built from."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.fields import D6, Entry, Face, Gold, Id, Ids, Name, Prose, Small

MOST_LEVELS = 5
Level = Annotated[int, Field(ge=1, le=MOST_LEVELS)]


class Objective(Entry):
    """A quest item, a named boss or, with neither, a guardian drawn from the Monster deck."""

    level: Level | None = None  # Unless it is given, the last.
    item: Id | None = None
    monster: Id | None = None
    body_per_hero: Small = 0
    loot: Small = 0
    drops: Ids = ()
    spawns: Annotated[tuple[Id | Literal[""], ...], D6] | None = None
    source: Id | None = None  # Furniture that the spawns come from, while a hero is in its room.

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.item and self.monster:
            raise ValueError("an objective is an item or a monster; write two objectives for both")
        if self.item and (self.drops or self.spawns or self.source):
            raise ValueError("only a boss has drops, spawns or a source")
        return self


class Prize(Entry):
    """One of the rewards that each survivor picks from."""

    name: Name
    text: Prose = ""
    gold: Gold = 0
    items: Ids = ()
    table: Annotated[tuple[Id, ...], D6] | None = None
    rolls: Small = 1  # On the table.


class Quest(Entry):
    name: Name
    text: Prose = ""
    rooms: Annotated[int, Field(ge=1, le=500)] = 8
    # One number is fixed; six are the faces of a d6.
    levels: Level | Annotated[tuple[Level, ...], D6] = 1
    any_depth: bool = False
    objectives: Annotated[tuple[Objective, ...], Field(max_length=12)] = ()
    clear: bool = False
    plain_rooms: bool = False
    only_monsters: Ids = ()
    every_monster: bool = False  # Even for a lone hero.
    wandering: Id | None = None
    noise: Annotated[int, Field(ge=0, le=6)] = 0  # A search brings a wanderer on a d6 of this or less.
    reward: Gold = 0
    hand_back: bool = False  # Its quest items go to whoever pays.
    bounty: Annotated[int, Field(ge=0, le=1000)] = 0  # Times a d6, for each head.
    prizes: Annotated[tuple[Prize, ...], Field(max_length=6)] = ()
    dungeon_level: Face = 1  # Of its first level.
    event_table: Id | None = None
    on_arrival: Id | None = None  # An event, as is the next.
    on_goal: Id | None = None
    characters: Ids = ()  # Monsters with a card of their own in the event deck.

    @property
    def fewest_levels(self) -> int:
        return max((objective.level or 1 for objective in self.objectives), default=1)

    def objectives_on(self, level: int, levels: int) -> list[Objective]:
        return [objective for objective in self.objectives if (objective.level or levels) == level]

    @model_validator(mode="after")
    def _has_its_levels(self) -> Self:
        if self.fewest_levels > (self.levels if isinstance(self.levels, int) else min(self.levels)):
            raise ValueError(f"an objective lies on level {self.fewest_levels}; raise levels to that")
        return self
