"""Where this copy of the generator came from. It asks pip's record and git, and no network."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from fractal_gallery.base.addresses import public_address
from fractal_gallery.base.git import Git
from fractal_gallery.base.reading import PACKAGE


class Download(NamedTuple):
    """Installed straight from a repository that others can reach."""

    address: str
    commit: str


class Clone(NamedTuple):
    """Installed from a repository on this machine, or running in one."""

    git: Git
    commit: str

    def addresses(self) -> dict[str, str]:
        """Of each remote that others can reach, with origin first."""
        remotes = sorted((self.git.ask("remote") or "").split(), key=lambda name: name != "origin")
        return {
            remote: address
            for remote in remotes
            if (address := next(filter(None, map(public_address, self.git.urls_of(remote))), None))
        }


def provenance() -> Download | Clone | None:
    if not (PACKAGE / "bundled").is_dir():
        return _clone(PACKAGE.parents[1], "HEAD")
    # These are slow to load, and a checkout needs neither.
    from importlib.metadata import distributions
    from urllib.request import url2pathname

    installed = next(iter(distributions(name="fractal-gallery", path=[str(PACKAGE.parent)])), None)
    record = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    url, commit = record.get("url", ""), record.get("vcs_info", {}).get("commit_id")
    if "subdirectory" in record:
        return None
    if url.startswith("file:"):
        return _clone(Path(url2pathname(urlsplit(url).path)), commit or "HEAD")
    address = public_address(url)
    return Download(address, commit) if address and commit else None


def generator_address() -> str | None:
    match provenance():
        case Download(address):
            return address
        case Clone() as clone:
            return next(iter(clone.addresses().values()), None)
    return None


def _clone(folder: Path, commit: str) -> Clone | None:
    # Git would also answer for a repository that the folder merely lies in.
    is_clone = (folder / ".git").exists()
    return Clone(Git(folder), commit) if is_clone and shutil.which("git") else None
