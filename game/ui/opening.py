"""Opening the window. Nothing here imports a rule, so the home screen is up before they are loaded."""

import os
import sys
from collections.abc import Callable

import pygame

from game.engine.errors import GameError
from game.ui.app import App
from game.ui.home import Home, last_game
from game.ui.preferences import tell_of_settings

NO_DISPLAY = "there is no display to open a window on; show, log, check, export and simulate need none"


def run(start: Callable[[App], None]) -> None:
    # SDL would work this out too, but only after its libraries had complained on stderr.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    ):
        raise GameError(NO_DISPLAY)
    # Otherwise Windows draws the window small, and stretches it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(NO_DISPLAY) from error
    # With nothing better, SDL quietly picks a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise GameError(NO_DISPLAY)
    app = App()
    app.hinting = True
    start(app)
    tell_of_settings(app)
    app.run()
    app.window.hide()  # What is left is for the next launch, and need not be waited for.
    last_game(app)


def home() -> None:
    def start(app: App) -> None:
        app.show(Home(app))
        app.load_soon(_load_the_rest)

    run(start)


def _load_the_rest() -> None:
    import pygame_gui  # noqa: F401

    import game.ui.launch
    import game.ui.library.screen  # noqa: F401
    from game.content import loader

    loader.built_in()
