"""What a run costs: its time, its largest grid and, if asked for, how often it calls and writes."""

import builtins
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, TypedDict

from fractal_gallery.tracing.recorder import CO_GENERATOR, FILENAME
from fractal_gallery.tracing.replacing import replaced
from fractal_gallery.tracing.values import PLAIN, ROWS

SHORTEST_ROW = 100


class Tally(TypedDict):
    count: int
    name: str
    """The function or the variable that is counted."""


class Cost(TypedDict):
    seconds: float
    tallies: dict[str, Tally]
    """By kind: `grid` for cells, and in a counted run `print`, `write` and `call` too."""


class Meter:
    def __init__(self) -> None:
        self.cost = Cost(seconds=0, tallies={})
        self._has_printed = False

    @contextmanager
    def timing(self, scope: dict[str, Any]) -> Iterator[None]:
        started = perf_counter()
        try:
            yield
        finally:  # a right program may end with exit()
            self.cost["seconds"] = perf_counter() - started
            self._measure_grids(scope)

    def on_output(self) -> None:
        """A function's own grid is gone when the program ends, but is there while it prints."""
        frame = None if self._has_printed else sys._getframe().f_back
        self._has_printed = True
        while frame:
            if frame.f_code.co_filename == FILENAME:
                self._measure_grids(frame.f_locals)
            frame = frame.f_back

    @contextmanager
    def counting(self) -> Iterator[None]:
        """This makes a program up to three times as slow, so it is for a run of its own."""
        calls: dict[CodeType, int] = {}

        def on_call(frame: FrameType, event: str, value: Any) -> None:
            code = frame.f_code
            if code.co_filename == FILENAME and not code.co_flags & CO_GENERATOR:
                calls[code] = calls.get(code, 0) + 1

        with (
            self._counted(builtins, "print"),
            self._counted(sys.stdout, "write"),
            self._counted(sys.stdout.buffer, "write"),
            self._counted(os, "write"),
        ):
            sys.settrace(on_call)
            try:
                yield
            finally:
                sys.settrace(None)
                for code, count in calls.items():
                    self._keep_largest("call", code.co_name.strip("<>"), count)

    @contextmanager
    def _counted(self, owner: object, name: str) -> Iterator[None]:
        # A cache with no room is a counter of calls, and is written in C.
        counter = lru_cache(maxsize=0)(getattr(owner, name))
        try:
            with replaced(owner, name, counter):
                yield
        finally:
            self._keep_largest(name, name, counter.cache_info().misses)

    def _measure_grids(self, variables: dict[str, Any]) -> None:
        for name, value in variables.items():
            if type(value) is list and value and _is_row(value[0]):
                # A row that is listed many times is stored once.
                rows = {id(row): len(row) for row in value if type(row) in ROWS}
                self._keep_largest("grid", name, sum(rows.values()))

    def _keep_largest(self, kind: str, name: str, count: int) -> None:
        tallies = self.cost["tallies"]
        if kind not in tallies or count > tallies[kind]["count"]:
            tallies[kind] = Tally(count=count, name=name)


def _is_row(value: Any) -> bool:
    """A list of single characters or of coordinates is no grid, and would be long to walk."""
    return type(value) in ROWS and len(value) >= SHORTEST_ROW and type(value[0]) in PLAIN
