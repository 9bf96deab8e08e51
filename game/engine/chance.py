"""Chance as a hash of the seed and a purpose, so that undoing and trying again changes nothing."""

from collections import Counter
from functools import lru_cache
from hashlib import shake_128
from itertools import chain, starmap
from struct import unpack


class Chance:
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def dice(self, key: str, count: int, sides: int) -> tuple[int, ...]:
        throws = shake_128(self._stem(key)).digest(8 * count)
        return tuple([n % sides + 1 for n in unpack(f"<{count}Q", throws)])

    def pick(self, key: str, slots: tuple[str, ...]) -> str:
        """Each slot draws its own lot, so the pick stands when other cards leave the bag first."""
        stem, tickets = self._stem(f"{key}/"), chain.from_iterable(starmap(_tickets, Counter(slots).items()))
        return min([(shake_128(stem + ticket).digest(8), slot) for ticket, slot in tickets])[1]

    def _stem(self, key: str) -> bytes:
        return f"{self._seed}/{key}".encode()


@lru_cache(maxsize=512)
def _tickets(slot: str, copies: int) -> list[tuple[bytes, str]]:
    return [(f"{slot}/{copy}".encode(), slot) for copy in range(copies)]
