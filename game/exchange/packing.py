"""Writes the files of a pack, which the player may also have edited by hand."""

import os
import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.content import installed, loader, reading
from game.content.reading import Raw
from game.engine.errors import GameError
from game.exchange import files

_LONGEST_STEM = 30  # Letters of a name, so that its id has room for "my-" and a number.


class Rewrite(NamedTuple):
    """A file as it was read, and as it is to be. Empty stands for no file."""

    old: Raw
    new: Raw


def free_id(folder: Path, name: str, otherwise: str) -> str:
    """One that no file so much as mentions, as a damaged file cannot be asked what it holds."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))
    stem = f"my-{words[:_LONGEST_STEM].strip('-') or otherwise}"
    taken = {key for _, entries in installed.cards() for key in entries}
    for path in reading.files_if_any(folder):
        taken.add(path.stem.lower())
        taken.update(re.findall("my-[a-z0-9-]+", reading.legible(path, folder)))
    return next(key for n in count(1) if (key := f"{stem}-{n}" if n > 1 else stem) not in taken)


def backup(path: Path) -> dict[Path, bytes]:
    """What to write to keep a copy of a file."""
    copies = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
    return {next(copy for copy in copies if not os.path.lexists(copy)): path.read_bytes()}


def need_sound(folder: Path, rewrites: Mapping[Path, Rewrite]) -> None:
    """Raises `PackError` unless the pack would load with these files."""
    drafts = {path.name: rewrite.new for path, rewrite in rewrites.items()}
    loader.lay(installed.under(folder), folder, drafts)


def write(rewrites: Mapping[Path, Rewrite], pictures: Mapping[Path, bytes]) -> None:
    """All are written, or none."""
    contents = dict(pictures)
    try:
        for path, (old, new) in rewrites.items():
            if path.exists() and path.read_bytes() != _toml(old):  # Comments and layout would be lost.
                contents |= backup(path)
            if new:
                contents[path] = _toml(new)
        for path in contents:
            path.parent.mkdir(parents=True, exist_ok=True)
        files.write(contents, replace=True)
        for path in rewrites.keys() - contents.keys():
            path.unlink()
    except OSError as error:
        raise GameError(f"cannot write {error.filename}: {error.strerror}") from None


def _toml(raw: Raw) -> bytes:
    return tomli_w.dumps(raw).encode()
