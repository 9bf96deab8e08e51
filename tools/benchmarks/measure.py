"""What every group needs. It imports none of the program, which must stay cold until it is timed."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

SIZE = (1920, 1080)
TENFOLD = 12  # The most that ten times as much may cost.
# The usual size of each, which is saved beside one ten times as large.
USUAL = {"facts": 10_000, "pieces": 50, "monsters": 99}
EXPORTS = ("png", "webp", "gif", "pdf", "md", "dd2vtt", "dungeon")


class Setting(NamedTuple):
    folder: Path
    seed: int

    def save(self, name: str) -> Path:
        return self.folder / f"{name}.dungeon"

    def pair(self, what: str) -> tuple[Path, Path]:
        return self.save(f"{what}-{USUAL[what]}"), self.save(f"{what}-{10 * USUAL[what]}")


class Row(NamedTuple):
    name: str  # What is measured / what it is measured against.
    ours: float  # Milliseconds, like `peer`, unless the name gives another unit.
    peer: float
    target: float | None  # The most that ours / peer may be.

    @property
    def met(self) -> bool | None:
        return None if self.target is None else self.ours <= self.peer * self.target

    def __str__(self) -> str:
        verdict = "" if self.target is None else f"{'within' if self.met else 'MISSES'} {self.target:.3g}x"
        return f"{self.name:<78}{self.ours:9.2f}{self.peer:9.2f}{self.ours / self.peer:8.2f}x  {verdict}"


def queued(process: int | str = "thread-self") -> float:
    """The milliseconds for which it has been ready to run while no core was free."""
    file = os.open(f"/proc/{process}/schedstat", os.O_RDONLY)  # `Path` would weigh on a single blit.
    waited = os.read(file, 100).split()[1]
    os.close(file)
    return int(waited) / 1e6


def clock() -> float:
    """Milliseconds by the wall, so the disk counts. It stops while other programs hold every core."""
    while True:
        waited, now = queued(), perf_counter()
        if queued() == waited:
            return now * 1000 - waited


def timed(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return clock() - start


def percentile(times: Iterable[float], share: float) -> float:
    ranked = sorted(times)
    return ranked[int(len(ranked) * share)]
