"""What a choice on an event's card would bring, read off its steps."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from game.content.effects import Step, roll_of
from game.content.schema import Pack
from game.rules.delve.state import Delve
from game.rules.telling import plural
from game.ui.canvas import sentence
from game.ui.odds import percent

DEEPEST = 3  # Steps within steps that are told.
_NOTHING = "nothing happens"
_GIFTS = {
    "weapon": "a weapon is given up",
    "wedge": "a spike or a weapon is given up",
    "healing": "a healing potion or spell is used up",
    "lifeline": "a rope or a spell of flight is used up",
    "this": "it is lost",
    "any": "an item is lost at random",
}
_WHOM = {
    "each": "each hero here",
    "figures": "everyone here",
    "party": "each hero",
    "neighbours": "each hero beside him",
    "around": "everyone close by",
    "next": "the nearest hero",
}
_AGAIN = {"always": "another event", "maybe": "50% for another event", "maximum": "another, worse event"}
_LESS = {"": "", "toughness": " less Toughness", "armour": " less Toughness and armour"}


def stakes(s: Delve, cards: Pack, step: Step) -> str:
    """What is sure to happen, and then a line for each way that its dice can fall."""
    if not step.roll:
        return sentence(_told(s, cards, (step,), 0) or _NOTHING) + "."
    sure = _told(s, cards, (step.model_copy(update={"roll": ()}),), 0)
    lines = [f"{sure}, and then:"] if sure else []
    if step.who in _WHOM:
        lines.append(f"{_WHOM[step.who]} rolls:")
    lines += [f"{percent(chance)}: {told}." for told, chance in _chances(s, cards, step.roll, 0).items()]
    return "\n".join(map(sentence, lines))


def _told(s: Delve, cards: Pack, steps: tuple[Step, ...], depth: int) -> str:
    if depth > DEEPEST:
        return "more"
    parts = []
    for step in steps:
        applies = not step.levels or s.perils.level in step.levels
        if applies and (told := "; ".join(filter(None, _effects(s, cards, step, depth + 1)))):
            parts.append(f"for {_WHOM[step.who]}, {told}" if step.who in _WHOM else told)
    return "; ".join(parts)


def _chances(s: Delve, cards: Pack, steps: tuple[Step, ...], depth: int) -> dict[str, Fraction]:
    """A roll that only calls for another is multiplied out."""
    chances: defaultdict[str, Fraction] = defaultdict(Fraction)
    for face in range(1, 7):
        met = tuple(step for step in steps if not step.on or face in step.on)
        if len(met) == 1 and met[0].roll and met[0].model_fields_set <= {"on", "roll"} and depth < DEEPEST:
            for told, chance in _chances(s, cards, met[0].roll, depth + 1).items():
                chances[told] += chance / 6
        else:
            chances[_told(s, cards, met, depth) or _NOTHING] += Fraction(1, 6)
    return chances


def _amount(s: Delve, written: str, more: int = 0, scale: int = 1) -> str:
    dice, sides, plus, times = roll_of(written, s.perils.level)
    times *= scale
    if not dice:
        return str(plus * abs(times))
    rolled = f"{dice}d{sides}+{plus + more}" if plus + more else f"{dice}d{sides}"
    return f"{rolled} x {abs(times)}" if abs(times) > 1 else rolled


def _effects(s: Delve, cards: Pack, step: Step, depth: int) -> Iterator[str]:
    if step.price:
        yield f"the party pays {step.price} gold"
    if step.gives:
        yield _GIFTS[step.gives]
    if step.pit or step.barrier:
        yield "a fall into a pit" if step.pit else f"the way is shut by {str(step.barrier).replace('-', ' ')}"
    if step.kills:
        yield "death"
    if step.wounds:
        deeper = 0 if "L" in step.wounds else s.perils.level - 1  # With an L, the level is counted already.
        yield f"{_amount(s, step.wounds, deeper)} wounds{_LESS[step.less]}"
    if step.mends:
        yield f"{_amount(s, step.mends)} wounds are healed"
    if held := cards.conditions.get(step.condition or ""):
        yield f"{held.name} ({held.text.rstrip('.')})" if held.text else held.name
    if step.gold:
        fate = "lost (or all he has, if less)" if step.gold[0] == "-" else "gained"
        yield f"{_amount(s, step.gold, scale=s.perils.riches)} gold is {fate}"
    if step.item:
        yield f"the {cards.items[step.item].name}"
    if step.treasure:
        yield plural(step.treasure, "treasure card")
    if step.mobs or step.monster or step.toughest:
        yield f"{plural(step.mobs, 'mob')} of monsters" if step.mobs else "monsters"
    if step.escapes:
        yield "an Escape roll"
    if step.roll:
        rolled = _chances(s, cards, step.roll, depth).items()
        yield " or ".join(f"{told} ({percent(chance)})" for told, chance in rolled if told != _NOTHING)
    if step.test:
        passed, failed = (_told(s, cards, steps, depth) or _NOTHING for steps in (step.passed, step.failed))
        yield f"a test of {step.test.title()} (passed: {passed}; failed: {failed})"
    if step.choose:
        yield f"a choice, such as “{step.choose[0].label}”"
    if step.then:
        yield _told(s, cards, step.then, depth)
    if step.event:
        yield cards.events[step.event].name
    if step.again:
        yield _AGAIN[step.again]
