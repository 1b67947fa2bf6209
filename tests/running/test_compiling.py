"""`check PATTERN my.py`, in each language, with the real compilers."""

import sys

import pytest

from tests.judge.programs import source_file

PRINT = '("***\\n* *\\n***\\n")'
JAVA_MAIN = f"public static void main(String[] args) {{ System.out.print{PRINT}; }}"
RIGHT = {
    "my.py": f"# coding: cp949\n# 별 찍기 문제\nprint{PRINT}",
    "my.c": f"// 별 찍기 문제\n#include <stdio.h>\nint main() {{ printf{PRINT}; }}",
    "my.cpp": f"#include <iostream>\nint main() {{ std::cout << {PRINT}; }}",
    "my.js": f"process.stdout.write{PRINT}",
    "my.java": f"package boj.week3; // public class Old\nclass A {{ public class B {{}} }}\n"
    f"public final class Star10 {{ {JAVA_MAIN} }}",
    "Main.java": f"class Helper {{}}\nclass Solution {{ {JAVA_MAIN} }}",
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_source_file_is_compiled_elsewhere_however_it_was_saved(run_cli, tmp_path, name):
    source = source_file(name, "", tmp_path).rename(tmp_path / f"내 {name.upper()}")
    source.write_text(RIGHT[name], "cp949" if "별" in RIGHT[name] else "utf-16", newline="\r\n")
    result = run_cli("check", "carpet", "3", source)
    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == [source]


@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [
        ("utf-8-sig", ""),
        ("utf-16", ""),
        ("utf-16-be", "#"),
        ("utf-32", ""),
        ("cp949", "# -*- coding: cp949 -*-"),
        ("utf-8", "# coding: no-such-thing"),
    ],
)
def test_a_file_that_says_its_encoding_keeps_its_hangul(run_cli, tmp_path, encoding, first_line):
    (tmp_path / "my.py").write_text(f"{first_line}\n별 = {PRINT}\nprint(별)", encoding)
    assert run_cli("check", "carpet", "3", tmp_path / "my.py").returncode == 0


def test_cp949_that_is_not_declared_matters_only_outside_comments(run_cli, tmp_path):
    source = tmp_path / "my.py"
    source.write_text(f"print{PRINT}  # 별 찍기", "cp949")
    assert run_cli("check", "carpet", "3", source).returncode == 0
    source.write_text(f"크기 = 3\nprint{PRINT}", "cp949")
    assert "save the file as UTF-8" in " ".join(run_cli("check", "carpet", source).stderr.split())


def test_a_source_file_may_follow_the_dashes(run_cli, tmp_path):
    source = source_file("my.py", f"print{PRINT}", tmp_path)
    assert run_cli("check", "carpet", "3", "--", source).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs #!")
def test_an_executable_script_keeps_its_own_interpreter(run_cli, tmp_path):
    source = source_file("my.py", f"#!/bin/sh\nprintf {PRINT[1:-1]}", tmp_path)
    source.chmod(0o755)
    assert run_cli("check", "carpet", "3", "--", source).returncode == 0


@pytest.mark.parametrize("name", ["my.py", "my.c", "my.cpp", "my.js", "Main.java"])
def test_a_compile_error_is_shown_with_its_line(run_cli, tmp_path, name):
    result = run_cli("check", "carpet", source_file(name, "\n\n) oops", tmp_path))
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{name} does not compile" in result.stderr
    assert ("--suggest" in result.stderr) == (name == "my.py")
    assert f"  {name}:3" in result.stderr or f'"{name}", line 3' in result.stderr


def test_a_missing_compiler_is_named(run_cli, tmp_path):
    (tmp_path / "my.cpp").write_text("int main() {}", encoding="utf-8")
    result = run_cli("check", "carpet", tmp_path / "my.cpp", env={"PATH": str(tmp_path)})
    assert result.returncode == 1
    assert "Can't find g++" in result.stderr


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        (
            "Main.java",
            "class Main { public static void main(String[] a) { main(a); } }",
            "java.lang.StackOverflowError",
        ),
        ("my.js", "function f() { f(); }\nf();", "RangeError: Maximum call stack"),
        ("my.py", "[][0]", 'File "my.py", line 1'),
        ("my.c", "int main() { return *(volatile int *)0; }", "an index outside an array"),
    ],
)
def test_a_crash_shows_its_message(run_cli, tmp_path, name, code, message):
    result = run_cli("check", "carpet", "3", source_file(name, code, tmp_path))
    assert result.returncode == 1
    assert message in " ".join(result.stdout.split())
