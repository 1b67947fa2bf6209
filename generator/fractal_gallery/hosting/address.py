"""Where GitHub Pages serves a repository."""

import re
import shutil
from pathlib import Path

from fractal_gallery.base.addresses import public_address
from fractal_gallery.base.git import Git

_ON_GITHUB = re.compile(r"https://github\.com/([\w-]+)/([\w.-]+)")


def pages_address(git: Git, remote: str) -> str | None:
    """None unless the repository that `remote` names is on GitHub."""
    for url in git.urls_of(remote):
        if found := _ON_GITHUB.fullmatch(public_address(url) or ""):
            host = f"{found[1]}.github.io".lower()
            return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
    return None


def published_address(source: Path) -> str | None:
    """A best guess for the preview, which works without git too."""
    return pages_address(Git(source), "origin") if shutil.which("git") else None
