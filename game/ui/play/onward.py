"""Where the player can go from a game: the rows of its menu, and the buttons of its ending."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui import exporting, games
from game.ui.canvas import Choice
from game.ui.delve import sequel
from game.ui.dialogs import Menu
from game.ui.edit.correcting import Corrector
from game.ui.keys import show_keys
from game.ui.preferences import SettingsDialog

if TYPE_CHECKING:
    from game.ui.play.screen import Play

_OF_THE_BOARD = (".png", ".webp", ".pdf", ".dd2vtt")


def open_menu(play: "Play") -> None:
    app = play.app
    play.transport.pause()
    if not play.match.replaying:
        own = _own_rows(play)
    elif play.game.watching:
        own = []
    else:
        own = [Choice("leave-replay", "Leave the replay", play.leave_replay, "to-end", "r")]
    rows = [
        Choice("export", "Export or share", partial(_open_exports, play), "export", "e"),
        Choice("keys", "Mouse and keys", partial(show_keys, app), "book", "?"),
        Choice("settings", "Settings", lambda: app.open(SettingsDialog(app)), "settings", "s"),
        Choice("library", "Library", partial(_go_to_library, play), "folder", "l"),
        Choice("home", "Home", partial(_go_home, play), "door", "h", "Every step is saved already."),
    ]
    app.open(Menu(app, own + rows, app.corner("menu", below=True)))


def ending_choices(play: "Play") -> list[Choice]:
    app, game = play.app, play.game

    def set_up_again() -> None:
        app.show(games.KINDS[game.header.game].setup(app, game.header.options))

    goes_on = sequel.possible(game)
    choices = [
        Choice("watch", "Watch the replay", play.watch, "play", "w"),
        Choice("export", "Export", partial(_open_exports, play), "export", "e"),
        Choice("home", "Home", partial(_go_home, play), "door"),
        Choice("again", "Play again", partial(play.leave, set_up_again), "swords", "a", primary=not goes_on),
    ]
    if goes_on:
        onward = partial(play.leave, partial(sequel.set_up, app, game))
        choices.append(Choice("next-quest", "Next quest with this party", onward, "map", "n", primary=True))
    return choices


def _own_rows(play: "Play") -> list[Choice]:
    """Those that change the game."""

    def unlock() -> None:
        play.match.skip()
        play.table.editor = Corrector(play.table)

    rows = [*play.controls.menu_rows(), *play.entry.menu_rows()]
    if play.game.rules.corrections and not (play.table.editor or play.table.away):
        about = "Put things right by hand, without undoing."
        why_not = "The game is over." if play.game.over else ""
        rows.append(Choice("unlock", "Unlock the board", unlock, "lock", "u", about, why_not))
    return rows


def _open_exports(play: "Play") -> None:
    app = play.app
    rows = exporting.choices(app, play.game)
    if play.table.away:
        unmapped = "" if play.game.view().pieces else "No venture has laid a board yet."
        rows = [
            row._replace(about="The board of the latest venture.", why_not=row.why_not or unmapped)
            if row.id.endswith(_OF_THE_BOARD)
            else row
            for row in rows
        ]
    _, under_the_bar = app.corner("menu", below=True)
    app.open(Menu(app, rows, (app.window.get_surface().width, under_the_bar)))


def _go_home(play: "Play") -> None:
    from game.ui.home import Home

    play.leave(lambda: play.app.show(Home(play.app)))


def _go_to_library(play: "Play") -> None:
    from game.ui.library.screen import Library

    play.leave(lambda: play.app.show(Library(play.app)))
