"""A process and all that it starts, on Unix: its descendants, and the orphans that they leave."""

import ctypes
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from subprocess import Popen

import psutil

assert sys.platform != "win32"

_CAN_ADOPT = sys.platform == "linux"
_PR_SET_CHILD_SUBREAPER = 36


class ProcessTree:
    """windows_tree.py has a class with the same methods.

    Linux makes every orphan a child of ours. Other systems can't, so there an orphan is known only
    by its session, and one that leaves the session before it is first seen gets away.
    """

    # A search reads the whole process table.
    SEARCH_SECONDS = 0.1

    def __init__(self) -> None:
        self.members: set[psutil.Process] = set()
        self._first: Popen[bytes] | None = None
        self._strangers = _our_children()

    def start(self, popen: Callable[..., Popen[bytes]]) -> None:
        _adopt_orphans(True)
        self._first = popen(start_new_session=True)
        with suppress(psutil.Error):
            self.members.add(psutil.Process(self._first.pid))

    def search(self) -> None:
        self.members = {member for member in self.members if member.is_running()}
        self.members.update(self._adopted(), self._left_in_session())
        for member in list(self.members):
            with suppress(psutil.Error):
                self.members.update(member.children(recursive=True))
        for member in self.members:
            # An adopted process stays a zombie until we wait for it. `wait` sees to the first.
            if not (self._first and member.pid == self._first.pid):
                with suppress(ChildProcessError):
                    os.waitpid(member.pid, os.WNOHANG)

    def wait(self) -> tuple[int, int]:
        """The first process's exit status, and its peak memory in bytes if that is known."""
        assert self._first
        _, status, usage = os.wait4(self._first.pid, 0)
        self._first.returncode = os.waitstatus_to_exitcode(status)
        # On Linux a child starts with our own peak as its peak, so only a higher figure is its own.
        is_its_own = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        unit = 1 if sys.platform == "darwin" else 1024
        return self._first.returncode, usage.ru_maxrss * unit if is_its_own else 0

    def kill(self) -> None:
        """Ends those that are still in the first process's group."""
        if self._first:
            with suppress(OSError):
                os.killpg(self._first.pid, signal.SIGKILL)

    def close(self) -> None:
        _adopt_orphans(False)

    def _adopted(self) -> Iterator[psutil.Process]:
        """Our new children. The program has its own session, so none in ours can be its doing."""
        for child in _our_children() - self._strangers:
            with suppress(OSError):
                if os.getsid(child.pid) != os.getsid(0):
                    yield child

    def _left_in_session(self) -> Iterator[psutil.Process]:
        if _CAN_ADOPT or not self._first or self._first.returncode is None:
            return
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if os.getsid(pid) == self._first.pid:
                    yield psutil.Process(pid)


def _our_children() -> set[psutil.Process]:
    """Usually there are none, which Linux can tell without a reading of the process table."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return set()
    return set(psutil.Process().children())


def _adopt_orphans(is_wanted: bool) -> None:
    if _CAN_ADOPT:
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(is_wanted), 0, 0, 0)
