"""What stops a build, and what it leaves behind."""

import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from fractal_gallery import GalleryError, build
from fractal_gallery.site.output.folder import open_output
from tests.site.output.builds import FEWER_SIZES, cold, edit_every_page
from tests.support import CARPET_RULE, SmallGallery, snapshot, start_cli

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and limits")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses this")


def run_unprivileged(small):
    """Root may write anywhere, unless it gives up its capabilities."""
    give_up = (
        "from ctypes import CDLL, c_uint32\n"
        "version_and_process, none = (c_uint32 * 2)(0x20080522, 0), (c_uint32 * 6)()\n"
        "assert CDLL(None).capset(version_and_process, none) == 0"
    )
    return small.run("build", first=give_up)


@pytest.mark.parametrize("footer", ["{% if %}", "{{ 1 / 0 }}", '<a href="gone/">a</a>'])
def test_an_error_leaves_the_last_good_site(small, footer):
    small.build()
    good = snapshot(small.out)
    small.write_pattern("rule.py", CARPET_RULE.replace('"*"', '"#"'))
    small.write("../templates/partials/footer.html", footer)
    assert "footer.html" in small.errors()
    assert snapshot(small.out) == good


@pytest.mark.parametrize("out", ["public", "deep/down/public"])
def test_a_first_build_that_fails_leaves_no_folder(small, out):
    small.write_pattern("problem.en.md", "![[no-such-pattern]]")
    with pytest.raises(GalleryError, match="no-such-pattern"):
        build(small.source, small.folder / out)
    assert [path.name for path in small.folder.iterdir()] == ["site_src"]


def test_a_build_that_waited_for_a_failed_first_build_goes_ahead(small):
    with ThreadPoolExecutor() as pool:
        with open_output(small.out, []):
            waiting = pool.submit(small.build)
            assert not wait([waiting], timeout=2).done
        waiting.result()
    assert snapshot(small.out) == cold(small)


@linux_only
@pytest.mark.parametrize("moves", [0, 1, 5, 12])
def test_a_killed_build_leaves_whole_files_and_the_next_repairs_the_site(small, moves):
    small.build()
    old = snapshot(small.out)
    small.write_pattern("rule.py", CARPET_RULE.replace('"*"', '"#"'))
    small.write("notes/a.md", "Soon gone")
    new = cold(small)
    killer = (
        f"import os, sys\nleft = iter(range({moves}, -1, -1))\n"
        "sys.addaudithook(lambda event, _: event == 'os.rename' and not next(left)"
        " and os.kill(os.getpid(), 9))"
    )
    assert small.run("build", first=killer).returncode == -signal.SIGKILL
    for name, content in snapshot(small.out).items():
        assert name.startswith(".fractal-gallery/") or content in (old.get(name), new.get(name))
    shutil.rmtree(small.source / "notes")
    small.build()
    assert snapshot(small.out) == cold(small)


@linux_only
def test_a_full_disk_leaves_the_last_good_site(small):
    small.build()
    good = snapshot(small.out)
    small.write_pattern("pattern.toml", 'title = "Carpet"\nsizes = [3, 729]')
    limit = "import resource as r\nr.setrlimit(r.RLIMIT_FSIZE, (200_000, 200_000))"
    done = small.run("build", first=limit)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("Error: ")
    assert snapshot(small.out) == good


@linux_only
def test_a_read_only_folder_gets_a_clear_error(small):
    small.out.mkdir(mode=0o555)
    done = run_unprivileged(small)
    assert done.returncode == 1
    assert done.stderr.endswith(
        "Permission denied. Check the path and its rights, then try again.\n"
    )


@linux_only
@pytest.mark.parametrize(("size", "mode"), [(9, 0o555), (27, 0o555), (27, 0o000)])
def test_a_read_only_subfolder_is_named_before_any_page_changes(small, size, mode):
    good = edit_every_page(small)
    folder = small.out / f"sierpinski-carpet/{size}"
    folder.chmod(mode)
    done = run_unprivileged(small)
    folder.chmod(0o755)
    assert f"public/sierpinski-carpet/{size}: This folder is read-only" in done.stderr
    assert (done.returncode, snapshot(small.out)) == (1, good)


@windows_only
@pytest.mark.parametrize("name", ["sierpinski-carpet/9/index.html", "sierpinski-carpet/27.txt"])
def test_a_page_held_open_is_named_before_any_page_changes(small, name):
    good = edit_every_page(small)
    with (small.out / name).open("rb"):
        assert f"{name}: This is open in another program" in small.errors()
    assert snapshot(small.out) == good
    small.build()
    assert snapshot(small.out) == cold(small)


@windows_only
def test_a_page_that_is_soon_closed_is_waited_for(small, monkeypatch):
    edit_every_page(small)
    with (small.out / "index.html").open("rb") as page:
        monkeypatch.setattr(time, "sleep", lambda seconds: page.close())
        small.build()
    assert snapshot(small.out) == cold(small)


@windows_only
def test_an_alias_that_windows_cannot_write_is_named_before_any_page_changes(small):
    good = edit_every_page(small)
    small.write_pattern("pattern.toml", FEWER_SIZES + '\naliases = ["aux"]')
    assert 'Windows keeps the name "aux"' in small.errors()
    assert snapshot(small.out) == good


@pytest.mark.parametrize(("refusals", "status"), [(2, 0), (99, 1)])
def test_a_page_that_is_taken_after_the_check_is_tried_again_and_then_named(
    small, refusals, status
):
    edit_every_page(small)
    holder = f"""
import sys
left = [PermissionError(13, "In use")] * {refusals}
def hold(event, args):
    if event == "os.rename" and args[1].endswith("404.html") and left:
        raise left.pop()
sys.addaudithook(hold)"""
    done = small.run("build", first=holder)
    assert done.returncode == status
    assert ("404.html: Cannot change this (In use)" in done.stderr) == bool(status)
    small.build()
    assert snapshot(small.out) == cold(small)


def test_a_site_too_large_for_pages_leaves_the_last_good_one(small):
    good = edit_every_page(small)
    lower = "import fractal_gallery.hosting.limits as limits\nlimits.MAX_SITE_BYTES = 1000"
    done = small.run("build", "--for-pages", first=lower)
    assert "GitHub Pages takes" in done.stderr
    assert (done.returncode, snapshot(small.out)) == (1, good)


@linux_only
def test_ctrl_c_is_quiet(small):
    small.build()
    good = snapshot(small.out)
    small.write("site.toml", 'format = 1\ntitle = "Changed"')
    interrupter = (
        "import os, sys\nos.setpgid(0, 0)\n"
        "sys.addaudithook(lambda event, args: event == 'open' and args[1] == 'w'"
        " and 'staging' in str(args[0]) and os.killpg(0, 2))"
    )
    done = small.run("build", first=interrupter)
    assert (done.returncode, done.stderr.strip()) == (130, "")
    assert snapshot(small.out) == good


def test_two_builds_into_one_folder_leave_one_whole_site(small, tmp_path):
    other = SmallGallery(tmp_path / "other")
    other.write_pattern("pattern.toml", 'title = "Other"\nsizes = [3, 81]')
    builds = [
        start_cli(["build", "--source", each.source, "--out", small.out], tmp_path, [0, 1, 2])
        for each in (small, other, small, other)
    ]
    assert [wait_for() for wait_for in builds] == [0] * 4
    assert snapshot(small.out) in (cold(small), cold(other))
