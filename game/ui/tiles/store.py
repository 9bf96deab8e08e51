"""Writes tiles, and the files of any pack, which the player may also have edited by hand."""

import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from game import folders
from game.content import installed, loader, reading
from game.content.faults import PackError
from game.content.schema import Pack
from game.engine.errors import GameError
from game.exchange import files

Raw = dict[str, Any]


def add(section: str, fields: Raw, photo: bytes | None = None) -> str:
    """In a file of its own, so that nothing already there is touched. Returns its id."""
    folder = folders.my_tiles()
    key = free_id(folder, fields["name"], "tile")
    entry = {field: value for field, value in fields.items() if value is not None}
    path, raw = folder / f"{key}.toml", {section: {key: entry}}
    contents = _with_photo(folder, key, entry, photo)
    if _sound(folder):  # A damaged file elsewhere must not cost the player this tile.
        loader.load(folder, {path.name: raw})
    write({path: ({}, raw)}, contents)
    return key


def change(section: str, key: str, changes: Raw, photo: bytes | None = None) -> None:
    """Only the fields named are touched; None removes one."""
    path, raw, spelt = _find(section, key)
    before = raw[section][spelt]
    entry = {field: value for field, value in (before | changes).items() if value is not None}
    contents = _with_photo(path.parent, key, entry, photo)
    if entry != before:
        _rewrite(path, raw, raw | {section: raw[section] | {spelt: entry}}, contents)
        _drop_photo(key, before.get("photo"))


def remove(section: str, key: str) -> None:
    path, raw, spelt = _find(section, key)
    rest = raw | {section: {other: entry for other, entry in raw[section].items() if other != spelt}}
    _rewrite(path, raw, {name: entries for name, entries in rest.items() if entries}, {})
    _drop_photo(key, raw[section][spelt].get("photo"))


def _sound(folder: Path) -> Pack | None:
    try:
        return loader.load(folder) if folder.exists() and reading.files(folder) else loader.built_in()
    except PackError:
        return None


def free_id(folder: Path, name: str, otherwise: str) -> str:
    """One that no file so much as mentions, as a damaged file cannot be asked what it holds."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "my-" + ("-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:30].strip("-") or otherwise)
    taken = {key for _, entries in installed.cards() for key in entries}
    for path in reading.files(folder) if folder.is_dir() else ():
        taken.add(path.stem.lower())
        with suppress(OSError):
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                with path.open(encoding="utf-8", errors="replace") as file:
                    taken.update(re.findall("my-[a-z0-9-]+", file.read(reading.LARGEST_FILE).lower()))
    return next(key for n in count(1) if (key := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _find(section: str, key: str) -> tuple[Path, Raw, str]:
    folder = folders.my_tiles()
    loader.load(folder)
    for path in reading.files(folder):
        raw = reading.read(path, folder)
        for spelt in raw.get(section, ()):
            if spelt.lower() == key:
                return path, raw, spelt
    raise GameError("that tile is no longer in your pack")


def _with_photo(folder: Path, key: str, entry: Raw, photo: bytes | None) -> dict[Path, bytes]:
    """Named by its content, so that a new photo never overwrites an old one."""
    if not photo:
        return {}
    entry["photo"] = f"{key}-{sha256(photo).hexdigest()[:8]}.jpg"
    return {} if os.path.lexists(path := folder / entry["photo"]) else {path: photo}


def _drop_photo(key: str, name: str | None) -> None:
    """Only a copy that the editor made, and that no tile shows."""
    folder = folders.my_tiles()
    if name and re.fullmatch(rf"{key}-[0-9a-f]{{8}}\.jpg", name) and (pack := _sound(folder)):
        used = {tile.photo for tile in (*pack.rooms.values(), *pack.passages.values())}
        with suppress(OSError):
            if name not in used:
                (folder / name).unlink()


def _rewrite(path: Path, old: Raw, new: Raw, contents: dict[Path, bytes]) -> None:
    loader.load(path.parent, {path.name: new})
    write({path: (old, new)}, contents)


def backup(path: Path) -> dict[Path, bytes]:
    """What to write to keep a copy of a file."""
    copies = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
    return {next(copy for copy in copies if not os.path.lexists(copy)): path.read_bytes()}


def write(tables: Mapping[Path, tuple[Raw, Raw]], pictures: Mapping[Path, bytes]) -> None:
    """Files of a pack, each as it was read and as it is to be. All are written, or none."""
    contents = dict(pictures)
    try:
        for path, (old, new) in tables.items():
            if path.exists() and path.read_bytes() != _text(old):  # Comments and layout would be lost.
                contents |= backup(path)
            contents |= {path: _text(new)} if new else {}
        for path in contents:
            path.parent.mkdir(parents=True, exist_ok=True)
        files.write(contents, replace=True)
        for path in tables.keys() - contents.keys():
            path.unlink()
    except OSError as error:
        raise GameError(f"cannot write {error.filename}: {error.strerror}") from None


def _text(raw: Raw) -> bytes:
    return tomli_w.dumps(raw).encode()
