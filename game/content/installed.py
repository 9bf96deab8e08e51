"""The player's packs: which there are, which are on, and the cards that they come to."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from game import folders
from game.content import loader
from game.content.loader import PackError
from game.content.schema import Pack
from game.engine.errors import GameError


class Installed(NamedTuple):
    folder: Path
    on: bool
    under: Pack  # The built-in cards with the packs before it laid.
    cards: Pack  # With this one laid too, unless it has a fault.
    error: PackError | None


def listed() -> tuple[Installed, ...]:
    """In the order in which they are laid. The same object until a pack or a switch changes."""
    switches = _switches()
    return _tried(
        tuple(
            (folder, switches.get(_key(folder), folder in _own()), loader.stamp(folder)) for folder in _all()
        )
    )


def cards() -> Pack:
    """With every pack laid that is on and has no fault."""
    return next((pack.cards for pack in reversed(listed()) if pack.on), loader.built_in())


def options() -> dict[str, Any]:
    """What `Game.new` needs to deal those cards."""
    laid = [str(pack.folder) for pack in listed() if pack.on and not pack.error]
    return {"pack": laid} if laid else {}


def trouble() -> str:
    """Why a pack that is on is left out, if one is."""
    faulty = next((pack for pack in listed() if pack.on and pack.error), None)
    return (
        f"The pack “{faulty.folder.name}” is left out until this is mended: {faulty.error}" if faulty else ""
    )


def under(folder: Path) -> Pack:
    """The cards that a pack is laid over, even one that is not written yet."""
    before = [pack for pack in listed() if pack.on and _order(pack.folder) < _order(folder)]
    return before[-1].cards if before else loader.built_in()


def tried(folder: Path, instead: Mapping[str, dict[str, Any]]) -> Pack:
    """The cards as they would be with these files of a pack rewritten. Raises `PackError`."""
    return loader.lay(under(folder), folder, instead)


def switch(folder: Path, *, on: bool) -> None:
    path = folders.switches()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_bytes(_adapter().dump_json(_switches() | {_key(folder): on}, indent=2))
        draft.replace(path)
    except OSError as error:
        raise GameError(f"cannot write {path}: {error.strerror}") from None


@lru_cache(maxsize=1)
def _adapter() -> TypeAdapter[dict[str, bool]]:
    return TypeAdapter(dict[str, bool])


def _switches() -> dict[str, bool]:
    with suppress(OSError, UnicodeDecodeError, ValidationError):
        text = folders.switches().read_text("utf-8-sig")
        return _adapter().validate_json(text)
    return {}


def _key(folder: Path) -> str:
    return f"example/{folder.name}" if folder.parent == folders.EXAMPLE_PACKS else folder.name


def _own() -> tuple[Path, ...]:
    """The window writes these. They are on until they are switched off, and have the last word."""
    return folders.my_tiles(), folders.workshop()


def _order(folder: Path) -> tuple[bool, bool, str]:
    return folder.parent != folders.EXAMPLE_PACKS, folder in _own(), folder.name.casefold()


def _all() -> list[Path]:
    found: list[Path] = []
    for home in (folders.EXAMPLE_PACKS, folders.packs()):
        with suppress(OSError):
            found += [folder for folder in home.iterdir() if folder.name[0] != "." and folder.is_dir()]
    return sorted((folder for folder in found if not _emptied(folder)), key=_order)


def _emptied(folder: Path) -> bool:
    with suppress(PackError):
        return folder in _own() and not loader.files(folder)
    return False


@lru_cache(maxsize=1)
def _tried(found: tuple[tuple[Path, bool, object], ...]) -> tuple[Installed, ...]:
    packs, below = [], loader.built_in()
    for folder, on, _ in found:
        try:
            packs.append(Installed(folder, on, below, loader.lay(below, folder), None))
        except PackError as error:
            packs.append(Installed(folder, on, below, below, error))
        below = packs[-1].cards if on else below
    return tuple(packs)
