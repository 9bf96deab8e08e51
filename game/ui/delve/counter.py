"""What the shop, the card pickers and the events' questions share."""

from typing import Any

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.play.controls import Controls


class Counter(Dialog):
    """A panel that answers one kind of prompt, and goes away when the game asks for another."""

    def __init__(self, controls: Controls[Any], kind: str, title: str) -> None:
        super().__init__(controls.app, title)
        self.controls, self._kind = controls, kind
        self._seen = False  # It opens in the middle of a frame, so it needs another.

    def frame(self, c: Canvas, width: float, height: int) -> Rect:
        self._seen = True
        return super().frame(c, width, height)

    def update(self, seconds: float) -> bool:
        match = self.controls.match
        if match.busy:  # The screen underneath stands still.
            match.update(seconds, 0)
        if not (match.busy or (match.prompt and match.prompt.kind == self._kind)):
            self.app.dismiss()
            return True
        return match.busy or not self._seen

    def answer(self, option: str) -> None:
        self.controls.stale = False
        self.controls.do(option)

    def finish(self, option: str) -> None:
        self.app.dismiss()
        self.answer(option)
