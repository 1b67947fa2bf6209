"""Several members' notes in one gallery: what a name means there, and what stays private."""

import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fractal_gallery.hosting.publish import Branch
from tests.support import SmallGallery, add_remote, examples, git, symlink, words_in

DRAFT = "---\ndraft: true\n---\n"
PUBLISH = "---\npublish: true\n---\n"


def write(small, files):
    for name, content in files.items():
        small.write(f"notes/{name}", content)


@pytest.mark.parametrize(
    ("link", "others", "meant"),
    [
        ("x", ["x", "a/til/x", "b/x"], "a/til/x"),
        ("x", ["a/x", "a/w1/deep/x"], "a/w1/deep/x"),
        ("x", ["a/w1/x", "a/w1/deep/x"], "a/w1/x"),
        ("x", ["x", "b/x", "c/x"], "x"),
        ("til/x", ["b/til/x", "a/til/x", "a/w1/x"], "a/til/x"),
        ("b/x", ["b/x", "c/b/x"], "b/x"),
        ("x", ["b/x", "drafts/x"], "b/x"),
    ],
)
def test_a_name_means_the_nearest_note(small, link, others, meant):
    write(small, {f"{name}.md": f"At {name}." for name in others})
    assert words_in(small.note(f"![[{link}]]", "a/w1/note.md")) == f"x At {meant}."
    assert small.warnings == ""


def test_a_tie_is_a_warning_that_lists_them_even_in_a_statement(small):
    write(small, {"a/x.md": "A", "b/x.md": "B"})
    small.write_pattern("problem.en.md", "[[x]]")
    assert small.note("[[x]]") == "<p>x</p>"
    assert small.warnings.count("equally near: a/x.md, b/x.md.") == 2


def test_a_drafts_file_in_a_tie_does_not_hand_the_name_to_another(small):
    write(small, {"b/x.png": "", "b/diary.md": DRAFT, "c/x.png": "SECRET", "c/post.md": ""})
    assert "<img" not in small.note("![[x.png]]", "a/note.md")
    assert "equally near" in small.warnings


def test_a_nearer_draft_is_not_passed_over_for_anothers_note(small):
    write(small, {"a/til/x.md": DRAFT, "b/x.md": "Theirs"})
    assert small.note("![[x]]", "a/note.md") == "<div>x</div>"
    assert "That note is private" in small.warnings


@pytest.mark.parametrize(
    "files",
    [
        {"b/diary.md": DRAFT},
        {"b/diary.md": DRAFT, "b/open/post.md": ""},
        {"b/post.md": "", "b/diary.md": DRAFT + "![[photo.png]]"},
        {"b/post.md": "", "b/diary.md": "---\ndraft: true\ncover: img/photo.png\n---"},
        {"b/post.md": "", "b/drafts/moved.md": "![](../../b/old/photo.png)"},
    ],
)
def test_a_drafts_file_is_reached_only_by_its_path(small, files):
    write(small, {"b/img/photo.png": "SECRET"} | files)
    small.note("![[photo.png]] ![](img/photo.png)", "a/note.md")
    assert b"SECRET" not in small.published()
    assert small.warnings.count("write b/img/photo.png.") == 2
    assert "<img" in small.note("![[b/img/photo.png]]", "a/note.md")


def test_a_file_that_is_published_anyway_is_reached_by_name(small):
    write(small, {"b/photo.png": "", "b/post.md": "![](photo.png)"})
    write(small, {"b/diary.md": DRAFT + "![](photo.png)"})
    assert "<img" in small.note("![[photo.png]]", "a/note.md")


@pytest.mark.parametrize(
    "link", ["[[plans]]", "![[Big plans]]", "[a](../../notes/w1/plans.md)", "![[photo.png]]"]
)
@pytest.mark.parametrize("drafts", ["notes/drafts", "notes/w1/_drafts", "drafts"])
def test_moving_a_linked_note_into_drafts_removes_its_page(small, link, drafts):
    moved = [small.write("notes/w1/plans.md", "# Big plans\nSECRET")]
    moved.append(small.write("notes/w1/photo.png", "SECRET"))
    small.write_pattern("problem.en.md", link)
    small.build()
    for path in moved:
        small.write(f"{drafts}/{path.name}", path.read_bytes())
        path.unlink()
    [warning] = small.build().warnings
    assert warning.kind == "Dead links"
    assert b"SECRET" not in small.published()


@pytest.mark.parametrize(
    ("name", "text", "is_published"),
    [
        ("a.md", PUBLISH + "- private: 1", True),
        ("a.md", "---\npublish: true\nhidden: true\n---", True),
        ("private/a.md", PUBLISH + "![](a.png)", True),
        ("a.md", "---\npublish: true\ndraft: true\n---", False),
        ("drafts/a.md", PUBLISH, False),
        ("logseq/bak/pages/a/2026-03-05T09_00_00.000Z.Desktop.md", PUBLISH, False),
    ],
)
def test_publish_true_settles_a_doubt_and_nothing_more(small, name, text, is_published):
    write(small, {name: f"{text}\n\nWORDS %%SECRET%%", "private/a.png": ""})
    assert small.build().warnings == []
    assert (b"WORDS" in small.published(), b"SECRET" in small.published()) == (is_published, False)


def test_a_whole_vault_publishes_only_the_notes_that_are_marked(small):
    small.write("site.toml", 'format = 1\ntitle = "Small"\nonly_marked_notes = true\n')
    write(small, {"a.md": "SECRET", "private/b.md": "SECRET", "c.txt": "SECRET", "img/d.png": ""})
    write(small, {"e.md": "---\npubish: true\n---\nSECRET", "f.md": "---\nshare: no\n---"})
    assert "<img" in small.note(PUBLISH + "![[d.png]]")
    assert b"SECRET" not in small.published()
    assert re.fullmatch(r'\S*e.md:2: Not published, since it says "pubish: true".*', small.warnings)


@pytest.mark.parametrize("place", ["notes/drafts", "notes/b/private", ".hidden", "patterns/_old"])
def test_a_symbolic_link_is_judged_by_its_target_too(small, place):
    small.write("site.toml", 'format = 1\ntitle = "Small"\nshow_programs = true\n')
    folder = small.write("notes/a/README.md", "![](b.png)").parent
    for name in ("b.png", "c.md", "d.py"):
        symlink(folder / name, small.write(f"{place}/{name}", "SECRET"))
    solutions = small.write_pattern("solutions/a.py", "").parent
    symlink(solutions / "e.py", small.source / place / "d.py")
    warned = {warning.path.name for warning in small.build().warnings if warning.path}
    assert b"SECRET" not in small.published()
    assert warned == {"README.md", "c.md", "d.py", "e.py"}


def test_a_link_to_a_folder_opens_the_index_there(small):
    write(small, {"A b/Week 1/x.md": "", "c/README.md": "", "c/y.md": "", "d/z.md": DRAFT})
    html = small.note("[a](A%20b/Week%201/) [[A b]] [c](c/) [all](./) [d](d/)")
    assert re.findall('href="../../notes/(.*?)"', html) == [
        *("#folder=A%20b/Week%201/", "#folder=A%20b/", "c/", "")
    ]
    assert 'Dead link "d/"' in small.warnings


MEMBERS = ("ann", "bob", "철수")
MARKS = [
    *[("draft", "true"), ("private", "true"), ("publish", "false"), ("published", "false")],
    *[("dg-publish", "false"), ("share", "false"), ("hidden", "true"), ("status", "draft")],
]
NAMES = [
    "![[image.png]]",
    "![](image.png)",
    "![[review]]",
    "[a](sol.py)",
    "[[diary]]",
    "![[diary]]",
]


@st.composite
def slipped(draw, word):
    at = draw(st.integers(0, len(word) - 2))
    before, this, following, after = word[:at], word[at], word[at + 1], word[at + 2 :]
    middles = [following, following + this, this * 2 + following, f"{this}\u200b{following}"]
    return before + draw(st.sampled_from(middles)) + after


@st.composite
def marks_with_slips(draw):
    key, value = draw(st.sampled_from(MARKS))
    if key in ("draft", "private", "publish", "published"):
        key = draw(st.just(key) | slipped(key))
    value = draw(st.just(value) | slipped(value))
    form = draw(st.sampled_from(["{}: {}", "{}:\xa0{}", "{}: “{}”", "{} : {} (나중에)", "{}:: {}"]))
    return f"---\ntitle: Diary\n{form.format(key, value)}\n---\n"


@st.composite
def members_folder(draw):
    """Files and symbolic links by their paths. Whatever only the diary uses holds a secret."""
    hideaway = draw(
        st.sampled_from(["", "old/", "drafts/", "private/", "My drafts/", "logseq/bak/"])
    )
    mark = draw(marks_with_slips()) if hideaway in ("", "old/") else ""
    files = {
        f"{hideaway}diary.md": f"{mark}SECRET ![](files/image.png) [[sol.py]]",
        f"{hideaway}files/image.png": "SECRET",
        f"{hideaway}files/sol.py": "SECRET",
        "week/README.md": "\n\n".join(draw(st.lists(st.sampled_from(NAMES), min_size=2))),
    }
    if draw(st.booleans()):
        files |= {"week/attachments/image.png": "Shown", "til/review.md": "![[image.png]]"}
    targets = {"week/copy.md": "diary.md", "week/sol.py": "files/sol.py"}
    targets["week/image.png"] = "files/image.png"
    links = draw(st.lists(st.sampled_from(sorted(targets)), unique=True))
    return files, {link: hideaway + targets[link] for link in links}


@given(folders=st.tuples(*(members_folder() for _ in MEMBERS)))
@settings(max_examples=examples(25))
def test_no_members_secret_is_in_the_site_or_on_the_branch(tmp_path_factory, folders):
    small = SmallGallery(tmp_path_factory.mktemp("group"))
    small.write("site.toml", 'format = 1\ntitle = "Group"\nshow_programs = true\n')
    for member, (files, links) in zip(MEMBERS, folders, strict=True):
        write(small, {f"{member}/{name}": content for name, content in files.items()})
        home = small.source / "notes" / member
        for link, target in links.items():
            symlink(home / link, home / target)
    report = small.build()
    assert b"SECRET" not in small.published()
    remote = add_remote(small.folder)
    Branch.fetch(small.source, "origin").replace(small.out, report.sizes, [])
    assert "notes/ann/week/index.html" in git(remote, "ls-tree", "-r", "gh-pages")
    assert b"SECRET" not in subprocess.check_output(["git", "archive", "gh-pages"], cwd=remote)
