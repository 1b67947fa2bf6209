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
    "typed",
    [
        *("2026-03-05", "2026.3.5", "2026. 3. 5.", "2026년 3월 5일", '"2026-03-05 09:00 +0900"'),
        *("2026-03-05T09:00:00.000Z", "'Mar 05 2026'", "March 5th, 2026 9:00 PM", "5 March 2026"),
    ],
)
@pytest.mark.parametrize("key", ["date", "published", "pubDate"])
def test_a_date_may_be_spelt_in_many_ways(key, typed):
    assert front(f"{key}: {typed}").date() == date(2026, 3, 5)


@pytest.mark.parametrize("key", ["Time (min)", "점수(5)", "og.image", "📅 날짜", '"a/b"', "C++"])
@pytest.mark.parametrize("closing", ["---", "--", "----", "—"])
def test_any_key_may_come_first_and_a_dash_may_be_lost(key, closing):
    note = FrontMatter(f"---\n{key}: 3\ntitle: T\n{key}: 4\n{closing}\n\nOne\n\n---\n\nTwo")
    assert (note.text("title"), note.body.split()) == ("T", ["One", "---", "Two"])
    assert note.line_of_stray_words is None


@pytest.mark.parametrize(
    "block",
    [
        "---\n작성자: 홍\n태그: [\n  a,\n]\n---",
        '---\n{\n"Email": "a"\n}\n---',
        "+++\n[[Menu]]\na = 1\n+++",
    ],
)
def test_whatever_a_parser_would_take_is_front_matter(block):
    assert FrontMatter(f"{block}\nBody").body.strip() == "Body"


def test_a_paragraph_that_a_missing_line_left_in_the_front_matter_is_pointed_out(small):
    small.note("---\ntitle: T\n\nFirst paragraph.\n\n---\n\nSecond.")
    assert "<h1>T</h1>" in small.page("notes/note")
    assert "note.md:4: This lies within the front matter" in small.warnings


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


@pytest.mark.parametrize("prose", ["Just words.", "메모: 오늘 배운 것\n\n첫 문단", "**Time**: 3"])
def test_prose_between_two_rules_is_kept(prose):
    assert FrontMatter(f"---\n{prose}\n---\n").body == f"---\n{prose}\n---\n"


@given(st.lists(st.sampled_from([*"[]{}\"'&*!|>#:-\n \\", "title:", "tags:", "\\U", "---", "a"])))
def test_any_front_matter_can_be_read(parts):
    text = "---\n" + "".join(parts) + "\n---\nBody"
    note = FrontMatter(text)
    assert note.body.count("\n") == text.count("\n")
    assert "\n" not in note.text("title")
    assert all(note.names("tags"))
