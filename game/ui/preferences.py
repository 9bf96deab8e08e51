"""The Settings dialog."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.ui.app import App
from game.ui.canvas import Canvas, Choice
from game.ui.dialogs import Dialog, Message, pick_one

# By field of `Settings`: its name, its sentence and its values.
_ROWS: dict[str, tuple[str, str, Mapping[str, object]]] = {
    "text_size": (
        "Text size",
        "Lettering and panels grow together.",
        {"Normal": 1, "Large": 1.15, "Largest": 1.3},
    ),
    "speed": ("Animation", "Any click or key skips it.", {"Slow": 0.6, "Normal": 1, "Fast": 2, "None": 0}),
    "trackpad": (
        "Scrolling",
        "On a trackpad, two fingers pan and Ctrl zooms.",
        {"Wheel": False, "Trackpad": True},
    ),
    "hints": ("Hints", "Each is shown once, when it first matters.", {"On": True, "Off": False}),
}


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def draw(self, c: Canvas) -> None:
        settings, tall = self.app.settings, c.u(58)
        inside = self.frame(c, 620, len(_ROWS) * tall + c.u(24))
        for number, (field, (name, about, offered)) in enumerate(_ROWS.items()):
            rect = inside.move(0, number * tall)
            pick_one(c, rect, name, about, offered, getattr(settings, field), partial(self._set, field))
        forget = partial(self.app.remember, hints=True, hints_seen=[])
        unseen = "" if settings.hints_seen else "They are all still to come."
        again = Choice("hints-again", "Show every hint again", forget, "undo", why_not=unseen)
        c.row([again], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(32)))

    def _set(self, field: str, value: object) -> None:
        self.app.remember(**{field: value})


def tell_of_settings(app: App) -> None:
    if trouble := app.settings.take_trouble():
        app.open(Message(app, "About your settings", trouble))
