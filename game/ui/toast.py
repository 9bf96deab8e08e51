"""A line of news that shows for a few seconds."""

from time import monotonic

from pygame import Rect

from game.render.colours import GOLD
from game.ui.canvas import Canvas

SECONDS = 4.5


class Toast:
    def __init__(self) -> None:
        self.words = ""
        self.depth = 0  # The dialogs that were open. One that is opened later covers it.
        self._until = 0.0

    def show(self, words: str, depth: int) -> None:
        self.words, self.depth, self._until = words, depth, monotonic() + SECONDS

    def hurry(self) -> None:
        """The player has moved on."""
        self._until = min(self._until, monotonic() + 1)

    @property
    def milliseconds_left(self) -> int:
        """0 only once it is off the screen."""
        return max(1, int((self._until - monotonic()) * 1000) + 1) if self.words else 0

    def draw(self, c: Canvas) -> None:
        if monotonic() >= self._until:
            self.words = ""
        if not self.words:
            return
        room = min(c.width(self.words, 17), c.u(620))
        height = len(c.lines(self.words, room, 17)) * c.leading(17)
        rect = Rect(0, 0, room + c.u(32), height + c.u(18))
        rect.midbottom = c.rect.centerx, c.rect.bottom - c.u(106)
        c.panel(rect, rim=GOLD)
        c.paragraph(self.words, (rect.centerx, rect.y + c.u(9)), room, 17, anchor="midtop")
