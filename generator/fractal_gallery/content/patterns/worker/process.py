"""Starting the worker, giving it a job, and learning why it stopped."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

MAX_SECONDS = 10

Job = Callable[..., Iterator[object]]

# multiprocessing would import the user's own script again, so the worker is started by hand.
# Its arguments are our search path.
_START = f"import sys; sys.path = sys.argv[1:]; from {__package__}.main import serve; serve()"


class Stopped(Exception):
    """The worker ended in the middle of a job. `stack` is what faulthandler wrote, if anything."""

    def __init__(self, stack: str) -> None:
        super().__init__(stack)
        self._stack = stack

    def explain(self, subject: str, if_slow: str = "") -> str:
        if "Timeout (" in self._stack:
            return (
                f"{subject} was still running after {MAX_SECONDS} seconds. "
                f"Check that its loops end and that it reaches its base case{if_slow}."
            )
        return (
            f"{subject} made Python crash or quit. "
            "Check that it reaches its base case, and that it does not fill the memory."
        )

    def line_in(self, filename: str) -> int | None:
        """The innermost line that was running in this file."""
        found = re.search(rf'File "{re.escape(filename)}", line (\d+)', self._stack)
        return int(found[1]) if found else None


class Worker:
    """Starts with its first job, and again after one that has ended it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_free = False

    def start(self) -> subprocess.Popen[bytes]:
        """Does not wait, so a caller that will soon have a job can prepare it meanwhile."""
        if not (self._process and self._is_free):
            self.stop()
            self._process, self._is_free = _start(), True
        return self._process

    def run(self, job: Job, *arguments: object) -> Iterator[Any]:
        """What the job yields, each within MAX_SECONDS. Arguments and results travel as JSON."""
        process = self.start()
        requests, replies = process.stdin, process.stdout
        assert requests
        assert replies
        self._is_free = False
        with suppress(OSError):  # if the worker has died, its replies end, and that is reported
            request = [job.__module__, job.__name__, arguments, MAX_SECONDS]
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
        while True:
            line = replies.readline()
            try:
                kind, result = json.loads(line)
            except ValueError:
                with suppress(OSError):
                    requests.close()  # so that even a worker that is still alive ends
                stack = line + replies.read()
                self.stop()
                raise Stopped(stack.decode(errors="replace")) from None
            if kind != "result":
                self._is_free = kind == "done"
                return
            yield result

    def stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:  # leaving closes its pipes, and waits
                self._process.kill()
        self._process = None


_current: ContextVar[Worker] = ContextVar("worker")


@contextmanager
def shared_worker() -> Iterator[Worker]:
    """Blocks within this one get the same worker, since a start takes longer than most jobs."""
    if worker := _current.get(None):
        yield worker
        return
    token = _current.set(worker := Worker())
    try:
        yield worker
    finally:
        _current.reset(token)
        worker.stop()


def _start() -> subprocess.Popen[bytes]:
    options = ["-X", f"utf8={sys.flags.utf8_mode}", "-u"]
    return subprocess.Popen(
        [sys.executable, *options, "-c", _START, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Ctrl-C reaches only this process, which then stops the worker.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
