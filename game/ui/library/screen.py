"""The library: a card for each save."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, Rect

from game import folders
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, GREEN, HOVER, INK, PANEL, RAISED, RED, TABLE
from game.render.tokens import portrait
from game.session.game import Game
from game.ui import launch
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve import sequel
from game.ui.dialogs import Ask
from game.ui.field import Field
from game.ui.files import FileDialog
from game.ui.home import Home
from game.ui.library.shelf import Save, folded, restore, saves_in

CARD = (290, 262)  # Units, at the least.
ORDERS: dict[str, Callable[[Save], Any]] = {
    "Newest": lambda save: (save.sample, -save.time),
    "Name": lambda save: re.sub(r"\d+", lambda number: number[0].zfill(12), folded(save.path.stem)),
    "Outcome": lambda save: (
        save.digest.summary.outcome if save.digest and save.digest.summary else "~",
        -save.time,
    ),
}


class Library(Screen):
    scrolls = True

    def __init__(self, app: App) -> None:
        self.app, self.order, self.scroll = app, "Newest", 0.0
        self.search = Field(app, "search", hint="Name, hero or outcome", changed=self._arrange)
        self.listed: list[Save] = []
        self._in_view: list[Save] = []
        self._deleted: list[tuple[Path, str]] = []
        self._row = 1
        self._look()

    def _look(self) -> None:
        self._saves = saves_in(folders.saves()) + saves_in(folders.SAMPLES)
        self._arrange()

    def _arrange(self) -> None:
        found = (save for save in self._saves if not self.search.words or save.matches(self.search.words))
        self.listed = sorted(found, key=ORDERS[self.order])

    def update(self, seconds: float) -> bool:
        """Reads one save a frame: those in view and, only if a search or order needs them, the rest."""
        needs_all = bool(self.search.words) or self.order == "Outcome"
        unread = next((save for save in (*self._in_view, *self._saves * needs_all) if not save.digest), None)
        if unread and seconds:
            unread.read()
            self._arrange()
        return bool(unread)

    def handle(self, event: Event, key: str) -> None:
        rows = {"up": -0.5, "down": 0.5, "page up": -2, "page down": 2, "home": -1e6, "end": 1e6}
        self.scroll += rows.get(key, 0) * self._row
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._look()

    def draw(self, c: Canvas) -> None:
        app, gap = self.app, c.u(14)
        c.surface.fill(TABLE)
        shelf = Rect(gap, c.u(60), c.rect.w - gap - c.u(4), c.rect.h - c.u(60))
        across = max(1, shelf.w // (c.u(CARD[0]) + gap))
        wide, self._row = (shelf.w - gap) // across, c.u(CARD[1]) + gap
        total = -(-len(self.listed) // across) * self._row + gap
        self.scroll = max(0, min(self.scroll, total - shelf.h))

        top = Rect(0, 0, c.rect.w, shelf.y)
        c.surface.fill(PANEL, top)
        bar = top.inflate(-2 * gap, -c.u(24))
        x = c.row(
            [Choice("back", "Home", lambda: app.show(Home(app)), "undo", "escape")], bar, align="left"
        ).right
        x = c.text("Library", (x + gap, bar.centery), 26, GOLD, "title", "midleft").right + gap
        choices = [
            Choice(f"order:{name}", name, partial(self._sort, name), on=name == self.order) for name in ORDERS
        ]
        choices.append(
            Choice(
                "open-file", "Open a file", self._open_file, "folder", "o", "Or drop a save on the window."
            )
        )
        about = "A HeroScribe .xml file. Or drop one on the window."
        choices.append(
            Choice("import", "Import a quest", partial(launch.ask_import, app), "plus", "i", about)
        )
        if self._deleted:
            about = f"Bring back {Path(self._deleted[-1][1]).stem}."
            choices.insert(
                0, Choice("undelete", "Undo delete", self._undelete, "undo", "z", about, primary=True)
            )
        end = c.row(choices, Rect(x + c.u(150), bar.y, bar.right - x - c.u(150), bar.h)).x - gap
        self.search.draw(c, Rect(x, bar.y, min(end - x, c.u(360)), bar.h), "/")

        c.spot(
            Spot("shelf", shelf, wheel=lambda turned: setattr(self, "scroll", self.scroll - turned * c.u(70)))
        )
        first = int(self.scroll // self._row) * across
        self._in_view = self.listed[first : first + (shelf.h // self._row + 2) * across]
        with c.clipped(shelf):
            for number, save in enumerate(self._in_view, first):
                row, column = divmod(number, across)
                corner = shelf.x + column * wide, shelf.y + gap + row * self._row - round(self.scroll)
                self._draw_card(c, Rect(corner, (wide - gap, self._row - gap)), save)
        c.scrollbar("shelf-bar", shelf, self.scroll, shelf.h, total, partial(setattr, self, "scroll"))
        if not self.listed:
            c.text("No save matches.", shelf.center, 20, DIM, "italic", "center")

    def _draw_card(self, c: Canvas, rect: Rect, save: Save) -> None:
        name, digest, pad = save.path.stem, save.digest, c.u(10)
        over = bool(digest and digest.over)
        chart = Rect(rect.x + c.u(4), rect.y + c.u(4), rect.w - c.u(8), c.u(150))
        opening = partial(launch.open_path, self.app, save.path)
        lit = c.spot(Spot(f"card:{name}", rect, partial(opening, replay=over), focusable=False))
        c.panel(rect, HOVER if lit else RAISED, GOLD if lit else EDGE, 8)
        c.surface.fill(TABLE, chart)
        title = c.text(name, (rect.x + pad, chart.bottom + c.u(5)), 17, INK, "bold", room=rect.w - 2 * pad)
        if c.width(name, 17, "bold") > title.w:
            c.spot(Spot(f"title:{name}", title, tip=Tip("Its whole name", [name]), focusable=False))
        line = chart.bottom + c.u(44)
        when = "Sample" if save.sample else f"{datetime.fromtimestamp(save.time):%d %b %Y, %H:%M}".lstrip("0")
        if digest and digest.summary:
            c.blit(save.picture(chart.size), chart.center, "center")
            for place, member in enumerate(reversed(digest.summary.party[:6])):
                face = portrait(member.kind, member.name, c.u(28))
                at = c.blit(
                    face if member.alive else art.faded(face, 0.4),
                    (rect.right - pad - place * c.u(22), line),
                    "midright",
                )
                if not member.alive:
                    c.icon("skull", 14, at.move(-c.u(9), -c.u(5)).bottomright)
            if digest.goes_on:
                about = "Set up another quest for those who came back, with their gold and gear."
                onward = Choice(f"next:{name}", "Next quest", partial(self._go_on, save), "map", about=about)
                c.row([onward], Rect(chart.x, chart.bottom - c.u(34), chart.w - c.u(4), c.u(30)))
            outcome = digest.summary.outcome
            colour = GREEN if outcome == "Won" else RED if over else GOLD
            after = c.text(outcome, (rect.x + pad, line - c.u(8)), 15, colour, "bold", "midleft").right
            c.text(f", {digest.when.lower()}", (after, line - c.u(8)), 15, DIM, "text", "midleft")
        elif digest:
            c.icon("warning", 30, (chart.centerx, chart.y + c.u(30)), colour=RED)
            why = "\n".join(c.lines(digest.trouble.replace(save.path.name, "It"), chart.w - 2 * pad, 15)[:4])
            c.paragraph(why, (chart.centerx, chart.y + c.u(56)), chart.w, 15, INK, anchor="midtop")
            c.text(
                "Damaged" if digest.damaged else "Cannot be opened",
                (rect.x + pad, line - c.u(8)),
                15,
                RED,
                "bold",
                "midleft",
            )
        c.text(when, (rect.x + pad, line + c.u(9)), 14, DIM, "text", "midleft")
        self._draw_buttons(c, Rect(rect.x + pad, rect.bottom - c.u(39), rect.w - 2 * pad, c.u(30)), save)

    def _draw_buttons(self, c: Canvas, rect: Rect, save: Save) -> None:
        name, digest = save.path.stem, save.digest
        fixed, opening = "Samples never change." * save.sample, partial(launch.open_path, self.app, save.path)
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
        self.order, self.scroll = order, 0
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
