"""The lines of a save file. docs/save-format.md describes them for readers of the file."""

from functools import cache
from typing import Annotated, Any, ClassVar
from zlib import crc32

from pydantic import Field, GetCoreSchemaHandler, GetPydanticSchema, TypeAdapter
from pydantic_core import CoreSchema, core_schema, to_json

from game.engine.facts import Fact, Text
from game.engine.limits import MOST_FACTS
from game.engine.state import record

MAGIC = "undercroft-dungeon"
FORMAT = 2  # Each format so far only adds types of fact, so an older one is read as it stands.
LONGEST_NOTE = 2000

Remark = Annotated[str, Field(max_length=LONGEST_NOTE)]
Index = Annotated[int, Field(ge=0, le=10**9)]


@record
class Header:
    type: ClassVar[str] = "header"
    magic: str
    format: int
    game: Text
    seed: Annotated[int, Field(gt=-(2**53), lt=2**53)]
    options: dict[str, Any]


@record
class Cards:
    """The content that the game was started with. Only playing on needs it to be valid."""

    type: ClassVar[str] = "content"
    content: dict[str, Any]


@record
class Step:
    type: ClassVar[str] = "step"
    id: Index
    parent: Index | None
    answer: Text | None
    joined: bool  # Part of the same gesture as its parent.
    opens: Index | None  # See `Stretch`.
    facts: tuple[Fact, ...]


@record
class Head:
    """The player moved to `step`, on the line of play that ends at `tip`."""

    type: ClassVar[str] = "head"
    step: Index
    tip: Index


@record
class Bookmark:
    type: ClassVar[str] = "bookmark"
    step: Index
    note: Remark | None  # None takes the bookmark away.


@record
class Note:
    """Something kept with the game that no rule reads, such as a hero's stance."""

    type: ClassVar[str] = "note"
    key: Text
    value: Remark


Line = Header | Cards | Step | Head | Bookmark | Note


def _fields(tagged: Any) -> dict[str, Any]:
    """Class variables are listed among the fields: a save wants `type`, and not `aside`."""
    return {name: getattr(tagged, name) for name in tagged.__dataclass_fields__ if name != "aside"}


def encode(line: Line) -> bytes:
    fields = _fields(line)
    if isinstance(line, Step):
        fields["facts"] = [_fields(fact) for fact in line.facts]
    data = to_json(fields)
    return b'{"crc":%d,"data":%s}\n' % (crc32(data), data)


def _tagged(kinds: dict[str, Any]) -> Any:
    def schema(_: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        choices = {name: handler.generate_schema(cls) for name, cls in kinds.items()}
        return core_schema.tagged_union_schema(choices, "type")

    return Annotated[Any, GetPydanticSchema(schema)]


@cache
def decoder(*facts: type[Fact]) -> TypeAdapter[Step | Head | Bookmark | Note]:
    """Reads the lines that follow the content, in a game that has these facts."""
    known: Any = _tagged({cls.type: cls for cls in facts})

    @record
    class GameStep(Step):
        facts: Annotated[tuple[known, ...], Field(max_length=MOST_FACTS, fail_fast=True)]

    return TypeAdapter(_tagged({cls.type: cls for cls in (GameStep, Head, Bookmark, Note)}))
