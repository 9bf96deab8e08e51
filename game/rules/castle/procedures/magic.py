"""DQ-54's spells, and potions."""

from game.engine.facts import PutUnder, Shuffled
from game.rules.castle.choices import SPELL_COSTS
from game.rules.castle.moves import Act
from game.rules.castle.procedures import decks, harm, monsters
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import POTIONS, House, Stage


def pay(t: Table, hero: str, spell: str) -> None:
    t.tell(hero, "casts", spell, rule="DQ-54")
    if cost := SPELL_COSTS[spell]:
        harm.hurt(t, hero, cost, spell, rule="DQ-54")


def dispose(t: Table, hero: str, spell: str) -> None:
    """End an encounter by Fireball or Invisibility."""
    pay(t, hero, spell)
    if spell == "invisibility":
        t.condition(hero, "invisible", True, rule="DQ-54")
    monsters.part(t, hero, "unseen" if spell == "invisibility" else "slain", rule="DQ-54")


async def cast(t: Table, hero: str, act: Act) -> Stage | None:
    """A spell on his own turn. Only Warp Door uses it up."""
    pay(t, hero, act.using)
    if act.using == "warp-door":
        face = await t.die(hero, "warp-door", 6, up_to(3), rule="DQ-54")
        if face == 6:
            harm.die(t, hero, act.using, rule="DQ-54")
        if face <= 3:
            await harm.get_out(t, hero, rule="DQ-54")
        else:
            t.tell(hero, "fizzles", rule="DQ-54")
        return "over"
    if act.using == "dark-force":
        t.tally(hero, "dark-force", 1, rule="DQ-54")
        gain = await t.die(hero, "healing", 6, (6,), rule="DQ-54") if act.tag == "d6" else int(act.tag)
        harm.heal(t, hero, gain, act.using, rule="DQ-54")
    else:
        t.condition(hero, "stasis" if act.using == "stasis" else "invisible", True, rule="DQ-54")
    return None


async def sustain(t: Table, hero: str, condition: str) -> bool:
    """Pay 1 LP to keep a spell up, or let it end."""
    if kept := t.state.figures[hero].body > 1 and await t.confirm("sustain", hero, condition):
        harm.hurt(t, hero, 1, condition, rule="DQ-54")
    t.condition(hero, condition, kept, rule="DQ-54")
    return kept


async def drink(t: Table, hero: str, _: Act) -> None:
    """DQ-32 and DD-H15."""
    s, potions = t.state, t.cards.castle_potions
    flask, rule = s.kits[hero].find("potion"), "DD-H15" if s.house(House.POTION_DECK) else "DQ-32"
    assert flask
    decks.give_up(t, hero, [flask], "used", rule="DQ-32")
    if s.house(House.POTION_DECK):
        t.emit(Shuffled(POTIONS, rule=rule))
        key = await t.draw(POTIONS, rule=rule)
        t.emit(PutUnder(POTIONS, key, rule=rule))
    else:
        good = [face for potion in potions.values() if potion.heal for face in potion.faces]
        face = await t.die(hero, "potion", 12, good, rule=rule)
        key = next(key for key, potion in potions.items() if face in potion.faces)
    potion = potions[key]
    t.tell(hero, "tastes", key, rule=rule)
    if damage := potion.damage + (s.figures[hero].body // 2 if potion.halves else 0):
        harm.hurt(t, hero, damage, key, rule=rule)
    if potion.heal:
        harm.heal(t, hero, potion.heal, key, rule=rule)
    t.add(hero, "missed", potion.miss, rule=rule)
    t.add(hero, "bonus", potion.turns, rule=rule)
    t.tally(hero, "boon", max(potion.boon, s.tally(hero, "boon")), rule=rule)
