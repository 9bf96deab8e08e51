"""The party's cards, down the side of the board."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect

from game.board.state import Figure
from game.render import art, text
from game.render.colours import BLACK, BLUE, DIM, EDGE, GOLD, GREEN, INK, RED
from game.render.tokens import portrait
from game.ui.canvas import Action, Canvas, Choice, Point, Spot, Tip

# Units.
LINE, STATS, ICON, GAP = 26, 20, 22, 4
HEAD, NARROW_HEAD, NAME = 50, 56, 15  # A narrow card has its name on a line of its own.
NARROW = 140  # Under this width, nothing fits beside the portrait but a button.

FALLEN, ESCAPED = "Fallen", "Escaped"

Stat = tuple[str, str]  # An icon and its figure.


class Detail(IntEnum):
    """How much of a card is shown. Each level adds to the one before."""

    LINE = 0
    BODY = 1
    NAME = 2
    STATS = 3
    THINGS = 4


# For the other heroes and for the active one. The first that fits the column is used.
_PLANS = (
    (Detail.THINGS, Detail.THINGS),
    (Detail.STATS, Detail.THINGS),
    (Detail.NAME, Detail.THINGS),
    (Detail.BODY, Detail.THINGS),
    (Detail.BODY, Detail.STATS),
    (Detail.BODY, Detail.BODY),
    (Detail.LINE, Detail.STATS),
    (Detail.LINE, Detail.LINE),
)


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
    fate: str = ""  # FALLEN or ESCAPED, once he is off the board.
    active: bool = False
    stats: Sequence[Stat] = ()
    things: Sequence[Thing] = ()
    tip: Tip | None = None
    action: Action | None = None
    button: Choice | None = None
    minor: bool = False  # A hireling, who gets one line.


class _Sheet:
    """One hero's card, measured for a column."""

    def __init__(self, c: Canvas, card: HeroCard, width: int) -> None:
        self.c, self.card, self.narrow = c, card, width < c.u(NARROW)
        self.margin = c.u(3 if self.narrow else 6)
        self.across = max(1, (width - 2 * self.margin + c.u(2)) // c.u(ICON))
        room = width - 2 * self.margin - c.u(3)
        # The figures are set closer only where that saves a row.
        settings = [
            (size, gap, _stat_rows(c, card.stats, room, size, gap)) for size, gap in ((15, 8), (13.5, 3))
        ]
        self.stat_size, self.stat_gap, self.stat_rows = min(settings, key=lambda setting: len(setting[2]))

    def detail(self, plan: tuple[Detail, Detail]) -> Detail:
        return Detail.LINE if self.card.minor else plan[self.card.active]

    def height(self, detail: Detail) -> int:
        c, things = self.c, self.card.things
        if detail == Detail.LINE:
            return c.u(LINE)
        height = c.u(NARROW_HEAD if self.narrow else HEAD)
        if detail >= Detail.NAME and self.narrow:
            height += c.u(NAME)
        if detail >= Detail.STATS:
            height += len(self.stat_rows) * c.u(STATS)
        if detail >= Detail.THINGS and things:
            height += ceil(len(things) / self.across) * c.u(ICON) + c.u(3)
        return height

    def draw(self, rect: Rect, detail: Detail) -> None:
        c, card = self.c, self.card
        c.spot(Spot(f"hero:{card.figure.id}", rect, card.action, card.tip))
        c.plate(rect, lit=False, chosen=card.active, radius=7)
        if detail == Detail.LINE:
            self._draw_line(rect)
            return
        if self.narrow:
            self._draw_narrow_head(rect, detail)
        else:
            self._draw_head(rect)
        if detail >= Detail.STATS:
            for number, row in enumerate(self.stat_rows):
                y = rect.y + self.height(Detail.NAME) + number * c.u(STATS) + c.u(8)
                c.stats(row, (rect.x + self.margin + c.u(1), y), self.stat_size, self.stat_gap)
        if detail >= Detail.THINGS:
            x, y, pitch = rect.x + self.margin, rect.y + self.height(Detail.STATS), c.u(ICON)
            for number, thing in enumerate(card.things):
                line, column = divmod(number, self.across)
                _draw_thing(
                    c, Rect(x + column * pitch, y + line * pitch, c.u(ICON - 1), c.u(ICON - 1)), thing
                )

    def _draw_line(self, rect: Rect) -> None:
        c, figure = self.c, self.card.figure
        face = self._draw_portrait(22, (rect.x + c.u(2), rect.y + c.u(2)))
        end = self._draw_button(rect, 20)
        body, room = str(figure.body), end - face.right
        with_heart = c.width(body, 13, "numerals") + c.u(18)
        if room < c.u(32):
            heart = c.icon("body", 21, (face.right + room // 2, rect.centery))
            c.blit(text.outlined(body, c.u(13), INK), heart.move(0, -c.u(1)).center, "center")
            return
        c.stats([("body", body)], (end - with_heart, rect.centery), 14)
        if not self.narrow:
            self._draw_name((face.right + c.u(3), rect.centery), 13.5, room - with_heart - c.u(5))

    def _draw_head(self, rect: Rect) -> None:
        c = self.c
        x = self._draw_portrait(42, (rect.x + c.u(5), rect.y + c.u(4))).right + c.u(5)
        self._draw_name((x, rect.y + c.u(15)), 16, self._draw_button(rect, 23) - x - c.u(1))
        self._draw_body(Rect(x, rect.y + c.u(29), rect.right - x - c.u(5), c.u(16)))

    def _draw_narrow_head(self, rect: Rect, detail: Detail) -> None:
        c = self.c
        face = self._draw_portrait(32, (rect.x + c.u(3), rect.y + c.u(3)))
        self._draw_button(rect, 23)
        bar = Rect(face.x, face.bottom + c.u(2), rect.w - c.u(6), c.u(16))
        if detail >= Detail.NAME:
            self._draw_name((bar.x + c.u(1), face.bottom + c.u(7)), 14, bar.w - c.u(1))
            bar.y += c.u(NAME)
        self._draw_body(bar)

    def _draw_portrait(self, size: int, corner: Point) -> Rect:
        figure = self.card.figure
        face = portrait(figure.kind, figure.name, self.c.u(size))
        if self.card.fate == FALLEN:
            face = art.faded(pygame.transform.grayscale(face), 0.5)
        return self.c.blit(face, corner)

    def _draw_name(self, at: Point, size: float, room: int) -> None:
        c, name = self.c, self.card.figure.name
        if self.narrow and c.width(name, 11, "bold") > room:  # The tip has the whole of it.
            name = name.split()[0]
        c.text(name, at, size, GOLD if self.card.active else INK, "bold", "midleft", room, least=11)

    def _draw_button(self, rect: Rect, size: int) -> int:
        """In the card's top right corner, if it has one. Returns the x before it."""
        c = self.c
        place = Rect(0, 0, c.u(size), c.u(size)).move_to(topright=rect.move(-c.u(3), c.u(3)).topright)
        if not self.card.button:
            return place.right
        c.button(self.card.button, place, labelled=False)
        return place.left

    def _draw_body(self, bar: Rect) -> None:
        fate, figure = self.card.fate, self.card.figure
        if fate:
            self.c.text(fate, bar.midleft, 15, RED if fate == FALLEN else GREEN, "italic", "midleft", bar.w)
        else:
            self.c.meter(bar, figure.body, figure.max_body)


def draw_party(c: Canvas, rect: Rect, party: Sequence[HeroCard]) -> None:
    sheets, gap = [_Sheet(c, card, rect.w) for card in party], c.u(GAP)

    def fits(plan: tuple[Detail, Detail]) -> bool:
        return sum(sheet.height(sheet.detail(plan)) + gap for sheet in sheets) - gap <= rect.h

    plan, y = next(filter(fits, _PLANS), _PLANS[-1]), rect.y
    for sheet in sheets:
        detail = sheet.detail(plan)
        sheet.draw(place := Rect(rect.x, y, rect.w, sheet.height(detail)), detail)
        y = place.bottom + gap


def _stat_rows(c: Canvas, stats: Sequence[Stat], room: int, size: float, gap: float) -> list[list[Stat]]:
    rows: list[list[Stat]] = []
    left = 0
    for stat in stats:
        width = c.u(size + 2) + c.width(stat[1], size - 1, "numerals")
        if width > left:
            rows.append([])
            left = room
        rows[-1].append(stat)
        left -= width + c.u(gap)
    return rows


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
