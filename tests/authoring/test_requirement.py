"""Which generator the workflow installs. test_installed.py has the copies that pip installed."""

import shutil

import pytest
import yaml

from fractal_gallery.authoring.pip_address import refusal_of
from fractal_gallery.authoring.requirement import given_requirement
from tests.support import ROOT, git, run_cli

ADDRESS = "https://github.com/Maker/stars"


@pytest.fixture(scope="module")
def upstream(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upstream")
    for name in ("generator", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / ".gitignore", folder)
    for command in (["init", "-b", "trunk"], ["add", "."], ["commit", "-m", "Copy"]):
        git(folder, *command)
    return folder


@pytest.fixture
def clone(upstream, tmp_path):
    git(tmp_path, "clone", upstream, "clone")
    git(
        tmp_path / "clone",
        "remote",
        "set-url",
        "origin",
        "https://me:secret@github.com/Maker/stars",
    )
    return tmp_path / "clone"


def init_with(clone):
    """What the workflow installs, if there is one, and the warnings."""
    gallery = clone.with_name("gallery")
    done = run_cli("init", gallery, env={"PYTHONPATH": str(clone / "generator")})
    assert done.returncode == 0, done.stderr
    assert "secret" not in done.stdout + done.stderr
    path = gallery / ".github/workflows/pages.yml"
    return path.exists() and yaml.safe_load(path.read_bytes())["env"]["GENERATOR"], done.stderr


def head(clone):
    return git(clone, "rev-parse", "HEAD")


def test_a_clone_gives_its_remote_and_its_commit(clone):
    assert init_with(clone) == (f"git+{ADDRESS}@{head(clone)}", "")
    assert git(clone, "status", "--porcelain") == ""


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_change_that_is_not_pushed_is_left_out_with_a_warning(clone, is_committed):
    pushed = head(clone)
    (clone / "templates/base.html").write_bytes(b"Mine")
    if is_committed:
        git(clone, "commit", "--all", "-m", "Mine")
    requirement, warnings = init_with(clone)
    assert requirement == f"git+{ADDRESS}@{pushed}"
    assert f"differs from {pushed[:7]}" in warnings


def test_the_remote_that_has_the_commit_is_chosen(clone):
    git(clone, "commit", "--allow-empty", "-m", "Mine")
    git(clone, "remote", "add", "fork", "git@github.com:Me/stars.git")
    git(clone, "update-ref", "refs/remotes/fork/mine", "HEAD")
    assert init_with(clone) == (f"git+https://github.com/Me/stars@{head(clone)}", "")


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        (["remote set-url origin /srv/stars.git"], "has no public remote"),
        (["remote remove origin", f"remote add origin {ADDRESS}"], "known to be pushed"),
    ],
)
def test_no_workflow_is_written_that_could_not_install(clone, commands, reason):
    for command in commands:
        git(clone, *command.split())
    requirement, warnings = init_with(clone)
    assert not requirement
    assert reason in warnings
    assert "--generator git+https://" in warnings


def test_a_copy_inside_another_repository_does_not_take_its_address(clone):
    for name in ("generator", "templates"):
        shutil.copytree(clone / name, clone / "vendor/copy" / name)
    assert "came from no git address" in init_with(clone / "vendor/copy")[1]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("fractal-gallery", "not on PyPI"),
        ("fractal-gallery==1.0", "not on PyPI"),
        ("", "Give an address"),
        ("../clone", "Give an address"),
        (f"git+{ADDRESS}\nrun: x", "Give an address"),
        (f"{ADDRESS}/a.whl?token=secret", "Give an address"),
        ("git+https://secret@github.com/a/b@main", "password out"),
        ("git+https://me:a@secret@github.com/a/b", "password out"),
        (ADDRESS, 'Put "git+" before'),
        ("git@github.com:Maker/stars.git", "in the form git+https://"),
        ("git+https://github.com/OWNER/REPOSITORY@main", "Put the owner"),
        (f"git+{ADDRESS}/tree/main", 'End the address with "@"'),
        ("git+https://github.com/Maker", "owner and its name"),
        ("git+ssh://git@github.com:Maker/stars", "Give an address"),
        ("git+htps://github.com/Maker/stars", "Give an address"),
        (f"git+{ADDRESS}#token=secret", "would ignore"),
        (f"{ADDRESS}/archive/main.zip#dev", "would ignore"),
        (f"{ADDRESS}/raw/main/stars.whl", "the wheel's own name"),
        (f"git+{ADDRESS}@", 'End the address with "@"'),
    ],
)
def test_a_bad_requirement_is_refused_before_anything_is_written(tmp_path, text, remedy):
    done = run_cli("init", "mine", "--generator", text, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert remedy in done.stderr
    assert "secret" not in done.stderr


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (f"git+{ADDRESS}#dev", f"git+{ADDRESS}@dev"),
        (f"git+{ADDRESS}.git#v1.0", f"git+{ADDRESS}.git@v1.0"),
        (f"git+{ADDRESS}@dev#readme", f"git+{ADDRESS}@dev"),
        (f"git+{ADDRESS}#egg=other", f"git+{ADDRESS}@main"),
        (f"git+{ADDRESS}@dev/", f"git+{ADDRESS}@dev"),
        (f"git+{ADDRESS}:dev", f"git+{ADDRESS}@main"),
        (f"git+{ADDRESS}/blob/dev/README.md", f"git+{ADDRESS}@dev"),
        (f"git+{ADDRESS}/releases/tag/v1.0", f"git+{ADDRESS}@v1.0"),
        (f"{ADDRESS}/releases/tag/v1.0", f"git+{ADDRESS}@v1.0"),
        (f"git+{ADDRESS}/releases/latest", f"git+{ADDRESS}@main"),
        (f"git+{ADDRESS}/pull/3", f"git+{ADDRESS}@main"),
        (f"git+{ADDRESS}/archive/main.zip", f"git+{ADDRESS}@main"),
        (f"{ADDRESS}/blob/main/stars.zip", f"{ADDRESS}/raw/main/stars.zip"),
        ("git+https://gitlab.com/a/b/c/-/tags/v2", "git+https://gitlab.com/a/b/c@v2"),
        ("git+https://codeberg.org/a/b/src/branch/dev", "git+https://codeberg.org/a/b@dev"),
        ("git+https://git.example.org/a/b/blob/dev/x", "git+https://git.example.org/a/b@dev"),
    ],
)
def test_an_address_that_pip_would_misread_is_refused_with_the_right_one(text, right):
    assert refusal_of(text).endswith(f" {right}")
    assert refusal_of(right) is None


@pytest.mark.parametrize(
    ("text", "is_public"),
    [
        (f"git+{ADDRESS}/", True),
        (f"git+{ADDRESS}@main#egg=fractal-gallery", True),
        ("git+https://gitlab.com/group/team/stars@tree/one", True),
        (f"{ADDRESS}/releases/download/v1/fractal_gallery-1.0-py3-none-any.whl#sha256=0f", True),
        (f"git+{ADDRESS}.git@release/1.0", True),
        (f"fractal-gallery @ git+{ADDRESS}@main#subdirectory=tools/gallery", True),
        (f"{ADDRESS}/archive/main.zip", True),
        ("git+ssh://git@github.com/Maker/stars@main", False),
        ("git+file:///C:/My%20code/stars", False),
    ],
)
def test_an_address_is_taken_as_given_with_a_warning_unless_it_is_public(text, is_public):
    assert refusal_of(text) is None
    requirement = given_requirement(text)
    assert (requirement.text, requirement.doubt is None) == (text, is_public)
