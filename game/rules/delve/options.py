"""What is chosen before a Delve begins."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator
from pydantic_core import PydanticCustomError

from game.content.delve_checks import EVENT_PROPS
from game.content.events import usual_table
from game.content.fields import COMMA_LIST, LARGEST_DECK, Copies, Entry, Face, Gold, Id, Name
from game.content.quests import MOST_LEVELS, Level, Quest
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.at_table import TableOptions
from game.rules.delve.decks import room_stock, single, usual_monsters

LARGEST_PARTY = 6
MOST_GOLD = 10**8  # In one hero's purse.
TABLE_SPANS = range(12, 201)


def _pairs(text: object) -> object:
    """The command line gives Monster cards as CARD:COPIES,CARD:COPIES."""
    if not isinstance(text, str):
        return text
    parts = (part.partition(":") for part in text.split(",") if part.strip())
    return {card.strip(): count for card, _, count in parts}


class Goods(Entry):
    """What a hero brings from his last quest."""

    gold: Annotated[int, Field(ge=0, le=MOST_GOLD)] = 0
    items: Annotated[tuple[Id, ...], Field(max_length=500)] = ()
    conditions: Annotated[tuple[Id, ...], Field(max_length=200)] = ()  # Once for each copy.
    met: Annotated[tuple[Id, ...], Field(max_length=200)] = ()  # Events that come only once.


class Options(TableOptions):
    quest: Id = "explore"
    heroes: Annotated[tuple[Id, ...], COMMA_LIST] = ("barbarian", "dwarf", "elf", "wizard")
    names: Annotated[tuple[Name | Literal[""], ...], COMMA_LIST] = ()  # In party order.
    elements: Annotated[tuple[Id, ...], COMMA_LIST] = ()  # Dealt out to the casters, in party order.
    carried: tuple[Goods | None, ...] = ()  # In party order. None for a fresh hero.
    gold: Gold = 0  # For each fresh hero.
    rooms: Annotated[int, Field(ge=1)] | None = None  # Unless these two are given, the quest says.
    levels: Level | None = None
    between: Literal["a", "b", "c", "d", "e"] = "d"  # The rest between levels, by its letter in RQ-52.
    resurface: Literal["a", "b", "c"] = "a"  # The way back up, by its letter in RQ-53.
    monsters: Annotated[dict[Id, Copies], BeforeValidator(_pairs)] = Field(default_factory=dict)
    wandering: Literal["quest", "drawn"] = "quest"
    escaped: Literal["gone", "hides"] = "gone"
    guile: bool = False
    timer: bool = False
    shortage: Literal["redraw", "wait"] = "redraw"
    boundary: str = ""  # The real table, as WIDTHxHEIGHT in squares.
    map_only: bool = False
    events: bool = False
    secret_doors: bool = False
    dungeon_level: Face | None = None  # Unless these two are given, the quest says.
    event_table: Id | None = None  # If it does not either, the dungeon level does.
    event_method: Literal["paired", "simple", "nine", "twelve"] = "paired"
    wounds: Annotated[int, Field(ge=2, le=4)] = 3  # To a point of Body.
    thin_deck: bool = True
    deep_mobs: bool = False
    deep_events: bool = False
    local_fights: bool = False
    two_lanterns: bool = False
    rich_depths: bool = False
    chained: Literal["never", "maybe", "always"] = "never"
    hidden_exit: bool = False
    far_doors: bool = True

    @property
    def perils(self) -> bool:
        return self.events or self.secret_doors

    @property
    def events_alone(self) -> bool:
        return self.events and not self.secret_doors

    @field_validator("boundary")
    @classmethod
    def _is_a_table(cls, text: str) -> str:
        size = re.fullmatch(r"([0-9]{1,3})x([0-9]{1,3})", text := text.strip().lower())
        if text and not (size and all(int(span) in TABLE_SPANS for span in size.groups())):
            raise PydanticCustomError(
                "boundary", f"Give WIDTHxHEIGHT in squares, each {TABLE_SPANS[0]} to {TABLE_SPANS[-1]}"
            )
        return text


def monster_deck(cards: Pack, options: Options) -> list[str]:
    usual = usual_monsters(cards, cards.quests[options.quest], len(options.heroes))
    return [key for key, count in usual.items() for _ in range(options.monsters.get(key, count))]


def picks(cards: Pack, options: Options) -> list[tuple[str, ...]]:
    """Each hero's elements. Those who are left without a pick take their usual ones."""
    chosen = iter(options.elements)
    return [tuple(next(chosen, usual) for usual in cards.heroes[kind].elements) for kind in options.heroes]


def event_table(options: Options, cards: Pack, level: int) -> str:
    """EV-52. Where no table claims a dungeon level, the one that claims the nearest above it serves."""
    usual = (usual_table(cards, above) for above in range(level, 0, -1))
    named = options.event_table or cards.quests[options.quest].event_table
    return named or next(filter(None, usual), next(iter(cards.event_tables)))


def check(options: Options, cards: Pack) -> None:
    if options.quest not in cards.quests:
        raise GameError(unknown("quest", options.quest, cards.quests))
    quest = cards.quests[options.quest]
    _check_party(options, cards)
    _check_size(options, cards, quest)
    _check_layers(options, cards)
    _check_monsters(options, cards, quest)


def _check_size(options: Options, cards: Pack, quest: Quest) -> None:
    fewest = max(1, *(len(quest.objectives_on(n, options.levels or n)) for n in range(1, MOST_LEVELS + 1)))
    most = len(room_stock(cards, quest))
    if not fewest <= (rooms := options.rooms or quest.rooms) <= most:
        raise GameError(f"rooms: {quest.name} takes {fewest} to {most} rooms, not {rooms}")
    if options.levels and not quest.any_depth and options.levels != quest.levels:
        fixed = f"always has {quest.levels}" if isinstance(quest.levels, int) else "rolls for them"
        raise GameError(f"levels: {quest.name} {fixed}; leave levels out")
    if options.levels and options.levels < quest.fewest_levels:
        raise GameError(f"levels: {quest.name} needs at least {quest.fewest_levels}")


def _check_layers(options: Options, cards: Pack) -> None:
    if options.map_only and (options.guile or options.timer):
        raise GameError("map_only: Guile and the timer need turns, which a map-only game does not count")
    if options.map_only and options.perils:
        raise GameError("map_only: events and secret doors need turns, which a map-only game does not count")
    if options.event_table and options.event_table not in cards.event_tables:
        raise GameError(unknown("event table", options.event_table, cards.event_tables))
    if options.perils and (taken := sorted(cards.furniture.keys() & EVENT_PROPS)):
        raise GameError(f"events and secret doors use the id {taken[0]!r}; rename the pack's furniture")
    if options.events and not cards.event_tables:
        raise GameError("events: these cards have no event table")


def _check_party(options: Options, cards: Pack) -> None:
    if not 1 <= len(options.heroes) <= LARGEST_PARTY:
        raise GameError(f"heroes: a party has 1 to {LARGEST_PARTY} heroes, not {len(options.heroes)}")
    elements = {spell.element for spell in cards.spells.values()}
    items = [item for goods in options.carried if goods for item in goods.items]
    conditions = [held for goods in options.carried if goods for held in goods.conditions]
    lingering = {key for key, held in cards.conditions.items() if held.lingers}
    for noun, chosen, known in (
        ("hero", options.heroes, cards.heroes),
        ("element", options.elements, elements),
        ("item", items, cards.items),
        ("lasting condition", conditions, lingering),
    ):
        if strange := next((key for key in chosen if key not in known), None):
            raise GameError(unknown(noun, strange, known))
    slots = sum(len(cards.heroes[kind].elements) for kind in options.heroes)
    for key, most in (("names", len(options.heroes)), ("carried", len(options.heroes)), ("elements", slots)):
        if (given := len(getattr(options, key))) > most:
            raise GameError(f"{key}: this party takes at most {most}, not {given}")


def _check_monsters(options: Options, cards: Pack, quest: Quest) -> None:
    allowed = usual_monsters(cards, quest, len(options.heroes))
    for card, count in options.monsters.items():
        if card not in cards.monster_cards:
            raise GameError(unknown("Monster card", card, cards.monster_cards))
        if count and card not in allowed:
            raise GameError(f"monsters: {quest.name} does not use the card {cards.monster_cards[card].name}")
    if not 0 < len(deck := monster_deck(cards, options)) <= LARGEST_DECK:
        raise GameError(f"monsters: the Monster deck holds 1 to {LARGEST_DECK} cards, not {len(deck)}")
    guardians = sum(not (objective.item or objective.monster) for objective in quest.objectives)
    if guardians > sum(bool(single(cards, card, casters=False)) for card in deck):
        raise GameError(f"{quest.name} needs more single-monster cards to draw its guardians from")
    if quest.bounty and not any(single(cards, card, casters=True) for card in deck):
        raise GameError(f"{quest.name} needs a single-monster card to put its price on")
