"""A set-up page that lists settings, as the Delve's and the Guild's do."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError
from pygame import Rect

from game.engine.errors import GameError
from game.render.colours import RAISED
from game.session import games
from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.delve.setup.settings import NOTES, Setting
from game.ui.dialogs import Ask, Menu, pick_one
from game.ui.paging import Pager
from game.ui.setup import Setup


class SettingsSetup(Setup):
    def __init__(self, app: App, like: dict[str, Any]) -> None:
        super().__init__(app, like)
        self.notes = dict(NOTES)
        self._pagers = defaultdict[str, Pager](partial(Pager, "settings"))

    def _draw_settings(self, listed: Sequence[Setting], c: Canvas, body: Rect) -> None:
        pager, values = self._pagers[self._page], self.options | self.notes
        shown = [setting for setting in listed if setting.shown(values)]
        for setting, rect in pager.grid(c, body, shown, 1, c.u(58)):
            indent = c.u(28) * bool(setting.needs)
            c.surface.fill(RAISED, (rect.x, rect.y, rect.w, 1))
            row = Rect(rect.x + indent, rect.y + c.u(8), rect.w - indent, rect.h)
            self._draw_setting(c, row, setting, values[setting.key])
        pager.draw(c, Rect(body.x, body.y - c.u(38), body.w, c.u(30)))

    def _draw_setting(self, c: Canvas, rect: Rect, setting: Setting, now: object) -> None:
        offered, entries = dict(setting.offered), getattr(self.cards, setting.section, {})
        if setting.section:
            offered |= {entries[now].name: now} if now in entries else {}
            offered["Choose"] = setting
        if setting.asks:
            offered |= {} if now in offered.values() else {str(now).replace("x", " by "): now}
            offered["Other"] = setting

        def pick(value: object) -> None:
            if value is setting and setting.section:
                rows = [
                    Choice(f"pick:{key}", entry.name, partial(pick, key), about=entry.text, on=key == now)
                    for key, entry in entries.items()
                ]
                self.app.open(Menu(self.app, rows, self.app.corner(f"{setting.name}:Choose", below=True)))
            elif value is setting:
                self.app.open(
                    Ask(self.app, setting.asks, str(now), partial(self._type, setting.key), limit=7)
                )
            else:
                kept: dict[str, Any] = self.notes if setting.key in self.notes else self.options
                kept[setting.key] = value

        pick_one(c, rect, setting.name, setting.about, offered, now, pick)

    def _type(self, key: str, typed: str) -> None:
        try:
            self.options[key] = getattr(games.ruleset(self.game).options.model_validate({key: typed}), key)
        except ValidationError as error:
            first = error.errors()[0]
            words = "give a whole number" if first["type"] == "int_parsing" else first["msg"]
            raise GameError(words.replace("Input", "It")) from None
