"""Print-and-play sheets: each front is joined to its back by a fold down the middle of the page."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pygame import FRect, Surface
from reportlab.lib.utils import ImageReader

from game.engine.errors import GameError
from game.exchange.plan import WHITE
from game.exchange.printing import decks, tiles
from game.exchange.printing.decks import Card, Deck
from game.exchange.printing.paper import FINE, GREY, INCH, Paper, photograph
from game.render import art, text
from game.render.colours import SEPIA
from game.render.scene import Tile
from game.rules.castle.options import Options as CastleOptions
from game.session import games

WIDE, TALL = 1.75 * INCH, 1.75 * INCH * 180 / 128  # The shape of the art.
MOST_PAGES = 1000
_ACROSS, _DOWN = 2, 4
_DOTS = 3.5  # A point.
_PAD, _NAME, _FOOT = 11, 30, 13  # Points: at each side, above the picture and below the words.
_LEADING = 1.14
# The picture's height and the size of the words, from the most generous to the most crowded.
_LAYOUTS = ((84, 9.5), (72, 9), (60, 8.5), (48, 8), (36, 7.5), (30, 7), (0, 7), (0, 6), (0, 5))


def sheets(name: str, options: dict[str, Any], size: str, progress: Callable[[float], object]) -> bytes:
    cards, chosen = games.prepare(games.ruleset(name), options)
    printed, stacks, boxes = tiles.printed(cards), list[Deck](), dict[str, dict[str, int]]()
    if name != "castle":
        stacks += decks.delve(cards)
        boxes["Delve"] = tiles.delve_copies(cards)
    if name != "delve":
        castle = chosen if isinstance(chosen, CastleOptions) else CastleOptions()
        stacks += decks.castle(cards, castle.setting())
        boxes["Castle"] = tiles.castle_copies(cards)
    paper = Paper(size, title := f"Undercroft: the {name.title()}")
    pairs, each = [(deck, card) for deck in stacks for card in deck.cards], _ACROSS * _DOWN
    card_pages = [pairs[first : first + each] for first in range(0, len(pairs), each)]
    tile_pages = [
        (box, page)
        for box, copies in boxes.items()
        for page in tiles.pages([printed[key] for key, n in copies.items() for _ in range(n)], paper.rect)
    ]
    if (total := 1 + len(card_pages) + len(tile_pages)) > MOST_PAGES:
        raise GameError(f"these cards and tiles would take {total} pages, and the most is {MOST_PAGES}")
    holds = [[f"{deck.name} cards" for deck, _ in page] for page in card_pages]
    _contents(paper, title, holds + [[f"{box} tiles"] * len(page) for box, page in tile_pages])
    printer = _Printer(paper, printed)
    for page in card_pages:
        progress(paper.pages / total)
        printer.page(page)
    for box, cuttings in tile_pages:
        progress(paper.pages / total)
        tiles.draw(paper, f"{box} tiles", cuttings)
    return paper.finished()


def _contents(paper: Paper, title: str, holds: list[list[str]]) -> None:
    paper.page("Contents", "")
    paper.write(title, (INCH, 1.2 * INCH), 24, "bold")
    advice = (
        "Print on one side, at actual size (100%), not to fit the page.",
        "Cards: fold each page along its dashed line with the print outside, glue it, and cut along",
        "the solid lines. They come out 1.75 by 2.46 inches (44 by 63 mm).",
        "Tiles: a square is one inch. A Castle tile is two inches, and its arrow is the way in.",
    )
    for number, line in enumerate(advice):
        paper.write(line, (INCH, 1.65 * INCH + 16 * number), 11.5)
    paper.ruler((INCH, 2.8 * INCH))
    found: dict[str, list[int]] = {}
    for number, names in enumerate(holds, 2):
        for name in names:
            found.setdefault(name, []).append(number)
    for row, (name, on) in enumerate(found.items()):
        y = 3.4 * INCH + 19 * row
        paper.write(str(len(on)), (1.3 * INCH, y), 12, align=1)
        paper.write(name, (1.45 * INCH, y), 12, "bold")
        paper.write(f"page {on[0]}" if on[0] == on[-1] else f"pages {on[0]} to {on[-1]}", (4 * INCH, y), 12)


def _layout(card: Card) -> tuple[int, float, tuple[str, ...]]:
    """The picture's height, and the size and lines of the words."""
    for height, size in _LAYOUTS:
        picture = height if card.art or card.tile else 0
        lines = text.wrapped(card.words, round(size * FINE), round((WIDE - 2 * _PAD) * FINE))
        fits = int((TALL - _NAME - _FOOT - picture - 4) / (size * _LEADING) - 1.3 * len(card.rows))
        if len(lines) <= fits:
            return picture, size, lines
    return picture, size, (*lines[: max(0, fits - 1)], "…")


class _Printer:
    def __init__(self, paper: Paper, printed: dict[str, Tile]) -> None:
        self._paper, self._tiles, self._picture = paper, printed, cache(self._drawn)

    def page(self, pairs: list[tuple[Deck, Card]]) -> None:
        paper, rows = self._paper, -(-len(pairs) // _ACROSS)
        names = ", ".join(dict.fromkeys(deck.name for deck, _ in pairs))
        paper.page(f"{names} cards", "Fold on the dashed line, glue, and cut on the solid lines.")
        # The fold has a gutter, so that every edge of a card is a cut one.
        fold, gutter, top = paper.rect.centerx, 7, (paper.rect.h - _DOWN * TALL) / 2 - 4
        for number, (deck, card) in enumerate(pairs):
            row, column = divmod(number, _ACROSS)
            away = gutter + (_ACROSS - 1 - column) * WIDE
            self._front(card, FRect(fold - away - WIDE, top + row * TALL, WIDE, TALL))
            self._back(deck, FRect(fold + away, top + row * TALL, WIDE, TALL))
        reach, bottom = gutter + _ACROSS * WIDE + 10, top + rows * TALL
        for row in range(rows + 1):
            paper.line((fold - reach, top + row * TALL), (fold + reach, top + row * TALL))
        for x in (fold + way * (gutter + n * WIDE) for way in (-1, 1) for n in range(_ACROSS + 1)):
            paper.line((x, top - 8), (x, bottom + 6))
        paper.line((fold, top - 16), (fold, bottom + 6), (5, 3), GREY)

    def _drawn(self, ground: str, name: str = "", tile: str = "", height: int = 0) -> ImageReader:
        surface = Surface((round(WIDE * _DOTS), round(TALL * _DOTS)), depth=32)
        surface.fill(WHITE if ground == "face" else (20, 16, 16))
        surface.blit(art.picture(f"cards/{ground}", *surface.size), (0, 0))
        if size := round(height * _DOTS):
            if tile:
                squares = self._tiles[tile].rect
                cell = max(4, int(min(size / (squares.h + 0.3), surface.width * 0.8 / (squares.w + 0.3))))
                picture = tiles.picture(self._tiles[tile], squares, cell, cell // 5, (0, 0, 0, 0))
            else:
                picture = art.emblem(name, name.partition("/")[2], size)
            surface.blit(picture, picture.get_rect(center=(surface.width / 2, _NAME * _DOTS + size / 2)))
        return photograph(surface)

    def _front(self, card: Card, box: FRect) -> None:
        paper, (picture, size, lines), room = self._paper, _layout(card), WIDE - 2 * _PAD
        paper.show(self._picture("face", card.art, card.tile, picture), box)
        heading = min(11.5, (room - 14) * 100 / max(1, text.width(card.name, 100, "bold")))
        paper.write(card.name, (box.centerx, box.y + 25), max(6, heading), "bold", SEPIA, 0.5, room)
        y = box.y + _NAME + picture + 2
        for line in lines:
            y += size * _LEADING
            paper.write(line, (box.centerx, y), size, colour=SEPIA, align=0.5)
        for name, value in card.rows:
            if (y := y + size * _LEADING * 1.3) > box.bottom - _FOOT + 2:
                break
            paper.line((box.x + _PAD, y - size), (box.right - _PAD, y - size), colour=(190, 170, 130))
            left = room - text.width(value, round(size * 0.92 * FINE), "bold") / FINE
            paper.write(name, (box.x + _PAD, y), size * 0.92, colour=SEPIA, room=left)
            paper.write(value, (box.right - _PAD, y), size * 0.92, "bold", SEPIA, 1)

    def _back(self, deck: Deck, box: FRect) -> None:
        """Named, since several decks share a picture."""
        self._paper.show(self._picture(deck.back), box)
        plate = FRect(0, 0, 78, 15).move_to(center=(box.centerx, box.bottom - 27))
        self._paper.frame(plate, SEPIA, (246, 234, 200), 4)
        self._paper.write(deck.name, (plate.centerx, plate.bottom - 4.3), 9.5, "bold", SEPIA, 0.5)
