"""An event's card, large, and the account of what it did."""

from fractions import Fraction
from math import cos, pi

import pygame
from pygame import Rect, Surface

from game.content.schema import Pack
from game.engine.facts import Fact
from game.render import art, text
from game.render.cache import kept
from game.render.colours import DIM, EDGE, GOLD, INK, PANEL, SEPIA, Rgb
from game.render.dice import die
from game.rules.delve.events.facts import Befell, Bolted, ObstacleSet
from game.rules.delve.perils.narration import BEYOND
from game.rules.delve.secrets.doors import BOUNTY
from game.rules.delve.secrets.facts import DoorTyped
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Spot, Tip, sentence
from game.ui.odds import percent
from game.ui.play.tabletop import Card, card_face

MOB = Card("event", "Monsters!", "They have found the party.", "events/ambush")
TURNING = 0.45  # Seconds.
_DOORS = (
    ("events/door", f"Its guards hold {BOUNTY} gold for each hero, and it has a way out."),
    ("events/ambush", "Its guards hold a magic item and treasure, and it has a way out."),
    ("cards/room", "A room card lies behind the door."),
    ("props/short-cut", "It leads to any section or pile of cards that you choose."),
    ("items/treasure-chest", "It holds one treasure, and entering may draw an event."),
    (
        "events/daylight",
        "Click it to gather the party there. It can then leave, or come back in by the entrance.",
    ),
)


def door_card(face: int) -> Card:
    picture, told = _DOORS[face - 1]
    return Card("event", sentence(BEYOND[face - 1]), told, picture)


def source_card(cards: Pack, key: str) -> Card:
    """Of an event, or of a condition that has set something off."""
    source = cards.events.get(key) or cards.conditions.get(key)
    return Card("event", source.name, source.text, source.art or "events/runes") if source else MOB


def card_of(fact: Fact, cards: Pack) -> Card | None:
    match fact:
        case Befell():
            return source_card(cards, fact.event)
        case DoorTyped():
            return door_card(fact.face)
        case ObstacleSet(how="fell"):
            return Card("event", "The Roof Falls", "Nobody under it lives.", "events/cave-in")
        case ObstacleSet(how="held"):
            return Card("event", "The Roof Holds", "Stones rain on all who are under it.", "events/cave-in")
        case Bolted():
            return Card("event", "Escape", "A hero strikes out alone.", "events/lost")
    return None


def reading_time(card: Card) -> float:
    return 1.3 if card is MOB else min(6, 1.8 + len(card.words) / 36)


@kept(3)
def large_face(card: Card, height: int) -> Surface:
    face = art.picture("cards/face", height, height).copy()
    room, middle = round(face.width * 0.8), face.width // 2
    picture = art.emblem(card.art, card.name, round(height * 0.38))
    face.blit(picture, picture.get_rect(center=(middle, height * 0.27)))
    y = height * 0.48
    parts: list[tuple[str, text.Face, float, float]] = [
        (card.name, "title", 0.066, 0.64),
        (card.words, "text", 0.05, 0.94),
    ]
    for words, style, share, bottom in parts:
        size, space = round(height * share), height * bottom - y
        while size > height * 0.03 and (
            len(text.wrapped(words, size, room, style)) * size * 1.15 > space
            or any(text.width(word, size, style) > room for word in words.split())
        ):
            size -= 1
        lines = text.wrapped(words, size, room, style)
        fits = max(1, int(space // (size * 1.15)))
        for line in filter(None, [*lines[: fits - 1], " ".join(lines[fits - 1 :])]):
            ink = text.line(text.shortened(line, size, room + 2, style), size, SEPIA, style)
            face.blit(ink, ink.get_rect(midtop=(middle, y)))
            y += size * 1.15
        y += height * 0.025
    return face


def draw_turning(c: Canvas, board: Rect, card: Card, seconds: float, caption: str) -> None:
    """It has been turning for so many `seconds`."""
    height, turn = min(c.u(400), board.h - c.u(90)), min(1, seconds / TURNING)
    side = large_face(card, height) if turn > 0.5 else art.picture("cards/event", height, height)
    centre = board.centerx, board.centery - c.u(18)
    c.blit(art.glow(height * 3 // 2), centre, "center")
    if turn < 1:
        wide = max(1, round(side.width * abs(cos(pi * turn))))
        side = pygame.transform.smoothscale(side, (wide, side.height))
    under = c.blit(side, centre, "center").bottom + c.u(8)
    if not caption:
        return
    plaque = Rect(0, 0, c.width(caption, 16) + c.u(28), c.u(30)).move_to(midtop=(board.centerx, under))
    c.panel(plaque, PANEL, GOLD)
    c.text(caption, plaque.center, 16, INK, "text", "center")


class Account:
    """The last card, and what has followed from it. It stays until the player does something."""

    def __init__(self) -> None:
        self.card: Card | None = None
        self.lines: list[tuple[str, Rgb]] = []
        self.open = False  # Lines are still coming.
        self.count = 0  # Of all the cards that it has held.

    def begin(self, card: Card) -> None:
        self.card, self.open, self.count = card, True, self.count + 1

    def clear(self) -> None:
        self.card, self.lines, self.open = None, [], False

    def rows(self, c: Canvas, room: int, most: int) -> list[tuple[str, Rgb]]:
        """The latest that fit."""
        rows = [(row, ink) for words, ink in self.lines[-most - 1 :] for row in c.lines(words, room, 14)]
        if len(rows) > most:  # What only explains goes first.
            rows = [(row, ink) for words, ink in self.lines if ink != DIM for row in c.lines(words, room, 14)]
        return rows if len(rows) <= most else [("… (the rest is in the chronicle)", DIM), *rows[1 - most :]]

    def draw(self, c: Canvas, within: Rect, figures: list[Rect]) -> None:
        """In whichever corner, and at whichever length, it hides the fewest `figures`."""
        if not (card := self.card):
            return
        wide, pad, face = c.u(270), c.u(9), card_face(card, c.u(96))
        room, leading = wide - 2 * pad, c.leading(14)
        told = c.lines(card.words, room - face.width - pad, 14, "italic")[:8]
        head = max(face.height, len(told) * leading) + 2 * pad
        fits = max(2, min(14, (within.h - c.u(120) - head) // leading))
        layouts = [
            (
                Rect(0, 0, wide, head + len(rows) * leading + pad).move_to(
                    **{corner: getattr(within, corner)}
                ),
                rows,
            )
            for rows in (self.rows(c, room, fits), self.rows(c, room, min(fits, 4)))
            for corner in ("topright", "bottomleft")
        ]
        box, rows = min(layouts, key=lambda layout: len(layout[0].collidelistall(figures)))
        lit = c.spot(Spot("account", box, self.clear))
        c.panel(box, (*PANEL, 240), GOLD if lit else DIM, 8)
        x = c.blit(face, (box.x + pad, box.y + pad)).right + pad
        for number, line in enumerate(told):
            c.text(line, (x, box.y + (head - len(told) * leading) // 2 + number * leading), 14, DIM, "italic")
        c.icon("close", 11, (box.right - c.u(10), box.y + c.u(10)), colour=GOLD if lit else DIM)
        for number, (line, ink) in enumerate(rows):
            c.text(line, (box.x + pad, box.y + head + number * leading), 14, ink)


def draw_power(c: Canvas, within: Rect, s: Delve, cards: Pack) -> int:
    """The round's power roll, in the corner. Returns the y below it."""
    if not s.perils.events:
        return within.y
    power, level = s.power, s.perils.level
    keeps = sum(a + b + d <= power.value for a in range(1, 7) for b in range(1, 7) for d in range(1, 7))
    odds = percent(Fraction(keeps, 216))
    table = cards.event_tables.get(s.perils.table)
    lines = [
        "A d6 opens each round. A 1 draws an event; any other adds the dungeon level.",
        "The round's first spell has been cast."
        if power.tried
        else f"The round's first spell stays unspent on 3d6 of {power.value} or less: {odds}.",
        f"Event table: {table.name}. {table.text}" if table else "",
    ]
    box = Rect(0, 0, c.u(150), c.u(42)).move_to(topright=within.topright)
    c.spot(Spot("power", box, tip=Tip(f"Power {power.value}", lines)))
    c.panel(box, (*PANEL, 225), GOLD if power.roll == 1 else EDGE)
    if power.roll:
        c.blit(
            die("plain", power.roll, c.u(28), counts=power.roll == 1),
            (box.x + c.u(7), box.centery),
            "midleft",
        )
    c.text(f"Power {power.value or ''}", (box.x + c.u(42), box.y + c.u(3)), 15, GOLD, "bold")
    c.text(f"Dungeon level {level}", (box.x + c.u(42), box.y + c.u(21)), 13.5, DIM)
    return box.bottom + c.u(6)
