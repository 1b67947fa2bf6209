"""A source file made ready to run, in a temporary folder, as a judge would compile it."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple

from fractal_gallery.running.execution import Allowance, Execution, execute
from fractal_gallery.running.languages import BY_SUFFIX, Language
from fractal_gallery.running.scratch import needing_room, scratch_folder
from fractal_gallery.running.source import read_program
from fractal_gallery.running.tools import without_folder


class Runnable(NamedTuple):
    command: Sequence[str]
    language: Language | None = None
    code: str | None = None
    folder: Path | None = None
    """The temporary folder that it was compiled in. A user's own command has none."""
    input_file: str | None = None
    """The name of a file in which it gets its input as well. No judge gives one."""

    def run(self, given: str, stdout: IO[bytes], allowance: Allowance) -> Execution:
        """Each run of a source file starts in an empty folder. A command runs where the user is."""
        with scratch_folder(self.folder) if self.folder else nullcontext() as place:
            if place and self.input_file:
                with needing_room():
                    (place / self.input_file).write_bytes(given.encode())
            ran = execute(self.command, given, stdout, allowance, place)
        return replace(ran, stderr=without_folder(without_folder(ran.stderr, place), self.folder))


def compiled(source: Path) -> AbstractContextManager[Runnable]:
    """`source` ready to run, for as long as the block lasts."""
    return compiled_text(read_program(source), source)


@contextmanager
def compiled_text(code: str, source: Path) -> Iterator[Runnable]:
    """`source` only gives the copy its name and its language."""
    suffix = source.suffix.lower()
    language = BY_SUFFIX[suffix]
    with scratch_folder() as folder:
        with needing_room():
            command = language.prepare(folder / (source.stem + suffix), code)
        yield Runnable(command, language, code, folder)
