"""An author's code runs in a process of its own, which ends however the time is spent."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from fractal_gallery import Group, Run, Tile
from fractal_gallery.content.load import load_patterns
from fractal_gallery.content.patterns.results import has_own_label
from fractal_gallery.content.patterns.worker import process
from tests.support import CARPET_RULE, CLI, slow

pytestmark = pytest.mark.usefixtures("no_shortcuts")

ENDLESS = [
    "while True: pass",
    "sum(range(3**27))",
    "import time; time.sleep(9999)",
    "import re; re.match('(a*)*b', 'a' * 99)",
]
IN_STEPS = 'title = "Carpet"\nsizes = [3]\n[[solutions]]\nfile = "a.py"\nsteps = true\n'


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 1)


@pytest.mark.parametrize("endless", ENDLESS)
@slow
def test_a_rule_is_stopped_at_its_line(small, impatient, endless):
    small.write_pattern("rule.py", f"def figure(n):\n    if n < 9: return '*'\n    {endless}")
    assert "rule.py:3: At size 9: The rule was still running after 1 seconds" in small.errors()


def test_loading_is_limited_too_and_the_next_rule_still_runs(small, impatient):
    small.write("patterns/first/pattern.toml", 'title = "First"\nsizes = [1]')
    small.write("patterns/first/rule.py", "\nsum(range(3**27))")
    small.write_pattern("rule.py", "1 / 0")
    first, second = small.errors().splitlines()
    assert "rule.py:2: The rule was still running" in first
    assert "rule.py:1: The rule raised ZeroDivisionError" in second


@slow
def test_each_size_has_the_whole_limit(small, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 2)
    small.write_pattern("pattern.toml", 'title = "Slow"\nsizes = { from = 1, to = 25 }')
    small.write_pattern("rule.py", "import time\ndef figure(n): time.sleep(0.1); return '*'")
    assert len(load_patterns(small.source).patterns[0].figures) == 25


def test_a_thread_that_one_rule_leaves_does_not_meet_the_next(small):
    small.write("patterns/first/pattern.toml", 'title = "First"\nsizes = [1]')
    timer = "import threading\nthreading.Timer(9999, print).start()\n"
    small.write("patterns/first/rule.py", timer + CARPET_RULE)
    alone = "import threading\nassert threading.active_count() == 1\n"
    small.write_pattern("rule.py", alone + CARPET_RULE)
    assert len(load_patterns(small.source).patterns) == 2


@pytest.mark.parametrize("endless", ENDLESS[1:3])
@slow
def test_a_solution_for_steps_is_stopped_at_its_line(small, impatient, endless):
    small.write_pattern("pattern.toml", IN_STEPS)
    small.write_pattern("solutions/a.py", f"n = input()\n{endless}")
    assert "a.py:2: At size 3 this was still running" in small.errors()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import os; os._exit(0)", "rule.py: The rule made Python crash or quit"),
        ("import os\nos.abort()", "rule.py:2: The rule made Python crash or quit"),
    ],
)
def test_a_crash_is_an_error_like_any_other(small, code, message):
    small.write_pattern("rule.py", code)
    assert message in small.errors()


def test_a_leftover_input_is_refused_and_reads_nothing(small):
    small.write_pattern("rule.py", "\nn = int(input())\n" + CARPET_RULE)
    result = small.run("check", "2447", 3, "--file", "-", input="3\n")
    assert "rule.py:2: A rule is given no input. Remove input()" in result.stderr


def test_pieces_arrive_as_they_were_made(small):
    rule = """\
from fractal_gallery import Group, Run, Tile

class Mine(Tile): pass

def figure(n):
    piece = Group([(0, 0, Mine(["a ", "bc"], anchor=(1, 1), label="가")),
                   (2, 3, Run("/", n, step=(1, -1), label="run"))])
    for _ in range(198):
        piece = Group([(0, 1, piece)], label="deep")
    return piece
"""
    small.write_pattern("rule.py", rule)
    tile, run = (
        Tile(["a ", "bc"], anchor=(1, 1), label="가"),
        Run("/", 9, step=(1, -1), label="run"),
    )
    arrived = load_patterns(small.source).patterns[0].figures[9]
    assert arrived.pieces[:3] == (tile, run, Group([(0, 0, tile), (2, 3, run)]))
    assert arrived.piece.depth == 200


def test_a_label_that_the_rule_did_not_give_is_still_known_for_one(small):
    small.write_pattern("rule.py", CARPET_RULE.replace(', label=f"n={n}"', ""))
    piece = load_patterns(small.source).patterns[0].figures[3].piece
    assert (piece.label, has_own_label(piece)) == ("figure(3)", False)


@slow
def test_a_script_needs_no_guard_and_its_modules_are_found(small):
    code = "from fractal_gallery import build\nprint('once')\nbuild('site_src', 'public')"
    script = small.write("../tools/make.py", code)
    small.write("../tools/marks.py", "MARK = '@'")
    small.write_pattern("rule.py", "from marks import MARK\ndef figure(n): return MARK * n")
    assert subprocess.check_output([sys.executable, script], cwd=small.folder).split() == [b"once"]
    assert (small.out / "sierpinski-carpet/3.txt").read_bytes() == b"@@@\n"


def test_no_worker_is_left_after_a_build(small):
    before = psutil.Process().children()
    small.build()
    assert psutil.Process().children() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
def test_ctrl_c_stops_a_stuck_rule_quietly(small):
    small.write_pattern("rule.py", "print('begun')\nsum(range(3**27))")
    with subprocess.Popen(
        [*CLI, "list"], cwd=small.folder, stderr=subprocess.PIPE, start_new_session=True
    ) as command:
        assert command.stderr.readline() == b"begun\n"
        [worker] = psutil.Process(command.pid).children()
        assert os.getpgid(worker.pid) != command.pid, "Ctrl-C would print a traceback there"
        os.killpg(command.pid, signal.SIGINT)
        assert (command.wait(), worker.is_running()) == (130, False)
        assert command.stderr.read().strip() == b""


def test_the_worker_of_a_killed_build_ends_quietly(small):
    small.write_pattern("rule.py", f"import time\nprint('begun')\ntime.sleep(0.5)\n{CARPET_RULE}")
    with subprocess.Popen([*CLI, "list"], cwd=small.folder, stderr=subprocess.PIPE) as command:
        assert command.stderr.readline().strip() == b"begun"
        command.kill()
        assert command.stderr.read() == b""
