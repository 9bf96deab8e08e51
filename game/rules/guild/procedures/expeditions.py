"""GC-15 and GC-17: into a dungeon, new or shelved, and back from any venture."""

from dataclasses import replace

from game.board.ways import ways
from game.content.guild import Stat
from game.rules.delve import layout, veterans
from game.rules.delve.facts import Gained
from game.rules.delve.perils import stats
from game.rules.delve.procedures import setup
from game.rules.guild import sheets, town, world
from game.rules.guild.board_facts import CameBack, Rewarded, Shelved, Unshelved, VentureBegan
from game.rules.guild.facts import OutingSet, SlotSet
from game.rules.guild.procedures import closing, fights, raids, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Outing, Person, Trail, Venture

FOR_GOOD: dict[str, Stat] = {  # The stat that takes each lasting change from an event.
    "strength": "st",
    "toughness": "th",
    "initiative": "sp",
    "move": "sp",
    "body": "w",
}


def begin(t: Hall, guild: str, site: str, *, raid: bool) -> None:
    s = t.state
    against, party = s.holder(site) if raid else "", s.travellers(guild)
    quest = raids.lair_quest(t, against) if raid else s.slots[site].quest
    purses = tuple(
        (p.id, -t.book(p.guild, -min(p.purse, sheets.carries(p)), "purse", p.id, rule="GC-4"))
        for p in party
        if p.purse
    )
    trail = s.trails.get((guild, site))
    venture = Venture(
        number=s.ventures + 1,
        kind="raid" if raid else "quest",
        guild=guild,
        quest=quest,
        party=tuple(person.id for person in party),
        site=site,
        against=against,
        purses=purses,
        expeditions=trail.expeditions + 1 if trail else 1,
        menace=world.menace(s, t.cards, guild),
    )
    t.emit(VentureBegan(venture, t.cards.quests[quest].name, rule="GC-15"))


async def lay(t: Hall, venture: Venture) -> None:
    s = t.state

    def bring_party(*_: object) -> None:
        doorway = layout.doorway(s)
        near = layout.free(s, ways(s).spread(doorway))[: len(venture.party)]
        fights.enlist(t, venture, near[::-1] or list(doorway))

    if (venture.guild, venture.site) not in s.trails:
        await setup.begin_quest(t)
        await setup.lay_level(t, None, bring_party)
        return
    t.emit(Unshelved(venture.guild, venture.site, rule="GC-17"))
    bring_party()
    for key in (key for key, item in t.cards.items.items() if item.issued and s.perils.events):
        t.emit(Gained(s.heroes()[0].id, key, rule="EV-11"))
    at_hand = {prop.item for prop in layout.props(s)}
    for o in s.objectives.values():
        if o.kind == "item" and s.marked("claimed", o.id) and o.thing not in at_hand:
            square = layout.nearest_bare(s, layout.doorway(s)[0])
            t.place("item", o.name, (square,), item=o.thing, rule="GC-17")


async def come_back(t: Hall, venture: Venture) -> None:
    s, won = t.state, venture.outcome == "won"
    guilds = list(dict.fromkeys(s.people[key].guild for key in s.kits))
    if venture.kind == "duel":
        _after_duel(t, venture)
        t.emit(CameBack())
        return
    out = [key for key in s.kits if _gets_out(t, venture, key)]
    found = _bring_home(t, venture, out)
    if venture.underground:
        _account(t, venture, found)
    elif won and venture.reward:  # Of the travel card that brought the fight.
        t.book(venture.guild, venture.reward, "reward", s.discards["travel"][-1], rule="GC-44")
    elif venture.kind == "defence" and not won:
        raids.sack(t, s.guilds[venture.guild].bases[0])
    t.emit(CameBack())
    for guild in guilds:
        roster.uncage(t, guild, world.cages(t.cards, s.guilds[guild]))
        roster.review(t, guild)
    if world.holds_every_zone(s, t.cards, venture.guild):
        closing.finish(t, venture.guild)


def _gets_out(t: Hall, venture: Venture, key: str) -> bool:
    """Alive, or carried."""
    s = t.state
    if key in s.remains:
        bearer = s.remains[key].bearer
        return bool(bearer) if venture.underground else venture.outcome == "won"
    return key in s.gone or (key in s.figures and bool(s.heroes() or venture.outcome != "lost"))


def _bring_home(t: Hall, venture: Venture, out: list[str]) -> int:
    """Each is as the board leaves him. Gives the crowns that they found."""
    s, found = t.state, 0
    party = [s.people[key] for key in s.kits if s.people[key].status == "alive"]
    for person in party:
        figure, kit = s.anyone(person.id), s.kits[person.id]
        if venture.underground:
            person = _marked_by_events(t, replace(person, served=True, fevered=False))
        person = replace(person, kills=person.kills + kit.kills)
        if person.id not in out:
            t.put(person, "returned", rule="GC-15")
            continue
        own = min(kit.gold, dict(venture.purses).get(person.id, 0))
        found += kit.gold - t.book(person.guild, own, "purse", person.id, rule="GC-4")
        items = tuple(item for item in kit.items if not t.cards.items[item].lasts)
        person = replace(person, wounds=figure.max_body - figure.body, items=items)
        dead = person.id in s.fallen
        t.put(replace(person, status="dead") if dead else person, "died" if dead else "returned", rule="GC-8")
    for person in sorted(party, key=lambda person: not person.rank):
        if person.id not in out:
            roster.lose(t, person.id, rule="GC-8")
    if venture.outcome == "lost" and venture.kind != "defence":
        _lose_the_rest(t, venture.guild)
    return found


def _marked_by_events(t: Hall, person: Person) -> Person:
    """EV-49 and EV-100."""
    figure, goods = t.state.anyone(person.id), veterans.goods(t.state, person.id)
    for which, stat in FOR_GOOD.items():
        if change := stats.for_good(t.cards, figure, which):
            score = min(sheets.HIGHEST, max(1, person.score(stat) + change))
            person = sheets.shifted(person, stat, score - person.score(stat))
    ailments = (held for held in goods.get("conditions", ()) if t.cards.conditions[held].until != "ever")
    return replace(person, ailments=tuple(ailments), met=tuple(goods.get("met", ())))


def _lose_the_rest(t: Hall, guild: str) -> None:
    """Of a beaten party: the hirelings who were not on the board, and the dead on their way to a healer."""
    s = t.state
    hirelings = [person for person in s.travellers(guild) if person.rank]
    dead = [hero for ally in s.allies(guild) for hero in town.dead(s, s.guilds[ally])]
    for person in (*hirelings, *dead):
        roster.lose(t, person.id, rule="GC-35")


def _account(t: Hall, venture: Venture, found: int) -> None:
    s, guild, quest, won = t.state, venture.guild, t.quest, venture.outcome == "won"
    heroes = [s.people[key] for key in venture.party if not s.people[key].rank]
    survivors = tuple(hero.id for hero in heroes if hero.status == "alive")
    if won and venture.kind == "quest":
        if world.pays_by_level(quest):
            t.emit(Rewarded(t.tariff.level_reward * s.brief.levels, rule="GC-18"))
        slot, allies = s.slots[venture.site], s.allies(guild)
        t.emit(SlotSet(replace(slot, closed_to=(*slot.closed_to, *allies)), rule="GC-17"))
        t.forget(lambda key, site: key in allies and site == slot.id, rule="GC-17")
    elif not won:
        where = s.brief.level, s.brief.levels, len(layout.rooms(s))
        t.emit(Shelved(Trail(guild, venture.site, venture.expeditions, *where), rule="GC-17"))
    if venture.kind == "raid":
        raids.count_the_cost(t, venture)
    if won and venture.kind == "raid":
        t.emit(Rewarded(raids.sack(t, venture.site), rule="GC-37"))
        if (held := s.guilds[guild]).evil:
            bases, conquests = (*held.bases, venture.site), held.conquests + 1
            t.amend(guild, "conquered", venture.site, rule="GC-41", bases=bases, conquests=conquests)
    assert s.venture
    outing = Outing(
        guild=guild,
        site=venture.site,
        outcome=venture.outcome,
        expeditions=venture.expeditions,
        rounds=s.turn.round,
        found=found,
        reward=s.venture.reward,
        tithe=max(t.cards.guild_classes[hero.calling].tithe for hero in heroes),
        finishers=tuple(hero.id for hero in s.heroes()),
        survivors=survivors,
        claimants=tuple(dict.fromkeys(s.people[key].guild for key in survivors)),
    )
    t.emit(OutingSet(outing, "back", rule="GC-15"))


def _after_duel(t: Hall, venture: Venture) -> None:
    outing = next(o for o in t.state.outings.values() if venture.guild in o.claimants)
    loser = venture.against if venture.outcome == "won" else venture.guild
    left = tuple(guild for guild in outing.claimants if guild != loser)
    t.emit(OutingSet(replace(outing, claimants=left), "beaten", rule="GC-19"))
