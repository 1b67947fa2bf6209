"""Every build of the same sources gives the same bytes, and rewrites no more than it must."""

import os
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.site.output.builds import FEWER_SIZES, cold
from tests.support import CARPET_RULE, SmallGallery, examples, slow, snapshot


def test_a_rebuild_rewrites_only_what_changed(small):
    small.build()
    before = {path: path.stat().st_ino for path in small.out.rglob("*.*") if path.is_file()}
    assert small.build().written == 0
    small.write_pattern("problem.en.md", "Other words.")
    small.build()
    rewritten = {path.name for path, inode in before.items() if path.stat().st_ino != inode}
    assert rewritten == {"index.html", "text-0.js", "manifest.json", "manifest.spare.json"}


@slow
def test_builds_are_identical_whatever_the_surroundings(tmp_path):
    sites = []
    for folder, seed, zone, locale in (
        ("a", "1", "UTC", "C.UTF-8"),
        ("깊은/b", "2", "Asia/Seoul", "C"),
    ):
        small = SmallGallery(tmp_path / folder)
        small.write(
            "notes/별.md", "---\ndate: 2026-03-05\ntags: a, b, c\n---\n![[2447/9#split]] ![](a.png)"
        )
        small.write("notes/a.png", "picture")
        env = {"PYTHONHASHSEED": seed, "TZ": zone, "LC_ALL": locale}
        assert small.run("build", "--base-url", "https://example.com/", env=env).returncode == 0
        sites.append(snapshot(small.out))
    assert sites[0] == sites[1]


def damage(small, position, content):
    files = sorted(name for name in snapshot(small.out) if not name.startswith("."))
    if files and content is None:
        (small.out / files[position % len(files)]).unlink()
    elif files:
        path = small.out / files[position % len(files)]
        path.write_bytes(content + path.read_bytes()[len(content) :])


EDITS = [
    lambda small: small.write_pattern("problem.en.md", "![[sierpinski-carpet/3]]"),
    lambda small: small.write_pattern("rule.py", CARPET_RULE.replace('"*"', '"#"')),
    lambda small: small.write_pattern("rule.py", CARPET_RULE.replace("#.#", ".#.")),
    lambda small: small.write_pattern("pattern.toml", FEWER_SIZES),
    lambda small: small.write_pattern("pattern.toml", FEWER_SIZES + "\n[figure]\ncell = 1"),
    lambda small: small.write_pattern("solutions/a.py", "print()"),
    lambda small: small.write("site.toml", 'format = 1\ntitle = "T"\nlanguages = ["ko"]'),
    lambda small: small.write(
        "site.toml", 'format = 1\ntitle = "T"\nbase_url = "https://a.example"'
    ),
    lambda small: small.write("notes/a/b.md", "[[sierpinski-carpet]] ![](c.png)"),
    lambda small: small.write("notes/a/c.png", "picture"),
    lambda small: small.write("../templates/partials/footer.html", "Ours"),
    lambda small: small.write("../templates/styles/ours.css", "a { color: teal }"),
    lambda small: shutil.rmtree(small.source / "notes", ignore_errors=True),
    lambda small: shutil.rmtree(small.folder / "templates", ignore_errors=True),
]
damages = st.builds(
    lambda position, content: lambda small: damage(small, position, content),
    st.integers(0, 99),
    st.sampled_from([None, b"?"]),
)


@given(
    st.lists(
        st.lists(st.sampled_from(EDITS) | damages, min_size=1, max_size=4), min_size=1, max_size=3
    )
)
@settings(max_examples=examples(25))
@pytest.mark.usefixtures("no_shortcuts")
def test_any_edits_and_a_rebuild_give_the_bytes_of_a_cold_build(tmp_path_factory, rounds):
    small = SmallGallery(tmp_path_factory.mktemp("edits"))
    small.build()
    for edits in rounds:
        for edit in edits:
            edit(small)
        small.build()
    assert snapshot(small.out) == cold(small)


@pytest.mark.parametrize("name", ["sierpinski-carpet/9.txt", ".fractal-gallery/manifest.json"])
def test_damage_that_keeps_size_and_time_is_repaired(small, name):
    small.build()
    path = small.out / name
    stat = path.stat()
    path.write_bytes(b"?" * stat.st_size)
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    small.write_pattern("pattern.toml", 'title = "Carpet"\nsizes = [9]')
    small.build()
    assert snapshot(small.out) == cold(small)
