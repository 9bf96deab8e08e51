"""State as flat tables of immutable records, copied on first write."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from operator import attrgetter
from typing import Any, Generic, NoReturn, ParamSpec, Self, TypeVar, dataclass_transform

from game.engine.limits import LONGEST_ROW, MOST_WORK, SLOTS_PER_WORK, TOO_MUCH_WORK

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")
P = ParamSpec("P")

_stamps = count(1)
_stamp_of = attrgetter("stamp")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


class Table(dict[K, V], Generic[K, V]):
    """Shared between snapshots, so only `State.put` and `State.drop` may write to it."""

    owner = 0
    stamp = 0  # Changes with every write; 0 while it has had none.

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("a game changes only through its facts")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse


class State:
    """What a line of facts folds to."""

    def __init__(self) -> None:
        self._token = next(_stamps)
        self.counters: Table[str, int] = Table()  # Rolls and draws made so far, by purpose.
        self.piles: Table[str, tuple[str, ...]] = Table()
        self.bags: Table[str, tuple[str, ...]] = Table()
        self.real: Table[str, bool] = Table()  # Whether dice or cards are the table's, once switched.
        self.made: Table[str, str] = Table()  # The section of each card made in play and not yet drawn.
        self.outcome = ""  # Empty until the game is over.
        self.work = 0  # What the facts so far have cost, beyond one unit each.

    def fork(self) -> Self:
        """A snapshot. Both sides share every table until one writes to it."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        self._token, twin._token = next(_stamps), next(_stamps)
        return twin

    def view(self) -> Self:
        """What the players may know."""
        seen = self.fork()
        seen.counters = Table()
        return seen

    def put(self, table: Table[K, V], key: K, value: V) -> None:
        dict.__setitem__(self._own(table), key, value)

    def drop(self, table: Table[K, V], key: K) -> V:
        return dict.pop(self._own(table), key)

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MOST_WORK:
            raise ValueError(TOO_MUCH_WORK)

    def row(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Account for a row that a fact has built."""
        if len(names) >= SLOTS_PER_WORK:
            if len(names) > LONGEST_ROW:
                raise ValueError(f"a pile or list holds at most {LONGEST_ROW}")
            self.spend(len(names) // SLOTS_PER_WORK)
        return names

    def entries(self) -> int:
        """The most that a snapshot can cause to be copied."""
        return sum([len(held) for held in self.__dict__.values() if type(held) is Table])

    def _own(self, table: Table[K, V]) -> Table[K, V]:
        if table.owner != self._token:
            for name, held in self.__dict__.items():
                if held is table:
                    table = self.__dict__[name] = Table(table)
                    break
            table.owner = self._token
        table.stamp = next(_stamps)
        return table

    def __eq__(self, other: object) -> bool:
        aside = {"_token": 0, "work": 0}
        return type(other) is type(self) and vars(self) | aside == vars(other) | aside


def derived(build: Callable[P, T]) -> Callable[P, T]:
    """Cache an index for the last few versions of the tables that are its arguments."""
    cache: dict[object, T] = {}

    def lookup(*tables: Any) -> T:
        key = tables[0].stamp if len(tables) == 1 else tuple(map(_stamp_of, tables))
        if key not in cache:
            if len(cache) >= 8:
                del cache[next(iter(cache))]
            cache[key] = build(*tables)  # type: ignore[call-arg]
        return cache[key]

    return lookup  # type: ignore[return-value]
