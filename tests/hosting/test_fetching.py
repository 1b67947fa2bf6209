"""fetch-pyodide."""

from tests.support import SmallGallery, require, run_cli, snapshot


def test_it_works_inside_another_project_and_leaves_that_alone(tmp_path):
    require("npm")
    small = SmallGallery(tmp_path / "my gallery")
    small.write("../../package.json", '{"workspaces": ["*"]}')
    small.write("../package.json", '{"dependencies": {"mine": "file:nowhere"}}')
    small.write("../node_modules/other/index.js", "Mine")
    small.write("../node_modules/pyodide/pyodide.mjs", "Another version")
    assert (
        "with the same --source" in run_cli("build", "--source", small.source, cwd=tmp_path).stdout
    )
    before = snapshot(tmp_path)

    assert run_cli("fetch-pyodide", "--source", small.source, cwd=tmp_path).returncode == 0
    changed = {name for name, _ in snapshot(tmp_path).items() ^ before.items()}
    assert {"/".join(name.split("/")[:3]) for name in changed} == {
        "my gallery/node_modules/pyodide",
        "my gallery/node_modules/prism-code-editor",
    }
    assert "CDN" not in small.run("build").stdout
    assert list(small.out.glob("assets/pyodide-*/pyodide.asm.wasm"))
    assert "already in" in small.run("fetch-pyodide", env={"PATH": ""}).stdout


def test_without_npm_it_says_what_to_install(small):
    done = small.run("fetch-pyodide", env={"PATH": ""})
    assert (done.returncode, "Install Node.js" in done.stderr) == (1, True)


def test_a_failed_download_changes_nothing(small, tmp_path_factory):
    require("npm")
    small.write("../node_modules/pyodide/pyodide.mjs", "Another version")
    before = snapshot(small.folder)
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path_factory.mktemp("a"))}
    done = small.run("fetch-pyodide", env=offline)
    assert (done.returncode, "Check your connection" in done.stderr) == (1, True)
    assert snapshot(small.folder) == before
