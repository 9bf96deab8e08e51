"""The cards and tables of the Guild campaign. assets/rulebook/guild.md gives their rules."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import (
    MOST_IN_A_PACK,
    Change,
    Copies,
    Entry,
    Gold,
    Id,
    Ids,
    Name,
    Prose,
    Small,
    section,
)
from game.content.magic import Condition, Item, Spell
from game.content.quests import Quest

Stat = Literal["ws", "rs", "st", "th", "sp", "co", "in", "w", "fp"]
STATS: tuple[Stat, ...] = ("ws", "rs", "st", "th", "sp", "co", "in", "w", "fp")
Scores = Annotated[tuple[Annotated[int, Field(ge=0, le=12)], ...], Field(min_length=9, max_length=9)]
Goods = Literal["gear", "potions", "reagents", "training", "spells", "prayers", "healing"]
Changes = dict[Goods, Annotated[int, Field(ge=-100, le=500)]]  # To prices, in hundredths.
Steps = Annotated[tuple[Gold, ...], Field(min_length=1, max_length=6)]
Effect = Literal[
    "", "thieves", "rumours", "tax", "gift", "fever", "unrest", "tutor", "omen",
    "ambush", "bandits", "toll", "storm", "lost", "pedlar", "shrine", "wreck",
    "garrison", "costly", "den",
]  # fmt: skip
Share = Annotated[float, Field(ge=0, le=1)]


class Gift(Entry):
    """What a trait, a skill or a class does to its owner. The rules know the rest by its id."""

    name: Name
    text: Prose = ""
    body: Small = 0
    guile: Small = 0
    ranged_pips: Change = 0
    defence_pips: Change = 0
    disarms: bool = False
    fearless: bool = False
    condition: Id | None = None  # One that he always has.
    heaviest: Small = 20  # The most Attack dice in a weapon of his.
    bare: tuple[Literal["head", "body", "shield"], ...] = ()  # Where he wears nothing,
    but: Ids = ()  # except these.
    barred: Ids = ()


class Race(Entry):
    name: Name
    text: Prose = ""
    stats: Scores
    trait: Id | None = None
    trainings: Small
    caps: dict[Stat, Small] = Field(default_factory=dict)  # At creation.
    good: bool = False
    evil: bool = False
    schools: Ids = ()
    apprentice: dict[Stat, Change] = Field(default_factory=dict)
    names: Annotated[tuple[Name, ...], Field(min_length=1, max_length=40)]


class Calling(Gift):
    """A class."""

    look: Literal["fighter", "rogue", "caster"] = "fighter"
    slots: Small = 3
    skills: Ids = ()  # He starts with one of these.
    items: Ids = ("shortsword",)
    race: Id | None = None
    evil: bool = True  # Whether evil guilds have it.
    only_weapons: Ids | None = None
    robed: bool = False  # He wears cloaks, which others cannot, in place of armour.
    magic: Literal["", "spells", "prayers"] = ""
    knows: Small = 0  # At the start.
    tithe: Annotated[int, Field(ge=0, le=100)] = 0
    favours: Annotated[tuple[Stat, ...], Field(max_length=20)] = ()  # Where his free points go by default.


class School(Entry):
    name: Name
    spells: Annotated[Ids, Field(min_length=1)]
    reagent: Id | None = None
    repeats: bool = False
    evil: bool = False
    prayers: bool = False


class Pay(Entry):
    """What a reading of a conflict changes."""

    hire: Gold | None = None
    survivor: Gold | None = None
    rest: Gold | None = None
    fame: Small | None = None


class Hireling(Entry):
    name: Name
    text: Prose = ""
    evil_name: Name | None = None
    evil_look: Id | None = None
    evil_only: bool = False
    comes: Literal["hired", "follower", "disciple", "apprentice"] = "hired"
    hire: Gold = 0
    survivor: Gold = 0
    rest: Gold = 0
    restless: bool = False  # He leaves if his hero goes without him.
    fame: Small = 0
    races: Ids = ()  # Of his employer. With none, any will do.
    callings: Ids = ()
    not_callings: Ids = ()
    stats: Scores
    weapon: Small
    armour: Small = 0
    calling: Id | None = None
    trainings: Small = 0
    readings: dict[Id, Pay] = Field(default_factory=dict)


class Structure(Entry):
    name: Name
    text: Prose = ""
    price: Gold
    repeatable: bool = False
    heroes: Small = 0
    hirelings: Small = 0
    monsters: Small = 0
    theft: Annotated[int, Field(ge=0, le=100)] = 100  # The most that thieves take, in hundredths.
    heals: bool = False
    solace: Small = 0  # Fate after an unfinished expedition.
    prices: Changes = Field(default_factory=dict)


class Card(Entry):
    name: Name
    text: Prose = ""
    deck: Literal["campaign", "travel", "city"]
    count: Copies = 1
    effect: Effect = ""
    amount: Gold = 0
    prices: Changes = Field(default_factory=dict)


class Place(Entry):
    name: Name
    text: Prose = ""
    savage: bool = False
    at: tuple[Share, Share]  # On the map, from its top left.
    links: Ids = ()  # A link need be listed at one end only.
    scenery: Id = "forest"


class Guards(Entry):
    """Those who keep an evil guild's lair."""

    name: Name
    quest: Id
    cards: dict[Id, Copies] = Field(default_factory=dict)  # Monster cards that only a raid uses.


class Tariff(Entry):
    founding: Gold  # For each starting hero.
    recruit: Gold
    base: Gold
    level_reward: Gold
    menace: Annotated[Gold, Field(ge=1)]  # The investment that gives monsters another attack pip.
    living: Gold  # For a hero, and as much for each point in his pool.
    account: Gold
    heir: Gold
    stat: Steps
    wounds: Steps
    fate: Steps
    skill: Gold
    spell: Gold
    healing: Gold
    limb: Gold
    resurrection: Gold
    potions: Ids
    feared: Ids


class Sections(Entry):
    guild_races: dict[Id, Race] = section(MOST_IN_A_PACK)
    guild_classes: dict[Id, Calling] = section(MOST_IN_A_PACK)
    guild_traits: dict[Id, Gift] = section(MOST_IN_A_PACK)
    guild_skills: dict[Id, Gift] = section(MOST_IN_A_PACK)
    guild_schools: dict[Id, School] = section(MOST_IN_A_PACK)
    guild_hirelings: dict[Id, Hireling] = section(MOST_IN_A_PACK)
    guild_structures: dict[Id, Structure] = section(MOST_IN_A_PACK)
    guild_cards: dict[Id, Card] = section(MOST_IN_A_PACK)
    guild_places: dict[Id, Place] = section(MOST_IN_A_PACK)
    guild_guards: dict[Id, Guards] = section(MOST_IN_A_PACK)
    guild_tariffs: dict[Id, Tariff] = section(MOST_IN_A_PACK)
    # A campaign lays these over the Delve's sections of the same names.
    guild_items: dict[Id, Item] = section(MOST_IN_A_PACK)
    guild_spells: dict[Id, Spell] = section(MOST_IN_A_PACK)
    guild_conditions: dict[Id, Condition] = section(MOST_IN_A_PACK)
    guild_quests: dict[Id, Quest] = section(MOST_IN_A_PACK)
