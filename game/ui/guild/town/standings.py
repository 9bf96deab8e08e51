"""Who leads, and the chart of each guild's worth."""

from itertools import count, pairwise
from math import ceil

import pygame
from pygame import Rect, Vector2

from game.render.colours import DIM, EDGE, GOLD, INK, RAISED
from game.rules.guild import words, world
from game.rules.guild.state import Campaign
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.guild.town import scenery
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut

MOST_RULES, MOST_TURNS_NAMED = 5, 14  # Up the chart, and along it.
# How far each corner lies from the middle, and a turn: disc, triangle, square, star, diamond, wedge, cross.
_MARKS = (
    ((5,) * 16, 0),
    ((7,) * 3, 0),
    ((6,) * 4, 45),
    ((8, 3) * 5, 0),
    ((7, 4.5) * 2, 0),
    ((7,) * 3, 180),
    ((8, 2) * 4, 45),
)


def _mark(c: Canvas, s: Campaign, key: str, at: Point) -> None:
    """Each has a shape of its own, so that no line is known by its colour alone."""
    reaches, turn = _MARKS[s.contenders().index(key) % len(_MARKS)]
    corners = [
        Vector2(0, -c.u(reach)).rotate(turn + 360 * n / len(reaches)) + at for n, reach in enumerate(reaches)
    ]
    pygame.draw.polygon(c.surface, scenery.colour(s, key), corners)
    pygame.draw.aalines(c.surface, scenery.colour(s, key), True, corners)


def draw_page(c: Canvas, rect: Rect, desk: Desk) -> None:
    scenery.paint(c, rect, "hall", 130)
    draw_standings(c, rect.inflate(-c.u(20), -c.u(16)), desk)


def draw_standings(c: Canvas, area: Rect, desk: Desk) -> None:
    s, area = desk.s, area.copy()
    inside, rows = scenery.board(c, cut(area, "left", c.u(330), c.u(8)), "Standings"), world.standings(s)
    aim = f"The highest worth after turn {s.terms.turns} wins. " if s.terms.turns else ""
    aim += "Worth is a guild's crowns, plus what it spent on recruits, training and building, but not gear."
    foot = cut(inside, "bottom", len(c.lines(aim, inside.w, 14)) * c.leading(14))
    c.paragraph(aim, foot.topleft, foot.w, 14, DIM)
    tall = min(c.u(54), inside.h // len(rows))
    for key, worth in rows:
        row = cut(inside, "top", tall)
        if key == desk.guild.id:
            c.panel(row, RAISED, None, 5)
        row.inflate_ip(-c.u(12), 0)
        x = c.blit(scenery.pennant(tall * 2 // 3, scenery.colour(s, key)), row.midleft, "midleft").right
        _mark(c, s, key, (row.right - c.u(8), row.centery))
        end = c.text(str(worth), (row.right - c.u(24), row.centery), 18, GOLD, "numerals", "midright").left
        side = "Evil" if s.is_evil(key) else "Good"
        what = f"{side} {'guild' if key in s.guilds else 'rival'}"
        if key in s.winners:
            what += ", the winner"
        elif world.is_out(s, key):
            what += ", eliminated"
        x, room = x + c.u(8), end - x - c.u(14)
        c.text(desk.name(key), (x, row.centery - c.u(8)), 16, INK, "bold", "midleft", room)
        c.text(what, (x, row.centery + c.u(9)), 14, DIM, "text", "midleft", room)
    _draw_worths(c, scenery.board(c, area, "Worth in crowns, turn by turn"), s)


def _draw_worths(c: Canvas, rect: Rect, s: Campaign) -> None:
    """A line for each guild and rival. The turn in play is drawn as it stands."""
    turns = {turn: dict(worths) for turn, worths in s.worths.items()}
    if not (turns and s.agenda and s.step.name == "muster"):  # Nothing has come of this turn yet.
        turns.setdefault(s.season, dict(world.standings(s)))
    most = max(100, *(worth for worths in turns.values() for worth in worths.values()))
    round_numbers = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(number for number in round_numbers if number * MOST_RULES >= most)
    top, last = ceil(most / step) * step, max(1, s.terms.turns, *turns)
    left = c.width(str(top), 13, "numerals") + c.u(10)
    plot = Rect(rect.x + left, rect.y + c.u(10), rect.w - left - c.u(12), rect.h - c.u(34))

    def at(turn: int, worth: int) -> tuple[int, int]:
        return plot.x + plot.w * turn // last, plot.bottom - plot.h * worth // top

    for worth in range(0, top + 1, step):
        c.surface.fill(EDGE, (at(0, worth), (plot.w, c.u(1))))
        c.text(str(worth), (plot.x - c.u(8), at(0, worth)[1]), 13, DIM, "numerals", "midright")
    for turn in range(0, last + 1, ceil(last / MOST_TURNS_NAMED)):
        c.text(str(turn or "Start"), (at(turn, 0)[0], plot.bottom + c.u(14)), 13, DIM, "numerals", "center")
    for key in reversed(s.contenders()):
        points = [at(turn, worths[key]) for turn, worths in turns.items() if key in worths]
        thick = c.u(3 if key in s.guilds else 2)
        for start, end in pairwise(points):
            pygame.draw.aaline(c.surface, scenery.colour(s, key), start, end, thick)
        for point in points:
            _mark(c, s, key, point)
    for turn, worths in turns.items():
        column = Rect(0, plot.y, max(1, plot.w // last), plot.h).move_to(centerx=at(turn, 0)[0])
        lines = [f"{s.called[key]}: {worths[key]}" for key in sorted(worths, key=lambda key: -worths[key])]
        tip = Tip(words.season(turn), lines)
        if c.spot(Spot(f"worth:{turn}", column, tip=tip, focusable=False)):
            c.surface.fill(DIM, (column.centerx, plot.y, c.u(1), plot.h))
