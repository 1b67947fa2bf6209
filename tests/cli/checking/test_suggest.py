"""`check --suggest`, and which size `check` explains."""

import json

import pytest

from tests.mending.slips import OWN
from tests.support import git

RIGHT = """\
def carpet(n):  # 카펫
    if n == 1:
        return ["*"]
    small = carpet(n // 3)
    outer = [row * 3 for row in small]
    return outer + [row + " " * (n // 3) + row for row in small] + outer


print("\\n".join(carpet(int(input()))))
"""
WRONG = RIGHT.replace("row * 3", "row * 2")


def saved(small, code, encoding="utf-8", newline="\n"):
    file = small.folder / "my.py"
    file.write_text(code, encoding, newline=newline)
    return file


def test_the_diff_applies_and_nothing_else_is_touched(small):
    # Only the learner's own program may leave a trace where it is run.
    counting = "import os\nos.makedirs('ran', exist_ok=True) if {} else None\n"
    file = saved(small, WRONG + counting.format("len(carpet(3)[0]) == 3"))
    before = sorted(small.folder.iterdir()), file.read_bytes()

    result = small.run("check", "2447", "my.py", "--suggest")

    assert result.returncode == 1
    assert "accepted at all 3 sizes" in " ".join(result.stdout.split())
    assert (sorted(small.folder.iterdir()), file.read_bytes()) == before
    (small.folder / "fix.diff").write_text(result.stdout, "utf-8", newline="\n")
    git(small.folder, "apply", "-p0", "fix.diff")
    assert file.read_text("utf-8").startswith(RIGHT)


@pytest.mark.parametrize(
    ("code", "encoding", "line"), [(WRONG, "cp949", 5), (RIGHT.replace("1:", "1"), "utf-8-sig", 2)]
)
def test_json_has_the_lines_and_the_mended_program(small, code, encoding, line):
    saved(small, code, encoding, "\r\n")
    data = json.loads(small.run("check", "2447", "my.py", "--suggest", "--json").stdout)
    assert (data["passed"], data["fix"]) == (False, {"lines": [line], "program": RIGHT})


def test_a_change_that_fails_a_larger_size_is_not_offered(small):
    small.write_pattern("pattern.toml", 'title = "Carpet"\nsizes = [3, 9, 27, 81]\n')
    saved(small, "import sys\nn = int(input())\n" + SECOND_SLIP_AT_81)
    result = small.run("check", "sierpinski-carpet", "3", "my.py", "--suggest", "--json")
    assert json.loads(result.stdout)["fix"] is None


SECOND_SLIP_AT_81 = """\
exec('r = ["*"]\\nwhile len(r) < min(n, 27): o = [x * 3 for x in r]; \
r = o + [x + " " * len(r) + x for x in r] + o')
print(*r, sep="")
"""


def test_only_a_wrong_python_program_is_told_of_the_flag(small):
    for code, count in (WRONG, 1), (RIGHT, 0):
        saved(small, code)
        assert small.run("check", "2447", "my.py").stdout.count("--suggest") == count
    refused = small.run("check", "2447", "3", "--file", "-", "--suggest")
    assert (refused.returncode, "needs a Python file" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("pattern", "sizes", "name", "words"),
    [
        ("cantor-set", "0-3", "fixed-input.py", "The output is the same at every size"),
        ("triangle", "3-12", "tips-only.py", "N = 6: wrong Likely cause: All 3 copies of n=3"),
    ],
)
def test_the_size_that_is_explained_has_a_cause(run_cli, pattern, sizes, name, words):
    assert words in " ".join(run_cli("check", pattern, sizes, OWN / name).stdout.split())


def test_source_code_gets_no_cell_counts_and_no_calls(run_cli):
    result = run_cli("check", "carpet", "9", "--file", "-", input=RIGHT)
    assert " ".join(result.stdout.split()).endswith("Run the program, and check what it prints.")
