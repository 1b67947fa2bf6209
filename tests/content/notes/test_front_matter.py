from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fractal_gallery.content.notes.front_matter import FrontMatter


def front(*lines):
    return FrontMatter("\n".join(["---", *lines, "---", "Body"]))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("[BOJ 2448] 별", "[BOJ 2448] 별"),
        ("[BOJ 2448]", "[BOJ 2448]"),
        ("Stars: part #2", "Stars: part #2"),
        ("no", "no"),
        ('"say \\"hi\\""', 'say "hi"'),
        ('"Koch" again', '"Koch" again'),
        (">\n  folded\n  words", "folded words"),
    ],
)
def test_a_title_is_what_was_typed(typed, title):
    assert front(f"title: {typed}").text("title") == title


@pytest.mark.parametrize("typed", [" [a, b]", " a, b", "\n  - a\n  - b", "\n- a\n- b", " #a #b"])
def test_tags_may_be_a_list_or_text(typed):
    assert front(f"tags:{typed}", "title: T").names("tags") == ("a", "b")


@pytest.mark.parametrize(
    "typed", ["2026-03-05", "2026.3.5", "2026. 3. 5.", "2026년 3월 5일", '"2026-03-05 09:00 +0900"']
)
def test_a_date_may_be_spelt_in_many_ways(typed):
    assert front(f"date: {typed}").date() == date(2026, 3, 5)


@pytest.mark.parametrize(
    ("typed", "names", "warns"),
    [("A #remark", ("A",), True), ("A # remark", ("A",), False), ('"A #1"', ("A #1",), False)],
)
def test_a_remark_is_no_name(typed, names, warns):
    note = front(f"author: {typed}")
    assert (note.names("author")[:1], note.may_hide_too_much) == (names, warns)


def test_logseqs_properties_are_front_matter():
    note = FrontMatter("title:: T\ntags:: [[a b]], c\nlevel:: gold\n\n- Body")
    assert (note.text("title"), note.names("tags")) == ("T", ("a b", "c"))
    assert note.body == "\n\nlevel: gold\n\n- Body"


def test_a_note_keeps_its_line_numbers():
    assert front("draft: false").body == "\n\n\nBody"


@pytest.mark.parametrize("prose", ["Just words.", "메모: 오늘 배운 것\n\n첫 문단"])
def test_prose_between_two_rules_is_kept(prose):
    assert FrontMatter(f"---\n{prose}\n---\n").body == f"---\n{prose}\n---\n"


@given(st.lists(st.sampled_from([*"[]{}\"'&*!|>#:-\n \\", "title:", "tags:", "\\U", "---", "a"])))
def test_any_front_matter_can_be_read(parts):
    text = "---\n" + "".join(parts) + "\n---\nBody"
    note = FrontMatter(text)
    assert note.body.count("\n") == text.count("\n")
    assert "\n" not in note.text("title")
    assert all(note.names("tags"))
