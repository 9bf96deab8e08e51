"""Arriving where he did not choose: falls and teleports."""

from contextlib import suppress
from typing import NoReturn

from game.board.facts import Moved
from game.board.grid import SIDES, Square, block
from game.board.state import Piece
from game.rules.castle import layout
from game.rules.castle.layout import DOWN, SIDED
from game.rules.castle.procedures import arrival, chamber, harm, tiles
from game.rules.castle.procedures.table import Gone, Table
from game.rules.castle.state import Stage


async def fall(t: Table, hero: str, levels: int = 1, *, trap: bool = False) -> Stage:
    """Out of his tile. `levels` counts this one with those that he has already fallen."""
    s = t.state
    below = layout.beyond(s, s.figures[hero].square, DOWN)
    if not below or layout.tile_of(s, hero).kind in layout.SHAFTS:
        await _plunge(t, hero)
    if layout.kind_at(s, below) != "pit":
        below = await _divert(t, hero, below)
    return await tumble(t, hero, below, levels, trap=trap)


async def tumble(t: Table, hero: str, to: Square, levels: int = 1, *, trap: bool = False) -> Stage:
    """Into a space, from above (DD-8, DD-N6, DD-N8)."""
    await tiles.explore(t, hero, to)
    piece = layout.tiles(t.state)[to]
    place = await _footing(t, hero, piece) if piece.kind in ("chasm", "bridge") else None
    await arrival.put(t, hero, to, "fall", place, rule="DD-8")
    if piece.kind in SIDED and place is None:
        return await fall(t, hero, levels + 1, trap=trap)
    if piece.kind == "chamber":
        await chamber.intrude(t, hero)
    if piece.kind == "web":
        t.tell(hero, "cushioned", rule="DD-21")
    else:
        damage = sum([await t.amount(hero, "d6", rule="DD-8") for _ in range(levels)])
        harm.hurt(t, hero, damage, "fall", rule="DD-8", trap=trap)
    await arrival.resolve(t, hero)
    return "over"


async def fall_back(t: Table, hero: str, *, deadly: bool) -> Stage:
    """After a failed climb up (DD-10)."""
    piece = layout.tile_of(t.state, hero)
    if deadly:
        await _plunge(t, hero)
    if piece.kind in SIDED:
        if (place := await _footing(t, hero, piece)) is None:
            return await fall(t, hero)
        t.emit(Moved(hero, piece.squares, place, "fall", rule="DD-10"))
    await harm.suffer(t, hero, "d3", "fall", rule="DD-10")
    return "over"


async def _plunge(t: Table, hero: str) -> NoReturn:
    """To his death, down the whole shaft and past anyone in it (DD-13)."""
    s = t.state
    square, kind = s.figures[hero].square, layout.tile_of(s, hero).kind
    rule = SIDED[kind] if s.setting.levels > 1 else "DQ-18"
    while True:
        if kind == "pit" and (other := layout.occupant(s, square, hero)):
            with suppress(Gone):
                await _struck(t, other)
        below = layout.beyond(s, square, DOWN)
        if not below or not s.has_floor(below):
            harm.die(t, hero, kind, rule=rule)
        t.emit(Moved(hero, (below,), None, "fall", rule=rule))
        square = below


async def _struck(t: Table, hero: str) -> None:
    if await t.check(hero, "luck", "dodge", rule="DD-13"):
        return
    await harm.suffer(t, hero, "d6", "faller", rule="DD-13")
    if not (t.floats(hero) or await t.check(hero, "agility", "cling", rule="DD-13")):
        harm.die(t, hero, "pit", rule="DD-13")


async def _footing(t: Table, hero: str, piece: Piece) -> int | None:
    """A Luck check for a random side. None if he misses both."""
    sides, rule = layout.footings(piece), SIDED[piece.kind]
    if not t.state.under(hero, "levitating") and await t.check(hero, "luck", "footing", rule=rule):
        return await t.pick(hero, "side", sides, rule=rule)
    return sides[0] if t.floats(hero) else None


async def _divert(t: Table, hero: str, to: Square) -> Square:
    """DD-12"""
    s = t.state
    if not layout.occupant(s, to, hero):
        return to

    def free(square: Square) -> bool:
        taken = layout.occupant(s, square, hero) or layout.kind_at(s, square) == "chamber"
        return layout.exists(s, square) and not taken

    def distance(square: Square) -> int:
        return abs(square.x - to.x) + abs(square.y - to.y)

    spaces = [to.beside(side) for side in SIDES if free(to.beside(side))]
    if not spaces:
        cells = block(layout.FULL.width, layout.FULL.height)
        spaces = list(filter(free, (Square(to.level, 0, *cell) for cell in cells)))
        nearest = min(map(distance, spaces))
        spaces = [square for square in spaces if distance(square) == nearest]
    t.tell(hero, "diverted", rule="DD-12")
    return await t.pick(hero, "divert", spaces, rule="DD-12")


async def teleport(t: Table, hero: str, to: Square, *, rule: str) -> Stage:
    inside = layout.tile_of(t.state, hero).kind == "chamber"
    to = await _divert(t, hero, to)
    await tiles.explore(t, hero, to)
    piece = layout.tiles(t.state)[to]
    place = await _footing(t, hero, piece) if piece.kind in SIDED else None
    await arrival.put(t, hero, to, "teleport", place, rule=rule)
    if piece.kind in SIDED and place is None:
        return await fall(t, hero)
    if piece.kind == "chamber":
        if inside:
            return "over"
        await chamber.intrude(t, hero)
    return await arrival.resolve(t, hero)
