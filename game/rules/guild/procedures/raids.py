"""GC-37 and GC-42: raids on lairs, and the automated rivals."""

from dataclasses import replace

from game.board.state import Piece
from game.rules.delve.facts import ObjectiveSet
from game.rules.delve.procedures import arrivals
from game.rules.delve.state import Objective
from game.rules.guild import creation, mustering
from game.rules.guild.deals import Deal
from game.rules.guild.facts import RivalChanged
from game.rules.guild.procedures import fights, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Draft, Person, Step, Venture

RIVAL_GUARDS, WARLORDS = "orcs", 4
WARLORD = (9, 4, 8, 7, 4, 6, 4, 6, 2)  # A match for a seasoned hero, and more than one for a new party.
SETBACK, TRICKLE, WINDFALL = 100, 50, 100  # Crowns for a rival who rolls 1; 2 or 3; or more, times a d6.


def lair_quest(t: Hall, holder: str) -> str:
    s = t.state
    return t.cards.guild_guards[s.guilds[holder].guards if holder in s.guilds else RIVAL_GUARDS].quest


def _at_home(t: Hall, venture: Venture) -> list[tuple[Person, str]]:
    s = t.state
    if not (guild := s.guilds.get(venture.against)):
        warlord = replace(creation.hero(t.cards, Draft("orc", "warrior")), stats=WARLORD)
        return [(replace(warlord, id=f"warlord-{n + 1}"), "Orc Warlord") for n in range(WARLORDS)]
    home = (hero for hero in s.heroes_of(guild.id) if guild.at == venture.site or not hero.going)
    return [(hero, s.called[hero.id]) for hero in home]


async def man_room(t: Hall, venture: Venture, room: Piece) -> None:
    """The lair's masters are met one at a time on a 6, and all that are left beside its treasure."""
    s = t.state
    waiting = [(hero, name) for hero, name in _at_home(t, venture) if f"home-{hero.id}" not in s.objectives]
    if waiting and not any(o.kind == "item" and o.card == room.card for o in s.objectives.values()):
        waiting = waiting[:1] if await t.d6("home-hero", "", rule="GC-37") == 6 else []
    for hero, name in waiting:
        square = arrivals.start(s, room, None) or s.sites[room.id].entry
        t.emit(ObjectiveSet(Objective(f"home-{hero.id}", "boss", room.card, hero.kind, name), rule="GC-37"))
        fights.field_foe(t, hero, name, square, rule="GC-37", objective=f"home-{hero.id}")


def count_the_cost(t: Hall, venture: Venture) -> None:
    """To the defenders: the Fate that they spent, and their dead."""
    s = t.state
    for figure, foe in s.foes.items():
        if foe.person and s.people[foe.person].status == "alive":
            t.alter(foe.person, "fated", "raid", rule="GC-37", pool=min(foe.pool, s.people[foe.person].pool))
            if figure in s.fallen:
                roster.lose(t, foe.person, rule="GC-37")
    if venture.against in s.guilds and venture.outcome != "won":
        roster.review(t, venture.against)


def sack(t: Hall, zone: str) -> int:
    """The lair falls. Gives its crowns."""
    s, holder = t.state, t.state.holder(zone)
    t.forget(lambda _, site: site == zone, rule="GC-37")
    if rival := s.rivals.get(holder):
        t.emit(RivalChanged(replace(rival, worth=0, zone="", out=True), -rival.worth, rule="GC-42"))
        return rival.worth // 2
    crowns = -t.book(holder, -s.treasuries[holder], "plundered", zone, rule="GC-37")
    t.amend(holder, "razed", zone, rule="GC-37", bases=tuple(b for b in s.guilds[holder].bases if b != zone))
    if not (s.guilds[holder].bases and s.heroes_of(holder)):
        roster.ruin(t, holder, rule="GC-37", restarts=True)
    roster.review(t, holder)
    return crowns


async def rival_turn(t: Hall) -> None:
    s, rival = t.state, t.state.rivals[t.state.step.guild]
    face = await t.d6("rival", rival.id, rule="GC-42")
    if face >= 4:
        change = WINDFALL * await t.d6("windfall", rival.id, rule="GC-42")
    else:
        change = TRICKLE if face > 1 else -min(SETBACK, rival.worth)
    t.emit(RivalChanged(replace(rival, worth=rival.worth + change), change, rule="GC-42"))
    lairs = [guild.id for guild in s.guilds.values() if guild.evil and guild.status == "active"]
    raids = face == 6 and not rival.evil and lairs
    t.done(Step("defend", await t.any_of("lair", lairs, rule="GC-42")) if raids else None)


async def defend(t: Hall) -> None:
    """The prompt's subject lists those who are picked so far."""
    s, guild = t.state, t.guild
    fit = [person for person in s.members(guild.id) if person.status == "alive"]
    party = [person for person in fit if person.going]
    if all(person.rank for person in party):
        party = s.heroes_of(guild.id)[:1]
    while party:
        deals = [Deal("advance", warnings=(("lair-at-stake", guild.id),))]
        for person in fit:
            if person not in party:
                deals.append(Deal("take", person.id, bar=mustering.bars_taking(t.cards, party, person)))
            elif any(not other.rank for other in party if other is not person):
                deals.append(Deal("leave", person.id))
        picked = " ".join(person.id for person in party)
        if (deal := await t.offer("defend", guild.id, deals, picked)).verb == "advance":
            break
        party = [person for person in fit if (person in party) != (person.id == deal.who)]
    t.done()
    if party:
        fights.begin(t, "defence", guild.id, sorted(party, key=lambda person: bool(person.rank)))
    else:
        sack(t, guild.bases[0])
