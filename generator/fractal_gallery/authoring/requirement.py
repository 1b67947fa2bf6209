"""What a gallery's workflow gives pip, to install the generator."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fractal_gallery.base.addresses import public_address
from fractal_gallery.base.git import Git
from fractal_gallery.base.provenance import Clone, Download, provenance
from fractal_gallery.base.reading import PACKAGE, bundled

EXAMPLE = "git+https://github.com/OWNER/REPOSITORY@main"

_ADDRESS = re.compile(
    r"(?:fractal[-_]gallery *@ *)?(?P<git>git\+)?(?P<url>(?P<scheme>[a-z]+)://"
    r"(?:(?P<user>[^/\s]*)@)?(?P<host>[\w.:-]*)(?P<path>/[\w./~%+:@-]+))(?:#[\w./=&-]+)?"
)
# A branch's or a commit's page, as a browser shows it, or an "@" with nothing after it.
_NO_REVISION = re.compile(r"^/[^/@]+/[^/@]+(?:/-)?/(?:tree|commit)/|@$")
_ARCHIVES = (".whl", ".zip", ".tar.gz")


class Requirement(NamedTuple):
    text: str | None
    doubt: str | None = None
    """Why there is none, or why it may not do what its user expects."""


def refusal_of(text: str) -> str | None:
    """Never repeats the text, which may hold a password."""
    if not (found := _ADDRESS.fullmatch(text)):
        return (
            f"Give an address in the form {EXAMPLE}. The generator is not on PyPI, so for a bare "
            "name pip would install someone else's package."
        )
    if found["user"] and (found["scheme"], found["user"]) != ("ssh", "git"):
        return "Take the user name and password out, since the workflow will be committed."
    if not (found["git"] or found["path"].endswith(_ARCHIVES)):
        return f'Put "git+" before a repository\'s address, as in {EXAMPLE}.'
    if "/OWNER/REPOSITORY" in found["path"]:
        return "Put the owner and the name of the generator's repository for OWNER/REPOSITORY."
    if found["git"] and _NO_REVISION.search(found["path"]):
        return f'End the address with "@" and a branch, a tag or a commit, as in {EXAMPLE}.'
    return None


def given_requirement(text: str) -> Requirement:
    found = _ADDRESS.fullmatch(text)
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
