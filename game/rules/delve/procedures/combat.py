"""HQ-10 and HQ-18: an attack, from the dice to the wound."""

from game.engine.prompt import Option
from game.rules.delve import dice
from game.rules.delve.choices import Act
from game.rules.delve.facts import Acted, Attacked, Lost
from game.rules.delve.procedures import harm, pace
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import HEROES

SITTING_TARGET = 2  # More dice against one who hangs in a net (EV-46).


async def hero_attack(t: Table, key: str, act: Act) -> None:
    s, hero = t.state, t.state.figures[key]
    weapon = dice.weapons(s, t.cards, hero)[act.using]
    # One that outlasts an attack adds to each action only once.
    boons = (held for held in dice.conditions(t.cards, hero) if held.until == "attack" or not s.turn.attacks)
    owed = (s.turn.attacks or 1) + sum(held.attacks for held in boons)
    ranged = weapon.shoots or act.verb == "throw"
    for layer in t.layers:
        await layer.attacking(t, key, act.target, ranged=ranged)
    rolled = dice.weapon_dice(s, t.cards, s.figures[key], weapon, s.figures[act.target], ranged=ranged)
    unguarded = not weapon.parries and any(item.parries for item in dice.gear(s, t.cards, hero).values())
    pace.end_move(t, key)
    t.emit(Acted(key, owed - 1, weapon.no_shield, unguarded, rule="HQ-5"))
    t.lapse(key, "attack")
    if act.verb == "throw":
        t.emit(Lost(key, act.using, "thrown", rule="HQ-17"))
    await strike(t, key, act.target, rolled, act.using)
    for layer in t.layers:
        await layer.attacked(t, key, act.target, ranged=ranged)


async def monster_attack(t: Table, key: str, target: str, base: int, *, ranged: bool = False) -> None:
    for layer in t.layers:
        await layer.attacking(t, key, target, ranged=ranged)
    if not dice.open_to(t.cards, t.state.figures[target], ranged=False):
        base += SITTING_TARGET
    rolled = dice.attack_dice(t.state, t.cards, t.state.figures[key], base, ranged=ranged)
    t.lapse(key, "attack")
    await strike(t, key, target, rolled)
    for layer in t.layers:
        await layer.attacked(t, key, target, ranged=ranged)


async def strike(t: Table, attacker: str, key: str, rolled: dice.Dice, using: str = "") -> None:
    s, target = t.state, t.state.figures[key]
    skulls = await t.combat_dice("attack", attacker, rolled, "skull", rule="HQ-10")
    if skulls < rolled and await _rerolls(t, attacker, skulls):
        t.lapse(attacker, "reroll")
        skulls = await t.combat_dice("attack", attacker, rolled, "skull", rule="HQ-19")
    for layer in t.layers:
        skulls = await layer.skulls(t, attacker, rolled, skulls)
    blocks = 0
    if skulls and (guard := dice.defend_dice(s, t.cards, target)):
        blocks = await t.combat_dice("defend", key, guard, s.profiles[key].blocks, rule="HQ-10")
        t.lapse(key, "defence")
    t.emit(Attacked(attacker, key, using, skulls, blocks, rule="HQ-10"))
    await harm.hurt(t, key, skulls - blocks, attacker, rule="HQ-10")


async def _rerolls(t: Table, attacker: str, skulls: int) -> bool:
    conditions = dice.conditions(t.cards, t.state.figures[attacker])
    if t.state.turn.phase != HEROES or not any(held.until == "reroll" for held in conditions):
        return False
    return bool(await t.ask("reroll", attacker, (Option("keep", False), Option("reroll", True)), str(skulls)))
