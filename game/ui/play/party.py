"""The party's cards, down the side of the board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.board.state import Figure
from game.render import art
from game.render.colours import BLACK, BLUE, DIM, EDGE, GOLD, GREEN, HOVER, INK, RAISED, RED
from game.render.tokens import portrait
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip

HEAD, STATS, ICON, MINOR = 50, 21, 22, 26  # Heights in units.


class Thing(NamedTuple):
    id: str
    art: str
    name: str
    text: str
    copies: int = 1
    hint: str = ""
    action: Action | None = None
    lasting: bool = False  # An effect that he is under, not a possession.
    counters: int = 0  # Left in its cup.
    why_not: str = ""  # What keeps him from using it.


class HeroCard(NamedTuple):
    figure: Figure
    fate: str = ""  # Fallen or Escaped, once he is off the board.
    active: bool = False
    stats: Sequence[tuple[str, str]] = ()
    things: Sequence[Thing] = ()
    tip: Tip | None = None
    action: Action | None = None
    button: Choice | None = None
    minor: bool = False  # A hireling, who gets one line.


def draw_party(c: Canvas, rect: Rect, party: Sequence[HeroCard]) -> None:
    gap, across = c.u(5), (rect.w - c.u(10)) // c.u(ICON)

    def height(card: HeroCard, detail: int) -> int:
        """At 2 a card shows everything, at 1 no belongings, at 0 only Body."""
        if card.minor:
            return c.u(MINOR)
        stats, things = -(-len(card.stats) // 4) * c.u(STATS), -(-len(card.things) // across) * c.u(ICON)
        return c.u(HEAD) + (detail > 0) * stats + (detail > 1 and bool(things)) * (things + c.u(4))

    plans = [
        [height(card, details[card.active]) for card in party] for details in ((2, 2), (1, 2), (0, 2), (0, 0))
    ]
    y, fitting = rect.y, (plan for plan in plans if sum(plan) + gap * len(plan) <= rect.h)
    for card, tall in zip(party, next(fitting, plans[-1]), strict=True):
        if card.minor:
            _draw_minor(c, Rect(rect.x + c.u(8), y - c.u(2), rect.w - c.u(8), tall), card)
        else:
            _draw_card(c, Rect(rect.x, y, rect.w, tall), card, across)
        y += tall + gap


def _draw_minor(c: Canvas, rect: Rect, card: HeroCard) -> None:
    figure = card.figure
    c.spot(Spot(f"hero:{figure.id}", rect, card.action, card.tip))
    c.panel(rect, HOVER if card.active else RAISED, GOLD if card.active else EDGE, 6, 1 + card.active)
    face = c.blit(portrait(figure.kind, figure.name, c.u(22)), (rect.x + c.u(3), rect.centery), "midleft")
    right, colour = rect.right - c.u(52), GOLD if card.active else INK
    kind, _, number = figure.name.rpartition(" ")
    crowded = c.width(figure.name, 13.5, "bold") > right - face.right - c.u(4) and number.isdigit()
    c.text(
        f"{kind[:6]}. {number}" if crowded else figure.name,
        (face.right + c.u(4), rect.centery),
        13.5,
        colour,
        "bold",
        "midleft",
        right - face.right - c.u(4),
    )
    c.stats([("body", str(figure.body))], (right, rect.centery), 14)
    if card.button:
        c.button(card.button, Rect(rect.right - c.u(25), rect.y + c.u(3), c.u(22), c.u(20)), labelled=False)


def _draw_card(c: Canvas, rect: Rect, card: HeroCard, across: int) -> None:
    hero, fallen = card.figure, card.fate == "Fallen"
    c.spot(Spot(f"hero:{hero.id}", rect, card.action, card.tip))
    c.panel(rect, HOVER if card.active else RAISED, GOLD if card.active else EDGE, 7, 1 + card.active)
    face, left, top = portrait(hero.kind, hero.name, c.u(42)), rect.x + c.u(52), rect.y + c.u(4)
    c.blit(art.faded(pygame.transform.grayscale(face), 0.5) if fallen else face, (rect.x + c.u(5), top))
    room = rect.right - left - c.u(27 if card.button else 3)
    c.text(
        hero.name,
        (left, top + c.u(11)),
        16 if c.width(hero.name, 16, "bold") <= room else 13.5,
        GOLD if card.active else INK,
        "bold",
        "midleft",
        room,
    )
    if card.button:
        c.button(card.button, Rect(rect.right - c.u(28), top, c.u(24), c.u(22)), labelled=False)
    bar = Rect(left, top + c.u(25), rect.right - left - c.u(5), c.u(16))
    if card.fate:
        c.text(card.fate, bar.midleft, 15, RED if fallen else GREEN, "italic", "midleft")
    else:
        c.meter(bar, hero.body, hero.max_body)

    y = rect.y + c.u(HEAD)
    for first in range(0, len(card.stats) if y < rect.bottom else 0, 4):
        row = card.stats[first : first + 4]
        wide = sum(c.u(25) + c.width(figure, 14, "numerals") for _, figure in row)
        c.stats(row, (rect.x + c.u(8), y + c.u(9)), *((15, 8) if wide <= rect.w - c.u(4) else (13.5, 3)))
        y += c.u(STATS)
    for number, thing in enumerate(card.things if y < rect.bottom else ()):
        line, column = divmod(number, across)
        corner = rect.x + c.u(6) + column * c.u(ICON), y + line * c.u(ICON)
        _draw_thing(c, Rect(corner, (c.u(ICON - 1),) * 2), thing)


def _tip(thing: Thing, size: int) -> Tip:
    picture, hint = art.emblem(thing.art, thing.name, size), "" if thing.why_not else thing.hint
    return Tip(thing.name, [thing.text], thing.why_not, picture, hint=hint)


def _draw_thing(c: Canvas, rect: Rect, thing: Thing) -> None:
    lit = c.spot(Spot(thing.id, rect, thing.action, partial(_tip, thing, c.u(40)), focusable=False))
    c.panel(rect, BLACK if thing.lasting else EDGE, BLUE if thing.lasting else DIM if lit else None, 4)
    emblem = art.emblem(thing.art, thing.name, rect.w)
    c.blit(art.faded(emblem, 0.3) if thing.why_not else emblem, rect.center, "center")
    for pip in range(thing.counters):
        at = rect.x + c.u(1) + pip * (rect.w - c.u(2)) // 6, rect.y - c.u(1)
        c.surface.fill(GOLD, (at, (c.u(2.4), c.u(4))))
    if thing.copies > 1:
        tag = c.blit(art.disc(c.u(13), BLACK), rect.move(c.u(2), c.u(2)).bottomright, "bottomright")
        c.text(str(thing.copies), (tag.centerx, tag.centery - c.u(1)), 10, INK, "numerals", "center")
