"""The ready-made corrections of the Castle, for the window's menus."""

from collections.abc import Iterator

from game.board.grid import SIDES
from game.board.state import Figure, Piece
from game.content.schema import Pack
from game.content.shapes import COMPASS
from game.rules.castle import layout, stock
from game.rules.castle.corrections import items
from game.rules.castle.corrections.edits import EDGES
from game.rules.castle.corrections.tiles import FIXED
from game.rules.castle.layout import SIDED, STAIRS
from game.rules.castle.sheets import exits, thing_of
from game.rules.castle.state import DISCARDS, TILES, Castle
from game.rules.corrections import GIVE, SWAP, TAKE, addable, holders, remove_offer, score_offers, turn_offer
from game.rules.ruleset import Entry, Offer
from game.rules.telling import named

_EDGE_ICONS = {"wall": "close", "door": "door", "portcullis": "lock"}


def palette(cards: Pack) -> list[Entry]:
    return addable(cards.castle_monsters)


def offers(view: Castle, cards: Pack, key: str) -> list[Offer]:
    if hero := view.figures.get(key):
        return list(_for_hero(view, cards, hero))
    if (prop := view.props.get(key)) and prop.kind in STAIRS:
        return [remove_offer(key)]
    piece = view.pieces.get(key)
    return list(_for_tile(view, cards, piece)) if piece and piece.kind not in FIXED else []


def _for_hero(s: Castle, cards: Pack, hero: Figure) -> Iterator[Offer]:
    kit, entry = s.kits[hero.id], cards.castle_heroes.get(hero.kind)
    if layout.kind_at(s, hero.square) in SIDED:
        yield turn_offer(hero.id, "To the other side", 2)._replace(icon="jump")
    if (met := s.encounter) and met.hero == hero.id and met.monster in cards.castle_monsters:
        yield remove_offer(met.monster, f"Remove the {met.name}")
    yield from score_offers(hero, "LP", kit.gold)
    held = {item.card: item for item in kit.items if item.card != items.COINS}
    for group, count, things in ((GIVE, 1, items.available(s, cards)), (TAKE, -1, held)):
        arguments = {"id": hero.id, "count": count}
        if entry and entry.missiles and s.tally(hero.id, "missiles") + count >= 0:
            yield Offer("A missile", "items/arrows", "item", arguments | {"item": items.MISSILES}, group)
        for key, item in things.items():
            art, name, *_ = thing_of(cards, item)
            label = f"{name} ({item.gold} gold)" if item.kind == "gold" else name
            yield Offer(label, art, "item", arguments | {"item": key}, group)


def _for_tile(s: Castle, cards: Pack, piece: Piece) -> Iterator[Offer]:
    yield turn_offer(piece.id)
    spare = holders(s, (TILES, DISCARDS))
    for card in dict.fromkeys(stock.tiles(cards)):
        if card in spare and card != piece.card:
            entry = cards.castle_tiles[stock.printed(card)]
            # The two Chasms differ only in which way the rift runs, and their ids say so.
            name = named({}, stock.printed(card)) if entry.kind == "chasm" else entry.name
            label = f"{name}: {exits(entry.edges(stock.layout_of(card)))}"
            yield Offer(label, "layers", "swap", {"id": piece.id, "card": card}, SWAP)
    for side in () if piece.kind in SIDED else SIDES:
        for edge in EDGES:
            if edge != piece.edge(side):
                icon, arguments = _EDGE_ICONS.get(edge, "move"), {"id": piece.id, "card": edge, "side": side}
                yield Offer(edge.title(), icon, "swap", arguments, f"{COMPASS[side].title()} edge")
