"""The saves on disk. A save is opened only when its summary is wanted and the cache has none."""

import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import pygame
from pydantic import BaseModel, ValidationError
from pygame import Surface

from game import folders
from game.engine.errors import DamagedSave, GameError
from game.engine.journal import Journal, free_name
from game.render import art
from game.render.cache import kept
from game.rules.ruleset import Summary
from game.session.game import Game
from game.ui.delve import sequel
from game.ui.library import cached, glance
from game.ui.saving import file_name

PICTURE = (640, 360)


class Digest(BaseModel):
    version: tuple[int, int]  # The file's size and time, when this was made.
    goes_on: bool  # A party has come out of it, and can take another quest.
    summary: Summary | None = None
    when: str  # How far it has got.
    over: bool = False
    trouble: str = ""
    damaged: bool = False  # As against not being a save that this program can read.


class Save:
    def __init__(self, path: Path) -> None:
        self.path, stat = path, path.stat()
        self.sample = folders.is_sample(path)
        self.time, self._version = stat.st_mtime, (stat.st_size, stat.st_mtime_ns)
        self._fresh_picture: Surface | None = None  # Held only if the cache would not take it.

    @cached_property
    def _cached(self) -> Path:
        return cached.stem(self.path)

    @cached_property
    def digest(self) -> Digest | None:
        """None until `read` has been called, unless the cache has it."""
        with suppress(OSError, ValidationError):
            digest = Digest.model_validate_json(self._cached.with_suffix(".json").read_bytes())
            if digest.version == self._version and (
                digest.trouble or self._cached.with_suffix(".jpg").exists()
            ):
                return digest
        return None

    def read(self) -> Digest:
        try:
            game = Game.open(self.path, watch=True)
        except GameError as error:
            self.digest = Digest(
                version=self._version,
                goes_on=False,
                when="",
                trouble=str(error),
                damaged=isinstance(error, DamagedSave),
            )
            if not self.digest.damaged:  # It may open tomorrow, after an upgrade or with its disk back.
                return self.digest
        else:
            view = game.view()
            self.digest = Digest(
                version=self._version,
                summary=game.rules.summary(view),
                when=glance.when(game.rules, view),
                over=game.over,
                goes_on=sequel.possible(game),
            )
            self._fresh_picture = glance.picture(game, PICTURE, 40)
        with suppress(OSError, pygame.error):
            folders.cache().mkdir(parents=True, exist_ok=True)
            if self._fresh_picture:
                pygame.image.save(self._fresh_picture, self._cached.with_suffix(".jpg"))
            self._cached.with_suffix(".json").write_text(self.digest.model_dump_json(), "utf-8")
            self._fresh_picture = None
        return self.digest

    def picture(self, size: tuple[int, int]) -> Surface:
        return _thumbnail(self._fresh_picture or self._cached.with_suffix(".jpg"), self._version, size)

    def matches(self, search: str) -> bool:
        words = [self.path.stem, "sample" if self.sample else ""]
        if self.digest and (summary := self.digest.summary):
            words += [summary.title, summary.outcome, *(member.name for member in summary.party)]
        elif self.digest:
            words.append("damaged")
        text = folded(" ".join(words))
        return all(word in text for word in folded(search).split())

    def rename(self, title: str) -> Path:
        path = self.path.with_name(f"{file_name(title)}.dungeon")
        with self._unused():
            if path.exists() and not path.samefile(self.path):
                raise GameError(f"there is already a save called {path.stem}")
            return self.path.rename(path)

    def duplicate(self) -> Path:
        with _reported(self.path):
            folders.saves().mkdir(parents=True, exist_ok=True)
            copy = free_name(folders.saves() / f"{self.path.stem[:80]} copy.dungeon")
            return shutil.copyfile(self.path, copy)

    def delete(self) -> Path:
        """Moves it to a folder that the library does not list, and returns where."""
        with self._unused():
            (bin_ := self.path.parent / "deleted").mkdir(exist_ok=True)
            return self.path.rename(free_name(bin_ / self.path.name))

    @contextmanager
    def _unused(self) -> Iterator[None]:
        """Keeps other windows out while the file is moved, and then drops it from the cache."""
        journal = Journal(self.path)
        with _reported(self.path):
            journal.lock()
            try:
                yield
            finally:
                journal.close()
        for suffix in (".json", ".jpg"):
            with suppress(OSError):
                self._cached.with_suffix(suffix).unlink()


def folded(words: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(c))


def restore(deleted: Path, name: str) -> Path:
    with _reported(deleted):
        return deleted.rename(free_name(folders.saves() / name))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GameError(f"{path.name}: {error.strerror}") from error


@kept(24)
def _thumbnail(source: Path | Surface, version: tuple[int, int], size: tuple[int, int]) -> Surface:
    """`version` is only part of the cache's key."""
    try:
        picture = source if isinstance(source, Surface) else pygame.image.load(source)
    except (OSError, pygame.error):
        return Surface((1, 1))
    return art.fitted(picture, size, 1.5)


def saves_in(folder: Path) -> list[Save]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() == ".dungeon" and path.is_file():
                    found.append(Save(path))
    return found
