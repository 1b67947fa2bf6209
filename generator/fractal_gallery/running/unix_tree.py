"""A process and all that it starts, on Unix: its descendants, and the rest of its session."""

import os
import resource
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import Popen
from typing import IO

import psutil

assert sys.platform != "win32"


class ProcessTree:
    """windows_tree.py has a class with the same methods."""

    # A search reads the whole process table.
    SEARCH_SECONDS = 0.1

    def __init__(
        self, command: Sequence[str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> None:
        self._process = Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
        )
        self.members: set[psutil.Process] = set()

    def follow(self) -> None:
        with suppress(psutil.Error):
            self.members.add(psutil.Process(self._process.pid))

    def search(self) -> None:
        self.members = {member for member in self.members if member.is_running()}
        for member in list(self.members):
            with suppress(psutil.Error):
                self.members.update(member.children(recursive=True))
        if self._process.returncode is not None:
            # Orphans are nobody's children, but are still in the program's session.
            for pid in psutil.pids():
                with suppress(OSError, psutil.Error):
                    if os.getsid(pid) == self._process.pid:
                        self.members.add(psutil.Process(pid))

    def wait(self) -> tuple[int, int]:
        """The first process's exit status, and its peak memory in bytes if that is known."""
        _, status, usage = os.wait4(self._process.pid, 0)
        self._process.returncode = os.waitstatus_to_exitcode(status)
        # On Linux a child starts with our own peak as its peak, so only a higher figure is its own.
        is_its_own = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        unit = 1 if sys.platform == "darwin" else 1024
        return self._process.returncode, usage.ru_maxrss * unit if is_its_own else 0

    def end(self) -> None:
        with suppress(OSError):
            os.killpg(self._process.pid, signal.SIGKILL)
