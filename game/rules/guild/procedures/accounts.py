"""GC-18..21 and GC-41: what an expedition earns, and what it costs to live."""

from dataclasses import replace

from game.rules.delve.procedures.belongings import shares as evenly
from game.rules.guild import costs, mustering, sheets, world
from game.rules.guild.deals import Deal
from game.rules.guild.facts import OutingSet
from game.rules.guild.procedures import decks, fights, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Outing, Reason


async def award(t: Hall) -> None:
    """With it goes all else that follows from who went and who stayed."""
    s, guild = t.state, t.guild
    if outing := s.outings.get(guild.leader or guild.id):
        _fate(t, outing)
        for person in s.hirelings_of(guild.id):
            if person.lore and sheets.knows_his_fill(person):
                roster.let_go(t, person.id, "graduated", rule="GC-32")
            elif person.lore:
                t.alter(person.id, "owed", rule="GC-32", due=True)
    for person in s.members(guild.id):
        if person.status == "alive" and not (guild.abroad and person.going):
            t.alter(person.id, "rested", rule="GC-8", wounds=0)
    t.amend(guild.id, "halted", rule="GC-17", links=0)
    t.done()


def _fate(t: Hall, outing: Outing) -> None:
    s, guild = t.state, t.guild
    alive = {hero.id for hero in s.heroes_of(guild.id)}
    own = [key for key in outing.survivors if key in alive]
    if outing.outcome != "won":
        solace = sum(built.solace for built in world.structures(t.cards, guild))
        decks.hearten(t, own, solace, "chapel", rule="GC-46")
        return
    points = costs.award(s, outing.expeditions)
    for hero in (s.people[key] for key in own if key in outing.finishers):
        pool, fame = max(0, min(hero.score("fp"), hero.pool + points)), hero.fame + points
        hero = replace(hero, pool=pool, fame=fame, admirers=hero.admirers + points)
        t.put(hero, "awarded", str(points), rule="GC-18")


async def shares(t: Hall) -> None:
    s, leader = t.state, t.state.step.guild
    if leader in s.guilds and s.guilds[leader].leader:
        t.amend(leader, "parted", s.guilds[leader].leader, rule="GC-41", leader="")
    outing = s.outings.get(leader)
    claimants = [key for key in outing.claimants if fights.duellists(t, key)] if outing else []
    if not (outing and claimants):
        t.done()
        return
    if len(claimants) > 1 and outing.duel:
        fights.begin(t, "duel", claimants[0], fights.duellists(t, claimants[0]), claimants[1])
        return
    if len(claimants) > 1 and (total := outing.found + outing.reward):
        ways = [Deal("advance"), Deal("dice"), Deal("duel"), *(Deal("cede", key) for key in claimants)]
        deal = await t.offer("shares", leader, ways, str(total))
        if deal.verb == "duel":
            t.emit(OutingSet(replace(outing, duel=True), "duel", rule="GC-19"))
            return
        if deal.verb != "advance":
            claimants = [deal.who or await t.any_of("shares", claimants, rule="GC-19")]
    _pay_out(t, _contested(t, outing), claimants)
    t.done()


def _contested(t: Hall, outing: Outing) -> Outing:
    """GC-41: the faster of a good and an evil party is paid."""
    s = t.state
    evil = s.guilds[outing.guild].evil
    racers = [o for o in s.outings.values() if o.site == outing.site and s.guilds[o.guild].evil != evil]
    times = [other.rounds for other in racers if other.outcome == "won"]
    if outing.outcome != "won" or outing.site not in s.slots or not times or outing.rounds < min(times):
        return outing
    tied = outing.rounds == min(times)
    outing = replace(outing, reward=outing.reward // 2 if tied else 0)
    t.emit(OutingSet(outing, "tied" if tied else "outpaced", rule="GC-41"))
    return outing


def _pay_out(t: Hall, outing: Outing, claimants: list[str]) -> None:
    s = t.state
    heroes = [key for key in outing.survivors if s.people[key].guild in claimants]
    slot = s.slots.get(outing.site)
    sums: dict[Reason, int] = {"found": outing.found, "reward" if slot else "plunder": outing.reward}
    for guild in claimants:
        share = 0
        for reason, crowns in sums.items():
            own = sum(part for key, part in evenly(crowns, heroes).items() if s.people[key].guild == guild)
            share += t.book(guild, own, reason, slot.quest if slot else outing.site, rule="GC-19")
        t.book(guild, -(share * outing.tithe // 100), "tithe", rule="GC-19")


async def wages(t: Hall) -> None:
    s, guild = t.state, t.guild
    resting, homeless = mustering.stayers(s, t.cards, guild, abroad=guild.abroad)
    for person in homeless:
        roster.let_go(t, person.id, "homeless", rule="GC-27")
    owing = [hero for hero in s.heroes_of(guild.id) if hero.served]
    for person in resting:
        wage = Deal("advance", price=costs.terms_of(s, t.cards, person.rank).rest)
        if short := costs.short_of_living(s, t.cards, owing, s.treasuries[guild.id] - wage.price):
            wage = wage.warned((("starves", guild.id),))
        if not (short and wage.price) or await decks.pays(t, "wages", person.id, wage):
            t.book(guild.id, -wage.price, "resting", person.id, rule="GC-20")
        else:
            roster.let_go(t, person.id, "unpaid", rule="GC-20")
    for hero in (hero for hero in s.members(guild.id) if hero.id in s.accounts):
        _charge(t, hero.id, t.tariff.account, "usurer", rule="GC-20")
    t.done()


def _charge(t: Hall, hero: str, cost: int, reason: Reason, *, rule: str) -> None:
    """To the treasury, and what it lacks to his account."""
    paid = -t.book(t.state.people[hero].guild, -cost, reason, hero, rule=rule)
    t.bank(hero, paid - cost, reason, rule=rule)


async def living(t: Hall) -> None:
    s, guild = t.state, t.guild.id
    owing = {hero.id: costs.living(s, t.cards, hero) for hero in s.heroes_of(guild) if hero.served}
    while owing:
        key = next(iter(owing))
        if sum(owing.values()) > s.treasuries[guild]:
            key = (await t.offer("living", guild, _payers(t, owing))).who
        if (cost := owing.pop(key)) > s.treasuries[guild] + s.accounts.get(key, 0):
            roster.lose(t, key, "starved", rule="GC-21")
        else:
            _charge(t, key, cost, "living", rule="GC-21")
    roster.review(t, guild)
    t.done()


def _payers(t: Hall, owing: dict[str, int]) -> list[Deal]:
    """Who pays next, and whom that leaves unable to."""
    treasury, found = t.state.treasuries[t.guild.id], []

    def can_pay(hero: str, crowns: int) -> bool:
        return owing[hero] <= crowns + t.state.accounts.get(hero, 0)

    for key, cost in owing.items():
        left = max(0, treasury - cost) if can_pay(key, treasury) else treasury
        lost = [hero for hero in owing if not can_pay(hero, treasury if hero == key else left)]
        found.append(Deal("pay", key, price=cost, warnings=tuple(("destitute", hero) for hero in lost)))
    # Where no order can save anyone, there is nothing to ask.
    return found[:1] if all(len(deal.warnings) == len(owing) for deal in found) else found
