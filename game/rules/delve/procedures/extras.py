"""Tiles that come from no card: extra passages, and the rooms behind secret doors and under pits."""

from dataclasses import replace

from game.board.facts import DoorOpened, DoorPlaced, JointSet, Laid
from game.board.grid import NORTH, SOUTH, Square, block
from game.board.placing import Placement, Port, Shape, all_at_door, all_at_joint
from game.board.state import Door, Joint, Piece
from game.board.ways import covered
from game.engine.facts import Dealt
from game.engine.prompt import Option, Prompt
from game.rules.delve import boundary, layout, names, planner
from game.rules.delve.facts import Surveyed
from game.rules.delve.layout import Edge
from game.rules.delve.names import Look
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Site

LENGTH = 4
HIGHEST_LAYER = 99


def _lay(
    t: Table, look: Look, squares: tuple[Square, ...], entry: Square, rule: str, *, hidden: bool = False
) -> Piece:
    kind, name, tint = look
    key = f"{kind}-{layout.number(t.state, t.state.pieces)}"
    t.emit(Laid(Piece(key, kind, "", name, squares, 0, tint, hidden=hidden), rule=rule))
    t.emit(Surveyed(key, Site(entry)))
    return t.state.pieces[key]


def lay_apart(
    t: Table, look: Look, near: Square, size: tuple[int, int], *, rule: str, hidden: bool = False
) -> Piece:
    """On a layer of its own, joined to nothing."""
    layer = 1 + max(layer for layers in covered(t.state, near.level).values() for layer in layers)
    cells = planner.clear_ground(t.state, near, *size)
    squares = tuple(Square(near.level, min(layer, HIGHEST_LAYER), *cell) for cell in cells)
    return _lay(t, look, squares, squares[0], rule, hidden=hidden)


def _straight(width: int) -> Shape:
    ends = (Port(tuple(block(width, 1, 0, y)), side) for y, side in ((LENGTH - 1, SOUTH), (0, NORTH)))
    return Shape(tuple(block(width, LENGTH)), tuple(ends))


def lengthen(t: Table, end: Joint, *, rule: str) -> Joint:
    """EV-9: an extra passage, which takes the pile on. Gives the new end, or at the table's edge the old."""
    s, placement = t.state, all_at_joint(t.state, end, _straight(len(end.squares)))[0]
    if boundary.overhang(s, placement.shape.cells):
        return end
    beyond = placement.squares(square.beside(end.side).cell for square in end.squares)
    _lay(t, names.BARE_PASSAGE, placement.squares(placement.shape.cells), beyond[0], rule)
    t.emit(JointSet(replace(end, state="joined", beyond=beyond), rule=rule))
    far = Joint(layout.next_end(s, s.joints), placement.squares(placement.shape.ports[0].cells), end.side)
    t.emit(JointSet(far, rule=rule))
    t.emit(Dealt({end.id: (), far.id: s.piles[end.id]}, rule=rule))
    return far


def hang_door(t: Table, edge: Edge, *, secret: bool, rule: str) -> Door:
    door = Door(f"door-{layout.number(t.state, t.state.doors)}", edge.square, edge.side, secret)
    t.emit(DoorPlaced(door, rule=rule))
    return door


def open_on(t: Table, hero: str, door: Door, look: Look, shape: Shape, *, rule: str) -> Piece:
    """The program places it, as there is no card to turn about."""
    lying = boundary.offered(t.state, all_at_door(t.state, door, shape), every=False)
    asked = Prompt("room", hero, tuple(Option(p.id, p) for p in lying), f" {door.id}")
    placement: Placement = planner.suggest(t.state, asked).value
    entry = door.square.beside(door.side)._replace(layer=placement.layer)
    piece = _lay(t, look, placement.squares(placement.shape.cells), entry, rule)
    t.emit(DoorOpened(door.id, hero, entry, rule=rule))
    return piece


def passage_to(t: Table, hero: str, door: Door, *, rule: str) -> Door:
    """An extra passage behind a door. Gives the closed door at its far end."""
    passage = open_on(t, hero, door, names.BARE_PASSAGE, _straight(2), rule=rule)
    square = t.state.sites[passage.id].entry
    for _ in range(LENGTH - 1):
        square = square.beside(door.side)
    return hang_door(t, Edge(square, door.side), secret=False, rule=rule)
