"""GC-22, GC-34 and GC-43..45: the quest slots, and the campaign's three decks."""

from collections import Counter
from math import inf
from typing import Literal

from game.content.guild import Card
from game.engine.facts import PutAway, Shuffled
from game.rules.guild import costs, deals, world
from game.rules.guild.deals import Deal
from game.rules.guild.facts import CardTurned, SlotSet
from game.rules.guild.procedures import roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import Slot

Deck = Literal["campaign", "travel", "city"]
RULES = {"campaign": "GC-43", "travel": "GC-44", "city": "GC-45"}


async def turn(t: Hall, deck: Deck, guild: str) -> tuple[str, Card]:
    """A deck is a pile only while it is drawn from, since a dungeon clears the table of piles."""
    whole, pile, rule = Counter(world.deck(t.cards, deck)), f"{deck}-deck", RULES[deck]
    left = whole - Counter(t.state.discards.get(deck, ()))
    t.emit(Shuffled(pile, tuple((left or whole).elements()), rule=rule))
    card = await t.draw(pile, rule=rule)
    t.emit(PutAway((pile,), rule=rule))
    t.emit(CardTurned(deck, card, guild, not left, rule=rule))
    return card, t.cards.guild_cards[card]


async def deal_slot(t: Hall, slot: str, city: str, quest: str = "") -> None:
    quest = quest or await t.any_of("quest", world.quests(t.cards), rule="GC-34")
    t.forget(lambda _, site: site == slot, rule="GC-34")
    t.emit(SlotSet(Slot(slot, city, quest), rule="GC-34"))


def _unbegun(t: Hall) -> list[Slot]:
    begun = {site for _, site in t.state.trails}
    return [slot for slot in t.state.slots.values() if slot.id not in begun]


async def redeal_one(t: Hall, guild: str) -> None:
    """For a guild that has no quest left. One near at hand, and nobody's unfinished dungeon, if it can be."""
    routes = world.routes(t.cards, t.state.guilds[guild].at)
    slots = _unbegun(t) or t.state.slots.values()
    slot = min(slots, key=lambda slot: len(routes[slot.place]) if slot.place in routes else inf)
    await deal_slot(t, slot.id, slot.place)


def steal(t: Hall, guild: str, share: int, card: str, *, rule: str) -> None:
    held = t.state.guilds[guild]
    share = min([share, *(built.theft for built in world.structures(t.cards, held))])
    if not held.evil:
        t.book(guild, -(t.state.treasuries[guild] * share // 100), "card", card, rule=rule)


def hearten(t: Hall, heroes: list[str], points: int, source: str, *, rule: str) -> None:
    """Fate that brings no fame."""
    for hero in (t.state.people[key] for key in heroes):
        pool = max(hero.pool, min(hero.score("fp"), hero.pool + points))
        t.alter(hero.id, "heartened", source, rule=rule, pool=pool)


async def campaign_card(t: Hall) -> None:
    s, guild, rule = t.state, t.guild.id, "GC-43"
    key, card = await turn(t, "campaign", guild)
    t.amend(guild, "carded", key, rule="GC-22", card=key)
    heroes = [hero.id for hero in s.heroes_of(guild)]
    match card.effect:
        case "thieves":
            steal(t, guild, card.amount, key, rule=rule)
        case "rumours":
            await _rumours(t, guild)
        case "tax":
            t.book(guild, -(s.treasuries[guild] * card.amount // 100), "card", key, rule=rule)
            for hero in heroes:
                t.bank(hero, -(s.accounts.get(hero, 0) * card.amount // 100), "card", key, rule=rule)
        case "gift":
            t.book(guild, card.amount, "card", key, rule=rule)
        case "fever" if heroes:
            t.alter(await t.any_of("fever", heroes, rule=rule), "fevered", rule=rule, fevered=True)
        case "unrest":
            await _unrest(t, guild, key)
        case "omen":
            hearten(t, heroes, card.amount, key, rule=rule)
    t.done()


async def _rumours(t: Hall, guild: str) -> None:
    slots = [slot for slot in _unbegun(t) if guild in slot.closed_to]
    if not slots and (fresh := _unbegun(t)):
        slots = [await t.any_of("rumour", fresh, rule="GC-43")]
    for slot in slots:
        await deal_slot(t, slot.id, slot.place)


async def _unrest(t: Hall, guild: str, card: str) -> None:
    s = t.state
    if not (hirelings := s.hirelings_of(guild)):
        return
    person = await t.any_of("unrest", hirelings, rule="GC-43")
    if not (wage := costs.terms_of(s, t.cards, person.rank).survivor):
        return
    if await pays(t, "unrest", person.id, Deal("advance", price=wage)):
        t.book(guild, -wage, "card", card, rule="GC-43")
    else:
        roster.let_go(t, person.id, "unpaid", rule="GC-43")


async def pays(t: Hall, kind: str, key: str, wage: Deal) -> bool:
    """Whether the guild gives a hireling what he asks, rather than see him go."""
    refusal = Deal("dismiss", warnings=(("dismissed", key),))
    choices = deals.within(t.state.treasuries[t.guild.id], [wage, refusal])
    return await t.offer(kind, t.guild.id, choices, key) is wage
