"""What must hold between the Castle's entries."""

from collections.abc import Iterator
from typing import get_args

from game.content.castle import Deck
from game.content.faults import Flaw, Reference
from game.content.fields import LARGEST_DECK
from game.content.schema import Pack

# The rules reach for these by id, and rely on their kind.
_TILES = {"room": "room", "tower": "tower", "chamber": "chamber"}
_CARDS = {"empty": "empty", "secret-door": "secret-door", "secret-staircase": "secret-stairs"}


def references(pack: Pack) -> Iterator[Reference]:
    for key, card in pack.castle_cards.items():
        yield "castle_cards", key, "monster", "Castle monster", [card.monster]


def faults(pack: Pack) -> Iterator[Flaw]:
    for section, needed in (("castle_tiles", _TILES), ("castle_cards", _CARDS)):
        for key, kind in needed.items():
            if key not in getattr(pack, section):
                yield section, key, "", "the rules need this entry; keep it"
            elif getattr(pack, section)[key].kind != kind:
                yield section, key, "kind", f'the rules need this entry to have kind = "{kind}"'
    if not pack.castle_heroes:
        yield "castle_heroes", "", "", "the Castle needs a hero; keep one, or add one"
    taken = set(pack.castle_heroes)
    for key, hero in pack.castle_heroes.items():
        for alias in sorted(taken & hero.aliases.keys()):
            yield "castle_heroes", key, "aliases", f"{alias!r} already names a hero; choose another"
        taken |= hero.aliases.keys()
    if sorted(face for potion in pack.castle_potions.values() for face in potion.faces) != [*range(1, 13)]:
        yield "castle_potions", "", "faces", "each face of a d12 must belong to exactly one entry"
    yield from _tile_faults(pack)
    yield from _deck_faults(pack)


def _tile_faults(pack: Pack) -> Iterator[Flaw]:
    tiles = pack.castle_tiles
    for key, tile in tiles.items():
        if tile.kind == "chasm" and not key.startswith(("chasm-left", "chasm-right")):
            yield "castle_tiles", key, "", "a chasm's id begins with chasm-left or chasm-right"
    if not any(any(tile.layouts.values()) for tile in tiles.values() if tile.kind not in ("pit", "chasm")):
        yield "castle_tiles", "", "", "the bag needs a tile that is neither a pit nor a chasm"


def _deck_faults(pack: Pack) -> Iterator[Flaw]:
    cards = pack.castle_cards.values()
    sizes = [
        ("castle_tiles", "the bag", sum(sum(tile.layouts.values()) for tile in pack.castle_tiles.values())),
        ("castle_treasure", "the pot", sum(treasure.count for treasure in pack.castle_treasure.values())),
        ("castle_potions", "the deck", sum(potion.count for potion in pack.castle_potions.values())),
    ]
    for deck in get_args(Deck):
        size = sum(card.decks.get(deck, 0) for card in cards if card.kind != "shuffle")
        sizes.append(("castle_cards", f"the {deck} deck", size))
        if size and sum(card.decks.get(deck, 0) for card in cards if card.kind == "shuffle") > size:
            yield "castle_cards", "", "", f"more than half of the {deck} deck is Shuffle cards"
    for section, what, size in sizes:
        if not 0 < size <= LARGEST_DECK:
            yield section, "", "", f"{what} must hold between 1 and {LARGEST_DECK}"
    if not any(card.kind == "awake" and card.decks.get("dragon") for card in cards):
        yield "castle_cards", "", "", 'the dragon deck needs a card with kind = "awake"'
