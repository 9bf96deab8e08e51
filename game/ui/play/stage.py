"""Animation. The game changes first; the stage follows it fact by fact, and can be cut short anywhere."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.state import Board
from game.engine.facts import Fact
from game.session.game import Game


class Beat(NamedTuple):
    fact: Fact
    seconds: float
    before: Board


class Stage:
    def __init__(self, game: Game, length: Callable[[Fact], float], seen: Callable[[Fact], None]) -> None:
        self._game, self._length, self._seen = game, length, seen
        self.shown = game.view().fork()
        self.step, self.told = self._end  # `told` counts the facts of that step shown so far.
        self.beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def progress(self) -> float:
        return min(1, self._elapsed / self.beat.seconds) if self.beat else 1

    def progress_of(self, fact: Fact | None) -> float:
        """1, unless it is being acted out now."""
        return self.progress if self.beat and self.beat.fact is fact else 1

    @property
    def _end(self) -> tuple[int, int]:
        return self._game.step, len(self._game.history.head.facts)

    @property
    def busy(self) -> bool:
        return bool(self.beat) or (self.step, self.told) != self._end

    def rewind(self) -> None:
        """Go back to an empty table, to show the set-up too."""
        self.shown, self.step, self.told, self.beat = self._game.rules.blank(), 0, 0, None

    def cut(self) -> None:
        """Show the game as it stands."""
        self.shown, self.beat = self._game.view().fork(), None
        self.step, self.told = self._end

    def update(self, seconds: float) -> None:
        """Let time pass. `math.inf` plays everything at once."""
        history = self._game.history
        # Time spent at rest is not taken off the first beat, unless it is meant to skip.
        self._elapsed = self._elapsed + seconds if self.beat or seconds > 1 else 0
        while not self.beat or self._elapsed >= self.beat.seconds:
            self._elapsed -= self.beat.seconds if self.beat else 0
            self.beat = None
            facts = history.steps[history.line[self.step]].facts
            if self.told < len(facts):
                self.told += 1
                self._show(facts[self.told - 1])
            elif self.step < self._game.step:
                self.step, self.told = self.step + 1, 0
            else:
                return

    def _show(self, fact: Fact) -> None:
        if not fact.secret:
            if seconds := self._length(fact):
                self.beat = Beat(fact, seconds, self.shown.fork())
            fact.apply(self.shown)
            self._seen(fact)


def ease(share: float) -> float:
    """Quick at first, and settling."""
    return 1 - (1 - share) ** 3
