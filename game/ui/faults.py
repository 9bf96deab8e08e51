"""What the player sees when the program itself is at fault."""

import traceback
from datetime import datetime

from game import folders
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice
from game.ui.dialogs import Message, safe_answer
from game.ui.home import Home


class Fault(Message):
    def __init__(self, app: App, details: str) -> None:
        screen = app.screen
        self.details, game = details, getattr(screen, "game", None)
        at_risk = game and (game.unsaved or not game.path)
        state = "Your game is still open, but not saved." if at_risk else "Your game is safe."
        home = Choice("home", "Home", lambda: screen.leave(lambda: app.show(Home(app))), "door", "h")
        on = safe_answer("ok", "Carry on")
        # A fault that comes back at once would otherwise leave no way to the menu.
        choices = [on] if isinstance(screen, Home) else [home, on]
        super().__init__(app, "Something went wrong", f"{state} {details}", choices)


class Dark(Screen):
    """Stands in for a screen that cannot be drawn, and keeps its game open until that is safely left."""

    def __init__(self, app: App) -> None:
        self._app, self._broken = app, app.screen
        self.game = getattr(app.screen, "game", None)

    def leave(self, then: Action) -> None:
        self._broken.leave(then)

    def close(self) -> None:
        self._broken.close()

    def update(self, seconds: float) -> bool:
        self._app.screen = self._broken  # Nothing is being asked any more, so it has another try.
        return True

    def draw(self, c: Canvas) -> None:
        c.surface.fill("black")


def _log() -> str:
    """Notes the error being handled, and returns a sentence that says where."""
    path, entry = folders.error_log(), f"{datetime.now():%Y-%m-%d %H:%M:%S} {traceback.format_exc()}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
    except OSError as error:
        traceback.print_exc()
        return f"The details cannot be written to {path}: {error.strerror}."
    return f"The details are in {path}"


def survive(app: App) -> None:
    """Called while the error is being handled. If even the message fails, one more layer goes each time."""
    shown = next((dialog for dialog in app.dialogs if isinstance(dialog, Fault)), None)
    details = shown.details if shown else _log()
    app.held = None
    if shown:
        app.dialogs.remove(shown)
        if app.task:
            app.task.close()
            app.task = None
        elif app.dialogs:
            app.dismiss()
        elif not isinstance(app.screen, Dark):
            app.screen = Dark(app)
        else:
            raise
    app.open(Fault(app, details))
