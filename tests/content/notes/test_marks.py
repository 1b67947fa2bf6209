"""What marks a note as private, and what only looks like a mark."""

import tomllib
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.privacy.decision import marks_in
from fractal_gallery.content.notes.privacy.flags import says_private, says_publish
from tests.support import SmallGallery, examples

SITE = 'format = 1\ntitle = "Small"\nshow_programs = true\n'


def front(settings):
    return f"---\n{settings}\n---\nBody"


def marks(text):
    return {mark.text for mark in marks_in(FrontMatter(text), Path("a.md"))}


@pytest.mark.parametrize(
    "settings",
    [
        *("published: fasle", "publish: false (나중에)", "publish: “true”", "publish:", "draft:"),
        *("draft\xa0: true", "dr\u200baft: true", "publish: false\u200b", "draft： true"),
        *("darft: true", "drat: yes", "priivate: 1", "pubish: no", "draft true", "draft; true"),
        *("isDraft: true", "dg-publish: false", "share: no", "public: false", "hidden: true"),
        *("status: Draft", "status: [darft]", "status:\n  - private", "visibility: friends"),
        *("password: 1234", "비공개: true", "draft: false, for now", "draft: false\n  for now"),
        *('status: "#draft"', "status:\n  - study\n  - draft", "tags: [a, draft]"),
        *("공개여부: 비공개", "status: drafting", "state: secret", "상태: 초안작성중"),
        *("tags: [private method]", "tags:\n  - name: draft", "categories: boj draft"),
        *("params:\n  hidden: true", "extra: {share: false}", "a = 1\n[params]\nhidden = true"),
        *("title: A\n hidden: true", "cover:\n  a: b\nhidden: true", "cover: {a: b}\nshare: no"),
        *("params:\n  status:draft", "{a: b, share = no}"),
        *("wip: true", "hide: true", "description: |\n  if (x) {\nhidden: true"),
        *("title: [BOJ 2448] 별\n hidden: true", "summary: |\n  draft: true", "tags:\n  - #draft"),
        *("cover:\n  draft: true", "darft: ture", "darft: yse", "title: Plans #비공개"),
        *(f"published: {date.today() + timedelta(2)}", "published: 2026-03-05 (not yet)"),
    ],
)
def test_anything_but_a_plain_yes_is_a_doubt(settings):
    assert marks(front(settings))
    assert not says_private(FrontMatter(front(settings)))


@pytest.mark.parametrize(
    "settings",
    [
        *("draft: false # done", "published: 'True'", "draft:\n  false", "draft:\xa0false"),
        *("{title: A, draft: false, share: true}", "darft: false", "visibility: public"),
        *("title: Access, public: all", "state: drift", "title: public and private"),
        *("status: solved", "publisher: Hanbit", "publishDate: 2026-03-05", "hide: [toc]"),
        *("password: ''", "status: done # draft, done", "categories: [Private Equity]"),
        *("published: 2026-03-05", "published: '2026-03-05T09:00:00+09:00'"),
        *(f"published: {date.today()}", "craft: origami", "drift: slow", "craft:"),
        *("cover: {hidden: true}", "cover:\n  a: b\n  hidden: true", "a = 1\n[b]\nhidden = true"),
        *("password:\ntop: 1", "toc: {hide: true}", "published: Thu, 05 Mar 2026 10:00:00 GMT"),
        *("params:\n  cover:\n    hidden: true", "resources:\n- a: b\n  public: false"),
    ],
)
def test_an_ordinary_setting_is_none(settings):
    assert marks(front(settings)) == set()


@pytest.mark.parametrize(
    ("text", "is_doubt"),
    [
        ("# Plans\n---\ndarft: ture (for now)\n---", True),
        ("# Plans\n\nWords.\n\n---\ntags: [a, draft]\n---", True),
        ("Words\n\n" * 30 + "- a\n  public:: false", True),
        ("- a\n  status:: [[draft]]", True),
        ("- public: no limits\n- private: only this class", False),
        ("class A {\npublic:\n  int n;\nprivate:\n  int t;\n};", False),
        ("status: 200\nshare: a part", False),
    ],
)
def test_in_the_text_only_what_looks_like_a_setting_counts(text, is_doubt):
    assert bool(marks(text)) == is_doubt


@pytest.mark.parametrize(
    ("settings", "settles"),
    [
        ("Publish: yes # checked", True),
        ("published: true", False),
        ("published: 2026-03-05", False),
        ("publish: true\npublish: later", False),
        ("%%\npublish: true\n%%", False),
        ("options:\n  publish: true", False),
    ],
)
def test_only_a_plain_publish_true_settles_a_doubt(settings, settles):
    assert says_publish(FrontMatter(front(settings))) == settles


WORDS = st.builds(
    lambda word, case: case(word),
    st.sampled_from(["draft", "drafts", "private", "wip", "unpublished", "비공개", "초안"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
LABELLING_SETTINGS = [
    *("type: WORD", 'kind: "🔒 WORD"', "categories: [a, WORD]", "series: study/WORD"),
    *("topics:\n  - a\n  - '#WORD'", "params:\n  stage: WORD", "meta: {a: b, stage: WORD}"),
    *('stage = ["a", "WORD"]', "Review stage (1): WORD # for now", "tags: boj WORD"),
    *("tags: [a, WORD/diary]", "태그: 재귀, WORD 메모", "status: still WORD", "상태: WORD"),
    *("title: WORD", 'title: "[WORD] Plans"', "title: Plans - WORD", "title: 'WORD: plans'"),
    *("title: '[BOJ, WORD/a] b'", "title: WORD) 면접 후기"),
]
LABELLING_TEXTS = [
    *("# Plans (WORD)", "【WORD】 면접\n===", "# 🔒 WORD", "# Plans\n\nOwner: Kim\nType: WORD"),
    *("# Plans\n\n🏷 Tags: a, WORD", "**Stage**: WORD", "title:: Plans\ntype:: [[WORD]]"),
    *("- a\n- b\n\t- c\n\t  my-stage:: a, WORD", "Words.\n\n#WORD", "- Ask Kim (#a/WORD/b)."),
    *("| a |\n|-|\n| #WORD |", "a %%#WORD%% b", "- a #[[WORD]]", "#재귀#WORD", "## Part #WORD"),
    *("## [WORD] a\n## b", "# a\n\n푸는 데 걸린 시간: 30분\n분류: WORD", "Done [stage:: WORD] now"),
]
LABELLING_NAMES = [
    *("WORD.md", "2448.WORD.md", "2447 (WORD).md", "2448_WORD.md", "a - WORD - b.md"),
    *("2026-03-05-WORD-plans.md", "a [WORD] b.md", "My WORD notes/a.md", "a_WORD/b/README.md"),
    "stars.WORD.ko.md",
    "Plans WORD 0123456789abcdef0123456789abcdef.md",
]
MENTIONING_SETTINGS = [
    *("title: Why WORD fields help", "title: '[Java] WORD'", "description: public, WORD"),
    *("summary: >\n  Kinds: public, WORD", "keywords:\n  - WORD", "image: /assets/WORD/a.png"),
    *("source: https://example.com/WORD", "cover: img/WORD/a.png", "slug: java/WORD"),
    *("series: The WORD series", "type: post # WORD", "description: a, kind: WORD"),
    *("excerpt: public, WORD", "cover:\n  alt: WORD"),
]
MENTIONING_TEXTS = [
    *(
        "This one is WORD.",
        "# Java\n\nIt has public, WORD, and protected.",
        "Note: it is WORD.",
    ),
    *("Words.\n\nModifiers: public, WORD", "# Java\n\n## WORD\n\n- WORD\n- public", "(WORD)"),
    *("`#WORD`", "```js\n#WORD = 1\ntags: WORD\n```", "Code:\n\n    #WORD = 1", "Use this.#WORD"),
    *("[a](#WORD)\n\n## WORD", "https://example.com/#WORD", "Not \\#WORD", "#WORD-fields"),
    *("There are three kinds here: public, WORD", "Words.\n\nStatus: the WORD one is done"),
    *("# Java\n\nNote: members are public, WORD, or protected.", "https://a.b/c_(d)#WORD"),
]


def notes_with(word, settings, texts, names):
    """Each in a folder of its own, where no two names differ only in their signs."""
    contents = [*map(front, settings), *texts]
    notes = [*(("a.md", text) for text in contents), *((name, "") for name in names)]
    return {
        f"notes/n{number}/{name}".replace("WORD", word): text.replace("WORD", word)
        for number, (name, text) in enumerate(notes)
    }


@given(word=WORDS, encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@settings(max_examples=examples(12))
def test_a_private_word_in_any_label_keeps_the_secret(tmp_path_factory, word, encoding):
    small = SmallGallery(tmp_path_factory.mktemp("labels"))
    small.write("site.toml", SITE)
    for name, text in notes_with(
        word, LABELLING_SETTINGS, LABELLING_TEXTS, LABELLING_NAMES
    ).items():
        small.write(name, f"{text}\n\nSECRET".replace("\n", "\r\n").encode(encoding))
    small.write("notes/week/README.md", "Shown")
    small.write(f"notes/week/{word}.py", "SECRET")
    small.build()
    assert [page.parent.name for page in small.out.glob("notes/*/**/index.html")] == ["week"]
    assert b"SECRET" not in small.published()


@given(word=WORDS)
@settings(max_examples=examples(12))
def test_prose_and_code_that_use_the_word_keep_their_page(tmp_path_factory, word):
    small = SmallGallery(tmp_path_factory.mktemp("mentions"))
    names = ["why-WORD-fields-help.md", "drafting.md", "swipe/a.md", "기초안내/a.md"]
    notes = notes_with(word, MENTIONING_SETTINGS, MENTIONING_TEXTS, names)
    for name, text in notes.items():
        small.write(name, text)
    report = small.build()
    assert [name for name in notes if small.source.resolve() / name not in report.sources] == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_a_mark_counts_however_it_reads_if_the_encoding_is_a_guess(small, encoding):
    english = b" SECRET \xe9 " + b"Each call paints eight smaller squares. " * 9
    small.write("notes/a.md", front("tags: [비공개]").encode(encoding) + english)
    assert 'it says "tags: 비공개"' in str(small.build().warnings[0])
    assert b"SECRET" not in small.published()


def test_the_warning_counts_each_mark_once_and_its_line_publishes_them_all(small):
    for number in range(13):
        small.write(f"notes/{number}.md", front(f"share: false\ntags: [a{number}, wip]"))
    small.write("notes/Private Methods/my draft.md", front('title: "Draft: a \\\\ \\"b\\""'))
    small.write("notes/b/README.md", "#비공개")
    small.write("notes/b/wip.py", "print(1)")
    small.write("site.toml", f'{SITE}not_private = ["#비공개"]')
    *listed, remedy = map(str, small.build().warnings)
    assert [each.count("(13 files, with ") for each in listed] == [1, 1, 0, 0, 0, 0]
    assert listed[0].endswith(" and 2 more).")
    line = remedy.splitlines()[-1]
    assert tomllib.loads(line)["not_private"][:3] == ["#비공개", "share: false", "tags: wip"]
    small.write("site.toml", SITE + line)
    report = small.build()
    assert report.warnings == []
    assert set(small.source.resolve().glob("notes/**/*.*")) <= set(report.sources)


def test_not_private_overrules_one_whole_mark_and_never_a_sure_one(small):
    entries = '["Share = false", "Private Methods", "tags: [a, wip]", "draft: true", "drafts"]'
    small.write("site.toml", f"{SITE}not_private = {entries}")
    small.write("notes/Private Methods/a.png", "Picture")
    small.write("notes/Private Methods/java.md", front("tags: [a, wip]"))
    small.write("notes/a.md", front("share: false") + " ![[a.png]]")
    for name in (
        "Private/a.md",
        "Private Methods/private/a.md",
        "Private Methods.md",
        "drafts/a.md",
    ):
        small.write(f"notes/{name}", "SECRET")
    for number, mark in enumerate(["share: no", "share: false\nhidden: true", "draft: true"]):
        small.write(f"notes/{number}.md", front(mark) + " SECRET")
    small.write("notes/misplaced.md", "<!-- toc -->\n---\ndraft: true\n---\nSECRET")
    small.build()
    assert b"SECRET" not in small.published()
    assert "<img" in small.page("notes/a")
    assert "Body" in small.page("notes/private-methods/java")


def test_not_private_must_be_a_list_of_texts(small):
    small.write("site.toml", f'{SITE}not_private = "share: false"')
    assert "not_private: Found 'share: false'. Make it a list of marks" in small.errors()
    small.write("site.toml", f"{SITE}[description]\nnot_private = []")
    assert "Move this line above the first [table]" in small.errors()
