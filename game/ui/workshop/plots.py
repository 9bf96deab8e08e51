"""What a trial has found so far: how often the party wins, how long it takes, and what kills it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from statistics import median_low

import pygame
from pygame import Rect

from game.render import art
from game.render.colours import BLOOD, SEPIA, mix
from game.rules.telling import plural
from game.session.trial import Played, deadliest, wilson
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.odds import percent
from game.ui.workshop.bench import PAPER, bar, parchment

WON, LOST, FAINT = (34, 72, 98), mix(BLOOD, PAPER, 0.25), mix(PAPER, SEPIA, 0.2)
_WAITING = "No game has finished yet."
_MOST_BARS = 16


def _headed(c: Canvas, rect: Rect, title: str, finding: str) -> Rect:
    inside = parchment(c, rect)
    c.text(title, (inside.x + c.u(8), inside.y - c.u(3)), 18, SEPIA, "bold", room=inside.w - c.u(16))
    c.text(finding, (inside.x + c.u(8), inside.y + c.u(19)), 15, SEPIA, room=inside.w - c.u(8))
    return Rect(inside.x, inside.y + c.u(46), inside.w, inside.h - c.u(46))


def _mark(c: Canvas, words: object, at: tuple[int, int], anchor: str) -> Rect:
    return c.text(str(words), at, 14, SEPIA, "text", anchor)


def draw_wins(c: Canvas, rect: Rect, results: Sequence[Played], count: int) -> None:
    """The rate so far against the games played, in its narrowing interval."""
    wins = list(accumulate(int(played.outcome == "won") for played in results))
    title, finding = "Wins", _WAITING
    if games := len(wins):
        low, high = wilson(wins[-1], games)
        title = f"The party wins {percent(Fraction(wins[-1], games))}"
        finding = f"{wins[-1]} of {plural(games, 'game')}. "
        finding += f"In the long run it is very likely between {low:.0%} and {high:.0%}."
    area = _headed(c, rect, title, finding)
    plot = Rect(area.x + c.u(40), area.y + c.u(4), area.w - c.u(46), area.h - c.u(20))

    def point(game: int, rate: float) -> tuple[float, float]:
        return plot.x + plot.w * game / count, plot.bottom - plot.h * rate

    shown = sorted({*range(1, games, max(1, count // 200)), games} - {0})
    if len(shown) > 1:
        spans = [(game, wilson(wins[game - 1], game)) for game in shown]
        band = [point(n, span[1]) for n, span in spans] + [point(n, span[0]) for n, span in spans[::-1]]
        pygame.draw.polygon(c.surface, mix(PAPER, WON, 0.28), band)
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = round(point(0, share)[1])
        c.surface.fill(FAINT if share else SEPIA, (plot.x, y, plot.w, c.u(1)))
        _mark(c, f"{share:.0%}", (plot.x - c.u(6), y), "midright")
    _mark(c, "games played", plot.midbottom, "midtop")
    _mark(c, count, plot.bottomright, "topright")
    if len(shown) > 1:
        line = [point(game, wins[game - 1] / game) for game in shown]
        pygame.draw.lines(c.surface, WON, False, line, max(2, c.u(2)))
        pygame.draw.aacircle(c.surface, WON, line[-1], c.u(4))


def draw_lengths(c: Canvas, rect: Rect, results: Sequence[Played]) -> None:
    rounds = [played.rounds for played in results]
    finding = f"Typically {median_low(rounds)}; from {min(rounds)} to {max(rounds)}." if rounds else _WAITING
    area = _headed(c, rect, "Length in rounds", finding)
    if not rounds:
        return
    x = area.right
    for words, colour in (("not won", LOST), ("won", WON)):
        x = _mark(c, words, (x, area.y + c.u(4)), "midright").x - c.u(14)
        c.surface.fill(colour, (x, area.y - c.u(1), c.u(10), c.u(10)))
        x -= c.u(10)
    plot = Rect(area.x + c.u(8), area.y + c.u(16), area.w - c.u(16), area.h - c.u(32))
    span = next(
        span for span in (2, 5, 10, 20, 50, 100, 500, max(rounds)) if max(rounds) // span < _MOST_BARS
    )
    bins, wide = Counter(n // span for n in rounds), plot.w / (max(rounds) // span + 1)
    won = Counter(played.rounds // span for played in results if played.outcome == "won")
    for at in range(max(bins) + 1):
        column = Rect(plot.x + at * wide, plot.y, wide - c.u(2), plot.h)
        for games, colour in ((bins[at], LOST), (won[at], WON)):
            tall = ceil(plot.h * games / max(bins.values()))
            c.surface.fill(colour, (column.x, plot.bottom - tall, column.w, tall))
        told = f"{plural(bins[at], 'game').capitalize()}, {won[at] or 'none'} won."
        tip = Tip(f"{at * span} to {at * span + span - 1} rounds", [told])
        c.spot(Spot(f"length:{at}", column, tip=tip, focusable=False))
        if at % 2 == 0:
            _mark(c, at * span, column.bottomleft, "midtop")
    c.surface.fill(SEPIA, (plot.bottomleft, (plot.w, c.u(1))))


def draw_killers(c: Canvas, rect: Rect, results: Sequence[Played]) -> None:
    ranked = deadliest(results)
    deaths = sum(count for _, count in ranked)
    finding = f"{plural(deaths, 'death').capitalize()} in {plural(len(results), 'game')}."
    area, tall = _headed(c, rect, "What kills the heroes", finding if results else _WAITING), c.u(25)
    fit = max(1, area.h // tall)
    rows = [(killer.kind, killer.name, count) for killer, count in ranked]
    if len(rows) > fit:
        rest = rows[fit - 1 :]
        rows[fit - 1 :] = [("", f"{len(rest)} others", sum(count for *_, count in rest))]
        told = [", ".join(f"{name} {count}" for _, name, count in rest)]
        c.spot(Spot("other-killers", area, tip=Tip("The others", told)))
    most = max((count for *_, count in rows), default=0)
    for at, (kind, name, count) in enumerate(rows):
        row = Rect(area.x, area.y + at * tall, area.w, tall)
        named = (f"{folder}/{kind}" for folder in ("figures", "spells", "props", "events"))
        picture = next(filter(art.exists, named), "")
        if kind:
            c.icon(picture or "skull", 22, row.midleft, "midleft", SEPIA)
        c.text(name, (row.x + c.u(28), row.centery), 15, SEPIA, "text", "midleft", c.u(118))
        track = Rect(row.x + c.u(150), row.centery - c.u(6), row.w - c.u(184), c.u(12))
        bar(c, track, count / most, LOST)
        _mark(c, count, row.midright, "midright")
