"""A prompt's options as cards over the board, after whatever the hero has met."""

from collections.abc import Sequence

from pygame import Rect

from game.render.colours import GOLD, PANEL, RED
from game.render.tokens import portrait
from game.rules.castle.state import Encounter
from game.ui.canvas import Canvas, Choice, Point, Spot, Tip
from game.ui.entry.placing import clear_of

ACROSS, MOST_LINES, TEXT = 4, 5, 14
# In units.
WIDEST, GAP, TITLE, PORTRAIT = 216, 8, 34, 68


def draw_tray(c: Canvas, board: Rect, hero: Point, choices: Sequence[Choice], met: Encounter | None) -> None:
    """Each row is as tall as its longest text."""
    cells: list[Encounter | Choice] = [met, *choices] if met else [*choices]
    if not cells:
        return
    gap, across = c.u(GAP), min(len(cells), ACROSS)
    wide = min(c.u(WIDEST), (board.w - 3 * gap) // across) - gap
    rows = [cells[first : first + across] for first in range(0, len(cells), across)]
    heights = [max(_height(c, cell, wide) for cell in row) for row in rows]
    size = across * (wide + gap) + gap, sum(heights) + (len(rows) + 1) * gap
    box = clear_of(c, hero, size, board)
    c.spot(Spot("tray", box))
    c.panel(box, PANEL, RED if met else GOLD, 10)
    y = box.y + gap
    for row, tall in zip(rows, heights, strict=True):
        for column, cell in enumerate(row):
            rect = Rect(box.x + gap + column * (wide + gap), y, wide, tall)
            if isinstance(cell, Choice):
                _draw_card(c, rect, cell)
            else:
                _draw_encounter(c, rect, cell)
        y += tall + gap


def _lines(c: Canvas, choice: Choice, wide: int) -> tuple[str, ...]:
    return c.lines(choice.about, wide - 2 * c.u(GAP), TEXT, most=MOST_LINES)


def _height(c: Canvas, cell: Encounter | Choice, wide: int) -> int:
    if isinstance(cell, Choice):
        return c.u(TITLE + 7) + len(_lines(c, cell, wide)) * c.leading(TEXT)
    return c.u(PORTRAIT + 4)


def _draw_encounter(c: Canvas, rect: Rect, met: Encounter) -> None:
    x = c.blit(portrait(met.monster, met.name, c.u(PORTRAIT)), rect.midleft, "midleft").right + c.u(GAP)
    room, meter = rect.right - x, c.u(24) if met.max_body else 0
    tall = len(c.lines(met.name, room, 17, "bold")) * c.leading(17) + meter
    y = c.paragraph(met.name, (x, rect.centery - tall // 2), room, 17, RED, "bold")
    if meter:
        c.meter(Rect(x, y + c.u(4), room, c.u(20)), met.body, met.max_body)


def _draw_card(c: Canvas, card: Rect, choice: Choice) -> None:
    may_be_cut = len(_lines(c, choice, card.w)) == MOST_LINES or c.width(choice.label) > card.w / 2
    tip = Tip(choice.label, [choice.about]) if may_be_cut else None
    lit = c.spot(Spot(f"card:{choice.id}", card, choice.action, tip, choice.key))
    c.plate(card, lit=lit)
    x = left = card.x + c.u(GAP)
    middle, key_at = card.y + c.u(19), card.right - c.u(23)
    if c.width(choice.label, 13.5, "bold") <= key_at - left - c.u(34):  # The name matters more than its icon.
        x = c.icon(choice.icon or "check", 24, (x, middle), "midleft").right + c.u(6)
    c.text(choice.label, (x, middle), 17, GOLD, "bold", "midleft", key_at - x - c.u(4), least=13)
    if choice.key:
        c.cap(choice.key, (key_at, middle))
    c.paragraph(choice.about, (left, card.y + c.u(TITLE)), card.w - 2 * c.u(GAP), TEXT, most=MOST_LINES)
