"""Backdrops, panels and the guilds' colours."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.render import text
from game.render.backdrop import backdrop
from game.render.cache import kept
from game.render.colours import BLACK, EDGE, GOLD, INK, PANEL, SEPIA, Rgb
from game.rules.guild.state import Campaign
from game.ui.canvas import Canvas, Point
from game.ui.replay.charts import INKS

_COLOURS = (*INKS, INK)
_FINE = 4  # A pennant is drawn this much larger, for smooth edges.


def paint(c: Canvas, rect: Rect, scene: str, light: int = 255) -> None:
    c.blit(backdrop(f"guild/{scene}", rect.size, light), rect.topleft)


def colour(s: Campaign, key: str) -> Rgb:
    """Of a guild or a rival."""
    return _COLOURS[s.contenders().index(key) % len(_COLOURS)]


@kept(2)
def pennant(size: int, cloth: Rgb) -> Surface:
    large = Surface((n := size * _FINE, n), pygame.SRCALPHA)
    corners = [(x * n, y * n) for x, y in ((0.2, 0.1), (0.96, 0.14), (0.76, 0.34), (0.96, 0.56), (0.2, 0.58))]
    pygame.draw.polygon(large, cloth, corners)
    pygame.draw.polygon(large, BLACK, corners, n // 20)
    pygame.draw.circle(large, SEPIA, (0.48 * n, 0.34 * n), 0.08 * n)
    for ink, thick in ((BLACK, n // 8), ((176, 124, 66), n // 18)):
        pygame.draw.line(large, ink, (0.18 * n, 0.06 * n), (0.18 * n, 0.98 * n), thick)
    pygame.draw.circle(large, GOLD, (0.18 * n, 0.07 * n), 0.07 * n)
    return pygame.transform.smoothscale(large, (size, size))


def board(c: Canvas, rect: Rect, heading: str = "", rim: Rgb = EDGE) -> Rect:
    """A dark panel over the backdrop. Returns the room inside it."""
    c.panel(rect, (*PANEL, 236), rim, 8)
    inside = rect.inflate(-c.u(20), -c.u(16))
    if heading:
        c.text(heading, (inside.x, inside.y + c.u(9)), 17, GOLD, "title", "midleft", inside.w)
        cut(inside, "top", c.u(28))
    return inside


def cut(rect: Rect, side: str, size: int, gap: int = 0) -> Rect:
    """Takes a strip off one side of `rect`, which shrinks."""
    across = side in ("top", "bottom")
    strip = Rect(rect.topleft, (rect.w, size) if across else (size, rect.h))
    strip = strip.move_to(**{side: getattr(rect, side)})
    rect.size = (rect.w, rect.h - size - gap) if across else (rect.w - size - gap, rect.h)
    rect.move_ip(size + gap if side == "left" else 0, size + gap if side == "top" else 0)
    return strip


def spread(row: Rect, widths: Sequence[int]) -> list[Rect]:
    """Places of these widths along `row`, with what is left over shared evenly round them."""
    spare, rest = (row.w - sum(widths)) // len(widths), row.copy()
    return [cut(rest, "left", wide + spare).inflate(-spare, 0) for wide in widths]


def caption(c: Canvas, words: str, at: Point, size: float, ink: Rgb = INK, anchor: str = "center") -> Rect:
    """Words that lie on a backdrop."""
    return c.blit(text.outlined(words, c.u(size), ink), at, anchor)
