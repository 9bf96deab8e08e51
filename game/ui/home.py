"""The home screen."""

from functools import cached_property, partial
from pathlib import Path

from pygame import Rect, Surface

from game import folders
from game.engine.errors import GameError
from game.render.backdrop import backdrop
from game.render.colours import DIM, EDGE, GOLD, INK, TABLE
from game.render.map import map_picture
from game.session.game import Game
from game.ui import games, launch
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import SettingsDialog
from game.ui.tiles import mine


class Home(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self._map: tuple[tuple[int, int], Surface] | None = None

    @cached_property
    def _last(self) -> Game | None:
        """The game last played or, failing that, the newest that opens."""
        newest = sorted(folders.saves().glob("*.dungeon"), key=lambda path: -path.lstat().st_mtime)
        for path in (Path(self.app.settings.last_save), *newest[:3]):
            try:
                if not folders.is_sample(path):
                    return Game.open(path, watch=True)
            except GameError:
                continue
        return None

    def draw(self, c: Canvas) -> None:
        from game.ui.library.screen import Library

        app, last = self.app, self._last
        c.blit(backdrop(c.rect.size), (0, 0))
        choices = [
            Choice("quick", "Quick start", self._quick_start, "play", "q", primary=not last),
            *(
                Choice(name, kind.invitation, partial(self._set_up, kind), kind.icon, kind.key)
                for name, kind in games.KINDS.items()
            ),
        ]
        lesser = [
            Choice("library", "Library", lambda: app.show(Library(app)), "folder", "l"),
            Choice("workshop", "Workshop", self._workshop, "workshop", "w"),
            Choice("settings", "Settings", lambda: app.open(SettingsDialog(app)), "settings", "s"),
            Choice("quit", "Quit", app.quit, "leave"),
        ]
        tall = len(choices) * c.u(52) + 2 * c.u(44) - c.u(2)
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
            c.button(choice, Rect(column.x, column.y + number * c.u(52), column.w, c.u(42)))
        for number, choice in enumerate(lesser):
            row, right = divmod(number, 2)
            rect = Rect(0, column.bottom - c.u(36) - (1 - row) * c.u(44), column.w // 2 - c.u(4), c.u(36))
            c.button(choice, rect.move_to(right=column.right) if right else rect.move_to(left=column.left))
        if last:
            self._draw_continue(c, Rect(column.x - c.u(356), column.y, c.u(340), tall), last)

    def _draw_continue(self, c: Canvas, rect: Rect, last: Game) -> None:
        path = last.path
        assert path

        def resume() -> None:
            launch.open_path(self.app, path)

        c.panel(rect, TABLE, GOLD if c.spot(Spot("continue-map", rect, resume, focusable=False)) else EDGE, 8)
        chart = Rect(rect.x, rect.y, rect.w, rect.h - c.u(50)).inflate(-c.u(10), -c.u(10))
        if not self._map or self._map[0] != chart.size:
            self._map = chart.size, map_picture(last.view(), chart.size, c.u(26))
        c.blit(self._map[1], chart.center, "center")
        button = Rect(0, 0, c.u(156), c.u(38)).move_to(
            bottomright=(rect.right - c.u(8), rect.bottom - c.u(8))
        )
        c.button(
            Choice("continue", "Open" if last.over else "Continue", resume, "play", "return", primary=True),
            button,
        )
        room = button.x - rect.x - c.u(18)
        c.text(path.stem, (rect.x + c.u(12), button.y), 16, INK, "bold", room=room)
        state = (
            last.view().outcome.replace("-", " ").capitalize()
            or f"Round {max(1, last.rules.rounds(last.view()))}"
        )
        c.text(state, (rect.x + c.u(12), button.y + c.u(19)), 14, DIM)

    def _set_up(self, kind: games.Kind) -> None:
        self.app.show(kind.setup(self.app, {}))

    def _workshop(self) -> None:
        from game.ui.workshop.screen import Workshop

        self.app.show(Workshop(self.app))

    def _quick_start(self) -> None:
        launch.begin(self.app, Game.new("delve", **mine.options()))
        if trouble := mine.trouble():
            self.app.toast(trouble)
