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
from game.content.references import Place
from game.content.schema import Pack
from game.engine.errors import GameError
from game.ui.tiles import mine, store
from game.ui.tiles.store import Raw

PICTURE = 384  # Pixels a side.
_MAKER = "Undercroft Workshop"  # Written into a picture, to tell it from one that was put there by hand.


def _listing() -> installed.Installed | None:
    return next((pack for pack in installed.listed() if pack.folder == folders.workshop()), None)


def cards() -> Pack:
    """Those of the packs that are on, and the Workshop's own even while it is off."""
    others = mine.cards()
    return pack.cards if (pack := _listing()) else others


def beneath() -> Pack:
    return installed.under(folders.workshop())


def trouble() -> str:
    pack = _listing()
    return (
        f"Your workshop's pack is left as it is until this is mended: {pack.error}"
        if pack and pack.error
        else ""
    )


def options() -> dict[str, Any]:
    """What `Game.new` needs to deal `cards()`."""
    laid = (
        pack
        for pack in installed.listed()
        if not pack.error and (pack.on or pack.folder == folders.workshop())
    )
    return {"pack": packs} if (packs := [str(pack.folder) for pack in laid]) else {}


def repainted(section: str, key: str) -> bool:
    return pictures.place(folders.workshop(), section, key).is_file()


def stands_alone() -> bool:
    """Whether it needs no other pack."""
    with suppress(PackError):
        return not _listing() or beneath() is loader.built_in() or bool(loader.load(folders.workshop()))
    return False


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
    return list(dict.fromkeys(found[:2] for found in references.dangling(pack.model_copy(update=rest))))


def put(entries: Mapping[Place, Entry | None], file: str, painted: Mapping[Place, Surface]) -> None:
    """Each entry stays in the file that holds it, or else goes to `file`. None takes it out of the pack."""
    folder, below, tiles = folders.workshop(), beneath(), dict(mine.tiles())
    if fault := trouble():
        raise GameError(fault)
    old = {path: reading.read(path, folder) for path in (reading.files(folder) if folder.is_dir() else ())}
    new, counts = deepcopy(old), {}
    usual = next((path for path in old if path.stem.lower() == file), folder / f"{file}.toml")
    for (section, key), entry in entries.items():
        held = _take_out(new, section, key)
        if entry and not held and key in tiles and section in ("rooms", "passages"):
            counts[section, key] = entry.model_dump()["count"]  # Kept with the tile, which may be deleted.
        elif entry:
            lower, shown = (
                getattr(below, section).get(key),
                (section, key) in painted or repainted(section, key),
            )
            _put_in(new.setdefault(held or usual, {}), (section, key), entry, lower, shown=shown)
    changed = {path: (old.get(path, {}), raw) for path, raw in new.items() if raw != old.get(path, {})}
    if changed:
        installed.tried(folder, {path.name: raw for path, (_, raw) in changed.items()})
    store.write(changed, _pictures(painted))
    for (section, key), count in counts.items():
        store.change(section, key, {"count": count})
    for place in (place for place, entry in entries.items() if not entry):
        with suppress(OSError):
            if _is_ours(path := pictures.place(folder, *place)):
                path.unlink()
    if (pack := _listing()) and not pack.on:
        installed.switch(folder, on=True)


def _take_out(files: dict[Path, Raw], section: str, key: str) -> Path | None:
    for path, raw in files.items():
        for tables in (raw, raw.get("change", {})):
            for spelt in (spelt for spelt in tables.get(section, ()) if spelt.lower() == key):
                del tables[section][spelt]
                for parent, name in ((tables, section), (raw, "change")):
                    if parent.get(name) == {}:
                        del parent[name]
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
        return _MAKER.encode() in file.read(200)


def _pictures(painted: Mapping[Place, Surface]) -> dict[Path, bytes]:
    from PIL import Image, PngImagePlugin

    contents: dict[Path, bytes] = {}
    for place, picture in painted.items():
        path, notes = pictures.place(folders.workshop(), *place), PngImagePlugin.PngInfo()
        notes.add_text("Software", _MAKER)
        image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
        image.save(file := BytesIO(), "PNG", pnginfo=notes, compress_level=1)
        try:
            contents |= store.backup(path) if path.is_file() and not _is_ours(path) else {}
        except OSError as error:
            raise GameError(f"cannot read {path}: {error.strerror}") from None
        contents[path] = file.getvalue()
    return contents
