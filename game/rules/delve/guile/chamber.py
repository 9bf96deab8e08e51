"""GS-14..16: the secret chamber."""

from dataclasses import replace

from game.board.facts import Laid, Rearranged
from game.board.grid import Square, bounds
from game.board.state import Figure, Piece
from game.board.ways import covered
from game.rules.delve import layout, planner
from game.rules.delve.facts import Surveyed
from game.rules.delve.guile import hoard
from game.rules.delve.level_facts import Unentered
from game.rules.delve.procedures import arrivals
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Site

SMALLEST = 20
USUAL_SIZE = (4, 5)  # If a pack has left no room so large.
POINTS, ITEMS = 10, 3
TINT = "#8f7fb0"


async def _pick(t: Table, purpose: str, count: int, rule: str) -> int:
    return (await t.roll(purpose, "", sides=count, rule=rule))[0] - 1 if count > 1 else 0


async def open_hatch(t: Table, searcher: Figure) -> None:
    """The chamber is laid at once, covered over, so that an ordinary move can lead into it."""
    s, here = t.state, searcher.square
    rooms = (room for room in t.cards.rooms.values() if len(room.shape.cells) >= SMALLEST)
    sizes = [room.size for room in rooms for _ in range(room.count)] or [USUAL_SIZE]
    width, height = sizes[await _pick(t, "chamber", len(sizes), "GS-15")]
    if any(here in prop.squares for prop in s.props.values()):
        here = layout.nearest_bare(s, here)
    taken = covered(s, here.level)
    cells = planner.clear_ground(s, here, width, height)
    layer = 1 + max(layer for layers in taken.values() for layer in layers)
    squares = tuple(Square(here.level, min(layer, 99), *cell) for cell in cells)
    key = f"chamber-{layout.number(s, s.pieces)}"
    t.emit(Laid(Piece(key, "chamber", "", "Secret Chamber", squares, 0, TINT, hidden=True), rule="GS-14"))
    t.emit(Surveyed(key, Site(squares[0])))
    hatch = f"hatch-{s.props_placed + 2}"
    ladder = t.place("ladder", "Way up", squares[:1], leads=hatch, rule="GS-15")
    t.place("hatch", "Way down", (here,), leads=ladder, rule="GS-14")
    t.emit(Unentered(key, "chamber", rule="GS-15"))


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
        kind = kinds[await _pick(t, "minion", len(kinds), "GS-16")]
        points -= t.cards.monsters[kind].points
        if free := arrivals.start(s, s.pieces[chamber.id], None):
            arrivals.appear(t, kind, "", free, "GS-16", stray=True)
