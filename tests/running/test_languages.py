"""Programs that the judge accepts, and that need its settings to be accepted."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fractal_gallery.running.languages import language_of
from fractal_gallery.running.stack import linker_flags
from tests.judge.programs import source_file

FIGURE = '"***\\n* *\\n***\\n"'
RIGHT = {
    "large-local-array.c": f"""#include <stdio.h>
        int main() {{
            volatile char grid[100 << 20];
            for (int i = 0; i < sizeof grid; i += 4096) grid[i] = 0;
            printf({FIGURE});
        }}""",
    "old-habits.c": f"typedef int bool;\nmain() {{ printf({FIGURE}); }}",
    "flags.cpp": f"""#include <cstdio>
        #if defined(ONLINE_JUDGE) && defined(BOJ)
        int main() {{ printf({FIGURE}); }}
        #endif""",
    "name-taken-by-a-newer-standard.cpp": f"""#include <iostream>
        using namespace std;
        int size;
        int main() {{ cin >> size; cout << {FIGURE}; }}""",
    "Deep.java": f"""class Deep {{
        static int down(int n) {{ return n == 0 ? 0 : 1 + down(n - 1); }}
        public static void main(String[] args) {{
            boolean isJudged = System.getProperty("ONLINE_JUDGE") != null;
            if (isJudged && down(1000000) > 0) System.out.print({FIGURE});
        }} }}""",
    "deep.js": f"const down = (n) => n && 1 + down(n - 1);\ndown(2e5);\nconsole.log({FIGURE});",
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_program_gets_the_judges_stack_flags_and_standard(run_cli, tmp_path, name):
    if name == "deep.js" and sys.platform != "linux":
        pytest.skip("only Linux can give Node a larger stack")
    result = run_cli("check", "carpet", "3", source_file(name, RIGHT[name], tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("my.c", f"// BROKEN\n#include <stdio.h>\nint main() {{ printf({FIGURE}); }}"),
        ("my.py", f"# BROKEN\nprint({FIGURE})"),
        ("Deep.java", f"/* BROKEN */ {RIGHT['Deep.java']}"),
    ],
)
def test_broken_bytes_in_a_comment_do_not_matter(run_cli, tmp_path, name, code):
    source = source_file(name, "", tmp_path)
    source.write_bytes(code.encode().replace(b"BROKEN", b"\xba\xb0 \x81?\x8d \x90\xff?\x9d"))
    result = run_cli("check", "carpet", "3", source)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="hides a header of GCC's")
def test_the_header_of_everything_is_supplied_to_a_compiler_that_lacks_it(run_cli, tmp_path):
    code = f"#include <bits/stdc++.h>\nint main() {{ std::cout << std::string({FIGURE}); }}"
    source = source_file("my.cpp", code, tmp_path)
    probe = ["g++", "-E", "-v", "-xc++", "-"]
    said = subprocess.run(probe, input="", capture_output=True, text=True, check=True).stderr
    folders = [Path(line) for line in re.findall(r"^ (/\S+)$", said, re.MULTILINE)]
    [own] = [folder for folder in folders if (folder / "bits/stdc++.h").exists()]
    subprocess.run(["cp", "-rs", own, tmp_path / "include"], check=True)
    (tmp_path / "include/bits/stdc++.h").unlink()
    flags = (f"-isystem {tmp_path / 'include' if each == own else each}" for each in folders)
    compiler = tmp_path / "g++"
    script = f'#!/bin/sh\nPATH="{os.environ["PATH"]}" exec g++ -nostdinc {" ".join(flags)} "$@"'
    compiler.write_text(script, encoding="utf-8")
    compiler.chmod(0o755)

    assert subprocess.run([compiler, "-E", source], capture_output=True, check=False).returncode
    result = run_cli("check", "carpet", "3", source, env={"PATH": str(tmp_path)})
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("x86_64-linux-gnu", []),
        ("arm64-apple-darwin24.1.0", ["-Wl,-stack_size,0x20000000"]),
        ("x86_64-w64-mingw32", ["-Wl,--stack,536870912"]),
        ("x86_64-w64-windows-gnu", ["-Wl,--stack,536870912"]),
        ("x86_64-pc-windows-msvc", ["-Wl,/STACK:536870912"]),
    ],
)
def test_the_stack_is_asked_of_each_linker_in_its_own_words(target, flags):
    assert linker_flags(target) == flags


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("/usr/bin/python3.12 my.py", "Python"),
        ("PY.EXE my.py", "Python"),
        ("./my.py", "Python"),
        ("java Main", "Java"),
        ("./a.out my.py", None),
    ],
)
def test_a_command_has_a_language_only_where_that_is_plain(command, name):
    language = language_of(command.split())
    assert (language and language.name) == name
