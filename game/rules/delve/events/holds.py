"""Giving and ending the conditions that events bring."""

from game.board.facts import Moved
from game.board.grid import Square
from game.rules.delve import dice, layout
from game.rules.delve.events.facts import HoldSet
from game.rules.delve.facts import Paced
from game.rules.delve.perils import stats
from game.rules.delve.perils.state import CUP, Hold, hold_id
from game.rules.delve.procedures import harm
from game.rules.delve.procedures.table import Table


def holders(t: Table, figure: str, condition: str) -> list[str]:
    """Of a hold: the one figure or, for none, any of the party."""
    s = t.state
    if not figure:
        return [hero.id for hero in s.heroes() if condition in hero.conditions]
    return [figure] if figure in s.figures and condition in s.figures[figure].conditions else []


async def give(t: Table, key: str, condition: str, copies: int, cause: str, *, rule: str) -> None:
    s, held = t.state, t.cards.conditions[condition]
    for each in [hero.id for hero in s.heroes()] if held.shared else [key]:
        had = s.figures[each].conditions.count(condition)
        t.set_copies(each, condition, max(had, copies) if held.shared else had + copies, rule=rule)
        track(t, each, condition)
        if s.turn.actor == each and s.turn.steps and dice.rooted(t.cards, s.figures[each]):
            t.emit(Paced(0, rule=rule))
        drained = (which for which in stats.VITAL if getattr(held, which) < 0)
        if any(not stats.stat(s, t.cards, s.figures[each], which) for which in drained):
            await harm.slay(t, each, cause, rule="EV-48")


def track(t: Table, key: str, condition: str, square: Square | None = None) -> None:
    """Begin to keep track of a condition that needs it. `square` is where he will be when he is freed."""
    s, held = t.state, t.cards.conditions[condition]
    owner, here = "" if held.shared else key, s.figures[key].square
    if held.of_events and hold_id(owner, condition) not in s.holds:
        prop = t.place(held.prop, held.name, (here,), rule="EV-46") if held.prop else ""
        counters = CUP if held.until == "cup" else 0
        hold = Hold(owner, condition, square or here, s.turn.round, counters, prop=prop)
        t.emit(HoldSet(hold, rule="EV-24"))


def end(t: Table, key: str, condition: str, *, rule: str) -> None:
    for each in holders(t, "" if t.cards.conditions[condition].shared else key, condition):
        t.set_copies(each, condition, 0, rule=rule)


def release(t: Table, hold: Hold, *, rule: str) -> None:
    """One who was in a pit comes out beside it."""
    s = t.state
    for key in holders(t, hold.figure, hold.condition):
        t.set_copies(key, hold.condition, 0, rule=rule)
        if t.cards.conditions[hold.condition].freed_by == "rope":
            t.emit(Moved(key, (landing(t, hold.square),), how="climb", rule=rule))
            if s.turn.actor == key and s.turn.steps:
                t.emit(Paced(0, rule=rule))


def landing(t: Table, near: Square) -> Square:
    """Rubble may have left no room there."""
    s, doorway = t.state, layout.doorway(t.state)[0]
    return (s.has_floor(near) and layout.nearest_free(s, near)) or layout.nearest_free(s, doorway) or doorway
