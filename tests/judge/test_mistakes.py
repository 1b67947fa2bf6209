import re
import subprocess
from itertools import islice
from tempfile import TemporaryFile

from fractal_gallery.judge.trial import try_program
from fractal_gallery.judge.verdict import judge, visible
from fractal_gallery.judge.wording import Wording
from fractal_gallery.running.compiling import compiled
from fractal_gallery.running.execution import Allowance, execute
from tests.judge.programs import PATTERNS, TIMEOUT, every_program, sizes_to_try, source_file
from tests.judge.truth import is_true, is_true_of_its_call

ALLOWANCE = Allowance(TIMEOUT, memory_bytes=400 << 20, output_bytes=100_000_000)
MOST_BYTES_REDRAWN = 1_200
# A pattern may have a hundred sizes, and each search for a cause takes a while.
MOST_SIZES_SEARCHED = 10
PRESUMING = re.compile("Python|[Cc]heck its offset|loop|erase|grid")


def test_every_pattern_has_two_mistakes_told_in_both_languages():
    for pattern in PATTERNS:
        assert len(pattern.mistakes) >= 2, pattern.slug
        for mistake in pattern.mistakes:
            assert set(mistake.title) == set(mistake.why) == {"en", "ko"}, mistake.program.path
            assert mistake.why["en"] != mistake.why["ko"], mistake.program.path


@every_program("mistakes")
def test_mistake_does_what_its_page_and_the_judge_say(tmp_path, pattern, entry):
    source = source_file(entry.program.path.name, entry.program.code, tmp_path)

    with compiled(source) as program:
        assert_first_shows_as_described(pattern, entry, program)
        assert_every_cause_is_true(pattern, entry, program)


@every_program("mistakes")
def test_fix_mends_the_mistake_at_every_size(tmp_path, pattern, entry):
    mended = entry.program.code.replace(entry.line, entry.fix)
    source = source_file(entry.program.path.name, mended, tmp_path)
    sizes = sizes_to_try(pattern)

    with compiled(source) as program:
        trials = list(try_program(pattern, sizes, program, TIMEOUT))

    assert {(trial.n, trial.outcome) for trial in trials} == {(n, "accepted") for n in sizes}


def assert_first_shows_as_described(pattern, entry, program):
    sizes = [n for n in pattern.sizes if n <= entry.size]
    trials = try_program(pattern, sizes, program, TIMEOUT)
    *smaller, failing = islice(trials, len(sizes))
    assert [trial.outcome for trial in smaller] == ["accepted"] * len(smaller)
    assert failing.verdict, failing.run
    assert diagnosis(failing.verdict) == entry.diagnosis

    given = pattern.judge.input_for(entry.size)
    printed = subprocess.check_output(program.command, input=given, text=True)
    top, left, bottom, right = entry.window
    rows = printed.removesuffix("\n").split("\n")[top:bottom]
    assert "".join(visible(row[left:right]) + "\n" for row in rows) == entry.excerpt


def assert_every_cause_is_true(pattern, entry, program):
    sizes = [n for n in sizes_to_try(pattern) if n >= entry.size] or [entry.size]
    proved = {entry.diagnosis}
    for n in sorted({*sizes[:MOST_SIZES_SEARCHED], sizes[-1]}):
        with TemporaryFile() as file:
            if execute(program.command, pattern.judge.input_for(n), file, ALLOWANCE).trouble:
                break
            fault = judge(file, pattern.figures, n, pattern.judge.separator).fault
            file.seek(0)
            output = file.read()
        for cause in fault.causes if fault else ():
            assert not PRESUMING.search(Wording("en").describe(cause)), (n, cause)
            if "searched" in cause.facts:
                holds = is_true_of_its_call(cause, output, pattern, n)
            elif len(output) <= MOST_BYTES_REDRAWN:
                holds = is_true(cause, output, pattern, n)
            else:  # too slow to redraw, but it must be what was proved at the smaller sizes
                holds = cause.name in proved
            assert holds, (n, cause)
            proved.add(cause.name)


def diagnosis(verdict):
    if verdict.name != "wrong":
        return verdict.name
    return verdict.fault.causes[0].name if verdict.fault.causes else "none"
