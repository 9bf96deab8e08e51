"""Heroes' trails on the board, and the graph of their Body and gold."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.grid import Square
from game.render import art
from game.render.cache import kept
from game.render.colours import BLACK, DIM, EDGE, INK, PANEL, Rgb
from game.render.painter import Painter
from game.render.tokens import portrait
from game.rules.ruleset import Member
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.paging import abreast
from game.ui.replay.outline import MEASURES, Outline

INKS: tuple[Rgb, ...] = (
    (255, 176, 72),
    (104, 178, 255),
    (120, 220, 120),
    (208, 150, 255),
    (255, 130, 150),
    (110, 225, 215),
)
_LEGEND_ROWS = 4


def _ink(place: int) -> Rgb:
    return INKS[place % len(INKS)]


def draw_trails(painters: Mapping[int, Painter], trails: Sequence[Sequence[Square]]) -> None:
    """Each hero keeps to his own side of a square's middle, so that shared paths stay apart."""
    lines = []
    for place, squares in enumerate(trails):
        aside = 0.25 + 0.1 * (place % len(INKS))
        for level, stretch in groupby(squares, lambda square: square.level):
            if painter := painters.get(level):
                points = [painter.at(square.x + aside, square.y + aside) for square in stretch]
                if len(points) > 1:
                    lines.append((painter.surface, _ink(place), points, max(2, painter.cell // 18)))
    for surface, _, points, thick in lines:  # Every rim first, or one would hide the trail beside it.
        pygame.draw.lines(surface, BLACK, False, points, thick + 2)
    for surface, ink, points, thick in lines:
        pygame.draw.lines(surface, ink, False, points, thick)


class _Graph(NamedTuple):
    """Where the figures of one measure fall in a plot, counted from its top left."""

    outline: Outline
    measure: str
    size: Point
    thick: int

    def x(self, step: float) -> int:
        return round((self.size[0] - 1) * step / max(1, self.outline.last))

    def y(self, place: int, member: Member) -> int:
        """Each member's line is lifted a little more, so that equal figures do not hide each other."""
        share: float = getattr(member, self.measure) / max(1, self.outline.highest[self.measure])
        low, high = self.size[1] - 4 * self.thick, (len(INKS) + 3) * self.thick
        return round(low + (high - low) * share) - self.thick * place


@kept(8)
def _plot(graph: _Graph) -> Surface:
    surface, fortunes = Surface(graph.size, depth=32), graph.outline.fortunes
    surface.fill(BLACK)
    for place in range(max(len(party) for _, party in fortunes)):
        points = [
            (graph.x(step), graph.y(place, party[place])) for step, party in fortunes if place < len(party)
        ]
        for start, end in pairwise(points):
            pygame.draw.lines(surface, _ink(place), False, [start, (end[0], start[1]), end], graph.thick)
    return surface


def draw_graph(
    c: Canvas, rect: Rect, outline: Outline, titles: Sequence[str], step: int, seek: Callable[[int], None]
) -> None:
    c.surface.fill(PANEL, rect)
    c.surface.fill(EDGE, (rect.topleft, (rect.w, 1)))
    c.spot(Spot("graph-panel", rect))
    party = outline.party_at(step)
    left = _draw_legend(c, rect, party, titles)
    area = Rect(left, rect.y + c.u(24), rect.right - left - c.u(12), rect.h - c.u(42))
    for measure, title, plot in zip(MEASURES, titles, abreast(area, len(MEASURES), c.u(12)), strict=True):
        graph = _Graph(outline, measure, plot.size, max(2, c.u(1.6)))
        c.text(title, (plot.x, rect.y + c.u(3)), 15, INK, "bold")
        top = f"highest: {outline.highest[measure]}" if outline.highest[measure] else "none at any time"
        c.text(top, (plot.right, rect.y + c.u(4)), 14, DIM, anchor="topright")
        c.blit(_plot(graph), plot.topleft)
        _draw_faces(c, plot, graph, party)
        _draw_axis(c, plot, graph)
        c.surface.fill(INK, (plot.x + graph.x(step), plot.y, c.u(0.8), plot.h))

        def scrub(at: Point, plot: Rect = plot) -> None:
            seek(max(0, min(outline.last, round((at[0] - plot.x) / plot.w * outline.last))))

        c.spot(Spot(f"scrub:{measure}", plot, drag=scrub, focusable=False))


def _draw_legend(c: Canvas, rect: Rect, party: Sequence[Member], titles: Sequence[str]) -> int:
    """Returns the x after it."""
    wide = c.u(150)
    for place, member in enumerate(party):
        column, row = divmod(place, _LEGEND_ROWS)
        left, y = rect.x + c.u(10) + column * wide, rect.y + c.u(22) + row * c.u(28)
        x = c.blit(art.disc(c.u(27), _ink(place)), (left, y), "midleft").centerx
        face = c.blit(portrait(member.kind, member.name, c.u(21)), (x, y), "center")
        body = str(member.body) if member.max_body else "-"  # A rival has no heroes to count.
        figures = body, str(member.gold)
        right = c.stats(list(zip(MEASURES, figures, strict=True)), (x + c.u(20), y))
        tip = Tip(member.name, [f"{title}: {figure}" for title, figure in zip(titles, figures, strict=True)])
        c.spot(Spot(f"legend:{member.id}", face.move_to(w=right - face.x), tip=tip, focusable=False))
    return rect.x + wide * ceil(len(party) / _LEGEND_ROWS)


def _draw_faces(c: Canvas, plot: Rect, graph: _Graph, party: Sequence[Member]) -> None:
    """Each rides on his line, so that colour is not all."""
    for place, member in enumerate(party):
        step = graph.outline.last * (place + 0.5) / len(party)
        if place < len(then := graph.outline.party_at(step)):
            at = plot.x + graph.x(step), plot.y + graph.y(place, then[place])
            c.blit(portrait(member.kind, member.name, c.u(16)), at, "center")


def _draw_axis(c: Canvas, plot: Rect, graph: _Graph) -> None:
    unit, starts = graph.outline.axis
    every, y = (
        1 if len(starts) < 8 else 2 if len(starts) < 15 else 5 * ceil(len(starts) / 30),
        plot.bottom + c.u(2),
    )
    label = c.text(unit, (plot.x, y), 12, DIM)
    for count in range(every, len(starts) + 1, every):
        x = plot.x + graph.x(starts[count - 1])
        if x > label.right + c.u(8):
            c.surface.fill(EDGE, (x, plot.bottom, 1, c.u(4)))
            label = c.text(str(count), (x, y), 11, DIM, "numerals", "midtop")
