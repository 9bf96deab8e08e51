"""The player's packs: which there are, which are on, and the cards that they come to."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game import folders
from game.content import loader, pictures, reading
from game.content.faults import PackError
from game.content.schema import DELVE_SECTIONS, About, Pack
from game.engine.errors import GameError

# In the environment, so that the process that draws an export has their pictures too.
_VISITORS = "UNDERCROFT_VISITING_PACKS"

Stamp = tuple[tuple[Path, bool, object], ...]


class Installed(NamedTuple):
    folder: Path
    on: bool
    under: Pack  # The built-in cards, with the packs before it laid.
    cards: Pack  # With this one laid too, unless it has a fault.
    about: About
    error: PackError | None

    @property
    def name(self) -> str:
        return self.about.name or _own().get(self.folder, self.folder.name)


def switched() -> list[tuple[Path, bool]]:
    """Each pack's folder and whether it is on, in the order in which they are laid."""
    found, switches, visitors, own = list[Path](), _switches(), _visitors(), _own()
    for home in (folders.EXAMPLE_PACKS, folders.packs()):
        with suppress(OSError):
            found += [path for path in home.iterdir() if path.name[0] != "." and path.is_dir()]
    for visitor in visitors:
        found = [path for path in found if path.resolve() != visitor.resolve()]
    kept = sorted((path for path in found if path not in own or _has_files(path)), key=_order)
    usual = [(path, switches.get(_key(path), path in own) is True) for path in kept]
    return usual + [(path, True) for path in visitors]


def stamp() -> Stamp:
    """It changes whenever a pack or a switch does."""
    return tuple((folder, on, reading.stamp(folder)) for folder, on in switched())


def listed() -> tuple[Installed, ...]:
    """The same object until the stamp changes."""
    return _LISTING.of(stamp())


def at(folder: Path) -> Installed | None:
    """None until it has a file."""
    return next((pack for pack in listed() if pack.folder == folder), None)


def cards() -> Pack:
    """With every pack laid that is on and has no fault."""
    return _top(listed())


def options(also: Path | None = None) -> dict[str, Any]:
    """What `Game.new` needs to deal those cards, and those of one more pack even if it is off."""
    laid = [str(pack.folder) for pack in listed() if (pack.on or pack.folder == also) and not pack.error]
    return {"pack": laid} if laid else {}


def trouble() -> str:
    """Why a pack that is on is left out, if one is."""
    faulty = next((pack for pack in listed() if pack.on and pack.error), None)
    return f"The pack “{faulty.name}” is left out until this is mended: {faulty.error}" if faulty else ""


def under(folder: Path) -> Pack:
    """The cards that a pack is laid over, even one that is not written yet."""
    return _top([pack for pack in listed() if _order(pack.folder) < _order(folder)])


def that_dealt(old: Pack) -> list[Path]:
    """The packs that a Delve with these cards was played with."""

    def dealt(pack: Installed, section: str, key: str) -> bool:
        new, was, held = (getattr(each, section).get(key) for each in (pack.cards, pack.under, old))
        if not new or new is was:
            return False
        return not was or (held.model_dump() == new.model_dump() != was.model_dump())

    places = [(section, key) for section in DELVE_SECTIONS for key in getattr(old, section)]
    return [pack.folder for pack in listed() if any(dealt(pack, *place) for place in places)]


def switch(folder: Path, *, on: bool) -> None:
    path = folders.switches()
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(json.dumps(_switches() | {_key(folder): on}, indent=2), "utf-8")
        draft.replace(path)


def add(source: Path) -> Path:
    """Copy a sound pack to the player's folder and switch it on. An older copy is kept, switched off."""
    source = source.resolve()
    if kept := next((folder for folder, _ in switched() if folder.resolve() == source), None):
        switch(kept, on=True)
        return kept
    stem, older = source.name.lstrip(".") or "pack", list[Path]()
    names = (folders.packs() / (f"{stem} {n}" if n > 1 else stem) for n in count(1))
    while os.path.lexists(target := next(names)) or target in _own():
        if target not in _own():
            older.append(target)
    _copy(source, target, loader.lay(under(older[0] if older else target), source))
    for folder in older:
        switch(folder, on=False)
    switch(target, on=True)
    return target


@contextmanager
def visiting(packs: Sequence[Path]) -> Iterator[None]:
    """Packs that a command names are on while it runs, wherever they are."""
    os.environ[_VISITORS] = json.dumps([str(folder.absolute()) for folder in packs])
    try:
        yield
    finally:
        del os.environ[_VISITORS]


def is_visitor(folder: Path) -> bool:
    return folder in _visitors()


def _visitors() -> list[Path]:
    return [*map(Path, json.loads(os.environ.get(_VISITORS, "[]")))]


def _copy(source: Path, target: Path, pack: Pack) -> None:
    """Only what the pack uses: its folder may be Downloads."""
    names = {tile.photo for tile in (*pack.rooms.values(), *pack.passages.values()) if tile.photo}
    paths = [*reading.files(source), *filter(None, (reading.photo(source, name) for name in names))]
    for _, _, path in pictures.found(source):
        with suppress(GameError):
            pictures.need_usable(path, source)
            paths.append(path)
    with _writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
            for path in paths:
                copy = Path(scratch, "pack", path.relative_to(source))
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            Path(scratch, "pack").rename(target)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"cannot write {path}: {error.strerror}") from None


def _switches() -> dict[str, object]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(switches := json.loads(folders.switches().read_text("utf-8-sig")), dict):
            return switches
    return {}


def _key(folder: Path) -> str:
    return f"example/{folder.name}" if folder.parent == folders.EXAMPLE_PACKS else folder.name


def _own() -> dict[Path, str]:
    """The packs that the window writes, with their names. They are on until they are switched off."""
    return {folders.my_tiles(): "My tiles", folders.workshop(): "My workshop"}


def _order(folder: Path) -> tuple[bool, bool, bool, str]:
    """The window's own packs have the last word among those that are kept."""
    example, own = folder.parent == folders.EXAMPLE_PACKS, folder in _own()
    return is_visitor(folder) and not own, not example, own, folder.name.casefold()


def _has_files(folder: Path) -> bool:
    try:
        return bool(reading.files(folder))
    except PackError:  # It stays listed, so that its fault is shown.
        return True


def _needed(before: list[Installed], below: Pack, folder: Path) -> PackError | None:
    """A pack may be at fault only because one that it builds on is switched off."""
    for pack in before:
        if not (pack.on or pack.error):
            with suppress(PackError):
                loader.lay(loader.lay(below, pack.folder), folder)
                return PackError(f"it builds on the pack “{pack.name}”; switch that on, or this off")
    return None


def _installed(folder: Path, on: bool, before: list[Installed]) -> Installed:
    below, about = _top(before), About()
    try:
        laying = loader.unchecked(below, folder)
        about = laying.about
        return Installed(folder, on, below, laying.checked(), about, None)
    except PackError as error:
        return Installed(folder, on, below, below, about, _needed(before, below, folder) or error)


def _top(packs: Sequence[Installed]) -> Pack:
    return next((pack.cards for pack in reversed(packs) if pack.on), loader.built_in())


class _Listing:
    """The packs as they were last laid. After a change, those beneath it need not be laid again."""

    found: Stamp = ()
    packs: tuple[Installed, ...] = ()

    def of(self, found: Stamp) -> tuple[Installed, ...]:
        if found != self.found:
            packs: list[Installed] = []
            for depth, (folder, on, _) in enumerate(found, 1):
                unchanged = found[:depth] == self.found[:depth]
                packs.append(self.packs[depth - 1] if unchanged else _installed(folder, on, packs))
            self.found, self.packs = found, tuple(packs)
        return self.packs


_LISTING = _Listing()
