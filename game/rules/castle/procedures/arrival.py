"""DD-39: putting a hero in a tile, and what the tile then does to him."""

from typing import Literal

from game.board.facts import Moved
from game.board.grid import Square
from game.rules.castle import layout, moves, stock
from game.rules.castle.facts import Arrived
from game.rules.castle.procedures import afflictions, cards, chamber, companion, decks, tiles, traps
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import HELD_BY_TILE, Arrival, Stage, Stay

_SHOWN: dict[Arrival, Literal["walk", "stairs", "climb", "fall", "teleport", "levitate"]] = {
    "walk": "walk",
    "secret": "walk",
    "stairs": "stairs",
    "secret-stairs": "stairs",
    "climb": "climb",
    "fall": "fall",
    "teleport": "teleport",
    "levitate": "levitate",
}
_TANGLING = ("secret", "climb", "fall", "teleport", "levitate")
_RUNNING = ("walk", "secret", "stairs", "secret-stairs", "climb")


async def put(
    t: Table,
    hero: str,
    to: Square,
    by: Arrival,
    place: int | None = None,
    *,
    rule: str,
    via: Square | None = None,
) -> None:
    """Move him, and begin a new stay. `via` is the half of the Chamber that he leaves by."""
    s = t.state
    origin = s.figures[hero].square
    above = to._replace(level=to.level - 1) if by == "fall" else None
    decks.end_stay(t, hero)
    hatches = traps.shut_hatches(t, hero, but=above)
    for condition in HELD_BY_TILE:
        t.condition(hero, condition, False, rule=rule)
    companion.abandon(t, hero)
    t.emit(Moved(hero, (via, to) if via and via != origin else (to,), place, _SHOWN[by], rule=rule))
    back = (via or origin) if by in ("walk", "stairs") else None
    t.emit(Arrived(hero, origin, to, Stay(by, back, hatches=hatches), rule=rule))
    if layout.kind_at(s, origin) == "chamber":
        chamber.settle(t)
    if to.level != origin.level:
        await afflictions.shake_off_doom(t, hero)


async def resolve(t: Table, hero: str, *, fresh: bool = False, escaping: bool = False) -> Stage:
    """DQ-8. `fresh` if he has just walked into a new tile; `escaping` if he backs in from a monster."""
    s = t.state
    piece, by = layout.tile_of(s, hero), s.stays[hero].by
    if piece.kind == "chamber":
        return await (chamber.disturb if escaping else chamber.loot)(t, hero)
    if piece.kind in moves.HOLDS and by in _TANGLING:
        t.condition(hero, "stuck", True, rule="DD-21")
    if piece.kind == "rotating":
        await tiles.rotate(t, hero, first=fresh)
    draws, stage = stock.entry_of(t.cards, piece).draws, None
    if draws == "trap":
        stage = await traps.draw(t, hero, warned=True)
    elif draws and not escaping:
        stage = await cards.draw(t, hero, draws)
    running = piece.kind in ("corridor", "tower") and by in _RUNNING and not escaping
    return stage or ("extra" if running else "after")
