"""What a careful hero reckons each way through the Castle will cost, in turns."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain, count
from math import inf

from game.board.grid import Square
from game.content.schema import Pack
from game.rules.castle import layout, moves, odds, stock
from game.rules.castle.routes import Link, Map, Spot
from game.rules.castle.state import Castle, House

Start = tuple[str, Spot, float, float]  # An option, where it leads, and its turns and danger.

DEATH = 30.0  # What a certain death is worth avoiding.
SECRET_DOOR = 3.5  # Finding one, with the chance that there is none.
UNEXPLORED = {True: 1.7, False: 1.25}  # Going home, and going in.
PACE = {True: 0.9, False: 1.1}  # The turns that each step of the rest of the way is guessed at.
_ENTERING = {"corridor": 0.2, "trap": 3.0, "darkness": 2.2, "chamber": 4.0, "tower": 0.5}
_WARNINGS = {"warning-safe": -0.2, "warning-danger": 1.0}


class Wayfinder:
    def __init__(self, s: Castle, cards: Pack, hero: str, *, home: bool) -> None:
        self.s, self.cards, self.hero, self.home = s, cards, hero, home
        self.map = Map(s, hero)
        self._steps_left = layout.tower_distance if home else layout.chamber_distance
        self._agility = min(12, odds.score(s, hero, "agility"))
        self._strength = min(12, odds.score(s, hero, "strength"))
        # The turns that a door loses. A house rule lets Strength help.
        self._door = 14 / (5 + self._strength / 2 * s.house(House.FORCE_DOORS)) - 0.6
        self._must_descend = not home and layout.kind_at(s, Square(1, 0, *layout.CHAMBER[0])) != "chamber"
        self._blocked = {figure.square for figure in s.figures.values() if figure.id != hero}
        warnings = (prop for prop in s.props.values() if prop.kind in _WARNINGS)
        self._warned = {prop.squares[0]: _WARNINGS[prop.kind] for prop in warnings} if s.scouted else {}

    def links(self, spot: Spot) -> Iterator[Link]:
        """With the hope of finding stairs down, where the Chamber does not reach level 1."""
        links = self.map.links(spot)
        if self._must_descend and spot[0].level == 1:
            below = spot[0]._replace(level=2)
            return links if below in self.map.tiles else chain(links, [Link((below, None), "wall")])
        return links

    def entering(self, square: Square) -> float:
        piece = self.map.tiles.get(square)
        if not piece:
            return UNEXPLORED[self.home] + self._warned.get(square, 0)
        if piece.kind == "chamber" and not self.home:
            return 1 if square.level > 1 or self.s.setting.levels == 1 else 2  # The upper hoard is poorer.
        return _ENTERING.get(piece.kind, 1) + (0.5 if square in self._blocked else 0)

    def passing(self, spot: Spot, link: Link) -> tuple[float, float]:
        """The turns that a link loses before the next tile, and what its danger is worth."""
        piece, how = self.map.tiles.get(spot[0]), link.how
        kind = piece.kind if piece else ""
        if how == "cross":
            fails = max(0, 1 - self._agility / odds.CROSSING_DIE[kind])
            return 0, 0.05 + fails * (DEATH / 3 if kind == "bridge" else DEATH)
        turns = 0.0
        if stat := moves.HOLDS.get(kind):
            back = spot == self.map.start and not moves.hold(self.s, self.hero, link.to[0])
            turns += 0 if back else 12 / (self._agility if stat == "agility" else self._strength) - 1
        if how == "climb" and not self.map.floats:
            fails = max(0, 1 - (self._agility + odds.rope_bonus(self.s, self.hero)) / 12)
            return turns + 2 * fails, fails * (DEATH if kind in ("pit", "chasm") else 4)
        if how == "wall":
            searchable = not piece or stock.entry_of(self.cards, piece).search
            turns += SECRET_DOOR if searchable else inf
        if "portcullis" in link.edge:
            turns += 12 / self._strength - 1
        if "door" in link.edge:
            turns += self._door
        return turns, 0

    def cost(self, spot: Spot, link: Link) -> tuple[float, float]:
        turns, danger = self.passing(spot, link)
        return turns + (0 if link.how in ("cross", "shift") else self.entering(link.to[0])), danger

    def best(self, firsts: Iterable[Start]) -> tuple[str, float] | None:
        """The option that begins the best way, and that whole way's turns."""
        goal, order = "tower" if self.home else "chamber", count()
        pace, left = PACE[self.home], self._steps_left
        todo: list[tuple[float, int, float, float, Spot, str]] = []
        for first, spot, turns, danger in firsts:
            if (guess := turns + danger + pace * left(spot[0])) < inf:
                heappush(todo, (guess, next(order), turns, danger, spot, first))
        seen = {self.map.start} - {entry[4] for entry in todo}
        while todo:
            _, _, turns, danger, spot, first = heappop(todo)
            if spot in seen:
                continue
            seen.add(spot)
            if (piece := self.map.tiles.get(spot[0])) and piece.kind == goal:
                return first, turns
            for link in self.links(spot):
                if link.to not in seen:
                    more, risk = self.cost(spot, link)
                    if (guess := turns + more + danger + risk + pace * left(link.to[0])) < inf:
                        heappush(todo, (guess, next(order), turns + more, danger + risk, link.to, first))
        return None

    def turns(self) -> float:
        """From where he stands."""
        found = self.best([("", self.map.start, 0, 0)])
        return found[1] if found else inf
