"""A pattern's solutions and common mistakes. Reading them runs nothing."""

from collections.abc import Mapping
from pathlib import Path

from fractal_gallery.base.errors import suggestion
from fractal_gallery.base.reading import entries, read_source
from fractal_gallery.content.model import PROGRAM_LANGUAGES, Mistake, Program, Solution
from fractal_gallery.content.settings import TomlTable
from fractal_gallery.core.figure import Figure
from fractal_gallery.core.pieces import Box

MAX_EXCERPT_SIDE = 100


def read_solutions(pattern: TomlTable, folder: Path | None, source: Path) -> tuple[Solution, ...]:
    """Those that pattern.toml describes, in its order, and then the rest of the folder."""
    programs = _programs(folder, source)
    described: list[Solution] = []
    for table in pattern.tables("solutions"):
        table.expect("file", optional=("title", "note", "steps", "fastest"))
        title, note = table.words("title"), table.words("note")
        in_steps, is_fastest = bool(table.get("steps", bool)), bool(table.get("fastest", bool))
        if program := _take(programs, table, "solutions"):
            if in_steps and (program.language != "Python" or any(s.in_steps for s in described)):
                table.complain("steps", "Steps shows one solution, in Python. Remove this line.")
            rivals = (s for s in described if s.program.language == program.language)
            if is_fastest and any(rival.is_fastest for rival in rivals):
                message = f"Another {program.language} solution is the fastest. Remove this line."
                table.complain("fastest", message)
            described.append(Solution(program, title, note, in_steps, is_fastest))
    return (*described, *(Solution(program, {}, {}) for program in programs.values()))


def read_mistakes(
    pattern: TomlTable, folder: Path | None, source: Path, figures: Mapping[int, Figure]
) -> tuple[Mistake, ...]:
    programs = _programs(folder, source)
    mistakes = []
    for table in pattern.tables("mistakes"):
        keys = ("file", "title", "why", "line", "fix", "size", "window", "excerpt")
        table.expect(*keys, optional=["diagnosis"])
        program = _take(programs, table, "mistakes")
        size = table.get("size", int, lambda n: n in figures or not figures, "one of the sizes")
        window = _window(table, None if size is None else figures.get(size))
        line = table.text("line")
        if program and line and line not in program.code:
            table.complain("line", f"{program.name} has no such line. Copy it exactly.")
        if program and window and size is not None:
            title, why = table.words("title"), table.words("why")
            fix, excerpt, diagnosis = map(table.text, ("fix", "excerpt", "diagnosis"))
            mistakes.append(
                Mistake(program, title, why, line, fix, size, window, excerpt, diagnosis)
            )
    return tuple(mistakes)


def _programs(folder: Path | None, source: Path) -> dict[str, Program]:
    return {
        name: Program(path, language, read_source(path, source))
        for name, path in (entries(folder) if folder else {}).items()
        if (language := PROGRAM_LANGUAGES.get(path.suffix.lower()))
    }


def _take(programs: dict[str, Program], table: TomlTable, folder: str) -> Program | None:
    name = table.text("file")
    if name and name.lower() not in programs:
        remedy = suggestion(name, programs) or f" Add it, as {' '.join(PROGRAM_LANGUAGES)}."
        table.complain("file", f'{folder}/ has no program "{name}" left to describe.{remedy}')
    return programs.pop(name.lower(), None)


def _window(table: TomlTable, figure: Figure | None) -> Box | None:
    numbers = table.numbers("window", "top", "left", "bottom", "right")
    if not (numbers and figure):
        return None
    box = Box(*numbers)
    sides = box.rows, box.columns
    if figure.box.holds(box.top, box.left) and all(0 < side <= MAX_EXCERPT_SIDE for side in sides):
        return box
    table.complain("window", f"Start it in the figure, with 1 to {MAX_EXCERPT_SIDE} cells a side.")
    return None
