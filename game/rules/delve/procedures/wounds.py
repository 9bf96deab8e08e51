"""EV-7 and EV-22: amounts that are rolled, and wounds that no Defend dice stop."""

from game.content.effects import roll_of
from game.rules.delve.perils import stats
from game.rules.delve.perils.facts import Wounded
from game.rules.delve.procedures import harm
from game.rules.delve.procedures.table import Table


async def amount(t: Table, written: str, purpose: str, actor: str, *, rule: str) -> int:
    roll = roll_of(written, t.state.perils.level)
    faces = await t.roll(purpose, actor, roll.dice, sides=roll.sides, rule=rule) if roll.dice else ()
    return (sum(faces) + roll.plus) * roll.times


async def roll(t: Table, key: str, written: str, less: str, cause: str, *, rule: str) -> None:
    """Dice hurt more on deeper levels, unless they already say how."""
    deeper = t.state.perils.level - 1 if "d" in written and "L" not in written else 0
    wounds = await amount(t, written, "wounds", key, rule=rule) + deeper
    await inflict(t, key, wounds, less, cause, deeper, rule=rule)


async def inflict(
    t: Table, key: str, wounds: int, less: str, cause: str, deeper: int = 0, *, rule: str
) -> None:
    soaked = stats.soak(t.state, t.cards, t.state.figures[key], less)
    body = stats.body_for(t.state, wounds - soaked)
    t.emit(Wounded(key, wounds, soaked, body, t.state.perils.wounds, deeper, rule="EV-7"))
    await harm.hurt(t, key, body, cause, rule=rule)
