"""The tools, and the searchable palette of all that can be put on the board."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from time import perf_counter

from pygame import Rect, Surface

from game.render.cache import Pictures
from game.render.colours import DIM, GOLD, HOVER, RAISED
from game.rules.ruleset import Entry
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Point, Spot, Tip
from game.ui.dialogs import Menu
from game.ui.edit.ghost import thumbnail
from game.ui.field import Field
from game.ui.paging import Scroll

ORDER = ("Fittings", "Monsters", "Heroes", "Props", "Rooms", "Passages", "Castle")
DRAWING = 0.005  # Seconds a frame spent on new thumbnails.


class Palette:
    def __init__(
        self,
        app: App,
        entries: Callable[[], Sequence[Entry]],
        take: Callable[[Entry], None],
        drop: Callable[[], None],
    ) -> None:
        self._app, self._entries, self._take, self._drop = app, entries, take, drop
        self.search = Field(app, "palette-search", hint="Search  ( / )", limit=40, changed=self._rewind)
        self.group, self._scroll = "", Scroll("palette")
        self.unfinished = False  # Some thumbnails wait for the next frame.
        self._pictures = Pictures(12)

    def _rewind(self) -> None:
        self._scroll.top = 0

    def _listed(self) -> list[Entry]:
        words = self.search.words.casefold().split()

        def wanted(entry: Entry) -> bool:
            if words:
                return all(word in f"{entry.name} {entry.group}".casefold() for word in words)
            return self.group in ("", entry.group)

        return sorted(
            filter(wanted, self._entries()), key=lambda entry: (*ORDER, entry.group).index(entry.group)
        )

    def draw(self, c: Canvas, rect: Rect, tools: Sequence[Choice], held: Entry | None) -> None:
        wide = (rect.w + c.u(4)) // 2
        for number, tool in enumerate(tools):
            row, column = divmod(number, 2)
            c.button(
                tool, Rect(rect.x + column * wide, rect.y + row * c.u(32), wide - c.u(4), c.u(28)), keys=False
            )
        y = rect.y + -(-len(tools) // 2) * c.u(32) + c.u(2)
        self.search.draw(c, Rect(rect.x, y, rect.w - c.u(34), c.u(30)), "/")
        groups = Choice("groups", "Show one kind", self._choose_group, "chevron-down", on=bool(self.group))
        c.button(groups, Rect(rect.right - c.u(30), y, c.u(30), c.u(30)), labelled=False)
        box = Rect(rect.x, y + c.u(34), rect.w + c.u(4), rect.bottom - y - c.u(34))
        with c.clipped(box):
            self._draw_entries(c, box, held)

    def _draw_entries(self, c: Canvas, box: Rect, held: Entry | None) -> None:
        across = max(1, (box.w - c.u(14)) // c.u(46))
        pitch, heading = (box.w - c.u(14)) // across, c.u(24)
        groups = [
            (group, list(entries)) for group, entries in groupby(self._listed(), lambda entry: entry.group)
        ]
        heights = [heading + -(-len(entries) // across) * pitch for _, entries in groups]
        y = box.y - self._scroll.draw(c, box, box.h, sum(heights), c.u(60))
        self.unfinished, deadline = False, perf_counter() + DRAWING
        for (group, entries), tall in zip(groups, heights, strict=True):
            c.text(group, (box.x + c.u(2), y + c.u(4)), 14, DIM, "bold")
            for number, entry in enumerate(entries):
                row, column = divmod(number, across)
                cell = Rect(box.x + column * pitch, y + heading + row * pitch, pitch - c.u(3), pitch - c.u(3))
                if cell.colliderect(box):
                    self._draw_entry(c, cell, entry, entry == held, deadline)
            y += tall
        if not groups:
            c.text("Nothing matches.", (box.x + c.u(2), y + c.u(4)), 15, DIM, "italic")

    def _draw_entry(self, c: Canvas, cell: Rect, entry: Entry, held: bool, deadline: float) -> None:
        def drag(_: Point) -> None:
            self._take(entry)

        def let_go() -> None:
            self._take(entry)
            self._drop()
            self._app.focus = ""  # So that Enter now puts it on the board.

        tip = Tip(entry.name, hint="Drag it onto the board, or click and then click there.")
        lit = c.spot(Spot(f"palette:{entry.id}", cell, let_go, tip, drag=drag))
        c.panel(cell, HOVER if lit or held else RAISED, GOLD if held else None, 5, 2)
        if picture := self._picture(entry, cell.w - c.u(4), deadline):
            c.blit(picture, cell.center, "center")

    def _picture(self, entry: Entry, size: int, deadline: float) -> Surface | None:
        key = entry.id, size, repr(entry.arguments)
        if not (picture := self._pictures.get(key)) and perf_counter() < deadline:
            picture = self._pictures.keep(key, thumbnail(entry, size))
        self.unfinished |= not picture
        return picture

    def _choose_group(self) -> None:
        def show(group: str) -> None:
            self.group = group
            self._rewind()
            self.search.set("")

        groups = ("", *(group for group in ORDER if any(entry.group == group for entry in self._entries())))
        rows = [
            Choice(f"group:{group}", group or "Everything", partial(show, group), on=group == self.group)
            for group in groups
        ]
        self._app.open(Menu(self._app, rows, self._app.corner("groups", below=True)))
