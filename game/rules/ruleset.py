"""What the session needs from a game."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from game.board.state import Board
from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.driver import Procedures
from game.engine.edits import Edit
from game.engine.facts import Fact
from game.engine.play import Play

Names = dict[str, str]  # Of cards, items, spells and conditions, by id.
OUTCOMES = {"": "In play", "won": "Won", "lost": "Lost", "given-up": "Given up"}


class Member(NamedTuple):
    id: str
    kind: str
    name: str
    alive: bool
    body: int
    max_body: int
    gold: int
    kills: int


def member(s: Board, hero: str, gold: int, kills: int) -> Member:
    """A hero who is on the board, has left it or has fallen."""
    figure = s.anyone(hero)
    return Member(
        hero, figure.kind, figure.name, hero not in s.fallen, figure.body, figure.max_body, gold, kills
    )


class Summary(NamedTuple):
    title: str
    outcome: str  # In a word or two.
    party: tuple[Member, ...]


Milestone = Literal["", "room", "fight", "find", "death", "level"]


class Chapter(NamedTuple):
    title: str
    depth: int  # 0, or 1 for a part of the chapter before.


class Offer(NamedTuple):
    """A ready-made correction: `Game.edit(offer.edit, **offer.arguments)`."""

    label: str
    icon: str  # A name in assets/art/icons, or a picture such as "items/dagger".
    edit: str
    arguments: dict[str, Any]
    group: str = ""  # Its submenu, if it is in one.


class Entry(NamedTuple):
    """One thing of the palette: an edit, and its arguments but for where."""

    id: str
    group: str
    name: str
    edit: str
    arguments: dict[str, Any]


class Corrections(NamedTuple):
    palette: Callable[[Pack], list[Entry]]  # The monsters that can be added.
    offers: Callable[[Any, Pack, str], list[Offer]]  # Given a view, for the thing with an id.


class Ruleset(NamedTuple):
    name: str
    options: type[BaseModel]
    sections: frozenset[str]  # Of the pack: those that its saves hold.
    check: Callable[[Any, Pack], None]  # Raises GameError if the options do not suit the cards.
    facts: tuple[type[Fact], ...]
    blank: Callable[[], Board]
    play: Callable[[Any, Chance, Pack, Any], Play[Any]]
    procedures: Procedures
    narrate: Callable[[Fact, Any, Names], str]  # Given a view from no earlier than the fact.
    rounds: Callable[[Any], int]
    summary: Callable[[Any], Summary]
    notable: Callable[[Fact], bool]  # Whether the chronicle tells of it.
    opens_round: Callable[[Fact], bool]
    opens_turn: Callable[[Fact], bool]
    milestone: Callable[[Fact, Any], Milestone]  # For the timeline, given a view as for `narrate`.
    edits: Mapping[str, type[Edit]] = {}
    corrections: Corrections | None = None
    chapter: Callable[[Fact, Any], Chapter | None] = lambda *_: None  # That a fact opens, as for `milestone`.
    deal: Callable[[Pack], Pack] = lambda cards: cards  # Those that a new game takes from the packs.
    length: int = 1  # How many times longer than a single dungeon a game may be.
