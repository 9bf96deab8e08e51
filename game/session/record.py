"""A game's history and its save file. Nothing here runs a rule."""

import json
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from game import folders
from game.board.state import Board
from game.content import loader
from game.content.schema import Pack
from game.engine.errors import DamagedSave, GameError, SaveFailed
from game.engine.facts import CardMade, Fact
from game.engine.history import History
from game.engine.journal import InUse, Journal
from game.engine.lines import LONGEST_NOTE, Bookmark, Cards, Head, Header, Line, Note
from game.engine.reader import Reader, proofread
from game.rules.ruleset import Names
from game.session import games

AnyPath = str | PathLike[str]


class Entry(NamedTuple):
    """A fact of the log, and the number of its step."""

    step: int
    fact: Fact


class Record:
    def __init__(self, header: Header, content: dict[str, Any] | None) -> None:
        self.header = header
        self.rules = games.ruleset(header.game)
        self.history: History[Board] = History(self.rules.blank())
        self.path: Path | None = None
        self.watching = ""  # Why it cannot be played on, if it cannot.
        self.notices: list[str] = []  # What the player should be told.
        self._journal: Journal | None = None
        self._abandoned = False  # It was closed with steps that the disk had refused.
        self._view: Board | None = None
        self._content = content

    @classmethod
    def open(cls, path: AnyPath, *, watch: bool = False, salvage: bool = False) -> Self:
        """Open a save where it was left. One that is open elsewhere can only be watched.

        With `watch`, the file is neither locked nor changed. With `salvage`, a damaged file gives its
        good part as a game in memory, to be kept with `save_as`. So does one of the program's samples.
        """
        path, journal, watching = Path(path), None, "it was opened for watching" if watch else ""
        in_memory = salvage or folders.is_sample(path)
        try:
            # The reader reports a bad path. A read-only folder is reported when there is something to write.
            with suppress(OSError):
                if not (watch or in_memory) and path.is_file():
                    journal = Journal(path)
                    journal.lock()
        except InUse as error:
            journal, watching = None, str(error)
        try:
            reader: Reader[Board] = Reader(path)
            self = cls(reader.header, reader.content)
            try:
                reader.fill(self.history, self.rules.facts)
            except DamagedSave as error:
                if not (salvage and self.history.steps):
                    raise
                self.notices.append(f"{error}. This is the game as far as the line before.")
        except BaseException:
            if journal:
                journal.close()
            raise
        self.path, self._journal, self.watching = None if in_memory else path, journal, watching
        if reader.torn and (journal or watch or salvage):
            torn = f"{path.name} ends in a half-written line, so it opens at the last whole step."
            self.notices.append(f"{torn} The cut bytes are kept beside it." if journal else torn)
        if journal:
            journal.carry_on(reader.size, reader.torn, reader.terminated, reader.lines)
            if reader.torn:
                with suppress(GameError):
                    journal.append()
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        """Raises SaveFailed if steps are still unsaved. `save_as` can keep them even then."""
        if failure:
            self.close()
        elif error := self._shut():
            raise error

    def close(self) -> None:
        """Try once more to write any unsaved steps, and warn if they stay unsaved."""
        if error := self._shut():
            warnings.warn(str(error), RuntimeWarning, stacklevel=2)

    def flush(self) -> None:
        """Write the steps that the disk refused, or raise SaveFailed again."""
        if self._journal and self.unsaved:
            self._journal.append()

    def _shut(self) -> SaveFailed | None:
        if not self._journal:
            return None
        try:
            self.flush()
        except SaveFailed as error:
            self._abandoned = True
            return SaveFailed(f"the latest steps are not saved: {error}")
        finally:
            self._journal.close()
            self._journal, self.watching = None, "it has been closed"
        return None

    @property
    def step(self) -> int:
        """Where we are. Step 0 is the set-up."""
        return self.history.at

    @property
    def steps(self) -> int:
        """The last step of this line of play."""
        return len(self.history.line) - 1

    @property
    def over(self) -> bool:
        return bool(self.history.state.outcome)

    @property
    def unsaved(self) -> bool:
        """Whether the disk has refused a step that is still only in memory."""
        return self._abandoned or bool(self._journal and self._journal.backlog.strip())

    @property
    def content(self) -> dict[str, Any]:
        """The cards that the game began with, as the save holds them."""
        if self._content is None:
            self._content = self.cards.model_dump(
                mode="json", include=set(self.rules.sections), exclude_defaults=True
            )
        return self._content

    @cached_property
    def cards(self) -> Pack:
        return loader.from_save(self._with_made())

    def _with_made(self, *more: Fact) -> dict[str, Any]:
        """The content, and the cards made on any line of play."""
        content = dict(self.content)
        for fact in (*(f for step in self.history.steps for f in step.facts if f.aside), *more):
            if isinstance(fact, CardMade):
                with suppress(ValueError, TypeError, RecursionError):
                    content[fact.section] = content.get(fact.section, {}) | {
                        fact.card: json.loads(fact.entry)
                    }
        return content

    @cached_property
    def names(self) -> Names:
        """Read loosely, so that a game can be told even if its cards no longer validate."""
        sections = (section for section in self._with_made().values() if isinstance(section, dict))
        entries = (entry for section in sections for entry in section.items() if isinstance(entry[1], dict))
        return {key: name[:200] for key, entry in entries if isinstance(name := entry.get("name"), str)}

    def view(self) -> Board:
        """All that the players may know at this step."""
        if self._view is None:
            self._view = self.history.state.view()
        return self._view

    def log(self, start: int = 0) -> Iterator[Entry]:
        """The facts that the players may know, from a step to the end of this line of play."""
        for number in range(start, self.steps + 1):
            facts = self.history.steps[self.history.line[number]].facts
            yield from (Entry(number, fact) for fact in facts if not fact.secret)

    def seek(self, step: int) -> None:
        """Look at a step of this line of play. It runs no rule and writes nothing."""
        if not isinstance(step, int) or not 0 <= step <= self.steps:
            raise GameError(f"there is no step {step}; this line of play has steps 0 to {self.steps}")
        if step != self.step:
            self.history.seek(step)
            self._moved()

    def go_to(self, step: int) -> None:
        """Seek, and have the save open there."""
        self.seek(step)
        self._move_head(Head(self.history.head.id, self.history.line[-1]))

    def switch(self, tip: int, step: int | None = None) -> None:
        """Change to the line of play that ends at a step id, at its end or as near a step as it goes."""
        history = self.history
        if tip not in range(len(history.steps)):
            raise GameError(f"no line of play ends at step id {tip}")
        head = end = history.tip_of(tip)
        while step is not None and history.depths[head] > max(step, 0):
            head = history.steps[head].parent or 0
        self._move_head(Head(head, end))

    def _moved(self) -> None:
        self._view = None

    def _move_head(self, head: Head) -> None:
        self.history.read(head)
        self._moved()
        self._write(head)

    def undo(self) -> None:
        if self.step == 0:
            raise GameError("there is nothing to undo")
        self.go_to(self.step - 1)

    def redo(self) -> None:
        if self.step == self.steps:
            raise GameError("there is nothing to redo")
        self.go_to(self.step + 1)

    def bookmark(self, note: str | None = "") -> None:
        """Mark this step, or with None take its mark away."""
        self._remember(Bookmark(self.history.head.id, note), note)

    def note(self, key: str, value: str) -> None:
        """Keep something with the game that no rule reads."""
        self._remember(Note(key[:200], value), value)

    def save_as(self, path: AnyPath) -> None:
        """Write the whole game to a new file, and carry on in that one."""
        lines: list[Line] = [self.header, Cards(self.content), *self.history.lines()]
        try:
            for line in lines:
                proofread(line, self.rules.facts)
        except ValueError as error:
            raise GameError(f"cannot write {path}: a save cannot hold this game ({error})") from error
        if self._journal:
            self._journal.give_way(Path(path))
        journal = Journal.create(Path(path), lines)
        if self._journal:
            self._journal.close()
        self.path, self._journal, self.watching, self._abandoned = Path(path), journal, "", False

    def _need_writable(self) -> None:
        if self.watching:
            raise GameError(f"this game can only be watched: {self.watching}")

    def _remember(self, line: Bookmark | Note, text: str | None) -> None:
        self._need_writable()
        if len(text or "") > LONGEST_NOTE:
            raise GameError(f"a note holds at most {LONGEST_NOTE} characters")
        try:
            proofread(line, self.rules.facts)
        except ValueError as error:
            raise GameError(f"a save cannot hold this note ({error})") from error
        self.history.read(line)
        self._write(line)

    def _write(self, line: Line) -> None:
        if self._journal:
            self._journal.append(line)
