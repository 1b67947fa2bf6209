"""What a note takes from its folder and its front matter, and the programs beside it."""

import re

import pytest

from tests.support import snapshot, words_in

OPTED_IN = 'format = 1\ntitle = "Small"\nshow_programs = true\n'


def details(small, slug, facet):
    return re.findall(f'data-facet="{facet}">([^<]*)', small.page(f"notes/{slug}"))


@pytest.mark.parametrize(
    ("typed", "authors"),
    [
        ("author: 김민준", ["김민준"]),
        ("authors: [Ann O'Neil, '@bob']", ["Ann O&#39;Neil", "@bob"]),
        ("author: Ann <secret@example.com>", ["Ann"]),
        ("author:\n  name: Ann\n  email: secret@example.com\n  link: https://secret", ["Ann"]),
        ("author: { name: Ann, email: secret@example.com }", ["Ann"]),
        ("author: secret@example.com", []),
    ],
)
def test_an_author_is_a_name_and_no_address(small, typed, authors):
    small.note(f"---\n{typed}\n---\nText.")
    assert details(small, "note", "author") == authors
    assert b"secret" not in small.published()


def test_a_readme_alone_is_filed_one_folder_up(small):
    small.write("notes/Ann/README.md", "# Ann")
    small.write("notes/Ann/Week 1/2447/README.md", "# Stars")
    small.build()
    assert details(small, "ann", "folder") == ["Ann/"]
    assert details(small, "ann/week-1/2447", "folder") == ["Ann/Week 1/"]


def test_programs_are_published_only_on_request(small):
    small.write("notes/a/README.md", "# Stars")
    small.write("notes/a/stars.py", "stars_of_mine < 1")
    small.write("notes/a/Main.java", "class Main {}")
    small.write("notes/a/__init__.py", "")
    small.build()
    assert b"stars_of_mine" not in small.published()
    small.write("site.toml", OPTED_IN)
    small.build()
    shown = words_in(small.page("notes/a"))
    assert "Main.java Java class Main {} Copy stars.py Python stars_of_mine < 1 Copy" in shown
    assert "__init__" not in shown


def test_nothing_of_a_draft_reaches_the_index_or_a_pattern(small):
    small.write("site.toml", OPTED_IN)
    draft = "---\ndraft: true\nauthor: SECRET\ntags: [SECRET]\n---\n# BOJ 2447 SECRET"
    for name in ("mine.md", "SECRET/README.md", "mixed/mine.md", "open/SECRET/README.md"):
        small.write(f"notes/{name}", draft)
    for folder in (".", "mixed", "open", "open/drafts"):
        small.write(f"notes/{folder}/README.md", "# Shown")
    small.write("notes/plain/note.md", "# Shown")
    for folder in (".", "SECRET", "mixed", "plain", "open/SECRET", "open/drafts"):
        small.write(f"notes/{folder}/a.py", "SECRET")
    [warning] = small.build().warnings
    assert b"SECRET" not in small.published()
    assert "mine.md: The programs beside this draft are not shown" in str(warning)


def test_a_program_that_cannot_be_shown_is_only_a_warning(small):
    small.write("site.toml", OPTED_IN)
    small.write("notes/a/README.md", "# Stars")
    small.write("notes/a/long.py", "#" * 100_001)
    small.write("notes/a/odd.py", "# 재귀로 그린 별".encode()[:-1])
    long, odd = map(str, small.build().warnings)
    assert "long.py: Not shown: it has over 100,000 characters" in long
    assert "odd.py:1: Not shown. Cannot read this as text" in odd


def test_a_program_saved_on_windows_gives_the_same_site(small):
    small.write("site.toml", OPTED_IN)
    small.write("notes/2447/README.md", "# Stars")
    small.write("notes/2447/a.py", "# 별 찍기\nprint(1)\n")
    small.build()
    clean = snapshot(small.out)
    small.write("notes/2447/a.py", "# 별 찍기\r\nprint(1)\r\n\r\n".encode("cp949"))
    [warning] = small.build().warnings
    assert "a.py: Read as Korean CP949" in str(warning)
    assert snapshot(small.out) == clean


@pytest.mark.parametrize(
    ("readme", "name", "offered"),
    [
        ("# Week 1\n\nBOJ 2447 and [[twin]]", "a.py", ["sierpinski-carpet", "twin"]),
        ("# 2447\n\nLike [[twin]].", "a.py", ["sierpinski-carpet"]),
        ("# 2447", "twin.py", ["twin"]),
        ("# 2447", "1000.py", []),
        ("# 2447", "a.c", []),
        ("# Week 1", "a.py", []),
    ],
)
def test_a_python_program_is_offered_to_the_pattern_that_it_draws(small, readme, name, offered):
    small.write("site.toml", OPTED_IN)
    settings = small.source / small.PATTERN / "pattern.toml"
    small.write_pattern(
        "pattern.toml", settings.read_bytes() + b'origins = [{problem = "BOJ 2447"}]'
    )
    small.write("patterns/twin/pattern.toml", 'title = "Twin"\nsizes = [1]')
    small.write("patterns/twin/rule.py", "def figure(n): return ['*']")
    small.write("notes/a/README.md", readme)
    small.write(f"notes/a/{name}", "print(1)")
    small.build()
    assert re.findall(r"([\w-]+)/try/#bytes", small.page("notes/a")) == offered
