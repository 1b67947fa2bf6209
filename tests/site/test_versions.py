"""Pages caches every file, so what a page loads must change its address when it changes."""

import posixpath
import re
from urllib.parse import unquote

from tests.support import CARPET_RULE, snapshot

BASE = "https://reader.github.io/repo/"
ADDRESS = re.compile(r'"([^"\s<>]+/[^"\s<>]+\.(?:png|svg|gif|txt|py|pdf|js|css)(?:\?[^"]*)?)"')


def loaded_files(site):
    """The content behind each address that a page holds, in an attribute or in its data."""
    files, found = snapshot(site), {}
    for page in (name for name in files if name.endswith(".html")):
        for link in ADDRESS.findall(files[page].decode()):
            address = posixpath.normpath(posixpath.join(page, "..", link))
            address = link.removeprefix(BASE) if link.startswith(BASE) else address
            if content := files.get(unquote(address.partition("?")[0])):
                found[address] = content
    return found


def build_with(small, mark):
    small.write_pattern("rule.py", CARPET_RULE.replace('"*"', f'"{mark}"'))
    small.write_pattern("solutions/a.py", f"print({mark!r})")
    small.write("notes/photo.png", mark)
    small.write("notes/paper.pdf", mark)
    small.build(BASE)
    return loaded_files(small.out)


def test_no_address_outlives_its_content_and_no_path_changes(small):
    small.write_pattern("problem.en.md", "![[2447/9#split]]")
    copied = f"![]({BASE}2447/calls.gif) ![]({BASE}2447/27.png?v=0123456789)"
    small.write("notes/a.md", f"![[photo.png]] [[paper.pdf]] ![[2447/9#call=0]]\n\n{copied}")
    small.write("notes/same.png", "same")
    small.write("notes/b.md", "![[same.png]]")
    before, after = build_with(small, "*"), build_with(small, "**")

    assert [name for name in before.keys() & after.keys() if before[name] != after[name]] == []
    # The family is an asset, which nobody links to, and so may be renamed.
    paths = [
        {name.partition("?")[0] for name in files if "/family-" not in name}
        for files in (before, after)
    ]
    assert paths[0] == paths[1]
    renewed = " ".join(after.keys() - before.keys())
    for name in (
        "photo",
        "paper",
        "a.py",
        "3.txt",
        "cover.svg",
        "calls.gif",
        "card",
        "split",
        "family",
    ):
        assert name in renewed
    assert "same" not in renewed
    assert "0123456789" not in small.page("notes/a")


def test_a_file_has_one_address_on_every_page(small):
    small.write("notes/a.md", f"![]({BASE}2447/calls.gif) ![]({BASE}2447/27.png)")
    paths = [address.partition("?")[0] for address in build_with(small, "*")]
    assert len(paths) == len(set(paths))
