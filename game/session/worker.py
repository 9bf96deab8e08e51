"""Long work in a process of its own, so that the window stays alive."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection


@contextmanager
def working(work: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """Calls `work(pipe, *arguments)` there, and gives the pipe's other end. Leaving kills the process."""
    context = get_context("spawn")  # A fork would share the window's connection to the display.
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(work, theirs, *arguments), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _run(work: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer.
    with suppress(OSError):  # The window has gone.
        work(*arguments)
