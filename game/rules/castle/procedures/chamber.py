"""DQ-39..43 and DD-25: the hoard and the dragon."""

from collections import Counter
from contextlib import suppress

from game.engine.facts import Shuffled
from game.engine.prompt import Option
from game.rules.castle import layout, moves, stock
from game.rules.castle.facts import Dragon, Gained
from game.rules.castle.procedures import decks, falling, harm, walking
from game.rules.castle.procedures.table import Gone, Table
from game.rules.castle.state import DRAGON, TREASURE, TREASURES, Item, Stage

HAUL = 2


def _refill(t: Table) -> None:
    s = t.state
    drawn = Counter(stock.deck(t.cards, s.setting, DRAGON)) - stock.held(s, DRAGON)
    t.emit(Shuffled(DRAGON, tuple(drawn.elements()), rule="DQ-40"))


def settle(t: Table) -> None:
    """The drawn counters go back once the Chamber is empty."""
    if t.state.dragon < t.sleepers and not layout.in_chamber(t.state):
        _refill(t)
        t.emit(Dragon("settled", t.sleepers, rule="DQ-40"))


async def loot(t: Table, hero: str) -> Stage:
    s, pot = t.state, t.cards.castle_treasure
    level = s.figures[hero].square.level
    draws, rule = HAUL, "DQ-39"
    if level > 2 or (level == 1 and s.setting.levels > 1):
        draws, rule = max(level, HAUL + 1), "DD-25" if level == 1 else "DD-N7"
    hand = [await t.draw(TREASURE, rule=rule) for _ in range(min(draws, len(s.piles.get(TREASURE, ()))))]
    hand.sort(key=lambda key: (pot[key].kind == "book", pot[key].gold))
    kept: list[str] = []
    choosing = level > 2 and len(hand) > HAUL
    while hand and len(kept) < HAUL:
        key = await t.ask("keep", hero, [Option(key, key) for key in set(hand)]) if choosing else hand[0]
        hand.remove(key)
        kept.append(key)
    for key in kept:
        t.emit(Gained(hero, Item(TREASURE, key, pot[key].kind, pot[key].gold), rule=rule))
    for key in hand:
        t.tell(hero, "returns", key, rule=rule)
    if hand:
        t.emit(Shuffled(TREASURE, tuple(hand), rule=rule))
    return "after" if s.under(hero, "stasis") else await disturb(t, hero)


async def disturb(t: Table, hero: str) -> Stage:
    """Draw a Dragon counter."""
    if t.amulet(hero, "dragonfire"):
        await _wake(t, hero, slays="dragon", rule="DQ-45")
    elif t.cards.castle_cards[await t.draw(DRAGON, rule="DQ-40")].kind == "asleep":
        t.emit(Dragon("asleep", t.state.dragon - 1, rule="DQ-40"))
        return "after"
    else:
        await _wake(t, hero, rule="DQ-41")
    return "over"


async def intrude(t: Table, hero: str) -> None:
    """DD-25: he has come in by no doorway."""
    if not await t.check(hero, "luck", "intrude", rule="DD-25"):
        await _wake(t, hero, slays="dragon", rule="DD-25")


async def read(t: Table, hero: str) -> Stage:
    """DQ-43"""
    s = t.state
    t.tell(hero, "reads", rule="DQ-43")
    t.tally("", "book-read", 1, rule="DQ-43")
    face = await t.die(hero, "book", 6, range(3, 7), rule="DQ-43")
    if face <= 2:
        await _wake(t, hero, slays="book", rule="DQ-43")
    elif face <= 4:
        harm.heal(t, hero, s.figures[hero].max_body, "book", rule="DQ-43")
    else:
        free = [square for square in layout.TOWERS.values() if not layout.occupant(s, square, hero)]
        return await falling.teleport(t, hero, await t.pick(hero, "tower", free, rule="DQ-43"), rule="DQ-43")
    return "over"


async def _wake(t: Table, drawer: str, slays: str = "", *, rule: str) -> None:
    """`slays` names what kills the drawer outright. Raises Gone if he is dead by the end."""
    s = t.state
    _refill(t)
    t.emit(Dragon("awake", t.sleepers, rule=rule))
    if slays:
        harm.bury(t, drawer, slays, rule=rule)
    for hero in sorted(layout.in_chamber(s), key=lambda hero: hero != drawer):
        if hero in layout.in_chamber(s):  # One who fled may have backed in and woken it again.
            with suppress(Gone):
                await _flee(t, hero)
    if drawer not in s.figures:
        raise Gone


async def _flee(t: Table, hero: str) -> None:
    s = t.state
    treasure = [item for item in s.kits[hero].items if item.kind in TREASURES]
    decks.give_up(t, hero, treasure, "dropped", rule="DQ-41")
    while hero in layout.in_chamber(s):
        await harm.suffer(t, hero, "d12", "dragon", rule="DQ-41")
        if not (exits := moves.walks(s, hero)):
            harm.die(t, hero, "dragon", rule="DQ-41")
        act = await t.choose("flee", hero, exits)
        if await walking.pass_edge(t, hero, act, fleeing=True):
            await walking.enter(t, hero, act)
            return
