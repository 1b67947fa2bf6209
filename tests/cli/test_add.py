import shutil

import pytest

from fractal_gallery.content import catalogue
from fractal_gallery.content.links import bundled_target, pattern_target
from tests.support import SOURCE, snapshot, words_in


@pytest.fixture
def own(small):
    shutil.rmtree(small.source)
    small.run("init", ".")
    return small


def test_added_patterns_build_with_no_warning(own):
    added = own.run("add", "2447", "Triangle", "carpet")
    assert (added.returncode, added.stdout.count("Added")) == (0, 2)
    assert own.build().warnings == []
    assert "Cantor set" in words_in(own.page("sierpinski-carpet"))
    assert (own.out / "sierpinski-triangle/3.txt").read_bytes() == b"  *  \n * * \n*****\n"


def test_adding_again_overwrites_nothing(own):
    own.run("add", "2447")
    own.write_pattern("problem.en.md", "Mine.")
    before = snapshot(own.source)
    again = own.run("add", "2447")
    assert (again.returncode, snapshot(own.source)) == (0, before)
    assert "is already there, and was left alone" in again.stdout


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("carpte", 2, 'No bundled pattern is named "carpte". Did you mean "carpet"?'),
        ("1000000", 2, "Choose from: "),
        ("2448", 1, 'sierpinski-triangle needs the name "triangle"'),
    ],
)
def test_one_bad_name_adds_nothing(own, name, status, message):
    own.run("new", "triangle")
    before = snapshot(own.source)
    refused = own.run("add", "2447", name)
    assert (refused.returncode, snapshot(own.source)) == (status, before)
    assert message in refused.stderr


def test_a_link_to_what_was_left_behind_is_its_words(small):
    small.write_pattern("problem.en.md", "[[4779]], [[cantor-set/2|two]], [a](../dimensions.md).")
    assert small.build().warnings == []
    assert "<p>Cantor set, two, a.</p>" in small.page("sierpinski-carpet")


def test_a_typo_or_a_missing_figure_is_still_reported(small):
    small.note("[[4779]]")
    assert 'Run "fractal-gallery add cantor-set"' in small.warnings
    small.write_pattern("problem.en.md", "[[cantor-sett]]\n\n![[4779/2]]")
    assert small.errors().count("Dead link") == 2


def test_a_fork_that_is_its_own_bundle_may_replace_the_notes(small, monkeypatch):
    shutil.copy(SOURCE / "catalogue.toml", small.source)
    monkeypatch.setattr(catalogue, "bundled", lambda name: small.source)
    catalogue.catalogue.cache_clear()
    small.write_pattern("problem.en.md", "Its [[dimensions|dimension]].")
    assert small.build().warnings == []


def test_the_catalogue_has_all_that_bundled_prose_links_to(gallery):
    for document in gallery.pattern_documents():
        for link in document.tree.walk("wiki-link"):
            shown = pattern_target(gallery, document, link)
            if target := link.attributes.get("target"):
                is_own = shown and shown.pattern.folder == document.path.parent
                can_be_words = bundled_target(target) and "embed" not in link.attributes
                assert is_own or can_be_words, (document.path, target)


def test_the_catalogue_names_patterns_as_they_name_themselves(gallery):
    for name, listed in catalogue.catalogue().items():
        if listed.is_pattern:
            assert (gallery.find(name).slug, gallery.find(name).title) == listed[:2]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("rule.py", "def figure(n) oops"),
        ("pattern.toml", 'title = "Mine"\nsizes = "3"\naliases = ["2448"]'),
        ("pattern.toml", 'title = "Mine\naliases = ["2448"]'),
        ("pattern.toml", 'title = "Mine"\nsizes = [3]\naliases = [2448]'),
    ],
)
def test_a_broken_pattern_is_warned_of_and_keeps_its_names(small, name, content):
    small.write_pattern("pattern.toml", 'title = "Mine"\nsizes = [3]\naliases = ["2448"]')
    small.write_pattern(name, content)
    before = snapshot(small.source)
    for command in (["new", "2448"], ["new", "sierpinski-carpet"], ["add", "triangle"]):
        assert small.run(*command).returncode == 1
    assert snapshot(small.source) == before

    for command in (["new", "stars"], ["add", "cantor-set"], ["list"]):
        done = small.run(*command)
        assert (done.returncode, "Warning" in done.stderr, name in done.stderr) == (0, True, True)
    assert {line.split()[0] for line in done.stdout.splitlines()[1:]} == {"cantor-set", "stars"}
