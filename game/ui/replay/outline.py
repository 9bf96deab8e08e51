"""What a whole line of play holds, gathered once: its turns, rounds, milestones, trails and fortunes."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from game.board.facts import Moved
from game.board.grid import Square
from game.rules.ruleset import Member, Milestone
from game.session.game import Game
from game.ui.replay.chapters import Opening

SAMPLES = 240  # Points on a graph.
MEASURES = ("body", "gold")  # The fields of a `Member` that are graphed.


class Outline:
    def __init__(
        self, game: Game, openings: Sequence[Opening], graphed: Callable[[Any], tuple[Member, ...]]
    ) -> None:
        self._game, self._graphed, self.tip = game, graphed, game.history.line[-1]
        self.last = game.steps
        rules, end = game.rules, game.history.state_at(self.tip).view()
        self.starts: dict[str, list[int]] = {"Turn": [], "Round": []}
        if openings:
            self.starts["Chapter"] = sorted({opening.step for opening in openings})
        self._boards = [opening.step for opening in openings if opening.depth]  # Each clears the table.
        self._seasons = [opening.step for opening in openings if not opening.depth][1:]
        self.milestones: list[tuple[int, Milestone]] = []
        self._walks: defaultdict[str, list[tuple[int, Moved]]] = defaultdict(list)
        for step, fact in game.log():
            if isinstance(fact, Moved):
                self._walks[fact.figure].append((step, fact))
            if rules.opens_turn(fact):
                self.starts["Turn"].append(step)
            elif rules.opens_round(fact):
                self.starts["Round"].append(step)
            elif (kind := rules.milestone(fact, end)) and self.milestones[-1:] != [(step, kind)]:
                self.milestones.append((step, kind))
        if openings:  # Every room and fight of a whole campaign would be a wall of marks.
            self.milestones = [(step, kind) for step, kind in self.milestones if kind == "death"]

    @property
    def axis(self) -> tuple[str, list[int]]:
        """What a graph's time is counted in, and the step at which each begins."""
        return ("turn", self._seasons) if "Chapter" in self.starts else ("round", self.starts["Round"])

    def beside(self, step: int, unit: str, way: int) -> int:
        """The step one action, turn, round or chapter on (`way` 1) or back (-1)."""
        starts, last = self.starts.get(unit), self.last
        if starts is None:
            return max(0, min(last, step + way))
        at = bisect_right(starts, step) if way > 0 else bisect_left(starts, step) - 1
        return 0 if at < 0 else last if at == len(starts) else starts[at]

    def trail(self, hero: str, step: int, longest: int, shown: int) -> list[Square]:
        """The squares that he has walked up to a step, latest last, on the board of the step `shown`."""
        walk, boards = self._walks[hero], bisect_right(self._boards, shown)
        since = self._boards[boards - 1] if boards else -1
        start, end = (bisect_right(walk, at, key=lambda entry: entry[0]) for at in (since, step))
        return [sq for _, moved in walk[max(start, end - longest) : end] for sq in moved.path][-longest:]

    @cached_property
    def fortunes(self) -> list[tuple[int, tuple[Member, ...]]]:
        """The party, at steps spread evenly along the line."""
        history = self._game.history
        steps = sorted({self.last * n // SAMPLES for n in range(SAMPLES + 1)})
        return [(step, self._graphed(history.state_at(history.line[step]).view())) for step in steps]

    @cached_property
    def highest(self) -> dict[str, int]:
        members = [member for _, party in self.fortunes for member in party]
        return {each: max((getattr(member, each) for member in members), default=0) for each in MEASURES}

    def party_at(self, step: float) -> tuple[Member, ...]:
        """As last sampled."""
        return self.fortunes[bisect_right(self.fortunes, step, key=lambda entry: entry[0]) - 1][1]
