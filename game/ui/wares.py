"""Cards laid out to choose from: goods on a counter, gifts, spells."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.content.magic import Item, Spell
from game.content.schema import Mercenary
from game.render import art
from game.render.colours import BLACK, DIM, GOLD, GREEN, RED, SEPIA
from game.ui.canvas import Action, Canvas, Spot, Tip
from game.ui.paging import Pager

WIDE, TALL, NOTE, GAP = 148, 208, 24, 8  # Units. The note lies under the card.


class Ware(NamedTuple):
    id: str
    name: str
    art: str
    text: str
    action: Action | None = None
    price: int = 0
    stats: Sequence[tuple[str, str]] = ()
    gain: str = ""  # What it would do for whoever is choosing.
    note: str = ""  # Shown if there is no gain.
    why_not: str = ""
    hint: str = ""  # What a click would do.
    key: str = ""
    gloss: str = ""  # Explains a word of its text, in the tip.


def item_ware(key: str, item: Item) -> Ware:
    return Ware(key, item.name, f"items/{key}", item.text, price=item.price)


def spell_ware(key: str, spell: Spell) -> Ware:
    return Ware(key, spell.name, f"spells/{key}", spell.text)


def mercenary_ware(key: str, hired: Mercenary) -> Ware:
    stats = [(stat, str(getattr(hired, stat))) for stat in ("body", "attack", "defend", "move")]
    return Ware(key, hired.name, f"figures/{key}", hired.text, price=hired.price, stats=stats)


def draw_wares(c: Canvas, area: Rect, wares: Sequence[Ware], pager: Pager, *, centred: bool = False) -> None:
    """As many as fit at their proper size, or a little larger if one row holds the page."""
    gap = c.u(GAP)
    columns = max(1, (area.w + gap) // (c.u(WIDE) + gap))
    rows = min((area.h + gap) // (c.u(TALL + NOTE) + gap), -(-len(wares) // columns))
    columns = min(columns, max(1, len(wares))) if centred else min(columns, max(4, len(wares)))
    tallest = min((area.h + gap) // max(1, rows) - gap - c.u(NOTE), c.u(TALL * 1.3))
    wide = min((area.w + gap) // columns - gap, tallest * WIDE // TALL)
    if centred:
        area = area.inflate(columns * (wide + gap) - gap - area.w, 0)
    for ware, place in pager.grid(c, area, wares, columns, wide * TALL // WIDE + c.u(NOTE), gap):
        draw_ware(c, Rect(0, 0, wide, wide * TALL // WIDE).move_to(midtop=place.midtop), ware)


def draw_ware(c: Canvas, rect: Rect, ware: Ware) -> None:
    """The card fills `rect`, and its note goes underneath."""
    grown, action = rect.h / c.u(TALL), None if ware.why_not else ware.action
    room, size = rect.w - c.u(26 * grown), 13.5 * grown
    told, most = c.lines(ware.text, room, size), 6 - bool(ware.price) * 2 - bool(ware.stats)
    most -= most == 6 < len(told)  # A full sixth line would run into the corners' scrollwork.
    tip = None
    if ware.hint or ware.why_not or len(told) > most or c.width(ware.name, 13 * grown, "bold") > room:
        lines = [*ware.text.splitlines() * (len(told) > most), ware.gloss, ware.gain]
        tip = Tip(ware.name, lines, ware.why_not, hint=ware.hint * bool(action))
    if c.spot(Spot(ware.id, rect, action, tip, ware.key)) and action:
        c.panel(rect.inflate(c.u(6), c.u(6)), GOLD, None, 14 * grown)
    c.blit(art.picture("cards/face", rect.w, rect.h), rect.center, "center")

    def down(units: float) -> tuple[int, int]:
        return rect.centerx, rect.y + c.u(units * grown)

    spare = 20 * (len(told) <= most - 2 and not ware.price)  # Unused lines go to the picture.
    c.blit(art.emblem(ware.art, ware.name, c.u((62 + spare * 0.8) * grown)), down(46 + spare * 0.6), "center")
    title = next((n for n in (16, 14) if c.width(ware.name, n * grown, "bold") <= room), 13)
    c.text(ware.name, down(88 + spare), title * grown, SEPIA, "bold", "center", room)
    for number, line in enumerate([*told[: most - 1], " ".join(told[most - 1 :])]):
        c.text(line, down(108 + spare + 15 * number), size, SEPIA, "text", "center", room + 2)
    if ware.stats:
        _plaque(c, down(160 if ware.price else 186), ware.stats, 13 * grown)
    if ware.price:
        _plaque(c, down(185), [("gold", str(ware.price))], 16 * grown)
    if ware.key:
        c.cap(ware.key, (rect.x + c.u(16 * grown), down(27)[1]), SEPIA)
    if ware.why_not:
        c.panel(rect, (*BLACK, 70), None, 11 * grown)
    note, colour = (
        (ware.why_not, RED) if ware.why_not else (ware.gain, GREEN) if ware.gain else (ware.note, DIM)
    )
    note, room = note.rstrip("."), rect.w + c.u(GAP - 2)
    size = 14 if c.width(note, 14) <= room else 12
    first, *rest = c.lines(note, room, size)
    for number, line in enumerate((first, " ".join(rest)) if rest else (first,)):
        under = rect.centerx, rect.bottom + c.u(8 + 13 * number if rest else NOTE / 2 + 1)
        c.text(line, under, size, colour, "text", "center", room)


def _plaque(c: Canvas, centre: tuple[int, int], stats: Sequence[tuple[str, str]], size: float) -> None:
    wide = sum(c.u(size) + c.u(2) + c.u(5) + c.width(figure, size - 1, "numerals") for _, figure in stats)
    plaque = Rect(0, 0, wide + c.u(9), c.u(size * 1.45)).move_to(center=centre)
    c.panel(plaque, SEPIA, None, size / 2)
    c.stats(stats, (plaque.x + c.u(7), plaque.centery), size, 5)
