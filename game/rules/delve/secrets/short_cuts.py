"""SD-5, type 4: a door that leads wherever the party needs it to."""

from typing import NamedTuple

from game.board.facts import Moved
from game.board.state import Figure, Piece
from game.board.ways import ways
from game.engine.prompt import Option
from game.rules.delve import layout, names
from game.rules.delve.events import hazards, holds
from game.rules.delve.layout import Edge
from game.rules.delve.perils import routes
from game.rules.delve.procedures import extras, passages
from game.rules.delve.procedures.table import Table
from game.rules.delve.secrets.facts import BrickedUp
from game.rules.delve.state import ARENA, Delve


class Way(NamedTuple):
    """Where a short cut may lead: one of these two."""

    tile: str = ""
    pile: str = ""


def _sections(s: Delve) -> list[Piece]:
    tiles = (tile for tile in layout.tiles(s) if not tile.hidden and tile.id not in s.unentered)
    return [tile for tile in tiles if tile.kind != ARENA and not ways(s).blocked.issuperset(tile.squares)]


def _needed(s: Delve, hero: Figure, tiles: list[Piece]) -> Way | None:
    w, lack = ways(s), routes.lack(s, hero)
    cut_off = [tile for tile in tiles if w.distances(hero.square).keys().isdisjoint(tile.squares)]
    for place in lack.places:  # It may lie under rubble, and then the next section must do.
        near = (w.floor[square] for square in w.spread(w.floor[place].squares))
        if tile := next((tile for tile in near if tile in cut_off), None):
            return Way(tile.id)
    if lack.piles:
        return Way(pile=lack.piles[0])
    return Way(cut_off[0].id) if lack.places and cut_off else None


async def _choose(t: Table, hero: str, ways_on: list[Way], best: Way | None) -> Way:
    """The one that is needed, if any is, comes first."""

    def option(way: Way) -> Option:
        kind = "card" if way.pile else "section"
        return Option(f"{'best' if way == best else kind}:{way.tile or way.pile}", way)

    chosen: Way = await t.ask("short-cut", hero, map(option, ways_on))
    return chosen


async def from_wall(t: Table, hero: str, edge: Edge) -> None:
    s, tiles = t.state, _sections(t.state)
    ways_on = [Way(tile.id) for tile in tiles if edge.square not in tile.squares]
    ways_on += [
        Way(pile=pile)
        for pile, near in routes.unexplored(s, s.figures[hero]).items()
        if not (near and pile in s.doors)
    ]
    if not ways_on:
        return
    way = await _choose(t, hero, ways_on, _needed(s, s.figures[hero], tiles))
    if way.pile:
        door = extras.passage_to(t, hero, extras.hang_door(t, edge, secret=True, rule="SD-5"), rule="SD-5")
        take_card(t, door.id, way.pile)
        return
    far = _far_end(s, s.pieces[way.tile])
    passages.clear_doorway(t, far.square)
    back = f"short-cut-{s.props_placed + 2}"  # The id that it will have, as each end names the other.
    name = names.of_kind("short-cut")
    there = t.place("short-cut", name, (far.square,), far.side, leads=back, rule="SD-5")
    t.place("short-cut", name, (edge.square,), edge.side, leads=there, rule="SD-5")


def _far_end(s: Delve, tile: Piece) -> Edge:
    if edge := layout.middle_edge(s, tile):
        return edge
    clear = (square for square in tile.squares if square not in ways(s).blocked)
    return Edge(min(clear, key=lambda square: square in layout.hazards(s)), 0)


async def from_pit(t: Table, hero: str) -> None:
    """EV-31: a crawl, which only he can take, and only upward."""
    s, pit = t.state, routes.sunk(t.state, t.cards, hero)
    assert pit
    lip = holds.landing(t, pit.square)
    above = Way(ways(s).floor[lip].id)
    way = await _choose(t, hero, [Way(tile.id) for tile in _sections(s)], above)
    holds.end(t, hero, pit.condition, rule="EV-31")
    near = lip if way == above else _far_end(s, s.pieces[way.tile]).square
    t.emit(Moved(hero, (holds.landing(t, near),), how="climb", rule="EV-31"))


def take_card(t: Table, door: str, pile: str) -> None:
    """A door that loses its card this way turns out to be a false one."""
    s = t.state
    passages.deal_to(t, door, pile, rule="SD-7")
    passages.close_if_spent(t, pile)
    if false := s.doors.get(pile):
        if barrier := routes.barrier_at(s, false.square, false.side):
            hazards.clear(t, barrier, rule="SD-7")
        t.emit(BrickedUp(false.id, rule="SD-7"))
