"""EV-24: conditions run their course, and set off their triggers."""

from collections.abc import Iterator
from typing import Any

from game.board.facts import PropRemoved
from game.board.state import Figure
from game.board.ways import floor
from game.content.effects import Step
from game.rules.delve import dice, layout
from game.rules.delve.events import hazards, holds, script
from game.rules.delve.events.facts import CounterDrawn, HoldSet
from game.rules.delve.events.scene import Scene, allowance
from game.rules.delve.perils import routes
from game.rules.delve.perils.state import Hold
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import ARENA

MOST_PASSES = 4  # One condition's end may begin or end another.


async def fire(t: Table, condition: str, key: str, steps: tuple[Step, ...], **setting: Any) -> None:
    """`setting` is the rest of the `Scene`. Further draws are for events alone."""
    await script.run(t, Scene(condition, "EV-8", key, t.state.figures[key].square, **setting), steps, key)


async def moment(t: Table, name: str, hero: str = "", **setting: Any) -> None:
    """Set off each trigger of this name, for `hero` if he has the condition. What lasts until then ends."""
    s, steps_left = t.state, allowance()
    for hold in list(s.holds.values()):
        held, holders = t.cards.conditions[hold.condition], holds.holders(t, hold.figure, hold.condition)
        if (
            not holders
            or (name == "turn" and hero not in holders)
            or (name == "round" and hold.round == s.turn.round)
        ):
            continue
        if held.when and (steps := getattr(held.when, name, ())):
            holder = hero if hero in holders else holders[0]
            await fire(t, hold.condition, holder, steps, steps_left=steps_left, **setting)
        if held.until == name and name not in ("turn", "round"):  # The core counts those two.
            _spend(t, hold)
    await tidy(t)


def _spend(t: Table, hold: Hold) -> None:
    for key in holds.holders(t, hold.figure, hold.condition):
        copies = t.state.figures[key].conditions.count(hold.condition)
        t.set_copies(key, hold.condition, copies - 1, rule="EV-24")


async def draw_counters(t: Table) -> None:
    """No order is ever settled: the skull is simply one of those left."""
    for hold in list(t.state.holds.values()):
        if hold.counters and hold.round < t.state.turn.round:
            skull = await t.lot("cup", hold.counters, rule="EV-24") == 0
            t.emit(CounterDrawn(hold.figure, hold.condition, skull, rule="EV-24"))
            if skull:
                _spend(t, hold)


async def tidy(t: Table) -> None:
    """Bring the holds into line with the heroes, whatever has happened to them."""
    s, steps_left = t.state, allowance()
    if t.over():
        return
    for hero in s.heroes():
        for condition in hero.conditions:
            holds.track(t, hero.id, condition)
    for _ in range(MOST_PASSES):
        for hold in list(s.holds.values()):
            _slip(t, hold)
        over = [hold for hold in s.holds.values() if not holds.holders(t, hold.figure, hold.condition)]
        for hold in over:
            if hold.id in s.holds:  # An earlier one's end may have seen to it.
                await _close(t, hold, steps_left)
        if not over:
            break
    if s.obstacles and t.playing():
        hazards.empty_arenas(t)


def _slip(t: Table, hold: Hold) -> None:
    """He has left the section, or flown, or been moved by hand out of what held him."""
    s, held = t.state, t.cards.conditions[hold.condition]
    for key in holds.holders(t, hold.figure, hold.condition):
        hero, tile = s.figures[key], floor(s)[s.figures[key].square]
        away = hero.square != hold.square and tile.kind != ARENA
        if (held.until == "tile" and hold.square not in tile.squares) or (held.freed_by and away):
            t.set_copies(key, hold.condition, 0, rule="EV-8")
        elif held.freed_by in ("rope", "blade") and _flier_near(t, hero, ally=held.freed_by == "blade"):
            holds.release(t, hold, rule="EV-31" if held.freed_by == "rope" else "EV-46")


def _flier_near(t: Table, hero: Figure, *, ally: bool) -> bool:
    near = layout.heroes_on(t.state, layout.tile_of(t.state, hero)) if ally else [hero]
    return any(held.through_walls for flier in near for held in dice.conditions(t.cards, flier))


async def _close(t: Table, hold: Hold, steps_left: Iterator[bool]) -> None:
    s, held = t.state, t.cards.conditions[hold.condition]
    t.emit(HoldSet(hold, over=True, rule="EV-24"))
    if hold.prop in s.props:
        t.emit(PropRemoved(hold.prop, held.name, rule="EV-46"))
    if held.when and t.playing() and (key := hold.figure or routes.lantern(s).id) in s.figures:
        await fire(t, hold.condition, key, held.when.end, steps_left=steps_left)
