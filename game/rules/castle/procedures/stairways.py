"""DD-14..15 and DD-N10..11: where stairs and their markers appear."""

from itertools import count
from string import ascii_uppercase

from game.board.grid import Square
from game.engine.prompt import Option
from game.rules.castle import layout
from game.rules.castle.layout import DOWN, UP, WAYS
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import Castle

PERMITTED = ("room", "stairs", "trap", "web", "portcullis", "corridor", "darkness", "chasm", "bridge")


def _name(s: Castle, square: Square, way: int) -> str:
    """DD-4: both ends go by one letter."""
    far = layout.far_end(square, way)
    for key in (layout.marker_id(square, way), layout.stairs_id(far, -way), layout.marker_id(far, -way)):
        if key in s.props:
            return s.props[key].name
    used = {prop.name for prop in s.props.values()}
    names = (f"Stairs {letter * length}" for length in count(1) for letter in ascii_uppercase)
    return next(name for name in names if name not in used)


def mark(t: Table, square: Square, way: int, *, rule: str) -> None:
    if (key := layout.marker_id(square, way)) not in t.state.props:
        t.place(key, "stairs-marker", _name(t.state, square, way), square, rule=rule)


async def side(t: Table, hero: str, square: Square, way: int) -> int:
    """Where stairs, seen or concealed, meet a sided tile."""
    s, far = t.state, layout.far_end(square, way)
    if own := layout.stairs(s, square, way):
        return own.rotation
    piece, sides = layout.tiles(s)[square], []
    if (linked := layout.stairs(s, far, -way)) and layout.kind_at(s, far) in layout.SIDED:
        other = layout.tiles(s)[far]
        same = any(linked.rotation in edges for edges in layout.banks(piece))
        sides = [linked.rotation] if same else layout.landings(other, linked.rotation, piece)
    return await t.pick(hero, "side", sides or layout.footings(piece), rule="DD-15")


async def add(t: Table, hero: str, square: Square, way: int, *, rule: str = "DD-14") -> None:
    """Put stairs in a tile if it may have them, and mark their far end."""
    s = t.state
    kind, far = layout.kind_at(s, square), layout.beyond(s, square, way)
    if not far or kind not in PERMITTED or layout.stairs(s, square, way):
        return
    serves = await side(t, hero, square, way) if kind in layout.SIDED else 0
    t.place(
        layout.stairs_id(square, way), f"stairs-{WAYS[way]}", _name(s, square, way), square, serves, rule=rule
    )
    if not layout.kind_at(s, far):
        mark(t, far, -way, rule="DD-15")


async def find(t: Table, hero: str, square: Square) -> bool:
    """Stairs that are printed on a tile or found in it. False if it can take no more."""
    s = t.state
    ways = [way for way in (UP, DOWN) if layout.beyond(s, square, way)]
    if layout.kind_at(s, square) not in PERMITTED or all(layout.stairs(s, square, way) for way in ways):
        return False
    if s.setting.stairs == "random":
        ways = [await t.pick(hero, "stairs", ways, rule="DD-N11")]
    elif s.setting.stairs == "choice":
        lacking = [way for way in ways if not layout.stairs(s, square, way)]
        ways = [await t.ask("stairs-way", hero, [Option(WAYS[way], way) for way in lacking])]
    for way in ways:
        await add(t, hero, square, way)
    return True


async def resolve_markers(t: Table, hero: str, square: Square) -> None:
    for way in (UP, DOWN):
        if (key := layout.marker_id(square, way)) in t.state.props:
            await add(t, hero, square, way)
            t.remove(key, rule="DD-14")
