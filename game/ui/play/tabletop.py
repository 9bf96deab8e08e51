"""Beside the board: the decks, the card just drawn and the dice just rolled."""

from collections.abc import Callable
from functools import partial
from math import cos, pi
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from game.board.grid import Square, bounds
from game.board.state import Board, Piece
from game.content.schema import Pack
from game.engine.facts import Fact, Rolled
from game.render import art, text
from game.render.cache import kept
from game.render.colours import BLUE, DIM, INK, SEPIA
from game.render.dice import die
from game.render.painter import pile, tile_picture
from game.render.scene import Tile
from game.rules.telling import tell_result
from game.session.game import Game
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.play.stage import Beat, ease

B = TypeVar("B", bound=Board)

LOOK_BACK = 60  # Steps searched for the last card and dice after a jump.
FELT = (20, 30, 26)


class Card(NamedTuple):
    back: str
    name: str
    words: str
    art: str = ""
    shape: tuple[tuple[int, int], ...] = ()
    tint: str = ""


class Deck(NamedTuple):
    back: str
    name: str
    size: int
    about: str = ""
    pile: str = ""  # Named if the player may draw from it at will.


@kept(3)
def card_face(card: Card, height: int) -> Surface:
    face = art.picture("cards/face", height, height).copy()
    size = round(face.width * 0.68)
    if card.shape:
        piece = Piece("", "room", "", "", tuple(Square(1, 0, x, y) for x, y in card.shape), 0, card.tint)
        picture = tile_picture(Tile(piece), size // max(5, *bounds(card.shape)[2:]))
    else:
        picture = art.emblem(card.art, card.name, size)
    face.blit(picture, picture.get_rect(center=(face.width // 2, height * 0.39)))
    lettering = round(height * 0.115)
    lines = text.wrapped(card.name, lettering, round(face.width * 0.86), "bold")[:2]
    for number, line in enumerate(lines):
        y = height * 0.8 + (number - (len(lines) - 1) / 2) * lettering
        face.blit(ink := text.line(line, lettering, SEPIA, "bold"), ink.get_rect(center=(face.width // 2, y)))
    return face


class Tabletop(Generic[B]):
    def __init__(self, game: Game, cards: Pack) -> None:
        self.game, self.cards = game, cards
        self.card: Card | None = None
        self.rows: list[list[Rolled]] = []  # The dice in the tray: two rows at most.
        self.move: Rolled | None = None  # Dice that stay beside the active hero.
        self.draw_from: Callable[[str], None] | None = None
        self._drawn_by: Fact | None = None

    def see(self, fact: Fact) -> None:
        """Lay out whatever card or dice a fact brings."""
        raise NotImplementedError

    def decks(self, s: B) -> list[Deck]:
        raise NotImplementedError

    def label(self, row: list[Rolled], s: B) -> str:
        raise NotImplementedError

    def counts(self, roll: Rolled, value: int, s: B) -> bool | None:
        """Whether a die did anything, where that can be told."""
        return None

    def mark(self, roll: Rolled) -> int | None:
        """The face that a marked die scores on."""
        return None

    def turn_up(self, card: Card, fact: Fact) -> None:
        self.card, self._drawn_by = card, fact

    def clear(self) -> None:
        self.card, self.rows, self.move = None, [], None

    def recall(self) -> None:
        """Lay out what lay here at the game's present step."""
        self.clear()
        history = self.game.history
        for step in history.line[max(0, history.at - LOOK_BACK) : history.at + 1]:
            for fact in history.steps[step].facts:
                if not fact.secret:
                    self.see(fact)

    def draw(
        self, c: Canvas, rect: Rect, s: B, beat: Beat | None, share: float, *, small: bool = False
    ) -> int:
        """Returns the y below it all. When `small`, it leaves more for the chronicle."""
        short, top = rect.h < c.u(520), rect.y
        if not (small and short):
            self._draw_decks(c, Rect(rect.x, rect.y, rect.w, c.u(66)), s)
            top += c.u(72)
        card = Rect(rect.x, top, rect.w, c.u(92 if short or small else 124))
        if self.card:
            self._draw_card(c, card, self.card, share if beat and beat.fact is self._drawn_by else 1)
        tray = Rect(rect.x, card.bottom + c.u(6), rect.w, c.u(96))
        c.panel(tray, FELT, radius=8)
        if not self.rows:
            c.text("The dice land here.", tray.center, 14, DIM, "italic", "center")
        self.draw_dice(c, tray.inflate(-c.u(14), -c.u(6)), s, beat, share, 26)
        return tray.bottom

    def _draw_decks(self, c: Canvas, rect: Rect, s: B) -> None:
        decks = self.decks(s)[:5]
        across = max(4, len(decks))
        for number, (back, name, size, about, key) in enumerate(decks):
            place = Rect(rect.x + number * rect.w // across, rect.y, rect.w // across, rect.h)
            c.spot(
                Spot(
                    f"deck:{back}",
                    place,
                    partial(self.draw_from, key) if key and self.draw_from else None,
                    Tip(f"{name}: {size} left", [about]),
                    focusable=False,
                )
            )
            c.blit(
                pile(max(size, 0), min(c.u(50), place.w * 9 // 8), numbered=True, back=back),
                (place.centerx - c.u(3), place.centery),
                "center",
            )

    def _draw_card(self, c: Canvas, rect: Rect, card: Card, share: float) -> None:
        turn = min(1, share * 1.6)
        side = card_face(card, rect.h) if turn > 0.5 else art.picture(f"cards/{card.back}", rect.h, rect.h)
        middle, x = (rect.x + side.width // 2, rect.centery), rect.x + side.width + c.u(8)
        if turn < 1:
            side = pygame.transform.smoothscale(
                side, (max(1, round(side.width * abs(cos(pi * turn)))), side.height)
            )
        c.blit(side, middle, "center")
        c.spot(Spot("card", rect, tip=Tip(card.name, [card.words]), focusable=False))
        lines = c.lines(card.words, rect.right - x, 14) if turn > 0.5 else ()
        fits = rect.h // c.leading(14)
        shown = "\n".join(lines[:fits]) + "…" * (len(lines) > fits)
        c.paragraph(
            shown,
            (x, rect.centery - min(fits, len(lines)) * c.leading(14) // 2),
            rect.right - x + c.u(12),
            14,
            DIM,
        )

    def draw_dice(self, c: Canvas, rect: Rect, s: B, beat: Beat | None, share: float, size: float) -> None:
        for number, row in enumerate(self.rows[-2:]):
            top = rect.y + number * rect.h // 2
            c.text(self.label(row, s), (rect.x, top), 13.5, INK, room=rect.w)
            thrown = [(roll, value) for roll in row for value in roll.values][-12:]
            pitch = min(c.u(size + 3), rect.w // max(1, len(thrown)))
            for place, (roll, value) in enumerate(thrown):
                centre, side = (rect.x + place * pitch + pitch // 2, top + c.u(17 + size / 2)), pitch - c.u(3)
                if beat and beat.fact is roll and share < 0.6:
                    _tumble(c, roll, value + place, centre, side, 1 - share / 0.6)
                else:
                    counts = self.counts(roll, value, s)
                    face = die(roll.die, value, side, roll.sides, counts=bool(counts), idle=counts is False)
                    landed = c.blit(face, centre, "center")
                    if needed := self.mark(roll):
                        _draw_mark(c, landed, roll, needed)


def _draw_mark(c: Canvas, landed: Rect, roll: Rolled, needed: int) -> None:
    """A blue rim, and on its corner the face that it needs."""
    c.blit(
        art.slab(landed.inflate(c.u(4), c.u(4)).size, (0, 0, 0, 0), BLUE, landed.w // 4, c.u(2)),
        landed.center,
        "center",
    )
    c.blit(die(roll.die, needed, landed.w * 5 // 9), landed.move(c.u(3), -c.u(4)).bottomright, "center")
    tip = Tip("The marked die", [f"It scores only on {tell_result(roll.die, roll.counted, 'yes')}."])
    c.spot(Spot(f"marked:{landed.x},{landed.y}", landed, tip=tip, focusable=False))


def _tumble(c: Canvas, roll: Rolled, value: int, centre: Point, size: int, flight: float) -> None:
    face = die(roll.die, (value + int(flight * 9)) % roll.sides + 1, size, roll.sides)
    picture = pygame.transform.rotozoom(face, flight * (260 + 50 * (value % 4)), 1 + 0.25 * flight)
    c.blit(picture, (centre[0], centre[1] - round(size * 0.5 * (1 - ease(1 - flight)))), "center")
