"""A change to a wrong Python program, offered only once it is accepted at every size.

Nobody asked for the changed copies to be run, so every one runs under running/guard.py.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fractal_gallery import mending
from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.goals import goals_for
from fractal_gallery.judge.output import MAX_BYTES
from fractal_gallery.judge.trial import MEMORY_BYTES, try_program
from fractal_gallery.mending.fix import Fix
from fractal_gallery.running.compiling import Runnable, compiled_text
from fractal_gallery.running.execution import Allowance, execute
from fractal_gallery.running.guard import REFUSAL, guarded
from fractal_gallery.running.scratch import scratch_file, scratch_folder
from fractal_gallery.running.tools import CompileError

SEARCH_SECONDS = 8
# The search runs only small sizes, so the judge may refuse what it proposes.
MOST_PROPOSALS = 4
# Time enough for a program to show, at the smallest size, what it calls.
GLANCE_SECONDS = 2


def suggest(pattern: Pattern, code: str, failing: int, timeout: float) -> Fix | None:
    """`failing` is a size at which the program fails."""
    sizes, refused = {failing}, list[str]()
    while len(refused) < MOST_PROPOSALS and (fix := _proposal(pattern, code, sizes, refused)):
        with suppress(CompileError), _under_guard(fix["program"]) as program:
            trials = try_program(pattern, pattern.sizes, program, timeout)
            failure = next((each for each in trials if each.outcome != "accepted"), None)
            if not failure:
                return fix
            sizes.add(failure.n)
        refused.append(fix["program"])
    return None


def refused_call(pattern: Pattern, code: str) -> str | None:
    """What the guard stops in the program as it is. To the search, that line looks like a slip."""
    with suppress(CompileError), _under_guard(code) as program:
        [trial] = try_program(pattern, pattern.sizes[:1], program, GLANCE_SECONDS)
        if trial.run and REFUSAL in trial.run.stderr:
            return trial.run.stderr.rpartition(REFUSAL)[2].partition("\n")[0]
    return None


@contextmanager
def _under_guard(code: str) -> Iterator[Runnable]:
    with compiled_text(code, Path("changed.py")) as program:
        yield program._replace(command=guarded(program.command[-1]))


def _proposal(pattern: Pattern, code: str, sizes: set[int], refused: list[str]) -> Fix | None:
    job = {
        "code": code,
        "goals": goals_for(pattern, *sizes),
        "refused": refused,
        "seconds": SEARCH_SECONDS,
        "memory_bytes": MEMORY_BYTES // 4,
    }
    command = guarded(str(Path(mending.__file__).with_name("__main__.py")))
    allowance = Allowance(SEARCH_SECONDS + 2, MEMORY_BYTES, MAX_BYTES)
    with scratch_folder() as folder, scratch_file() as answer:
        if execute(command, json.dumps(job), answer, allowance, folder).trouble:
            return None
        answer.seek(0)
        fix: Fix | None = json.loads(answer.read() or "null")
        return fix
