"""Running git."""

import os
import re
import subprocess
from pathlib import Path

from fractal_gallery.base.errors import GalleryError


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

    def urls_of(self, remote: str) -> list[str]:
        """The address as configured comes first: an insteadOf rule may point it at a mirror."""
        urls = self.ask("config", f"remote.{remote}.url"), self.ask("remote", "get-url", remote)
        return [url for url in urls if url]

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
