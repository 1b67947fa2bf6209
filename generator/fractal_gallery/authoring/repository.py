"""The files around a source folder that make it a repository which deploys itself."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from fractal_gallery.authoring.pip_address import EXAMPLE
from fractal_gallery.authoring.requirement import given_requirement, own_requirement
from fractal_gallery.base.filenames import legible, on_disk
from fractal_gallery.base.git import Git
from fractal_gallery.base.reading import entries, read_text
from fractal_gallery.base.writing import new_file

_STARTER = Path(__file__).with_name("starter") / "repository"
_WORKFLOWS = ".github/workflows"


class Outcome(NamedTuple):
    path: Path
    is_new: bool
    warnings: Sequence[str] = ()


def add_readme(gallery: Path) -> Outcome:
    for path in sorted(gallery.iterdir()):
        if path.name.lower().partition(".")[0] == "readme":
            return Outcome(path, False)
    new_file(path := gallery / "README.md", read_text(_STARTER / "README.md"))
    return Outcome(path, True)


def add_gitignore(gallery: Path) -> Outcome:
    path = gallery / ".gitignore"
    if not (path.exists() or path.is_symlink()):
        new_file(path, read_text(_STARTER / "gitignore"))
        return Outcome(path, True)
    ignored = {line.strip().strip("/*") for line in read_text(path).splitlines()}
    lacking = [name for name in ("public", "node_modules") if name not in ignored]
    return Outcome(path, False, [f'Add the line "/{name}/" to it.' for name in lacking])


def add_workflow(gallery: Path, generator: str | None) -> Outcome:
    """GitHub reads workflows only at the top of a repository, which may be above the gallery."""
    gallery = gallery.resolve()
    top = _top_of(gallery)
    if existing := _pages_workflow(top):
        return Outcome(existing, False, _about_existing(read_text(existing), generator))
    path = top / _WORKFLOWS / "pages.yml"
    requirement = given_requirement(generator) if generator else own_requirement()
    if not requirement.text:
        remedy = f'To add it, run init again with "--generator {EXAMPLE}".'
        return Outcome(path, False, [f"Not written. {requirement.doubt} {remedy}"])
    values = {"generator": requirement.text, "folder": legible(gallery.relative_to(top)).as_posix()}
    template = Template(read_text(_STARTER / "pages.yml"))
    new_file(path, template.safe_substitute({key: _quoted(text) for key, text in values.items()}))
    warnings = [requirement.doubt] if requirement.doubt else []
    if top != gallery:
        warnings.append(
            "The gallery lies in this repository, and will replace any Pages site that it has. "
            'To keep them apart, delete this file, then run "git init" and init in the gallery.'
        )
    return Outcome(path, True, warnings)


def _top_of(gallery: Path) -> Path:
    """The top of the repository that the gallery will be pushed in."""
    git = Git(gallery)
    if not (found := shutil.which("git") and git.ask("rev-parse", "--show-toplevel")):
        return gallery
    top = Path(on_disk(found)).resolve()
    # A clone of the generator has its own site, and a home folder is kept for its settings.
    is_for_other_things = (top / "site_src").is_dir() or top == Path.home().resolve()
    is_ignored = git.ask("check-ignore", "site_src") is not None
    return gallery if is_for_other_things or is_ignored else top


def _pages_workflow(top: Path) -> Path | None:
    """A repository has one Pages site, so a second workflow would fight the first for it."""
    for name, path in entries(top / _WORKFLOWS).items():
        is_workflow = name.endswith((".yml", ".yaml"))
        if name == "pages.yml" or (is_workflow and "actions/deploy-pages" in read_text(path)):
            return path
    return None


def _about_existing(workflow: str, generator: str | None) -> list[str]:
    if "fractal-gallery" not in workflow:
        return ["It builds no gallery. To deploy the gallery, delete it and run init again."]
    if generator and _quoted(generator) not in workflow:
        return ["--generator was not used. Edit this file, or delete it and run init again."]
    return []


def _quoted(text: str) -> str:
    """For YAML, and for GitHub, which evaluates ${{ even between quotes."""
    return json.dumps(text.replace("${{", "${{ '${{' }}"), ensure_ascii=False)
