"""Adds, changes and removes the tiles of the player's pack."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game import folders
from game.content import reading
from game.content.reading import Raw
from game.engine.errors import GameError
from game.exchange import packing
from game.exchange.packing import Rewrite
from game.ui.tiles import mine


def add(section: str, fields: Raw, photo: bytes | None = None) -> str:
    """In a file of its own, so that nothing already there is touched. Returns its id."""
    folder = folders.my_tiles()
    key = packing.free_id(folder, fields["name"], "tile")
    entry = {field: value for field, value in fields.items() if value is not None}
    pictures = _with_photo(key, entry, photo)
    rewrites = {folder / f"{key}.toml": Rewrite({}, {section: {key: entry}})}
    if not mine.tiles_fault():  # A damaged file elsewhere must not cost the player this tile.
        packing.need_sound(folder, rewrites)
    packing.write(rewrites, pictures)
    return key


def change(section: str, key: str, changes: Raw, photo: bytes | None = None) -> None:
    """Only the fields named are touched; None removes one."""
    path, raw = _find(section, key)
    before = raw[section][key]
    entry = {field: value for field, value in (before | changes).items() if value is not None}
    pictures = _with_photo(key, entry, photo)
    if entry != before:
        _rewrite(path, raw, raw | {section: raw[section] | {key: entry}}, pictures)
        _drop_photo(key, before.get("photo"))


def remove(section: str, key: str) -> None:
    path, raw = _find(section, key)
    rest = raw | {section: {other: entry for other, entry in raw[section].items() if other != key}}
    _rewrite(path, raw, {name: entries for name, entries in rest.items() if entries}, {})
    _drop_photo(key, raw[section][key].get("photo"))


def _find(section: str, key: str) -> tuple[Path, Raw]:
    """The file that holds a tile, and all that is in it."""
    if fault := mine.tiles_fault():
        raise GameError(fault)
    folder = folders.my_tiles()
    for path in reading.files_if_any(folder):
        if key in (raw := reading.read(path, folder)).get(section, ()):
            return path, raw
    raise GameError("that tile is no longer in your pack")


def _with_photo(key: str, entry: Raw, photo: bytes | None) -> dict[Path, bytes]:
    """Names it in the entry, by its content, so that a new photo never overwrites an old one."""
    if not photo:
        return {}
    entry["photo"] = f"{key}-{sha256(photo).hexdigest()[:8]}.jpg"
    return {} if os.path.lexists(path := folders.my_tiles() / entry["photo"]) else {path: photo}


def _drop_photo(key: str, name: str | None) -> None:
    """Only a copy that the editor made, and that no tile shows."""
    if not name or not re.fullmatch(rf"{key}-[0-9a-f]{{8}}\.jpg", name) or mine.tiles_fault():
        return
    if all(tile.photo != name for _, tile in mine.tiles()):
        with suppress(OSError):
            (folders.my_tiles() / name).unlink()


def _rewrite(path: Path, old: Raw, new: Raw, pictures: dict[Path, bytes]) -> None:
    rewrites = {path: Rewrite(old, new)}
    packing.need_sound(path.parent, rewrites)
    packing.write(rewrites, pictures)
