"""Round the Castle's board: the sun, the dragon, the way out, and whatever the hero has met."""

from collections.abc import Sequence

from pygame import Rect

from game.render import art
from game.render.colours import BLACK, EDGE, GOLD, GREEN, HOVER, INK, PANEL, RAISED, RED, mix
from game.render.tokens import portrait
from game.rules.castle.advice import WayOut
from game.rules.castle.state import Castle, Encounter
from game.rules.telling import plural
from game.ui.canvas import Canvas, Choice, Spot, Tip

NOON, DUSK, NIGHT = (96, 158, 214), (226, 116, 58), (44, 30, 78)
SLEEPERS = 7  # Counters, when the pool is full.


def rounds_left(s: Castle) -> int:
    """This one included."""
    return max(0, s.last_round - max(1, s.turn.round) + 1)


def draw_strip(c: Canvas, rect: Rect, s: Castle, way: WayOut | None, inside: bool) -> None:
    c.surface.fill(PANEL, rect)
    c.surface.fill(EDGE, (rect.x, rect.bottom - 1, rect.w, 1))
    lair = Rect(0, rect.y, c.u(178), rect.h).move_to(right=rect.right - c.u(4))
    _draw_sun(c, Rect(rect.x + c.u(14), rect.y, lair.x - rect.x - c.u(30), rect.h), s, way, inside)
    _draw_dragon(c, lair, s.dragon)


def _draw_sun(c: Canvas, rect: Rect, s: Castle, way: WayOut | None, inside: bool) -> None:
    last, left = max(1, min(s.last_round, 99)), rounds_left(s)
    track, spare = Rect(rect.x, rect.y + c.u(10), rect.w - c.u(18), c.u(13)), left - way.turns if way else 0
    now = last - left
    for number in range(last):
        share = number / last
        sky = mix(NOON, DUSK, share / 0.75) if share < 0.75 else mix(DUSK, NIGHT, (share - 0.75) / 0.25)
        notch = Rect(track.x + track.w * number // last, track.y, track.w // last - c.u(1.5), track.h)
        c.surface.fill(mix(sky, PANEL, 0.75) if number < now else sky, notch)
        if way and number >= last - way.turns:  # The rounds that getting out will take.
            c.surface.fill(INK, (notch.x, notch.bottom + c.u(2), notch.w, c.u(2)))
    c.icon("moon", 17, (track.right + c.u(11), track.centery))
    c.icon("sun", 28, (track.x + track.w * (2 * now + 1) // (2 * last), track.centery))
    line = rect.y + c.u(40)
    x = c.text(f"{left} round{'s' * (left != 1)} to sunset", (rect.x, line), 15, INK, "bold", "midleft").right
    if inside:
        words = "No way out yet: explore, or search"
        if way:
            margin = (
                f"{spare} to spare" if spare > 0 else "none to spare" if spare == 0 else f"{-spare} too many"
            )
            words = f"Way out: {plural(way.turns, 'turn')}, {margin}" if way.turns else "In a Tower"
        colour = RED if not way or spare < 0 else GOLD if spare < 3 else GREEN
        c.text(words, (rect.right, line), 15, colour, "bold", "midright", rect.right - x - c.u(12))
    about = "Whoever is inside after the last round dies. The way out supposes that every check passes."
    c.spot(Spot("sun", rect, tip=Tip("The sun track", [about])))


def _draw_dragon(c: Canvas, rect: Rect, asleep: int) -> None:
    x = c.blit(portrait("dragon-asleep", "Dragon", c.u(42)), rect.midleft, "midleft").right + c.u(6)
    for number in range(SLEEPERS + 1):
        fill = RED if number == SLEEPERS else (120, 150, 210) if number < asleep else None
        c.blit(
            art.disc(c.u(14), fill, BLACK if fill else EDGE, 1),
            (x + number * c.u(15.5), rect.y + c.u(17)),
            "midleft",
        )
    c.text(f"Wakes: 1 in {asleep + 1}", (x, rect.y + c.u(40)), 15, INK, "bold", "midleft")
    about = f"Each looting draws a counter. {asleep} say that it sleeps on, and one that it wakes."
    c.spot(Spot("dragon", rect, tip=Tip("The dragon", [about])))


def _draw_encounter(c: Canvas, rect: Rect, met: Encounter) -> None:
    x = c.blit(portrait(met.monster, met.name, c.u(76)), rect.midleft, "midleft").right + c.u(8)
    y = c.paragraph(met.name, (x, rect.y + c.u(10)), rect.right - x, 17, RED, "bold") + c.u(6)
    if met.max_body:
        c.meter(Rect(x, y, rect.right - x, c.u(20)), met.body, met.max_body)


def tray_size(c: Canvas, count: int, within: Rect) -> tuple[int, int]:
    across = max(1, min(count, 4))
    return min(within.w, across * c.u(216) + c.u(8)), -(-count // across) * c.u(98) + c.u(8)


def draw_tray(c: Canvas, rect: Rect, choices: Sequence[Choice], met: Encounter | None) -> None:
    """A prompt's options as cards, each with what it would do, after whatever the hero has met."""
    c.spot(Spot("tray", rect))
    c.panel(rect, PANEL, RED if met else GOLD, 10)
    across = min(len(choices) + bool(met), 4)
    wide = (rect.w - c.u(8)) // across
    if met:
        _draw_encounter(c, Rect(rect.x + c.u(8), rect.y + c.u(8), wide - c.u(8), c.u(90)), met)
    for number, choice in enumerate(choices, bool(met)):
        row, column = divmod(number, across)
        card = Rect(rect.x + c.u(8) + column * wide, rect.y + c.u(8) + row * c.u(98), wide - c.u(8), c.u(90))
        lines = c.lines(choice.about, card.w - c.u(16), 14)
        tip = (
            Tip(choice.label, [choice.about])
            if len(lines) > 3 or c.width(choice.label) > card.w / 2
            else None
        )
        lit = c.spot(Spot(f"card:{choice.id}", card, choice.action, tip, choice.key))
        c.panel(card, HOVER if lit else RAISED, GOLD if lit else EDGE)
        x = card.x + c.u(8)
        if c.width(choice.label, 13.5, "bold") <= card.w - c.u(66):  # The name matters more than its icon.
            x = c.icon(choice.icon or "check", 26, (x, card.y + c.u(19)), "midleft").right + c.u(7)
        size = 17 if c.width(choice.label, 17, "bold") <= card.right - x - c.u(24) else 13.5
        c.text(choice.label, (x, card.y + c.u(19)), size, GOLD, "bold", "midleft", card.right - x - c.u(24))
        if choice.key:
            c.cap(choice.key, (card.right - c.u(23), card.y + c.u(18)))
        c.paragraph(
            "\n".join(lines[:3]) + "…" * (len(lines) > 3), (card.x + c.u(8), card.y + c.u(35)), card.w, 14
        )
