"""The strip over the Castle's board: the sun, the way out and the dragon."""

from pygame import Rect

from game.render import art
from game.render.colours import BLACK, EDGE, GOLD, GREEN, INK, PANEL, RED, Rgb, mix
from game.render.tokens import portrait
from game.rules.castle.advice import WayOut
from game.rules.castle.state import Castle
from game.rules.telling import plural
from game.ui.canvas import Canvas, Spot, Tip

NOON, DUSK, NIGHT = (96, 158, 214), (226, 116, 58), (44, 30, 78)
SLEEPING = (120, 150, 210)
SLEEPERS = 7  # Counters, when the pool is full.
SUNDOWN = 0.75  # The share of the day at which the sky is reddest.
MOST_NOTCHES = 99
CLOSE = 3  # With fewer rounds than this to spare, it is time to go.


def _rounds_left(s: Castle) -> int:
    """This one included."""
    return max(0, s.last_round - max(1, s.turn.round) + 1)


def draw_strip(c: Canvas, rect: Rect, s: Castle, way: WayOut | None, *, inside: bool, fleeing: bool) -> None:
    c.surface.fill(PANEL, rect)
    c.surface.fill(EDGE, (rect.x, rect.bottom - 1, rect.w, 1))
    lair = Rect(0, rect.y, c.u(190), rect.h).move_to(right=rect.right - c.u(4))
    _draw_sun(c, Rect(rect.x + c.u(14), rect.y, lair.x - rect.x - c.u(30), rect.h), s, way, inside)
    if fleeing:
        _draw_waking(c, lair)
    else:
        _draw_dragon(c, lair, s.dragon)


def _draw_waking(c: Canvas, rect: Rect) -> None:
    x = c.blit(portrait("dragon", "Dragon", c.u(42)), rect.midleft, "midleft").right + c.u(6)
    c.text("It is awake!", (x, rect.centery), 17, RED, "bold", "midleft", rect.right - x)


def _sky(share: float) -> Rgb:
    if share < SUNDOWN:
        return mix(NOON, DUSK, share / SUNDOWN)
    return mix(DUSK, NIGHT, (share - SUNDOWN) / (1 - SUNDOWN))


def _prospect(way: WayOut | None, left: int) -> tuple[str, Rgb]:
    if not way:
        return "No way out yet: explore, or search", RED
    if not way.turns:
        return "In a Tower", GOLD if left < CLOSE else GREEN
    needed, spare = f"Way out: {plural(way.turns, 'turn')}", left - way.turns
    if spare < 0:
        return f"{needed}, {-spare} too many", RED
    return f"{needed}, {spare or 'none'} to spare", GOLD if spare < CLOSE else GREEN


def _draw_sun(c: Canvas, rect: Rect, s: Castle, way: WayOut | None, inside: bool) -> None:
    last, left = max(1, min(s.last_round, MOST_NOTCHES)), _rounds_left(s)
    track, now = Rect(rect.x, rect.y + c.u(10), rect.w - c.u(18), c.u(13)), last - left
    for number in range(last):
        sky = _sky(number / last)
        notch = Rect(track.x + track.w * number // last, track.y, track.w // last - c.u(1.5), track.h)
        c.surface.fill(mix(sky, PANEL, 0.75) if number < now else sky, notch)
        if way and number >= last - way.turns:  # The rounds that getting out will take.
            c.surface.fill(INK, (notch.x, notch.bottom + c.u(2), notch.w, c.u(2)))
    c.icon("moon", 17, (track.right + c.u(11), track.centery))
    c.icon("sun", 28, (track.x + track.w * (2 * now + 1) // (2 * last), track.centery))
    line = rect.y + c.u(40)
    x = c.text(
        f"{plural(left, 'round').capitalize()} to sunset", (rect.x, line), 15, INK, "bold", "midleft"
    ).right
    if inside:
        words, colour = _prospect(way, left)
        c.text(words, (rect.right, line), 15, colour, "bold", "midright", rect.right - x - c.u(12))
    about = "Whoever is inside after the last round dies. The way out supposes that every check passes."
    c.spot(Spot("sun", rect, tip=Tip("The sun track", [about])))


def _draw_dragon(c: Canvas, rect: Rect, asleep: int) -> None:
    x = c.blit(portrait("dragon-asleep", "Dragon", c.u(42)), rect.midleft, "midleft").right + c.u(6)
    for number in range(SLEEPERS + 1):
        fill = SLEEPING if number < asleep else None
        if number == SLEEPERS:
            fill = RED
        counter = art.disc(c.u(14), fill, BLACK if fill else EDGE, 1)
        c.blit(counter, (x + number * c.u(17), rect.y + c.u(17)), "midleft")
    c.text(
        f"Dragon wakes: 1 in {asleep + 1}", (x, rect.y + c.u(40)), 15, INK, "bold", "midleft", rect.right - x
    )
    about = f"Each looting draws a counter. {asleep} say that it sleeps on, and one that it wakes."
    c.spot(Spot("dragon", rect, tip=Tip("The dragon", [about])))
