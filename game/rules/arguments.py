"""Arguments that the window sends alike to a free map and to a correction."""

from typing import Annotated

from pydantic import Field

from game.board.grid import Coordinate, Side
from game.engine.edits import Edit
from game.engine.facts import Text

DEEPEST, MOST_BODY = 99, 999

Ids = Annotated[tuple[Text, ...], Field(min_length=1, max_length=5000)]
Level = Annotated[int, Field(ge=1, le=DEEPEST)]
Body = Annotated[int, Field(ge=0, le=MOST_BODY)]
FullBody = Annotated[int, Field(ge=1, le=MOST_BODY)]


class Moving(Edit):
    ids: Ids
    dx: Coordinate = 0
    dy: Coordinate = 0
    turns: Side = 0
    levels: Annotated[int, Field(ge=1 - DEEPEST, le=DEEPEST - 1)] = 0
    side: Side | None = None  # For a door by itself, in place of `turns`.
