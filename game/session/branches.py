"""The lines of play in a game, and what can be told from them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.engine.facts import Drew, Rolled
from game.engine.history import History
from game.engine.lines import Bookmark, Cards, Line, Note
from game.session.game import Game

REWOUND = "rewound"
_NAMED = "branch:"  # With its first step's id, the key of the note that names a branch.


class Branch(NamedTuple):
    name: str
    first: int  # The id of its first own step.
    tip: int
    parent: int | None  # The place in the list of the branch that it leaves.
    start: int  # The number of its first own step.
    steps: int
    current: bool


def _name_key(first: int) -> str:
    return f"{_NAMED}{first}"


def _misclick(history: History[Any], first: int) -> bool:
    """Whether a branch is one gesture that was taken back, and has been given no name or bookmark."""
    step = first
    while step not in history.bookmarks and len(later := history.children[step]) == 1:
        if not history.steps[step := later[0]].joined:
            return False
    kept = history.children[step] or step in history.bookmarks or _name_key(first) in history.notes
    return not kept and history.left_at.get(step, step) < first and not history.on_line(step)


def branches(game: Game) -> list[Branch]:
    """Each comes after the one that it leaves. At a fork, the older way is the one that carries on."""
    history, found = game.history, list[Branch]()

    def onward(step: int | None) -> list[int]:
        later = history.children[step]
        return (
            later if len(later) < 2 else [way for way in later if not _misclick(history, way)] or later[-1:]
        )

    todo: list[tuple[int, int | None]] = [(first, None) for first in reversed(onward(None))]
    while todo:
        first, parent = todo.pop()
        tip = first
        while later := onward(tip):
            todo += [(other, len(found)) for other in reversed(later[1:])]
            tip = later[0]
        found.append(
            Branch("", first, tip, parent, history.depths[first], history.depths[tip], history.on_line(tip))
        )
    ages = {first: age for age, first in enumerate(sorted(branch.first for branch in found))}
    usual = (f"Branch {ages[branch.first]}" if ages[branch.first] else "First line" for branch in found)
    return [
        branch._replace(name=history.notes.get(_name_key(branch.first)) or name)
        for branch, name in zip(found, usual, strict=True)
    ]


def rename(game: Game, branch: Branch, name: str) -> None:
    game.note(_name_key(branch.first), name.strip())


def rewound(game: Game) -> bool:
    """Whether, before this line's last step was played, a card or roll had been seen and then undone."""
    history = game.history
    undone = (step for step in history.steps[: history.line[-1]] if not history.on_line(step.id))
    seen = (fact for step in undone for fact in step.facts if not fact.secret)
    return REWOUND in history.notes or any(isinstance(fact, Rolled | Drew) for fact in seen)


def alone(game: Game, last: int | None = None) -> Iterator[Line]:
    """A save of this line of play alone, up to a step. It opens at its end, and owns up to any rewinding."""
    history = game.history
    line = history.line[: None if last is None else last + 1]
    yield game.header
    yield Cards(game.content)
    for number, step in enumerate(line):
        yield replace(history.steps[step], id=number, parent=number - 1 if number else None)
    yield from (
        Bookmark(number, history.bookmarks[step])
        for number, step in enumerate(line)
        if step in history.bookmarks
    )
    yield from (
        Note(key, value) for key, value in history.notes.items() if not key.startswith((_NAMED, REWOUND))
    )
    if rewound(game):
        yield Note(REWOUND, "yes")
