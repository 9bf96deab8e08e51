"""EV-55, EV-70 and EV-82: what events do to the way ahead."""

from itertools import permutations

from game.content.effects import Step
from game.engine.facts import Dealt
from game.engine.prompt import Option
from game.rules.delve import layout
from game.rules.delve.events.scene import Scene
from game.rules.delve.perils.facts import Foreseen
from game.rules.delve.procedures import extras, wounds
from game.rules.delve.procedures.table import Table

MOST_PASSAGES, MOST_SEEN = 6, 4
MAZE = 40  # Tiles from no card on a level, beyond which events lay no more.


async def look_ahead(t: Table, scene: Scene, key: str, step: Step) -> None:
    """At a fork every arm is seen. Otherwise the way ahead is the nearest open end with cards."""
    s, rule = t.state, scene.rule
    if not (end := layout.nearest_end(s, scene.where(s, key))):
        return
    if step.passages and sum(not tile.card for tile in layout.tiles(s)) < MAZE:
        for _ in range(min(MOST_PASSAGES, await wounds.amount(t, step.passages, "passages", "", rule=rule))):
            end = extras.lengthen(t, end, rule=rule)
    if step.foresee:
        count = min(MOST_SEEN, await wounds.amount(t, step.foresee, "foresight", "", rule=rule))
        fork = s.pieces[scene.room].squares if scene.room else ()
        arms = [arm.id for arm in layout.ends(s) if arm.squares[0] in fork and arm.id in s.piles]
        for number, pile in enumerate(arms or [end.id], 1):
            cards = await _turn_up(t, key, pile, count, rule, reorder=step.reorder)
            t.emit(Foreseen(pile, cards, number if len(arms) > 1 else 0, rule=rule))


async def _turn_up(
    t: Table, hero: str, pile: str, count: int, rule: str, *, reorder: bool
) -> tuple[str, ...]:
    """A pile's top cards, which go back on it face up."""
    cards = tuple([await t.draw(pile, rule=rule) for _ in t.state.piles[pile][:count]])
    rest = t.state.piles.get(pile, ())
    t.emit(Dealt({pile: cards + rest}, rule=rule))
    if reorder:
        orders = (Option(",".join(order), order) for order in permutations(cards))
        cards = await t.ask("order", hero, orders, pile)
        t.emit(Dealt({pile: cards + rest}, rule=rule))
    return cards
