"""GC-5, GC-11..14, GC-28 and GC-40: fear, traits, skills, prayers and taming, as a layer of the Delve."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import ClassVar, cast

from game.board.facts import Left
from game.board.state import Piece
from game.content.effects import Effect
from game.rules.delve import dice, goal
from game.rules.delve.choices import Act, Choices, effect_of
from game.rules.delve.facts import Acted, Lost
from game.rules.delve.procedures import arrivals, combat, hands, harm, magic, movement, pace
from game.rules.delve.procedures.table import Deed, Layer, Table
from game.rules.guild import feats, sheets
from game.rules.guild.board_facts import Tabbed
from game.rules.guild.feats import tab, this_turn
from game.rules.guild.procedures import raids, roster
from game.rules.guild.procedures.table import Hall
from game.rules.guild.state import TAMED, Person, Tab

BANDAGE = Effect(heal=2)
BEAST = (5, 5, 4, 4, 5, 5, 4)  # A tamed monster's stats before Wounds. Its dice are its card's.


def hall(t: Table) -> Hall:
    assert isinstance(t, Hall)
    return t


def deed(rule: Callable[[Hall, str, Act], Awaitable[None]]) -> Deed:
    return cast(Deed, rule)


async def _move(t: Hall, key: str, act: Act) -> None:
    s = t.state
    if not {"aim", "charge"}.isdisjoint(s.people[key].skills):
        t.emit(Tabbed(key, "steps", Tab(this_turn(s), tab(s, key, "steps") + len(act.path)), rule="GC-13"))
    await movement.walk(t, key, act.path)


async def _berserk(t: Hall, key: str, _: Act) -> None:
    t.give(key, "berserking", "GC-13")


async def _whirl(t: Hall, key: str, act: Act) -> None:
    s = t.state
    weapons = dice.weapons(s, t.cards, s.figures[key])
    weapon = max(weapons, key=lambda held: (not weapons[held].shoots, weapons[held].attack))
    t.give(key, "whirled", "GC-13")
    t.emit(Acted(key, 2, rule="GC-13"))
    for target in (act.target, act.using):
        if key in s.figures and target in s.figures:
            await combat.hero_attack(t, key, Act("attack", target, weapon))


async def _medic(t: Hall, key: str, act: Act) -> None:
    pace.take_action(t, key)
    t.give(key, "bandaged", "GC-13")
    await harm.heal(t, act.target, BANDAGE, "medic", rule="GC-13")


async def _dose(t: Hall, key: str, act: Act) -> None:
    t.emit(Lost(key, act.using, "given", rule="GC-28"))
    effect = effect_of(t.cards.items[act.using], False)
    await magic.take_effect(t, act.target, act.target, effect, act.using, "GC-28")


async def _tame(t: Hall, key: str, act: Act) -> None:
    s, tamer, wild = t.state, t.state.people[key], t.state.figures[act.target]
    pace.take_action(t, key)
    if not await t.test(key, "tame", rule="GC-40"):
        return
    t.emit(Left(wild.id, rule="GC-40"))
    arrivals.release_card(t, s.profiles[wild.id].group)
    hands.give_back(t, wild)
    harm.end_fight(t)
    card = t.cards.monsters[wild.kind]
    beast = Person(
        id=s.new_id("hireling"),
        guild=tamer.guild,
        kind=wild.kind,
        stats=(*BEAST, card.body, 0),
        race=card.figure or wild.kind,
        rank=TAMED,
        employer=key,
        wounds=max(0, card.body - wild.body),
        going=True,
    )
    roster.enrol(t, beast, (f"Tame {card.name}",), rule="GC-40")
    t.emit(sheets.appearance(t.cards, beast, s.called[beast.id], wild.square))


async def _heel(t: Hall, beast: Person) -> None:
    s = t.state
    kin = any(s.people[key].race == beast.race for key in s.kits if key in s.figures and key != beast.id)
    loyal = beast.caged and kin and s.guilds[beast.guild].evil
    if not loyal and (tamer := beast.employer) in s.figures:
        loyal = await t.test(tamer, "heel", rule="GC-40")
    if loyal:
        t.give(beast.id, "heeled", "GC-40")
    else:
        pace.end_turn(t, beast.id)
        t.emit(Left(beast.id, rule="GC-40"))
        roster.let_go(t, beast.id, "fled", rule="GC-40")


async def _face(t: Hall, key: str, foe: str) -> None:
    """GC-5: a fearsome foe tests his Courage once a fight."""
    if (needed := feats.fear_test(t.state, t.cards, key, foe)) is None:
        return
    if needed and await t.test(key, "fear", rule="GC-5"):
        t.give(key, "steeled", "GC-5")
    else:
        t.give(key, "shaken", "GC-5")
        t.give(key, "flinching", "GC-5")


class Talents(Layer):
    deeds: ClassVar[Mapping[str, Deed]] = {
        "move": deed(_move),
        "berserk": deed(_berserk),
        "whirl": deed(_whirl),
        "medic": deed(_medic),
        "dose": deed(_dose),
        "tame": deed(_tame),
    }

    def acts(self, t: Table, situation: Choices) -> Iterable[Act]:
        return feats.acts(hall(t).state, t.cards, situation)

    def allows(self, t: Table, act: Act) -> bool:
        return act.verb == "move" or not feats.bars(hall(t).state, t.cards, act)

    async def room_opened(self, t: Table, hero: str, room: Piece) -> None:
        if (venture := hall(t).state.venture) and venture.kind == "raid":
            await raids.man_room(hall(t), venture, room)

    async def turn_begins(self, t: Table, key: str) -> None:
        t = hall(t)
        s = t.state
        if not (person := s.people.get(key)):
            return
        held = s.figures[key].conditions
        if person.rank == TAMED and goal.fighting(s) and "heeled" not in held:
            await _heel(t, person)
        if person.rank:
            return
        for spell in held:
            if t.cards.conditions[spell].until == "free" and await t.test(key, "spell", rule="GC-5"):
                t.give(key, spell, "GC-5", held=False)

    async def attacking(self, t: Table, attacker: str, target: str, *, ranged: bool) -> None:
        t = hall(t)
        s, t.melee = t.state, not ranged
        if not (person := s.people.get(attacker)) or target in s.kits:
            return
        await _face(t, attacker, target)
        for boon in feats.boons(person.skills, tab(s, attacker, "steps"), ranged=ranged):
            t.give(attacker, boon, "GC-13")

    async def attacked(self, t: Table, attacker: str, target: str, *, ranged: bool) -> None:
        t = hall(t)
        s, t.melee = t.state, False
        killed = target in s.fallen and not ranged and s.turn.actor == attacker and s.turn.phase == "heroes"
        thirsty = killed and s.monsters() and feats.has(s, t.cards, attacker, "bloodthirsty")
        if thirsty and "blooded" not in s.figures[attacker].conditions:
            t.give(attacker, "blooded", "GC-11")
            t.emit(Acted(attacker, s.turn.attacks + 1, rule="GC-11"))

    async def casting(self, t: Table, hero: str, act: Act, *, scroll: bool) -> None:
        if act.using == "cleanse" and (ills := feats.ills(t.cards, t.state.figures[act.target])):
            hall(t).give(act.target, ills[0], "GC-14", held=False)

    async def spares(self, t: Table, hero: str) -> bool:
        t = hall(t)
        wise = feats.has(t.state, t.cards, hero, "trapwise")
        return wise and await t.test(hero, "trap", rule="GC-13")
