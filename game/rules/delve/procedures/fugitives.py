"""RQ-43..46: Escape, and the hunt afterwards."""

from game.board.state import Figure, Piece
from game.engine.facts import PutUnder
from game.rules.delve import goal, layout
from game.rules.delve.chaos_facts import Escaped, Hid, Reappeared
from game.rules.delve.decks import printed
from game.rules.delve.procedures import arrivals, hands, harm
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import SECRET_POOL, SPARES

FIRST_LOOT, LATER_LOOT = 4, 2
MOST_COPIES = 40  # A reused card is numbered beyond any that the stock can hold.


async def escape(t: Table, caster: Figure) -> None:
    profile = t.state.profiles[caster.id]
    hands.give_back(t, caster)
    t.emit(Escaped(caster.id, profile.loot + (LATER_LOOT if profile.escapes else FIRST_LOOT), rule="RQ-43"))
    harm.end_fight(t)
    if not layout.rooms_left(t.state):
        await _run_out(t, caster.id)


async def look_in(t: Table, room: Piece) -> None:
    """Whether any of them is in a room that has just been opened."""
    s = t.state
    earlier = {opened.card for opened in layout.rooms(s) if opened.id != room.id}
    lairs = {objective.card for objective in goal.tasks(s) if objective.card} - earlier
    for key, fugitive in list(s.fugitives.items()):
        if fugitive.card or lairs:
            there = room.card in ({fugitive.card} if fugitive.card else lairs)
        else:
            there = await t.d6("fugitive", key, rule="RQ-44") == 6
        if there:
            square = arrivals.start(s, room, None) or layout.nearest_free(s, s.sites[room.id].entry)
            t.emit(Reappeared(key, square or s.sites[room.id].entry, rule="RQ-44"))
        elif not (fugitive.card or layout.rooms_left(s)):
            await _run_out(t, key)


async def _run_out(t: Table, key: str) -> None:
    s, rooms = t.state, layout.rooms(t.state)
    wall = not s.brief.retraced and any(layout.door_edges(s, room) for room in rooms)
    if not (wall and (s.gone[key].boss or (t.options.escaped == "hides" and SPARES in s.piles))):
        t.emit(Hid(key, rule="RQ-45"))
        arrivals.release_card(t, s.profiles[key].group)
        return
    card = await spare_room(t, "RQ-45")
    t.emit(PutUnder(SECRET_POOL, card, rule="RQ-45"))
    t.emit(Hid(key, card, rule="RQ-45"))


async def spare_room(t: Table, rule: str) -> str:
    """A spare card or, with none left, a copy of one in play."""
    s = t.state
    if SPARES in s.piles:
        return await t.draw(SPARES, rule=rule)
    model = next(iter(layout.rooms(s)), None)
    number = MOST_COPIES + len(s.pieces) + len(s.doors) + len(s.piles.get(SECRET_POOL, ()))
    return f"{printed(model.card if model else s.objectives['stairs'].card)}#{number}"
