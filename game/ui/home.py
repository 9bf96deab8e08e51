"""The home screen. It is drawn while the rest is still loading, so its buttons import what they open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game import folders
from game.render import art
from game.render.backdrop import backdrop
from game.render.cache import kept
from game.render.colours import DIM, EDGE, GOLD, INK, TABLE
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot, button_colours
from game.ui.keys import show_keys
from game.ui.library.cached import Glimpse, glimpse
from game.ui.paging import abreast
from game.ui.preferences import SettingsDialog

# Each game's button: its words, icon and key, and what the game is.
_GAMES = {
    "delve": (
        "Set up a Delve",
        "swords",
        "n",
        "One quest, for a party of heroes, in a dungeon dealt from cards.",
    ),
    "guild": (
        "Found a Guild",
        "guild",
        "g",
        "A campaign: raise heroes, send them out and outdo your rivals.",
    ),
    "castle": ("Raid the Castle", "stairs", "c", "Push your luck: rob a dragon, and get out before sunset."),
    "table": (
        "Map a table",
        "pencil",
        "m",
        "No rules: keep the map of a game that you play at a real table.",
    ),
}
_MOTTO = "Dungeons that draw themselves. No game master needed."
_COLUMN, _CONTINUE, _TITLE = 450, 340, 132  # Units: two widths, and the height of the title.
_ROW, _SMALL_ROW, _GAP = 50, 36, 7
_fitted = kept(4)(art.fitted)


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


def _draw_start(c: Canvas, rect: Rect, choice: Choice) -> None:
    """A button that says underneath what it leads to."""
    lit = c.spot(Spot(choice.id, rect, choice.action, key=choice.key, label=choice.label))
    ink, fill, rim = button_colours(choice, lit=lit)
    quiet, x = ink if choice.primary else DIM, rect.x + c.u(52)
    c.panel(rect, fill, rim, 5)
    c.icon(choice.icon, 24, (rect.x + c.u(26), rect.centery), colour=ink if choice.primary else GOLD)
    label = c.text(choice.label, (x, rect.centery - c.u(10)), 18, ink, "bold", "midleft")
    c.cap(choice.key, (label.right + c.u(7), rect.centery - c.u(9)), quiet)
    c.text(choice.about, (x, rect.centery + c.u(11)), 14, quiet, "text", "midleft", rect.right - x - c.u(8))


class Home(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self._last: Glimpse | None = None
        self._sure = False  # Until the rules have loaded, only the cache can be asked about a save.

    def _look_for_last(self) -> None:
        if self.app.loading and (path := next(_latest(self.app), None)):
            self._last = self._last or glimpse(path) or Glimpse(path)
        elif not (self.app.loading or self._sure):
            self._last, self._sure = last_game(self.app), True

    def draw(self, c: Canvas) -> None:
        self._look_for_last()
        c.blit(backdrop("home", c.rect.size), (0, 0))
        starts, others, gap = self._starts(), self._others(), c.u(_GAP)
        tall = len(starts) * (c.u(_ROW) + gap) + 2 * (c.u(_SMALL_ROW) + gap)
        beside = c.u(_CONTINUE + 16) if self._last else 0
        column = (
            Rect(0, 0, c.u(_COLUMN), tall).move_to(center=c.rect.center).move(beside // 2, c.u(_TITLE) // 2)
        )
        top = column.y - c.u(_TITLE)
        c.text("Undercroft", (c.rect.centerx, top), 72, GOLD, "title", "midtop")
        c.text(_MOTTO, (c.rect.centerx, top + c.u(90)), 19, INK, "italic", "midtop")
        row = Rect(column.topleft, (column.w, c.u(_ROW)))
        for choice in starts:
            _draw_start(c, row, choice)
            row = row.move(0, row.h + gap)
        upper = Rect(row.x, row.y + gap, row.w, c.u(_SMALL_ROW))
        places = abreast(upper, 3, gap) + abreast(upper.move(0, upper.h + gap), 3, gap)
        for choice, place in zip(others, places, strict=True):
            c.button(choice, place)
        if self._last:
            self._draw_continue(c, Rect(column.x - beside, column.y, c.u(_CONTINUE), tall), self._last)

    def _starts(self) -> list[Choice]:
        about = "New here? Four heroes, one dungeon, and hints as you go."
        return [
            Choice("quick", "Quick start", self._quick_start, "play", "q", about, primary=not self._last),
            *(
                Choice(name, words, partial(self._set_up, name), icon, key, what)
                for name, (words, icon, key, what) in _GAMES.items()
            ),
        ]

    def _others(self) -> list[Choice]:
        app = self.app
        return [
            Choice(
                "library", "Library", self._library, "folder", "l", "Your saved games, and samples to watch."
            ),
            Choice(
                "workshop",
                "Workshop",
                self._workshop,
                "workshop",
                "w",
                "Make your own heroes, monsters and quests.",
            ),
            Choice("rules", "How to play", self._rules, "book", "b"),
            Choice("keys", "Keys", partial(show_keys, app), "key", "?"),
            Choice("settings", "Settings", lambda: app.open(SettingsDialog(app)), "settings", "s"),
            Choice("quit", "Quit", app.quit, "leave"),
        ]

    def _draw_continue(self, c: Canvas, rect: Rect, last: Glimpse) -> None:
        resume = partial(self._resume, last.path)
        c.panel(rect, TABLE, GOLD if c.spot(Spot("continue-map", rect, resume, focusable=False)) else EDGE, 8)
        chart = Rect(rect.x, rect.y, rect.w, rect.h - c.u(50)).inflate(-c.u(10), -c.u(10))
        if last.picture:
            c.blit(_fitted(last.picture, chart.size, c.scale), chart.center, "center")
        button = Rect(rect.right - c.u(164), rect.bottom - c.u(46), c.u(156), c.u(38))
        label = "Open" if last.over else "Continue"
        c.button(Choice("continue", label, resume, "play", "return", primary=True), button)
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
