"""Moving on one level: out of a tile, through its gates and doors, and across its gap."""

from game.board.facts import Moved
from game.board.grid import opposite
from game.rules.castle import choices, layout, moves, odds
from game.rules.castle.moves import Act
from game.rules.castle.procedures import arrival, chamber, climbing, decks, falling, magic, tiles, traps
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import House, Stage


async def move(t: Table, hero: str, act: Act) -> Stage:
    """Any move on foot."""
    s = t.state
    if act.using == "blindly":
        act, free = await t.pick(hero, "darkness", moves.gropes(s, hero), rule="DQ-16")
        if not free:
            t.tell(hero, "groped", rule="DQ-16")
            return "over"
    if not await get_free(t, hero, act):
        return "over"
    if act.side is None:
        return await climbing.take_stairs(t, hero, act)
    start = s.figures[hero].square
    if await pass_edge(t, hero, act):
        return await enter(t, hero, act)
    if s.figures[hero].square != start:  # A trapped door teleported him.
        return "after" if moves.may_leave(s, hero) else "over"
    if layout.tile_of(s, hero).kind == "chamber":
        await chamber.disturb(t, hero)
    return "over"


async def get_free(t: Table, hero: str, act: Act) -> bool:
    """Out of a Cave-In or Web (DQ-17)."""
    s = t.state
    if not (stat := moves.hold(s, hero, act.to)):
        return True
    kind = layout.tile_of(s, hero).kind
    if kind == "web" and await _approach(t, hero, act, kind) == "spell":
        return False
    if s.stays[hero].by == "stairs" and s.stays[hero].back:
        t.note(hero, back=None, rule="DD-21")
    freed = await t.check(hero, stat, kind, rule="DQ-17")
    if kind == "web" and not freed:
        t.condition(hero, "stuck", True, rule="DQ-17")
    return freed


async def _approach(t: Table, hero: str, act: Act, barrier: str, *, fleeing: bool = False) -> str:
    """How he takes on a barrier: "attempt", "ring" (it is passed) or "spell" (it will be, later)."""
    s = t.state
    ways = [Act("attempt"), *(() if fleeing else choices.spells(s, hero, "fireball"))]
    if barrier != "web" and s.kits[hero].find("ring", "opening"):
        ways.append(Act("ring", using="opening"))
    verb = (await t.choose("barrier", hero, ways, barrier)).verb
    if verb == "ring":
        t.spend_ring(hero, "opening")
    elif verb == "spell":
        magic.pay(t, hero, "fireball")
        t.add(hero, "missed", 1, rule="DQ-54")
        t.note(hero, blasted=(*s.stays[hero].blasted, moves.breach(barrier, act)), rule="DQ-54")
    return verb


async def pass_edge(t: Table, hero: str, act: Act, *, fleeing: bool = False) -> bool:
    for barrier in moves.barriers(t.state, hero, act):
        way = await _approach(t, hero, act, barrier, fleeing=fleeing)
        if way == "ring":
            continue
        if way == "spell":
            return False
        trial = _open_door(t, hero) if barrier == "door" else t.check(hero, "strength", barrier, rule="DQ-10")
        if not await trial:
            return False
    return True


async def _open_door(t: Table, hero: str) -> bool:
    key = await decks.turn(t, hero, "door")
    kind = t.cards.castle_cards[key].kind
    if kind == "hazard":
        await traps.spring(t, hero, "door", key)
    elif kind == "jammed" and t.state.house(House.FORCE_DOORS):
        return await t.check(hero, "strength", "force", rule="DD-H2")
    return kind == "opens"


async def enter(t: Table, hero: str, act: Act, *, escaping: bool = False) -> Stage:
    """Over an edge that has been passed."""
    assert act.to
    (origin, side), secret = act.edge, act.verb == "secret"
    fresh = await tiles.explore(t, hero, act.to, side)
    piece = layout.tiles(t.state)[act.to]
    place = opposite(side) if piece.kind in layout.SIDED else None
    flank = place is not None and piece.edge(place) == "wall"
    falls = flank and not t.floats(hero)
    if flank:
        place = None if falls else layout.footings(piece)[0]
    rule = "DQ-35" if escaping else "DQ-11" if secret else "DQ-6"
    await arrival.put(t, hero, act.to, "secret" if secret else "walk", place, rule=rule, via=origin)
    if falls:
        t.tell(hero, "flank", rule="DD-27")
        return await falling.fall(t, hero)
    if fresh and piece.kind == "portcullis":
        t.tell(hero, "gate-drops", rule="DQ-15")
    return await arrival.resolve(t, hero, fresh=fresh, escaping=escaping)


async def cross(t: Table, hero: str, act: Act) -> Stage | None:
    """To the other side of a Pit, Chasm or Bridge. It is free."""
    figure, piece = t.state.figures[hero], layout.tile_of(t.state, hero)
    rule = layout.SIDED[piece.kind] if t.state.setting.levels > 1 else "DQ-18"
    if act.using == "rope":
        if not await t.check(hero, "luck", "keep-arrow", rule="DD-38"):
            t.add(hero, "missiles", -1, rule="DD-38")
    elif not t.floats(hero):
        sides = odds.CROSSING_DIE[piece.kind]
        if not await t.check(hero, "agility", piece.kind, sides=sides, rule=rule):
            return await falling.fall(t, hero)
    t.emit(Moved(hero, (figure.square,), layout.far_side(piece, figure.place), rule=rule))
    return None
