"""DQ-2 and DQ-5: which command comes next, and the hero's choice of action."""

from collections.abc import Awaitable, Callable

from game.engine.driver import Command
from game.rules.castle import choices, layout, moves
from game.rules.castle.facts import Ended, RoundBegan, Staged, TurnBegan, TurnEnded
from game.rules.castle.moves import Act
from game.rules.castle.procedures import (
    chamber,
    climbing,
    companion,
    falling,
    harm,
    magic,
    searching,
    setup,
    turns,
    walking,
)
from game.rules.castle.procedures.table import Gone, Table
from game.rules.castle.state import Castle, House, Stage

RING_HEALS = 5


def next_command(t: Table) -> Command | None:
    s = t.state
    if s.outcome:
        return None
    if not s.kits:
        return setup.set_up(t)
    return _play(t, s.turn.actor) if s.turn.actor else _advance(t)


async def skip(t: Table) -> None:
    if hero := t.state.turn.actor:
        t.emit(TurnEnded(hero))
    else:
        _end(t)


def _next_up(s: Castle) -> str | None:
    return next((hero for hero in s.turn.queue if hero in s.figures), None)


async def _advance(t: Table) -> None:
    s = t.state
    if hero := _next_up(s):
        t.emit(TurnBegan(hero, rule="DQ-5"))
    elif s.figures and s.turn.round < s.last_round:
        t.emit(RoundBegan(s.turn.round + 1, tuple(hero for hero in s.kits if hero in s.figures), rule="DQ-2"))
    else:
        for hero in list(s.figures):
            harm.bury(t, hero, "sunset", rule="DQ-2")
        _end(t)


def _end(t: Table) -> None:
    hauls = {hero: t.state.kits[hero].gold for hero in t.state.gone}
    best = max(hauls.values(), default=0)
    winners = tuple(hero for hero, gold in hauls.items() if gold == best > 0)
    t.emit(Ended("won" if winners else "lost", winners, rule="DQ-2"))


async def _play(t: Table, hero: str) -> None:
    s = t.state
    try:
        stage = await {"upkeep": turns.upkeep, "rage": _rampage}.get(s.turn.stage, _act)(t, hero)
    except Gone:
        stage = "over"
    if stage == "over" or hero not in s.figures or (stage == "after" and not choices.free_acts(s, hero)):
        await turns.finish(t, hero)
    elif stage != s.turn.stage:
        t.emit(Staged(stage, rule="DQ-14" if stage == "extra" else "DQ-5"))


async def _act(t: Table, hero: str) -> Stage:
    s = t.state
    acts = choices.acts(s, t.cards, hero, s.turn.stage)
    act = acts[0] if acts == [choices.PASS] else await t.choose("turn", hero, [*acts, choices.RESIGN])
    return await ACTIONS[act.verb](t, hero, act) or s.turn.stage


async def _rampage(t: Table, hero: str) -> Stage:
    """DQ-52 and DD-H7."""
    s = t.state
    steps, rule = moves.steps(s, hero), "DD-H7" if s.house(House.RANDOM_RAGE) else "DQ-52"
    if not steps:
        return "act"
    if not s.house(House.RANDOM_RAGE):
        far = [layout.tower_distance(step.to) if step.to else 0 for step in steps]
        steps = [step for step, distance in zip(steps, far, strict=True) if distance == max(far)]
    t.tell(hero, "rampages", rule=rule)
    return await walking.move(t, hero, await t.pick(hero, "rampage", steps, rule=rule))


async def _cross(t: Table, hero: str, act: Act) -> Stage | None:
    if not (stage := await walking.cross(t, hero, act)):
        t.emit(Staged(t.state.turn.stage, crossed=True, rule="DQ-5"))
    return stage


async def _pass(t: Table, hero: str, _: Act) -> Stage:
    if t.state.turn.stage == "act":
        t.tell(hero, "passes", rule="DQ-5")
        await companion.wait(t, hero)
    return "over"


async def _rest(t: Table, hero: str, _: Act) -> Stage:
    harm.heal(t, hero, 1, "rest", rule="DQ-50", cures=False)
    return "over"


async def _heal(t: Table, hero: str, act: Act) -> Stage:
    t.spend_ring(hero, act.using)
    harm.heal(t, hero, RING_HEALS, "ring", rule="DQ-44")
    return "over"


async def _teleport(t: Table, hero: str, act: Act) -> Stage:
    assert act.to
    t.spend_ring(hero, "teleportation")
    return await falling.teleport(t, hero, act.to, rule="DD-30")


async def _leave(t: Table, hero: str, _: Act) -> Stage:
    await harm.get_out(t, hero, rule="DQ-14")
    return "over"


async def _resign(t: Table, hero: str, _: Act) -> Stage:
    harm.die(t, hero, "resigned", rule="DQ-2")


# Each gives the stage that follows, or None if it was free.
ACTIONS: dict[str, Callable[[Table, str, Act], Awaitable[Stage | None]]] = {
    "climb": climbing.climb,
    "cross": _cross,
    "drink": magic.drink,
    "drop": climbing.drop,
    "go": walking.move,
    "leave": _leave,
    "loot": lambda t, hero, _: chamber.loot(t, hero),
    "pass": _pass,
    "read": lambda t, hero, _: chamber.read(t, hero),
    "resign": _resign,
    "rest": _rest,
    "ring": _heal,
    "rise": climbing.rise,
    "search": searching.search,
    "spell": magic.cast,
    "stairs": walking.move,
    "teleport": _teleport,
}
