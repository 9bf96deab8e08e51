"""One event, or one trigger of a condition, while it is being played out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat

from game.board.grid import Square
from game.board.state import Figure, Piece
from game.board.ways import floor, ways
from game.content.effects import Who
from game.rules.delve import layout
from game.rules.delve.state import Delve

MOST_STEPS = 300  # Played out for one card or one moment, so that no pack's events can run for ever.


def allowance() -> Iterator[bool]:
    """Each step that is played takes one from it. Scenes that set one another off share it."""
    return repeat(True, MOST_STEPS)


@dataclass
class Scene:
    source: str  # The event or condition.
    rule: str
    victim: str
    square: Square  # The victim's, as it began.
    door: str = ""  # The one being tried.
    room: str = ""  # The one just opened.
    item: str = ""  # The piece of gear in question.
    again: str = ""  # The further draw that it has asked for.
    spared: frozenset[str] = frozenset()  # Those who have met it before.
    struck: set[str] = field(default_factory=set)
    come: list[Figure] = field(default_factory=list)  # Monsters that have yet to spring their ambush.
    steps_left: Iterator[bool] = field(default_factory=allowance)

    def tile(self, s: Delve) -> Piece:
        return floor(s)[self.square]

    def where(self, s: Delve, key: str) -> Square:
        return s.figures[key].square if key in s.figures else self.square

    def subjects(self, s: Delve, who: Who, subject: str) -> list[str]:
        """Whom a step is about, given the `subject` of the step that it is within."""
        if who in ("", "victim", "gear"):
            return [self.victim if who == "victim" else subject]
        w, at, tile = ways(s), self.where(s, subject), self.tile(s)
        if who == "next":
            steps = w.distances(at)
            fresh = [h for h in s.heroes() if h.id not in self.struck and h.square in steps]
            found = sorted(fresh, key=lambda hero: steps[hero.square])[:1]
        elif who == "neighbours":
            found = [hero for hero in s.heroes() if hero.square in w.touching(at)]
        elif who == "around":
            found = [figure for figure in s.figures.values() if figure.square in _two_by_two(tile, at)]
        else:
            pool = s.figures.values() if who == "figures" else s.heroes()
            found = [figure for figure in pool if who == "party" or layout.tile_of(s, figure) is tile]
        return [figure.id for figure in found if figure.id not in self.spared]


def _two_by_two(tile: Piece, corner: Square) -> set[Square]:
    """As much of such a block as the tile can hold."""
    blocks = (
        {corner._replace(x=corner.x + x, y=corner.y + y) for x in (0, dx) for y in (0, dy)}
        for dx in (1, -1)
        for dy in (1, -1)
    )
    return max((squares.intersection(tile.squares) for squares in blocks), key=len) | {corner}
