"""Props that are not one picture on their squares: barriers, ways through a wall, rubble and snares."""

from collections.abc import Iterator

from pygame import Surface, Vector2

from game.board.grid import STEPS, opposite
from game.board.state import Prop
from game.render import art, text
from game.render.colours import BLACK, GOLD, INK

# Squares across. A snare is wider than the figure that stands in it.
STREWN = {"rubble": 1.1, "net": 1.3, "web": 1.4, "sand": 1.3, "flames": 1.35, "fallen-block": 1.1}
# Doors with nothing yet known of what lies beyond.
_UNTYPED = {"secret-door": "props/secret-door", "far-door": "props/door"}
_IN_WALLS = ("daylight", "short-cut", *_UNTYPED)
_BARS = {"portcullis": (128, 146, 160), "locked-door": (200, 160, 60), "magic-door": (160, 100, 220)}


def on_edge(prop: Prop) -> bool:
    return prop.bars or prop.kind in _IN_WALLS


def places(prop: Prop) -> list[Vector2]:
    """The middle of each of its squares, or of the side that it is on."""
    out = Vector2(STEPS[prop.rotation]) / 2 if on_edge(prop) else Vector2()
    return [Vector2(square.cell) + Vector2(0.5) + out for square in prop.squares]


def middle(prop: Prop) -> Vector2:
    return sum(places(prop), Vector2()) / len(prop.squares)


def plaque(barrier: Prop, cell: int) -> Surface:
    return art.picture(f"props/{barrier.kind}", cell * 7 // 10, cell * 7 // 10)


def pictures(prop: Prop, cell: int) -> Iterator[tuple[Surface, Vector2]]:
    """Those drawn from the front stay upright."""

    def drawn(name: str, squares: float, turns: int = 0) -> Surface:
        return art.picture(name, round(cell * squares), round(cell * squares), turns)

    name, centre = f"props/{prop.kind}", middle(prop)
    if prop.kind in STREWN:
        for at in places(prop):
            turns = int(at.x * 3 + at.y * 5) % 4 if prop.kind == "rubble" else 0
            yield drawn(name, STREWN[prop.kind], turns), at
    elif prop.kind in _UNTYPED:
        beyond = centre + Vector2(STEPS[prop.rotation]) * 0.5
        yield drawn(_UNTYPED[prop.kind], 1.1, opposite(prop.rotation)), centre
        yield art.disc(max(4, cell // 2), BLACK, GOLD, 1), beyond
        yield text.line("?", max(4, cell * 2 // 5), INK, "bold"), beyond
    elif prop.bars:
        long, thick = cell * len(prop.squares), max(3, cell // 5)
        size = (thick, long) if prop.rotation % 2 else (long, thick)
        yield art.slab(size, _BARS.get(prop.kind, (170, 90, 60)), BLACK, thick // 3), centre
        yield plaque(prop, cell), centre
    else:
        yield drawn(name, 1.05), centre + Vector2(STEPS[prop.rotation]) * 0.2
