"""Exporting from the window, which stays alive meanwhile."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.exchange.export import outputs
from game.exchange.job import ExportJob
from game.render.colours import EDGE, GOLD
from game.render.scene import levels
from game.session.game import Game
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice
from game.ui.dialogs import Message, safe_answer
from game.ui.files import FileDialog
from game.ui.saving import file_name

_KINDS = (
    (".png", "The map, as a picture (.png)", "As it stands at this step.", "fit"),
    (".webp", "The map, as a smaller file (.webp)", "The same picture, for sending or posting.", "fit"),
    (".gif", "An animation (.gif)", "The whole game, small enough for a forum.", "play"),
    (".pdf", "The map, to print (.pdf)", "At the size of miniatures, over A4 or Letter pages.", "copy"),
    (".dd2vtt", "For a virtual tabletop (.dd2vtt)", "With walls and doors. One file for each level.", "door"),
    (".md", "A session report (.md)", "The chronicle up to this step, with its map.", "book"),
    (
        ".dungeon",
        "Share this game (.dungeon)",
        "A copy without its other branches, for anyone to open.",
        "export",
    ),
)


def choices(app: App, game: Game) -> list[Choice]:
    name = game.path.stem if game.path else file_name(game.rules.summary(game.view()).title)
    at = f" step {game.step}" if game.step < game.steps else ""
    busy = "Another export is under way." if app.task else ""

    def ask(suffix: str, label: str, paper: str = "") -> None:
        if suffix == ".pdf" and not paper:
            papers = [
                Choice("paper:letter", "Letter", partial(ask, suffix, label, "letter"), key="l"),
                Choice("paper:a4", "A4", partial(ask, suffix, label, "a4"), key="return", primary=True),
            ]
            tiles = ", and a Castle tile two" if game.header.game in ("castle", "table") else ""
            app.open(Message(app, "Which paper?", f"A square prints one inch wide{tiles}.", papers))
            return
        title, stem = label.partition(" (")[0], name + at if suffix in (".png", ".webp") else name
        app.open(FileDialog(app, title, suffix, partial(_begin, app, game, paper), stem))

    return [
        Choice(f"export{suffix}", label, partial(ask, suffix, label), icon, about=about, why_not=busy)
        for suffix, label, about, icon in _KINDS
    ]


def _begin(app: App, game: Game, paper: str, out: Path) -> None:
    paths = outputs(out, levels(game.view()))

    def start(*, replace: bool) -> None:
        app.task = Progress(app, ExportJob(game, out, replace=replace, paper=paper), paths)

    if taken := [path.name for path in paths if path.exists()]:
        answers = [
            Choice("replace", "Replace", partial(start, replace=True)),
            safe_answer("keep", "Keep it"),
        ]
        words = f"There is already a file called {' and one called '.join(taken)}."
        app.open(Message(app, "Replace it?", words, answers))
    else:
        start(replace=False)


class Progress(Screen):
    def __init__(self, app: App, job: ExportJob, paths: list[Path]) -> None:
        self._app, self._job, self._out = app, job, paths[0]
        self._others = f" and {len(paths) - 1} beside it" if len(paths) > 1 else ""

    def update(self, seconds: float) -> bool:
        if self._job.done:
            self._app.task = None
            if self._job.error:
                self._app.open(Message(self._app, "It could not be exported", f"{self._job.error}."))
            elif not self._job.cancelled:
                self._app.toast(f"Written: {self._out}{self._others}")
        return True

    def draw(self, c: Canvas) -> None:
        box = Rect(0, 0, c.u(400), c.u(52)).move_to(midbottom=(c.rect.centerx, c.rect.bottom - c.u(150)))
        c.panel(box, rim=GOLD)
        button = c.row([Choice("cancel-export", "Cancel", self._job.cancel)], box.inflate(-c.u(18), -c.u(20)))
        bar = Rect(box.x + c.u(12), box.y + c.u(34), button.x - box.x - c.u(24), c.u(7))
        c.text(f"Writing {self._out.name}", (bar.x, box.y + c.u(7)), room=bar.w)
        c.surface.fill(EDGE, bar)
        c.surface.fill(GOLD, (bar.topleft, (bar.w * self._job.progress, bar.h)))
