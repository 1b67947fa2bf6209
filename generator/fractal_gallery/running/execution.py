"""Runs someone's program once, measures it, and leaves nothing of it running."""

import os
import shutil
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from subprocess import Popen
from typing import IO, Any, Literal

import psutil

from fractal_gallery.base.errors import GalleryError
from fractal_gallery.running.scratch import require_room, scratch_file
from fractal_gallery.running.stack import raised_limit

if sys.platform == "win32":
    from fractal_gallery.running.windows_tree import ProcessTree
else:
    from fractal_gallery.running.unix_tree import ProcessTree

SAMPLE_SECONDS = 0.003
# Processes such as Python's resource tracker end a moment after the program that started them.
GRACE_SECONDS = 0.5
# A process that has taken other rights can't be killed, so the attempt has to end.
KILLING_SECONDS = 5
# An output that can't grow by this much may have been cut short by a full disk.
SPARE_BYTES = 64 << 10
# Enough to reach the message above the 1,024 frames that Java prints.
STDERR_BYTES = 256_000
STDERR_LINES, STDERR_COLUMNS = 12, 160
STACK_LINES = 3

Trouble = Literal["timeout", "flood", "memory", "crash", "children"]


@dataclass(frozen=True)
class Allowance:
    """How far a program may go before it is stopped."""

    seconds: float
    memory_bytes: int
    output_bytes: int


@dataclass(frozen=True)
class Execution:
    """How one run of a program went."""

    seconds: float
    memory_bytes: int
    status: int
    """The exit status, or minus the signal that ended the program."""
    trouble: Trouble | None
    stderr: str
    """Only its last lines."""
    writes: int
    """At least this many writes reached the system. macOS does not count them."""
    files: tuple[str, ...]
    """The names of those that it left in its own folder, unless they are empty."""


def execute(
    command: Sequence[str],
    given: str,
    stdout: IO[bytes],
    allowance: Allowance,
    folder: Path | None = None,
    *,
    joins_errors: bool = False,
) -> Execution:
    """Runs in `folder`, which is a temporary one of its own, or else where the user is.

    All three streams are files, as on a judge. With pipes, the program would wait for the checker
    and that wait would count as its time. With `joins_errors`, its errors go to `stdout` too.
    """
    with scratch_file() as stdin, scratch_file() as stderr:
        stdin.write(given.encode())
        stdin.seek(0)
        popen: Callable[..., Popen[Any]] = partial(
            Popen,
            # Search PATH as a shell does. Windows would look beside our own python first.
            [shutil.which(command[0]) or command[0], *command[1:]],
            stdin=stdin,
            stdout=stdout,
            stderr=stdout if joins_errors else stderr,
            cwd=folder,
            env=folder and os.environ | dict.fromkeys(("PWD", "TMPDIR"), str(folder)),
        )
        program = _Running()
        try:
            program.start(popen, command[0])
            trouble = _watch(program, (stdout, stderr), folder, allowance)
        finally:
            program.stop()
        if trouble != "flood":
            require_room(stdout, SPARE_BYTES)
        return Execution(
            program.seconds,
            program.peak_bytes,
            program.status,
            trouble,
            _tail(stderr),
            program.writes,
            tuple(sorted(name for name, size in _files_in(folder).items() if size)),
        )


class _Running:
    """A running program, with its time and the memory of all its processes."""

    def __init__(self) -> None:
        self.seconds, self.status, self.peak_bytes, self.writes = 0.0, 0, 0, 0
        self.ended = threading.Event()
        self._reported_peak = 0
        self._tree = ProcessTree()
        # Waiting in a thread times the program's end exactly, however long a sample takes.
        self._waiter = threading.Thread(target=self._wait, daemon=True)
        self._started = self._searched = time.perf_counter()

    def start(self, popen: Callable[..., Popen[bytes]], name: str) -> None:
        try:
            with raised_limit():
                self._tree.start(popen)
        except OSError as error:
            raise GalleryError(
                f"Can't run {name!r}: {error.strerror}. After --, give the whole command, such "
                "as: python my.py, java Main.java or ./a.out"
            ) from None
        self._waiter.start()

    @property
    def age(self) -> float:
        return time.perf_counter() - self._started

    def sample(self) -> None:
        if time.perf_counter() - self._searched >= ProcessTree.SEARCH_SECONDS:
            self._tree.search()
            self._searched = time.perf_counter()
        resident = 0
        for member in self._tree.members:
            with suppress(psutil.Error):
                memory = member.memory_info()
                resident += getattr(memory, "peak_wset", memory.rss)  # Windows keeps the peak
                if hasattr(member, "io_counters"):
                    self.writes = max(self.writes, member.io_counters().write_count)
        self.peak_bytes = max(self.peak_bytes, resident)

    def has_survivors(self) -> bool:
        deadline = time.perf_counter() + GRACE_SECONDS
        while self._living():
            if time.perf_counter() > deadline:
                return True
            time.sleep(SAMPLE_SECONDS)
        return False

    def stop(self) -> None:
        self._tree.search()
        self._tree.kill()
        # Some may have left the group or the job, and may start others before they are killed.
        deadline = time.perf_counter() + KILLING_SECONDS
        while (living := self._living()) and time.perf_counter() < deadline:
            for member in living:
                with suppress(psutil.Error):
                    member.kill()
        self._tree.close()
        if self._waiter.is_alive():
            self._waiter.join()
        self.peak_bytes = max(self.peak_bytes, self._reported_peak)

    def _living(self) -> list[psutil.Process]:
        """One that ends during a search may leave a child, which only the next search finds."""
        self._tree.search()
        if not any(map(_is_alive, self._tree.members)):
            self._tree.search()
        return list(filter(_is_alive, self._tree.members))

    def _wait(self) -> None:
        self.status, self._reported_peak = self._tree.wait()
        self.seconds = self.age
        self.ended.set()


def _watch(
    program: _Running, streams: Sequence[IO[bytes]], folder: Path | None, allowance: Allowance
) -> Trouble | None:
    ended = False
    while not ended:
        program.sample()
        ended = program.ended.wait(SAMPLE_SECONDS)
        sizes = [os.fstat(file.fileno()).st_size for file in streams]
        if max(*sizes, sum(_files_in(folder).values())) > allowance.output_bytes:
            return "flood"
        if program.peak_bytes > allowance.memory_bytes:
            return "memory"
        if not ended and program.age > allowance.seconds:
            return "timeout"
    if program.status:
        return "crash"
    return "children" if program.has_survivors() else None


def _files_in(folder: Path | None) -> dict[str, int]:
    """Each file's size. The program may be removing them meanwhile."""
    sizes = {}
    with suppress(OSError):
        for path in folder.iterdir() if folder else ():
            if path.is_file():
                sizes[path.name] = path.stat().st_size
    return sizes


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _tail(file: IO[bytes]) -> str:
    """Java and Node put a long stack after the message, so each stack is cut to its top."""
    file.seek(max(file.seek(0, os.SEEK_END) - STDERR_BYTES, 0))
    lines: list[str] = []
    said = file.read(STDERR_BYTES).decode(errors="replace")
    for is_stack, alike in groupby(said.rstrip().splitlines(), _is_stack_line):
        group = list(alike)
        if is_stack and len(group) > STACK_LINES:
            group[STACK_LINES:] = ["    ..."]
        lines += group
    return "\n".join(line[:STDERR_COLUMNS] for line in lines[-STDERR_LINES:])


def _is_stack_line(line: str) -> bool:
    return line[:1].isspace() and line.lstrip().startswith("at ")
