"""Heroes' trails on the board, and the graph of their Body and gold."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.board.grid import Square
from game.render import art
from game.render.cache import kept
from game.render.colours import BLACK, DIM, EDGE, INK, PANEL, Rgb
from game.render.painter import Painter
from game.render.tokens import portrait
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.replay.outline import Outline

INKS: tuple[Rgb, ...] = (
    (255, 176, 72),
    (104, 178, 255),
    (120, 220, 120),
    (208, 150, 255),
    (255, 130, 150),
    (110, 225, 215),
)


def draw_trail(painters: Mapping[int, Painter], place: int, squares: Sequence[Square]) -> None:
    """Each hero keeps to his own side of a square's middle, so that shared paths stay apart."""
    aside = 0.5 + (place % len(INKS) - 2.5) * 0.1
    for level, stretch in groupby(squares, lambda square: square.level):
        painter = painters.get(level)
        if (
            painter
            and len(points := [painter.at(square.x + aside, square.y + aside) for square in stretch]) > 1
        ):
            thick = max(2, painter.cell // 18)
            pygame.draw.lines(painter.surface, BLACK, False, points, thick + 2)
            pygame.draw.lines(painter.surface, INKS[place % len(INKS)], False, points, thick)


@kept(8)
def _plot(outline: Outline, measure: str, size: Point, thick: int) -> Surface:
    surface, last = Surface(size, depth=32), max(1, outline.fortunes[-1][0])
    surface.fill(BLACK)
    most = max(1, *(getattr(member, measure) for _, party in outline.fortunes for member in party), 1)
    for place in range(max(len(party) for _, party in outline.fortunes)):
        lift = thick * (place + 1)  # So that equal figures do not hide each other.
        points = [
            Vector2(
                step / last * (size[0] - 1),
                (size[1] - 8 * thick) * (1 - getattr(party[place], measure) / most) + 8 * thick - lift,
            )
            for step, party in outline.fortunes
            if place < len(party)
        ]
        for start, end in pairwise(points):
            pygame.draw.lines(surface, INKS[place % len(INKS)], False, [start, (end.x, start.y), end], thick)
    return surface


def draw_graph(
    c: Canvas, rect: Rect, outline: Outline, titles: Sequence[str], step: int, seek: Callable[[int], None]
) -> None:
    c.surface.fill(PANEL, rect)
    c.surface.fill(EDGE, (rect.topleft, (rect.w, 1)))
    c.spot(Spot("graph-panel", rect))
    last = outline.fortunes[-1][0]
    _, party = outline.fortunes[bisect_right(outline.fortunes, step, key=lambda entry: entry[0]) - 1]
    legend, rows = c.u(150) * -(-len(party) // 4), min(4, len(party))
    for place, member in enumerate(party):
        column, row = divmod(place, rows)
        at = rect.x + c.u(10) + column * c.u(150), rect.y + c.u(22) + row * c.u(28)
        x = c.blit(art.disc(c.u(27), INKS[place % len(INKS)]), at, "midleft").centerx
        face = c.blit(portrait(member.kind, member.name, c.u(21)), (x, at[1]), "center")
        c.spot(Spot(f"legend:{member.id}", face, tip=Tip(member.name), focusable=False))
        c.stats([("body", str(member.body)), ("gold", str(member.gold))], (x + c.u(20), at[1]))
    wide = (rect.w - legend) // 2
    for number, measure in enumerate(("body", "gold")):
        plot = Rect(rect.x + legend + number * wide, rect.y + c.u(24), wide - c.u(12), rect.h - c.u(42))
        most = max(
            (getattr(member, measure) for _, members in outline.fortunes for member in members), default=0
        )
        c.text(titles[number], (plot.x, rect.y + c.u(3)), 15, INK, "bold")
        c.text(
            f"at most {most}" if most else "none", (plot.right, rect.y + c.u(4)), 14, DIM, anchor="topright"
        )
        c.blit(_plot(outline, measure, plot.size, max(2, c.u(1.6))), plot.topleft)
        for place, member in enumerate(party):  # His face rides on his line, so colour is not all.
            along = (place + 0.5) / len(party)
            _, then = outline.fortunes[bisect_right(outline.fortunes, along * last, key=lambda e: e[0]) - 1]
            if place < len(then):
                thick, share = max(2, c.u(1.6)), getattr(then[place], measure) / max(1, most)
                y = plot.bottom - (plot.h - 8 * thick) * share - thick * (place + 1)
                at = round(plot.x + plot.w * along), round(y)
                c.blit(portrait(member.kind, member.name, c.u(16)), at, "center")
        unit, rounds = outline.axis
        every = 2 if len(rounds) < 15 else 5 * -(-len(rounds) // 30)
        label = c.text(unit, (plot.x, plot.bottom + c.u(2)), 12, DIM)
        for count in range(every, len(rounds) + 1, every):
            x = plot.x + plot.w * rounds[count - 1] // max(1, last)
            c.surface.fill(EDGE, (x, plot.bottom, 1, c.u(4)))
            if x > label.right + c.u(6):
                label = c.text(str(count), (x, plot.bottom + c.u(2)), 11, DIM, "numerals", "midtop")
        c.surface.fill(INK, (plot.x + (plot.w - 1) * step // max(1, last), plot.y, 1, plot.h))

        def scrub(at: Point, plot: Rect = plot) -> None:
            seek(max(0, min(last, round((at[0] - plot.x) / plot.w * last))))

        c.spot(Spot(f"scrub:{measure}", plot, drag=scrub, focusable=False))
