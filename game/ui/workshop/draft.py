"""What is on the bench: one thing being made, until it is written to the player's pack."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from pydantic import ValidationError
from pygame import Surface
from pygame.transform import smoothscale

from game import folders
from game.content.fields import Entry
from game.content.reading import Raw
from game.content.references import Place
from game.content.schema import Pack
from game.engine.errors import GameError
from game.exchange import packing
from game.render import art
from game.render.cache import kept
from game.ui.app import App
from game.ui.canvas import sentence
from game.ui.field import Field
from game.ui.workshop import keeping

NEW = "on-the-bench"  # Its id until it has been saved under its name.
Keys = tuple[str | int, ...]  # The keys that lead to a field, or to a table within the draft.
Spread = Callable[[Pack, str, Raw], dict[str, dict[str, Raw]]]  # The pack entries that a draft comes to.


class Draft:
    def __init__(self, section: str, key: str, values: Raw, spread: Spread) -> None:
        """With no `key` it is new."""
        self.section, self.key, self.values, self.cards = section, key, values, keeping.cards()
        self.fields: dict[Keys, Field] = {}
        self.photos: dict[str, Surface] = {}  # From the player's files. `picture` names one, or our art.
        self._spread, self._first = spread, deepcopy(values)
        self._past: list[Raw] = []
        self._typed: Keys = ()
        self.built = self.cards
        self._build()

    @property
    def touched(self) -> bool:
        return self.values != self._first

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def change(self, path: Keys, changes: Raw, *, typed: bool = False) -> None:
        """A run of typing in one field is one change."""
        if not (typed and self._typed == (*path, *changes)):
            self._past.append(deepcopy(self.values))
        self._typed = (*path, *changes) if typed else ()
        self.at(path).update(deepcopy(changes))
        self._build()

    def undo(self) -> None:
        self.values, self._typed = self._past.pop(), ()
        self._build()

    def at(self, path: Keys) -> Any:
        return reduce(getitem, path, self.values)  # type: ignore[arg-type]

    def _entries(self, key: str) -> Pack:
        try:
            return Pack.model_validate(self._spread(self.cards, key, self.values))
        except ValidationError as error:
            first = error.errors()[0]
            if first["loc"][-1] == "name":
                whose = "every prize" if "prizes" in first["loc"][2:] else "it"
                raise GameError(f"give {whose} a name") from None
            raise GameError(first["msg"].removeprefix("Value error, ")) from None

    def _build(self) -> None:
        """`built` is the cards as they would be or, while there is a `fault`, as they last could be."""
        try:
            made = self._entries(self.key or NEW)
        except GameError as error:
            self.fault = sentence(f"{error}.")
        else:
            laid = {section: getattr(self.cards, section) | entries for section, entries in made if entries}
            self.fault, self.built = "", self.cards.model_copy(update=laid)

    def _changes(self, key: str) -> Iterator[tuple[Place, Entry, list[str]]]:
        """Each entry, with the fields in which it differs from what was taken up."""
        for section, entries in self._entries(key):
            for each, entry in entries.items():
                then = getattr(self.cards, section).get(each)
                yield (section, each), entry, keeping.differing(entry, then)

    def clashes(self) -> list[str]:
        """The entries in which saving would undo a change that was made outside the window."""
        names, cards = [], keeping.cards()
        for (section, key), _, fields in self._changes(self.key or NEW):
            then, now = (getattr(each, section).get(key) for each in (self.cards, cards))
            if then and now and set(fields) & set(keeping.differing(now, then)):
                names.append(now.name)
        return names

    def save(self) -> str:
        """Only the fields that were changed here, so that others changed by hand stay. Returns its id."""
        key = self.key or packing.free_id(folders.workshop(), self.values["name"], "own")
        entries, cards = {}, keeping.cards()
        painted = {(self.section, key): self.picture(keeping.PICTURE)} if self._has_new_picture() else {}
        for (section, each), entry, fields in self._changes(key):
            if not (now := getattr(cards, section).get(each)):
                entries[section, each] = entry
            elif fields or (section, each) in painted:
                entries[section, each] = now.model_copy(update={f: getattr(entry, f) for f in fields})
        keeping.put(entries, key, painted)
        return key

    def _has_new_picture(self) -> bool:
        name = self.values.get("picture", "")
        if self.key and name == self._first.get("picture", ""):
            return False
        return name in self.photos or art.exists(name)

    def picture(self, size: int) -> Surface:
        if (name := self.values["picture"]) in self.photos:
            return _scaled(self.photos[name], size)
        return art.emblem(name, self.values["name"] or "?", size)


@kept(4)
def _scaled(photo: Surface, size: int) -> Surface:
    return smoothscale(photo, (size, size))


class Sheet(NamedTuple):
    """The draft itself or one table within it, such as an objective."""

    app: App
    draft: Draft
    model: type[Entry]
    path: Keys = ()

    @property
    def values(self) -> Raw:
        values: Raw = self.draft.at(self.path)
        return values

    def set(self, field: str, value: object) -> None:
        if value != self.values[field]:
            self.draft.change(self.path, {field: value})
