"""What is under the pointer."""

from pygame import Vector2

from game.board.grid import STEPS, Square
from game.board.state import Door, Figure, Joint, Prop
from game.board.ways import covered, standing, ways
from game.render import fixtures
from game.render.painter import door_card
from game.rules.delve import layout
from game.rules.delve.state import Delve

Target = Figure | Door | Joint | Prop | Square


def pick(s: Delve, at: Vector2, front: int, level: int = 1) -> Target | None:
    x, y = int(at.x // 1), int(at.y // 1)
    layers = sorted(covered(s, level).get((x, y), ()), key=lambda layer: (layer != front, -layer))
    squares, figures = [Square(level, layer, x, y) for layer in layers], standing(s)
    figure = next((s.figures[figures[square]] for square in squares if square in figures), None)
    if figure and at.distance_to((x + 0.5, y + 0.5)) < 0.4:
        return figure
    for prop in (p for p in s.props.values() if fixtures.on_edge(p) and p.squares[0].level == level):
        if any(at.distance_to(place) < 0.55 for place in (*fixtures.places(prop), fixtures.middle(prop))):
            return prop
    for door in (door for door in s.doors.values() if not door.beyond and door.square.level == level):
        leaf = Vector2(door.square.cell) + Vector2(0.5) + Vector2(STEPS[door.side]) / 2
        if at.distance_to(leaf) < 0.42 or at.distance_to(door_card(door)) < 0.48:
            return door
    if figure:
        return figure
    if squares:
        return ways(s).props.get(squares[0]) or squares[0]
    for square, joint in layout.open_ends(s).items() if level == s.brief.level else ():
        if any(
            (square.x + far * STEPS[joint.side][0], square.y + far * STEPS[joint.side][1]) == (x, y)
            for far in (1, 2)
        ):
            return joint
    return None
