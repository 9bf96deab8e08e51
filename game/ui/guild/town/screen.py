"""What fills the play screen between expeditions."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Event, Rect

from game.engine.facts import Fact
from game.render.colours import PANEL
from game.ui.canvas import Canvas, Choice
from game.ui.play.controls import Controls


class Town:
    keys: Sequence[tuple[str, str]] = ()

    def __init__(self, controls: Controls[Any]) -> None:
        self.controls = controls

    def draw(self, c: Canvas, rect: Rect) -> None:
        c.surface.fill(PANEL, rect)

    def handle(self, event: Event, key: str) -> None:
        pass

    def sentence(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        prompt = self.controls.prompt
        if not prompt:
            return []
        ids = [option.id for option in prompt.options]
        onward = partial(self.controls.do, "advance" if "advance" in ids else ids[0])
        return [Choice("advance", "Go on", onward, key="return", primary=True)]

    def progress(self) -> str:
        return f"Turn {self.controls.match.shown.season}"

    def length(self, fact: Fact) -> float:
        return 0.0
