"""What a hero does about an obstacle, or for a friend who is held."""

from dataclasses import replace
from typing import Literal

from game.board.facts import Moved
from game.board.state import Prop
from game.rules.delve import layout
from game.rules.delve.choices import Act
from game.rules.delve.events import choices, escape, gifts, hazards, holds, watch
from game.rules.delve.events.facts import Decided, HoldSet, ObstacleSet
from game.rules.delve.facts import Paced
from game.rules.delve.perils import routes, stats
from game.rules.delve.perils.facts import Attempted
from game.rules.delve.procedures import magic, pace
from game.rules.delve.procedures.table import Table


async def unbar(t: Table, hero: str, act: Act) -> None:
    """A key takes no action, and is kept."""
    lock = t.state.props[act.target]
    if any(key == act.using for _, key in choices.party_has(t.state, t.cards, lock.kind)):
        hazards.clear(t, lock, rule="EV-41")
    else:
        await magic.cast(t, hero, act._replace(verb="cast"))


async def force(t: Table, hero: str, act: Act) -> None:
    s, prop = t.state, t.state.props[act.target]
    bonus, needs = choices.force(s, t.cards, s.figures[hero], prop)
    await _open(t, hero, prop, "force", bonus, needs, "EV-76" if prop.kind == routes.EXIT else "EV-44")


async def pick(t: Table, hero: str, act: Act) -> None:
    await _open(t, hero, t.state.props[act.target], "pick", 0, choices.PICKS_ON, "EV-41")


async def _open(
    t: Table, hero: str, prop: Prop, how: Literal["force", "pick"], bonus: int, needs: int, rule: str
) -> None:
    pace.take_action(t, hero)
    face = await t.d6(how, hero, rule=rule)
    opened = choices.gives_way(face, bonus, needs)
    t.emit(Attempted(hero, how, face + bonus, needs, opened, rule=rule))
    if opened:
        hazards.clear(t, prop, rule=rule)


async def dig(t: Table, hero: str, act: Act) -> None:
    s, obstacle, prop = t.state, t.state.obstacles[act.target], t.state.props[act.target]
    strength, dug = stats.stat(s, t.cards, s.figures[hero], "strength"), choices.BY_HAND
    pace.take_action(t, hero)
    if choices.digs_steadily(s, t.cards, s.figures[hero], act.using):
        dug = strength + choices.BY_PICK
    elif act.using:
        face = await t.d6("dig", hero, rule="EV-30")
        dug = face + strength if face > 1 else 0
    diggers = (*obstacle.diggers, hero) if obstacle.round == s.turn.round else (hero,)
    left = replace(obstacle, rubble=max(0, obstacle.rubble - dug), round=s.turn.round, diggers=diggers)
    t.emit(ObstacleSet(left, prop.name, "dug", dug, rule="EV-30"))
    if not left.rubble:
        hazards.clear(t, prop, rule="EV-30")
    if act.using:
        await gifts.wear(t, hero, act.using, rule="EV-30")


async def free(t: Table, hero: str, act: Act) -> None:
    s, means = t.state, t.cards.conditions[act.using].freed_by
    hold = next(hold for hold, _ in routes.holding(s, t.cards, act.target) if hold.condition == act.using)
    rule = {"rope": "EV-31", "blade": "EV-46", "strength": "EV-65"}[means]
    pace.take_action(t, hero)
    if means == "strength":
        strength = stats.stat(s, t.cards, s.figures[hero], "strength")
        effort = hold.effort + strength + await t.d6("heave", hero, rule=rule)
        t.emit(Attempted(hero, "heave", effort, choices.HEAVED, effort >= choices.HEAVED, rule=rule))
        if effort < choices.HEAVED:
            t.emit(HoldSet(replace(hold, effort=effort), rule=rule))
            return
    holds.release(t, hold, rule=rule)
    if means == "rope":
        await gifts.use_rope(t)


async def descend(t: Table, hero: str, act: Act) -> None:
    s, obstacle = t.state, t.state.obstacles[act.target]
    below = s.pieces[obstacle.below].squares
    pace.take_action(t, hero)
    t.emit(Paced(0, rule="EV-38"))
    if squares := layout.free(s, below):
        t.emit(Moved(hero, (squares[0],), how="climb", rule="EV-38"))
        holds.track(t, hero, obstacle.condition, s.props[act.target].squares[0])
        await holds.give(t, hero, obstacle.condition, 1, "", rule="EV-38")
        await gifts.use_rope(t)


async def attempt(t: Table, hero: str, act: Act) -> None:
    """A condition's own action."""
    step = t.cards.conditions[act.target].action
    assert step
    pace.take_action(t, hero)
    t.emit(Decided(hero, step.label, rule="EV-8"))
    await watch.fire(t, act.target, hero, (step,))


async def bolt(t: Table, hero: str, _: Act) -> None:
    pace.take_action(t, hero)
    await escape.escape(t, hero)
