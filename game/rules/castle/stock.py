"""What the bag and the decks hold when a game begins."""

from collections import Counter

from game.board.grid import Square
from game.board.state import Piece
from game.content.castle import MONSTER_CARDS, CastleTile
from game.content.schema import Pack
from game.engine.piles import POINTER
from game.engine.state import State
from game.rules.castle.state import DRAGON, MONSTERS, POTIONS, TILES, TREASURE, House, Setting

DECKS = ("room", "search", "door", "trap", "crypt", "corpse")


def aside(hero: str) -> str:
    """The pile of Empty cards that DD-H16 keeps out of the Search deck."""
    return f"aside-{hero}"


def held(s: State, pile: str) -> Counter[str]:
    """The cards of a pile, in no order. It must share no bag, and none of the Castle's does."""
    cards: Counter[str] = Counter()
    for slot, copies in Counter(s.piles.get(pile, ())).items():
        cards.update(s.bags[slot[1:]] if slot.startswith(POINTER) else {slot: copies})
    return cards


def printed(tile: str) -> str:
    """The entry of a tile in the bag, whose name ends with its layout."""
    return tile.rpartition("-")[0]


def layout_of(tile: str) -> str:
    """Its exits to the left, ahead and to the right, a letter each."""
    return tile.rpartition("-")[2]


def as_laid(cards: Pack, tile: str, key: str, square: Square, rotation: int = 0, kind: str = "") -> Piece:
    """A tile from the bag, as it lies. One that is laid as another `kind` looks like a Room."""
    entry = cards.castle_tiles[printed(tile)]
    kind = kind or entry.kind
    look = entry if entry.kind == kind else cards.castle_tiles["room"]
    return Piece(key, kind, tile, look.name, (square,), rotation, look.tint, entry.edges(layout_of(tile)))


def entry_of(cards: Pack, piece: Piece) -> CastleTile:
    """A Stairs or Bridge tile that was laid as a Room is one."""
    entry = cards.castle_tiles.get(printed(piece.card) or piece.card)
    return entry if entry and entry.kind == piece.kind else cards.castle_tiles["room"]


def tiles(cards: Pack) -> list[str]:
    return [
        tile
        for key, entry in cards.castle_tiles.items()
        for layout, count in entry.layouts.items()
        for tile in [f"{key}-{layout}"] * count
    ]


def deck(cards: Pack, setting: Setting, name: str) -> list[str]:
    """With the changes of DQ-19, DD-3 and DD-H12."""
    deep, found = setting.levels > 1, []
    more_doors = name == "search" and (deep or House.MORE_SECRET_DOORS in setting.house)
    for key, card in cards.castle_cards.items():
        if card.kind == "passage" and more_doors:
            key = "secret-staircase" if deep else "secret-door"
        elif card.kind in ("passage", "secret-stairs") and not deep:
            key = "empty"
        found += [key] * card.decks.get(name, 0)  # type: ignore[call-overload]
    for _ in range(min(2, found.count("empty")) if more_doors else 0):
        found[found.index("empty")] = "secret-door"
    return found


def piles(cards: Pack, setting: Setting) -> dict[str, list[str]]:
    stock = {name: deck(cards, setting, name) for name in (*DECKS, DRAGON)}
    stock[TILES] = tiles(cards)
    stock[MONSTERS] = [str(number) for number in range(1, MONSTER_CARDS + 1)]
    stock[TREASURE] = [key for key, counter in cards.castle_treasure.items() for _ in range(counter.count)]
    if House.POTION_DECK in setting.house:
        stock[POTIONS] = [key for key, potion in cards.castle_potions.items() for _ in range(potion.count)]
    return stock
