"""Forked processes that help with a build, and how they share out its jobs.

Forking hands a helper everything loaded so far for free; starting one afresh would cost more than
it saves. It is safe only on Linux, and only while no other thread runs.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import get_context
from typing import Any, Generic, Self, TypeVar

from fractal_gallery.base.errors import GalleryError

Result = TypeVar("Result")

# Each process takes about 60 MB.
MAX_PROCESSES = 3

_helpers: list["Helper[Any]"] = []


def is_core_free() -> bool:
    return spare_cores() > sum(helper.is_busy() for helper in _helpers)


def spare_cores() -> int:
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    return min(len(os.sched_getaffinity(0)), MAX_PROCESSES) - 1


class Tickets:
    """The numbers from 0 to `count`. Each goes to one process: this one, or a helper."""

    def __init__(self, count: int, *, shared: bool) -> None:
        self._count, self._owner = count, os.getpid()
        self._taken = get_context("fork").Value("i", 0) if shared else None

    def __iter__(self) -> Iterator[int]:
        if not (taken := self._taken):
            yield from range(self._count)
            return
        # Neighbouring jobs often share work, such as a page and its translation.
        batch = 2 + self._count // 400 * 2
        while self._owner in (os.getpid(), os.getppid()):  # an orphaned helper stops
            if not taken.get_lock().acquire(timeout=1):
                continue
            first, taken.value = taken.value, taken.value + batch
            taken.get_lock().release()
            if first >= self._count:
                return
            yield from range(first, min(first + batch, self._count))


class Helper(Generic[Result]):
    """Runs `work` in a fork, from entering its block until it is done or the block is left."""

    def __init__(self, work: Callable[[], Result]) -> None:
        context = get_context("fork")
        self._receiver, self._sender = context.Pipe(duplex=False)
        self._process = context.Process(target=self._run, args=[work])
        self._outcome: Result | Exception = GalleryError(
            "A build process was killed. Free some memory and try again."
        )

    def __enter__(self) -> Self:
        _helpers.append(self)
        try:
            # Held back until the helper ignores it, or Ctrl-C would print a traceback there.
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
        _helpers.remove(self)
        self._stop()

    def is_busy(self) -> bool:
        """One that has finished is let go here, which frees its memory."""
        if not self._receiver.closed and self._receiver.poll():
            self._collect()
        return not self._receiver.closed

    def result(self) -> Result:
        if not self._receiver.closed:
            self._collect()
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def _collect(self) -> None:
        with suppress(EOFError, OSError):  # killed before it sent its outcome, or while it did
            self._outcome = self._receiver.recv()
        self._stop()

    def _stop(self) -> None:
        self._receiver.close()
        if self._process.pid:
            self._process.kill()
            self._process.join()

    def _run(self, work: Callable[[], Result]) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        for helper in _helpers:  # or sending would wait for ever, once the build has been killed
            helper._receiver.close()
        try:
            outcome: object = work()
        except Exception as error:
            outcome = error
        with suppress(BrokenPipeError):
            self._sender.send(outcome)
