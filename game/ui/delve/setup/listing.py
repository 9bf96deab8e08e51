"""A set-up page that lists settings, as the Delve's and the Guild's do."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError
from pygame import Rect

from game.engine.errors import GameError
from game.session import games
from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.delve.setup.settings import NOTES, Setting
from game.ui.dialogs import Ask, Menu, pick_one
from game.ui.paging import Pager
from game.ui.setup import ROW, Setup, ruled

_CHOOSE, _OTHER = object(), object()  # The values of the buttons that open a menu, and a question.


class SettingsSetup(Setup):
    def __init__(self, app: App, like: dict[str, Any]) -> None:
        super().__init__(app, like)
        self.notes = dict(NOTES)
        self._pagers = defaultdict[str, Pager](partial(Pager, "settings"))

    def _draw_settings(self, listed: Sequence[Setting], c: Canvas, body: Rect) -> None:
        pager, values = self._pagers[self._page], self.options | self.notes
        shown = [setting for setting in listed if setting.shown(values)]
        for setting, rect in pager.grid(c, body, shown, 1, c.u(ROW)):
            row = ruled(c, rect, c.u(28) if setting.needs else 0)
            self._draw_setting(c, row, setting, values[setting.key])
        pager.draw_above(c, body)

    def _draw_setting(self, c: Canvas, rect: Rect, setting: Setting, now: object) -> None:
        """A value that was chosen or typed gets a button of its own."""
        offered = dict(setting.offered)
        if setting.section:
            if entry := getattr(self.cards, setting.section).get(now):
                offered[entry.name] = now
            offered["Choose"] = _CHOOSE
        if setting.asks:
            if now not in offered.values():
                offered[str(now).replace("x", " by ")] = now
            offered["Other"] = _OTHER
        pick_one(c, rect, setting.name, setting.about, offered, now, partial(self._pick, setting, now))

    def _pick(self, setting: Setting, now: object, value: object) -> None:
        app = self.app
        if value is _CHOOSE:
            rows = [
                Choice(
                    f"pick:{key}",
                    entry.name,
                    partial(self._pick, setting, now, key),
                    about=entry.text,
                    on=key == now,
                )
                for key, entry in getattr(self.cards, setting.section).items()
            ]
            app.open(Menu(app, rows, app.corner(f"{setting.name}:Choose", below=True)))
        elif value is _OTHER:
            app.open(Ask(app, setting.asks, str(now), partial(self._type, setting.key), limit=7))
        elif setting.key in self.notes:
            self.notes[setting.key] = str(value)
        else:
            self.options[setting.key] = value

    def _type(self, key: str, typed: str) -> None:
        try:
            self.options[key] = getattr(games.ruleset(self.game).options.model_validate({key: typed}), key)
        except ValidationError as error:
            first = error.errors()[0]
            words = "give a whole number" if first["type"] == "int_parsing" else first["msg"]
            raise GameError(words.replace("Input", "It")) from None
