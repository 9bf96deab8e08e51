"""Ways through the castle, as far as the players can see them."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.board.grid import SIDES, Square, opposite
from game.board.state import Extent, Piece
from game.rules.castle import layout, moves
from game.rules.castle.layout import DOWN, SIDED, UP
from game.rules.castle.state import Castle

Spot = tuple[Square, int | None]  # A space, and the side of it where that matters.


class Link(NamedTuple):
    to: Spot
    how: str  # walk, stairs, climb, cross, drop, shift (within the Chamber) or wall (by a Secret Door)
    edge: tuple[str, ...] = ()


class WayOut(NamedTuple):
    path: tuple[Square, ...]  # From the hero's own square to a Tower.
    turns: int


@lru_cache(maxsize=1024)
def _around(square: Square, extent: Extent) -> list[tuple[int, Square, Link]]:
    """Each side with a space beyond it, that space, and the way there while both are unexplored."""
    beyond = ((side, square.beside(side)) for side in SIDES)
    return [
        (side, to, Link((to, None), "walk", ("open", "open")))
        for side, to in beyond
        if extent.holds(*to.cell)
    ]


class Map:
    """The castle as one hero can move through it."""

    def __init__(self, s: Castle, hero: str) -> None:
        self.s, self.hero, self.tiles = s, hero, layout.tiles(s)
        self._marked = {prop.squares[0] for prop in s.props.values()}  # Stairs may lead on from these.
        self.floats = s.under(hero, "levitating")
        self.start = self.spot(s.figures[hero].square, s.figures[hero].place)

    def spot(self, square: Square, side: int | None) -> Spot:
        piece = self.tiles.get(square)
        if self.floats or not piece or piece.kind not in SIDED:
            return square, None
        return square, next(iter(layout.bank(piece, side)), None)

    def links(self, spot: Spot) -> Iterator[Link]:
        """Every move from a spot, unexplored spaces included. Other heroes are taken to move on."""
        (square, place), tiles = spot, self.tiles
        piece, extents = tiles.get(square), self.s.extents
        reach = layout.bank(piece, place) if piece else SIDES
        for side, to, blind in _around(square, extents.get(square.level, layout.FULL)):
            if not ((other := tiles.get(to)) or piece):
                yield blind
                continue
            if side not in reach:
                continue
            back = opposite(side)
            edge = piece.edge(side) if piece else "open", other.edge(back) if other else "open"
            sided = other and other.kind in SIDED
            if other and other is piece:
                yield Link((to, None), "shift")
            elif not (sided and edge[1] == "wall"):
                yield Link(
                    self.spot(to, back) if sided else (to, None), "wall" if "wall" in edge else "walk", edge
                )
        if piece and place is not None and (piece.kind != "chasm" or self.s.setting.levels > 1):
            yield Link((square, layout.far_side(piece, place)), "cross")
        if self.s.setting.levels > 1 and (piece or square in self._marked):
            for way in (UP, DOWN):
                if to_level := layout.beyond(self.s, square, way):
                    yield from self._between_levels(spot, piece, to_level)

    def _between_levels(self, spot: Spot, piece: Piece | None, to: Square) -> Iterator[Link]:
        s, (square, place), other = self.s, spot, self.tiles.get(to)
        way, there, own = to.level - square.level, other.kind if other else "", spot == self.start
        flight = layout.stairs(s, square, way)
        if own:
            stairs = moves.stairs_obstacle(s, self.hero, to) in ("", "occupied")
        elif piece:
            stairs = bool(flight and flight.rotation in layout.bank(piece, place))
        else:
            stairs = layout.marker_id(square, way) in s.props
        mid_air = ("chamber",) if self.floats else ("pit", "bridge", "chamber")
        if stairs and there not in (mid_air if way == DOWN else ("cave-in",)):
            landing = layout.stairs(s, to, -way) or flight
            yield Link(self.spot(to, landing.rotation if landing else 0), "stairs")
        if own:
            climb = moves.climb_obstacle(s, self.hero, to) in ("", "occupied")
        else:
            climb = bool(piece and self._can_climb(piece, there, way))
        if climb and self.floats:
            yield Link((to, None), "drop" if way == DOWN else "climb")
        elif climb and piece and other and there in SIDED:
            if not (way == DOWN and there == "pit" and not layout.parallel_pits(piece, other)):
                yield from (
                    Link(self.spot(to, side), "climb") for side in layout.landings(piece, place, other)
                )
        elif climb:
            yield Link((to, None), "climb")

    def _can_climb(self, piece: Piece, there: str, way: int) -> bool:
        here = piece.kind
        if "chamber" in (here, there):
            return self.floats and here == there
        blind = here == "darkness" and not (self.floats or self.s.can(self.hero, "sun-orb"))
        return here in SIDED if way == DOWN else there in SIDED and here not in moves.HOLDS and not blind


def way_out(view: Castle, hero: str) -> WayOut | None:
    """The fewest turns to a Tower over explored tiles, if every check passes.

    They are counted from this round's, even if it is spent, and include those that he must miss.
    """
    if hero not in view.figures:
        return None
    castle, order, turn = Map(view, hero), count(), view.turn
    path: tuple[Square, ...] = (castle.start[0],)
    if layout.kind_at(view, path[0]) == "tower":
        return WayOut(path, 0)
    # `running` if the next move costs no further turn: it is in hand, or a Corridor has just given it.
    acting = running = turn.actor == hero and turn.stage in ("act", "extra")
    entered = turn.entered if acting and turn.stage == "extra" else ()
    # Whether this round's turn is behind him, and so counts with no step taken.
    begun = hero not in turn.queue and turn.round > 0 and (turn.actor != hero or turn.stage != "upkeep")
    todo, seen = [(int(begun), 0, next(order), castle.start, running, path)], set()
    while todo:
        turns, _, _, spot, running, path = heappop(todo)
        if (spot, running) in seen:
            continue
        seen.add((spot, running))
        if layout.kind_at(view, spot[0]) == "tower":
            return WayOut(path, turns + (view.tally(hero, "missed") if turns > begun else 0))
        for to, how, _edge in castle.links(spot):
            if how == "wall" or not (kind := layout.kind_at(view, to[0])):
                continue
            # Doubling back (DQ-8) and a second crossing (DD-18) must wait for the next turn.
            repeats = turn.crossed if how == "cross" else to[0] in entered
            waits = repeats and acting and running and turns == 1
            if waits and how == "cross" and kind == "pit":  # Where he may not wait (DQ-5).
                continue
            free, in_hand = how in ("cross", "shift", "drop"), running and not waits
            longer = path if how == "cross" else (*path, to[0])
            runs = in_hand if free else kind == "corridor" and not (castle.floats and how == "climb")
            cost = 0 if free or in_hand else 1
            heappush(todo, (turns + cost, len(longer), next(order), to, runs, longer))
    return None
