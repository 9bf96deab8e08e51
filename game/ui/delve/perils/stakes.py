"""What a choice on an event's card would bring, read off its steps."""

from collections.abc import Iterator
from fractions import Fraction

from game.content.effects import Step, roll_of
from game.content.schema import Pack
from game.rules.delve.narration import plural
from game.rules.delve.state import Delve
from game.ui.canvas import sentence
from game.ui.odds import percent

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
    return sentence(_told(s, cards, (step,))) + "."


def _told(s: Delve, cards: Pack, steps: tuple[Step, ...]) -> str:
    parts = []
    for step in steps:
        if (not step.levels or s.perils.level in step.levels) and (
            told := ", ".join(_effects(s, cards, step))
        ):
            parts.append(f"for {_WHOM[step.who]}, {told}" if step.who in _WHOM else told)
    return ", ".join(parts) or "nothing happens"


def _amount(s: Delve, written: str, more: int = 0) -> str:
    dice, sides, plus, times = roll_of(written, s.perils.level)
    if not dice:
        return str(plus * abs(times))
    return f"{dice}d{sides}" + f"+{plus + more}" * bool(plus + more) + f" x {abs(times)}" * (abs(times) > 1)


def _effects(s: Delve, cards: Pack, step: Step) -> Iterator[str]:
    if step.price:
        yield f"the party pays {step.price} gold"
    if step.gives:
        yield _GIFTS[step.gives]
    if step.pit or step.barrier:
        yield "a fall into a pit" if step.pit else f"the way is shut by {str(step.barrier).replace('-', ' ')}"
    if step.kills:
        yield "death"
    if step.wounds:
        deeper = (s.perils.level - 1) * ("L" not in step.wounds)
        yield f"{_amount(s, step.wounds, deeper)} wounds{_LESS[step.less]}"
    if step.mends:
        yield f"{_amount(s, step.mends)} wounds are healed"
    if held := cards.conditions.get(step.condition or ""):
        yield f"{held.name} ({held.text.rstrip('.')})" if held.text else held.name
    if step.gold:
        yield f"{_amount(s, step.gold)} gold is {'lost' if step.gold[0] == '-' else 'gained'}"
    if step.item:
        yield f"the {cards.items[step.item].name}"
    if step.treasure:
        yield plural(step.treasure, "treasure card")
    if step.mobs or step.monster or step.toughest:
        yield f"{plural(step.mobs, 'mob')} of monsters" if step.mobs else "monsters"
    if step.escapes:
        yield "an Escape roll"
    if step.roll:
        yield f"a d6 ({'; '.join(_faces(s, cards, step.roll))})"
    if step.test:
        passed, failed = (_told(s, cards, steps) for steps in (step.passed, step.failed))
        yield f"a test of {step.test.title()} (passed: {passed}; failed: {failed})"
    if step.choose:
        yield f"a choice such as “{step.choose[0].label}”"
    if step.then:
        yield _told(s, cards, step.then)
    if step.event:
        yield cards.events[step.event].name
    if step.again:
        yield _AGAIN[step.again]


def _faces(s: Delve, cards: Pack, steps: tuple[Step, ...]) -> Iterator[str]:
    outcomes = [
        _told(s, cards, tuple(step for step in steps if not step.on or face in step.on))
        for face in range(1, 7)
    ]
    for outcome in dict.fromkeys(outcomes):
        yield f"{percent(Fraction(outcomes.count(outcome), 6))}: {outcome}"
