"""The dialog that lists the player's tiles."""

from collections.abc import Callable
from functools import partial

from pygame import Event, Rect, Surface

from game import folders
from game.content.schema import Passage, Room
from game.render.colours import DIM, EDGE, GOLD, INK, RED, TABLE
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog, Message
from game.ui.tiles import mine, store
from game.ui.tiles.draft import Kind, kind_of
from game.ui.tiles.editor import TileEditor
from game.ui.tiles.form import monster_words
from game.ui.tiles.pictures import preview

COLUMNS, ROWS = 4, 2
PAGE = COLUMNS * ROWS


class MyTiles(Dialog):
    def __init__(self, app: App, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, "My tiles")
        self._changed, self._page = changed, 0
        self._read()

    def _read(self) -> None:
        self._cards, self.tiles, self.trouble = mine.cards(), mine.tiles(), mine.trouble()
        self._pictures: dict[tuple[object, ...], Surface] = {}
        self._turn(0)

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._page + pages, (len(self.tiles) - 1) // PAGE))
        self._pictures.clear()

    def handle(self, event: Event, key: str) -> None:
        if mine.cards() is not self._cards or mine.trouble() != self.trouble:  # It was edited by hand.
            self._read()
            self._changed()

    def draw(self, c: Canvas) -> None:
        self.draw_shelf(c, self.frame(c, 900, c.u(446)))

    def draw_shelf(self, c: Canvas, inside: Rect) -> None:
        foot = Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36))
        body = Rect(inside.topleft, (inside.w, inside.h - c.u(46)))
        c.spot(Spot("tiles", body, wheel=lambda turned: self._turn(-round(turned)), focusable=False))
        if not self.tiles:
            self._draw_empty(c, body)
        wide, tall = (body.w + c.u(10)) // COLUMNS, (body.h + c.u(10)) // ROWS
        for number, (key, card) in enumerate(self.tiles[self._page * PAGE :][:PAGE]):
            row, column = divmod(number, COLUMNS)
            rect = Rect(body.x + column * wide, body.y + row * tall, wide - c.u(10), tall - c.u(10))
            self._draw_tile(c, rect, key, card)
        if (pages := -(-len(self.tiles) // PAGE)) > 1:
            first, last = "This is the first page.", "This is the last page."
            back = Choice("earlier", "Earlier", partial(self._turn, -1), "step-back", "left", bare=True)
            on = Choice("later", "Later", partial(self._turn, 1), "step-forward", "right", bare=True)
            turning = [
                back._replace(why_not=first * (self._page == 0)),
                on._replace(why_not=last * (self._page == pages - 1)),
            ]
            x = c.row(turning, foot, align="left").right + c.u(10)
            c.text(f"Page {self._page + 1} of {pages}", (x, foot.centery), 15, DIM, "text", "midleft")
        new = [
            Choice("new-passage", "New passage", partial(self._edit, "passage"), "plus", "p"),
            Choice("new-room", "New room", partial(self._edit, "room"), "plus", "r", primary=True),
        ]
        c.row(new, foot)

    def _draw_empty(self, c: Canvas, body: Rect) -> None:
        c.panel(body, TABLE)
        x, y, room = body.centerx, body.centery - c.u(70), body.w - c.u(200)
        c.icon("warning" if self.trouble else "layers", 44, (x, y), colour=RED if self.trouble else GOLD)
        welcome = "Paint the rooms and passages that you own. They join the mapping palette and the decks."
        y = c.paragraph(self.trouble or welcome, (x, y + c.u(40)), room, 18, anchor="midtop")
        c.paragraph(
            f"They are kept in {folders.my_tiles()}", (x, y + c.u(12)), room, 14, DIM, anchor="midtop"
        )

    def _draw_tile(self, c: Canvas, rect: Rect, key: str, card: Room | Passage) -> None:
        kind, inner = kind_of(card), rect.inflate(-c.u(16), -c.u(12))
        edit = partial(self._edit, kind, (key, card))
        tip = Tip(card.name, [f"Monsters: {monster_words(card.monsters).lower()}."], hint="Click to edit")
        lit = c.spot(Spot(f"tile:{kind}:{key}", rect, edit, tip, focusable=False))
        c.panel(rect, TABLE, GOLD if lit else EDGE, 8)
        box = Rect(inner.topleft, (inner.w, inner.h - c.u(54)))
        if (look := (kind, key, box.size)) not in self._pictures:
            shape = self._cards.room_shape(card) if isinstance(card, Room) else card.shape
            self._pictures[look] = preview(shape, kind, card.tint, box.size, key)
        with c.clipped(box):
            c.blit(self._pictures[look], box.center, "center")
        c.text(card.name, (inner.x, box.bottom + c.u(2)), 16, INK, "bold", room=inner.w)
        row = Rect(inner.x, inner.bottom - c.u(28), inner.w, c.u(28))
        buttons = [
            Choice(f"edit:{kind}:{key}", "Edit", edit, "pencil", bare=True),
            Choice(f"delete:{kind}:{key}", "Delete", partial(self._ask, key, card), "trash", bare=True),
        ]
        room = c.row(buttons, row).x - row.x - c.u(2)
        many = f"{card.count} {kind}{'s' * (card.count > 1)}" if card.count else "Maps only"
        c.text(many, row.midleft, 15, DIM, "text", "midleft", room)

    def _edit(self, kind: Kind, editing: tuple[str, Room | Passage] | None = None) -> None:
        self.app.open(TileEditor(self.app, kind, self._saved, editing))

    def _saved(self, key: str, _: Room | Passage) -> None:
        self._read()
        self._page = next((n // PAGE for n, (other, _) in enumerate(self.tiles) if other == key), 0)
        self._changed()

    def _ask(self, key: str, card: Room | Passage) -> None:
        def delete() -> None:
            store.remove(f"{kind_of(card)}s", key)
            self._read()
            self._changed()

        choices = [
            Choice("delete", "Delete", delete, "trash", "d"),
            Choice("keep", "Keep it", lambda: None, key="return", primary=True),
        ]
        words = "It leaves the palette and the decks. Saved games keep it, without its photo."
        self.app.open(Message(self.app, f"Delete {card.name}?", words, choices))
