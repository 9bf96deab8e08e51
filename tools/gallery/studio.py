"""Takes a scene's picture."""

import importlib
import pkgutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from pygame import Surface

import game.ui
from game import folders
from game.ui.app import Screen
from game.ui.canvas import Point
from tools.gallery.proof import Finding, Proof, reading_words
from tools.gallery.scenes import Scene
from tools.gallery.walk import walk
from tools.hands import Hands


def _kinds(of: type = Screen) -> Iterator[type]:
    kinds: list[type] = of.__subclasses__()
    for kind in kinds:
        yield from (kind, *_kinds(kind))


def without_a_scene(scenes: Iterable[Scene]) -> list[str]:
    """The classes of screen and dialog that are never shown, themselves or through a subclass."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    ours, named = [k for k in _kinds() if k.__module__.startswith("game.")], {s.shows for s in scenes}
    shown = {base for kind in ours if kind.__name__ in named for base in kind.__mro__}
    return sorted(kind.__name__ for kind in ours if kind not in shown)


def proof_read(hands: Hands) -> set[Finding]:
    proofs: list[Proof] = []

    def canvas(*first: Any, **more: Any) -> Proof:
        proofs.append(Proof(*first, **more))
        return proofs[-1]

    with patch("game.ui.app.Canvas", canvas):
        hands.app.draw()
    return set(proofs[0].findings())


def take(scene: Scene, size: Point, text_size: float) -> tuple[Surface, list[Finding]]:
    found: set[Finding] = set()
    with tempfile.TemporaryDirectory() as scratch, reading_words(found):
        folders.keep_all_in(Path(scratch))
        hands = Hands(size)
        app = hands.app
        try:
            app.settings.text_size, app.settings.last_folder = text_size, scratch
            walk(hands, scene.script)
            if scene.shows not in (type(layer).__name__ for layer in (app.top, app.task, app.screen)):
                raise LookupError(f"it ends on {type(app.top).__name__}, not {scene.shows}")
            found |= proof_read(hands)
            return app.window.get_surface().copy(), sorted(found)
        finally:
            if app.task:
                app.task.close()
            hands.close()
