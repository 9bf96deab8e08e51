"""What `soak.py` plays and checks. Each soak has `add_arguments`, and a `soak` that says if any failed."""

from collections.abc import Callable, Sequence
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

LAYERS = ("guile", "events", "secret_doors")


def play_each(play: Callable[[T], R], trials: Sequence[T], jobs: int) -> list[R]:
    if jobs == 1:
        return [play(trial) for trial in trials]
    with get_context("spawn").Pool(jobs) as pool:
        return pool.map(play, trials, chunksize=1)
