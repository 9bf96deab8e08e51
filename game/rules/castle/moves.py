"""Where a hero may go from his tile, and what stands in the way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.grid import SIDES, Square, opposite
from game.content.shapes import COMPASS
from game.rules.castle import layout
from game.rules.castle.layout import DOWN, SIDED, UP, WAYS
from game.rules.castle.state import Castle, House

HOLDS = {"cave-in": "agility", "web": "strength"}


class Act(NamedTuple):
    """The value of an option that does something."""

    verb: str
    to: Square | None = None
    side: int | None = None  # The edge that it crosses.
    using: str = ""  # A spell, a ring's power or a variant of the verb.
    tag: str = ""  # Tells apart the Chamber's two exits on one side.

    @property
    def id(self) -> str:
        heading = "" if self.side is None else COMPASS[self.side]
        return ":".join(filter(None, (self.verb, self.using, heading, self.tag)))

    @property
    def edge(self) -> tuple[Square, int]:
        """The square that it crosses an edge from, and that edge."""
        assert self.to and self.side is not None
        return self.to.beside(opposite(self.side)), self.side


def place_of(s: Castle, hero: str) -> int | None:
    """The side that he is confined to."""
    figure = s.figures[hero]
    return None if "levitating" in figure.conditions else figure.place


def in_the_dark(s: Castle, hero: str) -> bool:
    return layout.tile_of(s, hero).kind == "darkness" and not s.can(hero, "sun-orb")


def neighbours(s: Castle, hero: str, verb: str = "go") -> Iterator[Act]:
    """A step over each edge of his tile, whether or not it can be taken."""
    squares = layout.tile_of(s, hero).squares
    for square in squares:
        for side in SIDES:
            if (to := square.beside(side)) not in squares:
                yield Act(verb, to, side, tag=str(square.y) if len(squares) > 1 and side % 2 else "")


def obstacle(s: Castle, hero: str, act: Act) -> str:
    """Why a step over an edge cannot be tried, if it cannot (DQ-6, DD-19, DD-20)."""
    assert act.to and act.side is not None
    piece, place = layout.tile_of(s, hero), place_of(s, hero)
    if not layout.exists(s, act.to):
        return "outside"
    if act.verb != "secret" and "wall" in layout.faces(s, *act.edge):
        return "wall"
    if act.side not in layout.bank(piece, place) and piece.edge(act.side) != "wall":
        return "far-side"
    return "occupied" if layout.occupant(s, act.to, hero) else ""


def walks(s: Castle, hero: str, verb: str = "go") -> list[Act]:
    return [act for act in neighbours(s, hero, verb) if not obstacle(s, hero, act)]


def stairs_obstacle(s: Castle, hero: str, to: Square) -> str:
    """Why he cannot take stairs to the space above or below (DD-5, DD-15, DD-21)."""
    square, piece, stay = s.figures[hero].square, layout.tile_of(s, hero), s.stays[hero]
    flight = layout.stairs(s, square, to.level - square.level)
    if not flight and not (piece.kind in HOLDS and stay.by == "stairs" and stay.back == to):
        return "no-stairs"
    if flight and flight.rotation not in layout.bank(piece, place_of(s, hero)):
        return "far-side"
    return "occupied" if layout.occupant(s, to, hero) else ""


def column(s: Castle, hero: str) -> list[tuple[int, Square]]:
    """The spaces above and below him, each with its way."""
    square = s.figures[hero].square
    return [(way, to) for way in (UP, DOWN) if (to := layout.beyond(s, square, way))]


def flights(s: Castle, hero: str) -> list[Act]:
    return [
        Act("stairs", to, using=WAYS[way]) for way, to in column(s, hero) if not stairs_obstacle(s, hero, to)
    ]


def gropes(s: Castle, hero: str) -> list[tuple[Act, bool]]:
    """The exits that Darkness picks among, each with whether it is passable (DQ-16, DD-22, DD-H13)."""
    square, piece = s.figures[hero].square, layout.tile_of(s, hero)
    exits = [
        (act, not obstacle(s, hero, act)) for act in neighbours(s, hero) if piece.edge(act.edge[1]) != "wall"
    ]
    exits += [
        (Act("stairs", to, using=WAYS[way]), not stairs_obstacle(s, hero, to))
        for way, to in column(s, hero)
        if layout.stairs(s, square, way)
    ]
    exits = [(act, free and not revisits(s, act.to)) for act, free in exits]
    return [found for found in exits if found[1]] if s.house(House.KINDER_DARKNESS) else exits


def revisits(s: Castle, to: Square | None) -> bool:
    """DQ-8: an extra move may not go back to a space entered this turn."""
    return s.turn.stage == "extra" and to in s.turn.entered


def steps(s: Castle, hero: str) -> list[Act]:
    """Every move on foot."""
    if in_the_dark(s, hero):
        return [Act("go", using="blindly")] if any(free for _, free in gropes(s, hero)) else []
    return [act for act in walks(s, hero) + flights(s, hero) if not revisits(s, act.to)]


def opening(s: Castle, hero: str, to: Square) -> bool:
    """Whether a gap joins his tile to the space above or below (DD-9, DD-10)."""
    upper = min(to, s.figures[hero].square)
    return layout.kind_at(s, upper) in SIDED or upper in s.stays[hero].hatches


def climb_obstacle(s: Castle, hero: str, to: Square) -> str:
    """Why he cannot climb there or, if he levitates, rise or drop (DD-9..11, DD-33..35)."""
    figure, piece, other = s.figures[hero], layout.tile_of(s, hero), layout.tiles(s).get(to)
    kinds, floats = (piece.kind, other.kind if other else ""), "levitating" in figure.conditions
    if "chamber" in kinds:
        dropping_in = to > figure.square and opening(s, hero, to)
        return "" if floats and (kinds[0] == kinds[1] or dropping_in) else "chamber"
    if not opening(s, hero, to):
        return "no-opening"
    if layout.occupant(s, to, hero):
        return "occupied"
    if to < figure.square and (piece.kind in HOLDS or kinds[1] == "cave-in"):
        return "tangled"
    if floats:
        return ""
    if in_the_dark(s, hero):
        return "dark"
    if "berserk" in figure.conditions:
        return "berserk"
    if other and other.kind in SIDED and not layout.landings(piece, figure.place, other):
        return "no-footing"
    return ""


def climbs(s: Castle, hero: str) -> list[Act]:
    acts, floats = [], s.under(hero, "levitating")
    for way, to in column(s, hero):
        if climb_obstacle(s, hero, to) or revisits(s, to):
            continue
        if floats:
            acts.append(Act("rise" if way == UP else "drop", to))
        barred = layout.kind_at(s, to) == "chamber" or s.under(hero, "berserk")
        if not floats or (way == DOWN and not barred):
            acts.append(Act("climb", to, using=WAYS[way]))
    return acts


def crossings(s: Castle, hero: str) -> list[Act]:
    """DQ-18, DD-18..20 and DD-38. One who levitates reaches every edge without."""
    figure, piece = s.figures[hero], layout.tile_of(s, hero)
    if piece.kind not in SIDED or s.turn.crossed or "levitating" in figure.conditions:
        return []
    if piece.kind == "chasm" and s.setting.levels == 1:
        return []
    acts = [Act("cross", figure.square)]
    has_arrow = s.can(hero, "arrows") and s.tally(hero, "missiles")
    if piece.kind == "bridge" and has_arrow and s.kits[hero].find("rope"):
        acts.append(Act("cross", figure.square, using="rope"))
    return acts


def hold(s: Castle, hero: str, to: Square | None) -> str:
    """The stat that leaving a Cave-In or Web this way checks, if any (DQ-17, DD-21)."""
    stat = HOLDS.get(layout.tile_of(s, hero).kind, "")
    free = to == s.stays[hero].back and not s.under(hero, "stuck")
    return "" if free or "web" in s.stays[hero].blasted else stat


def barriers(s: Castle, hero: str, act: Act) -> list[str]:
    """What must be passed on an edge, in order (DQ-9..11, DD-24, DD-H3)."""
    if act.side is None or (act.verb == "secret" and not s.house(House.DOORS_STAY_BARRIERS)):
        return []
    edge = layout.faces(s, *act.edge)
    found = ["portcullis"] if "portcullis" in edge else []
    found += ["door"] * layout.doors(s, edge)
    for broken in s.stays[hero].blasted:
        if gone := next((barrier for barrier in found if breach(barrier, act) == broken), None):
            found.remove(gone)
    return found


def breach(barrier: str, act: Act) -> str:
    """How a stay remembers a barrier that a Fireball broke."""
    assert act.to
    return barrier if barrier == "web" else f"{barrier}-{layout.label(act.to)}"


def retreat(s: Castle, hero: str) -> Act | None:
    """The way that he would escape a monster, if it is not barred (DQ-35)."""
    square, stay = s.figures[hero].square, s.stays[hero]
    if not stay.back:
        return None
    if stay.by == "stairs":
        return None if stairs_obstacle(s, hero, stay.back) else Act("stairs", stay.back)
    act = Act("go", stay.back, square.side_towards(stay.back))
    return None if obstacle(s, hero, act) or "portcullis" in layout.faces(s, *act.edge) else act


def may_leave(s: Castle, hero: str) -> bool:
    """DQ-14: he has come into a Tower."""
    return layout.tile_of(s, hero).kind == "tower" and s.stays[hero].by != "start"
