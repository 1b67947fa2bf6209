import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fractal_gallery import GalleryError
from fractal_gallery.base.reading import MAX_TEXT_BYTES, decode, read_text

KOREAN = "# 별 찍기\n\n재귀로 그립니다.\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "note.md"
    path.write_bytes(KOREAN.replace("\n", line_end).encode(encoding))
    assert read_text(path) == KOREAN


def test_decomposed_hangul_is_composed(tmp_path):
    path = tmp_path / "note.md"
    path.write_bytes(unicodedata.normalize("NFD", KOREAN).encode())
    assert read_text(path) == KOREAN


@given(st.text("★☆■│├─█▓→😀·×…ㅁ별é *\n", min_size=1))
def test_utf_8_is_read_as_such_however_odd_it_looks(text):
    assert decode(text.encode(), Path("a.md")) == (text, ())


@pytest.mark.parametrize("text", ["\x1b[31mred\x1b[0m", "GIF89a is a format", "~{a~}"])
def test_utf_8_that_looks_like_another_kind_of_file_is_still_read(text):
    assert decode(text.encode(), Path("a.md")) == (text.replace("\x1b", ""), ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("★☆★\n☆★☆", "cp949"),
        ("$n = 1$이면 $(r, c)$", "cp949"),
        ("Wait… now", "utf-16-le"),
        ("3×3 → 9×9", "cp949"),
        ("똠방각하 print(1)", "cp949"),
        ("it’s", "cp1252"),
        ("# Solução\n\nGröße", "cp1252"),
        ("Koch’s curve, naïvely", "cp1252"),
    ],
)
def test_a_short_text_is_not_misread_and_a_guess_is_named(text, encoding):
    decoded = decode(text.encode(encoding), Path("a.md"))
    assert decoded.text == text
    named = [doubt.message for doubt in decoded.doubts if encoding[2:] in doubt.message]
    assert len(named) == len(decoded.doubts) == encoding.startswith("cp")


def test_a_guess_about_a_gallerys_own_files_is_named_too(small):
    small.write("site.toml", 'format = 1\ntitle = "별 찍기 모음"'.encode("cp949"))
    small.write_pattern("problem.ko.md", KOREAN.encode("cp949"))
    warnings = small.build().warnings
    assert [each.path.name for each in warnings] == ["site.toml", "problem.ko.md"]


@pytest.mark.parametrize(
    "data", ["ok\n再帰で描きます".encode("shift-jis"), "ok\n재귀로 그립니다".encode()[:-1]]
)
def test_an_unknown_encoding_is_refused_with_its_line(tmp_path, data):
    path = tmp_path / "note.md"
    path.write_bytes(data)
    with pytest.raises(GalleryError, match=r"note.md:2: .*Save the file as UTF-8"):
        read_text(path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "note.md"
    path.write_bytes(b"a" * (MAX_TEXT_BYTES + 1))
    with pytest.raises(GalleryError, match="limit of 1,000,000 bytes"):
        read_text(path)
