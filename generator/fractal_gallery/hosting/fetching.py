"""Fetching Pyodide and the editor with npm, for the site to carry."""

import shutil
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fractal_gallery.base.errors import GalleryError
from fractal_gallery.base.writing import patiently
from fractal_gallery.site.pages.libraries import libraries_in


def fetch_libraries(node_modules: Path) -> list[str]:
    """Fetches those that are absent or damaged, and gives their names and versions."""
    wanted = {each.name: each.package for each in libraries_in(node_modules) if not each.folder}
    if not wanted:
        return []
    if not (npm := shutil.which("npm")):
        raise GalleryError(
            "npm is not installed. Install Node.js, which has it, or let the try pages use a CDN."
        )
    node_modules.mkdir(exist_ok=True)
    # Run in place, npm would edit the nearest package.json, and remove packages that it lacks.
    with TemporaryDirectory(prefix=".", dir=node_modules) as temporary:
        apart = Path(temporary)
        _install(npm, [*wanted.values()], apart)
        fetched = {each.name: each.folder for each in libraries_in(apart / "node_modules")}
        for name, package in wanted.items():
            if not (folder := fetched[name]):
                raise GalleryError(
                    f"The {package} that npm gave is not the one that the pages expect, and was "
                    "not kept. Check which registry npm uses."
                )
            if (place := node_modules / name).exists():
                patiently(partial(place.rename, apart / name))
            patiently(partial(folder.rename, place))
    return [*wanted.values()]


def _install(npm: str, packages: list[str], folder: Path) -> None:
    (folder / "package.json").write_bytes(b"{}")  # or npm would look for one further up
    options = "--ignore-scripts", "--no-audit", "--no-fund", "--no-workspaces", "--loglevel=error"
    command = [npm, "install", *options, *packages]
    if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode:
        raise GalleryError("npm failed, and says why above. Check your connection, then try again.")
