"""Each runs in a process of its own, since nothing is forked beside pytest's threads."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)

PRELUDE = """
import os, signal, time
from multiprocessing import active_children
from pathlib import Path
from fractal_gallery import GalleryError
from fractal_gallery.site.parallel import each

os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
main = os.getpid()

def wait_for(name):
    while not Path(name).exists():
        time.sleep(0.01)

def who(job):
    return "main" if os.getpid() == main else "fork"
"""


@pytest.fixture
def printed_by(tmp_path):
    def run(script):
        command = [sys.executable, "-c", PRELUDE + dedent(script)]
        return subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60).strip()

    return run


def test_both_cores_work_and_the_results_are_in_order(printed_by):
    script = """
        def work(job):
            Path(who(job)).touch()
            wait_for("main"), wait_for("fork")
            return job, who(job)
        jobs, workers = zip(*each(work, range(9)))
        print(jobs == tuple(range(9)), sorted(set(workers)), active_children())
    """
    assert printed_by(script) == "True ['fork', 'main'] []"


def test_every_core_joins_the_jobs_that_were_begun(printed_by):
    script = """
        from fractal_gallery.site.parallel import begun
        os.sched_getaffinity = lambda pid: range(3)
        def work(job):
            Path(f"{os.getpid()}.pid").touch()
            while len([*Path().glob("*.pid")]) < 3:
                time.sleep(0.01)
            return os.getpid()
        with begun(work, range(9)) as finish:
            print(len(active_children()), len(set(finish(None))))
    """
    assert printed_by(script) == "1 3"


def test_nothing_is_forked_beside_a_thread(printed_by):
    script = """
        import threading
        threading.Thread(target=wait_for, args=["never"], daemon=True).start()
        print(set(each(lambda job: (who(job), len(active_children())), range(9))))
    """
    assert printed_by(script) == "{('main', 0)}"


@pytest.mark.parametrize("jobs", [4, 100_000], ids=["with a result to send", "with jobs left"])
def test_the_forks_of_a_killed_build_end(printed_by, jobs):
    script = f"""
        os.sched_getaffinity = lambda pid: range(3)
        def work(job):
            if who(job) == "main":
                wait_for("begun")
                os._exit(0)
            Path("begun").touch()
            time.sleep(0.1 if job < 4 else 0.001)
            return bytes(10**6) if job < 4 else None
        each(work, range({jobs}))
    """
    assert printed_by(script) == ""  # which returns only once the forks' stdout has closed


def test_a_fork_killed_halfway_through_its_answer_is_told(printed_by):
    script = """
        from fractal_gallery.site.pool import Fork
        with Fork(lambda: bytes(10**7)) as fork:
            fork._receiver.poll(None)
            time.sleep(0.2)  # until it has filled the pipe
            active_children()[0].kill()
            try:
                fork.result()
            except GalleryError as error:
                print(error)
    """
    assert printed_by(script).startswith("A build process was killed.")


def test_an_error_in_the_build_ends_the_forks(printed_by):
    script = """
        try:
            each(lambda job: wait_for("never") if who(job) == "fork" else 1 / 0, range(9))
        except ZeroDivisionError:
            print(active_children())
    """
    assert printed_by(script) == "[]"


@pytest.mark.parametrize(
    ("failure", "told"),
    [
        ("raise GalleryError(f'Bad {job % 2}.')", "Bad 0.\nBad 1."),
        ("raise OSError('No space')", "No space"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "A build process was killed. Free some memory"),
    ],
)
def test_a_failure_in_a_fork_is_told(printed_by, failure, told):
    script = f"""
        def work(job):
            if who(job) == "main":
                return wait_for("begun")
            Path("begun").touch()
            {failure}
        try:
            each(work, range(4))
        except Exception as error:
            print(error)
    """
    assert printed_by(script).startswith(told)
