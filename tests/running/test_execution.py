import subprocess
import sys
from tempfile import TemporaryFile

import pytest

from fractal_gallery.running.execution import Allowance, execute
from tests.judge.programs import has_ended

MB = 1 << 20
SLEEPER = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)']{})"


def run_python(code, seconds=60, memory_bytes=1000 * MB, output_bytes=10 * MB, folder=None):
    command = [sys.executable, "-c", f"import os, subprocess, sys, time\n{code}"]
    with TemporaryFile() as stdout:
        allowance = Allowance(seconds, memory_bytes, output_bytes)
        result = execute(command, "27\n", stdout, allowance, folder)
        stdout.seek(0)
        return result, stdout.read(100).decode().strip()


def test_input_is_a_file_that_ends():
    result, printed = run_python("print(os.fstat(0).st_size, sys.stdin.read())")
    assert (printed, result.trouble, result.status) == ("3 27", None, 0)


def test_a_hang_is_stopped():
    result, _ = run_python("time.sleep(600)", seconds=0.3)
    assert result.trouble == "timeout"
    assert result.seconds >= 0.3


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_stopped(stream):
    result, _ = run_python(f"while True: sys.{stream}.write('*' * 9999)")
    assert result.trouble == "flood"
    assert len(result.stderr) <= 2000


def test_a_memory_hog_is_stopped():
    result, _ = run_python(f"hog = b'*' * {100 * MB}; time.sleep(600)", memory_bytes=50 * MB)
    assert result.trouble == "memory"


def test_a_crash_keeps_the_end_of_standard_error():
    result, _ = run_python("print(*range(999), sep='\\n', file=sys.stderr); sys.exit('last words')")
    assert (result.trouble, result.status) == ("crash", 1)
    assert result.stderr.splitlines() == [*map(str, range(988, 999)), "last words"]


def test_bytes_of_a_message_that_are_not_utf_8_are_replaced():
    written = "별 찍기\n".encode() + b"bad \xb0\xff byte"
    result, _ = run_python(f"os.write(2, {written})")
    assert result.stderr == "별 찍기\nbad �� byte"


def test_a_flood_into_a_file_of_its_folder_is_stopped(tmp_path):
    code = f"open('out.txt', 'w').write('*' * {11 * MB}); time.sleep(600)"
    assert run_python(code, folder=tmp_path)[0].trouble == "flood"


def test_memory_is_the_programs_and_not_the_checkers():
    ballast = b"*" * (200 * MB)
    small, _ = run_python("time.sleep(0.1)")
    large, _ = run_python(f"hog = b'*' * {80 * MB}; time.sleep(0.3)")
    assert MB < small.memory_bytes < 50 * MB
    assert 80 * MB < large.memory_bytes < 130 * MB < len(ballast)


@pytest.mark.parametrize(
    "code",
    [
        f"print({SLEEPER.format('')}.pid)",
        f"print({SLEEPER.format(', start_new_session=True')}.pid); time.sleep(1)",
    ],
    ids=["in its session", "in another session"],
)
def test_children_left_behind_are_stopped(code):
    result, pid = run_python(code)
    assert result.trouble == "children"
    assert has_ended(int(pid))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS can't follow such a process")
@pytest.mark.parametrize(("ending", "trouble"), [("", "children"), ("time.sleep(600)", "timeout")])
def test_a_grandchild_that_detaches_at_once_is_stopped(ending, trouble):
    sleeper = SLEEPER.format(", start_new_session=True")
    child = f"import os, subprocess, sys; print({sleeper}.pid, flush=True); os._exit(0)"
    result, pid = run_python(f"subprocess.run([sys.executable, '-c', {child!r}]); {ending}", 3)
    assert result.trouble == trouble
    assert has_ended(int(pid))


def test_a_process_that_the_program_did_not_start_is_left_alone():
    command = [sys.executable, "-c", "input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as other:
        assert run_python("pass")[0].trouble is None
        other.communicate(b"\n")
    assert other.returncode == 0


def test_children_that_are_waited_for_are_no_trouble():
    result, printed = run_python("subprocess.run([sys.executable, '-c', 'print(input())'])")
    assert (result.trouble, printed) == (None, "27")
