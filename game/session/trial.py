"""A Delve played many times by the bot, in a process of its own, to see how hard it is."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from multiprocessing.connection import Connection
from threading import Event, Thread
from time import monotonic
from typing import Any, NamedTuple

from game.board.facts import Died
from game.board.state import Figure
from game.rules.delve.state import Delve
from game.rules.telling import named
from game.session import games
from game.session.game import Game
from game.session.simulate import play_out
from game.session.worker import working

PATIENCE = 120.0  # Seconds. A game that takes longer has stalled.
_POLL = 0.02
_Z = 1.959964  # For 95%.


class Killer(NamedTuple):
    kind: str  # The id of a monster, trap, spell or card.
    name: str


class Played(NamedTuple):
    seed: int
    outcome: str  # won, lost, given-up, unfinished or error
    rounds: int = 0
    killers: tuple[Killer, ...] = ()  # One for each hero who fell.
    error: str = ""

    @property
    def finished(self) -> bool:
        return self.outcome not in ("unfinished", "error")


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    if not games:
        return 0, 1
    middle, weight = wins + _Z**2 / 2, games + _Z**2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - spread) / weight), min(1, (middle + spread) / weight)


def deadliest(results: Sequence[Played]) -> list[tuple[Killer, int]]:
    return Counter(killer for played in results for killer in played.killers).most_common()


def play(options: dict[str, Any], seed: int) -> Played:
    """The same game as `simulate` plays for this seed, when it begins from seed 0."""
    try:
        with Game.new("delve", seed=seed, **options) as game:
            play_out(game, whim=seed)
            view = game.view()
            return Played(seed, view.outcome or "unfinished", game.rules.rounds(view), _killers(game))
    except Exception as error:  # Shown as such: one bad game must not hide the others.
        return Played(seed, "error", error=str(error) or repr(error))


def _killers(game: Game) -> tuple[Killer, ...]:
    s, kinds, killers = game.view(), {}, []
    assert isinstance(s, Delve)
    for _, fact in game.log():
        if isinstance(figure := getattr(fact, "figure", None), Figure):  # It may have left by the end.
            kinds[figure.id] = figure.kind
        elif isinstance(fact, Died) and (kit := s.kits.get(fact.figure)) and not kit.employer:
            kind = kinds.get(fact.cause, fact.cause).partition("#")[0]
            killers.append(Killer(kind, named(game.names, kind) or "Mishap"))
    return tuple(killers)


class Trial:
    """`results` grows as games finish. `told` is called, from another thread, whenever there is news."""

    def __init__(self, options: dict[str, Any], count: int, told: Callable[[], object]) -> None:
        games.prepare(games.ruleset("delve"), options)
        self.count, self.done = count, False
        self.results: list[Played] = []
        self.trouble = ""  # Why it stopped short, unless it was cancelled.
        self._options, self._told, self._cancelled = options, told, Event()
        self._thread = Thread(target=self._run, name="trial", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """When it returns, the other process has gone."""
        self._cancelled.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            while len(self.results) < self.count and not self._cancelled.is_set():
                self._watch(range(len(self.results), self.count))
        except (EOFError, OSError):
            self.trouble = f"the bot's process stopped in game {len(self.results) + 1}"
        finally:
            self.done = True
            self._told()

    def _watch(self, seeds: range) -> None:
        """Until these are played, or one of them hangs."""
        with working(_work, self._options, seeds) as pipe:
            for seed in seeds:
                deadline = monotonic() + PATIENCE
                while not (heard := pipe.poll(_POLL)) and monotonic() < deadline:
                    if self._cancelled.is_set():
                        return
                self.results.append(pipe.recv() if heard else Played(seed, "unfinished"))
                self._told()
                if not heard or self._cancelled.is_set():
                    return


def _work(pipe: Connection, options: dict[str, Any], seeds: range) -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # The window comes first.
    for seed in seeds:
        pipe.send(play(options, seed))
