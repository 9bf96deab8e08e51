"""An export in a process of its own, so that the window stays alive."""

from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

from game.engine.errors import GameError
from game.engine.lines import Line
from game.exchange import export, files
from game.render.scene import levels
from game.session import branches
from game.session.game import Game
from game.session.worker import working

_POLL = 0.05  # Seconds between looks for a cancellation.


class ExportJob:
    """Exports the game as it is now; it may be played on or closed meanwhile. Nothing here raises.

    The other process only draws. This one writes the files, so killing that one can damage nothing.
    """

    def __init__(
        self, game: Game, out: Path, level: int | None = None, *, replace: bool = False, paper: str = "a4"
    ) -> None:
        self.progress = 0.0
        self.done = False  # Finished, failed or cancelled.
        self.error = ""
        self.cancelled = False
        self._writing, self._deciding = False, Lock()
        self._levels, self._paper = levels(game.view()), paper
        given = (list(branches.alone(game)), game.step, game.path, out, level, replace)
        # Not a daemon: closing the window lets the export finish.
        Thread(target=self._run, args=given, name="export").start()

    def cancel(self) -> None:
        """Nothing will be written, unless it is too late for that: `cancelled` tells which."""
        with self._deciding:
            self.cancelled = not self._writing

    def _run(
        self, lines: list[Line], step: int, save: Path | None, out: Path, level: int | None, replace: bool
    ) -> None:
        try:
            export.check(out, level, self._levels, save, replace=replace)
            with TemporaryDirectory(prefix="undercroft-", ignore_cleanup_errors=True) as folder:
                copy = Path(folder, "game.dungeon")
                copy.write_bytes(export.as_save(lines))
                contents = self._wait_for(copy, step, out, level)
            with self._deciding:
                self._writing = not self.cancelled
            if self._writing:
                files.write(contents, replace=replace)
                self.progress = 1.0
        except Exception as error:  # A thread has nobody to raise to.
            self.error = _worded(error)
        finally:
            self.done = True

    def _wait_for(self, copy: Path, step: int, out: Path, level: int | None) -> dict[Path, bytes]:
        with working(_work, copy, step, out, level, self._paper) as pipe:
            try:
                while not self.cancelled:
                    match pipe.recv() if pipe.poll(_POLL) else None:
                        case float(share):
                            self.progress = share
                        case str(message):
                            raise GameError(message)
                        case dict(contents):
                            return contents
            except (EOFError, BrokenPipeError):  # On Windows, `poll` raises the second.
                raise GameError("the export stopped before it was finished") from None
        return {}


def _work(pipe: Connection, copy: Path, step: int, out: Path, level: int | None, paper: str) -> None:
    try:
        game = Game.open(copy, watch=True)
        game.seek(step)
        pipe.send(export.make(game, out, level, None, pipe.send, paper))
    except Exception as error:
        pipe.send(_worded(error))


def _worded(error: Exception) -> str:
    if isinstance(error, GameError):
        return str(error)
    return f"the export failed: {getattr(error, 'strerror', None) or repr(error)}"
