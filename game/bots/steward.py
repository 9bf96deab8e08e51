"""A bot that runs a guild: it keeps its heroes fed, whole and armed, and takes the quests that it can win."""

import math
from functools import cached_property

from game.bots import party
from game.bots.sergeant import Sergeant
from game.content.quests import Quest
from game.content.schema import Pack
from game.engine.prompt import Prompt
from game.rules.guild import costs, hiring, sheets, town, world
from game.rules.guild.deals import ADVANCE, Deal
from game.rules.guild.hiring import HEROES_IN_PARTY, HIRED_IN_PARTY
from game.rules.guild.state import Campaign, Person, Slot

BARGAIN = 0.002  # The least might that a crown must buy.
POTIONS = 2  # For each hero.
RAIDING = 90  # The might with which an evil party goes for the last zone.
NEST_EGG = 50  # In each hero's account, where thieves cannot take his cost of living.
CUSHION = 150  # To spare, before it banks or parts with a hireling.
BUILDS = ("vault", "infirmary", "chapel", "training-hall", "barracks", "library")  # In this order.
LINK = 45  # What crossing one is reckoned to cost, in crowns.
DEPTH = 1.5  # The expeditions that a quest takes grow as this power of its levels.
PERSISTENCE = 5  # Expeditions to one dungeon, after which it seems a bad bet.
RICH = 1500  # To spare, at which it buys even poor bargains.


class Steward:
    def __init__(self, cards: Pack) -> None:
        self._cards, self._sergeant = cards, Sergeant(cards)

    def __call__(self, s: Campaign, prompt: Prompt) -> str:
        if s.venture or prompt.by_hand:
            return self._sergeant(s, prompt)
        deals: list[Deal] = [option.value for option in prompt.options]
        choose = getattr(_Step(s, self._cards, deals), f"at_{prompt.kind}", None)
        deal: Deal | None = choose() if choose else None
        return (deal or deals[0]).id


def might(cards: Pack, person: Person) -> float:
    """Roughly what he is worth in a fight."""
    sheet = sheets.sheet(cards, person)
    strikes = float(2 * max(sheet.attack, sheet.ranged) + sheet.attack) / 3
    return (
        1.8 * strikes
        + 2.2 * float(sheet.defend)
        + 0.6 * sheet.body
        + 0.4 * len(person.lore)
        + sheet.move_dice
    )


def _promise(quest: Quest, tariff: int, heroes: int) -> float:
    """The crowns that one expedition to it should bring."""
    levels = quest.levels if isinstance(quest.levels, int) else sum(quest.levels) / 6
    pay = quest.reward * heroes + max((prize.gold for prize in quest.prizes), default=0) * heroes / 2
    return (pay + tariff * levels * world.pays_by_level(quest)) / math.pow(levels, DEPTH)


class _Step:
    """`at_KIND` answers the prompt of that kind. None takes its first deal."""

    def __init__(self, s: Campaign, cards: Pack, deals: list[Deal]) -> None:
        self.s, self.cards, self.deals = s, cards, deals
        self.guild = s.guilds[s.step.guild]
        self.heroes = s.heroes_of(self.guild.id)

    def _all(self, *verbs: str) -> list[Deal]:
        return [deal for deal in self.deals if deal.verb in verbs]

    @cached_property
    def _spare(self) -> int:
        """What is over, keeping enough to come home from a fruitless expedition and lose nobody."""
        s, cards = self.s, self.cards
        wages = sum(costs.wage(s, cards, person) for person in s.hirelings_of(self.guild.id))
        living = sum(costs.unbanked_living(s, cards, hero) for hero in self.heroes)
        return s.treasuries[self.guild.id] - wages - living

    def _can_recruit(self, spare: int) -> bool:
        return len(self.heroes) < HEROES_IN_PARTY and spare >= world.tariff(self.cards).recruit

    def _appeal(self, slot: Slot, start: str) -> float:
        cards, way = self.cards, world.routes(self.cards, start).get(slot.place)
        promise = _promise(cards.quests[slot.quest], world.tariff(cards).level_reward, len(self.heroes) or 2)
        if trail := self.s.trails.get((self.guild.id, slot.id)):
            promise *= (trail.levels / (trail.levels - trail.level + 1)) ** DEPTH
            promise *= 1.2 if trail.expeditions < PERSISTENCE else 0.3
        return -math.inf if way is None else promise - LINK * len(way) * (1 + promise / 500)

    def _toward(self, place: str) -> Deal | None:
        way = world.routes(self.cards, self.guild.at).get(place)
        return next((deal for deal in self._all("travel") if way and deal.what == way[0]), None)

    def at_found(self) -> Deal | None:
        def prospects(deal: Deal) -> float:
            return sum(max(0, self._appeal(slot, deal.what)) for slot in self.s.slots.values())

        return max(self._all("base"), key=prospects, default=None)

    def at_muster(self) -> Deal | None:
        if taken := self._all("take"):
            return taken[0]
        heroes = self.s.travelling_heroes(self.guild.id)
        hurt = (2 * hero.wounds > sheets.body(self.cards, hero) for hero in heroes)
        if world.at_base(self.guild) and any(hurt):
            return self._all("rest")[0]
        return self.at_road()

    def at_road(self) -> Deal | None:
        lair = next((rival.zone for rival in self.s.rivals.values() if rival.zone), "")
        strength = sum(might(self.cards, hero) for hero in self.s.travelling_heroes(self.guild.id))
        late = self.s.season >= self.s.terms.turns > 0  # It loses no earnings by trying then.
        if self.guild.evil and lair and late and strength >= RAIDING:
            return next(iter(self._all("raid")), None) or self._toward(lair)
        slots = world.open_slots(self.s, self.guild.id)
        if not (best := max(slots, key=lambda slot: self._appeal(slot, self.guild.at), default=None)):
            return None
        return next((deal for deal in self._all("quest") if deal.what == best.id), self._toward(best.place))

    def at_return(self) -> Deal | None:
        """To where there are shops, or to a base when there is someone to take on."""
        guild, routes = self.guild, world.routes(self.cards, self.guild.at)
        recruits = self._can_recruit(self._spare)
        base = next(place for place in routes if place in guild.bases)
        if recruits or (len(routes[base]) == 1 and (guild.evil or not self.s.hirelings_of(guild.id))):
            return self._toward(base)
        if world.has_shops(self.cards, guild):
            return None
        return self._toward(next(place for place in routes if place in world.zones(self.cards)))

    def at_bank(self) -> Deal | None:
        eggs = (d for d in self._all("deposit") if d.price == NEST_EGG and self.s.accounts.get(d.who, 0) < 30)
        return next(eggs, None) if self._spare >= CUSHION else None

    def at_market(self) -> Deal | None:
        s, cards = self.s, self.cards
        owed = (deal for deal in self._all("learn") if s.people[deal.who].due)
        if deal := next(owed, None) or self._reagent() or self._surplus():
            return deal
        tariff = world.tariff(cards)
        spare = self._spare - len(town.dead(s, self.guild)) * tariff.resurrection
        spare -= sum(tariff.healing + tariff.limb * len(hero.maims) + 50 for hero in self.heroes)
        if world.at_base(self.guild) and self._can_recruit(spare):
            spare -= tariff.recruit
        if structure := self._structure(spare):
            return structure
        gains = [deal for deal in self._all("buy", "train", "skill", "learn") if deal.price <= spare]
        now = {key: might(cards, s.people[key]) for key in {deal.who for deal in gains}}

        def bargain(deal: Deal) -> float:
            assert deal.after
            lasting = 1.0 if deal.verb == "buy" else 1.3  # Training counts toward worth.
            gain = lasting * (might(cards, deal.after) - now[deal.who]) / max(1, deal.price)
            return gain / 2 if deal.after.rank else gain  # A hireling may leave.

        best = max(gains, key=bargain, default=None)
        return best if best and bargain(best) >= BARGAIN * (0.1 if spare > RICH else 1) else None

    def _structure(self, spare: int) -> Deal | None:
        """Once the party is full. What is built counts toward worth, and cannot be stolen."""
        offered = {deal.what: deal for deal in self._all("build") if 2 * deal.price <= spare}
        had = (*self.guild.structures, "vault") if self.guild.evil else self.guild.structures
        wanted = (offered[key] for key in BUILDS if key in offered and key not in had)
        return next(wanted, None) if len(self.heroes) >= HEROES_IN_PARTY else None

    def _reagent(self) -> Deal | None:
        for deal in self._all("buy"):
            hero = self.s.people[deal.who]
            uses = sum(self.cards.guild_schools[lore.school].reagent == deal.what for lore in hero.lore)
            if hero.items.count(deal.what) < uses and deal.price <= self._spare:
                return deal
        return None

    def _surplus(self) -> Deal | None:
        """Gear that he is no worse without."""
        for deal in self._all("sell"):
            item, hero = self.cards.items[deal.what], self.s.people[deal.who]
            gear = (item.attack or item.worn) and not item.shoots
            if gear and deal.after and might(self.cards, deal.after) >= might(self.cards, hero):
                return deal
        return None

    def at_healer(self) -> Deal | None:
        offered = self._all("heal", "limb", "cure")
        cures = [deal for deal in offered if deal.price <= self._spare + (30 if deal.verb == "heal" else 0)]
        return next(iter(self._all("resurrect") or cures), None) or self.at_pedlar()

    def at_pedlar(self) -> Deal | None:
        def stock(deal: Deal) -> int:
            return party.potions(self.cards, self.s.people[deal.who].items)

        spare = self._spare if self.s.hirelings_of(self.guild.id) else self._spare - 60  # To hire one.
        if self._can_recruit(spare):
            spare -= world.tariff(self.cards).recruit
        healing = (d for d in self._all("buy") if self.cards.items[d.what].effect and d.price <= spare)
        wanted = [deal for deal in healing if stock(deal) < POTIONS + (spare > 400)]
        dearest = -1 if spare > 200 else 1
        return min(wanted, key=lambda deal: (stock(deal), dearest * deal.price), default=None)

    def at_hiring(self) -> Deal | None:
        spare = self._spare
        recruits = self._all("recruit") if len(self.heroes) < HEROES_IN_PARTY else []
        hands = [deal for deal in self._all("hire") if deal.after and deal.after.going]
        affordable = [deal for deal in (*recruits, *hands) if deal.price <= spare]
        best = max(affordable, key=lambda deal: deal.price * (1 if spare > 80 else -1), default=None)
        return best or (self._make_room() if spare >= CUSHION else None)

    def _make_room(self) -> Deal | None:
        """A plain hireling gives up his place to a disciple."""
        s, cards = self.s, self.cards
        hired = s.hirelings_of(self.guild.id)
        courted = any(hero.going and hiring.offers(s, cards, hero) for hero in self.heroes)
        plain = (d for d in self._all("dismiss") if not costs.is_disciple(cards, s.people[d.who].rank))
        return next(plain, None) if courted and len(hired) == HIRED_IN_PARTY else None

    def at_bandits(self) -> Deal | None:
        toll = next(iter(self._all("advance")), ADVANCE)
        return None if toll.price <= self._spare else self._all("fight")[0]

    def at_wages(self) -> Deal | None:
        return min(self.deals, key=lambda deal: deal.verb != "dismiss")

    def at_living(self) -> Deal | None:
        return min(self.deals, key=lambda deal: len(deal.warnings))
