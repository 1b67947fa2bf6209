import os

import pytest

from fractal_gallery import GalleryError
from fractal_gallery.base.git import Git
from fractal_gallery.hosting.address import pages_address
from fractal_gallery.hosting.limits import past_limits
from fractal_gallery.hosting.publish import Branch
from tests.support import add_remote, git, run_on_terminal, slow

HUGE = "from fractal_gallery import Run\ndef figure(n): return Run('*', n, step=(1, 1))"


@pytest.fixture
def remote(small):
    return add_remote(small.folder)


def on_branch(remote, path):
    return git(remote, "show", f"gh-pages:{path}")


def push_foreign_branch(small, remote):
    small.write("../CNAME", "stars.example\n")
    git(small.folder, "add", "CNAME")
    git(small.folder, "commit", "-m", "Theirs")
    git(small.folder, "push", "--force", "origin", "HEAD:gh-pages")
    return git(remote, "rev-parse", "gh-pages")


def test_publishing_touches_neither_the_work_tree_nor_the_branch(small, remote):
    small.write("../.gitignore", "remote.git\n*.txt\n")
    git(small.folder, "add", ".")
    git(small.folder, "commit", "-m", "Start")
    git(small.folder, "config", "core.autocrlf", "true")
    small.write("notes/별.md", "Not committed")
    state = [("status", "--porcelain", "--ignored"), ("branch", "-v"), ("ls-files", "--stage")]
    before = [git(small.folder, *command) for command in state]
    done = small.run("publish")
    assert done.returncode == 0
    assert "https://reader.github.io/repo/" in done.stdout
    assert [git(small.folder, *command) for command in state] == before
    assert on_branch(remote, "sierpinski-carpet/3.txt") == "***\n* *\n***"
    assert 'canonical" href="https://reader.github.io/repo/notes/' in on_branch(
        remote, "notes/별/index.html"
    )
    assert on_branch(remote, ".nojekyll") == ""


def test_history_does_not_pile_up(small, remote):
    small.run("publish")
    assert "Nothing has changed" in small.run("publish").stdout
    small.write_pattern("problem.en.md", "Second edition")
    assert small.run("publish").returncode == 0
    assert "Second edition" in on_branch(remote, "sierpinski-carpet/index.html")
    assert git(remote, "rev-list", "--count", "gh-pages") == "1"


def test_a_foreign_branch_is_replaced_only_when_asked_and_keeps_its_cname(small, remote):
    theirs = push_foreign_branch(small, remote)
    refused = small.run("publish")
    assert (refused.returncode, git(remote, "rev-parse", "gh-pages")) == (1, theirs)
    assert "add --yes" in refused.stderr
    assert "https://stars.example/" in small.run("publish", "--yes").stdout
    assert on_branch(remote, "CNAME") == "stars.example"


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "status"), [(b"n\n", 1), (b"y\n", 0)])
def test_on_a_terminal_it_asks(small, remote, answer, status):
    theirs = push_foreign_branch(small, remote)
    returned, shown = run_on_terminal(small.folder, "publish", typed=answer)
    assert "Replace it and its history?" in shown
    assert (returned, git(remote, "rev-parse", "gh-pages") == theirs) == (status, bool(status))


def test_a_rejected_push_is_explained(small, remote):
    small.run("publish")
    git(remote, "config", "receive.denyNonFastForwards", "true")
    small.write_pattern("problem.en.md", "Second edition")
    done = small.run("publish")
    assert done.returncode == 1
    assert '"origin" rejected the push' in done.stderr


@pytest.mark.parametrize("published_before", [False, True])
def test_a_push_made_during_the_build_is_not_overwritten(small, remote, published_before):
    if published_before:
        small.run("publish")
    branch = Branch.fetch(small.source, "origin")
    theirs = push_foreign_branch(small, remote)
    with pytest.raises(GalleryError, match="rejected the push"):
        branch.replace(small.out, small.build().sizes)
    assert git(remote, "rev-parse", "gh-pages") == theirs


def test_each_missing_thing_is_named(small, tmp_path):
    ceiling = {"GIT_CEILING_DIRECTORIES": str(tmp_path.parent)}
    assert 'Run "git init"' in small.run("publish", env=ceiling).stderr
    git(small.folder, "init")
    assert "git remote add origin URL" in small.run("publish").stderr
    git(small.folder, "remote", "add", "origin", tmp_path / "gone.git")
    assert 'Cannot read "origin"' in small.run("publish").stderr
    small.source.rename(tmp_path / "elsewhere")
    assert "No site_src folder is here" in small.run("publish").stderr


@slow
def test_past_the_limits_build_warns_and_publishing_refuses(small, remote):
    small.write_pattern("rule.py", HUGE)
    small.write_pattern("pattern.toml", 'title = "Line"\nsizes = [3, 10300]')
    runs = [small.run(*command) for command in (["build"], ["build", "--for-pages"], ["publish"])]
    assert [done.returncode for done in runs] == [0, 1, 1]
    assert all("sierpinski-carpet/10300.txt is 101.2 MiB" in done.stderr for done in runs)
    assert git(remote, "branch") == ""


def test_a_site_past_a_gigabyte_names_its_largest_files():
    [problem] = past_limits({f"{n}.txt": n * 10**6 for n in range(90, 101)})
    assert "1.04 GB" in problem.message
    assert "100.txt (100 MB), 99.txt" in problem.message


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:Ada/Stars.git", "https://ada.github.io/Stars/"),
        ("ssh://git@ssh.github.com:443/ada/stars", "https://ada.github.io/stars/"),
        ("https://token@github.com/ada/my.stars/", "https://ada.github.io/my.stars/"),
        ("https://github.com/Ada/ada.github.io.git", "https://ada.github.io/"),
        ("https://notgithub.com/ada/stars", None),
    ],
)
def test_the_address_follows_from_the_remote(tmp_path, url, address):
    git(tmp_path, "init")
    git(tmp_path, "remote", "add", "origin", url)
    assert pages_address(Git(tmp_path), "origin") == address


def listed(done):
    return [line.strip() for line in done.stdout.splitlines() if line.startswith("  ")]


def test_what_is_new_is_listed_and_a_dry_run_pushes_nothing(small, remote):
    small.write("site.toml", 'format = 1\ntitle = "Small"\nshow_programs = true\n')
    small.write("notes/a/README.md", "Old")
    assert listed(small.run("publish")) == ["notes/a/README.md", "patterns/sierpinski-carpet"]
    before = git(remote, "rev-parse", "gh-pages")
    new = ["notes/README.md", "notes/a/b.svg", "notes/a/main.py", "notes/그림.png"]
    for name in (*new, "notes/unused.png", "notes/drafts/c.md"):
        small.write(name, "<svg>New</svg>")
    small.write("notes/a/README.md", "![](b.svg) ![[그림.png]]")
    assert listed(small.run("publish", "--dry-run")) == new
    assert git(remote, "rev-parse", "gh-pages") == before
    assert listed(small.run("publish")) == new
    assert "No note or file is new." in small.run("publish").stdout


def test_a_branch_with_no_record_of_its_sources_is_judged_by_its_pages(small, remote):
    small.write("notes/old.md", "Old")
    small.build()
    git(small.out, "init")
    git(small.out, "add", ".")
    git(small.out, "commit", "-m", "An earlier release's")
    git(small.out, "push", remote, "HEAD:refs/heads/gh-pages")
    small.write("notes/new.md", "New")
    assert listed(small.run("publish", "--dry-run")) == ["notes/new.md"]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_on_a_terminal_it_asks_only_about_what_is_new(small, remote):
    status, shown = run_on_terminal(small.folder, "publish", typed=b"\n")
    assert (status, "Publish these?" in shown, git(remote, "branch")) == (1, True, "")
    assert run_on_terminal(small.folder, "publish", "--yes")[0] == 0
    small.write_pattern("problem.en.md", "Second edition")
    assert run_on_terminal(small.folder, "publish")[0] == 0
    small.write("notes/a.md", "New")
    assert run_on_terminal(small.folder, "publish", typed=b"y\n")[0] == 0
    assert "New" in on_branch(remote, "notes/a/index.html")
