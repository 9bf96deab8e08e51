"""Reads packs: folders of TOML, each laid over those before it."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache, reduce
from pathlib import Path

from game import folders
from game.content import reading, references
from game.content.faults import PackError
from game.content.laying import Laying
from game.content.reading import Raw
from game.content.schema import Pack

Drafts = Mapping[str, Raw]  # Files by name as they would be, to try a change before it is written.


@cache
def built_in() -> Pack:
    folder = folders.ASSETS / "content"
    return _laid(Laying(Pack(), Pack(), folder.name), folder, {}).checked()


def load(folder: Path, instead: Drafts | None = None) -> Pack:
    """The built-in content with one pack laid over it."""
    return lay(built_in(), folder, instead)


def load_all(packs: Iterable[Path]) -> Pack:
    return reduce(lay, packs, built_in())


def lay(under: Pack, folder: Path, instead: Drafts | None = None) -> Pack:
    return unchecked(under, folder, instead).checked()


def unchecked(under: Pack, folder: Path, instead: Drafts | None = None) -> Laying:
    return _laid(Laying(under, built_in(), folder.name), folder, instead or {})


def borrowing(cards: Pack, old: Pack, held: Collection[str]) -> Pack:
    """With an earlier game's home-made heroes and gear, what its party `held`, and all that those name."""
    laying = Laying(cards, built_in(), "the party's cards")
    wanted = [
        (section, key)
        for section in ("heroes", "items", "spells", "conditions")
        for key, entry in getattr(old, section).items()
        if key not in getattr(built_in(), section) or key in held or getattr(entry, "element", "") in held
    ]

    def lacking(section: str, key: str) -> bool:
        return key in getattr(old, section, ()) and key not in getattr(laying.cards, section)

    while wanted := [place for place in wanted if lacking(*place)]:
        for section, key in wanted:
            getattr(laying.cards, section)[key] = getattr(old, section)[key]
        wanted = [(references.section_of(each.noun), each.name) for each in references.dangling(laying.cards)]
    return laying.checked()


def from_save(content: Raw) -> Pack:
    name = "the save's cards"
    laying = Laying(Pack(), Pack(), name)
    laying.add(name, content)
    return laying.checked()


def _laid(laying: Laying, folder: Path, instead: Drafts) -> Laying:
    on_disk = reading.files_if_any(folder) if instead else reading.files(folder)
    paths = sorted({*on_disk, *(folder / name for name in instead)})
    reading.need_few(folder, paths)
    for path in paths:
        try:
            if path.name in instead:
                raw = reading.lowered(instead[path.name], path.name)
            else:
                raw = reading.read(path, folder)
        except PackError as error:
            laying.fault(*error.faults[0])
            laying.unread |= _headings(path, folder)
        else:
            laying.add(path.name, raw)
    for (section, key), file in laying.sources.items():
        try:
            if name := getattr(getattr(laying.cards, section).get(key), "photo", None):
                reading.photo(folder, name)
        except PackError as error:
            laying.fault(file, section, key, "photo", str(error))
    return laying


def _headings(path: Path, folder: Path) -> set[str]:
    """The ids that a damaged file seems to hold."""
    return set(re.findall(r"\[\w{1,40}\.([\w-]{1,40})", reading.legible(path, folder)))
