"""Many games, played by a bot."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.bots import BOTS
from game.engine.errors import GameError, RuleError
from game.session import games
from game.session.game import Game
from game.session.party import with_party

T = TypeVar("T")
R = TypeVar("R")

MOST_STEPS = 20_000  # For each dungeon or castle. A game that is still going then has stalled.


class Result(NamedTuple):
    seed: int
    outcome: str  # won, lost, given-up, unfinished or error
    rounds: int
    error: str = ""


def play_out(
    game: Game,
    bot: str = "careful",
    whim: int = 0,
    most_steps: int | None = None,
    after_each: Callable[[], object] | None = None,
) -> None:
    """Has a bot answer until the game is over, or has come to `most_steps`."""
    player = BOTS[bot](game.cards, whim)
    most_steps = MOST_STEPS * game.rules.length if most_steps is None else most_steps
    while game.step < most_steps and (prompt := game.prompt):
        game.answer(player(game.view(), prompt))
        if after_each:
            after_each()


def _kept(folder: Path, name: str, seed: int) -> Path:
    return folder / f"{name}-{seed}.dungeon"


def _play(name: str, options: dict[str, Any], bot: str, keep: Path | None, first: int, seed: int) -> Result:
    try:
        game = Game.new(name, seed=seed, **options)
    except RuleError as error:
        return Result(seed, "error", 0, str(error))
    with game:
        try:
            play_out(game, bot, whim=seed - first)
            result = Result(seed, game.view().outcome or "unfinished", game.rules.rounds(game.view()))
        except Exception as error:  # Counted and reported: one bad game must not hide the others.
            result = Result(seed, "error", game.rules.rounds(game.view()), f"step {game.step}: {error!r}")
        if keep:
            game.save_as(_kept(keep, name, seed))
    return result


def simulate(
    name: str,
    count: int,
    seed: int,
    options: dict[str, Any],
    bot: str = "careful",
    jobs: int = 1,
    keep: Path | None = None,
) -> Iterator[Result]:
    """Results in order, from the seeds `seed` upwards."""
    if games.ruleset(name).blank().loose:
        raise GameError(f"{name} has no rules, so it cannot be simulated")
    options = with_party(name, options)
    games.prepare(games.ruleset(name), options)
    seeds = range(seed, seed + count)
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
        if taken := next((path for n in seeds if (path := _kept(keep, name, n)).exists()), None):
            raise GameError(f"{taken} already exists")
    return in_jobs(partial(_play, name, options, bot, keep, seed), seeds, jobs)


def in_jobs(play: Callable[[T], R], trials: Sequence[T], jobs: int) -> Iterator[R]:
    """Results in the order of the trials, from so many processes."""
    if jobs == 1 or not trials:
        yield from map(play, trials)
        return
    from multiprocessing import get_context

    # Not forked: a child would inherit SDL's signal handlers, and could not be stopped.
    with get_context("spawn").Pool(min(jobs, len(trials))) as pool:
        yield from pool.imap(play, trials)


def summary(results: list[Result], seconds: float) -> dict[str, float]:
    outcomes = Counter(result.outcome for result in results)
    return {
        "games": len(results),
        "won": outcomes["won"],
        "lost": outcomes["lost"] + outcomes["given-up"],
        "unfinished": outcomes["unfinished"],
        "errors": outcomes["error"],
        "mean_rounds": round(sum(result.rounds for result in results) / len(results), 1),
        "games_per_s": round(len(results) / seconds, 2),
    }
