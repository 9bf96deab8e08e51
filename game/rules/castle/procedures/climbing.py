"""Changing level on purpose: by stairs, by climbing and by levitating."""

from game.board.grid import Square
from game.content.shapes import COMPASS
from game.engine.prompt import Option
from game.rules.castle import layout, moves, odds
from game.rules.castle.layout import SIDED
from game.rules.castle.moves import Act
from game.rules.castle.procedures import (
    arrival,
    chamber,
    companion,
    decks,
    falling,
    harm,
    stairways,
    tiles,
    walking,
)
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import Arrival, Stage


async def take_stairs(t: Table, hero: str, act: Act, *, escaping: bool = False) -> Stage:
    assert act.to
    s, to, secret = t.state, act.to, act.verb == "secret-stairs"
    back = s.figures[hero].square.level - to.level  # The way that leads back from there.
    down = back == layout.UP
    stumbles = down and moves.in_the_dark(s, hero) and not t.floats(hero)
    if stumbles and not await t.check(hero, "agility", "dark-stairs", rule="DD-22"):
        await harm.suffer(t, hero, "d3", "fall", rule="DD-22")
    if await tiles.explore(t, hero, to):
        await stairways.add(t, hero, to, back)
    elif s.setting.levels > 2 and not secret:
        await stairways.add(t, hero, to, back, rule="DD-N10")
    # A Secret Staircase that comes out at stairs can be retaken like any other (DQ-35, DD-21).
    by: Arrival = "secret-stairs" if secret and not layout.stairs(s, to, back) else "stairs"
    piece = layout.tiles(s)[to]
    if piece.kind == "cave-in" and not down:
        t.tell(hero, "rubble", rule="DD-21")
        await harm.suffer(t, hero, "d12-Ar", "cave-in", rule="DD-21")
        return "over"
    if down and piece.kind == "pit":
        return await _over_a_pit(t, hero, to, by)
    if down and (piece.kind == "chamber" or (piece.kind == "bridge" and not s.under(hero, "levitating"))):
        if await t.check(hero, "luck", "turn-back", rule="DD-N6"):
            return "over"
        return await (_float(t, hero, to) if t.floats(hero) else falling.tumble(t, hero, to))
    place = None
    if piece.kind in SIDED and secret and not down:
        place = await _choose_side(t, hero, layout.footings(piece))
    elif piece.kind in SIDED:
        place = await stairways.side(t, hero, to, back)
    await arrival.put(t, hero, to, by, place, rule="DD-27" if secret else "DD-5")
    return await arrival.resolve(t, hero, escaping=escaping)


async def _choose_side(t: Table, hero: str, sides: list[int]) -> int:
    if t.state.under(hero, "levitating"):  # He reaches every edge from either.
        return sides[0]
    side: int = await t.ask("side", hero, [Option(COMPASS[side], side) for side in sides])
    return side


async def _over_a_pit(t: Table, hero: str, to: Square, by: Arrival) -> Stage:
    """DD-18: the way down ends in mid-air."""
    s = t.state
    if by == "climb":
        bonus = odds.rope_bonus(s, hero)
        back = not t.floats(hero) and await t.check(hero, "agility", "turn-back", bonus=bonus, rule="DD-18")
    else:
        back = not s.under(hero, "levitating") and await t.check(hero, "luck", "turn-back", rule="DD-18")
    if back:
        return "over"
    if not t.floats(hero):
        return await falling.tumble(t, hero, to)
    if not await t.confirm("hover", hero):
        return "over"
    await arrival.put(t, hero, to, by, layout.footings(layout.tiles(s)[to])[0], rule="DD-18")
    return await arrival.resolve(t, hero)


async def climb(t: Table, hero: str, act: Act) -> Stage:
    """DD-9..11 and DD-26."""
    assert act.to
    s, to, down = t.state, act.to, act.using == "down"
    if not await walking.get_free(t, hero, act):
        return "over"
    rule, bonus = "DD-9" if down else "DD-10", odds.rope_bonus(s, hero)
    good = t.floats(hero) or await t.check(hero, "agility", "climb", bonus=bonus, rule=rule)
    if down and not good and (rope := s.kits[hero].find("rope")) and await t.confirm("rope", hero):
        decks.give_up(t, hero, [rope], "used", rule="DD-26")
        good = True
    await tiles.explore(t, hero, to)
    here, there = layout.tile_of(s, hero), layout.tiles(s)[to]
    deadly = (there if down else here).kind == "pit" or here.kind == there.kind == "chasm"
    if not good:
        await companion.climb(t, hero, down=down, deadly=deadly)
        return await (falling.fall(t, hero) if down else falling.fall_back(t, hero, deadly=deadly))
    if down and odds.turns_back(s, hero, act):
        return await _over_a_pit(t, hero, to, "climb")
    place = None
    if there.kind in SIDED:
        if not (sides := layout.landings(here, moves.place_of(s, hero), there)):
            t.tell(hero, "no-footing", rule="DD-11")
            return "over"
        place = await _choose_side(t, hero, sides)
    await arrival.put(t, hero, to, "climb", place, rule=rule)
    if not await companion.climb(t, hero, down=down, deadly=deadly):
        t.tally(hero, "stranded", 1, rule="DD-36")
    return await arrival.resolve(t, hero)


async def _float(t: Table, hero: str, to: Square) -> Stage:
    inside = layout.tile_of(t.state, hero).kind == "chamber"
    await tiles.explore(t, hero, to)
    piece = layout.tiles(t.state)[to]
    place = layout.footings(piece)[0] if piece.kind in SIDED else None
    await arrival.put(t, hero, to, "levitate", place, rule="DD-34" if inside else "DD-33")
    if inside:
        return "after"
    if piece.kind == "chamber":
        await chamber.intrude(t, hero)
    return await arrival.resolve(t, hero)


async def rise(t: Table, hero: str, act: Act) -> Stage:
    assert act.to
    await _float(t, hero, act.to)
    return "over"


async def drop(t: Table, hero: str, act: Act) -> Stage | None:
    """It costs no move, unless what he finds there takes his turn."""
    assert act.to
    s = t.state
    looting = layout.kind_at(s, act.to) == "chamber" and layout.tile_of(s, hero).kind != "chamber"
    stage = await _float(t, hero, act.to)
    return stage if stage == "over" or looting else None
