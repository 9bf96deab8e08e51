"""Keeps Python's garbage collector out of the player's way."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_DUE = 10  # Lesser collections since the last full one.


@contextmanager
def making_to_last() -> Iterator[None]:
    """A long game is a million new objects that stay, which the collector would walk once a generation."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # Thawed objects join the oldest generation, unwalked.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()


def put_off() -> None:
    """A full collection takes several frames, so a window leaves it until it is `due` and all is still."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 20 * _DUE)


def due() -> bool:
    return gc.get_count()[2] >= _DUE
