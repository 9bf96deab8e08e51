"""RQ-10, RQ-40 and RQ-47..48: casters' hands, and gaining and losing spells."""

from game.board.state import Figure
from game.engine.facts import Dealt, PutAway, Shuffled
from game.engine.prompt import Option
from game.rules.delve.chaos_facts import HandChanged
from game.rules.delve.decks import every_copy
from game.rules.delve.facts import SpellsChanged, without
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import CHAOS_DECK, hand_of


def _named(t: Table, caster: Figure) -> tuple[str, ...]:
    """Spells of its own, which never go into the Chaos deck."""
    return t.cards.monsters[caster.kind].spells


async def deal(t: Table, key: str, count: int | None = None) -> None:
    s = t.state
    if named := _named(t, s.figures[key]):
        t.emit(Shuffled(hand_of(key), named, rule="RQ-40"))
    else:
        held = any(s.holds_spells(monster.id) and not _named(t, monster) for monster in s.monsters())
        if not (held or CHAOS_DECK in s.piles):
            t.emit(Shuffled(CHAOS_DECK, every_copy(t.cards.chaos_spells), rule="RQ-10"))
        _take(t, key, await t.d6("spells", key, rule="RQ-40") if count is None else count, "RQ-40")
    t.emit(HandChanged(key, len(s.piles.get(hand_of(key), ())), "dealt", rule="RQ-40"))


def _take(t: Table, key: str, count: int, rule: str) -> None:
    deck, hand = t.state.piles.get(CHAOS_DECK, ()), t.state.piles.get(hand_of(key), ())
    t.emit(Dealt({hand_of(key): hand + deck[:count], CHAOS_DECK: deck[count:]}, rule=rule))


async def turn_top(t: Table, caster: Figure) -> str:
    spell = await t.draw(hand_of(caster.id), rule="RQ-41")
    if not _named(t, caster):
        t.emit(Shuffled(CHAOS_DECK, (spell,), rule="RQ-40"))
    return spell


def give_back(t: Table, caster: Figure, count: int | None = None, rule: str = "RQ-40") -> None:
    """Its top cards, or all of them, unseen."""
    s, pile = t.state, hand_of(caster.id)
    if not (hand := s.piles.get(pile, ())):
        return
    kept = hand[count:] if count else ()
    if _named(t, caster):
        t.emit(Dealt({pile: kept}, rule=rule) if kept else PutAway((pile,), rule=rule))
    else:
        t.emit(Dealt({CHAOS_DECK: s.piles.get(CHAOS_DECK, ()) + hand[:count], pile: kept}, rule=rule))
        t.emit(Shuffled(CHAOS_DECK, rule=rule))


async def lose_spell(t: Table, key: str) -> None:
    s = t.state
    if not (kit := s.kits.get(key)):
        if held := len(s.piles.get(hand_of(key), ())):
            give_back(t, s.figures[key], 1, "RQ-48")
            t.emit(HandChanged(key, held - 1, "lost", rule="RQ-48"))
    elif kit.spells:
        spell: str = await t.ask("forget", key, (Option(known, known) for known in set(kit.spells)))
        book = without(kit.book, spell) if spell in kit.book else kit.book
        t.emit(SpellsChanged(key, without(kit.spells, spell), book, "lost", spell, rule="RQ-47"))


async def gain_spell(t: Table, key: str) -> None:
    s = t.state
    if kit := s.kits.get(key):
        spell: str = await t.ask("learn", key, (Option(new, new) for new in t.cards.spells))
        t.emit(SpellsChanged(key, (*kit.spells, spell), (*kit.book, spell), "gained", spell, rule="RQ-47"))
    elif CHAOS_DECK in s.piles and not _named(t, s.figures[key]):
        _take(t, key, 1, "RQ-48")
        t.emit(HandChanged(key, len(s.piles[hand_of(key)]), "gained", rule="RQ-48"))


async def tempt(t: Table, key: str, faces: int) -> None:
    """RQ-58: the lowest faces of a d6 lose a spell, and as many of the highest gain one."""
    roll = await t.d6("sanctum", key, rule="RQ-58")
    if roll <= faces:
        await lose_spell(t, key)
    elif roll > 6 - faces:
        await gain_spell(t, key)
