"""What a gallery's workflow gives pip, to install the generator."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fractal_gallery.authoring.pip_address import ADDRESS
from fractal_gallery.base.addresses import public_address
from fractal_gallery.base.git import Git
from fractal_gallery.base.provenance import Clone, Download, provenance
from fractal_gallery.base.reading import PACKAGE, bundled


class Requirement(NamedTuple):
    text: str | None
    doubt: str | None = None
    """Why there is none, or why it may not do what its user expects."""


def given_requirement(text: str) -> Requirement:
    found = ADDRESS.fullmatch(text)
    if found and found["scheme"] == "https" and public_address(found["url"].partition("@")[0]):
        return Requirement(text)
    doubt = f"GitHub may not reach {text}. Before you push, make GENERATOR a public https address."
    return Requirement(text, doubt)


def own_requirement() -> Requirement:
    match provenance():
        case Download(address, commit):
            return Requirement(f"git+{address}@{commit}")
        case Clone() as clone:
            return _newest_pushed(clone)
    return Requirement(None, "This copy of the generator came from no git address that is public.")


def _newest_pushed(clone: Clone) -> Requirement:
    """GitHub can install only a commit that a remote has."""
    git, addresses = clone.git, clone.addresses()
    pushed: dict[str, str] = {}
    for remote, address in addresses.items():
        tips = git.run("rev-parse", f"--remotes={remote}").split()
        if tips and (commit := git.ask("merge-base", clone.commit, *tips)):
            pushed.setdefault(commit, address)
    if not pushed:
        fault = "no commit that is known to be pushed" if addresses else "no public remote"
        return Requirement(None, f"The generator's clone, {git.folder}, has {fault}.")
    newest = max(pushed, key=lambda commit: int(git.run("rev-list", "--count", commit)))
    doubt = (
        f"This copy of the generator differs from {newest[:7]}, the newest pushed commit of "
        f"{git.folder}. The site will be built with that commit. For another, change GENERATOR."
    )
    text = f"git+{pushed[newest]}@{newest}"
    return Requirement(text, None if _is_this_copy(git, newest) else doubt)


def _is_this_copy(clone: Git, commit: str) -> bool:
    """Pip records no commit for a folder, and the clone may have moved on or been edited since."""
    running = {"generator/fractal_gallery": PACKAGE, "templates": bundled("templates")}
    repository = clone.run("rev-parse", "--absolute-git-dir")
    with TemporaryDirectory() as temporary:
        index = str(Path(temporary, "index"))
        for name, folder in running.items():
            git = Git(folder, GIT_DIR=repository, GIT_WORK_TREE=".", GIT_INDEX_FILE=index)
            is_read = git.ask("read-tree", f"{commit}:{name}") is not None
            if not is_read or git.ask("diff", "--quiet") is None:
                return False
    return True
