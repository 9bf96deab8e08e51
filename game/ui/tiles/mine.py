"""The cards that the window plays with: the built-in ones and the player's own."""

from functools import lru_cache
from pathlib import Path

from game import folders
from game.content import installed
from game.content.installed import options as options
from game.content.installed import trouble as trouble
from game.content.schema import Pack, Passage, Room
from game.render import art, photos


def cards() -> Pack:
    """The same object until a pack changes. A damaged pack is left out, and `trouble` says so."""
    _redraw(installed.stamp())
    return installed.cards()


def up_to(folder: Path) -> Pack:
    """The cards that one pack can use: its own, even while it is switched off, and those beneath it."""
    _redraw(installed.stamp())
    return pack.cards if (pack := installed.at(folder)) else installed.under(folder)


def tiles() -> list[tuple[str, Room | Passage]]:
    """Those of the tile editor's pack, even while it is switched off."""
    if not (pack := installed.at(folders.my_tiles())):
        return []
    found = [
        (key, tile)
        for section in ("rooms", "passages")
        for key, tile in getattr(pack.cards, section).items()
        if tile != getattr(pack.under, section).get(key)
    ]
    return sorted(found, key=lambda entry: (entry[1].name.casefold(), entry[0]))


def tiles_fault() -> str:
    pack = installed.at(folders.my_tiles())
    return str(pack.error) if pack and pack.error else ""


@lru_cache(maxsize=1)
def _redraw(packs: object) -> None:
    photos.forget()
    art.look_again()
