"""GC-9..12 and GC-38: making a hero."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from game.content.guild import STATS, Stat
from game.content.schema import Pack
from game.rules.delve.facts import without
from game.rules.guild import world
from game.rules.guild.deals import Deal, first
from game.rules.guild.state import Campaign, Draft, Lore, Person

POINTS, MOST_ON_WOUNDS, HIGHEST = 5, 2, 8
_USUAL = {  # By whether the guild is evil.
    False: (("human", "warrior"), ("dwarf", "warrior"), ("elf", "ranger"), ("human", "mage")),
    True: (("orc", "warrior"), ("human", "warrior"), ("skaven", "ranger"), ("goblin", "mage")),
}


def usual(s: Campaign, guild: str) -> Draft:
    """The one that the guild is offered next."""
    drafts = _USUAL[s.guilds[guild].evil]
    return Draft(*drafts[len(s.heroes_of(guild)) % len(drafts)])


def schools(cards: Pack, race: str, calling: str, evil: bool) -> list[str]:
    """Those open to him."""
    if (magic := cards.guild_classes[calling].magic) == "prayers":
        return [key for key, school in cards.guild_schools.items() if school.prayers]
    taught = cards.guild_races[race].schools if magic else ()
    return [key for key in taught if evil or not cards.guild_schools[key].evil]


def bars_point(cards: Pack, draft: Draft, stat: Stat) -> str:
    race, spent = cards.guild_races[draft.race], draft.points.count(stat)
    return first(
        (stat == "fp", "not-fate"),
        (stat == "w" and spent >= MOST_ON_WOUNDS, "two-on-wounds"),
        (race.stats[STATS.index(stat)] + spent >= min(HIGHEST, race.caps.get(stat, HIGHEST)), "capped"),
        (len(draft.points) >= POINTS, "no-points"),
    )


def bars_calling(cards: Pack, race: str, key: str, evil: bool) -> str:
    calling = cards.guild_classes[key]
    return first(
        (evil and not calling.evil, "not-evil"),
        (calling.race not in (None, race), "wrong-race"),
        (calling.magic and not schools(cards, race, key, evil), "wrong-race"),
    )


def completed(cards: Pack, draft: Draft, evil: bool) -> Draft:
    """With the usual choice for all that is still open."""
    calling = cards.guild_classes[draft.calling]
    for stat in (*calling.favours, *STATS):
        if not bars_point(cards, draft, stat):
            draft = replace(draft, points=(*draft.points, stat))
    school = draft.school or next(iter(schools(cards, draft.race, draft.calling, evil)), "")
    spells = dict.fromkeys((*draft.spells, *(cards.guild_schools[school].spells if school else ())))
    skill = draft.skill or next(iter(calling.skills), "")
    return replace(draft, skill=skill, school=school, spells=tuple(spells)[: calling.knows])


def hero(cards: Pack, draft: Draft, key: str = "hero", guild: str = "") -> Person:
    """Just as the draft stands. `sheets.sheet` gives his dice."""
    race, calling = cards.guild_races[draft.race], cards.guild_classes[draft.calling]
    stats = tuple(score + draft.points.count(stat) for stat, score in zip(STATS, race.stats, strict=True))
    reagent = cards.guild_schools[draft.school].reagent if draft.school else None
    return Person(
        id=key,
        guild=guild,
        kind=f"guild-{draft.race}-{calling.look}",
        stats=stats,
        race=draft.race,
        calling=draft.calling,
        pool=stats[-1],
        skills=(draft.skill,) if draft.skill else calling.skills[:1],
        lore=tuple(Lore(spell, draft.school) for spell in draft.spells),
        items=(*calling.items, *([reagent] * calling.knows if reagent else ())),
    )


def deals(s: Campaign, cards: Pack) -> list[Deal]:
    """`advance` takes him on, completed."""
    assert s.draft
    guild = s.guilds[s.step.guild]
    recruit = guild.status != "founding"
    done = completed(cards, s.draft, guild.evil)
    price = world.tariff(cards).recruit if recruit else 0
    found = [Deal("advance", price=price, draft=done), *_changes(cards, s.draft, guild.evil)]
    if recruit:
        found.append(Deal("cancel"))
    key = s.new_id("hero")
    return [d._replace(after=hero(cards, d.draft, key, guild.id)) if d.draft else d for d in found]


def _changes(cards: Pack, draft: Draft, evil: bool) -> Iterator[Deal]:
    calling = cards.guild_classes[draft.calling]
    for key, race in cards.guild_races.items():
        if race.evil if evil else race.good:
            kept = "warrior" if bars_calling(cards, key, draft.calling, evil) else draft.calling
            yield Deal("race", "", key, draft=Draft(key, kept), bar="chosen" if key == draft.race else "")
    for key in cards.guild_classes:
        bar = "chosen" if key == draft.calling else bars_calling(cards, draft.race, key, evil)
        yield Deal("class", "", key, draft=Draft(draft.race, key, draft.points), bar=bar)
    for stat in STATS:
        bar = bars_point(cards, draft, stat)
        yield Deal("raise", "", stat, draft=replace(draft, points=(*draft.points, stat)), bar=bar)
        if stat in draft.points:
            points = cast(tuple[Stat, ...], without(draft.points, stat))
            yield Deal("lower", "", stat, draft=replace(draft, points=points))
    for key in calling.skills:
        chosen = key == (draft.skill or calling.skills[0])
        yield Deal("skill", "", key, draft=replace(draft, skill=key), bar="chosen" if chosen else "")
    open_to_him = schools(cards, draft.race, draft.calling, evil)
    school = draft.school or next(iter(open_to_him), "")
    for key in open_to_him:
        bar = "chosen" if key == school else ""
        yield Deal("school", "", key, draft=replace(draft, school=key, spells=()), bar=bar)
    for key in cards.guild_schools[school].spells if school else ():
        known = key in draft.spells
        spells = without(draft.spells, key) if known else (*draft.spells, key)
        bar = "spells-chosen" if len(spells) > calling.knows else ""
        yield Deal("spell", "", key, draft=replace(draft, school=school, spells=spells), bar=bar)
