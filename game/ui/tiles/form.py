"""The editor's card: a tile's quantity and rolls."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.content.schema import MOST_CONTENTS, MOST_DOORS, Content, Pack, read_monster_roll
from game.render.colours import DIM, INK
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Menu
from game.ui.paging import abreast
from game.ui.tiles.sheet import Sheet

_MONSTERS = ("none", "M6", "M5", "M4", "M3", "1+M6", "1+M5", "1+M4", "2+M5")
# The Treasure cards that a piece of furniture holds.
_TREASURE = {"chest": 2, "tomb": 1, "bookcase": 1, "cupboard": 1, "weapon-rack": 1, "alchemists-bench": 1}
_NOT_OFFERED = ("pit", "abyss")  # They are printed on a floor, not put on it.
LABEL = 96  # Units for the words on the left of a row.


def monster_words(roll: str) -> str:
    always, face = read_monster_roll(roll)
    if not face:
        return "None"
    each = "per hero rolling 6" if face == 6 else f"per hero rolling {face}+"
    return f"{always}, plus 1 {each}" if always else f"1 {each}"


def _figure(c: Canvas, number: int, within: Rect) -> None:
    c.text(str(number), (within.centerx, within.centery - c.u(2)), 18, INK, "numerals", "center")


def stepper(
    c: Canvas,
    rect: Rect,
    name: str,
    now: int,
    most: int,
    pick: Callable[[int], object],
    *,
    least: int = 0,
    step: int = 1,
    figure: int = 34,
) -> Rect:
    """`figure` is the units between its buttons. Returns the space left on its right."""
    less = Rect(rect.topleft, (c.u(32), rect.h))
    more = less.move(c.u(32 + figure), 0)
    for place, label, icon, to, limit in (
        (less, "Less", "minus", max(least, now - step), "least"),
        (more, "More", "plus", min(most, now + step), "most"),
    ):
        why_not = f"{now} is the {limit}." if to == now else ""
        choice = Choice(f"{name}:{label.lower()}", label, partial(pick, to), icon, why_not=why_not)
        c.button(choice, place, labelled=False)
    _figure(c, now, less.union(more))
    return Rect(more.right + c.u(10), rect.y, rect.right - more.right - c.u(10), rect.h)


def labelled(c: Canvas, row: Rect, label: str, about: str) -> Rect:
    words = Rect(row.topleft, (c.u(LABEL), row.h))
    c.text(label, words.midleft, 16, INK, "bold", "midleft")
    c.spot(Spot(f"about:{label}", words, tip=Tip(label, [about]), focusable=False))
    return Rect(words.topright, (row.w - words.w, row.h))


class Form:
    def __init__(self, app: App, sheet: Sheet, cards: Pack) -> None:
        self._app, self._sheet, self._cards = app, sheet, cards

    def _set(self, field: str, value: Any) -> None:
        self._sheet.change(replace(self._sheet.draft, **{field: value}))

    def _count(self, c: Canvas, rect: Rect, field: str, most: int, note: str) -> None:
        rest = stepper(c, rect, field, getattr(self._sheet.draft, field), most, partial(self._set, field))
        c.text(note, rest.midleft, 14, DIM, "text", "midleft", rest.w)

    def _menu(self, c: Canvas, rect: Rect, name: str, words: str, choices: list[Choice]) -> None:
        def drop() -> None:
            self._app.open(Menu(self._app, choices, self._app.corner(name, below=True)))

        c.button(Choice(name, words, drop, "chevron-down"), rect)

    def draw(self, c: Canvas, rows: Iterator[Rect]) -> None:
        draft = self._sheet.draft
        rect = labelled(c, next(rows), "Quantity", "How many you own: its cards in the deck.")
        self._count(c, rect, "count", 40, "in the deck" if draft.count else "on maps only")
        rect = labelled(
            c, next(rows), "Monsters", "Monster cards drawn when it is laid. Each hero rolls a die."
        )
        rolls = [
            Choice(roll, monster_words(roll), partial(self._set, "monsters", roll), on=roll == draft.monsters)
            for roll in _MONSTERS
        ]
        self._menu(c, rect, "monsters", monster_words(draft.monsters), rolls)
        if draft.kind == "passage":
            self._draw_doors(c, next(rows), next(rows))
            return
        rect = labelled(c, next(rows), "Furniture", "What does not fit in the room is left out.")
        names = [self._cards.furniture[content.prop].name for content in draft.contents]
        words = ", ".join(["Chosen by a roll", *names] if draft.furnishing else names) or "None"
        self._menu(c, rect, "furniture", words, self._furniture())
        rect = labelled(c, next(rows), "Search", "Treasure cards for the hero who searches the room.")
        self._count(c, rect, "search", 20, "treasure card" if draft.search == 1 else "treasure cards")
        rect = labelled(c, next(rows), "Traps", "Hidden in the floor, on squares chosen by lot.")
        self._count(c, rect, "traps", 6, "hidden in the floor")

    def _draw_doors(self, c: Canvas, faces: Rect, counts: Rect) -> None:
        doors, about = (
            self._sheet.draft.doors,
            "A die says how many doors it has. Click a number to raise it.",
        )
        faces, counts = labelled(c, faces, "On a roll of", about), labelled(c, counts, "Doors", about)
        for face, (now, rect) in enumerate(zip(doors, abreast(counts, 6, c.u(4)), strict=True)):
            c.text(str(face + 1), (rect.centerx, faces.centery), 17, DIM, "bold", "center")
            raised = (*doors[:face], (now + 1) % (MOST_DOORS + 1), *doors[face + 1 :])
            c.button(Choice(f"doors:{face + 1}", "", partial(self._set, "doors", raised)), rect)
            _figure(c, now, rect)

    def _furniture(self) -> list[Choice]:
        draft = self._sheet.draft

        def toggle(key: str, label: str, on: bool, field: str, value: Any) -> Choice:
            return Choice(key, label, partial(self._set, field, value), "check" if on else "", on=on)

        bare = partial(self._sheet.change, replace(draft, furnishing=None, contents=()))
        rolled = bool(draft.furnishing)
        choices = [
            Choice("bare", "None", bare),
            toggle(
                "rolled",
                "Chosen by a roll, as in a plain room",
                rolled,
                "furnishing",
                None if rolled else "plain",
            ),
        ]
        for key, piece in self._cards.furniture.items():
            rest = tuple(content for content in draft.contents if content.prop != key)
            on, more = rest != draft.contents, (*rest, Content(prop=key, treasure=_TREASURE.get(key, 0)))
            if on or (key not in _NOT_OFFERED and len(more) <= MOST_CONTENTS):
                choices.append(toggle(f"prop:{key}", piece.name, on, "contents", rest if on else more))
        return choices
