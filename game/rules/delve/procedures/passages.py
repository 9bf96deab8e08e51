"""RQ-12..15 and RQ-23..24: passages, their doors, and the room pile that travels along them."""

from dataclasses import replace

from game.board.facts import JointSet, Laid, PropHidden
from game.board.grid import Square
from game.board.placing import Placement, all_at_joint
from game.board.state import Joint, Piece
from game.engine import piles
from game.engine.facts import Dealt, Shuffled
from game.rules.delve import boundary, layout
from game.rules.delve.facts import Surveyed
from game.rules.delve.procedures import arrivals, extras
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import PASSAGE_DECK, SECRET_POOL, Site


async def explore(t: Table, hero: str, end: Joint) -> None:
    if piece := await extend(t, hero, end):
        await arrivals.roll_for(t, piece, t.cards.passages[piece.card])


async def extend(t: Table, hero: str, end: Joint) -> Piece | None:
    """Draw and lay the next passage, with its doors."""
    if not (card := await _next_card(t, end)):
        _stop_at_edge(t, end)
        return None
    lying = all_at_joint(t.state, end, t.cards.passages[card].shape)
    placements = boundary.offered(t.state, lying, every=t.real("cards"))
    placement = await t.choose("passage", hero, placements, f"{card} {end.id}")
    beyond = placement.squares(square.beside(end.side).cell for square in end.squares)
    piece = lay(t, card, placement, beyond[0])
    t.emit(JointSet(replace(end, state="joined", beyond=beyond), rule="RQ-12"))
    await resolve(t, hero, piece, placement, end.id)
    for layer in t.layers:
        await layer.passage_laid(t, hero, piece)
    return piece


async def _next_card(t: Table, end: Joint) -> str | None:
    """One that would leave the table is shuffled back. None if they all would."""
    s = t.state

    def fits(card: str) -> bool:
        lying = all_at_joint(s, end, t.cards.passages[card].shape)
        return any(not boundary.overhang(s, placement.shape.cells) for placement in lying)

    choosy = bool(s.boundary) and any(map(fits, piles.possible(s, PASSAGE_DECK)))
    if s.boundary and not choosy and layout.doors(s):  # With no door yet, a dead end would end the quest.
        return None
    card = await t.draw(PASSAGE_DECK, rule="RQ-12")
    while choosy and not fits(card):
        t.emit(Shuffled(PASSAGE_DECK, (card,), rule="RQ-12"))
        card = await t.draw(PASSAGE_DECK, rule="RQ-12")
    return card


def _stop_at_edge(t: Table, end: Joint) -> None:
    """Its room cards go to another open end or, failing that, behind secret doors."""
    s = t.state
    if other := next((j.id for j in layout.ends(s) if j.id != end.id), None):
        t.emit(Dealt({other: s.piles.get(other, ()) + s.piles.get(end.id, ()), end.id: ()}, rule="RQ-13"))
    close_ends(t, [end])


def lay(t: Table, card: str, placement: Placement, entry: Square) -> Piece:
    passage, squares = t.cards.passages[card], placement.squares(placement.shape.cells)
    key = f"passage-{layout.number(t.state, t.state.pieces)}"
    piece = Piece(key, "passage", card, passage.name, squares, placement.rotation, passage.tint)
    t.emit(Laid(piece, rule="RQ-19" if placement.layer else "RQ-12"))
    t.emit(Surveyed(key, Site(entry)))
    return piece


async def resolve(t: Table, hero: str, piece: Piece, placement: Placement, pile: str) -> None:
    """A new passage's doors take their cards, and the rest of the pile goes on to its far ends."""
    s, ends = t.state, []
    for port in placement.shape.ports:
        ends.append(Joint(layout.next_end(s, s.joints), placement.squares(port.cells), port.side))
        t.emit(JointSet(ends[-1], rule="RQ-13"))

    by_face = t.cards.passages[piece.card].doors
    doors = by_face[0] if len(set(by_face)) == 1 else by_face[await t.d6("doors", "", rule="RQ-55") - 1]
    last = PASSAGE_DECK not in s.piles
    if last and not layout.doors(s):  # A level needs a room, if only to seek secret doors in.
        doors = max(doors, 1)
    for _ in range(doors):
        if pile in s.piles:
            await place_door(t, hero, piece, pile, rule="RQ-14")

    cards = s.piles.get(pile, ())
    if len(ends) == 1:
        t.emit(Dealt({pile: (), ends[0].id: cards}, rule="RQ-13"))
    elif cards:  # Dealt round the arms, from one that the die picks.
        first = (await t.d6("arms", "", rule="RQ-15") - 1) * len(ends) // 6
        arms = enumerate(ends[first:] + ends[:first])
        t.emit(Dealt({pile: ()} | {arm.id: cards[n :: len(ends)] for n, arm in arms}, rule="RQ-15"))
    close_ends(t, [end for end in layout.ends(s) if last or end.id not in s.piles])


def close_ends(t: Table, ends: list[Joint]) -> None:
    s = t.state
    for end in ends:
        cards = s.piles.get(end.id, ())
        if cards:
            t.emit(Dealt({SECRET_POOL: s.piles.get(SECRET_POOL, ()) + cards, end.id: ()}, rule="RQ-23"))
        t.emit(JointSet(replace(end, state="closed"), rule="RQ-23" if cards else "RQ-13"))


def close_if_spent(t: Table, pile: str) -> None:
    """An open end that has given up its last room card leads nowhere."""
    if pile in t.state.joints and pile not in t.state.piles:
        close_ends(t, [t.state.joints[pile]])


async def place_door(
    t: Table, hero: str, piece: Piece, pile: str, *, rule: str, secret: bool = False
) -> None:
    """A closed door, which takes the top card of a pile unseen."""
    if edge := await choose_edge(t, hero, piece, secret=secret):
        deal_to(t, extras.hang_door(t, edge, secret=secret, rule=rule).id, pile, rule=rule)


def deal_to(t: Table, door: str, pile: str, *, rule: str) -> None:
    t.emit(Dealt({door: t.state.piles[pile][:1], pile: t.state.piles[pile][1:]}, rule=rule))


async def choose_edge(t: Table, hero: str, piece: Piece, *, secret: bool) -> layout.Edge | None:
    if not (edges := layout.door_edges(t.state, piece)):
        return None
    edge = await t.choose("door", hero, edges, "secret-door" if secret else "door")
    clear_doorway(t, edge.square)
    return edge


def clear_doorway(t: Table, square: Square) -> None:
    for trap in list(t.state.hidden.values()):
        if square in trap.squares:  # Refusing the square instead would give the trap away.
            t.emit(PropHidden(trap, gone=True, rule="RQ-17"))


async def extra_door(t: Table, hero: str, room: Piece, *, rule: str, secret: bool = False) -> None:
    """A door out of a room, with its card from the secret pool or the nearest open end (RQ-22)."""
    s = t.state
    if pile := layout.secret_source(s, s.sites[room.id].entry):
        await place_door(t, hero, room, pile, rule=rule, secret=secret)
        close_if_spent(t, pile)
