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
from game.render.colours import BLUE, DIM, INK, PANEL, SEPIA
from game.render.dice import die
from game.render.painter import pile, tile_picture
from game.render.scene import Tile
from game.rules.telling import tell_result
from game.session.game import Game
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.play.stage import Stage, ease

B = TypeVar("B", bound=Board)

LOOK_BACK = 60  # Steps searched for the last card and dice after a jump.
FELT = (20, 30, 26)
MOST_DICE = 12  # In a row of the tray.
TUMBLING = 0.6  # The share of a roll's beat for which its dice are in the air.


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
    lines = text.wrapped(card.name, lettering, round(face.width * 0.82), "bold")[:2]
    for number, line in enumerate(lines):
        y = height * 0.8 + (number - (len(lines) - 1) / 2) * lettering
        face.blit(ink := text.line(line, lettering, SEPIA, "bold"), ink.get_rect(center=(face.width // 2, y)))
    return face


def turning(face: Surface, back: str, turn: float) -> Surface:
    """A card part of the way from face down, at 0, to face up, at 1."""
    if turn >= 1:
        return face
    side = face if turn > 0.5 else art.picture(f"cards/{back}", face.height, face.height)
    return pygame.transform.smoothscale(side, (max(1, round(side.width * abs(cos(pi * turn)))), side.height))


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

    def draw(self, c: Canvas, rect: Rect, s: B, stage: Stage, *, small: bool) -> int:
        """Returns the y below it all. When `small`, it leaves more for the chronicle."""
        short, y = rect.h < c.u(520), rect.y
        if not (small and short):
            self._draw_decks(c, Rect(rect.x, y, rect.w, c.u(60)), s)
            y += c.u(66)
        card = Rect(rect.x, y, rect.w, c.u(92 if short or small else 124))
        self.draw_card(c, card, stage)
        tray = Rect(rect.x, card.bottom + c.u(6), rect.w, c.u(96))
        c.panel(tray, FELT, radius=8)
        if not self.rows:
            c.text("The dice land here.", tray.center, 14, DIM, "italic", "center")
        self.draw_dice(c, tray.inflate(-c.u(14), -c.u(6)), s, stage, 26)
        return tray.bottom

    def _draw_decks(self, c: Canvas, rect: Rect, s: B) -> None:
        decks = self.decks(s)
        pitch = rect.w // max(4, len(decks))
        for number, deck in enumerate(decks):
            place = Rect(rect.x + number * pitch, rect.y, pitch, rect.h)
            action = partial(self.draw_from, deck.pile) if deck.pile and self.draw_from else None
            tip = Tip(f"{deck.name}: {deck.size} left", [deck.about])
            c.spot(Spot(f"deck:{deck.back}", place, action, tip, focusable=False))
            height = min(c.u(50), pitch * 9 // 8)
            picture = pile(max(deck.size, 0), height, numbered=True, back=deck.back, ring=c.u(23))
            c.blit(picture, (place.centerx - c.u(1), place.centery), "center")

    def draw_card(self, c: Canvas, rect: Rect, stage: Stage) -> None:
        """The last one drawn, with its words beside it."""
        if not (card := self.card):
            c.panel(rect, PANEL, radius=8)
            c.text("Drawn cards lie here.", rect.center, 14, DIM, "italic", "center")
            return
        turn = min(1, stage.progress_of(self._drawn_by) * 1.6)
        face = card_face(card, rect.h)
        c.blit(turning(face, card.back, turn), (rect.x + face.width // 2, rect.centery), "center")
        c.spot(Spot("card", rect, tip=Tip(card.name, [card.words]), focusable=False))
        if turn > 0.5:
            x = rect.x + face.width + c.u(6)
            most = rect.h // c.leading(14)
            tall = len(c.lines(card.words, rect.right - x, 14, most=most)) * c.leading(14)
            c.paragraph(card.words, (x, rect.centery - tall // 2), rect.right - x, 14, DIM, most=most)

    def draw_dice(self, c: Canvas, rect: Rect, s: B, stage: Stage, size: float) -> None:
        for number, row in enumerate(self.rows[-2:]):
            top = rect.y + number * c.u(size + 19)
            c.text(self.label(row, s), (rect.x, top), 13.5, INK, room=rect.w)
            thrown = [(roll, value) for roll in row for value in roll.values][-MOST_DICE:]
            pitch = min(c.u(size + 3), rect.w // max(1, len(thrown)))
            for place, (roll, value) in enumerate(thrown):
                centre, side = (rect.x + place * pitch + pitch // 2, top + c.u(17 + size / 2)), pitch - c.u(3)
                if (share := stage.progress_of(roll)) < TUMBLING:
                    _tumble(c, roll, value + place, centre, side, 1 - share / TUMBLING)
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
