"""The first lesson: the [lesson] table of site.toml, and the lesson/ folder."""

from dataclasses import replace
from pathlib import Path

from fractal_gallery.base.errors import Complaints
from fractal_gallery.base.reading import entries, read_source
from fractal_gallery.content.model import Guess, Lesson, Program
from fractal_gallery.content.patterns.folder import read_pattern, read_translations
from fractal_gallery.content.settings import TomlTable

_PARTS = ("predict", "step", "edit", "onward")
# The browser keeps drafts by slug. No pattern's slug may have a dot, so this one cannot clash.
_SLUG = "first.lesson"


def read_lesson(table: TomlTable, source: Path, complaints: Complaints) -> Lesson:
    table.expect("size", "guesses")
    folder = entries(source).get("lesson", source / "lesson")
    files = entries(folder)
    path = files.get("program.py", folder / "program.py")
    return Lesson(
        program=Program(path, "Python", read_source(path, source)),
        size=table.get("size", int) or 0,
        guesses=tuple(map(_guess, table.tables("guesses"))),
        task=replace(read_pattern(folder, source, complaints), slug=_SLUG),
        texts={part: read_translations(part, files, source) for part in _PARTS},
    )


def _guess(table: TomlTable) -> Guess:
    table.expect("output", "reply")
    return Guess(table.text("output").rstrip("\n"), table.words("reply"))
