"""GS-17: the decks of magic items."""

from collections import Counter
from collections.abc import Container

from game.engine.facts import PutAway, Shuffled
from game.rules.delve.facts import Gained, Marked
from game.rules.delve.procedures import belongings
from game.rules.delve.procedures.table import Table

DECK = "magic-items"
GEAR = ("weapon", "armour", "shield")
EVERY_KIND = (*GEAR, "paraphernalia")
IN_PLACE_OF_A_CARD = 100  # Gold.


def left(t: Table, kinds: Container[str]) -> list[str]:
    """A card is out while its item is held or lies about. Potions come by other roads too."""
    s = t.state
    about = Counter([item for hero in s.heroes() for item in s.kits[hero.id].items])
    about.update(prop.item for prop in s.props.values())
    drawn = Counter(item for mark, item, _ in s.marks if mark == "drawn")

    def out(item: str) -> int:
        return min(about[item], drawn[item]) if t.cards.items[item].effect else about[item]

    cards = (card for card in t.cards.magic_cards.values() if card.kind in kinds)
    if not t.options.guile:  # EV-9.
        cards = (c for c in cards if not (t.cards.items[c.item].guile or t.cards.items[c.item].master_key))
    return [card.item for card in cards for _ in range(card.count - out(card.item))]


async def draw(t: Table, hero: str, kinds: Container[str]) -> str | None:
    """An item or, if the deck is empty, gold for the hero or whoever hired him."""
    if not (cards := left(t, kinds)):
        belongings.pay(t, t.state.patron(hero), IN_PLACE_OF_A_CARD, rule="GS-17")
        return None
    t.emit(Shuffled(DECK, tuple(cards), rule="GS-17"))
    item = await t.draw(DECK, rule="GS-17")
    t.emit(PutAway((DECK,), rule="GS-17"))
    # The last part only tells one draw of a card from another, so that `left` can count them.
    t.emit(Marked("drawn", item, str(len(t.state.marks)), rule="GS-17"))
    return item


async def grant(t: Table, hero: str, kinds: Container[str], *, rule: str) -> None:
    if item := await draw(t, hero, kinds):
        t.emit(Gained(hero, item, rule=rule))
