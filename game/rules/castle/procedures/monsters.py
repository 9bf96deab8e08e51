"""DQ-33..35: meeting a monster, up to the fight."""

from typing import Literal

from game.content.castle import Cell
from game.engine.facts import PutUnder, Shuffled
from game.rules.castle import choices, moves
from game.rules.castle.facts import Met, MonsterRead, Parted
from game.rules.castle.moves import Act
from game.rules.castle.procedures import climbing, combat, harm, magic, walking
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import MONSTERS, Encounter, House, Stage

Declared = Literal["attack", "wait", "escape"]
EVEN = (2, 4, 6)


def appear(t: Table, hero: str, monster: str, name: str, *, rule: str) -> None:
    t.emit(Met(Encounter(hero, monster, name), rule=rule))


def part(
    t: Table, hero: str, how: Literal["slain", "fled", "escaped", "unseen", "over"], *, rule: str
) -> None:
    s = t.state
    assert s.encounter
    t.emit(Parted(hero, s.encounter.monster, how, rule=rule))
    if how == "slain" and s.under(hero, "berserk"):
        t.tally(hero, "rage-kills", 1, rule="DD-H8")


async def meet(t: Table, hero: str, monster: str, *, sneak: bool) -> Stage | None:
    """None unless he gets away."""
    s = t.state
    appear(t, hero, monster, t.cards.castle_monsters[monster].name, rule="DQ-33")
    if s.under(hero, "invisible"):
        part(t, hero, "unseen", rule="DQ-54")
        return None
    if sneak and s.can(hero, "shuriken"):
        sneak = not await t.attempt(hero, "alert", EVEN, rule="DQ-48")
    if sneak:
        armoured = s.house(House.ARMOUR_AGAINST_SNEAKS) and s.kits[hero].armour > s.kits[hero].luck
        await harm.suffer(t, hero, "d12-Ar" if armoured else "d12-Lk", monster, rule="DQ-33")
    act = await t.choose("monster", hero, _responses(t, hero, sneak), monster)
    if act.verb == "ring":
        t.spend_ring(hero, "blinding")
        part(t, hero, "slain", rule="DQ-44")
    elif act.verb == "spell" and act.using != "eyes-of-doom":
        magic.dispose(t, hero, act.using)
    else:
        return await _face(t, hero, monster, act, sneak=sneak)
    return None


def _responses(t: Table, hero: str, sneak: bool) -> list[Act]:
    s, acts = t.state, [Act("attack")]
    if not sneak and s.kits[hero].find("ring", "blinding"):
        acts.append(Act("ring", using="blinding"))
    if s.under(hero, "berserk"):
        return acts
    if not sneak:
        acts.append(Act("wait"))
    if way := moves.retreat(s, hero):
        acts.append(Act("escape", way.to))
    return acts + choices.spells(s, hero, "eyes-of-doom", "fireball", "invisibility")


async def _read(t: Table, monster: str, declared: Declared) -> Cell:
    card = await t.draw(MONSTERS, rule="DQ-33")
    t.emit(PutUnder(MONSTERS, card, rule="DQ-33"))
    cell = t.cards.castle_monsters[monster].cells[int(card) - 1]
    t.emit(MonsterRead(monster, declared, getattr(cell, declared), rule="DQ-34"))
    return cell


async def _face(t: Table, hero: str, monster: str, act: Act, *, sneak: bool) -> Stage | None:
    s = t.state
    declared: Declared = "escape" if act.verb == "escape" else "wait" if act.verb == "wait" else "attack"
    fight = combat.Fight(t, hero, monster, aimed=act.verb == "attack" and not sneak)
    if act.verb == "spell":
        magic.pay(t, hero, act.using)
    helm = await _wear_helm(t, hero, monster, declared)
    if helm and not s.house(House.HELM_DRAWS_CARD):
        harm.hurt(t, hero, 1, "helm", rule="DQ-51")
        if await t.attempt(hero, "helm", (5, 6), rule="DQ-51"):
            part(t, hero, "fled", rule="DQ-51")
            return None
    await fight.open_fire()
    t.emit(Shuffled(MONSTERS, rule="DQ-33"))
    cell = await _read(t, monster, declared)
    body: int = getattr(cell, declared)
    if declared == "escape" and cell.damage != "0":
        await harm.suffer(t, hero, cell.damage, monster, rule="DQ-34")
    if body and helm and s.house(House.HELM_DRAWS_CARD):
        harm.hurt(t, hero, 1, "helm", rule="DD-H9")
        body = getattr(await _read(t, monster, declared), declared)
    stares = body and act.verb == "spell"
    quails = stares and await t.attempt(hero, act.using, range(body + 1, 11), sides=10, rule="DQ-54")
    if body and not quails:
        await fight.to_the_death()
    elif declared == "escape":
        return await _get_away(t, hero)
    else:
        part(t, hero, "fled", rule="DQ-34")
    await fight.gather()
    return None


async def _wear_helm(t: Table, hero: str, monster: str, declared: Declared) -> bool:
    s = t.state
    useless = t.cards.castle_monsters[monster].fearless or (
        declared == "escape" and s.house(House.HELM_DRAWS_CARD)
    )
    ready = s.can(hero, "helm") and s.figures[hero].body > 1 and not useless
    return ready and await t.confirm("helm", hero, monster)


async def _get_away(t: Table, hero: str) -> Stage:
    way = moves.retreat(t.state, hero)
    assert way
    part(t, hero, "escaped", rule="DQ-35")
    await (climbing.take_stairs if way.side is None else walking.enter)(t, hero, way, escaping=True)
    return "after" if moves.may_leave(t.state, hero) else "over"
