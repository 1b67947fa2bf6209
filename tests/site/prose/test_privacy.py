import re
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import SmallGallery, examples, symlink, words_in

BASE = "https://reader.github.io/repo/"
SETTINGS = [("draft", "true"), ("private", "yes"), ("publish", "false"), ("published", "no")]
SPELLINGS = ["{}: {}", '"{}": "{}"', "{} = {}", "{}:{} # for now", "{}:\n  {}"]
PLACES = [
    "---\nMARK\n---",
    "---\ntitle: Plans\n MARK\n---",
    "---\ntitle: [not: yaml\nstray words\n\tMARK\n---",
    "---\n{title: Plans, MARK\n}\n---",
    '{\n  "title": "Plans",\n  MARK\n}',
    "\n+++\nMARK\n+++",
    "---\nMARK\n\nNever closed",
    "# `Plans`\n\n---\nMARK\n---",
    "<!--" + "\nlicence" * 40 + "\n-->\n{\nMARK\n}",
    "A long start.\n\n" * 30 + "---\nMARK\n---",
    "%%\nMARK\n%%",
]
COMMENTS = [
    "a %%SECRET%% b",
    "%%\nSECRET\n```\nSECRET\n```\n%%",
    "%%\n```\n%%\n\n%%SECRET%%\n\n```",
    "<!-- SECRET\n\nSECRET -->",
    "{% comment %}\nSECRET\n{% endcomment %}",
    "Words\n[//]: # (SECRET (really))",
    "Words\n[unused]: https://example.com/SECRET",
    "[//]: # (a %%)\nSECRET\n%%",
    "x = f(1); %%SECRET%%",
    'He said "%%SECRET%%"',
    "$a %%SECRET%% b$ and $$a %%SECRET%% b$$",
    "[[a|%%SECRET%%]] ![%%SECRET%%](b.png)",
    "# Title %%SECRET%%",
    "never closed %% SECRET",
    "100%% sure\n\n%%SECRET%%\n\npublic %%SECRET%%",
    'x = "%d%%" % n\n\n%%SECRET%%',
    "> ```\n> code\n\n%%SECRET%%",
    "```\nnever closed\n\n%%SECRET%%",
    "```\nf(1)```\n%%SECRET%%\n```\nmore\n```",
    "~~~ 화이팅 ~~~\n%%SECRET%%",
    "$$ a <!-- SECRET --> $$",
    "%%time to ask about SECRET%%",
    "%%time\nto ask about SECRET\n%%",
    "%%time\nf()\n\n%%SECRET%%\n\n%%time\ng()",
    "%%time f()%%SECRET",
    "$$\na `%%SECRET%%`\n$$",
    "\\[\n```\n<!-- SECRET -->\n```\n\\]",
    '```\nnever closed\nx = f("%%SECRET%%")',
    "{%- comment -%}SECRET{%- endcomment -%}",
    "{% comment %}<!--{% endcomment %} SECRET -->",
    "```\nnever closed\n{% comment %}SECRET{% endcomment %}",
    "[//]: # (a\nSECRET)",
    "[//]: #SECRET:)",
    'Words\n[unused]: https://example.com/ "a "SECRET" title"',
    "a | b\n-|-\n[//]: #SECRET",
    "[//]: # \n(SECRET (really))",
    "- a\n\t[//]: # (SECRET (really))",
    "It`s fine %%SECRET%% and `code` too.",
    "A ` alone <!-- SECRET --> and `code`",
    "`alone %%SECRET%% (`코드`)",
    "`a\nb()` %%SECRET%% `c\nd`",
    "` %% ` then %%SECRET%% then ` %% `",
    "    indented %%SECRET%%",
    "%%![](hidden.png)%%",
    "1. [//]: # (SECRET)\n2. - [comment]: <> (SECRET)",
    "Words [//]: # (SECRET)",
    "a {/* SECRET\n\nSECRET */} b",
    "{/* see SECRET/*.py */} { /* SECRET */ } {::comment}\nSECRET\n{:/comment}",
    "100%% sure\n\n%%SECRET%%\n\nand 50%% so",
    "It`s %%SECRET%% and it`s",
    "<code><!-- SECRET --></code>",
    "| a | b |\n|-|-|\n| %% | %%SECRET%% |\n%% | SECRET | SECRET | %%",
    "| a | b |\n|-|-|\n| %%SECRET | SECRET%% |\n| c | %% SECRET |",
    "| a |\n|-|\n%%\nSECRET",
    "Write %% once\n\n| a |\n|-|\n| %%SECRET%% |",
    "    a %% b\n\n%%SECRET%%\n\n    c %% d",
    "- a\n  ```\n  b\n```\n%%SECRET%%\n```\nc\n```",
    "<div hidden>\n\nSECRET\n\n<div>SECRET</div>\n\nSECRET\n\n</div>",
    "a <SPAN class=x Style='color: red; DISPLAY : none'>SECRET</span> b",
    '<p\n  hidden="hidden">SECRET <!-- </p> --> SECRET `</p>` SECRET</p>',
    '<img src="hidden.png" hidden> <b style="visibility:hidden">SECRET</b>',
    "<table><tr hidden><td>SECRET</td></tr></table>",
    "# Title <small hidden>SECRET</small>",
    '<div style={{ display: "none" }}>SECRET</div> <p title="a<b" hidden>SECRET</p>',
    "<template hidden>SECRET</template>",
    "    <div hidden>SECRET</div>",
    "<ul><li hidden>SECRET<li>a</ul>",
    "title:: a %%\nmood:: SECRET\n\nSECRET\n%%",
    f"<!-- ![](data:image/png;base64,{b64encode(b'SECRET' * 50).decode()}) -->",
]
FRONT_MATTER = [
    "title: A %%SECRET%%",
    'title = "A %%SECRET%%"',
    'tags: [a, "<!-- b, SECRET -->"]',
    "remark: SECRET",
    "Time (min): 30\ncontact: SECRET@example.com",
    "title: A <span hidden>SECRET</span>",
    "title: A\n%%\ntags: [SECRET]\nauthor: SECRET\n%%",
    "author: Kim # SECRET\ntags: a, #b # SECRET",
    "author: Kim #SECRET\ntags: a #SECRET\naliases: b #SECRET",
    "title: A #SECRET\nauthors:\n  - Kim #SECRET",
]
USES = ["[[plans]]", "![[plans]]", "![[plans#Part]]", "![[plans#^block]]", "[a](plans.md#part)"]


@st.composite
def drafts(draw):
    setting = draw(st.sampled_from(SPELLINGS)).format(*draw(st.sampled_from(SETTINGS)))
    mark = draw(st.sampled_from([setting, setting.upper(), setting.title()]))
    opening = draw(st.sampled_from(PLACES)).replace("MARK", mark)
    return f"{opening}\n\n# SECRET\n\n## Part\n\nSECRET ![](hidden.png) ^block"


@st.composite
def commented_notes(draw):
    front, comment = draw(st.sampled_from(FRONT_MATTER)), draw(st.sampled_from(COMMENTS))
    return f"---\n{front}\n---\n## Part\n\n{comment}\n\n^block"


@given(
    text=drafts() | commented_notes(),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    line_end=st.sampled_from(["\n", "\r\n"]),
    user=st.sampled_from(
        ["notes/a.md", "notes/README.md", f"{SmallGallery.PATTERN}/problem.en.md"]
    ),
)
@settings(max_examples=examples(30))
def test_a_secret_is_in_no_file(tmp_path_factory, text, encoding, line_end, user):
    small = SmallGallery(tmp_path_factory.mktemp("private"))
    small.write("notes/plans.md", text.replace("\n", line_end).encode(encoding))
    small.write("notes/hidden.png", "SECRET")
    small.write(user, "\n\n".join(USES))
    small.build(BASE)
    assert b"secret" not in small.published().lower()


def test_every_form_of_comment_and_of_mark_holds(small):
    small.write("notes/hidden.png", "SECRET")
    marked = [
        place.replace("MARK", spelling.format(*setting)) + "\n\nSECRET"
        for place in PLACES
        for spelling in SPELLINGS
        for setting in SETTINGS
    ]
    commented = [*COMMENTS, *(f"---\n{front}\n---" for front in FRONT_MATTER)]
    for number, text in enumerate([*commented, *marked]):
        small.write(f"notes/{number}.md", text)
        small.write(f"notes/uses/user-{number}.md", f"![[{number}.md]] [[{number}.md]]")
    small.build(BASE)
    assert b"SECRET" not in small.published()
    assert len(list(small.out.glob("notes/*/index.html"))) == len(commented)


def test_the_search_and_the_feed_hold_what_is_public_and_no_more(small):
    small.write("site.toml", 'format = 1\ntitle = "Small"\nshow_programs = true\n')
    front = "date: 2026-03-05\ntags: [a] # SECRET\naliases: SECRET\nauthor: Kim <SECRET@a.org>"
    body = "# Open %%SECRET%%\n\nAnyone may %%SECRET%% read this.\n\n![[held]] [[held]]"
    small.write("notes/open.md", f"---\n{front}\n---\n{body}")
    secret = "---\ndate: 2026-03-06\ntitle: SECRET\ntags: [SECRET]\n{}\n---\nSECRET 2447"
    for name, mark in [("held", "draft: true"), ("drafts/a", ""), ("b/README", "private: true")]:
        small.write(f"notes/{name}.md", secret.format(mark))
    small.write("notes/b/main.py", "print('SECRET')")
    small.build(BASE)
    index = "".join(path.read_text("utf-8") for path in small.out.glob("assets/search/*"))
    for text in (index, (small.out / "feed.xml").read_text("utf-8")):
        assert "Anyone may read this." in text
        assert not re.search("secret|notes/(held|drafts|b)", text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("---\ndraft: true\n---", ""),
        ("---\nPublish: 'no' # yet\n---", ""),
        ("---\ndraft: maybe\n---", ':2: Not published, since it says "draft: maybe"'),
        ("---\ntitle: T\n draft: true\n---", ':3: Not published, since it says "draft: true"'),
        ("---\ntitle: T\n draft: maybe\n---", ':3: Not published, since it says "draft: maybe"'),
        ("Set\nprivate: true means that…", ':2: Not published, since it says "private: true means'),
    ],
)
def test_a_note_that_is_held_back_in_doubt_says_why(small, text, warning):
    small.write("notes/a.md", text)
    warnings = "".join(map(str, small.build().warnings))
    assert warning in warnings if warning else not warnings
    assert not (small.out / "notes").exists()


@pytest.mark.parametrize(
    "text",
    [
        "---\ndraft: false\npublish: true\ntitle: A draft, private: no\n---\n",
        "`private: true` hides a note.\n\n```yaml\n---\ndraft: true\n---\n```",
        "class A {\nprivate:\n  int n;\n};",
    ],
)
def test_a_note_about_drafts_is_none(small, text):
    assert "Shown" in small.note(f"{text}\n\nShown")
    assert small.warnings == ""


@pytest.mark.parametrize(
    ("text", "words", "warns"),
    [
        ("a %%b%% c %% d e %%\n\n%%\nf\n\ng\n%%\n\nh <!-- i -->", "a c h", False),
        ("`%%` and `%%`, `<!--`", "%% and %%, <!--", False),
        ("Write %% for a sign.\n\nMore.\n\nSo 100%% prints.", "Write prints.", True),
        ("%%time to ask%%\n\nShown", "Shown", False),
        ("a {% comment %}b{% endcomment %} c", "a c", False),
        ("`<div hidden>` a <!-- <b hidden> --> b <br hidden> c", "<div hidden> a b c", False),
        ('<p title="a hidden one" class="hidden" aria-hidden="true">a</p>', "a", False),
        ('<p style="backface-visibility: hidden">a</p> <iframe hidden/> b', "a b", False),
        ("%%는 퍼센트이고, 그래서 %%를 쓴다", "를 쓴다", True),
    ],
)
def test_what_may_be_no_comment_is_hidden_with_a_warning(small, text, words, warns):
    assert words_in(small.note(text)) == words
    assert ("note.md:1: This may be a comment" in small.warnings) == warns


def test_a_title_that_is_cut_short_by_a_sign_says_so(small):
    small.note("---\ntitle: 100%% sure\n---")
    assert "note.md:1: Some of the front matter may be a comment" in small.warnings


@pytest.mark.parametrize(
    "content",
    [
        b"---\ndraft: true\n---\n" + b"a" * 31_000_000,
        "---\ntitle: 再帰で描きます\ndraft: true\n---".encode("shift-jis"),
        "---\ndraft: true\n---\n[[2447/4]] $\\oops$".encode("utf-16") + b"\0",
    ],
    ids=["large", "shift-jis", "damaged"],
)
def test_a_draft_never_stops_a_build(small, content):
    small.write("notes/plans.md", content)
    small.write_pattern("problem.en.md", "[[plans]]")
    [warning] = small.build().warnings
    assert "That note is private" in warning.message


def test_a_note_that_becomes_a_draft_leaves_a_linked_folder(small):
    small.write("notes/a.md", "")
    small.write("notes/plans.md", "SECRET")
    small.build()
    elsewhere = (small.out / "notes").rename(small.folder / "elsewhere")
    symlink(small.out / "notes", elsewhere)
    small.write("notes/plans.md", "---\ndraft: true\n---\nSECRET")
    assert small.build().removed == 2  # its page in each language
    assert sorted(path.name for path in elsewhere.iterdir()) == ["a", "index.html"]


@pytest.mark.parametrize(
    "code",
    [
        "`%% ` and printf`%%`처럼",
        "``a ` %% b`` and ![`%%`](https://example.com/a.png)",
        "<code>%%</code> and <code>%%</code>",
        '| a | b |\n|-|-|\n| %% | **%%** |\n| 100%% | printf("9%% off") |',
        "Code | Prints\n-|-\n%% | a sign",
        "!!! note\n    ```r\n    n %% 3 <!-- a -->\n    ```",
        "{% highlight r %}\nn %% 3\n{% endhighlight %}",
        "`{/* a */}` and `[//]: # (a)`",
    ],
)
def test_a_sign_in_code_hides_nothing_and_spares_the_next_comment(small, code):
    html = small.note(f"{code}\n\nBetween %%SECRET%% and after.")
    assert html.count("%%") == code.count("%%")
    assert words_in(html).endswith("Between and after.")
    assert small.warnings == ""


@pytest.mark.parametrize("code", ["    n %% 3", "%%time\nf()"])
def test_a_lone_sign_in_what_may_be_code_is_text(small, code):
    assert "%%" in small.note(f"{code}\n\nAfter `%%`.")
    assert (words_in(small.note(f"{code}\n\nAfter."))[-6:], small.warnings) == ("After.", "")


def test_a_sign_that_nothing_closes_hides_only_the_rest_of_its_cell(small):
    html = small.note("| a | b |\n|-|-|\n| %% SECRET | c |\n\nAfter.")
    assert words_in(html) == "a b c After."
    assert "note.md:3: This may be a comment" in small.warnings
