import os
import subprocess

import pytest
from PIL import Image

from fractal_gallery import __version__
from tests.support import CLI, ROOT, run_cli, run_on_terminal, snapshot


@pytest.mark.parametrize("name", ["sierpinski-carpet", "CARPET", "2447", "Boj-2447"])
def test_render_prints_the_exact_text(name):
    done = run_cli("render", name, 3)
    assert (done.returncode, done.stdout, done.stderr) == (0, "***\n* *\n***\n", "")


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.txt", b"***\n"), ("a.PNG", b"\x89PNG"), ("a.svg", b"<svg"), ("a.gif", b"GIF89a")],
)
def test_render_writes_the_kind_of_file_that_is_named(small, name, start):
    assert small.run("render", "2447", 3, "-o", name).returncode == 0
    assert (small.folder / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("options", "width", "paper", "ink"),
    [
        ("", 302, (255, 255, 255), (29, 28, 33)),
        ("--dark --width 1000", 1000, (27, 27, 33), (236, 235, 230)),
        ("--colour", 302, (255, 255, 255), (224, 89, 138)),
    ],
)
def test_render_gives_the_picture_that_is_asked_for(tmp_path, options, width, paper, ink):
    assert (
        run_cli("render", "carpet", 9, "-o", tmp_path / "a.png", *options.split()).returncode == 0
    )
    image = Image.open(tmp_path / "a.png").convert("RGB")
    assert (image.width, image.getpixel((0, 0))) == (width, paper)
    assert ink in {colour for _, colour in image.getcolors()}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("render carpet 28", 2, "no size 28. Try the nearest: 27 or 81."),
        ("render carpet -1", 2, "Try the nearest: 3."),
        ("render carpet many", 2, "goes from 3 to 2187"),
        ("render karpet 3", 2, 'Did you mean "carpet"?'),
        ("render 2083 3", 2, 'Did you mean "poj-2083"?'),
        ("render carpet 3 -o a.jpg", 2, ".txt, .png, .svg or .gif"),
        ("render carpet 2187 -o a.svg", 2, "SVG goes up to 100,000 cells"),
        ("render carpet 3 --colour", 2, "Add -o FILE.png"),
        ("render carpet 3 -o a.svg --dark", 2, "Add -o FILE.png"),
        ("render carpet 3 -o a.png --width 8001", 2, "from 64 to 8000 pixels"),
        ("render carpet 3 -o a.png --width 0", 2, "from 64 to 8000 pixels"),
        ("render 10997 2 -o a.png --width 8000", 2, "the limit is 10,000"),
        ("render carpet 3 -o no/such/a.txt", 1, "Cannot write this"),
        ("build --base-url example.com", 2, "a full address"),
        ("build --source .", 1, "No site.toml is here"),
        ("new stars", 1, "No site_src folder is here"),
        ("new Not_A_Slug", 2, "lower-case letters"),
        ("new con", 2, 'Windows keeps the name "con" for a device'),
    ],
)
def test_a_wrong_command_says_what_to_do(tmp_path, arguments, status, message):
    done = run_cli(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses these names")
@pytest.mark.parametrize(
    "arguments", ["init aux", "init a?b", "build --out nul", "render carpet 3 -o con.txt"]
)
def test_a_path_that_windows_cannot_make_is_refused(tmp_path, arguments):
    done = run_cli(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Windows" in done.stderr


def test_render_into_a_closed_pipe_ends_quietly():
    command = [*CLI, "render", "snowflake", "8"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().endswith(b" *\n")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_list_falls_back_to_the_bundled_gallery_without_a_word(tmp_path):
    done = run_cli("list", cwd=tmp_path)
    assert done.stderr == ""
    assert done.stdout.splitlines()[3].split() == [
        "koch-snowflake",
        "snowflake,",
        "34329,",
        "boj-34329",
        "1",
        "to",
        "8",
    ]


def test_list_and_help_load_nothing_heavy():
    for command in ("list", "--help"):
        imported = run_cli(command, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split()
        assert "click" in imported
        assert {"numpy", "jinja2", "markdown", "PIL", "psutil"}.isdisjoint(imported)


def test_version():
    assert run_cli("--version").stdout == f"fractal-gallery, version {__version__}\n"


def test_build_sums_up_in_a_line(small):
    done = small.run("build")
    assert done.stdout.startswith("Built 3 figures of 1 pattern into public in ")
    assert done.stdout.splitlines()[1].startswith("The try pages will use a CDN.")
    assert (done.stdout.count("\n"), done.stderr) == (2, "")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_build_shows_progress_on_a_terminal(small):
    assert "\rRendering " in run_on_terminal(small.folder, "build")[1]


def test_new_overwrites_nothing(small):
    small.write("patterns/_resting/rule.py", "mine")
    before = snapshot(small.folder)
    for command in ("new sierpinski-carpet", "new 2447", "new notes"):
        assert small.run(*command.split()).returncode == 1
    assert snapshot(small.folder) == before


def test_a_new_pattern_touches_only_its_own_folder_and_builds(small):
    before = snapshot(small.folder)
    assert small.run("new", "my-stars").returncode == 0
    added = dict(snapshot(small.folder).items() - before.items())
    assert all(name.startswith("site_src/patterns/my-stars/") for name in added)
    assert small.build().warnings == []
    assert "<h1>My stars</h1>" in small.page("my-stars")


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("init own", "rule.py"),
        ("init own", ".gitignore"),
        ("new stars", "rule.py"),
        ("add 2448", "rule.py"),
    ],
)
@pytest.mark.parametrize("failure", ["raise OSError(28, 'Disk full')", "os._exit(9)"])
def test_a_command_that_failed_halfway_can_be_run_again(small, command, file, failure):
    script = f"""
import os, sys
def fail(event, args):
    if event == "open" and args[1] == "w" and str(args[0]).endswith({file!r}):
        {failure}
sys.addaudithook(fail)"""
    before = snapshot(small.folder)
    failed = small.run(*command.split(), first=script)
    if failed.returncode != 9:
        assert "Cannot make this (Disk full). Free some space" in failed.stderr
        left = snapshot(small.folder).keys() - before.keys()
        assert not any(name.endswith(file) or "unfinished" in name for name in left)
        assert snapshot(small.folder) == before or file == ".gitignore"  # follows the gallery
    assert small.run(*command.split()).returncode == 0
    added = snapshot(small.folder).keys() - before.keys()
    assert any(name.endswith(file) for name in added)
    assert not any("unfinished" in name for name in added)
