"""A pool of forked processes, and how they share out a list of jobs.

A fork has everything that is loaded so far, for free. Starting a fresh process would cost more
than it saves. Forking is safe only on Linux, and only while no other thread runs.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import active_children, get_context
from typing import Generic, Self, TypeVar

from fractal_gallery.base.errors import GalleryError

Result = TypeVar("Result")

# Each process takes about 60 MB.
MAX_PROCESSES = 3


def spare_cores() -> int:
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    return min(len(os.sched_getaffinity(0)), MAX_PROCESSES) - 1 - len(active_children())


class Tickets:
    """The numbers from 0 to `count`. Each goes to one process: this one, or a fork."""

    def __init__(self, count: int, *, shared: bool) -> None:
        self._count, self._owner = count, os.getpid()
        self._taken = get_context("fork").Value("i", 0) if shared else None

    @property
    def are_gone(self) -> bool:
        return bool(self._taken and self._taken.get_obj().value >= self._count)

    def __iter__(self) -> Iterator[int]:
        if not (taken := self._taken):
            yield from range(self._count)
            return
        # Neighbouring jobs often share work, such as a page and its translation.
        batch = 2 + self._count // 400 * 2
        while self._owner in (os.getpid(), os.getppid()):  # a fork stops if the build is killed
            if not taken.get_lock().acquire(timeout=1):
                continue
            first, taken.value = taken.value, taken.value + batch
            taken.get_lock().release()
            if first >= self._count:
                return
            yield from range(first, min(first + batch, self._count))


class Fork(Generic[Result]):
    """Runs `work` in another process, which starts with the `with` block and is ended by it."""

    def __init__(self, work: Callable[[], Result]) -> None:
        context = get_context("fork")
        self._receiver, self._sender = context.Pipe(duplex=False)
        self._process = context.Process(target=self._run, args=[work])

    def __enter__(self) -> Self:
        try:
            # Ctrl-C is held back until the fork ignores it, or it would print a traceback there.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                self._process.start()
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
            self._sender.close()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._receiver.close()
        if self._process.pid:
            self._process.kill()
            self._process.join()

    def result(self) -> Result:
        """Waits for what `work` returns, or raises what it raised."""
        try:
            outcome: Result | Exception = self._receiver.recv()
        except (EOFError, OSError):  # killed before it sent its outcome, or while it did
            message = "A build process was killed. Free some memory and try again."
            raise GalleryError(message) from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _run(self, work: Callable[[], Result]) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        self._receiver.close()  # or sending would wait for ever, once the build has been killed
        try:
            outcome: object = work()
        except Exception as error:
            outcome = error
        with suppress(BrokenPipeError):
            self._sender.send(outcome)
