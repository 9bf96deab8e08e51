"""GC-15, GC-27, GC-34..37 and GC-41: choosing a party, and where it goes."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.schema import Pack
from game.rules.guild import costs, hiring, sheets, town, world
from game.rules.guild.deals import ADVANCE, Deal, Warnings, first
from game.rules.guild.hiring import HEROES_IN_PARTY, HIRED_IN_PARTY
from game.rules.guild.state import TAMED, Campaign, Guild, Person, Slot

PURSES = (0, 50, 100, 200)
APPRENTICE_VALUE = 100  # Beds go to the dearest hirelings, and he has no price to be judged by.


def sites(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    """Where a new guild may settle. An evil one then picks its guards."""
    if guild.bases:
        yield from (Deal("guards", "", key) for key in cards.guild_guards)
        return
    for key in world.zones(cards) if guild.evil else world.cities(cards):
        yield Deal("base", "", key, bar="held" if guild.evil and s.holder(key) else "")


def is_personal(cards: Pack, person: Person) -> bool:
    """Whether he goes only with his own hero."""
    return person.rank == TAMED or cards.guild_hirelings[person.rank].comes != "hired"


def bars_taking(cards: Pack, party: list[Person], person: Person) -> str:
    like = sum(bool(other.rank) == bool(person.rank) for other in party)
    if not person.rank:
        return "party-full" if like >= HEROES_IN_PARTY else ""
    heroes = [other for other in party if not other.rank and other.guild == person.guild]
    led = any(hero.id == person.employer for hero in heroes) if is_personal(cards, person) else heroes
    return first((like >= HIRED_IN_PARTY, "two-hired"), (not led, "no-master"))


def bars_setting_out(party: list[Person]) -> str:
    heroes = sum(not person.rank for person in party)
    return first(
        (not heroes, "no-heroes"),
        (heroes > HEROES_IN_PARTY, "party-full"),
        (len(party) - heroes > HIRED_IN_PARTY, "two-hired"),
    )


def stayers(s: Campaign, cards: Pack, guild: Guild, *, abroad: bool) -> tuple[list[Person], list[Person]]:
    """The hirelings who need a bed at home: those who have one, and those who have none."""
    home = (p for p in s.hirelings_of(guild.id) if not (abroad and p.going) and p.rank != TAMED)
    resting = [person for person in home if not costs.terms_of(s, cards, person.rank).restless]

    def value(person: Person) -> int:
        return costs.terms_of(s, cards, person.rank).hire + (APPRENTICE_VALUE if person.lore else 0)

    resting.sort(key=value, reverse=True)
    beds = world.beds(cards, guild)
    return resting[:beds], resting[beds:]


def quitters(s: Campaign, cards: Pack, guild: Guild) -> Warnings:
    """The hirelings who would leave as its party set out, and why."""
    found, treasury = [], s.treasuries[guild.id]
    for person in s.hirelings_of(guild.id):
        if not person.going:
            restless = costs.terms_of(s, cards, person.rank).restless and s.people[person.employer].going
            if person.bound or restless:
                found.append(("left-behind", person.id))
        elif (wage := costs.wage(s, cards, person)) > treasury:
            found.append(("unpaid", person.id))
        else:
            treasury -= wage
    return tuple(found)


def _is_short(s: Campaign, cards: Pack, leader: str, guild: str, wages: int = 0) -> bool:
    heroes = [hero for hero in s.travelling_heroes(leader) if hero.guild == guild]
    return costs.short_of_living(s, cards, heroes, s.treasuries[guild] - wages)


def _setting_out(s: Campaign, cards: Pack, leader: Guild) -> tuple[int, Warnings]:
    """What it costs the leading guild, and whom it puts at risk."""
    wages, warnings = {}, []
    for guild in (s.guilds[key] for key in reversed(s.allies(leader.id))):
        lost = {key: code for code, key in quitters(s, cards, guild)}
        lost = {p.id: "homeless" for p in stayers(s, cards, guild, abroad=True)[1]} | lost
        party = [p for p in s.travellers(leader.id) if p.guild == guild.id and p.id not in lost]
        wages[guild.id] = sum(costs.wage(s, cards, person) for person in party)
        warnings += [(code, key) for key, code in lost.items()]
        if _is_short(s, cards, leader.id, guild.id, wages[guild.id]):
            warnings.append(("must-find", guild.id))
    return wages[leader.id], tuple(warnings)


def _unready(s: Campaign, cards: Pack, guild: Guild) -> Warnings:
    heroes = s.travelling_heroes(guild.id)
    return (
        *(("battered", hero.id) for hero in heroes if sheets.is_battered(cards, hero)),
        *(("unarmed", hero.id) for hero in heroes if not sheets.is_armed(cards, hero)),
        *(("no-reagents", hero.id) for hero in heroes if sheets.lacks_reagents(cards, hero)),
    )


def _roads(cards: Pack, guild: Guild) -> Iterator[Deal]:
    for key in world.neighbours(cards, guild.at):
        yield Deal("travel", "", key, bar="weary" if guild.links >= world.LONGEST_LEG else "")


def _ways(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    """An evil party that picks the quest of a good one contests it."""
    open_to_it = world.open_slots(s, guild.id)
    for slot in s.slots.values():
        bar = first((slot not in open_to_it, "completed"), (slot.place != guild.at, "elsewhere"))
        racing = (o.guild for o in s.outings.values() if o.site == slot.id and not s.guilds[o.guild].evil)
        contest = tuple(("contest", key) for key in racing if guild.evil)
        yield Deal("quest", "", slot.id, bar=bar, warnings=contest)
    for zone in world.zones(cards):
        if (holder := s.holder(zone)) not in ("", *s.allies(guild.id)):
            warnings = (("warlords", holder),) if holder in s.rivals else ()
            yield Deal("raid", "", zone, bar="elsewhere" if zone != guild.at else "", warnings=warnings)
    yield from _roads(cards, guild)


def suggested(s: Campaign, cards: Pack, guild: Guild, ways: list[Deal]) -> Deal:
    """What `advance` does: the nearest quest, or a step toward it."""
    offered = {deal.id: deal for deal in ways if not deal.bar}
    routes = world.routes(cards, guild.at)
    slots = [slot for slot in world.open_slots(s, guild.id) if slot.place in routes]

    def drawbacks(slot: Slot) -> tuple[int, bool, bool]:
        deep = cards.quests[slot.quest].levels != 1
        return len(routes[slot.place]), (guild.id, slot.id) not in s.trails, deep

    slots.sort(key=drawbacks)
    wanted = (f"travel:{routes[x.place][0]}" if routes[x.place] else f"quest:{x.id}" for x in slots)
    return next((offered[key] for key in wanted if key in offered), offered["rest"])


def road(s: Campaign, cards: Pack, guild: Guild) -> list[Deal]:
    """`rest` makes no expedition this turn."""
    ways, rest = list(_ways(s, cards, guild)), Deal("rest")
    if guild.abroad:
        short = tuple(("must-find", key) for key in s.allies(guild.id) if _is_short(s, cards, guild.id, key))
        ways = [d if d.verb == "travel" else d.warned(short) for d in ways]
    else:
        wages, warnings = _setting_out(s, cards, guild)
        bar, risks = bars_setting_out(s.travellers(guild.id)), warnings + _unready(s, cards, guild)
        ways = [d._replace(price=wages, bar=d.bar or bar).warned(risks) for d in ways]
        if world.at_base(guild):
            homeless = stayers(s, cards, guild, abroad=False)[1]
            rest = Deal("rest", warnings=tuple(("homeless", person.id) for person in homeless))
        else:
            rest = Deal("rest", price=wages, warnings=tuple(w for w in warnings if w[0] != "must-find"))
    best = suggested(s, cards, guild, [*ways, rest])
    return [ADVANCE._replace(price=best.price, warnings=best.warnings), *ways, rest]


def muster(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    yield from road(s, cards, guild)
    party = s.travellers(guild.id)
    for ally in (s.guilds[key] for key in s.allies(guild.id)):
        away = "" if world.at_base(ally) else "no-base"
        for person in s.members(ally.id):
            if person.going:
                yield Deal("leave", person.id, bar=away)
            elif person.status == "alive":
                bar = away or bars_taking(cards, party, person)
                yield Deal("take", person.id, after=replace(person, going=True), bar=bar)
    for hero in s.travelling_heroes(guild.id):
        for crowns in PURSES:
            bar = first((crowns == hero.purse, "chosen"), (crowns > sheets.carries(hero), "laden"))
            yield Deal("purse", hero.id, str(crowns), after=replace(hero, purse=crowns), bar=bar)
    yield from town.handovers(s, cards, guild)
    yield from hiring.dismissals(s, guild)
    yield from _alliances(s, guild)
    if not s.terms.turns:
        yield Deal("resign", warnings=(("ends", guild.id),))


def _alliances(s: Campaign, guild: Guild) -> Iterator[Deal]:
    waiting = {step.guild for step in s.agenda[1:] if step.name == "muster"}
    for other in s.guilds.values():
        if other.leader == guild.id:
            yield Deal("part", other.id)
        elif other is not guild and other.status == "active":
            gone = other.id not in waiting or other.leader
            yield Deal("ally", other.id, bar=first((gone, "gone-out"), (other.at != guild.at, "elsewhere")))


def homeward(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    """`advance` stays where the party is."""
    lost = () if world.has_shops(cards, guild) else (*town.dead(s, guild), *s.hirelings_of(guild.id))
    risks = (("untaught" if p.due else "unraised", p.id) for p in lost if p.due or p.status == "dead")
    yield Deal("advance", warnings=tuple(risks))
    if guild.abroad and s.travellers(guild.id):
        yield from _roads(cards, guild)
