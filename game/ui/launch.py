"""Putting a game in the window."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.errors import DamagedSave, GameError
from game.session import games
from game.session.game import Game
from game.ui import opening, saving
from game.ui.app import App
from game.ui.canvas import Choice
from game.ui.dialogs import Message, safe_answer
from game.ui.files import FileDialog
from game.ui.home import Home
from game.ui.play.screen import Play

_MOST_LINES = 8  # Of an import's account.


def begin(app: App, game: Game, notes: dict[str, str] | None = None) -> None:
    for key, value in (notes or {}).items():
        game.note(key, value)
    app.show(Play(app, game, new=True))
    saving.store(app, game)


def _show(app: App, game: Game, *, replay: bool = False) -> None:
    app.show(Play(app, game, replay=replay))
    if game.path and game.watching and not replay:
        choices = [safe_answer("watch", "Watch it")]
        if "another window" in game.watching:  # Whatever else bars play would bar it in a copy too.
            choices.insert(0, Choice("copy", "Play on in a copy", partial(_play_a_copy, app, game.path)))
        app.open(Message(app, "It can only be watched", f"{game.watching}.", choices))
    elif game.path and not replay:
        app.remember(last_save=str(game.path.resolve()))


def _play_a_copy(app: App, path: Path) -> None:
    _show(app, game := Game.open(path, salvage=True))
    saving.store(app, game, f"{path.stem} copy")


def ask_import(app: App) -> None:
    def chosen(path: Path) -> None:
        app.screen.leave(partial(_import, app, path))

    app.open(FileDialog(app, "Import a HeroScribe quest", ".xml", chosen))


def _import(app: App, path: Path) -> None:
    from game.exchange.heroscribe.importing import import_quest

    try:
        game, account = import_quest(path)
    except GameError as error:
        app.open(Message(app, "It cannot be imported", f"{error}."))
        return
    _show(app, game)
    if saving.store(app, game, game.rules.summary(game.view()).title):
        lines = account[:_MOST_LINES]
        if more := len(account) - len(lines):
            lines.append(f"And {more} more remarks.")
        app.open(Message(app, "The quest is on the table", "\n".join(lines)))


def open_path(app: App, path: Path, *, replay: bool = False) -> None:
    """Open a save, or say why not and offer what can be had of it. A quest file is imported."""
    if path.suffix.lower() == ".xml":
        _import(app, path)
        return

    def rescue(good: Game) -> None:
        good.notices.clear()  # The player has just read it.
        _show(app, good)
        if saving.store(app, good, f"{path.stem} rescued"):
            app.toast(f"Saved as “{good.path and good.path.stem}”. The damaged file is untouched.")

    shown = app.screen.game.path if isinstance(app.screen, Play) else None
    if shown and shown.resolve() == path.resolve():
        app.toast("That game is the one on screen.")
        return
    try:
        _show(app, Game.open(path), replay=replay)
    except GameError as error:
        if good := _good_part(path, error):
            words = f"{error}. It has been left as it is. Its first {good.steps} steps are whole."
            choices = [
                Choice("not-now", "Not now", lambda: None),
                Choice("rescue", "Play on in a copy", partial(rescue, good), key="return", primary=True),
            ]
            app.open(Message(app, "This save is damaged", words, choices))
        else:
            app.open(Message(app, "It cannot be opened", f"{error}."))


def _good_part(path: Path, error: GameError) -> Game | None:
    with suppress(GameError):
        return Game.open(path, salvage=True) if isinstance(error, DamagedSave) else None
    return None


def new(name: str, seed: int | None, options: dict[str, Any]) -> None:
    games.prepare(games.ruleset(name), options)  # Names a bad key before it can pass for an argument.
    game = Game.new(name, seed, None, **options)
    opening.run(lambda app: begin(app, game))


def open_save(path: Path) -> None:
    def offer_rescue(app: App) -> None:
        app.show(Home(app))
        open_path(app, path)

    try:
        game = Game.open(path)
    except GameError as error:
        if not _good_part(path, error):
            raise
        try:
            opening.run(offer_rescue)
        except GameError:  # With no display, the damage is the news.
            raise error from None
        return
    with game:
        opening.run(lambda app: _show(app, game))
