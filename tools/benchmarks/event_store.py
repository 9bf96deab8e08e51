"""What opening and seeking are measured against: eventsourcing, with moves and rolls kept in SQLite."""

from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from tools.benchmarks.measure import timed

SNAPSHOT_EVERY = 1000


class Tally(Aggregate):
    def __init__(self) -> None:
        self.places: dict[str, list[int]] = {}
        self.pips = 0

    @event("Moved")
    def move(self, figure: str, x: int, y: int) -> None:
        self.places[figure] = [x, y]

    @event("Rolled")
    def roll(self, pips: int) -> None:
        self.pips += pips


def replay_and_seek(events: int, file: Path, seed: int) -> tuple[float, float]:
    """The time to replay them all, and the median time to reach one from the snapshot before it."""
    sqlite = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(file)}
    store: Any = Application(sqlite | {"IS_SNAPSHOTTING_ENABLED": "y"})
    store.snapshotting_intervals = {Tally: SNAPSHOT_EVERY}
    tally, random = Tally(), Random(seed)
    for number in range(2, events + 1):
        if number % 2:
            tally.roll(random.randint(1, 6))
        else:
            tally.move(f"m{number % 400}", number % 50, 7)
        if number % SNAPSHOT_EVERY == 0:
            store.save(tally)
    get = store.repository.get
    seek = median(timed(lambda: get(tally.id, version=random.randint(1, events))) for _ in range(60))
    store.repository.snapshot_store = None
    replay = min(timed(lambda: get(tally.id)) for _ in range(2))
    store.close()
    return replay, seek
