"""The cards that the window plays with: the built-in ones and the player's own."""

from functools import lru_cache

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


def tiles() -> list[tuple[str, Room | Passage]]:
    """Those of the tile editor's pack, even while it is switched off."""
    found: list[tuple[str, Room | Passage]] = []
    for pack in installed.listed():
        if pack.folder == folders.my_tiles():
            found += [
                (key, room) for key, room in pack.cards.rooms.items() if room != pack.under.rooms.get(key)
            ]
            found += [
                (key, way) for key, way in pack.cards.passages.items() if way != pack.under.passages.get(key)
            ]
    return sorted(found, key=lambda entry: (entry[1].name.casefold(), entry[0]))


@lru_cache(maxsize=1)
def _redraw(packs: object) -> None:
    photos.forget()
    art.look_again()
