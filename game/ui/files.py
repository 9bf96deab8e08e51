"""Choosing a file to open, or a name to write to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path
from pygame import Rect

from game import folders
from game.render.colours import BLACK, DIM, HOVER, INK, RED
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Dialog
from game.ui.field import Field
from game.ui.paging import Scroll


def _usual_folder() -> Path:
    return documents if (documents := user_documents_path()).is_dir() else Path.home()


class FileDialog(Dialog):
    """With a `name` it asks where to write. The field takes a whole path as well."""

    def __init__(
        self, app: App, title: str, suffix: str, chosen: Callable[[Path], object], name: str = ""
    ) -> None:
        super().__init__(app, title)
        self._suffix, self._chosen, self._writing = suffix, chosen, bool(name)
        self._field = Field(app, "file-name", name and name + suffix, "A file's name, or a whole path", 1000)
        self._rows: list[tuple[Path, bool]] = []  # Each with whether it is a folder.
        self._scroll, self._trouble = Scroll("files"), ""
        self._enter(Path(app.settings.last_folder) if app.settings.last_folder else _usual_folder())

    def opened(self) -> None:
        self._field.focus()

    def _lists(self, file: Path) -> bool:
        return file.suffix.lower() == self._suffix

    @property
    def _files(self) -> list[Path]:
        return [path for path, is_folder in self._rows if not is_folder]

    def _enter(self, folder: Path) -> None:
        self.folder, self._scroll.top, self._trouble = folder, 0, ""
        try:
            entries = [(path, path.is_dir()) for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError as error:
            entries, self._trouble = [], f"{error.strerror}."
        wanted = ((path, is_folder) for path, is_folder in entries if is_folder or self._lists(path))
        self._rows = sorted(wanted, key=lambda entry: (not entry[1], entry[0].name.casefold()))

    def _pick(self, path: Path, is_folder: bool) -> None:
        if is_folder:
            self._enter(path)
            return
        self._field.set(path.name)
        if not self._writing:
            self._accept()

    def _accept(self) -> None:
        try:
            path = self.folder / Path(self._field.words.strip().strip('"')).expanduser()
            if path.is_dir():
                self._field.set("")
                self._enter(path)
                return
        except (OSError, RuntimeError, ValueError):
            self._trouble = "That is not a name that a file can have."
            return
        if self._writing and path.suffix.lower() != self._suffix:
            path = path.with_name(path.name + self._suffix)
        if self._writing and not path.parent.is_dir():
            self._trouble = f"There is no folder {path.parent}."
        elif not (self._writing or path.is_file()):
            self._trouble = f"There is no file {path.name}."
        else:
            self.app.dismiss()
            self.app.remember(last_folder=str(path.parent))
            self._chosen(path)

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 720, c.u(400))
        self._draw_places(c, Rect(inside.topleft, (inside.w, c.u(30))))
        colour = RED if self._trouble else DIM
        c.text(self._trouble or str(self.folder), (inside.x, inside.y + c.u(36)), 15, colour, room=inside.w)
        self._draw_rows(c, Rect(inside.x, inside.y + c.u(60), inside.w, inside.h - c.u(108)))
        foot = Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36))
        accept = Choice(
            "accept", "Save" if self._writing else "Open", self._accept, "check", "return", primary=True
        )
        self._field.draw(c, Rect(foot.topleft, (c.row([accept], foot).x - foot.x - c.u(8), foot.h)))

    def _draw_places(self, c: Canvas, bar: Rect) -> None:
        places = {
            "Home": Path.home(),
            "Documents": user_documents_path(),
            "Downloads": user_downloads_path(),
            "Saves": folders.saves(),
        }
        choices = [
            Choice(f"place:{name}", name, partial(self._enter, path))
            for name, path in places.items()
            if path.is_dir()
        ]
        up = Choice("up", "Up", partial(self._enter, self.folder.parent), "arrow-north")
        c.row([up, *choices], bar, align="left")

    def _draw_rows(self, c: Canvas, box: Rect) -> None:
        c.panel(box, BLACK)
        tall = c.u(27)
        fits = (box.h - c.u(6)) // tall
        first = self._scroll.draw(c, box, fits, len(self._rows), 3)
        for number, (path, is_folder) in enumerate(self._rows[first : first + fits]):
            row = Rect(box.x + c.u(3), box.y + c.u(3) + number * tall, box.w - c.u(22), tall)
            if c.spot(Spot(f"file:{path.name}", row, partial(self._pick, path, is_folder))):
                c.panel(row, HOVER, None, 4)
            c.icon("folder" if is_folder else "copy", 17, (row.x + c.u(16), row.centery))
            c.text(path.name, (row.x + c.u(34), row.centery), 16, INK, "text", "midleft", row.w - c.u(40))
        if not self._rows:
            c.text(f"No folders or {self._suffix} files here.", box.center, 16, DIM, "italic", "center")
