import re
import unicodedata
from base64 import b64encode
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fractal_gallery import GalleryError
from tests.support import SmallGallery, examples, png_of, symlink, words_in


def test_a_note_links_to_and_shows_patterns_and_is_listed_on_theirs(small):
    prose = small.note("# Mine\n[[sierpinski-carpet/27#cell=1,2]] [[2447|my words]]\n\n![[2447/3]]")
    assert '<a href="../../sierpinski-carpet/27/#cell=1,2">Carpet (N = 27)</a>' in prose
    assert '<a href="../../sierpinski-carpet/">my words</a>' in prose
    assert "<code>***\n* *\n***</code>" in prose
    assert '<a href="../notes/note/">Mine</a>' in small.page("sierpinski-carpet")
    assert '<a href="../../ko/notes/note/">Mine</a>' in small.page("ko/notes")


def test_a_korean_note_gets_a_readable_address_and_the_korean_interface(small):
    folder = unicodedata.normalize("NFD", "3주차/2447.\u2005별\u2005찍기\u2005\uff0d\u200510")
    small.write(f"notes/{folder}/ReadMe.MD", "# 풀이\n## 점화식\n[다음](../../other.md) [[2447]]")
    link = quote(unicodedata.normalize("NFC", folder))
    prose = small.note(f"[one]({link}/README.md#점화식) [two]({link}/) [[풀이#점화식]]", "other.md")
    address = "notes/3주차/2447-별-찍기-10"
    assert prose.count(f'href="../../en/{quote(address)}/#{quote("점화식")}"') == 2
    assert small.warnings == ""
    for markup in (
        '<html lang="ko">',
        "<h1>풀이</h1>",
        "../ko/notes/other/",
        "../ko/sierpinski-carpet/",
    ):
        assert markup in small.page(address)


def test_an_empty_note_is_titled_by_its_folder(small):
    small.write("notes/Week 1/README.md", "")
    small.build()
    assert "<h1>Week 1</h1>" in small.page("notes/week-1")


def test_the_folders_own_readme_opens_the_index(small):
    small.write("notes/README.md", "Welcome to [[2447]].")
    small.build()
    assert 'Welcome to <a href="../../ko/sierpinski-carpet/">' in small.page("ko/notes")


def test_two_notes_cannot_share_an_address(small):
    small.write("notes/a b.md", "")
    small.write("notes/a-b/README.md", "")
    assert "would share the address a-b/" in small.errors()


def test_names_that_differ_by_a_sign_each_get_a_page(small):
    for name in ("A+B.md", "A-B.md", "A×B/README.md", "C+D.md"):
        small.write(f"notes/{name}", "")
    html = small.note("[[A+B]] [[A-B]] [[A×B]] [[C+D]]")
    assert re.findall('notes/(.*?)/"', html) == ["a-plus-b", "a-b", "a-multiplication-b", "c-d"]


def test_a_link_to_a_missing_size_names_the_nearest_and_fails_only_in_a_statement(small):
    refusal = "sierpinski-carpet has no size 10. Try the nearest: 9 or 27."
    small.note("---\ntitle: T\n---\n`[[2447/10]]`\n\n[[2447/10]]")
    assert small.warnings.endswith(f'note.md:6: Dead link "2447/10". {refusal}')
    small.write_pattern("problem.en.md", "[[2447/10]]")
    assert small.errors().endswith(f"problem.en.md:1: {refusal}")


@pytest.mark.parametrize("namesake", ["2447.md", "boj/2447/README.md"])
def test_a_name_of_both_a_pattern_and_a_note_gets_a_warning_that_can_be_followed(small, namesake):
    small.write(f"notes/{namesake}", "My own, on [[2447]].")
    assert "sierpinski-carpet/" in small.note("[[2447]]")
    _, to_note, to_pattern = re.findall(r"\[\[.*?\]\]", small.warnings)
    links = re.findall('href="(.*?)"', small.note(f"{to_note} {to_pattern}"))
    assert [link.split("/")[-2] for link in links] == ["2447", "sierpinski-carpet"]
    assert small.warnings == ""


@pytest.mark.parametrize("served", ["public", "static", ".vuepress/public"])
def test_a_blogs_pictures_are_found_where_it_serves_them_from(small, served):
    small.write(f"notes/blog/{served}/img/a.png", "Shown")
    for other in (
        "blog/posts/img",
        "blog/.vuepress/dist/img",
        "other/static/img",
        "blog/.a/public",
    ):
        small.write(f"notes/{other}/a.png", "SECRET")
    small.write("notes/blog/.vuepress/public/b.md", "SECRET")
    small.write("notes/blog/.vuepress/c.png", "SECRET")
    small.note("![](/img/a.png) ![](../.vuepress/c.png) ![[c.png]]", "blog/posts/a.md")
    assert (b"Shown" in small.published(), b"SECRET" in small.published()) == (True, False)
    assert small.warnings.count("Dead link") == 2


def test_a_link_to_a_generated_page_reaches_its_note(small):
    small.write("notes/other.md", "## Part\n## More")
    small.write("notes/week/README.md", "")
    html = small.note("[a](other.html#more) [b](./week/index.html) [c](gone.html)")
    assert re.findall('notes/(.*?)"', html) == ["other/#more", "week/"]
    assert 'Dead link "gone.html"' in small.warnings


def test_any_other_dead_link_becomes_text_and_a_warning(small):
    small.write("notes/recursion.md", "")
    prose = small.note("[[recursoin]]\n[[sierpinski-karpet/9|a]]\n[b](gone.md) [c](#d) ![e](f.png)")
    assert prose == "<p>recursoin<br>\na<br>\nb c e</p>"
    for message in (
        ':1: Dead link "recursoin"',
        '"recursion"?',
        '"sierpinski-carpet"?',
        ":3: Dead",
    ):
        assert message in small.warnings


def test_a_formula_that_refers_to_another_is_only_a_warning(small):
    assert small.note(r"$$a \label{x} \tag 1$$ and $\eqref{x}$").count("<math") == 1
    assert "note.md:1: A formula cannot refer to another one" in small.warnings


def test_bad_tex_and_an_ambiguous_date_in_a_note_are_warnings(small):
    assert small.note("---\ndate: 01/02/2026\n---\n$\\oops$").count("<code>\\oops</code>") == 1
    assert "note.md:4: Bad TeX" in small.warnings
    assert "Write it year first" in small.warnings


def test_only_the_images_that_a_published_note_shows_are_published(small):
    small.write("notes/images/My Cat.PNG", "cat picture")
    small.write("notes/images/unused.png", "secret")
    small.write("notes/draft.md", "---\ndraft: true\n---\nsecret ![](images/unused.png)")
    small.write("notes/_drafts/a.md", "secret")
    small.write("notes/.trash/a.md", "secret")
    prose = small.note("![a](images/My%20Cat.png) ![[my cat.png|300]] [[draft]] %%secret%%")
    assert prose.count('<img src="../../assets/my-cat.') == 2
    assert 'width="300"' in prose
    assert b"cat picture" in small.published()
    assert b"secret" not in small.published()


def test_nothing_outside_the_source_folder_is_published(small):
    outside = small.folder / "outside"
    outside.mkdir()
    for name in ("a.png", "b.md"):
        (outside / name).write_bytes(b"secret")
    notes = small.write("notes/note.md", "").parent
    for name, target in {"a.png": "a.png", "b.md": "b.md", "folder": "."}.items():
        symlink(notes / name, outside / target)
    small.note(f"![](../../outside/a.png) ![](a.png) ![](folder/a.png) ![]({outside}/a.png) ![[b]]")
    assert b"secret" not in small.published()
    assert small.warnings.count("Left out") == 3


def test_only_a_note_shows_a_picture_from_another_host(small):
    picture = "![cat](https://example.com/cat.png)"
    small.write_pattern("problem.en.md", "![[note]]")
    assert small.note(picture) == (
        '<p><img src="https://example.com/cat.png" alt="cat" loading="lazy" '
        'referrerpolicy="no-referrer"></p>'
    )
    assert small.warnings == ""
    assert '<a href="https://example.com/cat.png">cat</a>' in small.page("sierpinski-carpet")
    small.write_pattern("problem.en.md", picture)
    assert "loads nothing from another host" in small.errors()


@pytest.mark.parametrize("form", ["![a]({})", "![a][1]\n\n[1]: <{}>", '<img src="{}">'])
def test_a_picture_inside_a_note_becomes_a_file(small, form):
    picture = png_of("*" * 2_000_000)
    prose = small.note(form.format(f"data:image/png;base64,{b64encode(picture).decode()}"))
    [address] = re.findall('<img src="../../([^"]*)"', prose)
    assert (small.out / address).read_bytes() == picture
    assert len(prose) < 200


def test_base64_in_code_stays_as_typed(small):
    address = "data:image/png;base64," + "A" * 400
    assert small.note(f"`{address}`\n```\n{address}\n```").count(address) == 2


@pytest.mark.parametrize(
    "content",
    ["a " * 500_001, "data:image/png;base64," + "A" * 30_000_000],
    ids=["text", "pictures"],
)
def test_a_note_past_a_limit_is_refused(small, content):
    small.write("notes/note.md", content)
    assert "1,000,000 bytes of text, or 30,000,000 with its pictures" in small.errors()


SOURCE_NOTE = """\
# Source
Opening[^1]

## One
First ^block-1

### Inner
- item ^block-2
- other

## Two
| cell |
|---|

^block-3

[^1]: Footnote
"""


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("", "Opening[1] One First Inner item other Two cell Footnote ↩︎"),
        ("#One", "One First Inner item other"),
        ("#One#Inner", "Inner item other"),
        ("#^block-1", "First"),
        ("#^block-2", "item"),
        ("#^Block-3", "cell"),
    ],
)
def test_a_note_shows_another_or_a_part_of_it(small, part, words):
    small.write("notes/sub/source.md", SOURCE_NOTE)
    prose = small.note(f"![[source{part}]]")
    assert words_in(prose) == f"Source {words}"
    assert " id=" not in prose
    assert small.warnings == ""


def test_an_embedded_note_finds_its_own_files(small):
    small.write("notes/a.png", "outer")
    small.write("notes/sub/a.png", "inner")
    small.write("notes/sub/source.md", "![](a.png)")
    [address] = re.findall('src="../../([^"?]*)', small.note("![[source]]"))
    assert (small.out / address).read_bytes() == png_of("inner")


def test_notes_that_show_each_other_are_a_warning(small):
    small.write("notes/other.md", "Theirs ![[note]]")
    assert words_in(small.note("Ours ![[other]]")) == "Ours other Theirs note"
    assert 'other.md:1: Dead link "note". It would be shown inside itself.' in small.warnings


def test_embeds_cannot_multiply_without_end(small):
    for depth in range(6):
        small.write(f"notes/n{depth}.md", f"![[n{depth + 1}]] " * 10)
    assert small.note("![[n0]]").count('class="embedded"') == 100
    assert "up to 100 notes, 3 deep" in small.warnings


@pytest.mark.parametrize(
    ("name", "text", "title", "headings"),
    [
        ("2024-05-06-stars.md", "Words", "stars", 0),
        ("a.md", "![](https://example.com/a.png)\n\n# Late *title*\n## Part", "Late title", 1),
        ("a.md", "## Problem\nWords", "a", 1),
        ("b/README.md", "## Problem\n## Solution", "b", 2),
        ("a.md", "---\ntitle: Stars\n---\n## stars\n## Part", "Stars", 1),
    ],
)
def test_a_title_appears_once_and_is_no_sections_name(small, name, text, title, headings):
    small.write(f"notes/{name}", text)
    small.build()
    address = name.removesuffix(".md").removesuffix("/README")
    assert f'/{address}/">{title}</a>' in small.page("notes")
    assert small.page(f"notes/{address}").count("<h2") == headings


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (
            "[문제 링크](https://a.example)\n\n시간: 44 ms\n\n2024. 5. 6.\n\n<p>별을 찍자.</p>",
            "별을 찍자.",
        ),
        ("> [!tip] A title.\n> See [[2447/9]].[^1]\n\n[^1]: No.", "See Carpet (N = 9)."),
        ("[[2447]]\n\nno full stop", "no full stop"),
        (
            "문제 링크 https://a.example\n\n메모리: 2 KB\n\n- 풀이\n  - 가운데를 비운다",
            "가운데를 비운다",
        ),
        ("Problem link: <https://a.example>\n\n2024년 5월 6일\n\njust a thought", "just a thought"),
    ],
)
def test_a_summary_is_the_first_sentence(small, text, summary):
    small.note(text)
    assert f'<meta name="description" content="{summary}">' in small.page("notes/note")


def test_callouts_fold_tasks_are_ticked_and_no_footnote_is_lost(small):
    prose = small.note("> [!warning]- **Mind**\n> - [x] done\n\n[^a]: Never cited")
    assert '<details class="admonition warning"><summary' in prose
    assert words_in(prose) == "Mind ☑ done Never cited"
    assert small.warnings == ""


def test_warnings_are_grouped_and_suggest_only_close_names(small):
    small.write("notes/week 3.md", "[[week 4]] $\\oops$ [[weak 3]] [a](used.txt)")
    for name in ("used", "unused"):
        small.write(f"notes/{name}.txt", name)
    formula, heading, far, close, text = small.run("build").stderr.splitlines()
    assert "Bad TeX" in formula
    assert heading == "Warning: Dead links (2)"
    assert far.endswith("Add it, or remove the link.")
    assert close.endswith('Did you mean "week 3"?')
    assert text.endswith(
        "unused.txt: Not published. Rename it to .md for a page, or link to it from a note."
    )


def test_a_formula_past_the_limit_is_shown_as_code(small):
    assert "<code>{{{" in small.note("$$" + "{" * 50_000 + "}" * 50_000 + "$$")
    assert "2,000 characters" in small.warnings


def test_a_file_that_could_run_gets_no_address(small):
    small.write("notes/a.svg", "<svg><script>attack()</script></svg>")
    small.write("notes/a.html", "<script>attack()</script>")
    assert 'src="data:image/svg+xml;base64,' in small.note("![](a.svg) [a](a.svg) [b](a.html)")
    assert b"attack()" not in small.published()


def test_headings_skip_no_level_and_have_distinct_anchors(small):
    prose = small.note("Words\n\n### Content\n\n##### `a<b`\n\n### Content")
    for heading in ('<h2 id="content-1">', '<h3 id="a-b">', '<h2 id="content-2">'):
        assert heading in prose


@pytest.mark.parametrize(
    ("embed", "expected"),
    [
        ("27#blocks", ["1,1</b> <code>blank</code> (9, 9)", "2,2</b> <code>n=9</code> (18, 18)"]),
        ("27#split=7", ["0</b> <code>n=3</code> (18, 18)", "7</b> <code>n=3</code> (24, 24)"]),
        ("3#rows", ['["***",\n "* *",\n "***"]']),
        ("3#ruled", ["<span>   012</span>\n<span> 0 </span>***"]),
        ("3#sample", ["<code>3\n</code>", "<code>***\n* *\n***\n</code>"]),
    ],
)
def test_each_view_of_a_figure_comes_from_the_core(small, embed, expected):
    prose = small.note(f"![[2447/{embed}]]").replace("&#34;", '"')
    assert [markup for markup in expected if markup not in prose] == []


LINK_PARTS = [
    *'[]()!#|/.%=\\ <>"\n',
    *["[[", "]]", "![[", "](", "2447", "/9", "note", "..", "%00", "split", "http://", "²", "$a$"],
]


@given(st.lists(st.sampled_from(LINK_PARTS), max_size=14).map("".join))
@settings(max_examples=examples(60))
def test_any_link_builds_or_is_refused_for_its_size(tmp_path_factory, noise):
    small = SmallGallery(tmp_path_factory.mktemp("links"))
    text = f"[[{noise}]] ![[2447/9#{noise}]] [a]({noise}) ![b]({noise}) end"
    try:
        outcome = small.note(text)
    except GalleryError as error:
        outcome = str(error)
    assert "end" in outcome or "has no size" in outcome


def test_what_is_past_a_limit_in_a_note_is_shown_plainly(small):
    small.write_pattern("pattern.toml", 'title = "C"\nsizes = [3, 243]\naliases = ["2447"]')
    small.write("notes/big.svg", " " * 1_000_001)
    code = "print(1)\n" * 2300
    prose = small.note(
        "![[2447/243]] ![[2447/243#split]] ![[2447/243#ruled]] ![](big.svg)\n\n"
        f"```python\n{code}```"
    )
    assert 'src="../../sierpinski-carpet/243.png?v=' in prose
    assert code.strip() in prose
    for limit in ("20,000 cells and 64 parts", "100 cells a side", "1,000,000 bytes"):
        assert limit in small.warnings
