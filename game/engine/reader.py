"""Reads a save file without changing it, trusting nothing in it."""

import re
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any, Generic, TypeVar
from zlib import crc32

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from game.engine.collector import making_to_last
from game.engine.errors import DamagedSave, GameError
from game.engine.history import History
from game.engine.limits import LARGEST_FILE, LONGEST_LINE, MOST_LINES
from game.engine.lines import FORMAT, MAGIC, Cards, Header, Line, decoder, encode
from game.engine.play import S

_FRAME = re.compile(rb'\s*\{\s*"crc"\s*:\s*(\d{1,10})\s*,\s*"data"\s*:\s*(\{.*\})\s*\}\s*', re.DOTALL)
_HEADER = TypeAdapter(Header)
_CARDS = TypeAdapter(Cards)
_TOO_LONG = f"the line is longer than {LONGEST_LINE // 2**20} MB"

T = TypeVar("T")


def _data(line: bytes) -> bytes | None:
    frame = _FRAME.fullmatch(line)
    return frame[2] if frame and int(frame[1]) == crc32(frame[2]) else None


def _parsed(adapter: TypeAdapter[T], data: bytes) -> T:
    try:
        return adapter.validate_json(data)
    except ValidationError as error:
        first: Any = error.errors(include_url=False, include_input=False)[0]
        why = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
        raise ValueError(why[:160]) from None


def proofread(line: Line, facts: tuple[Any, ...]) -> None:
    """Raise ValueError if a reader would refuse the line's form."""
    if len(written := encode(line)) > LONGEST_LINE:
        raise ValueError(_TOO_LONG)
    first: dict[type, TypeAdapter[Any]] = {Header: _HEADER, Cards: _CARDS}
    adapter = first.get(type(line)) or decoder(*facts)
    _parsed(adapter, _data(written) or b"")


class Reader(Generic[S]):
    """The header is read at once; `fill` reads the steps."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise GameError(f"{self.name} is larger than a save may be ({LARGEST_FILE // 2**20} MB)")
            if not path.is_file():
                raise GameError(f"{path} is not a file")
            raw = path.read_bytes()
        except OSError as error:
            raise GameError(f"cannot read {path}: {error.strerror}") from error
        if not raw:
            raise GameError(f"{self.name} is empty, so it holds no game")
        lines = raw.removeprefix(BOM_UTF8).split(b"\n", MOST_LINES + 1)
        if MAGIC.encode() not in next((line for line in lines if line.strip()), b"")[:4096]:
            raise GameError(f"{self.name} is not an Undercroft save")
        self.lines = len(lines) - 1  # Terminated ones.
        if self.lines > MOST_LINES:
            raise GameError(f"{self.name} has more lines than a save may ({MOST_LINES:,})")
        self.torn = lines.pop() if lines[-1].strip() and _data(lines[-1]) is None else b""
        self.size = len(raw)
        self.terminated = bool(self.torn) or raw.endswith(b"\n")
        self._lines = ((number, line) for number, line in enumerate(lines, 1) if line and not line.isspace())
        self.header = self._header()
        self.content = self._parse(_CARDS, *self._next()).content

    def fill(self, history: History[S], facts: tuple[Any, ...]) -> None:
        """After a `DamagedSave`, the history holds the steps before the damage."""
        adapter = decoder(*facts)
        with making_to_last():
            try:
                for number, line in self._lines:
                    entry = self._parse(adapter, number, self._checked(number, line))
                    try:
                        history.load(entry)
                    except ValueError as error:
                        why = f"it does not follow from the lines before it ({error})"
                        raise DamagedSave(self.name, number, why) from error
            finally:
                history.settle()
        if not history.steps:
            raise self._cut_short()

    def _header(self) -> Header:
        number, data = self._next()
        try:
            version = from_json(data).get("format")
        except ValueError:
            version = None
        if isinstance(version, int) and FORMAT < version < 10**9:
            raise GameError(
                f"{self.name} has save format {version}; it needs a newer Undercroft than this one"
            )
        header = self._parse(_HEADER, number, data)
        if header.magic != MAGIC or not 1 <= header.format <= FORMAT:
            raise GameError(f"{self.name} is not an Undercroft save")
        return header

    def _next(self) -> tuple[int, bytes]:
        for number, line in self._lines:
            return number, self._checked(number, line)
        raise self._cut_short()

    def _cut_short(self) -> GameError:
        return GameError(f"{self.name} is cut short before its first step, so it holds no game")

    def _checked(self, number: int, line: bytes) -> bytes:
        if len(line) > LONGEST_LINE:
            raise DamagedSave(self.name, number, _TOO_LONG)
        if (data := _data(line)) is None:
            raise DamagedSave(self.name, number, "it is not as it was written (its checksum does not match)")
        return data

    def _parse(self, adapter: TypeAdapter[T], number: int, data: bytes) -> T:
        try:
            return _parsed(adapter, data)
        except ValueError as error:
            raise DamagedSave(self.name, number, str(error)) from None
