"""What a save's card shows: its map, its name, how it stands and its party."""

from collections.abc import Sequence
from datetime import datetime

from pygame import Rect

from game.render import art
from game.render.colours import DIM, GOLD, GREEN, INK, RED, TABLE
from game.render.tokens import portrait
from game.rules.ruleset import Member
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.library.shelf import Save

_MOST_FACES = 6


def draw_face(c: Canvas, rect: Rect, save: Save) -> Rect:
    """Returns where its map is."""
    name, digest, inside = save.path.stem, save.digest, rect.inflate(-c.u(20), 0)
    chart = Rect(rect.x + c.u(4), rect.y + c.u(4), rect.w - c.u(8), c.u(150))
    c.surface.fill(TABLE, chart)
    title = c.text(name, (inside.x, chart.bottom + c.u(5)), 17, INK, "bold", room=inside.w)
    if c.width(name, 17, "bold") > inside.w:
        c.spot(Spot(f"title:{name}", title, tip=Tip("Its whole name", [name]), focusable=False))
    standing = inside.x, chart.bottom + c.u(36)
    if digest and (summary := digest.summary):
        c.blit(save.picture(chart.size), chart.center, "center")
        _draw_party(c, summary.party, (inside.right, chart.bottom + c.u(44)))
        colour = GREEN if summary.outcome == "Won" else RED if digest.over else GOLD
        after = c.text(summary.outcome, standing, 15, colour, "bold", "midleft").right
        c.text(f", {digest.when.lower()}", (after, standing[1]), 15, DIM, "text", "midleft")
    elif digest:
        why = digest.trouble.replace(save.path.name, "It")
        c.icon("warning", 30, (chart.centerx, chart.y + c.u(30)), colour=RED)
        c.paragraph(why, (chart.centerx, chart.y + c.u(56)), chart.w - c.u(20), 15, anchor="midtop", most=4)
        c.text("Damaged" if digest.damaged else "Cannot be opened", standing, 15, RED, "bold", "midleft")
    when = "Sample" if save.sample else f"{datetime.fromtimestamp(save.time):%d %b %Y, %H:%M}".lstrip("0")
    c.text(when, (inside.x, chart.bottom + c.u(53)), 14, DIM, "text", "midleft")
    return chart


def _draw_party(c: Canvas, party: Sequence[Member], end: Point) -> None:
    for place, member in enumerate(reversed(party[:_MOST_FACES])):
        face, at = portrait(member.kind, member.name, c.u(28)), (end[0] - place * c.u(22), end[1])
        drawn = c.blit(face if member.alive else art.faded(face, 0.4), at, "midright")
        if not member.alive:
            c.icon("skull", 14, drawn.move(-c.u(9), -c.u(5)).bottomright)
