"""The chapters, and the places in them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game import folders
from game.ui.rulebook import markup
from game.ui.rulebook.markup import Block, Run

_DELVE = ("delve", "guile-search", "events")
CHAPTERS = (*_DELVE, "guild", "castle", "table")
_FIRST = {"delve": _DELVE, "guild": ("guild", *_DELVE)}  # By game, where that is more than its namesake.
_SHELF = folders.ASSETS / "rulebook"


class Place(NamedTuple):
    chapter: str
    block: int = 0


def used_by(game: str) -> tuple[str, ...]:
    return _FIRST.get(game, (game,))


def chapters(game: str) -> list[str]:
    """All of them, beginning with those that this game uses."""
    return list(dict.fromkeys((*used_by(game), *CHAPTERS)))


@cache
def chapter(name: str) -> tuple[Block, ...]:
    """Its title, its opening, and then the rules in full."""
    title, *rules = markup.blocks((_SHELF / f"{name}.md").read_text("utf-8"))
    opening = markup.blocks((_SHELF / "openings" / f"{name}.md").read_text("utf-8"))
    if rules[0].kind != "heading":
        rules.insert(0, Block("heading", ("The rules in full",)))
    return title, *opening, *rules


@cache
def title(name: str) -> str:
    """Without reading the chapter."""
    with (_SHELF / f"{name}.md").open(encoding="utf-8") as file:
        return file.readline().strip("# \n")


def block_at(place: Place) -> Block:
    return chapter(place.chapter)[place.block]


def runs(cell: str) -> list[Run]:
    return markup.runs(cell, name_of)


def plain(cell: str) -> str:
    return "".join(run.words for run in runs(cell))


@cache
def words_at(place: Place) -> str:
    return " · ".join(filter(None, map(plain, block_at(place).cells)))


@cache
def _rules(name: str) -> dict[str, Place]:
    return {block.rule: Place(name, at) for at, block in enumerate(chapter(name)) if block.kind == "name"}


def place_of(rule: str, among: Sequence[str] = CHAPTERS) -> Place | None:
    """Where its name stands."""
    return next((_rules(name)[rule] for name in among if rule in _rules(name)), None)


def name_of(rule: str) -> str:
    return block_at(place).cells[0] if (place := place_of(rule)) else rule


def passage(place: Place) -> list[Place]:
    """The whole rule that a block is part of, or else that block alone."""
    blocks, rule = chapter(place.chapter), block_at(place).rule
    if not rule:
        return [place]
    first = end = _rules(place.chapter)[rule].block
    while end < len(blocks) and blocks[end].rule == rule:
        end += 1
    return [Place(place.chapter, at) for at in range(first, end)]


@cache
def headings(name: str) -> tuple[Place, ...]:
    return tuple(Place(name, at) for at, block in enumerate(chapter(name)) if block.kind == "heading")


def section_of(place: Place) -> Place:
    found = headings(place.chapter)
    return max((heading for heading in found if heading <= place), default=found[0])
