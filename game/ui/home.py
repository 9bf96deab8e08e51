"""The home screen. It is drawn while the rest is still loading, so its buttons import what they open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game import folders
from game.render.backdrop import backdrop
from game.render.cache import kept
from game.render.colours import DIM, EDGE, GOLD, INK, TABLE
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.keys import show_keys
from game.ui.library.cached import Glimpse, glimpse
from game.ui.preferences import SettingsDialog

# Each game's words, icon and key.
INVITATIONS = {
    "delve": ("Set up a Delve", "swords", "n"),
    "guild": ("Found a Guild", "guild", "g"),
    "castle": ("Raid the Castle", "stairs", "c"),
    "table": ("Map a table", "pencil", "m"),
}


def _latest(app: App) -> Iterator[Path]:
    """The game last played, and then the newest."""
    with suppress(OSError, ValueError):
        if (last := Path(app.settings.last_save)).is_file() and not folders.is_sample(last):
            yield last
    yield from sorted(folders.saves().glob("*.dungeon"), key=lambda path: -path.lstat().st_mtime)[:3]


def _read(path: Path) -> Glimpse | None:
    from game.ui.library.shelf import Save

    with suppress(OSError):
        if (digest := Save(path).read()).summary:
            return glimpse(path) or Glimpse(path, digest.over, digest.when)
    return None


def last_game(app: App) -> Glimpse | None:
    """The latest that opens. Asking leaves it in the cache, for the next launch."""
    return next(filter(None, (glimpse(path) or _read(path) for path in _latest(app))), None)


@kept(4)
def _fitted(picture: Surface, size: tuple[int, int], most: float) -> Surface:
    scale = min(size[0] / picture.width, size[1] / picture.height, most)
    return pygame.transform.smoothscale_by(picture, scale)


class Home(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self._last: Glimpse | None = None
        self._sure = False

    def _look_for_last(self) -> None:
        if self.app.loading and (path := next(_latest(self.app), None)):
            self._last = self._last or glimpse(path) or Glimpse(path)
        elif not (self.app.loading or self._sure):
            self._last, self._sure = last_game(self.app), True

    def draw(self, c: Canvas) -> None:
        self._look_for_last()
        app, last = self.app, self._last
        c.blit(backdrop("home", c.rect.size), (0, 0))
        choices = [
            Choice("quick", "Quick start", self._quick_start, "play", "q", primary=not last),
            *(
                Choice(name, words, partial(self._set_up, name), icon, key)
                for name, (words, icon, key) in INVITATIONS.items()
            ),
        ]
        lesser = [
            Choice("library", "Library", self._library, "folder", "l"),
            Choice("workshop", "Workshop", self._workshop, "workshop", "w"),
            Choice("rules", "How to play", self._rules, "book", "b"),
            Choice("keys", "Keys", partial(show_keys, app), "key", "?"),
            Choice("settings", "Settings", lambda: app.open(SettingsDialog(app)), "settings", "s"),
            Choice("quit", "Quit", app.quit, "leave"),
        ]
        tall = len(choices) * c.u(46) + 3 * c.u(44) - c.u(2)
        top = c.rect.centery - (tall + c.u(140)) // 2
        c.text("Undercroft", (c.rect.centerx, top), 72, GOLD, "title", "midtop")
        c.text(
            "Dungeons that draw themselves. No game master needed.",
            (c.rect.centerx, top + c.u(92)),
            19,
            INK,
            "italic",
            "midtop",
        )
        column = Rect(0, top + c.u(140), c.u(300), tall).move_to(
            centerx=c.rect.centerx + c.u(178) * bool(last)
        )
        for number, choice in enumerate(choices):
            c.button(choice, Rect(column.x, column.y + number * c.u(46), column.w, c.u(38)))
        for number, choice in enumerate(lesser):
            row, right = divmod(number, 2)
            rect = Rect(0, column.bottom - c.u(36) - (2 - row) * c.u(44), column.w // 2 - c.u(4), c.u(36))
            c.button(choice, rect.move_to(right=column.right) if right else rect.move_to(left=column.left))
        if last:
            self._draw_continue(c, Rect(column.x - c.u(356), column.y, c.u(340), tall), last)

    def _draw_continue(self, c: Canvas, rect: Rect, last: Glimpse) -> None:
        resume = partial(self._resume, last.path)
        c.panel(rect, TABLE, GOLD if c.spot(Spot("continue-map", rect, resume, focusable=False)) else EDGE, 8)
        chart = Rect(rect.x, rect.y, rect.w, rect.h - c.u(50)).inflate(-c.u(10), -c.u(10))
        if last.picture:
            c.blit(_fitted(last.picture, chart.size, c.scale), chart.center, "center")
        button = Rect(0, 0, c.u(156), c.u(38)).move_to(
            bottomright=(rect.right - c.u(8), rect.bottom - c.u(8))
        )
        c.button(
            Choice("continue", "Open" if last.over else "Continue", resume, "play", "return", primary=True),
            button,
        )
        room = button.x - rect.x - c.u(18)
        c.text(last.path.stem, (rect.x + c.u(12), button.y), 16, INK, "bold", room=room)
        c.text(last.state, (rect.x + c.u(12), button.y + c.u(19)), 14, DIM, room=room)

    def _resume(self, path: Path) -> None:
        from game.ui import launch

        launch.open_path(self.app, path)

    def _set_up(self, name: str) -> None:
        from game.ui import games

        self.app.show(games.KINDS[name].setup(self.app, {}))

    def _library(self) -> None:
        from game.ui.library.screen import Library

        self.app.show(Library(self.app))

    def _rules(self) -> None:
        from game.ui.rulebook import Rulebook

        self.app.open(Rulebook(self.app, "delve"))

    def _workshop(self) -> None:
        from game.ui.workshop.screen import Workshop

        self.app.show(Workshop(self.app))

    def _quick_start(self) -> None:
        from game.session.game import Game
        from game.ui import launch
        from game.ui.tiles import mine

        launch.begin(self.app, Game.new("delve", **mine.options()))
        if trouble := mine.trouble():
            self.app.toast(trouble)
