"""A map-only Delve: the party moves as one, and the dead are taken off by hand."""

from collections.abc import Mapping

from game.board.facts import Moved
from game.board.ways import floor, ways
from game.rules.delve import layout, map_only
from game.rules.delve.choices import Act, Acts
from game.rules.delve.facts import PhaseBegan, TurnBegan
from game.rules.delve.procedures import arrivals, casters, harm, movement, searching
from game.rules.delve.procedures.table import Deed, Table
from game.rules.delve.reach import Path


async def lead(t: Table) -> None:
    """The first living hero holds the turn for the whole party."""
    leader = t.state.heroes()[0].id
    t.emit(PhaseBegan(t.state.turn.round + 1, "heroes", (leader,), rule="HQ-4"))
    t.emit(TurnBegan(leader, rule="HQ-4"))


async def party_acts(t: Table, leader: str, usual: Mapping[str, Deed]) -> None:
    """`usual` is how the verbs that a full game has too are carried out."""
    s = t.state
    options = map_only.options(s)
    act: Act = await t.ask(map_only.PROMPT, leader, options)
    if act.verb == "advance":
        act = map_only.press_on(s, Acts(sorted(options)))
    if not _march(t, leader, act.path) or act.verb == "move":
        return
    if act.verb in ("remove", "clear"):
        for figure in s.monsters() if act.verb == "clear" else [s.figures[act.target]]:
            harm.die(t, figure, "")
        arrivals.admit_waiting(t)
    elif act.verb == "conjure":
        await casters.conjure(t, act.target)
    elif act.verb == "spawn":
        await arrivals.spawn(t)
    elif act.verb == "disarm":
        await searching.set_aside(t, leader, act.target)
    else:
        hero = map_only.searcher(s, act.target) if act.verb == "search" else None
        await usual[act.verb](t, hero or leader, act)


def _march(t: Table, leader: str, path: Path) -> bool:
    """False if a hidden trap cut the walk short."""
    s = t.state
    traps = {trap.squares[0]: trap for trap in s.hidden.values()}
    stop = next((at for at, square in enumerate(path) if square in traps), len(path))
    barred = layout.hazards(s).keys() | {monster.square for monster in s.monsters()}
    walked = path[:stop]
    while walked and walked[-1] in barred:
        walked = walked[:-1]
    if walked:
        t.emit(Moved(leader, walked, rule="HQ-6"))
    if stop < len(path):
        movement.set_off(t, leader, traps[path[stop]])
        movement.leave_wreck(t, traps[path[stop]])
    _gather(t, leader, moved=bool(walked))
    return stop == len(path)


def _gather(t: Table, leader: str, *, moved: bool) -> None:
    """The others stand round him, on his tile if they fit, and off whatever the player may want to click."""
    s, w = t.state, ways(t.state)
    here = s.figures[leader].square
    others = [hero for hero in s.heroes() if hero.id != leader]
    if not moved and all(floor(s)[hero.square] is floor(s)[here] for hero in others):
        return
    barred = {
        here,
        *layout.hazards(s),
        *(layout.thresholds(s) - set(floor(s)[here].squares)),
        *layout.open_ends(s),
        *(monster.square for monster in s.monsters()),
        *(trap.squares[0] for trap in s.hidden.values()),
    }
    busy = w.props.keys() | {door.square for door in layout.closed_doors(s)}
    near = [square for square in w.distances(here) if square not in barred]
    places = sorted(near, key=lambda at: (floor(s)[at] is not floor(s)[here], at in busy))[: len(others)]
    vacant = [square for square in places if all(hero.square != square for hero in others)]
    for hero in others:
        if hero.square in places:
            places.remove(hero.square)
        elif vacant:
            t.emit(Moved(hero.id, (vacant.pop(0),), rule="HQ-6"))
