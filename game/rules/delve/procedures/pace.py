"""HQ-5..6 and HQ-22: how a turn begins and ends, and how far it carries a hero."""

from game.board.facts import ConditionChanged
from game.content.magic import Condition
from game.rules.delve import dice
from game.rules.delve.facts import Acted, Paced, Tried, TurnBegan, TurnEnded
from game.rules.delve.procedures.table import Table


async def begin_turn(t: Table, key: str) -> bool:
    """False if the figure misses this turn, which is then over."""
    t.emit(TurnBegan(key, rule="HQ-4"))
    for layer in t.layers:
        await layer.turn_begins(t, key)
    if t.state.turn.actor != key:
        return False
    if t.state.figures[key].conditions:
        await break_free(t, key)
        if t.lapse(key, "turn") or not dice.can_act(t.cards, t.state.figures[key]):
            end_turn(t, key)
            return False
    return True


async def begin_hero_turn(t: Table, key: str) -> None:
    """As a command, which has no result."""
    await begin_turn(t, key)


async def roll_to_move(t: Table, key: str) -> None:
    """A command of its own, so that a correction made while real dice are awaited takes nothing back."""
    t.emit(Paced(await steps_for(t, key), rule="HQ-6"))


async def steps_for(t: Table, key: str) -> int:
    s, hero = t.state, t.state.figures[key]
    if dice.rooted(t.cards, hero):
        return 0
    steps = await _roll_steps(t, key, "HQ-6") + s.profiles[key].steps
    steps += sum([item.steps for item in dice.worn(s, t.cards, hero)])
    for boon in dice.conditions(t.cards, hero):
        steps += await extra_steps(t, key, boon)
    return max(1, steps)


async def _roll_steps(t: Table, key: str, rule: str) -> int:
    if (profile := t.state.profiles[key]).fixed:
        return profile.move
    return sum(await t.roll("move", key, dice.move_dice(t.state, t.cards, t.state.figures[key]), rule=rule))


async def extra_steps(t: Table, key: str, boon: Condition) -> int:
    return boon.steps + boon.move + (await _roll_steps(t, key, "HQ-21") if boon.double_move else 0)


async def break_free(t: Table, key: str, only: str = "") -> None:
    """One try at each spell that holds a figure, or at `only` that one."""
    figure = t.state.figures[key]
    for held in (only,) if only else dict.fromkeys(figure.conditions):
        if t.cards.conditions[held].until == "free":
            mind = dice.mind(t.state, t.cards, figure)
            freed = await t.any_shows("break-free", key, mind, dice.BREAKS_FREE_ON, rule="HQ-22")
            t.emit(Tried(key, "break-free", freed, t.cards.conditions[held].name, rule="HQ-22"))
            if freed:
                t.emit(ConditionChanged(key, held, held=False, rule="HQ-22"))


def end_move(t: Table, hero: str) -> None:
    if t.state.turn.moving:
        t.lapse(hero, "move")
        t.emit(Paced(0, rule="HQ-5"))


def take_action(t: Table, hero: str) -> None:
    end_move(t, hero)
    t.emit(Acted(hero, rule="HQ-5"))


def end_turn(t: Table, key: str) -> None:
    if t.state.turn.actor == key:
        if t.state.turn.moving:
            t.lapse(key, "move")
        t.emit(TurnEnded(key, rule="HQ-4"))
