"""GC-16 and GC-27..32: who offers to serve a guild."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.guild import Hireling
from game.content.schema import Pack
from game.rules.guild import costs, sheets, town, trainers, world
from game.rules.guild.deals import Deal, first
from game.rules.guild.state import TAMED, Campaign, Guild, Person

HIRED_IN_PARTY, HEROES_IN_PARTY = 2, 4
PATIENCE = 2  # The fame that a disciple's next offer needs, beyond that at a refusal.


def title(cards: Pack, rank: str, evil: bool) -> str:
    hireling = cards.guild_hirelings[rank]
    return (evil and hireling.evil_name) or hireling.name


def hireling(cards: Pack, rank: str, key: str = "hireling", guild: str = "", *, evil: bool = False) -> Person:
    kind = cards.guild_hirelings[rank]
    skills = cards.guild_classes[kind.calling].skills[:1] if kind.calling else ()
    look = (evil and kind.evil_look) or rank
    return Person(key, guild, look, kind.stats, calling=kind.calling or "", rank=rank, skills=skills)


def _suits(kind: Hireling, guild: Guild, hero: Person) -> bool:
    return (
        (guild.evil or not kind.evil_only)
        and hero.race in (kind.races or (hero.race,))
        and hero.calling in (kind.callings or (hero.calling,))
        and hero.calling not in kind.not_callings
    )


def bars_offer(s: Campaign, cards: Pack, hero: Person, rank: str) -> str:
    """Why this kind will not serve a hero who suits it."""
    kind = costs.terms_of(s, cards, rank)
    his = {
        costs.terms_of(s, cards, p.rank).comes for p in s.hirelings_of(hero.guild) if p.employer == hero.id
    }
    return first(
        (kind.comes == "follower" and not hero.admirers, "no-admirers"),
        (costs.is_disciple(cards, rank) and kind.comes in his, "has-disciple"),
        (hero.fame < kind.fame, "unknown"),
        (hero.fame < dict(hero.spurned).get(rank, 0), "spurned"),
    )


def offers(s: Campaign, cards: Pack, hero: Person) -> list[str]:
    """The kinds of disciple that offer themselves to him."""
    kinds = cards.guild_hirelings.items()
    suited = (key for key, kind in kinds if _suits(kind, s.guilds[hero.guild], hero))
    return [key for key in suited if costs.is_disciple(cards, key) and not bars_offer(s, cards, hero, key)]


def spurning(hero: Person, rank: str) -> Person:
    """As he is after refusing or losing a disciple of this kind."""
    return replace(hero, spurned=tuple((dict(hero.spurned) | {rank: hero.fame + PATIENCE}).items()))


def dismissals(s: Campaign, guild: Guild) -> Iterator[Deal]:
    for person in town.present(s, guild):
        if person.rank:
            yield Deal("dismiss", person.id, warnings=(("dismissed", person.id),))


def deals(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    heroes, home = s.heroes_of(guild.id), world.at_base(guild)
    lapsing = (hero.id for hero in heroes if home and (hero.admirers or offers(s, cards, hero)))
    yield Deal("advance", warnings=tuple(("offers-lapse", key) for key in lapsing))
    full = len(heroes) >= world.rooms_for_heroes(cards, guild)
    bar = first((not home, "no-base"), (full, "no-room"))
    yield Deal("recruit", price=world.tariff(cards).recruit, bar=bar)
    if home:
        yield from dismissals(s, guild)
    for hero in town.heroes_present(s, guild):
        for rank, kind in cards.guild_hirelings.items():
            if _suits(kind, guild, hero):
                yield from _hires(s, cards, guild, hero, rank)


def _hires(s: Campaign, cards: Pack, guild: Guild, hero: Person, rank: str) -> Iterator[Deal]:
    """The price is that of his first expedition. An apprentice's is a spell, in `detail`."""
    kind, hired = costs.terms_of(s, cards, rank), s.hirelings_of(guild.id)
    goes = hero.going and sum(person.going for person in hired) < HIRED_IN_PARTY
    garrison = rank == "henchman" and world.is_under(cards, guild, "garrison")
    places = HIRED_IN_PARTY + world.beds(cards, guild)
    crowded = sum(person.rank != TAMED for person in hired) >= places or not (goes or world.at_base(guild))
    bar = bars_offer(s, cards, hero, rank)
    bar = bar or first((not (world.at_base(guild) or garrison), "no-base"), (crowded, "no-bed"))
    person = hireling(cards, rank, s.new_id("hireling"), guild.id, evil=guild.evil)
    person = replace(person, employer=hero.id, going=goes, paid=True, bound=kind.comes == "follower")
    if kind.comes != "apprentice":
        yield Deal("hire", hero.id, rank, price=kind.hire, after=person, bar=bar)
        return
    for stat, change in cards.guild_races[hero.race].apprentice.items():
        person = sheets.shifted(person, stat, change)
    for lore in hero.lore:
        price = trainers.lesson_price(cards, guild, lore, apprentice=True)
        after = replace(person, lore=(lore,), race=hero.race)
        yield Deal("hire", hero.id, rank, lore.spell, price=price, after=after, bar=bar)
