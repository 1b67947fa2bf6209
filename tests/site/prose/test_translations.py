"""Notes, as a reader of either language meets them."""

import re
import subprocess
import sys
from urllib.parse import unquote

import pytest

KOREAN = "---\ntranslation: {}\n---\n# 하나\n\n[[2447]] 노트입니다. [[one|원문]]\n\n## 둘"


def links(small, path):
    return [unquote(href).lstrip("./") for href in re.findall('<a href="(.*?)"', small.page(path))]


def test_an_untranslated_note_keeps_its_reader_s_language(small):
    small.write("notes/one.md", "A note on [[2447]] and [[둘]].")
    small.write("notes/둘.md", "노트입니다.")
    small.build("https://example.com/")
    assert {"ko/notes/one/", "notes/둘/"} <= set(links(small, "ko/notes"))
    assert {"notes/one/", "en/notes/둘/"} <= set(links(small, "notes"))
    assert {"ko/notes/", "notes/one/", "ko/sierpinski-carpet/"} <= set(links(small, "ko/notes/one"))
    page = small.page("ko/notes/one")
    assert re.search('(?s)<html lang="ko">.*<article[^>]* lang="en"', page)
    assert 'rel="canonical" href="https://example.com/notes/one/"' in page


@pytest.mark.parametrize("name", ["one", '"[[one]]"', "one.md"])
def test_a_translation_stands_in_for_its_note(small, name):
    small.write("notes/one.md", "# One\n\nA note on [[2447]].\n\n## Two")
    small.write("notes/하나.md", KOREAN.format(name))
    small.write_pattern("problem.ko.md", "[[one|노트]]")
    assert small.build().warnings == []
    for path in ("ko/notes", "ko/sierpinski-carpet"):
        assert "notes/하나/" in links(small, path)
        assert "notes/one/" not in links(small, path)
    assert "notes/하나/" not in links(small, "notes")
    assert links(small, "notes/하나").count("notes/one/") == 2  # the switch, and its own link
    assert """data-anchors='{"two": "\\ub458"}'""" in small.page("notes/one")


@pytest.mark.parametrize("name", ["nothing", "하나", "draft"])
def test_a_translation_that_cannot_be_one_is_a_warning(small, name):
    small.write("notes/one.md", "A note.")
    small.write("notes/draft.md", "---\ndraft: true\n---\nA secret.")
    small.write("notes/하나.md", KOREAN.format(name))
    [warning] = small.build().warnings
    assert f'translation: "{name}" is no published note' in str(warning)
    assert "en/notes/하나/" in links(small, "notes")


def test_each_bundled_note_has_a_translation_with_the_same_outline(site, gallery):
    for note in gallery.notes:
        assert note.translation
        page = (site / "notes" / note.slug / "index.html").read_text(encoding="utf-8")
        assert "data-anchors='{\"" in page


@pytest.mark.parametrize("slug", ["dimensions", "프랙털-차원"])
def test_the_dimension_program_runs_on_the_files_as_they_download(site, gallery, tmp_path, slug):
    [note] = (each for each in gallery.notes if each.slug == slug)
    for n in (5, 6):
        page = (site / f"koch-snowflake/{n}/index.html").read_text(encoding="utf-8")
        name = re.search(r'download="([^"]*\.txt)"', page)[1]
        (tmp_path / name).write_bytes((site / f"koch-snowflake/{n}.txt").read_bytes())
    [program] = note.document.tree.walk("pre")
    printed = subprocess.check_output([sys.executable, "-c", program.text()], cwd=tmp_path)
    assert printed.split() == [b"1.264"]
