import pytest

from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.private_settings import (
    doubtful_setting,
    says_private,
    says_publish,
)


def front(settings):
    return FrontMatter(f"---\n{settings}\n---\nBody")


@pytest.mark.parametrize(
    "settings",
    [
        *("published: fasle", "publish: false (나중에)", "publish: “true”", "publish:", "draft:"),
        *("draft\xa0: true", "dr\u200baft: true", "publish: false\u200b", "draft： true"),
        *("darft: true", "drat: yes", "priivate: 1", "pubish: no", "draft true", "draft; true"),
        *("isDraft: true", "dg-publish: false", "share: no", "public: false", "hidden: true"),
        *("status: Draft", "status: [darft]", "status:\n  - private", "visibility: friends"),
        *("password: 1234", "비공개: true", "draft: false, for now", "published: 2026-03-05"),
        *(
            'status: "#draft"',
            "status:\n  - study\n  - draft",
            "tags: [a, draft]",
            "공개여부: 비공개",
        ),
    ],
)
def test_anything_but_a_plain_yes_is_a_doubt(settings):
    assert doubtful_setting(front(settings))
    assert not says_private(front(settings))


@pytest.mark.parametrize(
    "settings",
    [
        *("draft: false # done", "published: 'True'", "draft:\n  false", "draft:\xa0false"),
        *("{title: A, draft: false, share: true}", "darft: false", "visibility: public"),
        *("title: Access, public: all", "state: drift"),
        *("status: solved", "publisher: Hanbit", "publishDate: 2026-03-05", "hide: [toc]"),
        *("title: public and private", "tags: [private method]", "password: ''"),
    ],
)
def test_an_ordinary_setting_is_none(settings):
    assert doubtful_setting(front(settings)) is None


@pytest.mark.parametrize(
    ("text", "is_doubt"),
    [
        ("# Plans\n---\ndarft: ture (for now)\n---", True),
        ("Words\n\n" * 30 + "- a\n  public:: false", True),
        ("- a\n  status:: [[draft]]", True),
        ("- public: no limits\n- private: only this class", False),
        ("class A {\npublic:\n  int n;\nprivate:\n  int t;\n};", False),
        ("status: 200\nshare: a part", False),
    ],
)
def test_in_the_text_only_what_looks_like_a_setting_counts(text, is_doubt):
    assert bool(doubtful_setting(FrontMatter(text))) == is_doubt


@pytest.mark.parametrize(
    ("settings", "settles"),
    [
        ("Publish: yes # checked", True),
        ("published: true", False),
        ("publish: true\npublish: later", False),
        ("%%\npublish: true\n%%", False),
        ("options:\n  publish: true", False),
    ],
)
def test_only_a_plain_publish_true_settles_a_doubt(settings, settles):
    assert says_publish(front(settings)) == settles
