"""GC-14, GC-24 and GC-30..33: what a person can be taught."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.guild import Goods, Stat
from game.content.schema import Pack
from game.rules.guild import costs, creation, sheets, world
from game.rules.guild.deals import Deal, first
from game.rules.guild.state import Campaign, Guild, Lore, Person

MOST_STEPS_HIRED = 2  # In one stat.


def most_trainings(s: Campaign, cards: Pack, person: Person) -> int:
    """In his lifetime."""
    if person.rank:
        return costs.terms_of(s, cards, person.rank).trainings
    return cards.guild_races[person.race].trainings


def training(s: Campaign, cards: Pack, guild: Guild, person: Person) -> Iterator[Deal]:
    tariff, most = world.tariff(cards), most_trainings(s, cards, person)
    if not most:
        return
    spent, absent = person.trainings >= most, (not person.served, "stayed-home")
    ladders: dict[Stat, tuple[int, ...]] = {"w": tariff.wounds, "fp": tariff.fate}
    for stat in sheets.stats_of(person):
        ladder, step = ladders.get(stat, tariff.stat), person.steps.count(stat)
        graced = stat == "fp" and person.grace > 0
        master = s.people[person.employer] if person.rank and person.lore else None
        bar = first(
            absent,
            (spent and not graced, "trained-out"),
            (step >= len(ladder) or (person.rank and not master and step >= MOST_STEPS_HIRED), "top-step"),
            (person.score(stat) >= sheets.HIGHEST, "capped"),
            (master and person.score(stat) >= master.score(stat), "past-master"),
        )
        after = replace(person, trainings=person.trainings + 1, steps=(*person.steps, stat))
        after = replace(after, pool=person.pool + (stat == "fp"), grace=person.grace - graced)
        price = costs.price(cards, guild, "training", ladder[min(step, len(ladder) - 1)])
        yield Deal("train", person.id, stat, price=price, after=sheets.shifted(after, stat, 1), bar=bar)
    if person.rank:
        return
    full = len(person.skills) >= cards.guild_classes[person.calling].slots
    for key in cards.guild_skills:
        bar = first((key in person.skills, "known"), absent, (spent, "trained-out"), (full, "no-slot"))
        after = replace(person, trainings=person.trainings + 1, skills=(*person.skills, key))
        price = costs.price(cards, guild, "training", tariff.skill)
        yield Deal("skill", person.id, key, price=price, after=after, bar=bar)


def lesson_price(cards: Pack, guild: Guild, lore: Lore, *, apprentice: bool) -> int:
    goods: Goods = "prayers" if cards.guild_schools[lore.school].prayers else "spells"
    usual = world.tariff(cards).spell
    return costs.price(cards, guild, goods, usual // 2 if apprentice else usual)


def lessons(s: Campaign, cards: Pack, guild: Guild, person: Person) -> Iterator[Deal]:
    if person.rank:
        taught = list(s.people[person.employer].lore) if person.lore else []
        bar = "" if person.due else "not-due"
    else:
        schools = creation.schools(cards, person.race, person.calling, guild.evil)
        taught = [Lore(spell, key) for key in schools for spell in cards.guild_schools[key].spells]
        bar = first((not person.served, "stayed-home"), (person.studied, "studied"))
    if not bar and sheets.knows_his_fill(person):
        bar = "mind-full"
    for lore in taught:
        after = replace(person, lore=(*person.lore, lore), studied=True, due=False)
        price = lesson_price(cards, guild, lore, apprentice=bool(person.rank))
        known = "known" if lore.spell in person.spells else ""
        yield Deal("learn", person.id, lore.spell, lore.school, price=price, after=after, bar=known or bar)
