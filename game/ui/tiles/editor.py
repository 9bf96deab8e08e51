"""The dialog in which a room or a passage is made."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from pydantic import ValidationError
from pygame import Event, Rect, Surface

from game import folders
from game.board.grid import bounds
from game.content import reading
from game.content.schema import Passage, Room
from game.engine.errors import GameError
from game.render import photos
from game.render.colours import DIM, GOLD, GREEN, INK, RED, TABLE
from game.rules.telling import plural
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, sentence
from game.ui.dialogs import Dialog, Message, safe_answer
from game.ui.field import Field
from game.ui.keys import show_keys
from game.ui.tiles import mine, store
from game.ui.tiles.draft import TINTS, Draft, Kind
from game.ui.tiles.form import Form, labelled, stepper
from game.ui.tiles.pictures import MOST_TRIM, Photo, PhotoDialog, preview
from game.ui.tiles.sheet import Sheet, Tool

_TOOLS: tuple[tuple[Tool, str, str, str], ...] = (
    ("brush", "pencil", "b", "Click or drag to paint floor. Start on floor to rub it out."),
    ("box", "fit", "x", "Drag out a box of floor. Start on floor to rub one out."),
    ("exits", "door", "e", "Click a wall to open it, and again to close it."),
)
_TRIM_STEP = 2


class TileEditor(Dialog):
    takes_arrows = True
    keys = (
        ("Arrows", "Move over the squares"),
        ("Space", "Paint or rub out a square"),
        ("Shift+arrow", "Paint a line; in Exits, open that wall"),
    )

    def __init__(
        self,
        app: App,
        kind: Kind,
        done: Callable[[str, Room | Passage], None],
        editing: tuple[str, Room | Passage] | None = None,
    ) -> None:
        super().__init__(app)
        self._done, self._key, self._cards = (
            done,
            editing[0] if editing else "",
            mine.up_to(folders.my_tiles()),
        )
        self._first = Draft.of(editing[1]) if editing else Draft(kind)
        self.sheet = Sheet(self._first)
        self._form = Form(app, self.sheet, self._cards)
        self._name = Field(app, "name", self._first.name, "What you call it", 40)
        self._photo: Photo | None = None
        with suppress(GameError):
            if editing and editing[1].photo and (path := reading.photo(folders.my_tiles(), editing[1].photo)):
                self._photo = Photo(photos.read(path))
        self._first_photo = self._photo
        self._refused: tuple[Draft, str] | None = None
        self._preview: tuple[object, Surface] | None = None

    @property
    def draft(self) -> Draft:
        return replace(self.sheet.draft, name=self._name.words)

    @property
    def trouble(self) -> str:
        draft = self.draft
        return draft.fault or (self._refused[1] if self._refused and self._refused[0] == draft else "")

    def handle(self, event: Event, key: str) -> None:
        self.sheet.press(key, self.app.shift)

    def draw(self, c: Canvas) -> None:
        draft = self.draft
        self.title = f"Edit {self._first.name}" if self._key else f"A new {draft.kind}"
        inside = self.frame(c, 1120, c.u(530))
        foot = Rect(inside.x, inside.bottom - c.u(38), inside.w, c.u(38))
        body = Rect(inside.topleft, (inside.w, foot.y - inside.y - c.u(10)))
        left = Rect(body.topleft, (body.h - c.u(40), body.h))
        form = Rect(left.right + c.u(18), body.y, c.u(320), body.h)
        self._draw_tools(c, Rect(left.topleft, (left.w, c.u(32))))
        self.sheet.draw(c, Rect(left.x, left.y + c.u(40), left.w, left.w))
        self._draw_form(c, form, draft)
        x = form.right + c.u(18)
        self._draw_preview(c, Rect(x, body.y, body.right - x, body.h), draft)
        self._draw_foot(c, foot, draft)

    def _draw_foot(self, c: Canvas, foot: Rect, draft: Draft) -> None:
        keys = Choice("keys", "Keys", partial(show_keys, self.app), key="?")
        save = Choice("save", "Save", self._save, "check", "return", why_not=draft.fault, primary=True)
        room = c.row([keys, Choice("cancel", "Cancel", self.cancel), save], foot).x - foot.x - c.u(40)
        trouble = self.trouble
        colour = GREEN if not trouble else GOLD if draft.fault else RED
        c.icon("warning" if trouble else "check", 20, foot.midleft, "midleft", colour)
        use = (
            f"It will be shuffled into the {draft.kind} deck" if draft.count else "It is for table maps only"
        )
        lines = c.lines(trouble or f"Ready to save. {use}.", room, 16, most=2)
        for number, line in enumerate(lines):
            y = foot.centery + round((number - (len(lines) - 1) / 2) * c.leading(16))
            c.text(line, (foot.x + c.u(28), y), 16, colour, "text", "midleft", room)

    def _draw_tools(self, c: Canvas, row: Rect) -> None:
        sheet = self.sheet
        nothing = "" if sheet.past else "There is nothing to undo."
        undo = Choice("undo", "Undo", sheet.undo, "undo", "z", why_not=nothing, bare=True)
        tools = [
            Choice(
                tool, tool.title(), partial(setattr, sheet, "tool", tool), icon, key, on=sheet.tool == tool
            )
            for tool, icon, key, _ in _TOOLS
        ]
        c.row(tools, Rect(row.topleft, (c.row([undo], row).x - row.x - c.u(5), row.h)), align="left")

    def _draw_form(self, c: Canvas, rect: Rect, draft: Draft) -> None:
        pitch = min(c.u(46), (rect.h - c.u(76)) // 7)
        rows = (Rect(rect.x, rect.y + n * pitch, rect.w, c.u(32)) for n in count())
        kinds = [
            Choice(
                f"kind:{kind}",
                kind.title(),
                partial(self.sheet.change, replace(self.sheet.draft, kind=kind)),
                why_not="A saved tile keeps its kind." if self._key and kind != draft.kind else "",
                on=kind == draft.kind,
            )
            for kind in TINTS
        ]
        about = "A room lies behind a door. A passage joins other passages, end to end."
        c.row(kinds, labelled(c, next(rows), "Kind", about), align="left")
        self._name.draw(c, labelled(c, next(rows), "Name", "As its card shows it."), "n")
        self._form.draw(c, rows)
        words = next(about for tool, _, _, about in _TOOLS if tool == self.sheet.tool)
        if self.sheet.tool == "exits" and draft.kind == "room":
            words += " A room is entered by one of its exits or, with none, anywhere."
        elif self.sheet.tool == "exits":
            words += " A junction is entered by the end that you mark first."
        tall = len(c.lines(words, rect.w, 15, "italic")) * c.leading(15)
        c.paragraph(words, (rect.x, rect.bottom - tall), rect.w, 15, DIM, "italic")

    def _draw_preview(self, c: Canvas, rect: Rect, draft: Draft) -> None:
        box = Rect(rect.topleft, (rect.w, rect.h - c.u(80 if self._photo else 40)))
        c.panel(box, TABLE)
        if draft.cells:
            room = (box.w - c.u(8), box.h - c.u(40))
            look = (draft.shape, draft.kind, draft.tint or TINTS[draft.kind], room)
            if not self._preview or self._preview[0] != (look, self._photo):
                self._preview = (look, self._photo), preview(*look, photo=self._photo)
            with c.clipped(box.inflate(-4, -4)):
                c.blit(self._preview[1], (box.centerx, box.centery - c.u(12)), "center")
            _, _, width, height = bounds(draft.cells)
            squares = f"{width} by {height}, {plural(len(draft.cells), 'square')}"
            c.text(squares, (box.centerx, box.bottom - c.u(16)), 15, INK, "text", "center")
        else:
            c.text("As it will look", box.center, 16, DIM, "italic", "center")
        self._draw_photo_buttons(c, Rect(rect.x, rect.bottom - c.u(32), rect.w, c.u(32)))

    def _draw_photo_buttons(self, c: Canvas, row: Rect) -> None:
        choose = Choice("photo", "Use a photo", self._choose_photo, "folder", "p")
        if not (photo := self._photo):
            c.button(choose, row)
            return
        use = partial(setattr, self, "_photo")
        trim = row.move(0, -c.u(40))
        c.text("Trim edges", trim.midleft, 16, INK, "bold", "midleft")
        stepper(
            c,
            trim.move(trim.w - c.u(98), 0),
            "trim",
            photo.trim // _TRIM_STEP,
            MOST_TRIM // _TRIM_STEP,
            lambda steps: use(replace(photo, trim=steps * _TRIM_STEP)),
        )
        others = [
            choose._replace(label="Another photo", bare=True),
            Choice("no-photo", "No photo", partial(use, None), "trash", bare=True),
        ]
        turn = Choice("turn", "Turn", partial(use, photo.turned()), "rotate", "r")
        c.button(turn, Rect(row.topleft, (c.row(others, row).x - row.x - c.u(5), row.h)))

    def _choose_photo(self) -> None:
        self.app.open(PhotoDialog(self.app, self._take_photo))

    def _take_photo(self, path: Path) -> None:
        whole = photos.read(path)
        _, _, width, height = bounds(self.draft.cells or [(0, 0)])
        crosswise = (width - height) * (whole.width - whole.height) < 0  # One is wide, and the other tall.
        self._photo = Photo(whole, turns=int(crosswise))

    def cancel(self) -> None:
        if replace(self.draft, kind=self._first.kind) == self._first and self._photo == self._first_photo:
            self.app.dismiss()
            return
        choices = [
            Choice("discard", "Discard", self.app.dismiss, "trash", "d"),
            safe_answer("stay", "Keep editing"),
        ]
        self.app.open(Message(self.app, "Discard your work?", "It has not been saved.", choices))

    def _save(self) -> None:
        draft, key = self.draft, self._key
        section, swapped = f"{draft.kind}s", self._photo != self._first_photo
        photo = self._photo.jpeg() if self._photo and swapped else None
        try:
            card = draft.card()
            if key:
                changes = draft.changes(self._first) | ({"photo": None} if swapped else {})
                store.change(section, key, changes, photo)
            else:
                key = store.add(section, draft.fields(), photo)
        except ValidationError:  # Only hand-written features can be wrong by now.
            self._refused = draft, "A feature of this room would lie off its floor. Paint under it again."
        except GameError as error:
            self._refused = draft, sentence(f"It cannot be saved: {error}.")
        else:
            self.app.dismiss()
            if trouble := mine.trouble():
                self.app.toast(f"It is saved. {trouble}")
            self._done(key, getattr(mine.up_to(folders.my_tiles()), section).get(key, card))
