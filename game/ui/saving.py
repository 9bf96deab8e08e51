"""Giving a game its file, and another if the disk refuses that one."""

import re
from datetime import date
from functools import partial
from pathlib import Path

from game import folders
from game.engine.errors import GameError
from game.engine.journal import free_name
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Action, Choice
from game.ui.dialogs import Message
from game.ui.files import FileDialog

_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")  # Names that Windows keeps for itself.


def file_name(title: str) -> str:
    """A name that is one plain file on any system."""
    plain = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", title).encode()[:200].decode(errors="ignore").strip(" .")
    return f"-{plain}" if _DEVICE.match(plain) else plain or "Dungeon"


def store(app: App, game: Game, title: str = "") -> bool:
    """Start a game's file in the saves folder. If that fails, the player is asked for another."""
    name = file_name(title or f"{game.rules.summary(game.view()).title} {date.today()}")
    try:
        folders.saves().mkdir(parents=True, exist_ok=True)
        _save_as(app, game, free_name(folders.saves() / f"{name}.dungeon"))
    except OSError as error:
        offer_elsewhere(app, game, f"cannot write to {folders.saves()}: {error.strerror}")
    except GameError as error:
        offer_elsewhere(app, game, str(error))
    return bool(game.path)


def _save_as(app: App, game: Game, path: Path) -> None:
    game.save_as(path)
    app.remember(last_save=str(path))


def offer_elsewhere(app: App, game: Game, why: str, then: Action | None = None) -> None:
    def move(path: Path) -> None:
        try:
            _save_as(app, game, path)
        except GameError as error:
            offer_elsewhere(app, game, str(error), then)
            return
        app.toast(f"Saved as {path}")
        if then:
            then()

    def retry() -> None:
        try:
            game.flush()
        except GameError as error:
            offer_elsewhere(app, game, str(error), then)
        else:
            (then or partial(app.toast, "Saved."))()

    def choose() -> None:
        name = game.path.stem if game.path else "Rescued"
        app.open(FileDialog(app, "Save elsewhere", ".dungeon", move, name))

    choices = [
        Choice("not-now", "Lose them" if then else "Not now", then or (lambda: None)),
        *([Choice("retry", "Try again", retry)] if game.unsaved else []),
        Choice("elsewhere", "Save elsewhere", choose, key="return", primary=True),
    ]
    words = f"{why}. No step is lost while this game stays open."
    app.open(Message(app, "The game is not being saved", words, choices))


def leave(app: App, game: Game, then: Action, *, changed: bool) -> None:
    """Go on to `then`, asking first if that would lose steps."""
    if game.unsaved or (changed and not game.path):
        offer_elsewhere(app, game, "the latest steps are not on disk", then)
    else:
        then()
