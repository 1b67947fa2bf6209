from dataclasses import replace

import pytest

from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.model import Note, Origin
from fractal_gallery.content.notes.mentions import Mentions

CARPET, TRIANGLE = "sierpinski-carpet", "sierpinski-triangle"


def named(gallery, title="Note", path="note.md", tags=(), text=""):
    document = Document(gallery.source / "notes" / path, "en", text, is_note=True)
    note = Note("note", title, None, tags, (), document)
    return [pattern.slug for pattern in Mentions(gallery).in_note(note)]


@pytest.mark.parametrize(
    ("title", "slugs"),
    [
        ("[Gold V] 별 찍기 - 10 - 2447", [CARPET]),
        ("백준2447번", [CARPET]),
        ("별찍기10을 풀었다", [CARPET]),
        ("별\u2005찍기\u2005－\u200511", [TRIANGLE]),
        ("2448, 2447", [TRIANGLE, CARPET]),
        ("2447 개념 정리", [CARPET]),
        ("2447회고", [CARPET]),
        ("BOJ_02447", [CARPET]),
        ("My Carpet", [CARPET]),
        ("2026-03-05 carpet", [CARPET]),
        ("시에르핀스키 카펫 복습", [CARPET]),
        ("The Sierpinski right triangle", ["sierpinski-right-triangle"]),
        ("SNÖFLINGA 풀이", ["koch-snowflake"]),
        ("POJ 2083", ["box-fractal"]),
        ("BOJ 2083", []),
        ("24479", []),
        ("12447", []),
        ("2447 KB", []),
        ("2447ms", []),
        ("별 찍기 - 1", []),
        ("별 찍기 - 100", []),
        ("What is a fractal?", []),
        ("Carpets and snowflakes", []),
        ("LeetCode 2447", []),
        ("1932 The Triangle", []),
    ],
)
def test_a_title_names_a_problem(gallery, title, slugs):
    assert named(gallery, title) == slugs


def test_so_do_a_path_and_tags(gallery):
    assert named(gallery, path="백준/Gold/2447. 별/README.md") == [CARPET]
    assert named(gallery, path="week 3/boj2448.md") == [TRIANGLE]
    assert named(gallery, path="2025/carpet.md") == [CARPET]
    assert named(gallery, tags=("재귀", "boj-2447")) == [CARPET]
    assert named(gallery, path="프로그래머스/2447/README.md") == []


def test_two_numbers_in_a_name_stay_two_and_a_front_page_names_nothing(gallery):
    origin = Origin("Book", "Exercise 1.2", "https://book.example/")
    ours = replace(gallery, patterns=(replace(gallery.find("2447"), origins=(origin,)),))
    assert named(ours, "exercise 1-02") == [CARPET]
    assert named(ours, "exercise 102, exercise 12", text="https://book.example/other") == []


def test_an_origin_that_is_no_judge_hides_no_mention(gallery):
    homework = replace(gallery.find("2448"), origins=(Origin("Week 3", "", ""),))
    ours = replace(gallery, patterns=(gallery.find("2447"), homework))
    assert named(ours, path="week 1/2447.md") == [CARPET]


def test_folders_above_the_notes_name_nothing(gallery):
    assert named(replace(gallery, source=gallery.source / "2447")) == []


@pytest.mark.parametrize(
    ("text", "slugs"),
    [
        ("[문제 링크](https://www.acmicpc.net/problem/2447)", [CARPET]),
        ("See http://acmicpc.net/problem/2448.", [TRIANGLE]),
        ("https://boj.kr/2447", [CARPET]),
        ("<https://www.hackerrank.com/challenges/fractal-trees/problem?a=1>", ["fractal-tree"]),
        ("오늘은 **백준** 2447번과 2448번을 풀었다.", [CARPET, TRIANGLE]),
        ("백준의 별 찍기 - 11", [TRIANGLE]),
        ("Baekjoon problem #2447", [CARPET]),
        ("2447번 (백준)", [CARPET]),
        ("```c\n// BOJ 2447\n```", [CARPET]),
        ("https://www.acmicpc.net/problem/24479", []),
        ("https://www.acmicpc.net/source/2447", []),
        ("BOJ 24479", []),
        ("백준 1000번, 2447 KB", []),
        ("백준에서 푼 문제는 2447개", []),
        ("It took 2447 steps to draw a carpet.", []),
        ("Codeforces 2447", []),
        ("%%BOJ 2447%% <!-- https://www.acmicpc.net/problem/2448 -->", []),
    ],
)
def test_text_names_a_problem_by_its_address_or_beside_its_judge(gallery, text, slugs):
    assert named(gallery, text=text) == slugs
