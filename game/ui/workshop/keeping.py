"""The Workshop's pack on disk, which the player may also edit by hand."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from game import folders
from game.content import installed, loader, pictures, reading, references
from game.content.faults import PackError
from game.content.fields import Entry
from game.content.reading import Raw
from game.content.references import Place
from game.content.schema import Pack, Tile
from game.engine.errors import GameError
from game.exchange import packing
from game.exchange.packing import Rewrite
from game.ui.tiles import mine, store

PICTURE = 384  # Pixels a side.
_MAKER = "Undercroft Workshop"  # Written into a picture, to tell it from one that was put there by hand.


def cards() -> Pack:
    return mine.up_to(folders.workshop())


def beneath() -> Pack:
    return installed.under(folders.workshop())


def trouble() -> str:
    if (pack := installed.at(folders.workshop())) and pack.error:
        return f"Your workshop's pack is left as it is until this is mended: {pack.error}"
    return ""


def options() -> dict[str, Any]:
    """What `Game.new` needs to deal `cards()`."""
    return installed.options(also=folders.workshop())


def repainted(section: str, key: str) -> bool:
    return pictures.place(folders.workshop(), section, key).is_file()


def stands_alone() -> bool:
    """Whether it needs no other pack."""
    if beneath() is loader.built_in() or not installed.at(folders.workshop()):
        return True
    try:
        loader.load(folders.workshop())
    except PackError:
        return False
    return True


def differing(entry: Entry, other: Entry | None) -> list[str]:
    return [
        name for name in type(entry).model_fields if not other or getattr(entry, name) != getattr(other, name)
    ]


def users(pack: Pack, going: Collection[Place]) -> list[Place]:
    """The entries that would be left naming what is going."""
    rest = {
        section: {key: entry for key, entry in entries.items() if (section, key) not in going}
        for section, entries in pack
    }
    left = references.dangling(pack.model_copy(update=rest))
    return list(dict.fromkeys((found.section, found.entry) for found in left))


def put(entries: Mapping[Place, Entry | None], file: str, painted: Mapping[Place, Surface]) -> None:
    """Each entry stays in the file that holds it, or else goes to `file`. None takes it out of the pack."""
    if fault := trouble():
        raise GameError(fault)
    folder, below, tiles = folders.workshop(), beneath(), dict(mine.tiles())
    old = {path: reading.read(path, folder) for path in reading.files_if_any(folder)}
    new, tile_counts = deepcopy(old), {}
    usual = next((path for path in old if path.stem.lower() == file), folder / f"{file}.toml")
    for place, entry in entries.items():
        section, key = place
        holder = _take_out(new, section, key)
        if isinstance(entry, Tile) and key in tiles and not holder:
            tile_counts[place] = entry.count  # Kept with the tile, which may be deleted.
        elif entry:
            lower, shown = getattr(below, section).get(key), place in painted or repainted(*place)
            _put_in(new.setdefault(holder or usual, {}), place, entry, lower, shown=shown)
    rewrites = {
        path: Rewrite(old.get(path, {}), raw) for path, raw in new.items() if raw != old.get(path, {})
    }
    if rewrites:
        packing.need_sound(folder, rewrites)
    packing.write(rewrites, _pictures(painted))
    for place, count in tile_counts.items():
        store.change(*place, {"count": count})
    for place, entry in entries.items():
        if not entry:
            _drop_picture(place)
    if (pack := installed.at(folder)) and not pack.on:
        installed.switch(folder, on=True)


def _take_out(files: dict[Path, Raw], section: str, key: str) -> Path | None:
    """Returns the file that held it, whole or as a change."""
    for path, raw in files.items():
        for sections in (raw, raw.get("change", {})):
            if key in sections.get(section, ()):
                del sections[section][key]
                if not sections[section]:
                    del sections[section]
                if not raw.get("change"):
                    raw.pop("change", None)
                return path
    return None


def _put_in(raw: Raw, place: Place, entry: Entry, lower: Entry | None, *, shown: bool) -> None:
    """One that is `shown` by a picture is written even if it is as it was, or there might be no pack."""
    section, key = place
    whole, brief = entry.model_dump(mode="json"), entry.model_dump(mode="json", exclude_defaults=True)
    change = {name: brief.get(name, whole[name]) for name in differing(entry, lower)}
    if not lower or None in change.values():  # TOML has no word for nothing.
        raw.setdefault(section, {})[key] = brief
    elif change or shown:
        raw.setdefault("change", {}).setdefault(section, {})[key] = change or {"name": whole["name"]}


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return _MAKER.encode() in file.read(200)  # A PNG's notes come before its pixels.


def _drop_picture(place: Place) -> None:
    with suppress(OSError):
        if _is_ours(path := pictures.place(folders.workshop(), *place)):
            path.unlink()


def _pictures(painted: Mapping[Place, Surface]) -> dict[Path, bytes]:
    from PIL import Image, PngImagePlugin

    contents: dict[Path, bytes] = {}
    for place, picture in painted.items():
        path, notes = pictures.place(folders.workshop(), *place), PngImagePlugin.PngInfo()
        notes.add_text("Software", _MAKER)
        image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
        image.save(file := BytesIO(), "PNG", pnginfo=notes, compress_level=1)
        try:
            contents |= packing.backup(path) if path.is_file() and not _is_ours(path) else {}
        except OSError as error:
            raise GameError(f"cannot read {path}: {error.strerror}") from None
        contents[path] = file.getvalue()
    return contents
