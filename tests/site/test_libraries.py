"""Pyodide and the editor, as the site carries them."""

import json
import shutil

import pytest

from fractal_gallery.site.pages.libraries import find_libraries
from tests.support import ROOT, SOURCE, not_in_quick


@pytest.fixture(scope="session")
def packages():
    not_in_quick("npm's packages")


def test_the_pins_are_those_of_the_locked_packages(packages, site):
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for library in find_libraries(SOURCE):
        assert library.version == locked[f"node_modules/{library.name}"]["version"]
        for name in library.pins:
            carried = site / f"assets/{library.name}-{library.version}" / name
            assert carried.read_bytes() == (library.folder / name).read_bytes()


def test_a_build_without_the_libraries_says_so_in_a_line(packages, small):
    package = shutil.copytree(ROOT / "node_modules/pyodide", small.folder / "node_modules/pyodide")
    (package / "pyodide.mjs").write_bytes(b"another version")
    result = small.run("build")
    assert (result.returncode, result.stderr) == (0, "")
    assert 'run "fractal-gallery fetch-pyodide".' in result.stdout.splitlines()[1]
    assert not list(small.out.glob("assets/pyodide-*"))
    assert not list(small.out.glob("assets/prism-code-editor-*"))
