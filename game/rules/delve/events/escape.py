"""EV-10: a hero finds his own way out, or dies trying."""

from collections import Counter

from game.board.facts import Left
from game.rules.delve import dice, goal
from game.rules.delve.events.facts import Bolted, Fate
from game.rules.delve.facts import Lost, Marked
from game.rules.delve.perils import routes
from game.rules.delve.procedures import belongings, harm, levels, pace
from game.rules.delve.procedures.table import Table

FATES: tuple[Fate, ...] = ("dies", "stripped", "robbed", "robbed", "whole", "whole")
LONGEST_SWOON = 50  # Rounds. A party that can never act is asked nothing, so the game could not go on.


async def languish(t: Table, key: str) -> None:
    """Count the turn that he begins held fast or helpless, however often the cause is renewed."""
    s = t.state
    senseless = any(
        held.helpless or held.turncoat or held.until == "turn"
        for held in dice.conditions(t.cards, s.figures[key])
    )
    if senseless or routes.holding(s, t.cards, key):
        t.emit(Marked("held", str(s.turn.round), key, rule="EV-10"))
    if senseless and routes.held_for(s, key, LONGEST_SWOON):
        await escape(t, key)


async def escape(t: Table, key: str) -> None:
    s, kit, quest_items = t.state, t.state.kits[key], goal.quest_items(t.state)
    face = await t.d6("escape", key, rule="EV-10")
    fate = FATES[face - 1]
    t.emit(Bolted(key, fate, rule="EV-10"))
    if fate == "dies":
        await harm.slay(t, key, "escape", rule="EV-10")
        return
    brought = s.brought.get(key, kit)
    if fate == "robbed":
        belongings.pay(t, key, -(kit.gold // 2), rule="EV-10")
    elif fate == "stripped":
        belongings.pay(t, key, -max(0, kit.gold - brought.gold), rule="EV-10")
        for item in (Counter(kit.items) - Counter(brought.items)).elements():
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
            belongings.set_down(t, item, s.figures[key].square)
    t.emit(Left(key, rule="EV-10"))
