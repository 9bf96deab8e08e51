"""What a free map adds to the editor: rooms, painting, notes, wounds and hiding."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from pygame import Event

from game.board.editing import Thing, squares_of
from game.board.grid import Cell, bounds, outline
from game.board.state import WIDEST_PIECE, Door, Figure, Piece, Prop
from game.board.ways import floor
from game.engine.errors import IllegalEdit
from game.render import text
from game.render.colours import DIM, GOLD, INK
from game.render.painter import Painter
from game.rules.ruleset import Entry
from game.rules.table import stock
from game.rules.table.state import FLIGHTS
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
_FIRST_STEPS = (
    "Begin with a floor: choose Room and drag one out here, or scroll down the palette on the left for "
    "ready-made tiles. Then drag in doors, furniture, heroes and monsters."
)
LONGEST_NAME, LONGEST_NOTE, LONGEST_TIP = 60, 2000, 320  # Letters.


def _note_title(pin: Prop) -> str:
    """An imported quest's notes go by a letter or two."""
    return f"Note {pin.name}" if len(pin.name) <= 2 else pin.name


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

    @property
    def _bare(self) -> bool:
        s = self.match.view
        return not (s.pieces or s.doors or s.props or s.figures)

    def sentence(self) -> str:
        idle = (
            "Drag from the palette, or choose a tool."
            if self._bare
            else "Drag a thing to move it, or empty space to pan."
        )
        return super().sentence() or _SENTENCES.get(self.tool, idle)

    def choices(self) -> list[Choice]:
        if self.tool == "paint":
            return [*self._painting(), *super().choices()]
        if not (things := self.things):
            return super().choices()
        most_used = self._own(things[0])[:2] if len(things) == 1 else []
        return [
            *most_used,
            Choice("duplicate", "Duplicate", self._duplicate, "copy", "c"),
            *super().choices(),
        ]

    def _painting(self) -> list[Choice]:
        empty = "" if self.painted else "Paint some squares first."
        choices = [
            Choice("make-room", "Make a room", partial(self._make, "room"), "check", "r", primary=True),
            Choice("make-passage", "Make a passage", partial(self._make, "passage"), "check", "p"),
            Choice("rub-out", "Rub out", self.painted.clear, "trash", "delete"),
        ]
        return [choice._replace(why_not=empty) for choice in choices]

    def _change(
        self, key: str, label: str, icon: str, thing: Thing, hotkey: str = "", **changes: Any
    ) -> Choice:
        return Choice(key, label, partial(self.edit, "change", id=thing.id, **changes), icon, hotkey)

    def _asking(self, key: str, label: str, thing: Thing, field: str, limit: int) -> Choice:
        def answer(words: str) -> None:
            if field != "max_body":
                self.edit("change", id=thing.id, **{field: words})
            elif words.isdecimal():
                self.edit("change", id=thing.id, max_body=words, body=words)
            else:
                raise IllegalEdit("that is not a number")

        now = str(getattr(thing, field))
        ask = Ask(self.app, label, now, answer, limit=max(limit, len(now)), empty=field == "text")
        return Choice(key, label, partial(self.app.open, ask), "pencil")

    def _own(self, thing: Thing) -> list[Choice]:
        """What only this kind of thing can do, the most used first."""
        rename = (
            [self._asking("rename", "Rename", thing, "name", LONGEST_NAME)] if hasattr(thing, "name") else []
        )
        match thing:
            case Figure():
                wound = self._change("wound", "Wound", "minus", thing, ",", body=max(0, thing.body - 1))
                return [
                    wound if thing.body else wound._replace(why_not="It has no Body left."),
                    self._change("heal", "Heal", "plus", thing, ".", body=thing.body + 1),
                    Choice(
                        "mark", "Its turn is next", partial(self.edit, "mark", figure=thing.id), "end-turn"
                    ),
                    self._asking("body", "Set its Body", thing, "max_body", 3),
                    *rename,
                ]
            case Door():
                swing, mask = (
                    "Close" if thing.beyond else "Open",
                    "Make plain" if thing.secret else "Make secret",
                )
                return [
                    self._change("open", swing, "door", thing, "o", open=not thing.beyond),
                    self._change("secret", mask, "secret", thing, secret=not thing.secret),
                ]
            case Prop(kind="pin"):
                read = partial(self.app.open, Reading(self.app, _note_title(thing), thing.text))
                rewrite = self._asking("note", "Change the note", thing, "text", LONGEST_NOTE)
                return [Choice("read", "Read", read, "book"), rewrite, *rename]
            case Prop() if thing.kind in FLIGHTS:  # Its two ends know each other by their name.
                return []
            case Piece():
                label = "Reveal" if thing.hidden else "Hide"
                return [self._change("hide", label, "search", thing, "h", hidden=not thing.hidden), *rename]
        return rename

    def offers(self, things: Sequence[Thing]) -> list[Choice]:
        level = min(squares_of(thing)[0].level for thing in things)
        top = "This is the top level." if level == 1 else ""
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
        chosen = self._gathered()
        width = bounds(sq.cell for thing in chosen.each() for sq in squares_of(thing))[2]
        taken, squares = floor(before), [square for piece in chosen.pieces for square in piece.squares]
        clear = (dx for dx in count(width) if not any(sq._replace(x=sq.x + dx) in taken for sq in squares))
        self.to_selection("duplicate", dx=next(clear))
        after = self.match.view
        tables = ("pieces",) if chosen.pieces else ("doors", "props", "figures")
        self.selected = [
            key for table in tables for key in getattr(after, table) if key not in getattr(before, table)
        ]

    def describe(self, thing: Thing) -> Tip:
        tip = super().describe(thing)
        if isinstance(thing, Prop) and thing.kind == "pin":
            tip = tip._replace(title=_note_title(thing))
        if isinstance(thing, Figure):
            return tip._replace(stats=[("body", f"{thing.body}/{thing.max_body}")])
        if isinstance(thing, Prop) and thing.text:
            more = "… Right-click to read it all." if len(thing.text) > LONGEST_TIP else ""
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
        if not self.painted:
            self._painted_on = pointed.level
        (self.painted.discard if self._rubbing else self.painted.add)(pointed.square.cell)

    def _make(self, kind: str) -> None:
        left, top, width, height = bounds(self.painted)
        if max(width, height) > WIDEST_PIECE:
            raise IllegalEdit(f"a tile spans at most {WIDEST_PIECE} squares")
        cells = sorted((x - left, y - top) for x, y in self.painted)
        self.edit("tile", kind=kind, cells=cells, x=left, y=top, level=self._painted_on)
        self.painted = set()

    def use_tool(self, start: "Pointed", end: "Pointed") -> None:
        def write(**words: str) -> None:
            self.edit("prop", kind=self.tool, level=start.level, x=end.square.x, y=end.square.y, **words)
            self.use("select")

        if self.tool == "room":
            area = box(start, end)
            self.edit("tile", size=area.size, x=area.x, y=area.y, level=start.level)
        elif self.tool == "paint" and self.table.cursor:
            self._rubbing = end.square.cell in self.painted
            self._paint(end)
        elif self.tool == "label":
            self.app.open(Ask(self.app, "Label", "", lambda words: write(name=words), limit=LONGEST_NAME))
        elif self.tool == "pin":
            self.app.open(
                Ask(self.app, "Note", "", lambda words: write(name="Note", text=words), limit=LONGEST_NOTE)
            )

    def draw(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        super().draw(c, painters)
        if self.painted and (painter := painters.get(self._painted_on)):
            painter.wash(sorted(self.painted), GOLD, 90)
            painter.trace(list(outline(self.painted)), GOLD)
        pointed = self.table.pointed()
        if self.tool == "room" and self.start and pointed and pointed.level in painters:
            area = box(self.start, pointed)
            size = text.outlined(f"{area.w} by {area.h}", c.u(20), INK)
            painters[pointed.level].centred(size, area.x + area.w / 2, area.y + area.h / 2)
        if self._bare and self.tool == "select" and not (self.held or self.app.dialogs):
            board = self.table.viewport.rect
            y = c.text("An empty table", board.move(0, -c.u(44)).center, 24, GOLD, "title", "center").bottom
            c.paragraph(
                _FIRST_STEPS,
                (board.centerx, y + c.u(8)),
                min(c.u(430), board.w - c.u(40)),
                17,
                DIM,
                anchor="midtop",
            )
