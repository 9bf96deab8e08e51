"""HQ-19 and HQ-21: potions and spells, which share one vocabulary of effects."""

from game.board.facts import ConditionChanged
from game.content.effects import Effect
from game.rules.delve import dice
from game.rules.delve.choices import Act, effect_of, rustable, sees_a_monster
from game.rules.delve.facts import Cast, Lost, Paced, Tried
from game.rules.delve.procedures import combat, harm, pace, rooms
from game.rules.delve.procedures.table import Table


async def drink(t: Table, _: str, act: Act) -> None:
    t.emit(Lost(act.target, act.using, "drunk", rule="HQ-19"))
    effect = effect_of(t.cards.items[act.using], act.otherwise)
    await take_effect(t, act.target, act.target, effect, act.using, "HQ-19")


async def cast(t: Table, hero: str, act: Act) -> None:
    """A spell that he knows is used before a scroll of it, which will keep."""
    kit = t.state.kits[hero]
    pace.take_action(t, hero)
    reads = act.using not in kit.spells
    t.emit(Cast(hero, act.using, act.target, reads, rule="HQ-21"))
    if reads:
        scroll = next(item for item in kit.items if t.cards.items[item].scroll == act.using)
        t.emit(Lost(hero, scroll, "used", rule="GS-11"))
    effect = effect_of(t.cards.spells[act.using], act.otherwise)
    for layer in t.layers:
        await layer.casting(t, hero, act, scroll=reads)
    await take_effect(t, hero, act.target, effect, act.using, "HQ-21")
    await t.befall(t.cards.spells[act.using].event, act.target if act.target in t.state.kits else hero)


async def take_effect(t: Table, user: str, target: str, effect: Effect, card: str, rule: str) -> None:
    s = t.state
    if effect.target == "door":
        await rooms.open_door(t, user, target, by_spell=True)
        return
    await harm.heal(t, target, effect, card, rule=rule)
    if effect.rust and (rusted := rustable(s, t.cards, s.figures[target])):
        t.emit(Lost(target, rusted, "rusted", rule=rule))
    if effect.condition:
        await bestow(t, target, effect.condition, rule)
    if effect.attack:
        await combat.strike(t, user, target, effect.attack, card)
    if effect.damage and target in s.figures:
        await _blast(t, target, effect, card, rule)


async def _blast(t: Table, target: str, effect: Effect, card: str, rule: str) -> None:
    """Damage that no Defend dice stop. Each resisting die and each ward cancels a point of it."""
    count = effect.resist_dice
    rolled = await t.roll("resist", target, count, counted=dice.RESISTS_ON, rule=rule) if count else ()
    ward = dice.ward(t.state, t.cards, t.state.figures[target])
    cancelled = ward + sum(face in dice.RESISTS_ON for face in rolled)
    if cancelled >= effect.damage:
        t.emit(Tried(target, "resist", True, rule=rule))
    await harm.hurt(t, target, effect.damage - cancelled, card, rule=rule)


async def bestow(t: Table, key: str, condition: str, rule: str) -> None:
    turn, boon = t.state.turn, t.cards.conditions[condition]
    t.emit(ConditionChanged(key, condition, held=True, rule=rule))
    if not boon.afraid:
        await pace.break_free(t, key, condition)
    # His move was rolled as the turn began, so a boon to it is added on.
    if turn.actor == key and (turn.steps or turn.moving) and (extra := await pace.extra_steps(t, key, boon)):
        t.emit(Paced(max(0, turn.steps + extra), turn.moving, rule=rule))


def check_courage(t: Table) -> None:
    """End what lasts only while its holder can see a monster."""
    for hero in t.state.party():
        for held in hero.conditions:
            if t.cards.conditions[held].needs_foe and not sees_a_monster(t.state, hero):
                t.emit(ConditionChanged(hero.id, held, held=False, rule="HQ-9"))
