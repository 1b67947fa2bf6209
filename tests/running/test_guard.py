"""What a changed copy of a program can and can't do."""

import subprocess
import sys

import pytest

from fractal_gallery.running.guard import REFUSAL, guarded
from tests.support import snapshot

IMPORTS = "import os, pathlib, shutil, subprocess, sys\n"
START = "[sys.executable, '-c', 'import os; os.remove(\"mine.txt\")']"
ON_UNIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such call")


@pytest.fixture
def run(tmp_path):
    """Runs code beside a user's files, and sees that they are as they were."""
    folder = tmp_path / "mine"
    (folder / "empty").mkdir(parents=True)
    (folder / "mine.txt").write_bytes(b"mine")

    def run(code):
        (tmp_path / "changed.py").write_text(IMPORTS + code, encoding="utf-8")
        before = sorted(folder.rglob("*")), snapshot(folder)
        command = guarded(str(tmp_path / "changed.py"))
        done = subprocess.run(command, cwd=folder, input="3\n", capture_output=True, text=True)
        assert (sorted(folder.rglob("*")), snapshot(folder)) == before
        return done

    return run


@pytest.mark.parametrize(
    "code",
    [
        "os.remove('mine.txt')",
        "os.rmdir('empty')",
        "os.makedirs('new')",
        "os.truncate('mine.txt', 0)",
        "os.open('mine.txt', os.O_RDONLY | os.O_TRUNC)",
        "open('mine.txt', 'r+').write('x')",
        "import io; io.FileIO('mine.txt', 'w')",
        "pathlib.Path('mine.txt').rename('other.txt')",
        "pathlib.Path('new').touch()",
        "shutil.rmtree('empty', ignore_errors=True)",
        "shutil.copy('mine.txt', 'copy.txt')",
        "import sqlite3; sqlite3.connect('new.db').execute('create table t (a)')",
        "import shelve; shelve.open('new')",
        "os.system('echo x > mine.txt')",
        f"subprocess.run({START})",
        f"os.execv(sys.executable, {START})",
        "import threading; threading.Thread(target=os.remove, args=['mine.txt']).start()",
        "import atexit; atexit.register(os.remove, 'mine.txt')",
        "import multiprocessing as m; m.get_context('spawn').Process(target=print).start()",
        pytest.param("os.fork()", marks=ON_UNIX),
        pytest.param("os.mkfifo('new')", marks=ON_UNIX),
        pytest.param("import ctypes; ctypes.CDLL(None).unlink(b'mine.txt')", marks=ON_UNIX),
    ],
)
def test_writing_removing_and_starting_are_refused(run, code):
    assert REFUSAL in run(code).stderr


@pytest.mark.parametrize(
    "code",
    [
        "print('x', file=open('mine.txt', 'w'), flush=True)",
        "open('new.txt', mode='xb').write(b'x')",
        "pathlib.Path('mine.txt').write_text('x')",
        "import logging; logging.basicConfig(filename='new.log'); logging.error('x')",
    ],
)
def test_what_is_written_to_an_opened_file_goes_nowhere(run, code):
    done = run(code)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    "code",
    [
        "out = open(1, 'w'); out.write(open(0).read())",
        "os.write(1, os.read(0, 9))",
        "import numpy; print(numpy.ones(int(input()), int).sum())",
        "import threading; threading.Thread(target=lambda: print(input())).start()",
        "os.chdir(os.path.dirname(__file__))\nif __name__ == '__main__': print(input())",
        pytest.param("open('/dev/stdout', 'w').write(open('/dev/stdin').read())", marks=ON_UNIX),
    ],
)
def test_an_ordinary_program_runs_as_it_would_unguarded(run, code):
    done = run(code)
    assert (done.stdout.strip(), done.stderr) == ("3", "")
