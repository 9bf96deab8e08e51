"""How the board's own facts are acted out, in any game."""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sin

import pygame
from pygame import Vector2

from game.board.editing import Things, squares_of
from game.board.facts import BodyChanged, Died, Laid, Left, Moved, Rearranged, Turned
from game.board.grid import Square
from game.board.state import Board
from game.engine.facts import Fact
from game.render import art, text
from game.render.colours import BLUE, GREEN, RED, Rgb
from game.render.painter import Painter, tile_picture
from game.render.scene import scene
from game.render.tokens import Pose, draw_token, rest
from game.ui.play.stage import Beat, ease

FLOAT_SECONDS = 1.1

Painters = Callable[[int], Painter]


def scene_of(fact: Fact) -> list[Square]:
    """The squares where a fact happens."""
    match fact:
        case Laid():
            return [*fact.piece.squares]
        case Moved():
            return [fact.path[-1]]
        case Rearranged():
            squares = [
                square
                for thing in Things(*(getattr(fact, name) for name in Things._fields)).each()
                for square in squares_of(thing)
            ]
            return [square for square in squares if square.level == squares[0].level]
    return []


def piece_in_motion(beat: Beat | None) -> str:
    fact = beat and beat.fact
    return fact.piece.id if isinstance(fact, Laid) else fact.piece if isinstance(fact, Turned) else ""


def draw_piece(painter: Painter, beat: Beat, share: float, s: Board) -> None:
    """A tile drops into place, or turns where it lies."""
    piece = s.pieces[piece_in_motion(beat)]
    tile = next(tile for tile in scene(s, piece.level).tiles if tile.piece.id == piece.id)
    picture, drop = tile_picture(tile, painter.cell), 0.0
    if isinstance(beat.fact, Turned):
        turns = (piece.rotation - beat.before.pieces[piece.id].rotation) % 4
        whole = picture.get_rect()
        picture = pygame.transform.rotate(picture, 90 * turns * (1 - ease(share)))
        picture = picture.subsurface(whole.move_to(center=picture.get_rect().center).clip(picture.get_rect()))
    else:
        drop = min(0.9, tile.rect.h * 0.5) * (1 - ease(share))
    picture = art.faded(painter.slanted(picture), share * 2.5 if drop else 1)
    painter.centred(picture, tile.rect.x + tile.rect.w / 2, tile.rect.y + tile.rect.h / 2 - drop)


def posed(beat: Beat, share: float, s: Board) -> Pose | None:
    match fact := beat.fact:
        case Moved():
            start, end = rest(s, beat.before.figures[fact.figure]), rest(s, s.figures[fact.figure])
            way = [Vector2(point) for point in (start[1:3], *(sq.cell for sq in fact.path[:-1]), end[1:3])]
            whole, part = divmod(min(share, 0.999) * len(fact.path), 1)
            x, y = way[int(whole)].lerp(way[int(whole) + 1], part)
            return end._replace(x=x, y=y)
        case Died() | Left():
            pose = rest(s, s.anyone(fact.figure))
            size = 1 - 0.5 * share if isinstance(fact, Died) else 1 + share
            return pose._replace(size=pose.size * size, opacity=1 - share)
        case BodyChanged() if fact.change < 0:
            pose = rest(s, s.figures[fact.figure])
            return pose._replace(x=pose.x + 0.09 * sin(6 * pi * share) * (1 - share))
    return None


def draw_pose(painters: Painters, beat: Beat, share: float, pose: Pose, *, active: bool) -> None:
    """A figure that changes level is carried across the screen, from the one to the other."""
    fact, level = beat.fact, pose.figure.square.level
    painter = painters(level)
    if isinstance(fact, Moved):
        if (left := beat.before.figures[fact.figure].square.level) != level:
            painter, pose = _between_levels(painters(left), painter, pose, share, falling=fact.how == "fall")
        if fact.how in ("teleport", "levitate"):
            painter.centred(art.glow(painter.cell * 2, BLUE, 200), pose.x + 0.5, pose.y + 0.5)
    draw_token(painter, pose, active=active)


def _between_levels(
    left: Painter, reached: Painter, pose: Pose, share: float, *, falling: bool
) -> tuple[Painter, Pose]:
    start, end = Vector2(left.origin), Vector2(reached.origin)
    shake = 0.06 * sin(8 * pi * share) * (1 - share) if falling else 0
    if not falling:  # He is lifted over in an arc.
        at = start.lerp(end, ease(share)) - (0, sin(pi * ease(share)) * abs(end.x - start.x) * 0.12)
        size = 1 + 0.35 * sin(pi * share)
    elif reached.tilted:  # He teeters, and drops down the shaft of a cutaway.
        at, size = start.lerp(end, max(0, share * 1.3 - 0.3) ** 2), 1
    elif share <= 0.5:  # He dwindles out of one pane,
        at, size = start, 1 - 1.8 * share
    else:  # and lands from above in the next.
        at, size = end, 1 + 4.8 * (1 - share) ** 2
    window = reached.surface.get_abs_parent()
    painter = Painter(window, (round(at.x), round(at.y)), reached.cell, tilted=reached.tilted)
    return painter, pose._replace(size=pose.size * size, x=pose.x + shake)


@dataclass
class Cry:
    """Words that float up from a figure."""

    words: str
    colour: Rgb
    at: Square
    age: float = 0

    def draw(self, painter: Painter, size: int) -> None:
        share = self.age / FLOAT_SECONDS
        picture = art.faded(text.outlined(self.words, size, self.colour), 4 * (1 - share))
        painter.centred(picture, self.at.x + 0.5, self.at.y + 0.5 - 0.45 * ease(share))


def cry(fact: Fact, s: Board) -> Cry | None:
    if isinstance(fact, BodyChanged) and fact.change:
        return Cry(f"{fact.change:+}", GREEN if fact.change > 0 else RED, s.anyone(fact.figure).square)
    return None
