"""The library: a card for each save."""

import re
from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, Rect

from game import folders
from game.render.colours import DIM, GOLD, PANEL, TABLE
from game.session.game import Game
from game.ui import launch
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.delve import sequel
from game.ui.dialogs import Ask
from game.ui.field import Field
from game.ui.files import FileDialog
from game.ui.home import Home
from game.ui.library.card import draw_face
from game.ui.library.shelf import Save, folded, restore, saves_in
from game.ui.paging import Scroll

CARD = (290, 262)  # Units, at the least.
GAP = 14
_ROWS_BY_KEY = {"up": -0.5, "down": 0.5, "page up": -2, "page down": 2, "home": -1e6, "end": 1e6}


def _by_name(save: Save) -> str:
    """Numbers are padded, so that 9 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), folded(save.path.stem))


def _by_outcome(save: Save) -> tuple[bool, str, float]:
    """Those with none come last."""
    summary = save.digest and save.digest.summary
    return not summary, summary.outcome if summary else "", -save.time


ORDERS: dict[str, Callable[[Save], Any]] = {
    "Newest": lambda save: (save.sample, save.path.stem if save.sample else -save.time),
    "Name": _by_name,
    "Outcome": _by_outcome,
}


class Library(Screen):
    scrolls = True

    def __init__(self, app: App) -> None:
        self.app, self.order, self._scroll = app, "Newest", Scroll("shelf")
        self.search = Field(app, "search", hint="Search by name or hero", changed=self._arrange)
        self.listed: list[Save] = []
        self._in_view: list[Save] = []
        self._deleted: list[tuple[Path, str]] = []  # Where each is now, and the name that it had.
        self._row = 1  # Its height in pixels.
        self._look()

    def _look(self) -> None:
        self._saves = saves_in(folders.saves()) + saves_in(folders.SAMPLES)
        self._arrange()

    def _arrange(self) -> None:
        found = (save for save in self._saves if not self.search.words or save.matches(self.search.words))
        self.listed = sorted(found, key=ORDERS[self.order])

    def update(self, seconds: float) -> bool:
        """Reads one save a frame: those in view and, only if a search or order needs them, the rest."""
        others = self._saves if self.search.words or self.order == "Outcome" else []
        unread = next((save for save in (*self._in_view, *others) if not save.digest), None)
        if unread and seconds:
            unread.read()
            self._arrange()
        return bool(unread)

    def handle(self, event: Event, key: str) -> None:
        self._scroll.top += _ROWS_BY_KEY.get(key, 0) * self._row
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._look()

    def draw(self, c: Canvas) -> None:
        top = Rect(0, 0, c.rect.w, c.u(60))
        c.surface.fill(TABLE)
        c.surface.fill(PANEL, top)
        self._draw_bar(c, top.inflate(-2 * c.u(GAP), -c.u(24)))
        self._draw_shelf(c, Rect(c.u(GAP), top.h, c.rect.w - c.u(GAP + 4), c.rect.h - top.h))

    def _draw_bar(self, c: Canvas, bar: Rect) -> None:
        app, gap = self.app, c.u(GAP)
        x = c.row(
            [Choice("back", "Home", lambda: app.show(Home(app)), "undo", "escape")], bar, align="left"
        ).right
        x = c.text("Library", (x + gap, bar.centery), 26, GOLD, "title", "midleft").right + gap
        end = c.row(self._choices(), Rect(x + c.u(150), bar.y, bar.right - x - c.u(150), bar.h)).x - gap
        self.search.draw(c, Rect(x, bar.y, min(end - x, c.u(360)), bar.h), "/")

    def _choices(self) -> list[Choice]:
        choices = []
        if self._deleted:
            about = f"Bring back {Path(self._deleted[-1][1]).stem}."
            choices.append(
                Choice("undelete", "Undo delete", self._undelete, "undo", "z", about, primary=True)
            )
        for name in ORDERS:
            sort = partial(self._sort, name)
            choices.append(
                Choice(f"order:{name}", name, sort, about="Sort the games by this.", on=name == self.order)
            )
        quest = "A HeroScribe .xml file. Or drop one on the window."
        return [
            *choices,
            Choice(
                "open-file", "Open a file", self._open_file, "folder", "o", "Or drop a save on the window."
            ),
            Choice("import", "Import a quest", partial(launch.ask_import, self.app), "plus", "i", quest),
        ]

    def _draw_shelf(self, c: Canvas, shelf: Rect) -> None:
        gap = c.u(GAP)
        across = max(1, shelf.w // (c.u(CARD[0]) + gap))
        wide, self._row = (shelf.w - gap) // across, c.u(CARD[1]) + gap
        total = ceil(len(self.listed) / across) * self._row + gap
        top = self._scroll.draw(c, shelf, shelf.h, total, c.u(70))
        first = top // self._row * across
        self._in_view = self.listed[first : first + (shelf.h // self._row + 2) * across]
        with c.clipped(shelf):
            for number, save in enumerate(self._in_view, first):
                row, column = divmod(number, across)
                corner = shelf.x + column * wide, shelf.y + gap + row * self._row - top
                self._draw_card(c, Rect(corner, (wide - gap, self._row - gap)), save)
        if not self.listed:
            c.text("No save matches that search.", shelf.center, 20, DIM, "italic", "center")

    def _draw_card(self, c: Canvas, rect: Rect, save: Save) -> None:
        name, digest = save.path.stem, save.digest
        opening = partial(launch.open_path, self.app, save.path, replay=bool(digest and digest.over))
        c.plate(rect, lit=c.spot(Spot(f"card:{name}", rect, opening, focusable=False)))
        chart = draw_face(c, rect, save)
        if digest and digest.goes_on:
            about = "Set up another quest for those who came back, with their gold and gear."
            onward = Choice(f"next:{name}", "Next quest", partial(self._go_on, save), "map", about=about)
            c.row([onward], Rect(chart.x, chart.bottom - c.u(34), chart.w - c.u(4), c.u(30)))
        self._draw_buttons(c, Rect(rect.x + c.u(10), rect.bottom - c.u(39), rect.w - c.u(20), c.u(30)), save)

    def _draw_buttons(self, c: Canvas, rect: Rect, save: Save) -> None:
        name, digest = save.path.stem, save.digest
        opening = partial(launch.open_path, self.app, save.path)
        fixed = "Samples never change." if save.sample else ""
        small = [
            Choice(f"rename:{name}", "Rename", partial(self._rename, save), "pencil", why_not=fixed),
            Choice(f"duplicate:{name}", "Duplicate", partial(self._duplicate, save), "copy"),
            Choice(f"delete:{name}", "Delete", partial(self._delete, save), "trash", why_not=fixed),
        ]
        main = [Choice(f"play:{name}", "Rescue", opening)] if digest and digest.damaged else []
        if digest and digest.summary:
            main = [
                Choice(f"play:{name}", "Open" if digest.over else "Continue", opening),
                Choice(f"watch:{name}", "Replay", partial(opening, replay=True)),
            ]
        c.row(main, rect, align="left")
        for place, choice in enumerate(small, -len(small)):
            c.button(
                choice, Rect(rect.right + place * c.u(32), rect.y, c.u(30), rect.h), labelled=False, flat=True
            )

    def _go_on(self, save: Save) -> None:
        sequel.set_up(self.app, Game.open(save.path, watch=True))

    def _sort(self, order: str) -> None:
        self.order, self._scroll.top = order, 0
        self._arrange()

    def _duplicate(self, save: Save) -> None:
        self.app.toast(f"Copied as “{save.duplicate().stem}”.")
        self._look()

    def _rename(self, save: Save) -> None:
        def rename(title: str) -> None:
            path = save.rename(title)
            if path.stem != title:
                self.app.toast(f"A file cannot have that name everywhere, so it is “{path.stem}”.")
            if self.app.settings.last_save == str(save.path):
                self.app.remember(last_save=str(path))
            self._look()

        self.app.open(Ask(self.app, "Rename", save.path.stem, rename, limit=80))

    def _delete(self, save: Save) -> None:
        self._deleted.append((save.delete(), save.path.name))
        self.app.toast(f"Deleted “{save.path.stem}”. Undo delete brings it back.")
        self._look()

    def _undelete(self) -> None:
        self.app.toast(f"“{restore(*self._deleted[-1]).stem}” is back.")
        self._deleted.pop()
        self._look()

    def _open_file(self) -> None:
        self.app.open(FileDialog(self.app, "Open a save", ".dungeon", partial(launch.open_path, self.app)))
