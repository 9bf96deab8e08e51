"""GC-34..36: the map, and what a guild can do where its party stands."""

from game.content.guild import Card, Structure, Tariff
from game.content.quests import Quest
from game.content.schema import Pack
from game.rules.guild.state import Campaign, Guild, Slot, Terms

ROAD_FIGHT = "road-fight"  # The quest of every fight in the open.
HOUSED = 4  # Heroes, before any Residence.
LONGEST_LEG = 4  # Roads that a party can cross on its way out, and again on its way home.
MOST_MENACE = 9  # Pips.
LAST_TURN = 999


def tariff(cards: Pack) -> Tariff:
    return cards.guild_tariffs["standard"]


def cities(cards: Pack) -> list[str]:
    return [key for key, place in cards.guild_places.items() if not place.savage]


def zones(cards: Pack) -> list[str]:
    return [key for key, place in cards.guild_places.items() if place.savage]


def neighbours(cards: Pack, key: str) -> list[str]:
    places = cards.guild_places
    return [other for other, place in places.items() if key in place.links or other in places[key].links]


def routes(cards: Pack, start: str) -> dict[str, tuple[str, ...]]:
    """The places on the shortest way to each, nearest first."""
    found: dict[str, tuple[str, ...]] = {start: ()}
    todo = [start]
    for place in todo:
        for near in neighbours(cards, place):
            if near not in found:
                found[near] = (*found[place], near)
                todo.append(near)
    return found


def quests(cards: Pack) -> list[str]:
    """Those that are dealt to slots."""
    special = {ROAD_FIGHT, *(guards.quest for guards in cards.guild_guards.values())}
    return [key for key in cards.quests if key not in special]


def pays_by_level(quest: Quest) -> bool:
    """GC-18: it promises no sum of its own. Gifts and bounties come on top."""
    return not quest.reward


def menace(s: Campaign, cards: Pack, guild: str) -> int:
    """GC-15: the attack pips that a dungeon's monsters gain against its party."""
    return min(MOST_MENACE, max(s.invested[key] for key in s.allies(guild)) // tariff(cards).menace)


def slot_ids(cards: Pack, terms: Terms) -> dict[str, str]:
    """Each slot's city."""
    each = 4 if "x2b" in terms.readings else 3
    return {f"{city}-{n + 1}": city for city in cities(cards) for n in range(each)}


def open_slots(s: Campaign, guild: str) -> list[Slot]:
    """To it, and to the guilds that go with it."""
    allies = set(s.allies(guild))
    return [slot for slot in s.slots.values() if allies.isdisjoint(slot.closed_to)]


def deck(cards: Pack, name: str) -> list[str]:
    return [key for key, card in cards.guild_cards.items() if card.deck == name for _ in range(card.count)]


def at_base(guild: Guild) -> bool:
    return guild.at in guild.bases


def has_shops(cards: Pack, guild: Guild) -> bool:
    """And a healer and trainers. No city serves an evil guild."""
    return cards.guild_places[guild.at].savage or not guild.evil


def has_usurer(cards: Pack, guild: Guild) -> bool:
    return not (guild.evil or cards.guild_places[guild.at].savage)


def structures(cards: Pack, guild: Guild) -> list[Structure]:
    return [cards.guild_structures[key] for key in guild.structures]


def in_force(cards: Pack, guild: Guild) -> list[Card]:
    """Its campaign card and its city card."""
    return [cards.guild_cards[key] for key in (guild.card, guild.city) if key]


def is_under(cards: Pack, guild: Guild, effect: str) -> bool:
    return any(card.effect == effect for card in in_force(cards, guild))


def rooms_for_heroes(cards: Pack, guild: Guild) -> int:
    return HOUSED + sum(built.heroes for built in structures(cards, guild))


def beds(cards: Pack, guild: Guild) -> int:
    return sum(built.hirelings for built in structures(cards, guild))


def cages(cards: Pack, guild: Guild) -> int:
    return sum(built.monsters for built in structures(cards, guild))


def holds_every_zone(s: Campaign, cards: Pack, guild: str) -> bool:
    """GC-41: with one of them taken by raid."""
    return bool(s.guilds[guild].conquests) and {guild} == set(map(s.holder, zones(cards)))


def standings(s: Campaign) -> list[tuple[str, int]]:
    """Guilds and rivals with their worth: the winners, then the richest, and last the eliminated."""
    worths = [(key, s.worth(key)) for key in s.contenders()]
    return sorted(worths, key=lambda row: (row[0] not in s.winners, is_out(s, row[0]), -row[1]))


def is_out(s: Campaign, key: str) -> bool:
    return s.rivals[key].out if key in s.rivals else s.guilds[key].status in ("razed", "out")
