"""The fields of an event table: its kind, and its columns with each entry's chance."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import cycle

from pygame import Rect

from game.content.events import SHAPES, EventTable, first_chances
from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Menu
from game.ui.odds import percent
from game.ui.tiles.store import Raw
from game.ui.workshop import offers
from game.ui.workshop.chooser import Chooser
from game.ui.workshop.draft import Sheet
from game.ui.workshop.parts import Part

_METHODS = {
    "paired": ("Paired", "A card picks the row and a d6 the side. Drawn again, it gives the other side."),
    "simple": ("Simple", "The card's number picks the event."),
    "nine": ("Two columns", "A d6 on the left; if that has happened, a d3 on the right."),
    "twelve": ("Two columns", "A d6 on the left; if that has happened, a d6 on the right."),
    "eighteen": ("Three columns", "A d3 picks the column and a d6 the row. Nothing repeats."),
}


def kind_name(method: str, entries: int) -> str:
    return f"{_METHODS[method][0]}, {entries} events"


def chances(values: Raw) -> dict[str, Fraction]:
    """Of each place in the table, as "COLUMN:ROW", so that an event that is there twice is told apart."""
    columns = [[f"{x}:{y}" for y in range(len(column))] for x, column in enumerate(values["columns"])]
    return first_chances(EventTable.model_construct(**values).model_copy(update={"columns": columns}))


@dataclass(frozen=True)
class Kind(Part):
    def _reshape(self, sheet: Sheet, method: str, shape: tuple[int, ...]) -> None:
        """Entries keep their places. New places take those that lost theirs, and then unused events."""
        old, events = sheet.values["columns"], sheet.draft.cards.events
        columns: list[list[str]] = [old[x][:rows] if x < len(old) else [] for x, rows in enumerate(shape)]
        placed, held = ({event for column in table for event in column} for table in (columns, old))
        spare = cycle([*sorted(held - placed), *(key for key in events if key not in held), *events])
        for column, rows in zip(columns, shape, strict=True):
            column += [next(spare) for _ in range(rows - len(column))]
        starred = [row for row in sheet.values["starred"] if method == "paired" and row <= shape[0]]
        sheet.draft.change((), {"method": method, "columns": columns, "starred": starred})

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        now, app = (sheet.values["method"], tuple(map(len, sheet.values["columns"]))), sheet.app
        kinds = [
            Choice(
                f"kind:{method}:{sum(shape)}",
                kind_name(method, sum(shape)),
                partial(self._reshape, sheet, method, shape),
                about=_METHODS[method][1],
                on=now == (method, shape),
            )
            for method, shapes in SHAPES.items()
            for shape in shapes
        ]

        def drop() -> None:
            app.open(Menu(app, kinds, app.corner("kind", below=True)))

        name = kind_name(now[0], sum(now[1]))
        c.button(Choice("kind", name, drop, "chevron-down", about=_METHODS[now[0]][1]), rect)


@dataclass(frozen=True)
class Columns(Part):
    fills = True

    def _place(self, sheet: Sheet, x: int, y: int, event: str) -> None:
        columns = [list(column) for column in sheet.values["columns"]]
        columns[x][y] = event
        sheet.set("columns", columns)

    def _choose(self, sheet: Sheet, x: int, y: int) -> None:
        held, events = [sheet.values["columns"][x][y]].copy, offers.events_in_full(sheet.draft.cards)
        sheet.app.open(
            Chooser(sheet.app, f"An event for row {y + 1}", events, held, partial(self._place, sheet, x, y))
        )

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        columns, starred, paired = (
            sheet.values["columns"],
            sheet.values["starred"],
            sheet.values["method"] == "paired",
        )
        events, odds = offers.events(sheet.draft.cards), chances(sheet.values)
        tall, left = min(c.u(58), (rect.h + c.u(4)) // len(columns[0])), rect.x + c.u(56 if paired else 24)
        wide = (rect.right - left + c.u(6)) // len(columns)
        for y in range(len(columns[0])):
            row = Rect(rect.x, rect.y + y * tall, rect.w, tall - c.u(4))
            c.text(str(y + 1), row.midleft, 17, GOLD, "numerals", "midleft")
            if paired:
                flip, on = partial(sheet.set, "starred", sorted({*starred} ^ {y + 1})), y + 1 in starred
                about = "In a starred row the left event always comes first."
                star = Choice(
                    f"star:{y + 1}", "Starred" if on else "Star it", flip, "star", about=about, on=on
                )
                c.button(star, Rect(row.x + c.u(18), row.y, c.u(32), row.h), labelled=False, flat=True)
            for x, event in ((x, events[column[y]]) for x, column in enumerate(columns) if y < len(column)):
                place, chance = Rect(left + x * wide, row.y, wide - c.u(6), row.h), odds[f"{x}:{y}"]
                told = (
                    f"{percent(chance)} to be the first event." if chance else "It comes only after another."
                )
                tip = Tip(event.name, [event.about, told], hint="Click to choose another.")
                lit = c.spot(Spot(f"entry:{x}:{y}", place, partial(self._choose, sheet, x, y), tip))
                c.panel(place, HOVER if lit else RAISED, GOLD if lit else EDGE, 5)
                picture = event.picture(min(c.u(42), place.h - c.u(4)))
                start = c.blit(picture, (place.x + c.u(3), place.centery), "midleft").right + c.u(6)
                words, two = percent(chance) if chance else "later", place.h >= c.u(40)
                at, anchor = (
                    ((start, place.centery + c.u(10)), "midleft")
                    if two
                    else (place.move(-c.u(7), 0).midright, "midright")
                )
                used = c.text(words, at, 15, GOLD if chance else DIM, "text", anchor)
                room = (place.right if two else used.x) - start - c.u(4)
                c.text(event.name, (start, place.centery - c.u(9) * two), 16, INK, "text", "midleft", room)
