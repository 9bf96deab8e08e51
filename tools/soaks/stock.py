"""Checks that no card or tile has been lost or doubled."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from game.content.schema import Pack
from game.engine.piles import POINTER
from game.engine.prompt import Prompt
from game.rules.castle import stock as castle_stock
from game.rules.castle.state import DISCARDS, DRAGON, TILES, Castle
from game.rules.castle.stock import held
from game.rules.delve import layout
from game.rules.delve.options import Options, monster_deck
from game.rules.delve.perils.state import EVENT_DECK, EVENT_DISCARDS
from game.rules.delve.procedures.fugitives import MOST_COPIES
from game.rules.delve.state import (
    CHAOS_DECK,
    MONSTER_DECK,
    PASSAGE_DECK,
    SECRET_POOL,
    SPARES,
    TREASURE_DECK,
    Delve,
    hand_of,
)

OTHER_DECKS = (EVENT_DECK, EVENT_DISCARDS, MONSTER_DECK, PASSAGE_DECK, TREASURE_DECK, CHAOS_DECK, hand_of(""))

# At these prompts, cards or a tile are in a hero's hand.
IN_HAND = ("finding", "keep", "shaping")


def check_room_cards(s: Delve, prompt: Prompt | None, stock: list[str]) -> None:
    """Raise AssertionError unless each card of the stock is in one place, and N are in play (RQ-24)."""
    if s.brief.retraced:  # The level is laid out whole, and has no cards.
        return
    piles = {name: slots for name, slots in s.piles.items() if not name.startswith(OTHER_DECKS)}
    bags = {name: slots for name, slots in s.bags.items() if not name.startswith(OTHER_DECKS)}
    shown = [room.card for room in layout.rooms(s)]
    if prompt and prompt.kind == "room":
        shown.append(prompt.subject.partition(" ")[0])

    # Every card is named once, and every bag has one pointer for each of its slots.
    found = Counter([*shown, *(slot for row in (*piles.values(), *bags.values()) for slot in row)])
    due = Counter(stock) + Counter({POINTER + name: len(slots) for name, slots in bags.items()})
    due.update(card for card in found if int(card.partition("#")[2] or 0) > MOST_COPIES)  # RQ-45.
    if found != due:
        raise AssertionError(f"room cards lost: {list(due - found)}; doubled: {list(found - due)}")

    piles.pop(SPARES, None)
    in_play, lairs = len(shown) + sum(map(len, piles.values())), sum(p.escapes for p in s.profiles.values())
    lairs += sum(mark == "spare" for mark, _, _ in s.marks)  # SD-5.
    if not 0 <= in_play - s.brief.rooms <= lairs:
        raise AssertionError(f"{in_play} room cards are in play, not {s.brief.rooms}")

    # While a passage's doors are being placed, its pile has yet to move on.
    holders = {SECRET_POOL, *(door.id for door in layout.closed_doors(s))}
    holders |= {end.id for end in layout.open_ends(s).values()}
    if len(stranded := piles.keys() - holders) > bool(prompt and prompt.kind == "door"):
        raise AssertionError(f"room cards are out of reach in {sorted(stranded)}")


def check_decks(s: Delve, cards: Pack, options: Options) -> None:
    """Between two actions, raise AssertionError unless each card of the other decks is in one place."""

    def whole(entries: Mapping[str, Any]) -> Counter[str]:
        return Counter({key: card.count for key, card in entries.items()})

    hands = [hand_of(monster.id) for monster in s.monsters() if not cards.monsters[monster.kind].spells]
    spells = [slot for pile in (CHAOS_DECK, *hands) for slot in s.piles.get(pile, ())]
    for bag in (slots for name, slots in s.bags.items() if name.startswith(CHAOS_DECK)):
        spells += bag
    pointed_at = {POINTER + name: len(bag) for name, bag in s.bags.items() if name.startswith(CHAOS_DECK)}
    laid = Counter(tile.card for tile in layout.tiles(s) if tile.kind == "passage" and not s.brief.retraced)
    del laid[""]  # An extra passage has no card.
    for deck, found, due in (
        (
            MONSTER_DECK,
            held(s, MONSTER_DECK) + Counter(s.groups.values()),
            Counter(monster_deck(cards, options)),
        ),
        (PASSAGE_DECK, held(s, PASSAGE_DECK) + laid, whole(cards.passages)),
        (TREASURE_DECK, held(s, TREASURE_DECK), whole(cards.treasure)),
        (CHAOS_DECK, Counter(spells), whole(cards.chaos_spells if spells else {}) + Counter(pointed_at)),
    ):
        if found != due:
            raise AssertionError(f"{deck} lost: {list(due - found)}; doubled: {list(found - due)}")


def check_castle_stock(s: Castle, due: dict[str, Counter[str]]) -> None:
    """Raise AssertionError unless each card, counter and tile is in one place."""
    found = {pile: held(s, pile) for pile in due}
    for hero, kit in s.kits.items():
        found["search"] += held(s, castle_stock.aside(hero))
        for item in kit.items:
            if item.deck:
                found[item.deck][item.card] += 1
    found[TILES] += held(s, DISCARDS)
    found[TILES].update(piece.card for piece in s.pieces.values() if piece.id.startswith("tile-"))
    sets = max(1, round(found[TILES].total() / due[TILES].total()))  # An empty bag is refilled.
    for pile, cards in due.items():
        if pile == DRAGON:
            whole = found[pile] <= cards and found[pile].total() == s.dragon + 1
        else:
            whole = found[pile] == Counter({k: n * (sets if pile == TILES else 1) for k, n in cards.items()})
        if not whole:
            raise AssertionError(
                f"{pile} lost: {list(cards - found[pile])}; doubled: {list(found[pile] - cards)}"
            )
