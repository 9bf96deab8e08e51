"""Traps and other hazards, and the ring and amulet that get round them."""

from game.board.grid import Square
from game.content.castle import CastleCard
from game.rules.castle import layout
from game.rules.castle.procedures import decks, falling, harm, monsters
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import House, Stage

_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


async def _warned(t: Table, hero: str, subject: str) -> bool:
    return not t.state.under(hero, "stasis") and await t.use_ring(hero, "warning", subject)


async def draw(t: Table, hero: str, *, warned: bool) -> Stage | None:
    """A Trap card. `warned` if the Ring of Warning may cancel the draw."""
    if warned and await _warned(t, hero, ""):
        return None
    return await spring(t, hero, "trap", await decks.turn(t, hero, "trap"))


async def spring(t: Table, hero: str, deck: str, key: str) -> Stage | None:
    """A hazard or Trapdoor card from any deck. None if his turn goes on as it would have."""
    s, card = t.state, t.cards.castle_cards[key]
    if card.kind == "empty":
        return None
    if s.under(hero, "stasis"):
        t.tell(hero, "frozen", key, rule="DQ-54")
        return None
    if card.trap and (deck != "room" or card.foreseen):
        ring_works = deck == "room" or (deck != "trap" and s.house(House.WIDER_WARNING))
        if ring_works and await _warned(t, hero, key):
            return None
        if t.amulet(hero, "teleportation") and (to := await _whisked(t, hero)):
            return await falling.teleport(t, hero, to, rule="DQ-45")
    if card.kind == "trapdoor":
        return await _trapdoor(t, hero)
    if card.creature:
        monsters.appear(t, hero, key, card.name, rule=decks.RULES[deck])
    stage = await _hazard(t, hero, key, card, decks.RULES[deck])
    if card.creature:
        monsters.part(t, hero, "over", rule=decks.RULES[deck])
    return stage


async def _hazard(t: Table, hero: str, key: str, card: CastleCard, rule: str) -> Stage | None:
    if card.kills_on and not await t.attempt(hero, "survive", up_to(card.kills_on - 1), rule=rule):
        harm.die(t, hero, key, rule=rule)
    await harm.suffer(t, hero, card.damage, key, rule=rule, trap=card.trap)
    missed = await t.amount(hero, card.miss, "missed", rule=rule)
    t.add(hero, "missed", missed, rule=rule)
    return "over" if missed else None


async def _whisked(t: Table, hero: str) -> Square | None:
    """Where the Amulet of Teleportation sends him, if anywhere (DQ-45, DD-31, DD-N12)."""
    s = t.state
    square = s.figures[hero].square
    while (face := await t.die(hero, "teleport", 10, up_to(len(_AROUND)), rule="DQ-45")) <= len(_AROUND):
        dx, dy = _AROUND[face - 1]
        if layout.exists(s, to := square._replace(x=square.x + dx, y=square.y + dy)):
            return to
    column = [square._replace(level=level) for level in s.extents if level != square.level]
    column = [space for space in column if layout.exists(s, space)]
    return await t.pick(hero, "level", column, rule="DD-31") if face == 10 and column else None


def _hatch_id(hero: str, square: Square) -> str:
    return f"trapdoor-{hero}-{square.level}"


def shut_hatches(t: Table, hero: str, but: Square | None = None) -> tuple[Square, ...]:
    """DD-28: a trapdoor stays open only for his stay. Returns those that are left."""
    hatches = t.state.stays[hero].hatches
    for square in hatches:
        if square != but:
            t.remove(_hatch_id(hero, square), rule="DD-28")
    return (but,) if but and but in hatches else ()


async def _trapdoor(t: Table, hero: str) -> Stage | None:
    s = t.state
    square, hatches = s.figures[hero].square, s.stays[hero].hatches
    below = layout.beyond(s, square, layout.DOWN)
    rule = "DD-28" if below else "DQ-29"
    if square not in hatches:
        t.place(_hatch_id(hero, square), "trapdoor", "Trapdoor", square, rule=rule)
        t.note(hero, hatches=(*hatches, square), rule=rule)
    if t.floats(hero):
        t.tell(hero, "floats", rule="DD-32")
        return None
    if await t.check(hero, "agility", "trapdoor", rule=rule):
        return None
    if below:
        return await falling.fall(t, hero, trap=True)
    await harm.suffer(t, hero, "d6", "trapdoor", rule=rule, trap=True)
    t.condition(hero, "in-hole", True, rule=rule)
    return "over"
