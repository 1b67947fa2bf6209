"""Running git in the repository that holds a gallery."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from fractal_gallery.base.errors import GalleryError

_GITHUB = re.compile(
    r"(?:^|[@/.])github\.com(?:-[\w.-]+)?(?::\d+)?[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?$", re.I
)


class Git:
    def __init__(self, folder: Path, **environment: str) -> None:
        self.folder = folder
        self._environment = os.environ | environment

    def run(self, *arguments: str, stdin: str = "", failure: str = "Git failed.") -> str:
        """What git printed. If it fails, `failure` is followed by git's own words."""
        done = self._run(arguments, stdin)
        if done.returncode:
            said = re.sub(r"(?<=//)[^/@\s]+@", "", done.stderr.decode(errors="replace").strip())
            raise GalleryError(f"{failure} Git said:\n  " + said.replace("\n", "\n  "))
        return _printed(done)

    def ask(self, *arguments: str) -> str | None:
        """What git printed, or None if it failed."""
        done = self._run(arguments, "")
        return None if done.returncode else _printed(done)

    def _run(self, arguments: tuple[str, ...], stdin: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                ["git", *arguments],
                cwd=self.folder,
                env=self._environment,
                input=os.fsencode(stdin),
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise GalleryError("Git is not installed. Install it, then try again.") from None


def _printed(done: subprocess.CompletedProcess[bytes]) -> str:
    """The output may be a path, so bytes that are not UTF-8 are kept."""
    return done.stdout.decode(errors="surrogateescape").strip()


def pages_address(git: Git, remote: str) -> str | None:
    """Where GitHub Pages serves the repository that `remote` names, if it is on GitHub."""
    # The address as configured comes first: an insteadOf rule may point it at a mirror.
    for url in (git.ask("config", f"remote.{remote}.url"), git.ask("remote", "get-url", remote)):
        if found := _GITHUB.search(url or ""):
            host = f"{found[1]}.github.io".lower()
            return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
    return None


def published_address(source: Path) -> str | None:
    """A best guess for the preview, which works without git too."""
    return pages_address(Git(source), "origin") if shutil.which("git") else None
