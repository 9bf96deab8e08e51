"""The dialog that lists the player's tiles."""

from collections.abc import Callable
from functools import partial

from pygame import Event, Rect, Surface

from game import folders
from game.content import installed
from game.content.schema import Passage, Room
from game.render.colours import DIM, EDGE, GOLD, INK, RED, TABLE
from game.rules.telling import monsters_of
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog, Message, safe_answer
from game.ui.paging import Pager
from game.ui.tiles import mine, store
from game.ui.tiles.draft import Kind, kind_of
from game.ui.tiles.editor import TileEditor
from game.ui.tiles.pictures import preview

COLUMNS, ROWS = 4, 2
_WELCOME = "Paint rooms and passages of your own, to be dealt in a Delve or laid on a table map."


class MyTiles(Dialog):
    def __init__(self, app: App, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, "My tiles")
        self._changed, self._pager = changed, Pager("tiles")
        self._read()

    def _read(self) -> None:
        self._packs, self._cards, self.tiles = (
            installed.listed(),
            mine.up_to(folders.my_tiles()),
            mine.tiles(),
        )
        self.trouble = (
            fault := mine.tiles_fault()
        ) and f"Your tiles are left out until this is mended: {fault}"
        self._pictures: dict[tuple[Kind, str], Surface] = {}
        self._drawn_for = (0, 0), 0  # The size and the page of those pictures.

    def handle(self, event: Event, key: str) -> None:
        if installed.listed() is not self._packs:  # It was edited by hand.
            self._read()
            self._changed()

    def draw(self, c: Canvas) -> None:
        self.draw_shelf(c, self.frame(c, 900, c.u(446)))

    def draw_shelf(self, c: Canvas, inside: Rect) -> None:
        foot = Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36))
        body = Rect(inside.topleft, (inside.w, inside.h - c.u(46)))
        if not self.tiles:
            self._draw_empty(c, body)
        gap = c.u(10)
        placed = self._pager.grid(c, body, self.tiles, COLUMNS, (body.h + gap) // ROWS - gap, gap)
        if self._drawn_for != (view := (body.size, self._pager.page)):
            self._drawn_for, self._pictures = view, {}
        for (key, card), rect in placed:
            self._draw_tile(c, rect, key, card)
        new = [
            Choice("new-passage", "New passage", partial(self._edit, "passage"), "plus", "p"),
            Choice("new-room", "New room", partial(self._edit, "room"), "plus", "r", primary=True),
        ]
        self._pager.draw(c, Rect(foot.topleft, (c.row(new, foot).x - foot.x - gap, foot.h)))

    def _draw_empty(self, c: Canvas, body: Rect) -> None:
        x, y, room = body.centerx, body.centery - c.u(40), body.w - c.u(200)
        c.icon("warning" if self.trouble else "layers", 44, (x, y), colour=RED if self.trouble else GOLD)
        y = c.paragraph(self.trouble or _WELCOME, (x, y + c.u(40)), room, 18, anchor="midtop")
        c.paragraph(
            f"They are kept in {folders.my_tiles()}", (x, y + c.u(12)), room, 14, DIM, anchor="midtop"
        )

    def _draw_tile(self, c: Canvas, rect: Rect, key: str, card: Room | Passage) -> None:
        kind, inner = kind_of(card), rect.inflate(-c.u(16), -c.u(12))
        edit = partial(self._edit, kind, (key, card))
        tip = Tip(card.name, [monsters_of(card)], hint="Click to edit it.")
        lit = c.spot(Spot(f"tile:{kind}:{key}", rect, edit, tip, focusable=False))
        c.panel(rect, TABLE, GOLD if lit else EDGE, 8)
        box = Rect(inner.topleft, (inner.w, inner.h - c.u(54)))
        if (look := (kind, key)) not in self._pictures:
            self._pictures[look] = preview(self._cards.tile_shape(card), kind, card.tint, box.size, key)
        with c.clipped(box):
            c.blit(self._pictures[look], box.center, "center")
        c.text(card.name, (inner.x, box.bottom + c.u(2)), 16, INK, "bold", room=inner.w)
        row = Rect(inner.x, inner.bottom - c.u(28), inner.w, c.u(28))
        buttons = [
            Choice(f"edit:{kind}:{key}", "Edit", edit, "pencil", bare=True),
            Choice(f"delete:{kind}:{key}", "Delete", partial(self._ask, key, card), "trash", bare=True),
        ]
        room = c.row(buttons, row).x - row.x - c.u(2)
        many = f"{card.count} in the deck" if card.count else "Maps only"
        c.text(many, row.midleft, 15, DIM, "text", "midleft", room)

    def _edit(self, kind: Kind, editing: tuple[str, Room | Passage] | None = None) -> None:
        self.app.open(TileEditor(self.app, kind, self._saved, editing))

    def _saved(self, key: str, _: Room | Passage) -> None:
        self._read()
        self._pager.wanted = next((n for n, (other, _) in enumerate(self.tiles) if other == key), 0)
        self._changed()

    def _ask(self, key: str, card: Room | Passage) -> None:
        def delete() -> None:
            store.remove(f"{kind_of(card)}s", key)
            self._read()
            self._changed()

        choices = [
            Choice("delete", "Delete", delete, "trash", "d"),
            safe_answer("keep", "Keep it"),
        ]
        words = "It is gone for good. Games already begun keep it, without its photo."
        self.app.open(Message(self.app, f"Delete {card.name}?", words, choices))
