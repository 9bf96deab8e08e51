"""The bench that every page of the Workshop lies on."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from game.render import art
from game.render.backdrop import backdrop
from game.render.colours import BLACK, DIM, GOLD, RED, Rgb, mix
from game.ui.canvas import Canvas, Choice, Spot, Tip

WOOD, GRAIN, BEAM = (62, 41, 25), (40, 25, 15), (38, 25, 17)
TRAY, BRASS, PAPER = (24, 18, 15), (140, 108, 58), (238, 223, 186)
HEAD, FOOT = 52, 54  # Units: the rack behind the bench, and its front edge.
_PAGER = 130  # Units.


def _plank(surface: Surface, rect: Rect, wood: Rgb, scale: float, luck: Random) -> None:
    surface.fill(wood, rect)
    surface.set_clip(rect)
    for _ in range(round(rect.h / scale * 0.9)):
        x, y, grain = luck.uniform(-0.3, 1) * rect.w, luck.uniform(rect.top, rect.bottom), []
        for _ in range(luck.randint(4, 18)):
            x, y = x + rect.w / 30, y + luck.uniform(-1.1, 1.1) * scale
            grain.append((x, y))
        pygame.draw.aalines(surface, mix(wood, luck.choice((BLACK, BLACK, BRASS)), 0.16), False, grain)
    surface.set_clip(None)
    surface.fill(mix(wood, BRASS, 0.3), (rect.topleft, (rect.w, max(1, scale))))
    surface.fill(BLACK, (rect.x, rect.bottom - 2 * scale, rect.w, 2 * scale + 1))
    for x in (rect.x + 9 * scale, rect.right - 9 * scale):
        for y in (rect.y + rect.h * 0.25, rect.y + rect.h * 0.72):
            pygame.draw.aacircle(surface, BLACK, (x, y + scale), 3.2 * scale)
            pygame.draw.aacircle(surface, (104, 94, 84), (x, y), 2.4 * scale)


@lru_cache(maxsize=1)  # Not `kept`, which is emptied whenever a save brings a new picture.
def _room(size: tuple[int, int], box: tuple[int, int, int, int], scale: float) -> Surface:
    surface, luck = backdrop("home", size).copy(), Random(0)
    bench, head, foot = surface.subsurface(box), round(HEAD * scale), round(FOOT * scale)
    top = Rect(0, head, bench.width, bench.height - head - foot)
    for row in range(5):
        plank = Rect(0, top.y + top.h * row // 5, top.w, top.h // 5 + 1)
        _plank(bench, plank, mix(WOOD, GRAIN, luck.uniform(0, 0.4)), scale, luck)
    lamp = Surface((16, 9))  # A pool of light, stretched over the bench.
    for x in range(16):
        for y in range(9):
            lamp.set_at((x, y), [max(110, round(255 - 1.1 * (x - 6) ** 2 - 2.6 * (y - 3) ** 2))] * 3)
    bench.blit(pygame.transform.smoothscale(lamp, top.size), top, None, pygame.BLEND_RGB_MULT)
    for beam in (Rect(0, 0, top.w, head), Rect(0, top.bottom, top.w, foot)):
        _plank(bench, beam, BEAM, scale, luck)
    return surface


def draw_bench(
    c: Canvas,
    title: str,
    tabs: Sequence[Choice],
    buttons: Sequence[Choice],
    note: str = "",
    warning: str = "",
    *,
    paged: bool = False,
) -> tuple[Rect, Rect]:
    """Returns the top of the bench, and a place at its front for turning pages."""
    box = Rect(0, 0, c.u(1240), c.u(700)).move_to(center=c.rect.center).clip(c.rect.inflate(-8, -8))
    c.blit(_room(c.rect.size, (box.x, box.y, box.w, box.h), c.scale), (0, 0))
    inside = box.inflate(-c.u(44), 0)
    head = Rect(inside.x, box.y + c.u(9), inside.w, c.u(33))
    foot = Rect(inside.x, box.bottom - c.u(45), inside.w, c.u(36))
    end = c.row(tabs, Rect(head.x + c.u(210), head.y, head.w - c.u(210), head.h)).x if tabs else head.right
    x = c.icon("workshop", 26, head.midleft, "midleft", GOLD).right + c.u(9)
    c.text(title, (x, head.centery - c.u(2)), 24, GOLD, "title", "midleft", end - x - c.u(10))
    rest = Rect(foot.topleft, (c.row(buttons, foot).x - foot.x - c.u(10), foot.h))
    words = Rect(rest.topleft, (rest.w - c.u(_PAGER if paged else 0), rest.h))
    if warning:
        x = c.icon("warning", 20, rest.midleft, "midleft", RED).right + c.u(8)
        c.spot(Spot("warning", rest, tip=Tip("Mind this", warning=warning)))
        lines(c, warning, Rect(x, rest.y, words.right - x, rest.h), 15, RED)
    else:
        lines(c, note, words, 15, DIM)
    return Rect(inside.x, box.y + c.u(HEAD + 10), inside.w, box.h - c.u(HEAD + FOOT + 20)), rest


def lines(c: Canvas, words: str, rect: Rect, size: float, colour: Rgb, *, centred: bool = False) -> None:
    """As much as `rect` holds, in the middle of its height."""
    shown = c.lines(words, rect.w, size, most=max(1, rect.h // c.leading(size)))
    for at, line in enumerate(shown):
        y = rect.centery + (2 * at + 1 - len(shown)) * c.leading(size) // 2
        x, anchor = (rect.centerx, "center") if centred else (rect.x, "midleft")
        c.text(line, (x, y), size, colour, "text", anchor, rect.w + 2)


def tray(c: Canvas, rect: Rect) -> Rect:
    """A leather mat let into the bench. Returns its inside."""
    c.panel(rect, TRAY, BRASS, 8)
    return rect.inflate(-c.u(26), -c.u(20))


def parchment(c: Canvas, rect: Rect) -> Rect:
    """A sheet pinned to the bench. Returns its inside."""
    c.panel(rect.move(c.u(3), c.u(4)), (*BLACK, 130), None, 5)
    c.panel(rect, PAPER, (96, 68, 34), 4)
    for x in (rect.x + c.u(11), rect.right - c.u(11)):
        c.blit(art.disc(c.u(12), BRASS, BLACK, 1), (x, rect.y + c.u(11)), "center")
    return rect.inflate(-c.u(30), -c.u(24))


def plate(c: Canvas, spot: Spot) -> None:
    """The ground of a button that draws its own contents."""
    c.plate(spot.rect, lit=c.spot(spot), radius=5)


def bar(c: Canvas, rect: Rect, share: float, colour: Rgb = GOLD) -> None:
    if share > 0:
        c.surface.fill(colour, (rect.topleft, (max(1, round(rect.w * share)), rect.h)))
