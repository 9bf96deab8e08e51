"""The ready-made corrections of a Delve, for the window's menus."""

from collections.abc import Iterator

from game.board.editing import sorted_out
from game.board.grid import opposite
from game.board.state import Figure, Piece, Prop
from game.content.schema import Pack
from game.rules.corrections import GIVE, SWAP, TAKE, addable, remove_offer, score_offers, turn_offer
from game.rules.delve.corrections.edits import is_fixture, own_kit
from game.rules.delve.corrections.plan import Plan
from game.rules.delve.corrections.swapping import undrawn
from game.rules.delve.state import Delve
from game.rules.ruleset import Entry, Offer


def palette(cards: Pack) -> list[Entry]:
    return addable(cards.monsters)


def offers(view: Delve, cards: Pack, key: str) -> list[Offer]:
    if figure := view.figures.get(key):
        return list(_for_figure(view, cards, figure))
    if prop := view.props.get(key):
        return list(_for_prop(cards, prop))
    if door := view.doors.get(key):
        label, icon, card = ("plain", "door", "door") if door.secret else ("secret", "secret", "secret-door")
        return [Offer(f"Make it {label}", icon, "swap", {"id": key, "card": card})]
    return list(_for_tile(view, cards, view.pieces[key])) if key in view.pieces else []


def _for_figure(s: Delve, cards: Pack, figure: Figure) -> Iterator[Offer]:
    kit = own_kit(s, figure.id)
    yield from score_offers(figure, "Body", kit.gold if kit else None)
    if not kit:
        if figure.id not in s.kits:
            yield remove_offer(figure.id)
        return
    things = {key: (item.name, f"items/{key}") for key, item in cards.items.items()}
    spells = {key: (spell.name, f"spells/{key}") for key, spell in cards.spells.items()}
    hero = cards.heroes.get(figure.kind)
    lacking = [key for key in spells if key not in kit.spells] if hero and hero.elements else []
    for group, count, keys in ((GIVE, 1, (*things, *lacking)), (TAKE, -1, (*kit.items, *kit.spells))):
        for key in dict.fromkeys(keys):
            if shown := things.get(key) or spells.get(key):
                yield Offer(*shown, "item", {"id": figure.id, "item": key, "count": count}, group)


def _for_prop(cards: Pack, prop: Prop) -> Iterator[Offer]:
    if prop.leads:
        return
    if prop.kind in cards.furniture or prop.kind == "stairs":
        yield turn_offer(prop.id)
    if not is_fixture(prop):
        yield remove_offer(prop.id)
    for kind, entry in cards.furniture.items():
        if prop.kind in cards.furniture and kind != prop.kind:
            yield Offer(entry.name, f"props/{kind}", "swap", {"id": prop.id, "card": kind}, SWAP)


def _for_tile(s: Delve, cards: Pack, tile: Piece) -> Iterator[Offer]:
    plan = Plan(s)
    if not plan.way_in(tile.id):
        return
    if tile.kind == "room" or tile.id not in plan.hangs:
        yield turn_offer(tile.id)
    else:
        facing, ends = opposite(plan.link(plan.hangs[tile.id]).side), sorted_out(plan.upon(tile.id)).joints
        if len(ends) == 1:
            yield turn_offer(tile.id, "Lay it the other way round", (facing - ends[0].side) % 4)
    entries, icon = (cards.rooms, "door") if tile.kind == "room" else (cards.passages, "trail")
    if tile.card:
        for key in undrawn(s, cards, tile):
            yield Offer(entries[key].name, icon, "swap", {"id": tile.id, "card": key}, SWAP)
