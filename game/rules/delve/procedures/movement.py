"""HQ-6 and HQ-14..15: a hero's walk, and the floor traps that end it."""

from game.board.facts import Moved, PropRemoved, PropRevealed
from game.board.grid import Square
from game.board.state import Prop
from game.board.ways import floor, standing, ways
from game.engine.prompt import Option
from game.rules.delve import layout, names
from game.rules.delve.facts import Acted, Paced, Sprung, Tried
from game.rules.delve.procedures import harm, pace
from game.rules.delve.procedures.table import Table
from game.rules.delve.reach import Path

BLOCK_DICE = 3


async def walk(t: Table, hero: str, path: Path) -> None:
    s, start, walked = t.state, t.state.figures[hero].square, 0
    if s.turn.attacks:
        t.emit(Acted(hero, rule="HQ-19"))  # A second attack is forfeit.
    t.emit(Paced(s.turn.steps - len(path), moving=True, rule="HQ-6"))

    def walk_to(end: int) -> None:
        nonlocal walked
        if end > walked:
            t.emit(Moved(hero, path[walked:end], rule="HQ-6"))
        walked = end

    for at, square in enumerate(path):
        if not (trap := _trap_at(t, square)):
            continue
        if trap.id in s.props and square != path[-1]:
            walk_to(at)
            if await _jump(t, hero, trap):
                continue
        walk_to(at + 1)
        await spring(t, hero, trap, path[at - 1] if at else start)
        if s.turn.actor != hero:  # Only a dodged spear lets him walk on.
            return
    walk_to(len(path))


def _trap_at(t: Table, square: Square) -> Prop | None:
    s = t.state
    hidden = (trap for trap in s.hidden.values() if square in trap.squares and square not in standing(s))
    return layout.hazards(s).get(square) or next(hidden, None)


async def _jump(t: Table, hero: str, trap: Prop) -> bool:
    cleared = t.lapse(hero, "jump") or not await t.combat_dice("jump", hero, 1, "skull", rule="HQ-15")
    t.emit(Tried(hero, "jump", cleared, trap.name, rule="HQ-15"))
    return cleared


def set_off(t: Table, hero: str, trap: Prop) -> None:
    """A trap works only once. An open pit stays."""
    if trap.id in t.state.hidden:
        t.emit(PropRevealed(trap, rule="HQ-14"))
    t.emit(Sprung(hero, trap.kind, rule="HQ-14"))
    if trap.kind != "pit":
        t.emit(PropRemoved(trap.id, trap.name, rule="HQ-14"))


def leave_wreck(t: Table, trap: Prop) -> None:
    if trap.kind == "pit-trap":
        t.place("pit", names.PIT, trap.squares, rule="HQ-14")
    elif trap.kind == "block-trap":
        t.place("fallen-block", names.FALLEN_BLOCK, trap.squares, blocks=True, rule="HQ-14")


async def spring(t: Table, hero: str, trap: Prop, came_from: Square) -> None:
    """The hero is on the trap's square."""
    s, square = t.state, t.state.figures[hero].square
    set_off(t, hero, trap)
    if trap.kind == "spear-trap":
        damage = await t.combat_dice("trap", hero, 1, "skull", rule="HQ-14")
        if not damage:
            t.emit(Tried(hero, "dodge", True, trap.name, rule="HQ-14"))
            return
    elif trap.kind == "block-trap":
        damage = await t.combat_dice("trap", hero, BLOCK_DICE, "skull", rule="HQ-14")
    else:
        damage = 1
    leave_wreck(t, trap)
    if not await t.spared(hero):
        await harm.hurt(t, hero, damage, trap.kind, rule="HQ-14")
    if trap.kind == "block-trap" and hero in s.figures:
        await _step_aside(t, hero, square, came_from)
    pace.end_turn(t, hero)


async def _step_aside(t: Table, hero: str, square: Square, back: Square) -> None:
    s = t.state
    sides = {"back": back, "forward": ways(s).across(square, back.side_towards(square))}
    options = [Option(way, to) for way, to in sides.items() if to and to in floor(s) and layout.free(s, [to])]
    landing = await t.ask("dodge", hero, options) if options else layout.nearest_free(s, square)
    assert landing
    trap = _trap_at(t, landing)
    t.emit(Moved(hero, (landing,), rule="HQ-14"))
    if trap and landing in ways(s).touching(square):
        await spring(t, hero, trap, square)
    elif trap:  # Thrown clear from afar: he sees it in time, and it is no more.
        t.emit(PropRevealed(trap, rule="HQ-14"))
        t.emit(PropRemoved(trap.id, trap.name, rule="HQ-14"))
