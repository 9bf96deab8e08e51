"""GC-27, GC-35 and GC-44..45: setting out, and the road."""

from dataclasses import replace

from game.content.guild import Card
from game.rules.guild import costs, deals, mustering, offers, sheets, world
from game.rules.guild.deals import Deal
from game.rules.guild.facts import Journeyed
from game.rules.guild.procedures import closing, dealing, decks, expeditions, fights, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Journey, Step

WAYS = ("travel", "quest", "raid", "rest")
ROBBED_ON = 2  # Or less on a d6, in a den of thieves.


async def muster(t: Hall) -> None:
    """Also each choice of way on the road out."""
    s, guild = t.state, t.guild
    if guild.leader or (guild.abroad and not s.travelling_heroes(guild.id)):
        t.done()
        return
    if not world.open_slots(s, guild.id):
        await decks.redeal_one(t, guild.id)
    deal = await t.dealing(kind := s.step.name)
    if deal.verb == "advance":
        deal = mustering.suggested(s, t.cards, guild, offers.deals(s, t.cards, kind))
    if deal.verb in WAYS:
        await _go(t, deal)
    elif deal.verb == "leave":
        _leave(t, deal.who)
    elif deal.verb == "ally":
        t.amend(deal.who, "allied", guild.id, rule="GC-41", leader=guild.id)
    elif deal.verb == "part":
        t.amend(deal.who, "parted", guild.id, rule="GC-41", leader="")
    elif deal.verb == "resign":
        closing.finish(t)
    else:
        await dealing.carry_out(t, deal)


def _leave(t: Hall, key: str) -> None:
    s = t.state
    t.alter(key, "left-home", rule="GC-16", going=False)
    party, heroes = s.travellers(t.guild.id), s.travelling_heroes(t.guild.id)
    for person in (p for p in party if p.rank and p.guild == s.people[key].guild):
        if mustering.bars_taking(t.cards, heroes, person):
            t.alter(person.id, "left-home", rule="GC-27", going=False)


async def _go(t: Hall, deal: Deal) -> None:
    s, guild = t.state, t.guild
    for ally in (s.guilds[key] for key in s.allies(guild.id)):
        if not (ally.abroad or (deal.verb == "rest" and world.at_base(ally))):
            _set_out(t, ally.id)
    t.done(Step("road", guild.id) if deal.verb == "travel" else None)
    if deal.verb == "travel":
        _take_the_road(t, guild.id, deal.what)
    elif deal.verb != "rest":
        expeditions.begin(t, guild.id, deal.what, raid=deal.verb == "raid")


def _take_the_road(t: Hall, guild: str, to: str) -> None:
    t.emit(Journeyed(Journey(guild, to, cards=1), begins=True, rule="GC-35"))


def _set_out(t: Hall, guild: str) -> None:
    s = t.state
    for why, key in mustering.quitters(s, t.cards, s.guilds[guild]):
        roster.let_go(t, key, why, rule="GC-29" if s.people[key].bound else "GC-27")
    for person in (p for p in s.hirelings_of(guild) if p.going):
        t.book(guild, -costs.wage(s, t.cards, person), "wages", person.id, rule="GC-27")
        t.alter(person.id, "paid", rule="GC-27", paid=False, bound=False)
    t.amend(guild, "set-out", rule="GC-27", abroad=True)


async def homeward(t: Hall) -> None:
    if (deal := await t.dealing("return")).verb == "travel":
        _take_the_road(t, t.guild.id, deal.what)
    else:
        t.done()


async def journey_on(t: Hall, journey: Journey) -> None:
    s = t.state
    if not s.travelling_heroes(journey.guild):
        t.emit(Journeyed(None, rule="GC-35"))
    elif journey.pedlar:
        if (deal := await t.dealing("pedlar")).verb == "advance":
            t.emit(Journeyed(replace(journey, pedlar=False), rule="GC-44"))
        await dealing.carry_out(t, deal)
    elif journey.cards:
        key, card = await decks.turn(t, "travel", journey.guild)
        left = journey.cards - 1 + (card.amount if card.effect == "lost" else 0)
        t.emit(Journeyed(replace(journey, cards=left, pedlar=card.effect == "pedlar"), rule="GC-44"))
        await _befall(t, journey.guild, key, card)
    else:
        await _arrive(t, journey)


async def _befall(t: Hall, guild: str, key: str, card: Card) -> None:
    s, rule = t.state, "GC-44"
    party, heroes = s.travellers(guild), len(s.travelling_heroes(guild))
    match card.effect:
        case "ambush":
            fights.begin(t, "ambush", guild, party, reward=card.amount * heroes)
        case "bandits":
            toll = Deal("advance", price=card.amount * heroes)
            choices = deals.within(s.treasuries[guild], [toll, Deal("fight")])
            if await t.offer("bandits", guild, choices, key) is toll:
                t.book(guild, -toll.price, "card", key, rule=rule)
            else:
                fights.begin(t, "bandits", guild, party)
        case "toll":
            t.book(guild, -card.amount * len(party), "card", key, rule=rule)
        case "storm":
            for person in party:
                if not await t.test(person.id, "storm", rule=rule):
                    wounds = min(person.wounds + 1, sheets.body(t.cards, person) - 1)
                    t.alter(person.id, "hurt", key, rule=rule, wounds=wounds)
        case "shrine":
            for person in party:
                t.alter(person.id, "healed", key, rule=rule, wounds=0)
        case "wreck":
            t.book(guild, card.amount * await t.d6("wreck", guild, rule=rule), "card", key, rule=rule)


async def _arrive(t: Hall, journey: Journey) -> None:
    s, place = t.state, journey.to
    t.emit(Journeyed(None, rule="GC-35"))
    allies = [s.guilds[key] for key in s.allies(journey.guild)]
    key, card = "", None
    if s.terms.city_cards and not (t.cards.guild_places[place].savage or all(ally.evil for ally in allies)):
        key, card = await decks.turn(t, "city", journey.guild)
    for ally in allies:
        city = "" if ally.evil else key
        t.amend(ally.id, "arrived", place, rule="GC-35", at=place, city=city, links=ally.links + 1)
        if city and card and card.effect == "den" and await t.d6("den", ally.id, rule="GC-45") <= ROBBED_ON:
            decks.steal(t, ally.id, card.amount, key, rule="GC-45")
