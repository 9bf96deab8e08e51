"""Where a panel of choices goes on the board."""

from pygame import Rect

from game.ui.canvas import Canvas, Point

MARGIN, HEADROOM, HERO = 8, 42, 64  # Units.


def clear_of(c: Canvas, hero: Point, size: tuple[int, int], board: Rect) -> Rect:
    """At the foot of the board, unless it would hide the hero there and not at the top.

    At the top it leaves room for the levels' names and for notices, if the hero allows.
    """
    within, panel = board.inflate(0, -2 * c.u(MARGIN)), Rect((0, 0), size)
    foot, top = panel.move_to(midbottom=within.midbottom), panel.move_to(midtop=within.midtop)
    places = foot, top.move(0, c.u(HEADROOM)), top
    token = Rect(0, 0, c.u(HERO), c.u(HERO)).move_to(center=hero)
    return next((place for place in places if not place.colliderect(token)), foot)
