"""Reads packs: folders of TOML, each laid over those before it."""

import os
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from game import folders
from game.content import castle_checks, delve_checks, events
from game.content.fields import Entry
from game.content.schema import CASTLE_SECTIONS, DELVE_SECTIONS, Pack
from game.engine.errors import GameError, unknown

LARGEST_FILE = 2**20
LARGEST_PHOTO = 8 * 2**20
MOST_FILES = 400
_FORMS = {
    "monsters": 'write "none", or a roll such as "M5" or "1+M5"',
    "rows": "a row is 1 to 12 of the marks # and . (in a passage, # . E A B C)",
    "photo": "name a .png, .jpg or .webp file that is directly in the pack's folder",
    "art": 'name a picture such as "items/rope" or "figures/orc"',
    "tint": 'write a colour such as "#a89272"',
}
_ID_FORM = "an id is letters, digits and hyphens, such as cave-troll"

Place = tuple[str, str]  # A section and an entry of it.


class PackError(GameError):
    """Names the file, the entry, the field and, where it can, the fix."""


@cache
def built_in() -> Pack:
    return _lay(Pack(), folders.ASSETS / "content", {})


def load(folder: Path, instead: Mapping[str, dict[str, Any]] | None = None) -> Pack:
    """The built-in content with a pack's entries added, or put in place of those with the same id.

    `instead` gives files by name as they would be, to try a change before it is written.
    """
    return _lay(built_in(), folder, instead or {})


def load_all(packs: Iterable[Path]) -> Pack:
    """The built-in content under several packs, each laid over those before it."""
    return reduce(lay, packs, built_in())


def lay(under: Pack, folder: Path, instead: Mapping[str, dict[str, Any]] | None = None) -> Pack:
    return _lay(under, folder, instead or {})


def from_save(content: dict[str, Any]) -> Pack:
    name = "the save's cards"
    return _checked(_validated(content, name), {}, name)


def files(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if p.suffix.lower() == ".toml" and p.name[0] != ".")
    except (FileNotFoundError, NotADirectoryError):
        raise PackError(f"{folder} is not a folder") from None
    except OSError as error:
        raise PackError(f"{folder}: {error.strerror}") from None


def stamp(folder: Path) -> tuple[object, ...]:
    """It changes whenever a file of the pack does. Empty for an empty or missing folder."""
    try:
        with os.scandir(folder) as entries:
            seen = [(entry.name, entry.stat(follow_symlinks=False)) for entry in entries]
    except FileNotFoundError:
        return ()
    except OSError as error:
        return (error.errno,)
    return tuple(sorted((name, stat.st_mtime_ns, stat.st_size, stat.st_ino) for name, stat in seen))


def photo(folder: Path, name: str) -> Path | None:
    """Where a tile's photo is. A missing one is no fault: the tile is drawn with flagstones."""
    path = folder / name
    try:
        if not path.exists():
            return None
        _need_inside(path, folder, LARGEST_PHOTO)
    except OSError as error:
        raise PackError(f"{name}: {error.strerror}") from None
    return path


def _lay(under: Pack, folder: Path, instead: Mapping[str, dict[str, Any]]) -> Pack:
    paths = sorted(
        {*(files(folder) if folder.exists() or not instead else ()), *(folder / name for name in instead)}
    )
    if not 0 < len(paths) <= MOST_FILES:
        raise PackError(f"{folder} must hold between 1 and {MOST_FILES} .toml files")
    sections = {section: dict(entries) for section, entries in under}
    sources: dict[Place, str] = {}
    for path in paths:
        raw = instead[path.name] if path.name in instead else read(path, folder)
        part = _validated(raw, path.name)
        for section, entries in part:
            if len(entries) < len(raw.get(section, ())):
                raise PackError(f"{path.name}: {section}: two ids differ only in letter case")
            for entry in entries:
                if (section, entry) in sources:
                    raise PackError(f"{path.name}: {section}.{entry} is also in {sources[section, entry]}")
                sources[section, entry] = path.name
            sections[section] |= entries
        for tile in (*part.rooms.values(), *part.passages.values()):
            if tile.photo:
                photo(folder, tile.photo)
    return _checked(_validated(sections, folder.name), sources, folder.name)


def _need_inside(path: Path, folder: Path, largest: int) -> None:
    if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
        raise PackError(f"{path.name} is not a file inside the pack's folder")
    if path.stat().st_size > largest:
        raise PackError(f"{path.name} is larger than {largest // 2**20} MB")


def read(path: Path, folder: Path) -> dict[str, Any]:
    try:
        _need_inside(path, folder, LARGEST_FILE)
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise PackError(f"{path.name} is not UTF-8 text; save it again as UTF-8") from None
    except RecursionError:
        raise PackError(f"{path.name} is nested too deeply") from None
    except (OSError, ValueError) as error:
        raise PackError(f"{path.name}: {error}") from None


def _validated(raw: dict[str, Any], name: str) -> Pack:
    try:
        return Pack.model_validate(raw)
    except ValidationError as error:
        # A misspelt field is also a missing one, and the spelling is the more useful news.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        loc, why = first["loc"], first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            why = unknown("field" if loc[1:] else "section", str(loc[-1]), _model_at(loc[:-1]).model_fields)
        elif first["type"] == "missing":
            why = "this is required; add it"
        elif first["type"] == "string_pattern_mismatch":
            formed = loc[0] in ("rooms", "passages", "castle_tiles", "castle_cards")
            why = _FORMS.get(str(loc[2]), _ID_FORM) if formed else _ID_FORM
        place = ".".join(str(part) for part in loc if part != "[key]")
        raise PackError(f"{name}: {place}: {why}") from None


def _model_at(loc: tuple[int | str, ...]) -> type[Entry]:
    model: type[Entry] = Pack
    for field in (*loc[:1], *loc[2:]):  # The second part is an entry's id.
        kinds: list[Any] = [model.model_fields[field].annotation] if isinstance(field, str) else []
        for kind in kinds:
            if isinstance(kind, type) and issubclass(kind, Entry):
                model = kind
            kinds += get_args(kind)
    return model


def _checked(pack: Pack, sources: dict[Place, str], name: str) -> Pack:
    for section, entry, field, why in _faults(pack):
        place = ".".join(part for part in (section, entry, field) if part)
        raise PackError(f"{sources.get((section, entry), name)}: {place}: {why}")
    return pack


def _faults(pack: Pack) -> Iterator[tuple[str, str, str, str]]:
    """A save holds the sections of one game only."""
    held = {section for section, entries in pack if entries}
    if held & CASTLE_SECTIONS:
        yield from castle_checks.faults(pack)
    if held & DELVE_SECTIONS or not held:
        yield from delve_checks.faults(pack)
        yield from events.faults(pack)
