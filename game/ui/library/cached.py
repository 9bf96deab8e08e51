"""Where the Library keeps what it knows of a save. The home screen reads it before any rule is loaded."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game import folders


class Glimpse(NamedTuple):
    path: Path
    over: bool = False
    state: str = ""
    picture: Surface | None = None


def stem(path: Path) -> Path:
    """Its digest is this with .json, and its picture this with .jpg."""
    return folders.cache() / hashlib.sha256(bytes(path)).hexdigest()[:32]


def glimpse(path: Path) -> Glimpse | None:
    """None unless the cache has the file as it is now."""
    with suppress(OSError, ValueError, LookupError, TypeError, pygame.error):
        digest, stat = json.loads(stem(path).with_suffix(".json").read_bytes()), path.stat()
        if digest["version"] == [stat.st_size, stat.st_mtime_ns]:
            state = digest["summary"][1] if digest["over"] else digest["when"]
            picture = pygame.image.load(stem(path).with_suffix(".jpg"))
            return Glimpse(path, bool(digest["over"]), str(state), picture)
    return None
