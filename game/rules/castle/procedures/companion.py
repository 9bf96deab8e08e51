"""Flame Bright: its scouting, its wounds and its climbs."""

from game.rules.castle import layout, moves
from game.rules.castle.facts import Concealed, Scouted, Tried
from game.rules.castle.procedures import tiles
from game.rules.castle.procedures.table import Table, up_to

_SAFE = ("room", "stairs", "corridor")


async def scout(t: Table, hero: str) -> None:
    """DQ-53 and DD-37."""
    s = t.state
    for act in moves.walks(s, hero):
        assert act.to
        if s.has_floor(act.to) or act.to in s.scouted:
            continue
        key = layout.tile_id(act.to)
        card = tiles.next_tile(t, key)
        t.emit(Concealed(key, card, rule="DQ-53"))
        t.emit(Scouted(act.to, rule="DQ-53"))
        if await t.attempt(hero, "scout", up_to(4), rule="DQ-53"):
            verdict = "safe" if tiles.kind_on(t, card, act.to) in _SAFE else "danger"
            t.place(layout.warning_id(act.to), f"warning-{verdict}", verdict.title(), act.to, rule="DQ-53")


def hurt(t: Table, hero: str, damage: int, *, rule: str) -> None:
    t.add(hero, "companion", -damage, rule=rule)
    if not t.state.tally(hero, "companion"):
        t.tally(hero, "stranded", 0, rule=rule)


async def climb(t: Table, hero: str, *, down: bool, deadly: bool) -> bool:
    """DD-36. False if it is left alive at the foot of the climb."""
    s, own = t.state, t.cards.castle_heroes[hero].companion
    if not (own and s.tally(hero, "companion")):
        return True
    good, die = up_to(own.agility), f"agility:{own.agility}"
    success = await t.die(hero, "companion", 12, good, rule="DD-36", die=die) in good
    t.emit(Tried(hero, "companion", success, rule="DD-36"))
    if not success:
        damage = own.body if deadly else await t.amount(hero, "d6" if down else "d3", rule="DD-36")
        hurt(t, hero, damage, rule="DD-36")
    return success or down or not s.tally(hero, "companion")


async def wait(t: Table, hero: str) -> None:
    """Her pass gives it another try."""
    if t.state.tally(hero, "stranded") and await climb(t, hero, down=False, deadly=False):
        t.tally(hero, "stranded", 0, rule="DD-36")


def abandon(t: Table, hero: str) -> None:
    if t.state.tally(hero, "stranded"):
        t.tell(hero, "abandons", rule="DD-36")
        hurt(t, hero, t.state.tally(hero, "companion"), rule="DD-36")
