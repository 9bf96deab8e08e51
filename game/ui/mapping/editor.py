"""What a free map adds to the editor: rooms, painting, notes, wounds and hiding."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from pygame import Event

from game.board.editing import Thing, gather, squares_of
from game.board.grid import Cell, bounds, outline
from game.board.state import WIDEST_PIECE, Door, Figure, Piece, Prop
from game.board.ways import floor
from game.engine.errors import IllegalEdit
from game.render import text
from game.render.colours import GOLD, INK
from game.render.painter import Painter
from game.render.scene import NOTES
from game.rules.ruleset import Entry
from game.rules.table import stock
from game.ui.canvas import Canvas, Choice, Tip
from game.ui.dialogs import Ask, Reading
from game.ui.edit.editor import Editor, box

if TYPE_CHECKING:
    from game.ui.play.pointing import Pointed
    from game.ui.play.table import Table

_SENTENCES = {
    "room": "Drag out a room of any size.",
    "paint": "Paint squares by dragging; start on a painted one to rub out.",
    "label": "Click where the label goes.",
    "pin": "Click where the note goes.",
}
LONGEST_TIP = 320  # Letters of a note.


class MapEditor(Editor):
    def __init__(self, table: "Table[Any, Any]") -> None:
        super().__init__(table)
        self.painted: set[Cell] = set()
        self._painted_on, self._rubbing = 1, False
        self._entries: tuple[object, list[Entry]] = (None, [])

    def entries(self) -> Sequence[Entry]:
        cards = self.match.palette_cards()
        if self._entries[0] is not cards:
            self._entries = cards, stock.palette(cards)
        return self._entries[1]

    def tools(self) -> list[Choice]:
        return [
            *super().tools(),
            self.tool_button("room", "Room", "plus", _SENTENCES["room"], "3"),
            self.tool_button("paint", "Paint", "pencil", "A room or passage of any shape.", "4"),
            self.tool_button("label", "Label", "bookmark", "Words on the map.", "5"),
            self.tool_button("pin", "Note", "star", "A pin that holds a note.", "6"),
        ]

    def sentence(self) -> str:
        return super().sentence() or _SENTENCES.get(self.tool, "Drag from the palette, or choose a tool.")

    def choices(self) -> list[Choice]:
        things, empty = self.things, "Paint some squares first." * (not self.painted)
        if self.tool == "paint":
            room = Choice(
                "make-room",
                "Make a room",
                partial(self._make, "room"),
                "check",
                "r",
                why_not=empty,
                primary=True,
            )
            return [
                room,
                Choice(
                    "make-passage",
                    "Make a passage",
                    partial(self._make, "passage"),
                    "check",
                    "p",
                    why_not=empty,
                ),
                Choice("rub-out", "Rub out", self.painted.clear, "trash", "delete", why_not=empty),
                *super().choices(),
            ]
        if not things:
            return super().choices()
        copy = Choice("duplicate", "Duplicate", self._duplicate, "copy", "c")
        return [*self._own(things[0])[: 2 * (len(things) == 1)], copy, *super().choices()]

    def _change(
        self, key: str, label: str, icon: str, thing: Thing, hotkey: str = "", **changes: Any
    ) -> Choice:
        return Choice(key, label, partial(self.edit, "change", id=thing.id, **changes), icon, hotkey)

    def _asking(self, key: str, label: str, thing: Thing, field: str, limit: int) -> Choice:
        def answer(words: str) -> None:
            if field == "max_body" and not words.isdecimal():
                raise IllegalEdit("that is not a number")
            self.edit(
                "change", id=thing.id, **{field: words}, **({"body": words} if field == "max_body" else {})
            )

        now = str(getattr(thing, field))
        ask = Ask(self.app, label, now, answer, limit=max(limit, len(now)), empty=field == "text")
        return Choice(key, label, partial(self.app.open, ask), "pencil")

    def _own(self, thing: Thing) -> list[Choice]:
        """What only this kind of thing can do, the most used first."""
        rename = [self._asking("rename", "Rename", thing, "name", 60)] if hasattr(thing, "name") else []
        match thing:
            case Figure():
                wound = self._change("wound", "Wound", "minus", thing, ",", body=max(0, thing.body - 1))
                heal = self._change("heal", "Heal", "plus", thing, ".", body=thing.body + 1)
                mark = Choice(
                    "mark", "Its turn is next", partial(self.edit, "mark", figure=thing.id), "end-turn"
                )
                wound = wound._replace(why_not="It has no Body left." * (not thing.body))
                return [
                    wound,
                    heal,
                    mark,
                    self._asking("body", "Set its Body", thing, "max_body", 3),
                    *rename,
                ]
            case Door():
                return [
                    self._change(
                        "open", "Close" if thing.beyond else "Open", "door", thing, "o", open=not thing.beyond
                    ),
                    self._change(
                        "secret",
                        "Make plain" if thing.secret else "Make secret",
                        "secret",
                        thing,
                        secret=not thing.secret,
                    ),
                ]
            case Prop(kind="pin"):
                read = Choice(
                    "read", "Read", partial(self.app.open, Reading(self.app, thing.name, thing.text)), "book"
                )
                return [read, self._asking("note", "Change the note", thing, "text", 2000), *rename]
            case Piece():
                return [
                    self._change(
                        "hide",
                        "Reveal" if thing.hidden else "Hide",
                        "search",
                        thing,
                        "h",
                        hidden=not thing.hidden,
                    ),
                    *rename,
                ]
        # A staircase's two ends know each other by their name.
        return [] if isinstance(thing, Prop) and thing.kind.startswith("stairs-") else rename

    def offers(self, things: Sequence[Thing]) -> list[Choice]:
        level = min(squares_of(thing)[0].level for thing in things)
        top = "This is the top level." * (level == 1)
        return [
            *(self._own(things[0]) if len(things) == 1 else ()),
            Choice("turn", "Turn", self.rotate, "rotate", "r"),
            Choice("duplicate", "Duplicate", self._duplicate, "copy", "c"),
            Choice(
                "level-up", "Move up a level", partial(self._change_level, level, -1), "climb-up", why_not=top
            ),
            Choice("level-down", "Move down a level", partial(self._change_level, level, 1), "climb-down"),
            Choice("delete", "Delete", partial(self.to_selection, "delete"), "trash", "delete"),
        ]

    def _change_level(self, level: int, way: int) -> None:
        self.to_selection("move", levels=way)
        self.table.chosen_level = level + way

    def _duplicate(self) -> None:
        """A tile goes to the first clear floor on its right. The copy becomes the selection."""
        before = self.match.view
        chosen = gather(before, [thing.id for thing in self.things])
        width = bounds(sq.cell for thing in chosen.each() for sq in squares_of(thing))[2]
        taken, squares = (
            floor(before),
            [sq for piece in before.pieces.values() if piece.id in self.selected for sq in piece.squares],
        )
        clear = (dx for dx in count(width) if not any(sq._replace(x=sq.x + dx) in taken for sq in squares))
        self.to_selection("duplicate", dx=next(clear))
        after = self.match.view
        tables = ("pieces",) if chosen.pieces else ("doors", "props", "figures")
        self.selected = [
            key for table in tables for key in getattr(after, table) if key not in getattr(before, table)
        ]

    def describe(self, thing: Thing) -> Tip:
        tip = super().describe(thing)
        if isinstance(thing, Figure):
            return tip._replace(stats=[("body", f"{thing.body}/{thing.max_body}")])
        if isinstance(thing, Prop) and thing.text:
            more = "… Right-click to read it all." * (len(thing.text) > LONGEST_TIP)
            return tip._replace(lines=[" ".join(thing.text[:LONGEST_TIP].split()) + more])
        return tip

    def press(self) -> bool:
        mine = super().press()
        if self.tool == "paint" and self.start:
            self._rubbing = self.start.square.cell in self.painted
            self._paint(self.start)
        return mine

    def motion(self, event: Event) -> None:
        super().motion(event)
        if self.tool == "paint" and self.start and (pointed := self.table.pointed()):
            # A quick stroke skips squares, so every one on the way is painted.
            steps = int(self.start.at.distance_to(pointed.at) * 3) + 1
            for step in range(1, steps + 1):
                self._paint(pointed._replace(at=self.start.at.lerp(pointed.at, step / steps)))
            self.start = pointed

    def _paint(self, pointed: "Pointed") -> None:
        self._painted_on = pointed.level if not self.painted else self._painted_on
        (self.painted.discard if self._rubbing else self.painted.add)(pointed.square.cell)

    def _make(self, kind: str) -> None:
        left, top, width, height = bounds(self.painted)
        if max(width, height) > WIDEST_PIECE:
            raise IllegalEdit(f"a tile spans at most {WIDEST_PIECE} squares")
        cells = sorted((x - left, y - top) for x, y in self.painted)
        self.edit("tile", kind=kind, cells=cells, x=left, y=top, level=self._painted_on)
        self.painted = set()

    def use_tool(self, start: "Pointed", end: "Pointed") -> None:
        where = {"level": start.level, "x": end.square.x, "y": end.square.y}
        if self.tool == "room":
            area = box(start, end)
            self.edit("tile", size=area.size, x=area.x, y=area.y, level=start.level)
        elif self.tool == "paint" and self.table.cursor:
            self._rubbing = end.square.cell in self.painted
            self._paint(end)
        elif self.tool in NOTES:
            kind = self.tool

            def write(words: str) -> None:
                self.edit(
                    "prop",
                    kind=kind,
                    **where,
                    **({"name": words} if kind == "label" else {"name": "Note", "text": words}),
                )
                self.use("select")

            self.app.open(
                Ask(
                    self.app,
                    "Label" if kind == "label" else "Note",
                    "",
                    write,
                    limit=60 if kind == "label" else 2000,
                )
            )

    def draw(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        super().draw(c, painters)
        if self.painted and (painter := painters.get(self._painted_on)):
            painter.wash(sorted(self.painted), GOLD, 90)
            painter.trace(list(outline(self.painted)), GOLD)
        if (
            self.tool == "room"
            and self.start
            and (pointed := self.table.pointed())
            and pointed.level in painters
        ):
            area = box(self.start, pointed)
            size = text.outlined(f"{area.w} by {area.h}", c.u(20), INK)
            painters[pointed.level].centred(size, area.x + area.w / 2, area.y + area.h / 2)
