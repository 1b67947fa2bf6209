import subprocess

from fractal_gallery.judge.trial import try_program
from fractal_gallery.judge.verdict import visible
from fractal_gallery.running.compiling import compiled
from tests.judge.programs import TIMEOUT, every_program, sizes_to_try, source_file


def diagnosis(verdict):
    if verdict.name != "wrong":
        return verdict.name
    return verdict.fault.causes[0].name if verdict.fault.causes else "none"


@every_program("mistakes")
def test_mistake_first_shows_at_its_size_as_described(tmp_path, pattern, entry):
    source = source_file(entry.program.path.name, entry.program.code, tmp_path)
    sizes = [n for n in pattern.sizes if n <= entry.size]

    with compiled(source) as program:
        *smaller, failing = try_program(pattern, sizes, program, TIMEOUT)
        given = pattern.judge.input_for(entry.size)
        printed = subprocess.run(
            program.command, input=given, capture_output=True, text=True, check=True
        )

    assert [trial.outcome for trial in smaller] == ["accepted"] * len(smaller)
    assert failing.verdict, failing.run
    assert diagnosis(failing.verdict) == entry.diagnosis

    top, left, bottom, right = entry.window
    rows = printed.stdout.removesuffix("\n").split("\n")[top:bottom]
    assert "".join(visible(row[left:right]) + "\n" for row in rows) == entry.excerpt


@every_program("mistakes")
def test_fix_mends_the_mistake_at_every_size(tmp_path, pattern, entry):
    mended = entry.program.code.replace(entry.line, entry.fix)
    source = source_file(entry.program.path.name, mended, tmp_path)
    sizes = sizes_to_try(pattern)

    with compiled(source) as program:
        trials = list(try_program(pattern, sizes, program, TIMEOUT))

    assert {trial.n: trial.outcome for trial in trials} == dict.fromkeys(sizes, "accepted")
