"""What `soak.py` plays and checks. Each soak has `add_arguments`, and a `soak` that says if any failed."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.session.simulate import in_jobs

T = TypeVar("T")
R = TypeVar("R")

LAYERS = ("guile", "events", "secret_doors")


def play_each(play: Callable[[T], R], trials: Sequence[T], jobs: int) -> list[R]:
    return list(in_jobs(play, trials, jobs))
