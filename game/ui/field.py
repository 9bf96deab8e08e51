"""A line of text to type in. pygame_gui does the editing; it is imported late, as that is slow."""

from collections.abc import Callable
from itertools import dropwhile
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect

from game.render import text
from game.render.colours import BLACK, DIM, EDGE, GOLD, HOVER, INK
from game.ui.canvas import Canvas, Spot

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

    from game.ui.app import App


def _seen_from_the_start(words: str) -> str:
    """Less any letters of no width at its head: pygame_gui fails to measure up to a caret after those."""
    return "".join(dropwhile(lambda letter: not text.font("text", 16).size(letter)[0], words))


class Field:
    def __init__(
        self,
        app: "App",
        name: str,
        words: str = "",
        hint: str = "",
        limit: int = 200,
        changed: Callable[[], object] | None = None,
    ) -> None:
        self._app, self.name, self.words = app, name, words
        self._hint, self._limit, self._changed = hint, limit, changed
        self._entry: UITextEntryLine | None = None
        self._rect = Rect()

    def focus(self) -> None:
        self._app.typing, self._app.focus = self, ""

    def set(self, words: str) -> None:
        self.words, self._entry = words, None

    def draw(self, c: Canvas, rect: Rect, key: str = "") -> None:
        typing = self._app.typing is self
        c.panel(rect, BLACK, GOLD if typing else EDGE, 5)
        inner = rect.inflate(-c.u(12), -c.u(6))
        c.spot(Spot(self.name, rect, self.focus, key=key))
        if typing:
            if not self._entry or inner != self._rect:
                self._entry, self._rect = self._build(c, inner), inner
            self._entry.ui_manager.update(0)
            self._entry.ui_manager.draw_ui(c.surface)
        else:
            self._entry = None
        start = inner.x + 2, inner.centery
        if not self.words:
            c.text(self._hint, start, 16, DIM, "text", "midleft", inner.w)
        elif not typing:
            c.text(self.words, start, 16, INK, "text", "midleft", inner.w)

    def _build(self, c: Canvas, rect: Rect) -> "UITextEntryLine":
        from pygame_gui import UIManager
        from pygame_gui.elements import UITextEntryLine

        colours = {
            "dark_bg": BLACK,
            "normal_text": INK,
            "selected_text": GOLD,
            "selected_bg": HOVER,
            "text_cursor": GOLD,
        }
        theme = {
            "colours": {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()},
            "font": {"name": "undercroft", "size": str(c.u(16)), "regular_path": str(text.FILES["text"])},
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "2,0"},
        }
        manager = UIManager(c.rect.size, {"text_entry_line": theme}, enable_live_theme_updates=False)
        manager.mouse_pos_scale_factor = [self._app.density] * 2
        entry = UITextEntryLine(rect, manager)
        entry.set_text_length_limit(self._limit)
        entry.set_text(_seen_from_the_start(self.words[: self._limit]))
        manager.set_focus_set(entry)
        entry.select_range = [0, len(entry.get_text())]
        return entry

    def handle(self, event: Event) -> None:
        if self._entry and event.type != pygame.MOUSEWHEEL:
            try:
                self._entry.process_event(event)
            except pygame.error:  # SDL will not draw a line of nothing but zero-width letters.
                self._entry = None
                return
            typed = self._entry.get_text()
            if (words := _seen_from_the_start(typed)) != typed:
                self._entry.set_text(words)
                self._entry.edit_position, self._entry.cursor_has_moved_recently = 0, True
            if words != self.words:
                self.words = words
                if self._changed:
                    self._changed()
