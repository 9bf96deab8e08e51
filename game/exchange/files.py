"""Puts finished files on disk: all of them whole, or none."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from secrets import token_hex

from game.engine.errors import GameError


class Exists(GameError):
    """A file is in the way, and would be replaced if asked."""


def check(paths: Iterable[Path], save: Path | None, *, replace: bool) -> None:
    """Refuse before the slow work what would be refused after it."""
    for path in paths:
        try:
            path.parent.stat()
            if save and path.exists() and save.exists() and path.samefile(save):
                raise GameError(f"{path} is the save itself; choose another name")
            if path.exists() and not path.is_file():
                raise GameError(f"cannot write {path}: it is not a file")
        except OSError as error:
            raise _refused(path, error) from error
        if os.path.lexists(path) and not replace:
            raise Exists(f"{path} already exists")


def write(contents: Mapping[Path, bytes], *, replace: bool) -> None:
    drafts = {path: _beside(path) for path in contents}
    with ExitStack() as tidy, ExitStack() as undo:
        try:
            for path, draft in drafts.items():
                tidy.callback(_remove, draft)
                with draft.open("xb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
            for count, (path, draft) in enumerate(drafts.items(), 1):
                if not (replace and os.path.lexists(path)):
                    path.touch(exist_ok=False)  # It may have appeared since `check`.
                    undo.callback(_remove, path)
                elif count < len(drafts):  # Kept until the files after it are in place too.
                    old = path.replace(_beside(path))
                    tidy.callback(_remove, old)
                    undo.callback(old.replace, path)
                draft.replace(path)
        except FileExistsError:
            raise Exists(f"{path} already exists") from None
        except OSError as error:
            raise _refused(path, error) from error
        undo.pop_all()


def _beside(path: Path) -> Path:
    return path.with_name(f".{token_hex(8)}.part")


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _refused(path: Path, error: OSError) -> GameError:
    return GameError(f"cannot write {path}: {error.strerror}")
