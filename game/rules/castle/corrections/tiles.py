"""Relaying the Castle's tiles, and bringing twins, stairs, markers and heroes into line with them."""

from dataclasses import replace

from game.board.facts import PropPlaced
from game.board.grid import Square
from game.board.state import Figure, Piece, Prop
from game.engine.errors import IllegalEdit
from game.rules.castle import layout
from game.rules.castle.corrections.facts import Relaid
from game.rules.castle.facts import SpinHeld
from game.rules.castle.layout import DOWN, SHAFTS, SIDED, UP, WAYS
from game.rules.castle.moves import HOLDS
from game.rules.castle.procedures import stairways, tiles, traps
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import Castle
from game.rules.corrections import BY_HAND

FIXED = ("tower", "chamber")

Goes = dict[Square, Square | None]  # Where the tile of each changed space now lies, if anywhere.


def is_twin(piece: Piece) -> bool:
    return piece.id.startswith("twin-")


def shaft(s: Castle, piece: Piece) -> list[Piece]:
    """The drawn tile that this is, or is the twin of, and then its twins."""
    if piece.kind in FIXED:
        raise IllegalEdit(f"the {piece.name} is printed on the board")
    laid = layout.tiles(s)
    while is_twin(piece) and (above := layout.beyond(s, piece.squares[0], UP)) and above in laid:
        piece = laid[above]
    found = [piece]
    while (below := layout.beyond(s, found[-1].squares[0], DOWN)) and below in laid and is_twin(laid[below]):
        found.append(laid[below])
    return found


def _at(piece: Piece, square: Square, *, twin: bool) -> Piece:
    return replace(piece, id=layout.tile_id(square, twin=twin), squares=(square,))


def _lie(s: Castle, changes: dict[str, Piece | None]) -> dict[Square, Piece]:
    """Every tile once some have changed or gone, with shafts that reach the bottom (DD-16)."""
    lie = {square: piece for square, piece in layout.tiles(s).items() if piece.id not in changes}
    for piece in filter(None, changes.values()):
        (square,) = piece.squares
        if not layout.exists(s, square):
            if is_twin(piece):
                continue
            raise IllegalEdit(f"the {piece.name} would be outside the castle")
        if square in lie:
            raise IllegalEdit(f"the {piece.name} would lie on the {lie[square].name}")
        if piece.kind == "bridge" and not layout.beyond(s, square, DOWN) and s.setting.levels > 1:
            raise IllegalEdit("a Bridge needs a level below it")
        lie[square] = _at(piece, square, twin=is_twin(piece))
    todo = sorted(square for square, piece in lie.items() if piece.kind in SHAFTS)
    for square in todo:
        piece, below = lie[square], layout.beyond(s, square, DOWN)
        if below and below not in lie:
            lie[below] = _at(piece, below, twin=True)
            todo.append(below)
        elif below and lie[below].kind != piece.kind:
            raise IllegalEdit(f"a {piece.name} runs down through every level, and would meet a tile there")
        elif below and piece.kind == "chasm" and not layout.same_rift(piece, lie[below]):
            raise IllegalEdit("the Chasms in one column must run the same way")
    return lie


def footing(piece: Piece, side: int | None) -> int | None:
    """A place on a tile: this side if it has footing there, and otherwise the way in."""
    if piece.kind not in SIDED:
        return None
    return side if side is not None and layout.bank(piece, side) else layout.footings(piece)[0]


def _turned(side: int | None, turns: int) -> int | None:
    return None if side is None else (side + turns) % 4


def relay(t: Table, changes: dict[str, Piece | None], turns: int = 0) -> None:
    """These tiles, by id, become those. Heroes and stairs go with them, turned by `turns`."""
    s, before = t.state, layout.tiles(t.state)
    lie = _lie(s, changes)
    goes: Goes = {
        s.pieces[key].squares[0]: new.squares[0] if new and new.squares[0] in lie else None
        for key, new in changes.items()
    }
    riders = _riders(s, lie, goes, turns)
    flights = [(way, flight) for square in goes for way in WAYS if (flight := layout.stairs(s, square, way))]
    for way, flight in flights:
        lift_stairs(t, flight.squares[0], way)
    _forget_ways_back(t, {square for square, to in goes.items() if to != square})
    spinning = [goes.get(at := s.pieces[key].squares[0], at) for key in s.turn.spinning]
    if spinning:  # They are held by their ids, which are about to change.
        t.emit(SpinHeld((), rule=BY_HAND))

    fresh = [square for square, piece in lie.items() if before.get(square) != piece or square in goes]
    stale = [square for square in before if square in fresh or square not in lie]
    lifted, laid = tuple(before[square].id for square in stale), tuple(lie[square] for square in fresh)
    t.emit(Relaid(lifted, laid, tuple(riders), rule=BY_HAND))

    if held := tuple(lie[square].id for square in spinning if square and lie[square].kind == "rotating"):
        t.emit(SpinHeld(held, rule=BY_HAND))
    for hero in riders:
        if lie[hero.square].kind not in HOLDS:
            t.condition(hero.id, "stuck", False, rule=BY_HAND)
    for way, flight in flights:
        if to := goes[flight.squares[0]]:
            set_stairs(t, to, way, _turned(flight.rotation, turns), flight.name)
    for square in dict.fromkeys((*stale, *fresh)):
        _mend_markers(t, square)


def _riders(s: Castle, lie: dict[Square, Piece], goes: Goes, turns: int) -> list[Figure]:
    """The heroes on the changed tiles, as they will stand."""
    riders = []
    for hero in s.figures.values():
        if hero.square in goes:
            if not (to := goes[hero.square] or (hero.square if hero.square in lie else None)):
                raise IllegalEdit(f"{hero.name} would be left with no floor: move him first")
            riders.append(replace(hero, square=to, place=footing(lie[to], _turned(hero.place, turns))))
    if len({hero.square for hero in riders}) < len(riders):
        raise IllegalEdit("two heroes would be on one tile")
    return riders


def _forget_ways_back(t: Table, moved: set[Square]) -> None:
    """Of each hero whose stay names a space that has lost its tile."""
    for hero in list(t.state.figures.values()):
        stay = t.state.stays[hero.id]
        if not moved.isdisjoint((hero.square, stay.back, *stay.hatches)):
            traps.shut_hatches(t, hero.id)
            t.note(hero.id, back=None, hatches=(), blasted=(), rule=BY_HAND)


def _mend_markers(t: Table, square: Square) -> None:
    """For a space that has gained, lost or changed its tile."""
    s = t.state
    if s.has_floor(square):
        tiles.unscout(t, square, rule=BY_HAND)
    for way in WAYS:
        far = layout.beyond(s, square, way)
        expected = layout.marker_id(square, way) in s.props or (far and layout.stairs(s, far, -way))
        if expected and s.has_floor(square):
            set_stairs(t, square, way)
        elif expected:
            stairways.mark(t, square, way, rule=BY_HAND)
    for space in (square, layout.beyond(s, square, DOWN)):
        if space:
            key, above = layout.bridge_id(space), layout.beyond(s, space, UP)
            if s.has_floor(space) or layout.kind_at(s, above) != "bridge":
                t.remove(key, rule=BY_HAND)
            elif key not in s.props:
                t.place(key, "bridge-marker", "Bridge above", space, rule=BY_HAND)


def lift_stairs(t: Table, square: Square, way: int) -> None:
    """With the marker for their far end, unless the castle began with that one (DD-2)."""
    s, far = t.state, layout.far_end(square, way)
    t.remove(layout.stairs_id(square, way), rule=BY_HAND)
    deepest = s.extents[s.setting.levels]
    rows = deepest.top, deepest.top + deepest.height - 1
    if not (way == DOWN and far.x == layout.CHAMBER[0][0] and far.y in rows):
        t.remove(layout.marker_id(far, -way), rule=BY_HAND)


def set_stairs(t: Table, square: Square, way: int, side: int | None = None, name: str = "") -> None:
    """Stairs on a tile that may have them, in place of any marker, and a marker at their far end."""
    s, far, marker = t.state, layout.beyond(t.state, square, way), layout.marker_id(square, way)
    piece = layout.tiles(s)[square]
    if far and piece.kind in stairways.PERMITTED and not layout.stairs(s, square, way):
        paired = marker in s.props or layout.stairs(s, far, -way) or layout.marker_id(far, -way) in s.props
        if paired or not name or any(prop.name == name for prop in s.props.values()):
            stairways.mark(t, square, way, rule=BY_HAND)  # Which settles their letter.
            name = s.props[marker].name
        key, serves = layout.stairs_id(square, way), footing(piece, side) or 0
        t.emit(PropPlaced(Prop(key, f"stairs-{WAYS[way]}", name, (square,), serves), rule=BY_HAND))
        if not s.has_floor(far):
            stairways.mark(t, far, -way, rule=BY_HAND)
    t.remove(marker, rule=BY_HAND)
