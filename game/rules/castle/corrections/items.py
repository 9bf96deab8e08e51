"""Giving and taking a Castle hero's things, which come from their decks and go back to them."""

from game.content.schema import Pack
from game.engine.facts import Dealt, Drew
from game.engine.piles import POINTER
from game.rules.castle import stock
from game.rules.castle.facts import Gained, Lost
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import AMULET_GOLD, TREASURE, Castle, Item
from game.rules.corrections import BY_HAND, holders

COINS = "coins"  # Gold that no card or counter accounts for. It is negative if he has less than they say.
MISSILES = "missiles"


def available(s: Castle, cards: Pack) -> dict[str, Item]:
    """What nobody holds. An amulet that is still unknown does not count as held, which would tell."""
    held = [item.card for kit in s.kits.values() for item in kit.items]
    found = {key: Item("", key, "ring", power=r.power) for key, r in cards.castle_rings.items()}
    found = {key: ring for key, ring in found.items() if key not in held}
    for key, amulet in cards.castle_amulets.items():
        if held.count(key) < amulet.count:
            found[key] = Item("", key, "amulet", AMULET_GOLD, amulet.power)
    for deck in stock.DECKS:
        for key in sorted(stock.held(s, deck)):
            card = cards.castle_cards[key]
            if card.kind == "gold" or card.kind == "potion" or card.kind == "rope":
                found.setdefault(key, Item(deck, key, card.kind, card.gold))
    hoard = stock.held(s, TREASURE)
    for key, counter in cards.castle_treasure.items():
        if key in hoard:
            found.setdefault(key, Item(TREASURE, key, counter.kind, counter.gold))
    return found


def give(t: Table, hero: str, item: Item) -> None:
    if item.deck:
        holder, slots = holders(t.state, [item.deck])[item.card], list(t.state.piles[item.deck])
        slot, route = (item.card, ()) if holder == item.deck else (POINTER + holder, (holder,))
        slots.remove(slot)
        t.emit(Dealt({item.deck: (slot, *slots)}, rule=BY_HAND))
        t.emit(Drew(item.deck, item.card, route, rule=BY_HAND))
    t.emit(Gained(hero, item, rule=BY_HAND))


def set_gold(t: Table, hero: str, gold: int) -> None:
    for item in t.state.kits[hero].items:
        if item.card == COINS and not item.deck:
            t.emit(Lost(hero, item, "dropped", rule=BY_HAND))
    if lacking := gold - t.state.kits[hero].gold:
        t.emit(Gained(hero, Item("", COINS, "gold", lacking), rule=BY_HAND))
