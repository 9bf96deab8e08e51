"""HQ-11..12: losing and regaining Body, and dying."""

from game.board.facts import BodyChanged, Died
from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import floor, ways
from game.content.magic import Effect
from game.engine.prompt import Option
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import Act, cures, effect_of
from game.rules.delve.facts import (
    Acted,
    Cast,
    Gained,
    GoldChanged,
    Lost,
    MindChanged,
    Poisoned,
    Slew,
    TurnEnded,
)
from game.rules.delve.procedures import arrivals, hands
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
    if (left := poison - gain if effect.poison_only else min(poison, wounds - gain)) != poison:
        t.emit(Poisoned(key, left, rule=rule))
    if (mind := min(profile.max_mind, profile.mind + effect.mind)) != profile.mind:
        t.emit(MindChanged(key, mind, rule=rule))
    if (effect.heal or effect.heal_dice) and (cause in t.cards.items or cause in t.cards.spells):
        for until in cures(potion=cause in t.cards.items):
            t.lapse(key, until)


async def slay(t: Table, key: str, cause: str, *, rule: str) -> None:
    """A death that no healing averts."""
    await hurt(t, key, t.state.figures[key].body, cause, rule=rule, outright=True)


def pay(t: Table, hero: str, gold: int, *, rule: str) -> None:
    if gold:
        t.emit(GoldChanged(hero, t.state.kits[hero].gold + gold, gold, rule=rule))


async def _rescue(t: Table, hero: str) -> None:
    kit, cards = t.state.kits[hero], t.cards

    def heals(effect: Effect | None) -> bool:
        return bool(effect and (effect.heal or effect.heal_dice) and (kit.poison or not effect.poison_only))

    means = {Act("drink", hero, item) for item in kit.items if heals(cards.items[item].effect)}
    if not (kit.acted or dice.helpless(cards, t.state.figures[hero])):
        means |= {Act("cast", hero, spell) for spell in kit.spells if heals(cards.spells[spell].effect)}
    if not means:
        return
    act: Act = await t.ask("rescue", hero, (Option(act.id, act) for act in means))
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
            bequeath(t, figure)
        return
    if t.fights and s.turn.actor in s.kits:
        _credit(t, s.kits[s.turn.actor].employer or s.turn.actor, figure)
    arrivals.release_card(t, profile.group)
    hands.give_back(t, figure)
    end_fight(t)
    drops = objective.drops if (objective := s.objectives.get(profile.objective)) else ()
    if treasure := profile.loot + len(drops):
        square, name = layout.nearest_bare(s, figure.square), f"{figure.name}'s remains"
        t.place("corpse", name, (square,), treasure=treasure, holds=drops, rule="RQ-34")


def end_fight(t: Table) -> None:
    """If the last monster is gone."""
    for member in () if goal.fighting(t.state) else t.state.party():
        t.lapse(member.id, "fight")


def _credit(t: Table, hero: str, slain: Figure) -> None:
    kit, quarry = t.state.kits[hero], t.state.brief.quarry
    wanted = quarry in (slain.kind, slain.kind in t.cards.monsters and t.cards.monsters[slain.kind].figure)
    t.emit(Slew(hero, kit.kills + 1, kit.heads + wanted, rule="RQ-Q5" * wanted))


def set_down(t: Table, item: str, near: Square) -> None:
    t.place("item", t.cards.items[item].name, (layout.nearest_bare(t.state, near),), item=item, rule="HQ-12")


def bequeath(t: Table, dead: Figure) -> None:
    s, kit = t.state, t.state.kits[dead.id]
    steps = ways(s).distances(dead.square)
    beside_him = [hero for hero in s.heroes() if floor(s)[hero.square] is floor(s)[dead.square]]
    heir = min(beside_him, key=lambda hero: steps.get(hero.square, 0), default=None)
    pay(t, dead.id, -kit.gold, rule="HQ-12")
    if heir:
        pay(t, heir.id, kit.gold, rule="HQ-12")
    for item in kit.items:
        t.emit(Lost(dead.id, item, "fell", rule="HQ-12"))
        if item in goal.quest_items(s):
            set_down(t, item, dead.square)
        elif heir:
            t.emit(Gained(heir.id, item, rule="HQ-12"))
