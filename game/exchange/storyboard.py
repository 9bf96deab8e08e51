"""Which steps of a game an animation shows, for how long, and with what words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.facts import Laid
from game.board.state import Board
from game.engine.facts import Fact
from game.session.game import Game

QUIET, NOTABLE, GROWTH, MILESTONE = range(4)
# By rank. Each has its own allowance, so that hours of pacing about cannot crowd out the exploring.
MOST_SHOTS = (60, 50, 30, 40)
_HOLDS = (80, 100, 200, 600)  # Milliseconds.
FIRST_HOLD, LAST_HOLD, LONGEST = 1200, 3500, 28_000
_READING = 700  # A caption stays this long, unless a milestone comes.
_SLOWEST = 4  # A short game is slowed down by up to this.


class Shot(NamedTuple):
    step: int
    hold: int  # Milliseconds.
    caption: str


def storyboard(game: Game, last: int, view: Board) -> list[Shot]:
    """From the set-up to a step, given the view there."""
    ranks, events = _ranked(game, last, view)
    holds = _holds(ranks)
    shots, caption, read, latest = list[Shot](), "", _READING, None
    for step in range(last + 1):
        latest = events.get(step, latest)
        if step in holds:
            if latest and (read >= _READING or ranks[step] == MILESTONE or step == last):
                caption, read, latest = game.rules.narrate(latest, view, game.names), 0, None
            shots.append(Shot(step, holds[step], caption))
            read += holds[step]
    return shots


def _ranked(game: Game, last: int, view: Board) -> tuple[list[int], dict[int, Fact]]:
    """Each step's rank, and the fact that would caption it."""
    rules, ranks, events = game.rules, [QUIET] * (last + 1), dict[int, Fact]()
    for step, fact in game.log():
        if step > last:
            break
        if not rules.notable(fact) or rules.opens_round(fact):
            continue
        rank = MILESTONE if rules.milestone(fact, view) else GROWTH if isinstance(fact, Laid) else NOTABLE
        if step == last:  # How it ended.
            events[step] = fact
        elif step == 0:  # How it began.
            events.setdefault(step, fact)
        elif ranks[step] != MILESTONE and rank >= ranks[step]:
            events[step] = fact
        ranks[step] = max(ranks[step], rank)
    return ranks, events


def _holds(ranks: Sequence[int]) -> dict[int, int]:
    """The steps that are shown, and for how long."""
    last = len(ranks) - 1
    between = [
        step
        for rank, most in enumerate(MOST_SHOTS)
        for step in spread([step for step in range(1, last) if ranks[step] == rank], most)
    ]
    usual = sum(_HOLDS[ranks[step]] for step in between)
    pace = min((LONGEST - FIRST_HOLD - LAST_HOLD) / (usual or 1), max(1, _SLOWEST - usual / 4000))
    # A GIF counts in hundredths of a second.
    holds = {step: int(_HOLDS[ranks[step]] * pace) // 10 * 10 for step in between}
    return holds | {0: FIRST_HOLD, last: LAST_HOLD}


def spread(steps: Sequence[int], most: int) -> Sequence[int]:
    """At most so many, evenly spaced."""
    return steps if len(steps) <= most else [steps[n * len(steps) // most] for n in range(most)]
