"""A pack's files. Nothing outside its folder is opened."""

import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.faults import Fault, PackError, of_syntax

Raw = dict[str, Any]  # A file, or one table of it, as TOML gives it.

LARGEST_FILE = 2**20
LARGEST_PICTURE = 8 * 2**20
MOST_FILES = 400
MOST_TEXT = 8 * 2**20
# tomllib's time grows with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,99}+"|'[^'\n]{0,99}+')[ \t]*+){40}"""
)


def files(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != ".")
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise PackError(f"{folder} is not a folder") from None
    except OSError as error:
        raise PackError(f"{folder}: {error.strerror}") from None


def files_if_any(folder: Path) -> list[Path]:
    """Of a pack that may not have been written yet."""
    return files(folder) if folder.is_dir() else []


def need_few(folder: Path, paths: list[Path]) -> None:
    if not 0 < len(paths) <= MOST_FILES:
        hidden = next(folder.glob("*.toml.txt"), None)  # Notepad adds it unseen.
        hint = f"; rename {hidden.name} to {hidden.stem}" if hidden else ""
        raise PackError(f"{folder} must hold between 1 and {MOST_FILES} .toml files{hint}")
    text = 0
    for path in paths:
        with suppress(OSError):  # Reading it will say why.
            text += min(path.stat().st_size, LARGEST_FILE)
    if text > MOST_TEXT:
        raise PackError(f"{folder}: its .toml files come to more than {MOST_TEXT // 2**20} MB")


def stamp(folder: Path, *, deep: bool = True) -> tuple[object, ...]:
    """It changes whenever a file of the pack does. Empty for an empty or missing folder."""
    seen = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                stat = entry.stat(follow_symlinks=False)
                pictures = deep and entry.is_dir(follow_symlinks=False) and stamp(Path(entry), deep=False)
                seen.append((entry.name, stat.st_mtime_ns, stat.st_size, stat.st_ino, pictures))
    except FileNotFoundError:
        return ()
    except OSError as error:
        return (error.errno,)
    return tuple(sorted(seen))


def photo(folder: Path, name: str) -> Path | None:
    """Where a tile's photo is. A missing one is no fault: the tile is drawn with flagstones."""
    path = folder / name
    with suppress(OSError):
        if not path.exists():
            return None
    need_inside(path, folder, LARGEST_PICTURE)
    return path


def need_inside(path: Path, folder: Path, largest: int) -> None:
    name = path.relative_to(folder).as_posix()
    try:
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            raise PackError(f"{name} is not a file inside the pack's folder; put a copy there, not a link")
        if path.stat().st_size > largest:
            raise PackError(f"{name} is larger than {largest // 2**20} MB")
    except OSError as error:
        raise PackError(f"{name}: {error.strerror}") from None


def read(path: Path, folder: Path) -> Raw:
    need_inside(path, folder, LARGEST_FILE)
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise PackError(f"{path.name} is not UTF-8 text; use Save As, with the encoding UTF-8") from None
    except OSError as error:
        raise PackError(f"{path.name}: {error.strerror}") from None
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return lowered(tomllib.loads(text), path.name)
    except RecursionError:
        raise PackError(f"{path.name} is nested too deeply") from None
    except ValueError as error:
        raise PackError([of_syntax(path.name, text, error)]) from None


def legible(path: Path, folder: Path) -> str:
    """What can be made out of a file that may be damaged, in small letters."""
    with suppress(PackError, OSError):
        need_inside(path, folder, LARGEST_FILE)
        return path.read_text("utf-8", "ignore").replace("\0", "").lower()
    return ""


def lowered(raw: Raw, name: str) -> Raw:
    """With every key in small letters, as each is a section, an id or a field."""

    def lower(value: Any, path: tuple[str, ...]) -> Any:
        if isinstance(value, list | tuple):
            return [lower(item, path) for item in value]
        if not isinstance(value, dict):
            return value
        table = {}
        for key, item in value.items():
            if (small := key.lower()) in table:
                place = [*path, small, ""]
                why = "this is given twice, as letter case is ignored; keep one"
                raise PackError([Fault(name, place[0], place[1], ".".join(place[2:-1]), why)])
            table[small] = lower(item, (*path, small))
        return table

    return dict(lower(raw, ()))
