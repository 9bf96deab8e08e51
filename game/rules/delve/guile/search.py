"""GS-4..13: the Guile search, and the chests, reliquaries and maps that it finds."""

from dataclasses import replace
from typing import Literal

from game.board.state import Joint, Piece
from game.engine.facts import Dealt, PutAway, Shuffled
from game.rules.delve import dice, layout, names
from game.rules.delve.choices import Act
from game.rules.delve.facts import Gained, Lost, Marked, Sprung, Tried
from game.rules.delve.guile import chamber, choices, hoard
from game.rules.delve.guile.facts import FindSet, Spoil, Uncovered
from game.rules.delve.level_facts import Unentered
from game.rules.delve.procedures import belongings, harm, hunt, pace, passages
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Find, Lock, LockTrap

SPOILS: dict[int, Spoil] = {  # By the highest 2d6 that gives each.
    2: "chamber",
    4: "paraphernalia",
    7: "chest",
    9: "map",
    11: "gear",
    12: "reliquary",
}
LOCKS: tuple[Lock, ...] = ("", "", "simple", "simple", "strong", "warded")
TRAPS: tuple[LockTrap, ...] = ("", "", "", "needle", "blades", "alarm")
GOLD_A_POINT = 10
SCROLLS = "scrolls"


async def search(t: Table, hero: str, _: Act) -> None:
    s, tile = t.state, layout.tile_of(t.state, t.state.figures[hero])
    pace.take_action(t, hero)
    t.emit(Marked("guile", tile.id, rule="GS-5"))
    count = choices.guile(s, t.cards, s.figures[hero])
    found = await t.any_shows("guile", hero, count, choices.SUCCESS, rule="GS-6")
    t.emit(Tried(hero, "guile", found, tile.name, rule="GS-6"))
    if found:
        await _uncover(t, hero, tile, sum(await t.roll("spoil", hero, 2, rule="GS-6")))
    pace.end_turn(t, hero)


async def _uncover(t: Table, hero: str, tile: Piece, total: int) -> None:
    s, spoil = t.state, next(spoil for most, spoil in SPOILS.items() if total <= most)
    end = layout.nearest_end(s, s.figures[hero].square)
    t.emit(Uncovered(hero, spoil, spoil == "map" and not end, rule="GS-12" if spoil == "map" else "GS-6"))
    if spoil == "chamber":
        await chamber.open_hatch(t, s.figures[hero])
    elif spoil == "paraphernalia":
        for _ in range(2):
            await hoard.grant(t, hero, (spoil,), rule="GS-17")
    elif spoil == "gear":
        await hoard.grant(t, hero, hoard.GEAR, rule="GS-17")
    elif spoil == "chest":
        await _set_find(t, hero, tile, spoil, total * GOLD_A_POINT)
    elif spoil == "reliquary":
        await _set_find(t, hero, tile, spoil, 0)
    elif end:
        await _map_ahead(t, hero, end)


async def _set_find(t: Table, hero: str, tile: Piece, kind: Literal["chest", "reliquary"], gold: int) -> None:
    lock = LOCKS[await t.d6("lock", "", rule="GS-7") - 1]
    trap = TRAPS[await t.d6("lock-trap", "", rule="GS-7") - 1]
    find = Find(f"find-{t.state.serial + 1}", tile.id, kind, gold, lock, trap)
    t.emit(FindSet(find, "found", rule="GS-7"))
    if not (lock or trap):
        await _pay_out(t, hero, find)


async def _map_ahead(t: Table, hero: str, end: Joint) -> None:
    """GS-12..13: the next passage is laid, and its doors' cards turned. Its monsters come on entry."""
    if passage := await passages.extend(t, hero, end):
        t.emit(Unentered(passage.id, "mapped", rule="GS-13"))
        for door in layout.closed_doors(t.state):
            if door.square in passage.squares:
                t.emit(Dealt({door.id: (await t.draw(door.id, rule="GS-12"),)}, rule="GS-12"))


async def unlock(t: Table, hero: str, act: Act) -> None:
    s, find = t.state, t.state.finds[act.target]
    pace.take_action(t, hero)
    if act.using:
        t.emit(Lost(hero, act.using, "used", rule="GS-17"))
    elif find.trap:
        await _spring(t, hero, find)
    if hero not in s.figures:
        return
    if find.lock and not act.using and (picking := choices.picking(s, t.cards, s.figures[hero], find)):
        opened = await t.any_shows("unlock", hero, *picking, rule="GS-9")
        t.emit(Tried(hero, "unlock", opened, find.kind, rule="GS-9"))
        if not opened:
            return
    await _pay_out(t, hero, s.finds[find.id])


async def defuse(t: Table, hero: str, act: Act) -> None:
    s, find = t.state, t.state.finds[act.target]
    pace.take_action(t, hero)
    face = dice.disarm_fails_on(s, t.cards, s.figures[hero])
    assert face
    safe = not await t.combat_dice("disarm", hero, 1, face, rule="HQ-16")
    t.emit(Tried(hero, "disarm", safe, names.trap_of(find.kind), rule="GS-10"))
    if safe:
        t.emit(FindSet(replace(find, trap=""), "defused", rule="GS-10"))
    else:
        await _spring(t, hero, find)


async def _spring(t: Table, hero: str, find: Find) -> None:
    t.emit(FindSet(replace(find, trap=""), "defused", rule="GS-10"))
    t.emit(Sprung(hero, find.trap, rule="GS-7"))
    if find.trap == "alarm":
        await hunt.wander(t, hero)
    elif not await t.spared(hero):
        damage = 1 if find.trap == "needle" else await t.combat_dice("trap", hero, 2, "skull", rule="GS-7")
        await harm.hurt(t, hero, damage, find.trap, poison=find.trap == "needle", rule="GS-7")


async def _pay_out(t: Table, hero: str, find: Find) -> None:
    t.emit(FindSet(find, "opened", rule="GS-8"))
    belongings.pay(t, hero, find.gold, rule="GS-6")
    scrolls = tuple(key for key, item in t.cards.items.items() if item.scroll)
    if find.kind == "reliquary" and scrolls:
        t.emit(Shuffled(SCROLLS, scrolls, rule="GS-11"))
        t.emit(Gained(hero, await t.draw(SCROLLS, rule="GS-11"), rule="GS-11"))
        t.emit(PutAway((SCROLLS,), rule="GS-11"))
