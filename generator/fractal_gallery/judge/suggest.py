"""A change to a wrong Python program, offered only once it is accepted at every size."""

import json
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.goals import goals_for
from fractal_gallery.judge.output import MAX_BYTES
from fractal_gallery.judge.trial import MEMORY_BYTES, try_program
from fractal_gallery.mending.fix import Fix
from fractal_gallery.running.compiling import compiled
from fractal_gallery.running.execution import Allowance, execute

SEARCH_SECONDS = 8
# The search runs only small sizes, so the judge may refuse what it proposes.
MOST_PROPOSALS = 4


def suggest(pattern: Pattern, code: str, failing: int, timeout: float) -> Fix | None:
    """`failing` is a size at which the program fails. All is run in a temporary folder."""
    sizes, refused = {failing}, list[str]()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        while len(refused) < MOST_PROPOSALS and (fix := _proposal(pattern, code, sizes, refused)):
            mended = Path("mended.py")
            mended.write_text(fix["program"], encoding="utf-8")
            with compiled(mended) as program:
                trials = try_program(pattern, pattern.sizes, program, timeout)
                failure = next((each for each in trials if each.outcome != "accepted"), None)
            if not failure:
                return fix
            sizes.add(failure.n)
            refused.append(fix["program"])
    return None


def _proposal(pattern: Pattern, code: str, sizes: set[int], refused: list[str]) -> Fix | None:
    job = {
        "code": code,
        "goals": goals_for(pattern, *sizes),
        "refused": refused,
        "seconds": SEARCH_SECONDS,
        "memory_bytes": MEMORY_BYTES // 4,
    }
    command = [sys.executable, "-m", "fractal_gallery.mending"]
    with TemporaryFile() as answer:
        allowance = Allowance(SEARCH_SECONDS + 2, MEMORY_BYTES, MAX_BYTES)
        if execute(command, json.dumps(job), answer, allowance).trouble:
            return None
        answer.seek(0)
        fix: Fix | None = json.loads(answer.read() or "null")
        return fix
