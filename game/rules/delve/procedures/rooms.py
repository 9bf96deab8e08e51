"""RQ-16..18 and RQ-56..57: opening a door and filling the room behind it."""

from game.board.facts import DoorOpened, Laid, PropHidden
from game.board.placing import all_at_door
from game.board.state import Door, Piece, Prop
from game.board.ways import ways
from game.content.schema import Content, Room
from game.engine import piles
from game.engine.facts import Shuffled
from game.rules.delve import boundary, layout, names
from game.rules.delve.decks import copy_name, printed, single
from game.rules.delve.facts import Surveyed
from game.rules.delve.layout import Furnishing, Spot
from game.rules.delve.procedures import arrivals, fugitives, hands, passages
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import MONSTER_DECK, Site

TRAP_BY_FACE = ("pit-trap",) * 3 + ("spear-trap",) * 2 + ("block-trap",)
ONWARD_ON = 4  # RQ-57: a d6, for a room that may have a second door.


async def open_door(t: Table, hero: str, key: str, *, by_spell: bool = False) -> None:
    for layer in t.layers:
        if not await layer.opens(t, hero, key, by_spell=by_spell):
            return
    card = await t.draw(key, rule="RQ-16")
    room = t.cards.rooms[printed(card)]
    piece = await _lay(t, hero, t.state.doors[key], card, room)
    await _fill(t, hero, piece, room)
    for layer in t.layers:
        await layer.room_opened(t, hero, piece)


async def _lay(t: Table, hero: str, door: Door, card: str, room: Room) -> Piece:
    """The tile, with what is printed on it."""
    s = t.state
    placements = boundary.offered(s, all_at_door(s, door, t.cards.room_shape(room)), every=t.real("cards"))
    placement = await t.choose("room", hero, placements, f"{card} {door.id}")
    squares = placement.squares(placement.shape.cells)
    name, number = copy_name(room.name, card), layout.number(s, s.pieces)
    piece = Piece(f"room-{number}", "room", card, name, squares, placement.rotation, room.tint)
    entry = door.square.beside(door.side)._replace(layer=placement.layer)
    t.emit(Laid(piece, rule="RQ-19" if placement.layer else "RQ-16"))
    t.emit(DoorOpened(door.id, hero, entry, rule="HQ-8"))
    t.emit(Surveyed(piece.id, Site(entry, door.secret and all(layer.secret_rooms for layer in t.layers))))
    for kind, cells in placement.shape.features:
        feature = t.cards.furniture[kind]
        t.place(kind, feature.name, placement.squares(cells), blocks=feature.blocks, rule="RQ-57")
    return piece


async def _fill(t: Table, hero: str, piece: Piece, room: Room) -> None:
    await _place_objectives(t, hero, piece)
    if room.onward and await t.d6("onward", "", rule="RQ-57") >= ONWARD_ON:
        await passages.extra_door(t, hero, piece, rule="RQ-57")
    for content in await _contents(t, room):
        await _furnish(t, hero, piece, content)
    await fugitives.look_in(t, piece)
    if room.caster:
        await _place_caster(t, piece, room)
    await arrivals.roll_for(t, piece, room, near=room.monsters_near)
    for number in range(room.traps):
        await _hide_trap(t, piece, number)


async def _place_objectives(t: Table, hero: str, piece: Piece) -> None:
    for objective in t.state.objectives.values():
        if objective.card != piece.card:
            continue
        if objective.kind == "stairs":
            spots = Furnishing(t.state, piece).spots((2, 2), blocks=False)
            # A card's features may leave no 2x2 space, and the stairs are never dropped.
            spots = spots or [Spot((t.state.sites[piece.id].entry,), 0)]
            spot = await t.choose("furniture", hero, spots, "stairs")
            name = names.STAIRS_UP if t.state.brief.homeward else names.STAIRS
            t.place("stairs", name, spot.squares, spot.rotation, rule="RQ-8")
        elif objective.kind == "boss":
            if objective.source:
                await _furnish(t, hero, piece, Content(prop=objective.source))
            arrivals.place_boss(t, piece, objective)


async def _place_caster(t: Table, piece: Piece, room: Room) -> None:
    """RQ-58: a caster's card is sought out of the deck."""
    s = t.state
    kinds = {card: single(t.cards, card, casters=True) for card in piles.possible(s, MONSTER_DECK)}
    free = {card for card, kind in kinds.items() if kind and t.cards.monsters[kind].caster}
    free = {card for card in free if arrivals.has_figures(t, [kinds[card]])}
    if not (free and (square := arrivals.start(s, piece, None))):
        await arrivals.bring(t, piece)
        return
    t.emit(Shuffled(MONSTER_DECK, rule="RQ-58"))
    card = await t.draw(MONSTER_DECK, among=free, rule="RQ-58")
    caster = arrivals.appear(t, kinds[card], arrivals.hold_card(t, card), square, "RQ-58")
    await hands.deal(t, caster.id, room.caster_spells)
    await hands.tempt(t, caster.id, faces=1)


async def _contents(t: Table, room: Room) -> list[Content]:
    listed = [*room.contents, *(t.cards.furnishings[room.furnishing].contents if room.furnishing else ())]
    face = await t.d6("furniture", "", rule="RQ-56") if any(content.on for content in listed) else 0
    return [content for content in listed if not content.on or face in content.on]


async def _furnish(t: Table, hero: str, piece: Piece, content: Content) -> None:
    s, furniture = t.state, t.cards.furniture[content.prop]
    spots = Furnishing(s, piece).spots(furniture.size, blocks=furniture.blocks)
    if content.far:
        this_side = ways(s).spread([s.sites[piece.id].entry], avoid=layout.hazards(s))
        spots = [spot for spot in spots if spot.squares[0] not in this_side] or spots
    if spots:
        spot = await t.choose("furniture", hero, spots, content.prop)
        t.place(
            content.prop,
            furniture.name,
            spot.squares,
            spot.rotation,
            blocks=furniture.blocks,
            treasure=content.treasure,
            rule="RQ-17",
        )


async def _hide_trap(t: Table, piece: Piece, number: int) -> None:
    (face,) = await t.roll("floor-trap", "", hidden=True, rule="RQ-57")
    kind = TRAP_BY_FACE[face - 1]
    spots = Furnishing(t.state, piece).spots((1, 1), blocks=kind == "block-trap")
    if places := [spot.squares for spot in spots if spot.rotation == 0]:
        (lot,) = await t.roll("trap-square", "", sides=len(places), hidden=True, rule="RQ-57")
        trap = Prop(f"trap-{piece.id}-{number + 1}", kind, names.TRAPS[kind], places[lot - 1])
        t.emit(PropHidden(trap, rule="RQ-57"))
