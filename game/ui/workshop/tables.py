"""The fields of an event table: its kind, and its columns with each entry's chance."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import cycle

from pygame import Rect

from game.content.events import SHAPES, EventTable, first_chances
from game.content.reading import Raw
from game.render.colours import DIM, GOLD, INK
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Menu
from game.ui.odds import percent
from game.ui.workshop import offers
from game.ui.workshop.bench import plate
from game.ui.workshop.chooser import Chooser, Offer
from game.ui.workshop.draft import Sheet
from game.ui.workshop.parts import Part, slot

_METHODS = {
    "paired": ("Paired", "A card picks the row and a die the side. The other side comes next time."),
    "simple": ("Simple", "The card's number picks the event."),
    "nine": ("Two columns", "A die picks from the left; if that has happened, from the three on the right."),
    "twelve": ("Two columns", "A die picks from the left; if that has happened, from the right."),
    "eighteen": ("Three columns", "One die picks the column and another the row. Nothing repeats."),
}
_STAR = "In a starred row the left event always comes first."


def rule(values: Raw) -> str:
    """How an event is picked from the table."""
    about = _METHODS[values["method"]][1]
    return f"{about} {_STAR}" if values["method"] == "paired" else about


def told_chance(chance: Fraction) -> str:
    return percent(chance) if chance else "never first"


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
        app, method_now, shape_now = (
            sheet.app,
            sheet.values["method"],
            tuple(map(len, sheet.values["columns"])),
        )
        kinds = [
            Choice(
                f"kind:{method}:{sum(shape)}",
                kind_name(method, sum(shape)),
                partial(self._reshape, sheet, method, shape),
                about=_METHODS[method][1],
                on=(method, shape) == (method_now, shape_now),
            )
            for method, shapes in SHAPES.items()
            for shape in shapes
        ]

        def drop() -> None:
            app.open(Menu(app, kinds, app.corner("kind", below=True)))

        name = kind_name(method_now, sum(shape_now))
        slot(c, rect, "kind", [], name, drop, Tip(name, [rule(sheet.values)]), INK)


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
        columns, paired = sheet.values["columns"], sheet.values["method"] == "paired"
        events, odds = offers.events(sheet.draft.cards), chances(sheet.values)
        tall, left = min(c.u(58), (rect.h + c.u(4)) // len(columns[0])), rect.x + c.u(56 if paired else 24)
        wide = (rect.right - left + c.u(6)) // len(columns)
        for y in range(len(columns[0])):
            row = Rect(rect.x, rect.y + y * tall, rect.w, tall - c.u(4))
            c.text(str(y + 1), row.midleft, 17, GOLD, "numerals", "midleft")
            if paired:
                _draw_star(c, Rect(row.x + c.u(18), row.y, c.u(32), row.h), sheet, y + 1)
            for x, column in enumerate(columns):
                if y < len(column):
                    place = Rect(left + x * wide, row.y, wide - c.u(6), row.h)
                    spot = Spot(f"entry:{x}:{y}", place, partial(self._choose, sheet, x, y))
                    _draw_entry(c, spot, events[column[y]], odds[f"{x}:{y}"])


def _draw_star(c: Canvas, rect: Rect, sheet: Sheet, row: int) -> None:
    starred = set(sheet.values["starred"])
    flip, on = partial(sheet.set, "starred", sorted(starred ^ {row})), row in starred
    label, icon = ("Starred", "star") if on else ("Star it", "star-outline")
    star = Choice(f"star:{row}", label, flip, icon, about=_STAR, on=on)
    c.button(star, rect, labelled=False, flat=True)


def _draw_entry(c: Canvas, spot: Spot, event: Offer, chance: Fraction) -> None:
    told = f"{percent(chance)} to be a level's first event." if chance else "It comes only after another."
    spot.tip = Tip(event.name, [event.about, told], hint="Click to choose another.")
    plate(c, spot)
    place, ink = spot.rect, GOLD if chance else DIM
    picture = event.picture(min(c.u(42), place.h - c.u(4)))
    x = c.blit(picture, (place.x + c.u(3), place.centery), "midleft").right + c.u(6)
    if place.h >= c.u(40):  # There is room for two lines.
        c.text(told_chance(chance), (x, place.centery + c.u(10)), 15, ink, "text", "midleft")
        y, end = place.centery - c.u(9), place.right
    else:
        y = place.centery
        end = c.text(told_chance(chance), (place.right - c.u(7), y), 15, ink, "text", "midright").x
    c.text(event.name, (x, y), 16, INK, "text", "midleft", end - x - c.u(4))
