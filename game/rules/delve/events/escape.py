"""EV-10: a hero finds his own way out, or dies trying."""

from collections import Counter

from game.board.facts import Left
from game.rules.delve import goal
from game.rules.delve.events.facts import Bolted
from game.rules.delve.facts import Lost
from game.rules.delve.procedures import harm, levels, pace
from game.rules.delve.procedures.table import Table


async def escape(t: Table, key: str) -> None:
    s, kit, quest_items = t.state, t.state.kits[key], goal.quest_items(t.state)
    face = await t.d6("escape", key, rule="EV-10")
    t.emit(
        Bolted(
            key,
            "dies" if face == 1 else "stripped" if face == 2 else "robbed" if face <= 4 else "whole",
            rule="EV-10",
        )
    )
    if face == 1:
        await harm.slay(t, key, "escape", rule="EV-10")
        return
    brought = s.brought.get(key, kit)
    harm.pay(
        t, key, -(max(0, kit.gold - brought.gold) if face == 2 else kit.gold // 2 * (face <= 4)), rule="EV-10"
    )
    found = Counter(kit.items) - Counter(brought.items)
    for item in found.elements() if face == 2 else ():
        if item not in quest_items:
            t.emit(Lost(key, item, "left", rule="EV-10"))
    pace.end_turn(t, key)
    if len(s.heroes()) == 1:
        await levels.finish(t, goal.outcome_now(s))
        return
    for item in s.kits[key].items:
        if item in quest_items or t.cards.items[item].lasts:
            t.emit(Lost(key, item, "left", rule="EV-10"))
        if item in quest_items:
            harm.set_down(t, item, s.figures[key].square)
    t.emit(Left(key, rule="EV-10"))
