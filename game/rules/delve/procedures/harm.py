"""HQ-11..12: losing and regaining Body, and dying."""

from game.board.facts import BodyChanged, Died
from game.board.state import Figure
from game.content.effects import Effect
from game.rules.delve import dice, goal, layout, names
from game.rules.delve.choices import Act, cures, effect_of, heals
from game.rules.delve.facts import (
    Acted,
    Cast,
    Lost,
    MindChanged,
    Poisoned,
    Slew,
    TurnEnded,
)
from game.rules.delve.procedures import arrivals, belongings, hands
from game.rules.delve.procedures.table import Table


async def hurt(
    t: Table, key: str, damage: int, cause: str, *, rule: str, poison: bool = False, outright: bool = False
) -> None:
    """`cause` is the figure, trap or spell that did it."""
    s = t.state
    if not t.fights or (lost := min(damage, s.figures[key].body)) <= 0:
        return
    t.emit(BodyChanged(key, s.figures[key].body - lost, -lost, cause, rule=rule))
    t.lapse(key, "wounded")
    if poison and key in s.kits:
        t.emit(Poisoned(key, s.kits[key].poison + lost, rule=rule))
    for layer in t.layers:
        await layer.wounded(t, key, lost, cause)
    if s.figures[key].body == 0 and key in s.kits and not outright:
        await _rescue(t, key)
    if s.figures[key].body == 0:
        die(t, s.figures[key], cause)


async def heal(t: Table, key: str, effect: Effect, cause: str, *, rule: str) -> None:
    s, figure, profile = t.state, t.state.figures[key], t.state.profiles[key]
    poison = s.kits[key].poison if key in s.kits else 0
    rolled = sum(await t.roll("heal", key, effect.heal_dice, rule=rule)) if effect.heal_dice else 0
    wounds = figure.max_body - figure.body
    if gain := min(effect.heal + rolled, poison if effect.poison_only else wounds):
        t.emit(BodyChanged(key, figure.body + gain, gain, cause, rule=rule))
    left = poison - gain if effect.poison_only else min(poison, wounds - gain)
    if left != poison:
        t.emit(Poisoned(key, left, rule=rule))
    if (mind := min(profile.max_mind, profile.mind + effect.mind)) != profile.mind:
        t.emit(MindChanged(key, mind, rule=rule))
    if heals(effect) and (cause in t.cards.items or cause in t.cards.spells):
        for until in cures(potion=cause in t.cards.items):
            t.lapse(key, until)


async def slay(t: Table, key: str, cause: str, *, rule: str) -> None:
    """A death that no healing averts."""
    await hurt(t, key, t.state.figures[key].body, cause, rule=rule, outright=True)


async def _rescue(t: Table, hero: str) -> None:
    """HQ-11: at 0 Body he heals himself if he can, with a potion or, if he has yet to act, a spell."""
    kit, cards = t.state.kits[hero], t.cards

    def saves(effect: Effect | None) -> bool:
        return bool(effect and heals(effect) and (kit.poison or not effect.poison_only))

    means = {Act("drink", hero, item) for item in kit.items if saves(cards.items[item].effect)}
    if not (kit.acted or dice.helpless(cards, t.state.figures[hero])):
        means |= {Act("cast", hero, spell) for spell in kit.spells if saves(cards.spells[spell].effect)}
    if not means:
        return
    act = await t.choose("rescue", hero, means)
    if act.verb == "drink":
        t.emit(Lost(hero, act.using, "drunk", rule="HQ-11"))
        await heal(t, hero, effect_of(cards.items[act.using], False), act.using, rule="HQ-11")
    else:
        t.emit(Cast(hero, act.using, hero, rule="HQ-11"))
        t.emit(Acted(hero, rule="HQ-11"))
        await heal(t, hero, cards.spells[act.using].effect, act.using, rule="HQ-11")


def die(t: Table, figure: Figure, cause: str) -> None:
    s, profile = t.state, t.state.profiles[figure.id]
    t.emit(Died(figure.id, cause, rule="HQ-11"))
    if s.turn.actor == figure.id:
        t.emit(TurnEnded(figure.id))
    if figure.id in s.kits:
        if not any(layer.keeps_goods(t, figure) for layer in t.layers):
            belongings.bequeath(t, figure)
        return
    if t.fights and s.turn.actor in s.kits:
        _credit(t, s.patron(s.turn.actor), figure)
    arrivals.release_card(t, profile.group)
    hands.give_back(t, figure)
    end_fight(t)
    drops = objective.drops if (objective := s.objectives.get(profile.objective)) else ()
    if treasure := profile.loot + len(drops):
        square, name = layout.nearest_bare(s, figure.square), names.remains(figure.name)
        t.place("corpse", name, (square,), treasure=treasure, holds=drops, rule="RQ-34")


def end_fight(t: Table) -> None:
    """If the last monster is gone."""
    if not goal.fighting(t.state):
        for member in t.state.party():
            t.lapse(member.id, "fight")


def _credit(t: Table, hero: str, slain: Figure) -> None:
    """A bounty is paid on every monster that uses the quarry's miniature."""
    kit, card = t.state.kits[hero], t.cards.monsters.get(slain.kind)
    if t.state.brief.quarry in (slain.kind, card and card.figure):
        t.emit(Slew(hero, kit.kills + 1, kit.heads + 1, rule="RQ-Q5"))
    else:
        t.emit(Slew(hero, kit.kills + 1, kit.heads))
