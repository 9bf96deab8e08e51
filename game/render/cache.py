"""Picture caches, bounded by memory rather than by count."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary

from pygame import RLEACCEL, RLEACCELOK, SRCALPHA, Surface

P = ParamSpec("P")
_OVERHEAD = 400  # Bytes for a surface and its key, so that tiny pictures are bounded too.
# By cached picture, its twin, or None until that is first wanted.
_twins: WeakKeyDictionary[Surface, Surface | None] = WeakKeyDictionary()


def for_screen(picture: Surface) -> Surface:
    """A cached picture never changes, so it can have a run-length encoded twin, which is far quicker."""
    if (twin := _twins.get(picture, picture)) is None:
        twin = _twins[picture] = picture.copy()
        twin.set_alpha(picture.get_alpha() or 0, RLEACCEL)
    return twin


class Pictures:
    def __init__(self, megabytes: float) -> None:
        self._size = self._room = int(megabytes * 2**20)
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def widen(self, size: int) -> None:
        """To at least so many bytes."""
        self._room, self._size = self._room + max(0, size - self._size), max(size, self._size)

    def clear(self) -> None:
        self._room += sum(map(_weight, self._kept.values()))
        self._kept.clear()

    def get(self, key: Hashable) -> Surface | None:
        if (picture := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        if key in self._kept:
            self._room += _weight(self._kept.pop(key))
        self._kept[key] = picture
        self._room -= _weight(picture)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return picture


_SHARED: list[Pictures] = []


def forget_all() -> None:
    """Empty the caches that `kept` has made, as the art that they were drawn from has changed."""
    for pictures in _SHARED:
        pictures.clear()


def _weight(picture: Surface) -> int:
    return picture.width * picture.height * 4 + _OVERHEAD


def kept(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Cache a function's pictures. Callers share them, so must not draw on them."""

    def decorate(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        _SHARED.append(pictures := Pictures(megabytes))

        @wraps(draw)
        def cached(*args: P.args, **named: P.kwargs) -> Surface:
            key = (args, *named.items()) if named else args
            picture = pictures.get(key)
            if picture is None:
                picture = pictures.keep(key, draw(*args, **named))
                if picture.get_flags() & SRCALPHA and not picture.get_flags() & RLEACCELOK:
                    _twins.setdefault(picture)
            return picture

        return cached

    return decorate
