"""Runs someone's program once, measures it, and leaves nothing of it running."""

import locale
import math
import os
import shutil
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from tempfile import TemporaryFile
from typing import IO, Literal

import psutil
from charset_normalizer import from_bytes

from fractal_gallery.running.stack import raised_limit

if sys.platform == "win32":
    from fractal_gallery.running.windows_tree import ProcessTree
else:
    from fractal_gallery.running.unix_tree import ProcessTree

SAMPLE_SECONDS = 0.003
# Processes such as Python's resource tracker end a moment after the program that started them.
GRACE_SECONDS = 0.5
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


def execute(
    command: Sequence[str], given: str, stdout: IO[bytes], allowance: Allowance
) -> Execution:
    """Raises OSError if the program can't be started.

    All three streams are files, as on a judge. With pipes, the program would wait for the checker
    and that wait would count as its time.
    """
    with TemporaryFile() as stdin, TemporaryFile() as stderr:
        stdin.write(given.encode())
        stdin.seek(0)
        program = _Running(command, stdin, stdout, stderr)
        try:
            program.follow()
            trouble = _watch(program, (stdout, stderr), allowance)
        finally:
            program.stop()
        return Execution(
            program.seconds,
            program.peak_bytes,
            program.status,
            trouble,
            _tail(stderr),
            program.writes,
        )


class _Running:
    """A running program, with its time and the memory of all its processes."""

    def __init__(
        self, command: Sequence[str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> None:
        self.seconds, self.status, self.peak_bytes, self.writes = 0.0, 0, 0, 0
        self.ended = threading.Event()
        self._reported_peak = 0
        # Search PATH as a shell does. Windows would look beside our own python first.
        command = [shutil.which(command[0]) or command[0], *command[1:]]
        self._started = self._searched = time.perf_counter()
        # Waiting in a thread times the program's end exactly, however long a sample takes.
        self._waiter = threading.Thread(target=self._wait, daemon=True)
        with raised_limit():
            self._tree = ProcessTree(command, stdin, stdout, stderr)

    def follow(self) -> None:
        self._tree.follow()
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
        self._tree.search()
        deadline = time.perf_counter() + GRACE_SECONDS
        while any(map(_is_alive, self._tree.members)):
            if time.perf_counter() > deadline:
                return True
            time.sleep(SAMPLE_SECONDS)
        return False

    def stop(self) -> None:
        self._tree.search()
        self._tree.end()
        for member in self._tree.members:  # any that slipped out of the group or the job
            with suppress(psutil.Error):
                member.kill()
        if self._waiter.is_alive():
            self._waiter.join()
        self.peak_bytes = max(self.peak_bytes, self._reported_peak)

    def _wait(self) -> None:
        self.status, self._reported_peak = self._tree.wait()
        self.seconds = self.age
        self.ended.set()


def _watch(program: _Running, streams: Sequence[IO[bytes]], allowance: Allowance) -> Trouble | None:
    ended = False
    while not ended:
        program.sample()
        ended = program.ended.wait(SAMPLE_SECONDS)
        if any(os.fstat(file.fileno()).st_size > allowance.output_bytes for file in streams):
            return "flood"
        if program.peak_bytes > allowance.memory_bytes:
            return "memory"
        if not ended and program.age > allowance.seconds:
            return "timeout"
    if program.status:
        return "crash"
    return "children" if program.has_survivors() else None


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _tail(file: IO[bytes]) -> str:
    """Java and Node put a long stack after the message, so each stack is cut to its top."""
    file.seek(max(file.seek(0, os.SEEK_END) - STDERR_BYTES, 0))
    lines: list[str] = []
    for is_stack, alike in groupby(
        decoded(file.read(STDERR_BYTES)).rstrip().splitlines(), _is_stack_line
    ):
        group = list(alike)
        if is_stack and len(group) > STACK_LINES:
            group[STACK_LINES:] = ["    ..."]
        lines += group
    return "\n".join(line[:STDERR_COLUMNS] for line in lines[-STDERR_LINES:])


def _is_stack_line(line: str) -> bool:
    return line[:1].isspace() and line.lstrip().startswith("at ")


def decoded(message: bytes) -> str:
    """A program's message. Line by line, since a program and its runtime may encode differently."""
    return "".join(map(_decoded_line, message.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    # Windows writes in its code page, and a source saved on Korean Windows keeps CP949 anywhere.
    encodings = ["utf_8", locale.getencoding(), "cp949"]
    best = from_bytes(line, cp_isolation=encodings, threshold=math.inf).best()
    return line.decode(errors="replace") if best is None else str(best)
