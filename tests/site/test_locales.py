"""Korean file names give one site, whatever the locale makes of them."""

import os
import subprocess
import sys
import time
from urllib.parse import quote
from urllib.request import urlopen

import pytest

from tests.support import CLI, SmallGallery, add_remote, git, previewing, require, slow, snapshot

pytestmark = [
    slow,
    pytest.mark.skipif(sys.platform != "linux", reason="elsewhere names are Unicode"),
]

NOTE = "notes/1주차/별-찍기/"


@pytest.fixture(scope="module", params=["C", "ko_KR.EUC-KR"])
def locale(request, tmp_path_factory):
    env = {"LC_ALL": request.param, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if request.param != "C":
        env["LOCPATH"] = str(folder := tmp_path_factory.mktemp("locales"))
        define = [require("localedef"), "-i", "ko_KR", "-f", "EUC-KR", folder / request.param]
        subprocess.run(define, check=True)
    ask = [sys.executable, "-c", "import sys; print(sys.getfilesystemencoding())"]
    assert subprocess.check_output(ask, env=os.environ | env) in (b"ascii\n", b"euc_kr\n")
    # Python cannot search a current folder whose name the locale has garbled.
    return env | {"PYTHONSAFEPATH": "1"}


@pytest.fixture
def korean(tmp_path):
    small = SmallGallery(tmp_path / "갤러리")
    small.write("site.toml", 'format = 1\ntitle = "Small"\nshow_programs = true')
    small.write("notes/1주차/별 찍기.md", "![[그림.png]] [[숙제]] [[없음]]")
    small.write("notes/1주차/그림.png", "picture")
    small.write("notes/2주차/숙제/README.md", "글")
    # Only their names say which pattern these two are about.
    small.write("notes/2주차/숙제/카펫.py", "print('*')")
    small.write("notes/2026-03-05-카펫.md", "# 제목")
    small.write_pattern("pattern.toml", 'title = "카펫"\nsizes = [3]')
    small.write_pattern("solutions/풀이.py", "print('*')")
    return small


def test_the_site_is_the_same_byte_for_byte(korean, locale):
    assert korean.run("build", env=locale).returncode == 0
    korean.out.rename(other := korean.folder / "other")
    korean.build()
    assert f"{NOTE}index.html" in snapshot(other)
    assert snapshot(other) == snapshot(korean.out)


def test_what_is_typed_and_what_is_named_are_printed_legibly(korean, locale):
    encoding = "utf-8" if locale["LC_ALL"] == "C" else "euc-kr"
    command = [*CLI, "build", "--out", "결과".encode(encoding)]
    shown = subprocess.check_output(
        command, cwd=korean.folder, env=os.environ | locale, stderr=subprocess.STDOUT
    ).decode(encoding)
    assert 'notes/1주차/별 찍기.md:1: Dead link "없음"' in shown
    assert "into 결과 in" in shown


def test_a_note_that_becomes_a_draft_is_removed(korean, locale):
    korean.build()
    korean.write("notes/1주차/별 찍기.md", "---\ndraft: true\n---")
    assert korean.run("build", env=locale).returncode == 0
    assert not (korean.out / NOTE).exists()


def test_the_published_names_are_utf_8(korean, locale):
    bare = add_remote(korean.folder)
    assert korean.run("publish", env=locale).returncode == 0
    assert "숙제" in git(bare, "show", f"gh-pages:{NOTE}index.html")


def test_the_preview_has_the_same_address_and_follows_a_change(korean, locale):
    with previewing(korean.folder, env=locale) as url:
        korean.write("notes/1주차/별 찍기.md", "New words")
        for _ in range(300):
            with urlopen(url + quote(NOTE)) as page:
                if b"New words" in page.read():
                    return
            time.sleep(0.1)
    pytest.fail("The page never changed")


@pytest.mark.parametrize("locale", ["ko_KR.EUC-KR"], indirect=True)
def test_a_name_in_the_locales_own_encoding_is_read_in_it(small, locale):
    small.write(os.fsdecode("notes/별찍기.md".encode("euc-kr")), "글")
    assert small.run("build", env=locale).returncode == 0
    assert "별찍기" in small.page("notes/별찍기")
