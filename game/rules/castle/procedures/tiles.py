"""Drawing and laying tiles, with their twins, and turning them."""

from collections import Counter
from dataclasses import replace

from game.board.facts import Laid, Turned
from game.board.grid import SIDES, Square, opposite
from game.board.state import Piece
from game.content.shapes import COMPASS
from game.engine.facts import Drew, PutUnder, Shuffled
from game.engine.prompt import Option
from game.rules.castle import layout, stock
from game.rules.castle.facts import Concealed, Scouted, SpinHeld
from game.rules.castle.layout import DOWN
from game.rules.castle.procedures import stairways
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import DISCARDS, TILES, Castle


def _bag(s: Castle) -> str:
    return s.piles[TILES][0][1:]


def _free(s: Castle) -> tuple[str, ...]:
    """The tiles in the bag that are not kept for a scouted space."""
    held = s.bags[_bag(s)] if TILES in s.piles else ()
    if not s.scouted:
        return held
    return tuple(
        (Counter(held) - Counter(s.secrets.get(layout.tile_id(at), "") for at in s.scouted)).elements()
    )


def next_tile(t: Table, purpose: str) -> str:
    """Which tile the bag gives. It stays in the bag, which is refilled if need be (DQ-7)."""
    if not (free := _free(t.state)):
        t.emit(Shuffled(TILES, tuple(stock.tiles(t.cards)), rule="DQ-7"))
        free = _free(t.state)
    return t.lot(purpose, free)


async def _draw(t: Table, kept: str = "") -> str:
    """While tiles are kept for scouted spaces, a draw must pass over them."""
    s = t.state
    if TILES in s.piles and not (kept or s.scouted):
        return await t.draw(TILES, rule="DQ-7")
    card = kept or next_tile(t, f"draw:{TILES}")
    if t.real("cards") and not kept:
        return await t.draw(TILES, rule="DQ-7", among=_free(s))
    t.emit(Drew(TILES, card, (_bag(s),), rule="DQ-7"))
    return card


def kind_on(t: Table, card: str, square: Square) -> str:
    """What a tile would be at a space (DQ-19, DD-17)."""
    kind = t.cards.castle_tiles[stock.printed(card)].kind
    if kind == "stairs" and t.state.setting.levels == 1:
        return "room"
    return "room" if kind == "bridge" and not layout.beyond(t.state, square, DOWN) else kind


async def _facing(t: Table, hero: str, square: Square) -> int:
    """DD-6"""
    s = t.state
    open_sides = [
        side
        for side in SIDES
        if layout.exists(s, square.beside(side)) and "wall" not in layout.faces(s, square, side)
    ]
    return opposite(await t.pick(hero, "facing", open_sides or SIDES, rule="DD-6"))


def _twins(s: Castle, piece: Piece) -> list[Square] | None:
    """The spaces that a Pit or Chasm opens beneath it. None if it cannot lie here (DD-16, DD-N9)."""
    twins, square = [], piece.squares[0]
    while piece.kind in layout.SHAFTS and (below := layout.beyond(s, square, DOWN)):
        under, square = layout.tiles(s).get(below), below
        if not under:
            twins.append(below)
        elif under.kind != piece.kind or (piece.kind == "chasm" and not layout.same_rift(piece, under)):
            return None
    return twins


async def _fitting(t: Table, hero: str, square: Square, heading: int | None, kept: str = "") -> Piece:
    """Draw until a tile can lie at a space. `kept` is the one that was scouted there."""
    while True:
        card, kept = await _draw(t, kept), ""
        rotation = await _facing(t, hero, square) if heading is None else heading
        piece = stock.as_laid(
            t.cards, card, layout.tile_id(square), square, rotation, kind_on(t, card, square)
        )
        if _twins(t.state, piece) is not None:
            return piece
        t.emit(PutUnder(DISCARDS, card, rule="DD-16"))


def unscout(t: Table, square: Square, *, rule: str = "DQ-53") -> str:
    """Give up the tile that was kept for a space, if any, and name it."""
    if square not in t.state.scouted:
        return ""
    kept = t.state.secrets.get(layout.tile_id(square), "")
    t.emit(Concealed(layout.tile_id(square), rule=rule))
    t.emit(Scouted(square, waiting=False, rule=rule))
    t.remove(layout.warning_id(square), rule=rule)
    return kept


async def _lay(t: Table, hero: str, piece: Piece, *, rule: str) -> None:
    square = piece.squares[0]
    t.emit(Laid(piece, rule=rule))
    if t.state.setting.levels > 1:
        t.remove(layout.bridge_id(square), rule="DD-4")
        await stairways.resolve_markers(t, hero, square)


async def explore(t: Table, hero: str, square: Square, heading: int | None = None) -> bool:
    """Give an unexplored space its tile. `heading` is the way he walks, if he crosses an edge."""
    s = t.state
    if s.has_floor(square):
        return False
    piece = await _fitting(t, hero, square, heading, unscout(t, square))
    if await t.use_ring(hero, "shaping", piece.card, piece):
        spurned, piece = piece, await _fitting(t, hero, square, heading)
        t.emit(Shuffled(TILES, (spurned.card,), rule="DQ-44"))
    twins = _twins(s, piece) or ()
    await _lay(t, hero, piece, rule="DQ-7")
    for twin in twins:
        unscout(t, twin)
        await _lay(t, hero, replace(piece, id=layout.tile_id(twin, twin=True), squares=(twin,)), rule="DD-16")
    printed = t.cards.castle_tiles[stock.printed(piece.card)].kind
    if piece.kind == "stairs":
        await stairways.find(t, hero, square)
    elif piece.kind == "bridge":
        if (below := layout.beyond(s, square, DOWN)) and not s.has_floor(below):
            t.place(layout.bridge_id(below), "bridge-marker", "Bridge above", below, rule="DD-4")
    elif printed == "bridge":
        await stairways.add(t, hero, square, layout.UP, rule="DD-17")
    return True


def _turn(t: Table, piece: Piece, quarters: int, *, rule: str) -> None:
    if quarters % 4:
        t.emit(Turned(piece.id, (piece.rotation + quarters) % 4, rule=rule))


async def rotate(t: Table, hero: str, *, first: bool) -> None:
    """He has entered a Rotating room. `first` if he is the first to walk in (DQ-15, DQ-45, DQ-54)."""
    s, piece = t.state, layout.tile_of(t.state, hero)
    if t.amulet(hero, "control"):
        side: int = await t.ask("control", hero, [Option(COMPASS[side], side) for side in SIDES])
        _turn(t, piece, opposite(side) - piece.rotation, rule="DQ-45")
    elif first and s.under(hero, "stasis"):
        t.emit(SpinHeld((*s.turn.spinning, piece.id), rule="DQ-54"))
    elif first:
        _turn(t, piece, 2, rule="DQ-15")


def release(t: Table) -> None:
    """Stasis has ended."""
    if held := t.state.turn.spinning:
        t.emit(SpinHeld((), rule="DQ-54"))
        for key in held:
            _turn(t, t.state.pieces[key], 2, rule="DQ-15")


async def curse(t: Table, hero: str) -> None:
    """DQ-26"""
    if corridors := [piece for piece in t.state.pieces.values() if piece.kind == "corridor"]:
        quarters = await t.pick(hero, "curse", (1, 2, 3), rule="DQ-26")
        for piece in corridors:
            _turn(t, piece, quarters, rule="DQ-26")
