"""A program run while the site is built, so that a page can step through it without Python."""

from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.content.model import Lesson, Program
from fractal_gallery.content.patterns.worker.process import Stopped, shared_worker
from fractal_gallery.content.patterns.worker.program import trace_program
from fractal_gallery.tracing.recorder import FILENAME
from fractal_gallery.tracing.run import Job


class Recording(NamedTuple):
    trace: dict[str, Any]
    output: str
    """Without the line breaks at its end."""


def record(program: Program, n: int, given: str, shape: tuple[int, int] = (0, 0)) -> Recording:
    """`shape` is the rows and columns of the figure, which help to recognise the program's grid."""
    job = Job(code=program.code, given=given, max_bytes=1 << 24, max_depth=1000, trace=shape)
    # On Windows the files cannot be removed while a thread of the program still holds one open.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, shared_worker() as worker:
        try:
            [outcome] = worker.run(trace_program, job, folder)
        except Stopped as stop:
            message = stop.explain(f"At size {n} this")
            raise GalleryError(Complaint(message, program.path, stop.line_in(FILENAME))) from None
        output = Path(folder, "stdout").read_text(encoding="utf-8", errors="replace")
    if error := outcome["error"]:
        message = f"At size {n} this raises {error['type']}: {error['message']}. Mend it."
        raise GalleryError(Complaint(message, program.path, error["line"]))
    if outcome["ending"] != "finished":
        message = (
            f"At size {n} this runs too long. "
            "Check that its loops end and that it reaches its base case."
        )
        _, _, last_line, _ = outcome["trace"]["steps"][-1]
        raise GalleryError(Complaint(message, program.path, last_line))
    return Recording(outcome["trace"], output.rstrip("\n"))


_record_once = lru_cache(maxsize=1)(record)  # the preview builds again on every save


def record_lesson(lesson: Lesson) -> Recording:
    """The right guess is whichever the program really prints."""
    given = lesson.task.judge.input_for(lesson.size)
    recording = _record_once(lesson.program, lesson.size, given)
    if recording.output not in (guess.output for guess in lesson.guesses):
        message = (
            f"At size {lesson.size} this prints {recording.output[:60]!r}, which is none of "
            "lesson.guesses in site.toml. Add it there."
        )
        raise GalleryError(Complaint(message, lesson.program.path))
    return recording
