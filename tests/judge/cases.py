"""The cases that the Python and the JavaScript checker must both get right.

A case's output is its `text`, or else the exact text at size `of` (by default `n`) after its
`edits`, each a regular expression and a replacement. `expect` is part of what `judged` gives.
"""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest

from fractal_gallery.cli.checking.data import verdict_data
from fractal_gallery.core.text import text
from fractal_gallery.judge.several import judge_several
from fractal_gallery.judge.verdict import judge
from fractal_gallery.judge.wording import Wording

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))

# Runs of several sizes: the output, then the size that the verdict is about, and its cause.
BOX, OUTLINE = "X X\n X \nX X\n", " /\\\n/__\\\n"
TOGETHER = [
    ("cantor-set", [1, 0], "- -\r\n-", (0, "accepted")),
    ("cantor-set", [1, 0], "- -\n", (0, "wrong", "several unanswered")),
    ("cantor-set", [1, 0], "- -\n\n-\n", (1, "wrong", "several blank")),
    ("cantor-set", [1, 0], "- -\n- -\n", (0, "wrong", "other-size")),
    ("box-fractal", [2, 1], f"{BOX}-\nX\n-\n", (1, "accepted")),
    ("box-fractal", [2, 1], f"{BOX}-\n", (1, "wrong", "several unanswered")),
    ("box-fractal", [2, 1], f"{BOX}X\n", (2, "wrong", "several separator")),
    ("box-fractal", [2, 1], "X X\n X\nX X\n-\nX\n-\n", (2, "whitespace")),
    ("sierpinski-outline", [1, 1], f"{OUTLINE}\n{OUTLINE}\n", (1, "accepted")),
    ("sierpinski-outline", [1, 1], OUTLINE * 2, (1, "wrong", "several no-blank")),
]

every_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


def output_of(case, pattern):
    output = case["text"] if "text" in case else text(pattern.figures[case.get("of", case["n"])])
    for expression, replacement in case.get("edits", []):
        output = re.sub(expression, replacement, output, flags=re.MULTILINE)
    return output.encode(case.get("encoding", "utf-8"))


def judged(pattern, n, output):
    return as_plain(judge(BytesIO(output), pattern.figures, n, pattern.judge.separator))


def judged_together(pattern, sizes, output):
    n, verdict = judge_several(BytesIO(output), pattern.figures, sizes, pattern.judge.separator)
    return {**as_plain(verdict), "n": n}


def as_plain(verdict):
    """The Python checker's verdict as JSON, with all of its causes in both languages."""
    data = verdict_data(verdict)
    if verdict.name == "wrong":
        del data["cause"]
        data["causes"] = list(map(_plain_cause, verdict.fault.causes))
        data["remark"] = verdict.fault.remark and _plain_cause(verdict.fault.remark)
    return json.loads(json.dumps(data))


def _plain_cause(cause):
    copies = [
        {"path": path, "belongs": belongs and belongs._asdict(), "found": found and found._asdict()}
        for path, belongs, found in cause.copies
    ]
    words = [Wording(language).describe(cause) for language in ("en", "ko")]
    name = f"{cause.name} {cause.form}".strip()
    return {**cause.facts, "cause": name, "copies": copies, "words": words}


def assert_expected(case, result):
    assert _within(result, case["expect"]) == case["expect"], (case["name"], result)


def _within(result, expected):
    """The part of a result that a case speaks of."""
    if isinstance(expected, dict) and isinstance(result, dict):
        return {key: _within(result.get(key), value) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(result, list) and len(result) == len(expected):
        return list(map(_within, result, expected))
    return result
