"""GS-14..16: the secret chamber."""

from dataclasses import replace

from game.board.facts import Rearranged
from game.board.grid import bounds
from game.board.state import Figure, Piece
from game.rules.delve import layout, names
from game.rules.delve.guile import hoard
from game.rules.delve.level_facts import Unentered
from game.rules.delve.procedures import arrivals, extras
from game.rules.delve.procedures.table import Table

SMALLEST = 20  # Squares, of the rooms whose size it may take.
USUAL_SIZE = (4, 5)  # If a pack has left no room so large.
POINTS, ITEMS = 10, 3  # Its monsters' points, and its magic items.


async def open_hatch(t: Table, searcher: Figure) -> None:
    """The chamber is laid at once, covered over, so that an ordinary move can lead into it."""
    s, here = t.state, searcher.square
    rooms = (room for room in t.cards.rooms.values() if len(room.shape.cells) >= SMALLEST)
    sizes = [room.size for room in rooms for _ in range(room.count)] or [USUAL_SIZE]
    size = sizes[await t.lot("chamber", len(sizes), rule="GS-15")]
    if any(here in prop.squares for prop in s.props.values()):
        here = layout.nearest_bare(s, here)
    chamber = extras.lay_apart(t, names.SECRET_CHAMBER, here, size, hidden=True, rule="GS-14")
    hatch = f"hatch-{s.props_placed + 2}"  # The id that it will have, as each of the two names the other.
    ladder = t.place("ladder", names.WAY_UP, chamber.squares[:1], leads=hatch, rule="GS-15")
    t.place("hatch", names.WAY_DOWN, (here,), leads=ladder, rule="GS-14")
    t.emit(Unentered(chamber.id, "chamber", rule="GS-15"))


async def reveal(t: Table, hero: str, chamber: Piece) -> None:
    s = t.state
    t.emit(Rearranged("changed", pieces=(replace(chamber, hidden=False),), rule="GS-15"))
    left, top, width, height = bounds(square.cell for square in chamber.squares)
    x, y = left + (width - 1) / 2, top + (height - 1) / 2
    for square in sorted(chamber.squares, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2)[:ITEMS]:
        if item := await hoard.draw(t, hero, hoard.EVERY_KIND):
            t.place("item", t.cards.items[item].name, (square,), item=item, rule="GS-14")
    points = POINTS
    while kinds := [kind for kind, monster in t.cards.monsters.items() if 0 < monster.points <= points]:
        kind = kinds[await t.lot("minion", len(kinds), rule="GS-16")]
        points -= t.cards.monsters[kind].points
        if free := arrivals.start(s, s.pieces[chamber.id], None):
            arrivals.appear(t, kind, "", free, "GS-16", stray=True)
