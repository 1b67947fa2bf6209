"""The workflow, README and .gitignore that init writes."""

import subprocess
import sys

import pytest
import yaml

from tests.support import ROOT, git, run_cli, snapshot

GENERATOR = "git+https://github.com/Maker/stars@main"
WORKFLOW = ".github/workflows/pages.yml"


def init(folder, name=".", generator=GENERATOR, **options):
    done = run_cli("init", name, "--generator", generator, cwd=folder, **options)
    assert done.returncode == 0, done.stderr
    return done


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def settings_in(top):
    return yaml.safe_load((top / WORKFLOW).read_bytes())["env"]


def test_a_new_gallery_is_ready_to_push(tmp_path):
    done = init(tmp_path)
    assert done.stderr == ""
    assert settings_in(tmp_path) == {"GENERATOR": GENERATOR, "GALLERY": "."}
    for words in (done.stdout, (tmp_path / "README.md").read_text(encoding="utf-8")):
        assert all(each in words for each in ("GitHub Actions", "public repository", "drafts"))
    git(tmp_path, "init")
    made = ["public/index.html", "node_modules/pyodide/pyodide.mjs"]
    assert git(tmp_path, "check-ignore", *made, "site_src/notes/public/a.md").split() == made


def test_the_workflow_fits_the_schema_and_takes_the_same_steps_as_ours(tmp_path):
    init(tmp_path)
    schema = ["--builtin-schema", "vendor.github-workflows"]
    subprocess.run(
        [sys.executable, "-m", "check_jsonschema", *schema, WORKFLOW], cwd=tmp_path, check=True
    )
    ours, theirs = (yaml.safe_load((top / WORKFLOW).read_bytes()) for top in (ROOT, tmp_path))
    for workflow in (ours, theirs):
        job = workflow["jobs"]["deploy"]
        assert not any("${{" in step.get("run", "") for step in job["steps"])
        job["steps"] = [(step.get("uses"), step.get("env")) for step in job["steps"]]
    del theirs["env"], theirs["jobs"]["deploy"]["defaults"]
    assert theirs == ours


def test_a_gallery_that_exists_gets_only_what_it_lacks(small):
    write(small.folder / "Readme.rst", b"Mine")
    write(small.folder / ".gitignore", b"\xef\xbb\xbf/public/\r\n")
    before = snapshot(small.folder)
    done = init(small.folder)
    assert done.stderr == 'Warning: .gitignore: Add the line "/node_modules/" to it.\n'
    after = snapshot(small.folder)
    assert after == before | {WORKFLOW: after[WORKFLOW]}
    assert "--generator" not in init(small.folder).stderr
    assert "--generator was not used" in init(small.folder, generator=f"{GENERATOR}2").stderr
    assert snapshot(small.folder) == after


@pytest.mark.parametrize(
    ("lines", "is_ignored"),
    [
        ("public", True),
        ("**/public/*", True),
        ("# public stuff\npublications/", False),
        ("docs/public/", False),
        ("!/public/", False),
    ],
)
def test_it_agrees_with_git_on_whether_the_site_is_ignored(tmp_path, lines, is_ignored):
    git(tmp_path, "init")
    write(tmp_path / ".gitignore", lines.encode())
    write(tmp_path / "public/index.html", b"")
    assert ('"/public/"' not in init(tmp_path).stderr) == is_ignored
    assert ("public/" not in git(tmp_path, "status", "--porcelain")) == is_ignored


@pytest.mark.parametrize("inner", ["site_src", "site_src/patterns"])
def test_no_gallery_is_started_inside_the_sources_of_another(small, inner):
    before = snapshot(small.folder)
    done = run_cli("init", ".", cwd=small.folder / inner)
    assert (done.returncode, snapshot(small.folder)) == (1, before)
    assert "Run init on the folder that holds it" in done.stderr


def test_a_source_folder_that_is_no_gallery_stops_it(tmp_path):
    write(tmp_path / "site_src/thesis.md", b"Mine")
    assert run_cli("init", ".", cwd=tmp_path).returncode == 1
    assert snapshot(tmp_path) == {"site_src/thesis.md": b"Mine"}


@pytest.mark.parametrize("name", ["blog.yaml", "Pages.yml"])
def test_another_pages_workflow_gets_no_rival(tmp_path, name):
    write(blog := tmp_path / ".github/workflows" / name, b"- uses: actions/deploy-pages@v5")
    assert f"{name}: It builds no gallery" in init(tmp_path).stderr
    assert snapshot(blog.parent) == {name: b"- uses: actions/deploy-pages@v5"}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("no", "no"),
        ("스터디/#1 $generator's", "스터디/#1 $generator's"),
        ("${{ github.token }}", "${{ '${{' }} github.token }}"),
    ],
)
def test_the_workflow_of_a_sub_folder_goes_to_the_top(tmp_path, name, written):
    git(tmp_path, "init")
    write(tmp_path / ".github/workflows/tests.yml", b"name: Tests")
    assert "will replace any Pages site" in init(tmp_path, name).stderr
    assert settings_in(tmp_path) == {"GENERATOR": GENERATOR, "GALLERY": written}
    assert {path.name for path in (tmp_path / name).iterdir()} == {
        ".gitignore",
        "README.md",
        "site_src",
    }


@pytest.mark.parametrize("reason", ["has a gallery", "ignores it", "is home"])
def test_a_repository_that_is_for_other_things_is_left_alone(tmp_path, reason):
    git(tmp_path, "init")
    if reason == "has a gallery":
        write(tmp_path / "site_src/site.toml", b"")
    if reason == "ignores it":
        write(tmp_path / ".gitignore", b"/mine/")
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path)) if reason == "is home" else None
    done = init(tmp_path, "mine", env=home)
    assert 'run "git init" in it' in done.stdout
    assert settings_in(tmp_path / "mine")["GALLERY"] == "."
    assert not (tmp_path / ".github").exists()


def test_it_works_without_git(tmp_path):
    done = run_cli("init", ".", cwd=tmp_path, env={"PATH": ""})
    assert (done.returncode, "--generator git+https://" in done.stderr) == (0, True)
    init(tmp_path, env={"PATH": ""})
    assert settings_in(tmp_path)["GENERATOR"] == GENERATOR
