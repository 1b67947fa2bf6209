"""The package as a newcomer gets it: installed outside the checkout, and used as the docs say."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from urllib.parse import unquote
from urllib.request import urlopen

import pytest

from tests.support import ROOT, add_remote, git, not_in_quick, previewing, snapshot

pytestmark = pytest.mark.xdist_group("installed")

DOCS = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"(?:^`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository with the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("checkout")
    for name in ("generator", "site_src", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for command in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        git(folder, *command)
    return folder


@pytest.fixture(scope="module")
def scripts(checkout, tmp_path_factory):
    """The scripts of a new environment that holds the wheel and only what it asks for."""
    not_in_quick("a network")
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", checkout)
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "pip", "install", *folder.glob("dist/*.whl"))
    return scripts


def follow(page, folder, scripts):
    """Does what a page of the docs says: writes its files, and runs its commands."""
    printed, commands = "", 0
    for name, language, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            (folder / name).write_bytes(body.encode())
        elif language == "text" and printed:
            assert printed == body
        for line in body.splitlines() if language == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            arguments = [scripts / "python" if word == "python" else word for word in arguments]
            commands += 1
            if program == "cd":
                folder /= arguments[0]
            elif arguments[:2] == ["remote", "add"]:
                add_remote(folder, arguments[-1])
            elif program == "git":
                git(folder, *arguments)
            elif [program, *arguments] == ["fractal-gallery", "serve"]:
                with previewing(folder, [scripts / program]) as url, urlopen(url) as home:
                    assert b'class="wall"' in home.read()
            elif program == "fractal-gallery":
                printed = run(scripts / program, *arguments, cwd=folder)
    assert commands


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_package_builds_the_bundled_gallery(route, scripts, checkout, site, tmp_path):
    if route == "git":
        run(
            scripts / "pip", "install", "--force-reinstall", "--no-deps", f"git+{checkout.as_uri()}"
        )
    assert "288 figures of 12 patterns" in run(scripts / "fractal-gallery", "build", cwd=tmp_path)
    built, expected = snapshot(tmp_path / "public"), snapshot(site)
    libraries = {name for name in expected if re.match("assets/.*/", name)}
    assert built.keys() == expected.keys() - libraries
    assert all(built[name] == expected[name] for name in built if name.endswith(".txt"))


def test_the_tutorial_leads_from_init_to_a_published_pattern(scripts, tmp_path):
    follow(ROOT / "docs/writing-a-pattern.md", tmp_path, scripts)
    remote = tmp_path / "my-gallery/remote.git"
    page = git(remote, "show", "gh-pages:letter-h/index.html")
    assert '"canonical" href="https://you.github.io/my-gallery/letter-h/"' in page
    assert "centred on each of its four tips" in page


@pytest.mark.parametrize("name", ["docs/checking.md", "docs/publishing.md", "README.md"])
def test_the_commands_that_the_docs_show_work(name, scripts, tmp_path):
    shutil.copytree(ROOT / "site_src", tmp_path / "site_src")
    solutions = ROOT / "site_src/patterns/sierpinski-carpet/solutions"
    shutil.copy(solutions / "rows.py", tmp_path / "my.py")
    shutil.copy(solutions / "Main.java", tmp_path)
    add_remote(tmp_path)
    follow(ROOT / name, tmp_path, scripts)


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_the_links_between_docs_are_alive(page):
    prose = re.sub(r"`.*?`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for link in re.findall(r"\]\((?!http)([^)]+)\)", prose):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
