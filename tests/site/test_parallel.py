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
from fractal_gallery.site.parallel import begun, each

os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
main = os.getpid()

def wait_for(name):
    while not Path(name).exists():
        time.sleep(0.01)

def who(job):
    return "main" if os.getpid() == main else "helper"
"""


@pytest.fixture
def printed_by(tmp_path):
    def run(script):
        command = [sys.executable, "-c", PRELUDE + dedent(script)]
        return subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60).strip()

    return run


def test_a_helper_works_while_the_build_goes_on(printed_by):
    script = """
        def work(job):
            Path(job).touch()
            return job, who(job)
        with begun(work, "abc") as finish:
            wait_for("c")
            print(finish(None))
    """
    assert printed_by(script) == str([(job, "helper") for job in "abc"])


def test_later_jobs_get_a_helper_only_once_a_core_is_free(printed_by):
    script = """
        def later(job):
            if who(job) == "helper":
                Path("helped").touch()
            elif job == 10:
                Path("go").touch()
            elif job > 10 and not Path("helped").exists():
                time.sleep(0.1)
            return who(job)
        with begun(lambda job: wait_for("go"), "ab"):
            workers = each(later, range(300))
            print(set(workers[:11]), "helper" in workers, active_children())
    """
    assert printed_by(script) == "{'main'} True []"


def test_a_core_that_comes_free_later_is_used_too(printed_by):
    script = """
        os.sched_getaffinity = lambda pid: range(3)
        def later(job):
            Path("go").touch()
            Path(f"by-{os.getpid()}").touch()
            if len(list(Path().glob("by-*"))) < 3:
                time.sleep(0.05)
            return os.getpid()
        with begun(lambda job: wait_for("go"), "ab"):
            print(len(set(each(later, range(300)))))
    """
    assert printed_by(script) == "3"


def test_nothing_is_forked_beside_a_thread(printed_by):
    script = """
        import threading
        threading.Thread(target=wait_for, args=["never"], daemon=True).start()
        with begun(who, range(9)) as finish:
            print(active_children(), set(finish(None)))
    """
    assert printed_by(script) == "[] {'main'}"


@pytest.mark.parametrize("jobs", [2, 100_000], ids=["with a result to send", "with jobs left"])
def test_the_helper_of_a_killed_build_ends(printed_by, jobs):
    script = f"""
        def work(job):
            Path("begun").touch()
            time.sleep(0.001)
            return bytes(10**6) if job == 0 else None
        with begun(work, range({jobs})):
            wait_for("begun")
            os._exit(0)
    """
    assert printed_by(script) == ""  # which returns only once the helper's stdout has closed


def test_a_helper_killed_halfway_through_its_answer_is_told(printed_by):
    script = """
        from fractal_gallery.site.helpers import Helper
        with Helper(lambda: bytes(10**7)) as helper:
            helper._receiver.poll(None)
            time.sleep(0.2)  # until it has filled the pipe
            active_children()[0].kill()
            try:
                helper.result()
            except GalleryError as error:
                print(error)
    """
    assert printed_by(script).startswith("A build process was killed.")


def test_an_error_meanwhile_ends_the_helpers(printed_by):
    script = """
        try:
            with begun(lambda job: wait_for("never"), "ab"):
                raise GalleryError("Bad prose.")
        except GalleryError as error:
            print(error, active_children())
    """
    assert printed_by(script) == "Bad prose. []"


@pytest.mark.parametrize(
    ("failure", "told"),
    [
        ("raise GalleryError(f'Bad {job}.')", "Bad a.\nBad b."),
        ("raise OSError('No space')", "No space"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "A build process was killed. Free some memory"),
    ],
)
def test_a_failure_in_a_helper_is_told(printed_by, failure, told):
    script = f"""
        def work(job):
            Path("begun").touch()
            {failure}
        try:
            with begun(work, "ab") as finish:
                wait_for("begun")
                finish(None)
        except Exception as error:
            print(error)
    """
    assert printed_by(script).startswith(told)
