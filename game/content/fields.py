"""What the entries of every game are made of."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

LARGEST_DECK = 500
MOST_ENTRIES, MOST_IN_A_PACK = 600, 200  # Of a section.
ID_PATTERN, LONGEST_ID = "^[a-z0-9][a-z0-9-]*$", 40

Id = Annotated[
    str,
    Field(pattern=ID_PATTERN, max_length=LONGEST_ID),
    BeforeValidator(lambda text: text.lower() if isinstance(text, str) else text),
]
Ids = Annotated[tuple[Id, ...], Field(max_length=40)]
Name = Annotated[str, Field(min_length=1, max_length=40)]
Prose = Annotated[str, Field(max_length=600)]
Small = Annotated[int, Field(ge=0, le=20)]
Copies = Annotated[int, Field(ge=0, le=40)]
Body = Annotated[int, Field(ge=1, le=40)]
Gold = Annotated[int, Field(ge=0, le=10_000)]
Change = Annotated[int, Field(ge=-20, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]
D6 = Field(min_length=6, max_length=6)  # A table with a row for each face.

COMMA_LIST = BeforeValidator(
    lambda text: [part.strip() for part in text.split(",") if part.strip()] if isinstance(text, str) else text
)


def is_id(text: str) -> bool:
    return len(text) <= LONGEST_ID and bool(re.fullmatch(ID_PATTERN, text))


def section(most: int = MOST_ENTRIES) -> Any:
    """The field of a pack that holds one kind of entry, by id."""
    return Field(default_factory=dict, max_length=most)


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
