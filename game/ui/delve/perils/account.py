"""What the last event did, kept in a corner of the board."""

from pygame import Rect

from game.render.colours import DIM, GOLD, PANEL, Rgb
from game.ui.canvas import Canvas, Spot
from game.ui.play.tabletop import Card, card_face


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
        told = c.lines(card.words, room - face.width - pad, 14, "italic", most=8)
        head = max(face.height, len(told) * leading) + 2 * pad
        fits = max(2, min(14, (within.h - c.u(120) - head) // leading))
        layouts = []
        for rows in (self.rows(c, room, fits), self.rows(c, room, min(fits, 4))):
            box = Rect(0, 0, wide, head + len(rows) * leading + pad)
            layouts += [
                (box.move_to(topright=within.topright), rows),
                (box.move_to(bottomleft=within.bottomleft), rows),
            ]
        box, rows = min(layouts, key=lambda layout: len(layout[0].collidelistall(figures)))
        lit = c.spot(Spot("account", box, self.clear))
        c.panel(box, (*PANEL, 240), GOLD if lit else DIM, 8)
        x = c.blit(face, (box.x + pad, box.y + pad)).right + pad
        for number, line in enumerate(told):
            c.text(
                line,
                (x, box.y + (head - len(told) * leading) // 2 + number * leading),
                14,
                DIM,
                "italic",
                room=box.right - pad - x,
            )
        c.icon("close", 11, (box.right - c.u(10), box.y + c.u(10)), colour=GOLD if lit else DIM)
        for number, (line, ink) in enumerate(rows):
            c.text(line, (box.x + pad, box.y + head + number * leading), 14, ink)
