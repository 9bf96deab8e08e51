"""GC-7..8, GC-15 and GC-25: Fate against wounds, lost limbs and the dead, as a layer of the Delve."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from game.board.facts import BodyChanged, Left
from game.board.state import Figure
from game.rules.delve import goal, layout
from game.rules.delve.choices import Act, heals
from game.rules.delve.facts import Gained, Lost, SpellsChanged
from game.rules.delve.procedures import belongings, commands, pace
from game.rules.delve.procedures.table import Deed, Layer, Table
from game.rules.guild import feats, sheets
from game.rules.guild.board_facts import Barred, FoeSet, RemainsSet, Revived, Tabbed
from game.rules.guild.feats import GRIEVOUS, tab, this_turn
from game.rules.guild.procedures.table import Hall
from game.rules.guild.procedures.talents import deed, hall
from game.rules.guild.state import TAMED, Remains, Tab

LIMBS = {1: sheets.ARM, 2: sheets.LEG}  # By the face of a d6.


async def _carry(t: Hall, key: str, act: Act) -> None:
    borne = replace(t.state.remains[act.target], bearer=key)
    t.emit(RemainsSet(act.target, borne, t.state.figures[key].square, rule="GC-8"))
    t.give(key, "burdened", "GC-8")


def _set_down(t: Hall, bearer: Figure) -> None:
    if body := feats.burden(t.state, bearer.id):
        t.emit(RemainsSet(body, replace(t.state.remains[body], bearer=""), bearer.square, rule="GC-8"))


async def _drop(t: Hall, key: str, _: Act) -> None:
    _set_down(t, t.state.figures[key])
    t.give(key, "burdened", "GC-8", held=False)


async def _strip(t: Hall, key: str, act: Act) -> None:
    kit = t.state.kits[act.target]
    belongings.pay(t, act.target, -kit.gold, rule="HQ-12")
    belongings.pay(t, key, kit.gold, rule="HQ-12")
    for item in kit.items:
        t.emit(Lost(act.target, item, "fell", rule="HQ-12"))
        t.emit(Gained(key, item, rule="HQ-12"))


async def _revive(t: Hall, key: str, act: Act) -> None:
    s, square = t.state, t.state.fallen[act.target].square
    t.emit(Lost(key, act.using, "used", rule="GC-25"))
    t.emit(Revived(act.target, layout.nearest_free(s, square) or square, 1, rule="GC-25"))
    t.give(act.target, "burdened", "GC-8", held=False)


async def _depart(t: Hall, key: str, _: Act) -> None:
    pace.end_turn(t, key)
    t.emit(Left(key, rule="GC-15"))


async def _exit(t: Hall, key: str, act: Act) -> None:
    """With no monster about, the party fetches its dead first, or failing that their goods."""
    s = t.state
    left = feats.abandoned(s)
    for body in feats.lying(s):
        if body not in left:
            bearer = next(hero.id for hero in s.heroes() if not feats.burden(s, hero.id))
            await _carry(t, bearer, Act("carry", body.id))
        elif goal.fighting(s):
            belongings.bequeath(t, body)
        else:
            await _strip(t, key, Act("strip", body.id))
    others = (layer.deeds for layer in t.layers if not isinstance(layer, Mortality))
    usual = next((deeds for deeds in others if act.verb in deeds), commands.ACTIONS)
    await usual[act.verb](t, key, act)


async def _wound(t: Hall, key: str, lost: int) -> None:
    s, dying = t.state, not t.state.figures[key].body
    if t.has_fate(key) and await _undone_by_fate(t, key, lost, dying=dying):
        return
    assert s.venture
    if lost >= GRIEVOUS and s.venture.kind != "duel" and not (dying and s.people[key].rank):
        await _maim(t, key)
    if dying:
        _withhold_healing(t, key)


async def _undone_by_fate(t: Hall, key: str, lost: int, *, dying: bool) -> bool:
    """A point takes back all the wounds of this turn."""
    s = t.state
    taken = tab(s, key, "wounds") + lost
    spent = await t.tempt_fate(key, "death" if dying else "wounds", dire=dying or lost >= GRIEVOUS)
    t.emit(Tabbed(key, "wounds", Tab(this_turn(s), 0 if spent else taken), rule="GC-7"))
    if spent:
        figure = s.figures[key]
        back = min(taken, figure.max_body - figure.body)
        t.emit(BodyChanged(key, figure.body + back, back, "fate", rule="GC-7"))
    return spent


async def _maim(t: Hall, key: str) -> None:
    s = t.state
    limb = LIMBS.get(await t.d6("mutilation", key, rule="GC-8"))
    if limb and limb not in s.people[key].maims:
        t.alter(key, "maimed", limb, rule="GC-8", maims=(*s.people[key].maims, limb))
        t.give(key, limb, "GC-8")
        t.emit(Barred(key, sheets.barred(t.cards, s.people[key]), rule="GC-8"))


def _withhold_healing(t: Hall, key: str) -> None:
    """The Delve is about to let him save himself with a spell, which he may have no reagent for."""
    s, kit = t.state, t.state.kits[key]
    for spell in kit.spells:
        if heals(t.cards.spells[spell].effect) and feats.lacks_reagent(s, t.cards, key, spell):
            left = tuple(other for other in s.kits[key].spells if other != spell)
            t.emit(SpellsChanged(key, left, kit.book, "lost", spell, rule="GC-14"))


class Mortality(Layer):
    deeds: ClassVar[Mapping[str, Deed]] = {
        "carry": deed(_carry),
        "drop": deed(_drop),
        "strip": deed(_strip),
        "revive": deed(_revive),
        "depart": deed(_depart),
        "leave": deed(_exit),
        "give-up": deed(_exit),
    }

    async def wounded(self, t: Table, key: str, lost: int, cause: str) -> None:
        t = hall(t)
        s = t.state
        if key in s.people and s.people[key].rank != TAMED:
            await _wound(t, key, lost)
        elif (foe := s.foes.get(key)) and foe.pool and not s.figures[key].body:
            t.emit(FoeSet(key, replace(foe, pool=foe.pool - 1), spent=True, rule="GC-37"))
            t.emit(BodyChanged(key, lost, lost, "fate", rule="GC-7"))

    def keeps_goods(self, t: Table, dead: Figure) -> bool:
        """All but the quest's, which the party must be able to pick up."""
        t = hall(t)
        s = t.state
        if s.kits[dead.id].employer:
            return False
        _set_down(t, dead)
        t.emit(RemainsSet(dead.id, Remains(s.turn.round), dead.square, rule="GC-8"))
        for item in (item for item in s.kits[dead.id].items if item in goal.quest_items(s)):
            t.emit(Lost(dead.id, item, "fell", rule="HQ-12"))
            belongings.set_down(t, item, dead.square)
        return True
