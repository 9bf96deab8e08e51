"""The roll that opens each round, when events are in play."""

from fractions import Fraction
from itertools import product

from pygame import Rect

from game.content.schema import Pack
from game.render.colours import DIM, EDGE, GOLD, PANEL
from game.render.dice import die
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.odds import percent

_THREE_DICE = [sum(faces) for faces in product(range(1, 7), repeat=3)]


def _tip(s: Delve, cards: Pack) -> Tip:
    power, table = s.power, cards.event_tables.get(s.perils.table)
    odds = percent(Fraction(sum(total <= power.value for total in _THREE_DICE), len(_THREE_DICE)))
    spell = f"The round's first spell is not used up if three dice add up to {power.value} or less: {odds}."
    return Tip(
        f"Power {power.value}",
        [
            f"A die opens each round. A 1 draws an event; others add the dungeon level, {s.perils.level}.",
            "The round's first spell has been cast." if power.tried else spell,
            f"Event table: {table.name}. {table.text}" if table else "",
        ],
    )


def draw_power(c: Canvas, within: Rect, s: Delve, cards: Pack) -> int:
    """In the corner. Returns the y below it."""
    if not s.perils.events:
        return within.y
    power = s.power
    box, eventful = Rect(0, 0, c.u(178), c.u(42)).move_to(topright=within.topright), power.roll == 1
    c.spot(Spot("power", box, tip=lambda: _tip(s, cards)))
    c.panel(box, (*PANEL, 225), GOLD if eventful else EDGE)
    if power.roll:
        c.blit(die("plain", power.roll, c.u(28), counts=eventful), (box.x + c.u(7), box.centery), "midleft")
    title = c.text(f"Power {power.value or ''}", (box.x + c.u(42), box.y + c.u(3)), 15, GOLD, "bold")
    if power.value == power.roll + s.perils.level:
        added, left = f"= {power.roll} + level {s.perils.level}", title.right + c.u(4)
        c.text(added, (left, title.bottom), 13.5, DIM, anchor="bottomleft", room=box.right - left - c.u(4))
    meaning = "Brings an event" if eventful else "Events come on a 1"
    c.text(meaning, (box.x + c.u(42), box.y + c.u(21)), 13.5, DIM, room=box.w - c.u(46))
    return box.bottom + c.u(6)
