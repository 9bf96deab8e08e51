"""GC-23..26 and GC-46: the usurer, the market with its builders, and the healer."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.guild import STATS, Goods
from game.content.schema import Pack
from game.rules.delve.facts import without
from game.rules.delve.shop import MOST_CARRIED
from game.rules.guild import costs, sheets, trainers, world
from game.rules.guild.deals import ADVANCE, Deal, first
from game.rules.guild.state import Campaign, Guild, Person

SUMS = (10, 50, 100, 500)  # That the usurer deals in, besides all that there is.
VITAL = tuple(stat for stat in STATS if stat not in ("ws", "rs"))  # GC-26: at 0 in one, a hero is lost.


def present(s: Campaign, guild: Guild) -> list[Person]:
    """The living who are where its party is."""
    return [p for p in s.members(guild.id) if p.status == "alive" and (p.going or world.at_base(guild))]


def heroes_present(s: Campaign, guild: Guild) -> list[Person]:
    return [person for person in present(s, guild) if not person.rank]


def dead(s: Campaign, guild: Guild) -> list[Person]:
    return [person for person in s.members(guild.id) if person.status == "dead"]


def bank(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    yield ADVANCE
    treasury = s.treasuries[guild.id]
    for hero in heroes_present(s, guild) if world.has_usurer(cards, guild) else ():
        account = s.accounts.get(hero.id, 0)
        for verb, most, sign in (("deposit", treasury, 1), ("withdraw", account, -1)):
            for crowns in sorted({crowns for crowns in (*SUMS, most) if 0 < crowns <= most}):
                yield Deal(verb, hero.id, str(crowns), price=sign * crowns)
        for heir in s.heroes_of(guild.id):
            if heir is not hero:
                fee, bar = world.tariff(cards).heir, "chosen" if heir.id == hero.heir else ""
                yield Deal("heir", hero.id, heir.id, price=fee, after=replace(hero, heir=heir.id), bar=bar)


def market(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    deals = list(_on_sale(s, cards, guild)) if world.has_shops(cards, guild) else []
    risks = [("untaught", person.id) for person in s.hirelings_of(guild.id) if person.due]
    risks += [
        ("unstocked", hero.id)
        for hero in heroes_present(s, guild)
        if sheets.lacks_reagents(cards, hero) and any(_restocks(s, cards, hero, deal) for deal in deals)
    ]
    yield Deal("advance", warnings=tuple(risks))
    yield from deals


def _restocks(s: Campaign, cards: Pack, hero: Person, deal: Deal) -> bool:
    """Whether it is a reagent for him that the guild can pay for."""
    if not (deal.verb == "buy" and deal.after and deal.after.id == hero.id) or deal.bar:
        return False
    return deal.price <= s.treasuries[hero.guild] and not sheets.lacks_reagents(cards, deal.after)


def _on_sale(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    yield from _works(s, cards, guild)
    yield from handovers(s, cards, guild)
    for person in present(s, guild):
        if not person.rank:
            yield from _shop(s, cards, guild, person)
        if s.season:
            yield from trainers.training(s, cards, guild, person)
            yield from trainers.lessons(s, cards, guild, person)


def _works(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    for key, structure in cards.guild_structures.items():
        built = key in guild.structures and not structure.repeatable
        yield Deal("build", "", key, price=structure.price, bar="built" if built else "")
    if not world.at_base(guild):
        savage = cards.guild_places[guild.at].savage
        bar = first((savage != guild.evil, "savage"), (savage and s.holder(guild.at), "held"))
        yield Deal("base", "", guild.at, price=world.tariff(cards).base, bar=bar)


def _parted_from(person: Person, item: str) -> Person:
    return replace(person, items=without(person.items, item))


def is_magic(cards: Pack, key: str) -> bool:
    """GC-32: lasting treasure that no shop sells."""
    item = cards.items[key]
    starting_gear = any(key in calling.items for calling in cards.guild_classes.values())
    return not (item.price or item.effect or item.lasts or starting_gear)


def handovers(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    """`who` hands the item `what` to `detail`."""
    here = present(s, guild)
    for giver in heroes_present(s, guild):
        for item in dict.fromkeys(giver.items):
            after = _parted_from(giver, item)
            for taker in here:
                if taker is giver or (taker.rank and not _may_keep(cards, taker, item)):
                    continue
                bar = "laden" if len(taker.items) >= MOST_CARRIED else ""
                warnings = (("for-good", taker.id),) if taker.rank else ()
                yield Deal("hand", giver.id, item, taker.id, after=after, bar=bar, warnings=warnings)


def _may_keep(cards: Pack, hireling: Person, item: str) -> bool:
    """GC-32: only an apprentice is given anything."""
    return bool(hireling.lore) and is_magic(cards, item) and sheets.can_use(cards, hireling, item)


def _purchase(cards: Pack, guild: Guild, hero: Person, key: str, goods: Goods) -> Deal:
    bar = first(
        (not sheets.can_use(cards, hero, key), "unusable"), (len(hero.items) >= MOST_CARRIED, "laden")
    )
    price = costs.price(cards, guild, goods, cards.items[key].price)
    return Deal("buy", hero.id, key, price=price, after=replace(hero, items=(*hero.items, key)), bar=bar)


def _shop(s: Campaign, cards: Pack, guild: Guild, hero: Person) -> Iterator[Deal]:
    reagents = {school.reagent for school in cards.guild_schools.values()}
    his = {cards.guild_schools[lore.school].reagent for lore in hero.lore}
    for key, item in cards.items.items():
        if item.tool and not s.terms.tools:
            continue
        if key in his:
            yield _purchase(cards, guild, hero, key, "reagents")
        elif item.price and not (item.effect or key in reagents or key in world.tariff(cards).potions):
            yield _purchase(cards, guild, hero, key, "gear")
    for key in dict.fromkeys(hero.items):
        item, after = cards.items[key], _parted_from(hero, key)
        yield Deal(
            "sell", hero.id, key, price=-item.resale, after=after, bar="" if item.price else "priceless"
        )


def potions(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    for hero in heroes_present(s, guild):
        if hero.going or not s.journey:
            yield from (_purchase(cards, guild, hero, key, "potions") for key in world.tariff(cards).potions)


def resurrection_price(cards: Pack, guild: Guild) -> int:
    return costs.price(cards, guild, "healing", world.tariff(cards).resurrection)


def healer(s: Campaign, cards: Pack, guild: Guild) -> Iterator[Deal]:
    tariff, shops = world.tariff(cards), world.has_shops(cards, guild)
    fee = costs.price(cards, guild, "healing", tariff.healing)
    risks = [("unraised", hero.id) for hero in dead(s, guild)]
    if shops and fee <= s.treasuries[guild.id]:
        risks += [
            ("untended", hero.id) for hero in heroes_present(s, guild) if sheets.is_battered(cards, hero)
        ]
    yield Deal("advance", warnings=tuple(risks))
    if not shops:
        return
    for hero in dead(s, guild):
        risky = any(hero.score(stat) <= 1 for stat in VITAL)
        warnings = (("may-fail", hero.id),) if risky else ()
        yield Deal("resurrect", hero.id, price=resurrection_price(cards, guild), warnings=warnings)
    for person in present(s, guild):
        yield from _remedies(cards, guild, person)
    yield from potions(s, cards, guild)


def _remedies(cards: Pack, guild: Guild, person: Person) -> Iterator[Deal]:
    def remedy(verb: str, what: str, usual: int, after: Person) -> Deal:
        return Deal(verb, person.id, what, price=costs.price(cards, guild, "healing", usual), after=after)

    tariff, conditions = world.tariff(cards), cards.conditions
    if person.wounds:
        yield remedy("heal", "", tariff.healing, replace(person, wounds=0))
    for maim in person.maims:
        yield remedy("limb", maim, tariff.limb, replace(person, maims=without(person.maims, maim)))
    for key in dict.fromkeys(person.ailments):
        if price := conditions[key].cure:
            left = tuple(held for held in person.ailments if key not in (held, conditions[held].part_of))
            yield remedy("cure", key, price, replace(person, ailments=left))
