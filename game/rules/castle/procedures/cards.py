"""What each Room, Search, Crypt and Corpse card does."""

from collections import Counter

from game.rules.castle.facts import Concealed, Gained
from game.rules.castle.procedures import afflictions, decks, monsters, stairways, tiles, traps
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import AMULET_GOLD, House, Item, Stage


async def draw(t: Table, hero: str, deck: str) -> Stage | None:
    return await resolve(t, hero, deck, await decks.turn(t, hero, deck))


async def resolve(t: Table, hero: str, deck: str, key: str) -> Stage | None:
    """A card that has been stowed. None if his turn goes on as it would have."""
    s, card = t.state, t.cards.castle_cards[key]
    if (card.creature or card.monster) and s.under(hero, "stasis"):
        t.tell(hero, "frozen", key, rule="DQ-54")
        return None
    match card.kind:
        case "hazard" | "trapdoor":
            return await traps.spring(t, hero, deck, key)
        case "draw-trap":
            return await traps.draw(t, hero, warned=s.house(House.WIDER_WARNING))
        case "monster" | "skeleton":
            assert card.monster
            if card.kind == "monster" or not await t.attempt(hero, "skeleton", up_to(3), rule="DQ-24"):
                return await monsters.meet(t, hero, card.monster, sneak=card.sneak)
        case "crypt" | "corpse":
            if await t.confirm(card.kind, hero, key):
                return await draw(t, hero, card.kind)
        case "spider":
            return None if await afflictions.fight_spider(t, hero) else "over"
        case "vampire":
            await afflictions.meet_vampire(t, hero, key)
        case "doomshadow":
            afflictions.meet_doomshadow(t, hero)
        case "torch-out" if s.can(hero, "sun-orb"):
            t.tell(hero, "sun-orb", rule="DQ-53")
        case "torch-out":
            t.condition(hero, "torch-out", True, rule="DQ-28")
            return "over"
        case "curse":
            await tiles.curse(t, hero)
        case "passage":
            if not await stairways.find(t, hero, s.figures[hero].square):
                t.tell(hero, "no-stairs", rule="DD-14")
        case "amulet":
            await _offer_amulet(t, hero, key)
    return None


async def _offer_amulet(t: Table, hero: str, key: str) -> None:
    """DQ-45. The amulets that are left form no pile, which would show which one was taken."""
    s, may = t.state, t.cards.castle_heroes[hero].amulets
    left = Counter({card: amulet.count for card, amulet in t.cards.castle_amulets.items()})
    worn = (item for kit in s.kits.values() for item in kit.items if item.kind == "amulet")
    left -= Counter(item.card if item.power else s.secrets.get(item.card, "") for item in worn)
    if not left or may == "no" or (may == "house-rule" and not s.house(House.IRONHANDS_AMULETS)):
        t.tell(hero, "no-amulet", rule="DQ-45")
    elif await t.confirm("amulet", hero, key):
        label = f"amulet#{s.amulets_taken + 1}"
        t.emit(Concealed(label, t.lot(label, left.elements()), rule="DQ-45"))
        t.emit(Gained(hero, Item("", label, "amulet", AMULET_GOLD), rule="DQ-45"))
