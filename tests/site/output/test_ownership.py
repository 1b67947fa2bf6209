"""Which files of the output folder are a build's, and which are someone else's."""

import subprocess

import pytest

from fractal_gallery import GalleryError, build
from tests.site.output.builds import FEWER_SIZES, cold, edit_every_page
from tests.support import git, require, snapshot


def test_stale_files_go_and_other_peoples_stay(small):
    theirs = ["CNAME", ".git/HEAD"]
    for name in theirs:
        small.write(f"../public/{name}", "mine")
    small.build()
    theirs.append("sierpinski-carpet/9/mine.txt")
    small.write(f"../public/{theirs[-1]}", "mine")
    small.write_pattern("pattern.toml", FEWER_SIZES)
    small.build()
    assert snapshot(small.out) == cold(small) | dict.fromkeys(theirs, b"mine")
    assert not (small.out / "sierpinski-carpet/27").exists()


@pytest.mark.parametrize("name", ["notes/index.html", "notes"])
def test_a_file_that_no_build_wrote_is_not_replaced(small, name):
    small.build()
    small.write(f"../public/{name}", "mine")
    before = snapshot(small.out)
    small.write("notes/a.md", "")
    assert f"{name}: The site needs this name" in small.errors()
    assert snapshot(small.out) == before


def test_a_manifest_cannot_reach_outside_its_folder(small):
    small.build()
    small.write("../public/.fractal-gallery/manifest.json", '{"../site_src/site.toml": ""}')
    small.build()
    assert (small.source / "site.toml").exists()


def test_a_folder_that_no_build_made_is_refused(small):
    small.write("../public/thesis.docx", "mine")
    assert 'holds "thesis.docx". Choose a new or empty folder with --out.' in small.errors()
    assert list(snapshot(small.out)) == ["thesis.docx"]


@pytest.mark.parametrize("out", [".", "site_src", "site_src/notes/out", "templates/out"])
def test_a_folder_that_overlaps_the_sources_is_refused(small, out):
    (small.folder / "templates").mkdir()
    with pytest.raises(GalleryError, match="overlaps the sources"):
        build(small.source, small.folder / out)


def test_a_file_whose_name_changes_only_in_case_stays(small):
    solution = small.write_pattern("solutions/Stars.py", "print()")
    small.build()
    solution.unlink()
    small.write_pattern("solutions/stars.py", "print()")
    small.build()
    assert snapshot(small.out) == cold(small)


def merge_two_built_branches(small, style="merge"):
    """Each adds a note and commits public/. The sources merge cleanly, and the site does not."""
    require("git")

    def commit(note):
        small.write(f"notes/{note}.md", f"About {note}")
        small.build()
        git(small.folder, "add", ".")
        git(small.folder, "commit", "-m", note)

    git(small.folder, "init", "--initial-branch", "ours")
    commit("base")
    git(small.folder, "switch", "--create", "theirs")
    commit("theirs")
    git(small.folder, "switch", "ours")
    commit("ours")
    with pytest.raises(subprocess.CalledProcessError):
        git(small.folder, "-c", f"merge.conflictStyle={style}", "merge", "theirs")
    assert all(b"<<<<<<<" in path.read_bytes() for path in small.out.glob(".*/manifest*"))


@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_a_rebuild_resolves_a_merge_of_two_built_sites(small, style):
    merge_two_built_branches(small, style)
    small.write("../public/notes/mine.txt", "mine")
    small.write("notes/theirs.md", "---\ndraft: true\n---\nAbout theirs")
    small.build()
    assert snapshot(small.out) == cold(small) | {"notes/mine.txt": b"mine"}


def test_a_merge_that_kept_one_sides_manifest_is_named_as_a_cause(small):
    merge_two_built_branches(small)
    git(small.folder, "checkout", "--ours", "public/.fractal-gallery")
    small.write("notes/theirs.md", "Edited")
    assert "If it is a built file that a merge brought in, delete it." in small.errors()
    for page in small.out.glob("**/notes/theirs/index.html"):
        page.unlink()
    small.build()
    assert "Edited" in small.page("notes/theirs")


def test_the_loss_of_both_manifests_is_named_as_the_cause(small):
    edit_every_page(small)
    for manifest in small.out.glob(".*/manifest*"):
        manifest.write_bytes(b"\xff\0")
    [error] = small.errors().splitlines()
    assert "manifest.json: This list of what builds wrote is missing or damaged" in error
