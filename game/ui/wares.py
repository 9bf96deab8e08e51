"""Cards laid out to choose from: goods on a counter, gifts, spells."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.magic import Item, Spell
from game.content.schema import Mercenary
from game.render import art
from game.render.cache import kept
from game.render.colours import BLACK, DIM, GOLD, GREEN, RED, SEPIA
from game.ui import glossary
from game.ui.canvas import Action, Canvas, Point, Spot, Tip
from game.ui.paging import Pager
from game.ui.stats import Stats, fighter_stats

WIDE, TALL, NOTE, GAP = 148, 208, 24, 8  # Units. The note lies under the card.
MOST_GROWN = 1.3  # Times its proper size, where a card has the room.
_LYING = (190, 116)  # The least that a card on its side can be.
_TEXT, _PITCH = 13.5, 15  # The size of a card's text, and from one line of it to the next.
_SMALLER = (12.5, 12, 11)  # For a text that would not fit.


class Ware(NamedTuple):
    id: str
    name: str
    art: str
    text: str
    action: Action | None = None
    price: int = 0
    stats: Stats = ()
    gain: str = ""  # What it would do for whoever is choosing.
    note: str = ""  # Shown if there is no gain.
    why_not: str = ""
    hint: str = ""  # What a click would do.
    key: str = ""
    gloss: str = ""  # Explains its figures, in the tip.
    loss: str = ""  # What it would cost him, other than its price. Shown in red, after any gain.


def item_ware(key: str, item: Item) -> Ware:
    return Ware(key, item.name, f"items/{key}", item.text, price=item.price)


def spell_ware(key: str, spell: Spell) -> Ware:
    return Ware(key, spell.name, f"spells/{key}", spell.text)


def mercenary_ware(key: str, hired: Mercenary) -> Ware:
    return Ware(key, hired.name, f"figures/{key}", hired.text, price=hired.price, stats=fighter_stats(hired))


def draw_wares(c: Canvas, area: Rect, wares: Sequence[Ware], pager: Pager, *, centred: bool = False) -> None:
    """As many as fit at their proper size, or a little larger if one row holds the page.

    Where there is room for only one row, and they need more, they lie on their sides if that shows more.
    """
    gap, note = c.u(GAP), c.u(NOTE)

    def fitting(wide: int, tall: int) -> tuple[int, int]:
        return max(1, (area.w + gap) // (c.u(wide) + gap)), max(1, (area.h + gap) // (c.u(tall + NOTE) + gap))

    def share(length: int, among: int) -> int:
        return (length + gap) // among - gap

    (columns, rows), (across, down) = fitting(WIDE, TALL), fitting(*_LYING)
    if rows == 1 and columns < min(len(wares), across * down):
        columns, wide = across, share(area.w, across)
        tall = min(share(area.h, down) - note, wide * 5 // 6)
    else:
        rows = max(1, min(rows, ceil(len(wares) / columns)))
        columns = min(columns, max(1 if centred else 4, len(wares)))
        tallest = min(share(area.h, rows) - note, c.u(TALL * MOST_GROWN))
        wide = min(share(area.w, columns), tallest * WIDE // TALL)
        tall = wide * TALL // WIDE
    if centred:
        area = area.inflate(columns * (wide + gap) - gap - area.w, 0)
    shown = list(pager.grid(c, area, wares, columns, tall + note, gap))
    page = [ware for ware, _ in shown]
    for ware, place in shown:
        draw_ware(c, Rect(0, 0, wide, tall).move_to(midtop=place.midtop), ware, page)


def draw_ware(c: Canvas, rect: Rect, ware: Ware, page: Sequence[Ware] = ()) -> None:
    """The card fills `rect`, upright or on its side, and its note goes underneath.

    Its picture is as large as those of the others on its `page`.
    """
    action, corner = None if ware.why_not else ware.action, min(rect.size) / c.u(WIDE) * 11
    spot = Spot(ware.id, rect, action, key=ware.key)
    if c.spot(spot) and action:
        c.panel(rect.inflate(c.u(6), c.u(6)), GOLD, None, corner + 3)
    whole = _draw_lying(c, rect, ware) if rect.w > rect.h else _draw_upright(c, rect, ware, page)
    plain = whole and not glossary.meanings(ware.text)
    if ware.hint or ware.why_not or not plain:
        lines = [*([] if plain else ware.text.splitlines()), ware.gloss, ware.gain, ware.loss]
        spot.tip = Tip(ware.name, lines, ware.why_not, hint=ware.hint if action else "")
    if ware.why_not:
        c.panel(rect, (*BLACK, 70), None, corner)
    _draw_note(c, rect, ware)


def _lines_free(ware: Ware) -> int:
    return 6 - (2 if ware.price else 0) - (1 if ware.stats else 0)


def _draw_upright(c: Canvas, rect: Rect, ware: Ware, page: Sequence[Ware]) -> bool:
    """False if its words may have been cut short."""
    grown = rect.h / c.u(TALL)

    def down(units: float) -> Point:
        return rect.centerx, rect.y + c.u(units * grown)

    room = rect.w - c.u(26 * grown)

    def needed(card: Ware) -> int:
        return len(c.lines(card.text, room, _TEXT * grown))

    most = _lines_free(ware)
    if needed(ware) > most == 6:  # A full sixth line would run into the corners' scrollwork.
        most = 5
    terse = all(not card.price and needed(card) <= _lines_free(card) - 2 for card in (ware, *page))
    spare = 20 if terse else 0  # Unused lines go to the picture.
    c.blit(art.picture("cards/face", rect.w, rect.h), rect.center, "center")
    c.blit(art.emblem(ware.art, ware.name, c.u((62 + spare * 0.8) * grown)), down(46 + spare * 0.6), "center")
    if ware.stats:
        _plaque(c, down(160 if ware.price else 186), ware.stats, 13 * grown)
    if ware.price:
        _plaque(c, down(185), [("gold", str(ware.price))], 16 * grown)
    if ware.key:
        c.cap(ware.key, (rect.x + c.u(14 * grown), down(36)[1]), SEPIA)
    return _draw_words(c, ware, down(88 + spare), room, most, grown)


def _draw_lying(c: Canvas, rect: Rect, ware: Ware) -> bool:
    """Its picture and price on the left, and its words on the right. False if they may be cut short."""
    c.blit(_lying_face(rect.size), rect.topleft)
    left, size = rect.x + c.u(44), c.u(54)
    middle = rect.centery - c.u(13 if ware.price else 0)
    picture = c.blit(art.emblem(ware.art, ware.name, size), (left, middle), "center")
    if ware.price:
        _plaque(c, (left, picture.bottom + c.u(15)), [("gold", str(ware.price))], 15)
    if ware.key:
        c.cap(ware.key, (rect.x + c.u(24), rect.y + c.u(20)), SEPIA)
    words = Rect(rect.x + c.u(77), rect.y + c.u(12), rect.w - c.u(93), rect.h - c.u(24))
    if ware.stats:
        words.h -= c.u(22)
        _plaque(c, (min(words.centerx, rect.right - c.u(74)), words.bottom + c.u(11)), ware.stats, 13)
    most = max(1, (words.h - c.u(20)) // c.u(_PITCH))
    used = c.u(20 + _PITCH * len(c.lines(ware.text, words.w, _TEXT, most=most)))
    return _draw_words(c, ware, (words.centerx, words.centery - used // 2 + c.u(8)), words.w, most, 1)


@kept(4)
def _lying_face(size: Point) -> Surface:
    return pygame.transform.smoothscale(art.picture("cards/face", size[0], size[0], 1), size)


def _draw_words(c: Canvas, ware: Ware, at: Point, room: int, most: int, grown: float) -> bool:
    """Its name centred on `at`, and at `most` so many lines under it. False if they may be cut short."""
    (x, y), least = at, 12 * grown
    sizes = [size * grown for size in (_TEXT, *_SMALLER)]
    size = next((size for size in sizes if len(c.lines(ware.text, room, size)) <= most), sizes[-1])
    c.text(ware.name, at, 16 * grown, SEPIA, "bold", "center", room, least)
    for number, line in enumerate(c.lines(ware.text, room, size, most=most)):
        c.text(line, (x, y + c.u((20 + _PITCH * number) * grown)), size, SEPIA, "text", "center", room, size)
    return len(c.lines(ware.text, room, size)) <= most and c.width(ware.name, least, "bold") <= room


def _draw_note(c: Canvas, card: Rect, ware: Ware) -> None:
    changes = [(words, colour) for words, colour in ((ware.gain, GREEN), (ware.loss, RED)) if words]
    notes = [(ware.why_not, RED)] if ware.why_not else changes or [(ware.note, DIM)]
    notes, room = [(words.rstrip("."), colour) for words, colour in notes], card.w + c.u(GAP - 2)
    size = min(c.size_to_fit(words, 14, "text", room, 12) for words, _ in notes)
    most = 2 // len(notes)  # They share two lines.
    lines = [(line, colour) for words, colour in notes for line in c.lines(words, room, size, most=most)]
    first = NOTE / 2 + 1 if len(lines) == 1 else 8
    for number, (line, colour) in enumerate(lines):
        c.text(
            line, (card.centerx, card.bottom + c.u(first + 13 * number)), size, colour, "text", "center", room
        )


def _plaque(c: Canvas, centre: Point, stats: Stats, size: float) -> None:
    wide = sum(c.u(size) + c.u(2) + c.u(5) + c.width(figure, size - 1, "numerals") for _, figure in stats)
    plaque = Rect(0, 0, wide + c.u(9), c.u(size * 1.45)).move_to(center=centre)
    c.panel(plaque, SEPIA, None, size / 2)
    c.stats(stats, (plaque.x + c.u(7), plaque.centery), size, 5)
