"""The card that explains whatever is under the pointer."""

from pygame import Rect

from game.render.colours import DIM, EDGE, GOLD, GREEN, INK, RED, Rgb, mix
from game.ui import glossary
from game.ui.canvas import Canvas, Point, Tip

BOTTOM_BAR = 80  # Units at the foot of the window that tips and menus keep off if they can.


def draw_tip(c: Canvas, tip: Tip, near: Rect | Point) -> None:
    pad, picture = c.u(9), tip.picture.width + c.u(8) if tip.picture else 0
    said = " ".join((tip.title, *tip.lines, tip.warning, *(figure for _, figure in tip.stats)))
    worded: list[tuple[str, Rgb]] = [
        *((line, INK) for line in tip.lines),
        (tip.warning, RED),
        (tip.hint, GREEN),
        *((meaning, DIM) for meaning in glossary.meanings(said)),
    ]
    stats = sum(c.u(26) + c.width(figure, 14, "numerals") for _, figure in tip.stats)
    heading = picture + max(c.width(tip.title, 17, "bold"), stats)
    room = min(max(c.u(270), picture + stats), max(heading, *(c.width(words, 15) for words, _ in worded)))
    rows = [(line, colour) for words, colour in worded if words for line in c.lines(words, room, 15)]
    head = max(c.u(41 if tip.stats else 20), tip.picture.height + c.u(3) if tip.picture else 0)

    rect = Rect(0, 0, room + 2 * pad, head + len(rows) * c.leading(15) + 2 * pad)
    if isinstance(near, Rect):
        _place_by_spot(c, rect, near)
    else:
        _place_by_point(c, rect, near)
    rect.clamp_ip(c.rect.inflate(-c.u(8), -c.u(8)))

    c.panel(rect, (20, 17, 19), mix(EDGE, DIM, 0.35))
    x, y = rect.x + pad, rect.y + pad
    if tip.picture:
        c.blit(tip.picture, (x, y))
    c.text(tip.title, (x + picture, y - c.u(1)), 17, GOLD, "bold", room=room - picture)
    c.stats(tip.stats, (x + picture, y + c.u(30)))
    for number, (line, colour) in enumerate(rows):
        c.text(line, (x, y + head + number * c.leading(15)), 15, colour)


def _place_by_spot(c: Canvas, rect: Rect, spot: Rect) -> None:
    """Beside a spot in the left-hand panel, so as not to hide its neighbours. Else below it, or above."""
    if spot.centerx < c.rect.w // 6 and c.rect.h * 0.05 < spot.centery < c.rect.h * 0.85:
        rect.topleft = spot.right + c.u(6), spot.top
        return
    rect.midtop = spot.centerx, spot.bottom + c.u(6)
    if rect.bottom > c.rect.bottom - c.u(BOTTOM_BAR):
        rect.bottom = spot.top - c.u(6)


def _place_by_point(c: Canvas, rect: Rect, point: Point) -> None:
    """On the far side from `tip_clear_of`, if the window has the room."""
    (x, y), (clear_x, clear_y) = point, c.tip_clear_of
    left, right = x - c.u(40) - rect.w, x + c.u(40)
    wanted, other = (left, right) if x < clear_x else (right, left)
    rect.x = wanted if 0 <= wanted <= c.rect.w - rect.w else other
    rect.y = y - rect.h if y < clear_y or y + rect.h > c.rect.bottom - c.u(BOTTOM_BAR) else y
