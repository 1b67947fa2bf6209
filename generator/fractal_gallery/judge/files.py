"""A program that fails because it counts on another file. A judge has only its source."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.trial import Trial, try_program
from fractal_gallery.running.compiling import Runnable

# How Python, Java and Node say that a file could not be opened.
_NOT_OPENED = re.compile(
    r"^FileNotFoundError: .*: '(.+)'$"
    r"|\bjava\.\S+(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(.*\))?$"
    r"|^Error: ENOENT: .*, open '(.+)'$",
    re.MULTILINE,
)
# How each language says that more source is missing, and the endings that its file could have.
_NOT_INCLUDED = {
    r"ModuleNotFoundError: No module named '(\w+)": (".py", ""),
    r"Cannot find module '(?:\./)?([\w./-]+)'": ("", ".js"),
    r"fatal error: '?([\w./-]+)(?::|' file not found)": ("",),
    r"symbol: +(?:class|variable) (\w+)": (".java",),
}
# The judge does have these, though Windows does not.
_STREAM = re.compile(r"dev[/\\]+std(?:in|out)$")
_QUOTED_FILE = re.compile(r"""["'](?:\./)?([\w-]{1,60}\.[A-Za-z]{1,4})["']""")
MOST_TRIED, TRY_SECONDS = 3, 5


class OtherFile(NamedTuple):
    use: Literal["opened", "written", "included"]
    name: str


def other_file(
    pattern: Pattern, trials: Sequence[Trial], program: Runnable, source: Path
) -> OtherFile | None:
    """The file, if there is one, that explains the first failure."""
    failed = next((trial for trial in trials if not trial.passes(ignore_trailing=True)), None)
    if not failed or not failed.run or failed.together:
        return None
    if failed.outcome == "crash":
        if found := _NOT_OPENED.search(failed.run.stderr):
            name = found[found.lastindex or 0]
            return None if _STREAM.search(name) else OtherFile("opened", name)
        if included := included_file(failed.run.stderr, source):
            return included
    elif failed.run.files and not failed.digest:
        return OtherFile("written", failed.run.files[0])
    # With half the time that it ran out of, a program that is merely slow can't pass by luck.
    seconds = failed.run.seconds / 2 if failed.outcome == "timeout" else TRY_SECONDS
    return _silently_missed(pattern, failed, program, min(seconds, TRY_SECONDS))


def included_file(message: str, source: Path) -> OtherFile | None:
    """A file beside `source` that a compiler's or a runtime's message says it could not find."""
    for wording, endings in _NOT_INCLUDED.items():
        for name in (stem + end for stem in re.findall(wording, message) for end in endings):
            if name != source.name and (source.parent / name).exists():
                return OtherFile("included", name)
    return None


def _silently_missed(
    pattern: Pattern, failed: Trial, program: Runnable, seconds: float
) -> OtherFile | None:
    """C says nothing when `freopen` fails. So the program is given each file that its code names.

    The file was missed if the program then passes, or draws where before it drew nothing.
    """
    drew_nothing = failed.outcome in ("wrong", "crash") and not failed.digest
    names = dict.fromkeys(_QUOTED_FILE.findall(program.code or ""))
    for name in list(names)[:MOST_TRIED]:
        [again] = try_program(pattern, [failed.n], program._replace(input_file=name), seconds)
        draws = again.verdict and again.run and (again.digest or set(again.run.files) - {name})
        if again.passes(ignore_trailing=True) or (drew_nothing and draws):
            return OtherFile("opened", name)
    return None
