"""Notes in the forms that people's apps save them in. Each file stands for a kind."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from tests.support import SmallGallery, words_in

SAVED = Path(__file__).with_name("fixtures") / "saved"


@pytest.fixture(scope="module")
def built_from(tmp_path_factory):
    @cache
    def build(folder):
        gallery = SmallGallery(tmp_path_factory.mktemp("saved"))
        shutil.copytree(SAVED / folder, gallery.source / "notes")
        gallery.write("site.toml", 'format = 1\ntitle = "Small"\nshow_programs = true\n')
        gallery.warnings = gallery.build().warnings
        return gallery

    return build


@pytest.fixture
def built(built_from):
    return built_from("usual")


def article(built, slug):
    return re.search(r"(?s)<article.*</article>", built.page(f"notes/{slug}"))[0]


@pytest.mark.parametrize(
    ("slug", "counts"),
    [
        ("windows-bom", {"<h1>카펫 복습": 1, 'carpet/9/"': 1, "--columns: 27": 1}),
        ("cp949", {"<h1>삼각형 메모": 1, "삼각형 메모": 1}),
        ("bracket-title", {"[BOJ 2448]": 1, "2026-03-05": 1, "<math": 2, "2*n-1": 2}),
        ("pasted-stars", {"***\n* *\n***<": 1, ">  *\n * *\n*****<": 1, "&lt;stdio.h&gt;": 2}),
        (
            "3주차/2447-별-찍기-10",
            {"<ul>": 2, "<strong>재귀(recursion)</strong>를": 1, "메모": 0, "/bracket-title/": 1},
        ),
        ("exported/2024-05-06-stars", {">2024-05-06</time>": 1}),
        ("exported/one-problem", {"stars.py": 1, "<pre": 1}),
        ("exported/remote-image", {'<img src="https://example.com/': 2, "height: 16px": 1}),
        ("exported/title-twice", {"Stars": 1}),
        ("exported/member-a", {"<h1>BOJ 2447 carpet": 1, "<h2": 0}),
        ("exported/quoted-prose", {"<blockquote>": 3, "<pre": 0}),
        ("exported/link-words/from", {">Week 4 contest</a>": 1, 'href="#task-7"': 1}),
        ("exported/span-dollar", {"$": 2, "<math": 0}),
        ("exported/mathjax", {"<math": 1, "mjx": 0}),
        ("exported/liquid", {"<pre": 1, "<blockquote><p>Mind the edge.</p>": 1, "{%": 0}),
        ("exported/bold", {"<strong>": 5, "*": 0}),
        ("exported/fence-then-rule", {"</pre><hr>\n<p>Next.</p>": 1}),
        (
            "exported/obsidian",
            {"<mark>": 1, 'id="fn1"': 1, ">^three": 0, 'class="embedded"': 2, "<math": 1},
        ),
        ("exported/lines", {"<br>": 3, "<li>": 3, "<pre": 0, "C#</h2>": 1, ">the carpet</a>": 1}),
    ],
)
def test_each_note_reads_as_it_did_in_its_app(built, slug, counts):
    assert {markup: article(built, slug).count(markup) for markup in counts} == counts


def test_the_index_sums_a_note_up_in_a_sentence(built):
    assert "Stars Split the square in nine" in words_in(built.page("notes"))


def test_a_note_that_names_a_problem_is_listed_on_its_page(built):
    assert 'exported/mention/">BOJ 2447 notes</a>' in built.page("sierpinski-carpet")


def test_usual_notes_get_no_warning_but_for_a_guessed_encoding(built):
    assert [(each.path.name, each.kind) for each in built.warnings] == [
        ("cp949.md", "Guessed encodings")
    ]


STUDY = "study-0123456789abcdef0123456789abcdef"


@pytest.mark.parametrize(
    ("slug", "counts"),
    [
        ("html-indented-number", {"<p>1. Cut it into 3<sup>k</sup>": 1, "<p>- Keep": 1, "<pre": 0}),
        ("nested-heading", {"Three calls.": 1, "Eight": 0, "source/#cost-1": 2}),
        ("percent-in-table", {"<td>%%</td>": 1, "All that follows should be shown.": 1}),
        ("percent-in-code", {"<code>%%": 2, "The last paragraph.": 1}),
        ("multiline-inline-math", {"<math": 1, "$": 0, "<pre": 0}),
        ("prose-ending-in-semicolon", {"<pre": 0}),
        ("cjk-emphasis", {"<em>": 3, "*": 0}),
        ("jupyter-style", {"<pre": 1, "<table>": 1, "{": 0, "style": 0, "head": 0}),
        ("table-under-item", {"<table>": 1, "|": 0}),
        ("img-comma", {'<img src="https://example.org/a.png" alt="carpet"': 1}),
        ("jekyll-habits", {'"tag">': 2, "TOC": 0, "<img": 1, "2448</a>에서": 1, "Eight calls.": 2}),
        ("post-url", {'2024-01-01-older/">the older post': 1}),
        (STUDY, {'fedcba9876543210/">#week1</a>': 1}),
        ("20240305-packed-date", {">2024-03-05</time>": 1}),
        ("2024-03-05", {">2024-03-05</time>": 1}),
        ("mkdocs-admonition", {'"admonition ': 3, "<details": 1, "<strong>n": 1, "!!!": 0}),
        ("docusaurus", {'"admonition tip"': 1, 'id="my-calls"': 1, '"#my-calls"': 1, ":::": 0}),
        ("logseq-page", {"<h1>Carpet notes": 1, "#recursion": 1, "::": 0, "<table>": 1}),
        ("tistory-image", {"[##_Image|": 1, "_##]": 1}),
    ],
)
def test_other_tools_notes_keep_their_words(built_from, slug, counts):
    html = article(built_from("more"), slug)
    assert {markup: html.count(markup) for markup in counts} == counts


def test_notions_ids_are_in_no_title_summary_or_menu(built_from):
    index = words_in(built_from("more").page("notes"))
    assert "Study/" in index
    assert not re.search("[0-9a-f]{32}", index)


def test_what_is_not_understood_gets_one_warning(built_from):
    expected = {
        "docusaurus.md": "Imports of MDX components are left out",
        "dot-folder-picture.md": "name starts with a dot",
        "hugo-shortcodes.md": "Hugo's shortcodes are left as typed",
        "mkdocs-tabs.md": "MkDocs are left as typed",
        "tistory-image.md": "Tistory's pictures and files are left as typed",
        "book.ipynb": "nbconvert",
        "page.mdx": "Rename it to .md",
    }
    warnings = built_from("more").warnings
    assert [warning.path.name for warning in warnings] == list(expected)
    assert all(expected[warning.path.name] in warning.message for warning in warnings)


def test_a_member_gets_their_own_files_and_none_of_anothers_draft(built_from):
    group = built_from("group")
    published = group.published()
    assert "A's review." in words_in(article(group, "member-a/2448"))
    assert (SAVED / "group/member-a/attachments/image.png").read_bytes() in published
    assert (SAVED / "group/member-b/image.png").read_bytes() not in published
    assert b"SECRET" not in published
    [warning] = group.warnings
    assert 'Dead link "sol.py"' in warning.message


def test_each_private_thing_is_held_back_with_a_warning(built_from):
    private = built_from("private")
    assert b"SECRET" not in private.published()
    files = sorted(path.name for path in (SAVED / "private").rglob("*.md"))
    warned = "\n".join(map(str, private.warnings))
    assert [name for name in files if name not in warned] == []
    assert re.match("Week 2 Shown.* Also shown.$", words_in(article(private, "comments")))
    assert words_in(article(private, "in-a-list")).endswith("Shown.")
    assert words_in(article(private, "mdx-comment")).endswith("Public words here.")


def test_each_ordinary_way_of_marking_a_note_holds(built_from):
    marks = built_from("marks")
    assert b"SECRET" not in marks.published()
    pages = {page.parent.name for page in marks.out.glob("notes/*/index.html")}
    assert pages == {"hidden-html", "odd-key", "photo", "week-5"}
    assert words_in(article(marks, "hidden-html")).endswith("Shown. Shown too.")
    assert "<h1>Carpet" in article(marks, "odd-key")
    assert [each.kind for each in marks.warnings] == [*["Private marks"] * 13, ""]


@pytest.mark.parametrize(
    ("slug", "counts"),
    [
        ("published-date", {">2026-03-05</time>": 1}),
        ("pub-date", {">2026-03-06</time>": 1}),
        ("cover-hidden", {"Words.": 1}),
        ("craft", {"Words.": 1}),
        ("tex", {"<math": 4, "$": 0, "(1)": 1}),
        ("short-rule", {"<h1>Short rule<": 1, " paragraph.</p>": 2}),
        ("mailbox", {'<a href="mailto:gil_dong@example.com">gil_dong@example.com</a>': 1}),
        ("a-plus-b", {"The sum.": 1}),
        ("a-b", {"The difference.": 1}),
        ("latin", {"<h1>Solução": 1, "Größe": 1}),
    ],
)
def test_an_ordinary_blog_builds_whole(built_from, slug, counts):
    html = article(built_from("ordinary"), slug)
    assert {markup: html.count(markup) for markup in counts} == counts
