"""Figures on the board."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.grid import STEPS, Cell, Square
from game.board.state import Board, Figure, Piece, Prop
from game.board.ways import covered, floor
from game.content import loader
from game.engine.state import Table, derived
from game.render import art, text
from game.render.cache import kept
from game.render.colours import BLACK, BLOOD, GOLD, INK, SEPIA
from game.render.painter import Painter
from game.render.scene import HOLES, notes

_LEAST_FOR_BADGES = 20  # Pixels a square.
_MOST_NOTCHES = 12  # In the bar of a figure's Body.
_HUDDLE = ((-0.2, -0.2), (0.2, 0.2), (0.2, -0.2), (-0.2, 0.2), (0, -0.1), (0, 0.1))
_SNARES = {"netted": "props/net", "webbed": "props/web"}  # Drawn over him.
_CONDITION_ART = {
    "strong": "items/potion-strength",
    "guarded": "items/potion-defence",
    "heroic": "items/heroic-brew",
    "nimble": "items/potion-dexterity",
    "sure-footed": "items/potion-dexterity",
    "clouded": "spells/cloud-of-chaos",
    "commanded": "spells/command",
    "afraid": "spells/fear",
    "battle-ready": "items/potion-battle",
}


class Pose(NamedTuple):
    """Where an animation has a figure."""

    figure: Figure
    x: float
    y: float
    size: float = 1
    opacity: float = 1


def portrait(kind: str, name: str, size: int) -> Surface:
    return art.emblem(f"figures/{kind}", name, size)


def condition_art(condition: str) -> str:
    held = loader.built_in().conditions.get(condition)
    return (held and held.art) or _CONDITION_ART.get(condition, f"spells/{condition}")


@kept(8)
def _token(
    kind: str,
    name: str,
    cell: int,
    body: int,
    most_body: int,
    boss: bool,
    conditions: tuple[str, ...],
) -> Surface:
    surface, size = Surface((cell * 3 // 2,) * 2, pygame.SRCALPHA), round(cell * (1 if boss else 0.9))
    face = Rect(0, 0, size, size).move_to(center=surface.get_rect().center)
    shadow = art.glow(round(size * 1.4))
    art.centre_on(surface, shadow, face.move(cell // 24, cell // 12).center)
    surface.blit(portrait(kind, name, size), face)
    if most_body and not body:  # A free map leaves the dead lying.
        surface.blit(art.disc(size, (0, 0, 0, 150), None, 0), face)
        art.centre_on(surface, art.icon("skull", size * 3 // 5), face.center)
    for snare in (_SNARES[held] for held in conditions if held in _SNARES):
        art.centre_on(surface, art.picture(snare, size, size), face.center)
    if cell < _LEAST_FOR_BADGES:
        return art.packed(surface)
    badge = round(cell * 0.36)
    if boss:
        art.centre_on(surface, art.icon("crown", cell // 2), face.midtop)
    if most_body > 1 and (body < most_body or boss):
        bar = Rect(0, 0, round(cell * 0.8), max(5, cell // 8)).move_to(center=face.midbottom)
        _draw_body(surface, bar, body, most_body)
    pictures = [name for name in dict.fromkeys(map(condition_art, conditions)) if art.exists(name)]
    for row, picture in enumerate(pictures[:3]):
        corner = face.right - badge * 0.7, face.top + (row - 0.2) * badge
        if picture.startswith("events/"):  # These have no ground of their own.
            surface.blit(art.disc(badge, BLACK), corner)
        surface.blit(art.picture(picture, badge, badge), corner)
    return art.packed(surface)


@kept(2)
def _number_tag(number: str, cell: int) -> Surface:
    """Apart from the token, so that a horde still shares one picture."""
    tag = art.disc(round(cell * 0.38), BLACK, GOLD, 1).copy()
    size = round(tag.width * (0.7 if len(number) < 3 else 0.5))
    art.centre_on(tag, text.line(number, size, INK, "numerals"), tag.get_rect().center)
    return tag


def _draw_body(surface: Surface, bar: Rect, body: int, most: int) -> None:
    surface.fill(BLACK, bar)
    inner = bar.inflate(-2, -2)
    surface.fill(BLOOD, (inner.topleft, (round(inner.w * body / most), inner.h)))
    if most <= _MOST_NOTCHES:
        for point in range(1, most):
            surface.fill(BLACK, (inner.x + round(inner.w * point / most), inner.y, 1, inner.h))


def rest(board: Board, figure: Figure) -> Pose:
    """Where he stands when nothing moves him. On a large tile he is small, and may keep to one side."""
    piece, (x, y) = floor(board).get(figure.square), figure.square.cell
    if not (piece and piece.edges):
        return Pose(figure, x, y)
    dx, dy = (0, 0) if figure.place is None else STEPS[figure.place]
    return Pose(figure, x + dx * 0.3, y + dy * 0.3, 0.84 if figure.place is None else 0.66)


def draw_token(painter: Painter, pose: Pose, *, active: bool = False) -> None:
    figure, x, y, size, opacity = pose
    cell = max(4, round(painter.cell * size))
    left, top = painter.at(x + 0.5, y + 0.5)
    middle = left, top - cell // 4 if painter.tilted else top  # On a tilted floor he stands up.
    token = _token(
        figure.kind,
        figure.name[:2],
        cell,
        figure.body,
        figure.max_body,
        figure.boss,
        figure.conditions,
    )
    for picture in (art.glow(round(cell * 1.7), GOLD, 235), token) if active else (token,):
        painter.surface.blit(
            picture if opacity == 1 else art.faded(picture, opacity), picture.get_rect(center=middle)
        )
    number = figure.name.rpartition(" ")[2]  # The 2 of "Zombie 2".
    if cell >= _LEAST_FOR_BADGES and number.isdigit():
        tag, inset = _number_tag(number, cell), cell * 9 // 20
        painter.surface.blit(
            tag if opacity == 1 else art.faded(tag, opacity), (middle[0] - inset, middle[1] - inset)
        )


@derived
def _covered_over(pieces: Table[str, Piece]) -> set[Square]:
    return {square for piece in pieces.values() if piece.hidden for square in piece.squares}


def draw_note(painter: Painter, note: Prop) -> None:
    x, y, size = note.squares[0].x + 0.5, note.squares[0].y + 0.5, max(6, round(painter.cell * 0.46))
    if note.kind == "label":
        painter.centred(text.outlined(text.shortened(note.name, size, painter.cell * 8), size, INK), x, y)
        return
    pin = art.disc(round(painter.cell * 0.62), (232, 214, 160), BLACK, max(1, painter.cell // 24))
    painter.centred(pin, x, y)
    if len(note.name) <= 2:
        painter.centred(text.line(note.name, size, SEPIA, "bold"), x, y + 0.03)
    else:
        painter.centred(art.icon("pencil", size * 3 // 4, SEPIA), x, y)


@derived
def _places(figures: Table[str, Figure]) -> list[tuple[float, float, Figure]]:
    """In floats, like the edges of what is seen: comparing those with whole numbers is slow."""
    return [(float(figure.square.x), float(figure.square.y), figure) for figure in figures.values()]


def draw_figures(
    painter: Painter,
    board: Board,
    level: int,
    front: int = 0,
    active: str = "",
    moving: Container[str] = (),
    opacity: float = 1,
) -> None:
    """All but those that an animation is `moving`."""
    layers, seen = covered(board, level), painter.seen.inflate(2, 2)
    left, top, right, bottom = seen.left, seen.top, seen.right, seen.bottom
    near = [f for x, y, f in _places(board.figures) if left <= x <= right and top <= y <= bottom]
    shown = [figure for figure in near if figure.square.level == level and figure.id not in moving]
    if board.loose:
        hidden = _covered_over(board.pieces)
        shown = [figure for figure in shown if figure.square not in hidden]
        for note in notes(board):
            if note.squares[0].level == level and note.squares[0] not in hidden:
                draw_note(painter, note)
    crowd, placed = Counter(figure.square.cell for figure in shown), Counter[Cell]()
    for figure in near if board.extents else ():  # Seen from above, through a hole.
        over = floor(board).get(figure.square._replace(level=level))
        if figure.square.level == level + 1 and over and over.kind in HOLES and figure.id not in moving:
            draw_token(painter, Pose(figure, *figure.square.cell, 0.45, 0.7 * opacity))
    for figure in sorted(shown, key=lambda figure: figure.id == active):
        pose, at = rest(board, figure), figure.square.cell
        behind = figure.square.layer != front and front in layers.get(at, ())
        if crowd[at] > 1 or behind:
            dx, dy = _HUDDLE[placed[at] % len(_HUDDLE)] if crowd[at] > 1 else (0, 0)
            pose = Pose(figure, at[0] + dx, at[1] + dy, 0.7 * pose.size, 0.55 if behind else 1)
            placed[at] += 1
        pose = pose if opacity == 1 else pose._replace(opacity=pose.opacity * opacity)
        draw_token(painter, pose, active=figure.id == active)
