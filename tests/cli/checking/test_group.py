"""`check PATTERN homework/`: a row for each program."""

import json
import re

import pytest

from tests.judge.costly import GOOD
from tests.judge.programs import source_file
from tests.support import slow

HOMEWORK = {
    "hw/ann/endless.py": "while True: pass",
    "hw/ann/README.md": "Not a program.",
    "hw/broken.py": "\ndef f(:",
    "hw/crash.PY": GOOD + "assert n < 27, 'too \\x1b[2Jlarge'",
    "hw/solid.py": "n = int(input())\nprint(('*' * n + '\\n') * n)",
    "hw/.venv/lib.py": "",
    "hw/node_modules/lib.js": "",
    "hw/민수/good.py": GOOD,
}


def write_files(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def check(run_cli, tmp_path):
    write_files(tmp_path, HOMEWORK)
    return lambda *arguments, **options: run_cli(
        "check", "2447", "--timeout", 3, *arguments, cwd=tmp_path, **options
    )


@slow
def test_each_program_gets_a_row_whatever_became_of_the_others(check):
    result = check("3-81", "hw")
    _, *rows, _, total = result.stdout.splitlines()
    expected = [
        r"hw/ann/endless.py +stopped: no end in sight +3",
        r"hw/broken.py +does not compile +broken.py:2: SyntaxError: .*",
        r"hw/crash.PY +crashed +27  crash.py:\d+: AssertionError: too [^\x1b]*large",
        r"hw/solid.py +wrong +3  No hole is made.*",
        r"hw/민수/good.py +accepted",
    ]
    for row, pattern in zip(rows, expected, strict=True):
        assert re.fullmatch(pattern, row)
    assert total.startswith("1 of 5 passed")
    assert (result.returncode, result.stderr) == (1, "")


def test_json_is_a_list_of_what_one_file_gives(check):
    files = "hw/solid.py", "hw/broken.py", "hw/ann/README.md", "hw/solid.py"
    result = check("3", *files, "--json")
    solid, broken = json.loads(result.stdout)
    assert "README.md is in no language" in result.stderr
    alone = json.loads(check("3", "hw/solid.py", "--json").stdout)
    assert list(solid) == ["file", *alone]
    assert solid["sizes"][0]["cause"] == alone["sizes"][0]["cause"]
    assert (broken["file"], broken["passed"], broken["sizes"]) == ("hw/broken.py", False, [])
    assert "SyntaxError" in broken["error"]


def test_a_folder_of_one_right_program_passes_as_a_list(check):
    result = check("3", "hw/민수/", "--json")
    assert (result.returncode, [each["passed"] for each in json.loads(result.stdout)]) == (
        0,
        [True],
    )


def test_a_row_gives_the_line_of_a_message_that_says_what_is_wrong(check, tmp_path):
    java = "class A {\npublic static void main(String[] a) { main(a); } }"
    source_file("A.java", java, tmp_path)
    source_file("b.c", "int main() { scanf_s(); }", tmp_path)
    result = check("A.java", "b.c", "--timeout", 60)
    assert re.search(r"crashed +3  Main.java:2: java.lang.StackOverflowError\n", result.stdout)
    assert re.search(r"does not compile +.*(scanf_s|linker)", result.stdout)


def test_an_answer_that_cannot_be_run_gets_a_row_that_says_why(check, tmp_path):
    write_files(tmp_path, {f"hw/민수/{name}": "" for name in ("a.ipynb", "b.KT", "c.zip", "d.md")})
    result = check("3", "hw/민수")
    reasons = re.findall(r"could not be run +(.*?)\. ", result.stdout)
    assert reasons == [
        "A notebook is not a program",
        "check does not run .KT files",
        "An archive is not opened",
    ]
    assert (result.returncode, "1 of 4 passed" in result.stdout) == (1, True)
    korean = {"env": {"LANGUAGE": "ko"}}
    assert "노트북은" in check("3", "hw/민수", **korean).stdout
    assert "notebook" in json.loads(check("3", "hw/민수", "--json", **korean).stdout)[0]["error"]


def test_a_missing_compiler_stops_only_its_own_programs(check, tmp_path):
    write_files(tmp_path, {"hw/민수/A.java": ""})
    result = check("3", "hw/민수", env={"PATH": str(tmp_path)})
    assert re.search(r"A.java +could not be run +Can't find javac.*\n.*accepted", result.stdout)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("empty", "There is no .py, "),
        ("hw/solid.py homework", "There is no folder homework"),
        ("hw/absent/", "There is no folder"),
        ("hw/solid.py absent.py", "There is no file absent.py"),
        ("my.ipynb", "Save its code as a .py file"),
        ("hw --suggest", "--suggest needs a Python file"),
        ("many", "over the limit of 1,000 programs"),
    ],
)
def test_misuse_gets_a_message_before_anything_is_run(check, tmp_path, arguments, message):
    write_files(tmp_path, {"empty/a.txt": ""} | {f"many/{n}.py": "" for n in range(1001)})
    result = check(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
