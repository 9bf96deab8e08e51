"""The panels that answer the prompts around a quest."""

from typing import Any

from game.engine.prompt import Prompt
from game.ui.dialogs import Dialog
from game.ui.play.controls import Controls


def panel_for(controls: Controls[Any], prompt: Prompt) -> Dialog | None:
    return None
