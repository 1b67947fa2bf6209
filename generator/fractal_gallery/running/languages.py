"""Each language as the judge has it: how it is compiled and run, and its extra time and memory.

The settings are those of Baekjoon Online Judge.
"""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.running.source import CODING
from fractal_gallery.running.stack import STACK_BYTES, inherited_bytes, linker_flags
from fractal_gallery.running.tools import CompileError, find_tool, run_compiler

MEGABYTE = 1 << 20
NODE_STACK_BYTES = 64 * MEGABYTE

# Newer compilers refuse these, which the judge's GCC lets pass with a warning.
_OLD_HABITS = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
]
_C_FLAGS = [f"-Wno-error={habit}" for habit in _OLD_HABITS]
# This folder is searched last, so a compiler's own bits/stdc++.h comes first.
_CPP_FLAGS = ["-idirafter", str(Path(__file__).with_name("include"))]
# Messages are read as UTF-8, which on Windows is the default of neither Python nor Java.
_PYTHON = [sys.executable, "-X", "utf8"]
_JAVA_UTF8 = [f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")]
_JAVA_FLAGS = [
    *_JAVA_UTF8,
    f"-Xss{STACK_BYTES}",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    # Otherwise Java takes 1.5 GB more to report that so large a stack has overflowed.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:StackReservedPages=0",
]
_JAVA_ASIDES = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_JAVA_OUTLINE = re.compile(
    r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([\w$]+)"
)
# How a class file names a method main(String[]).
_JAVA_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"


class Extra(NamedTuple):
    """How a problem's limit grows for a slower language."""

    times: int = 1
    plus: int = 0


class Language(NamedTuple):
    name: str
    prepare: Callable[[Path, str], list[str]]
    """Saves the code at about that path, compiles it, and gives the command that runs it."""
    seconds: Extra = Extra()
    memory_bytes: Extra = Extra()


def _python(copy: Path, code: str) -> list[str]:
    # The copy is UTF-8, whatever the original declared.
    _save(copy, CODING.sub(r"\1utf-8", code))
    run_compiler([*_PYTHON, "-I", "-m", "py_compile", copy], copy)
    return [*_PYTHON, str(copy)]


def _native(
    names: list[str], standards: list[str], flags: list[str], copy: Path, code: str
) -> list[str]:
    """Each standard is tried: the judge offers them all, and a newer one takes more names."""
    compiler, program = find_tool(*names), str(copy.with_name("program.exe"))
    _save(copy, code)
    stack = linker_flags(run_compiler([compiler, "-dumpmachine"], copy))
    arguments = ["-O2", "-DONLINE_JUDGE", "-DBOJ", *flags, *stack, "-o", program, str(copy), "-lm"]
    errors = []
    for standard in standards:
        try:
            run_compiler([compiler, f"-std={standard}", *arguments], copy)
        except CompileError as error:
            errors.append(error)
        else:
            return [program]
    raise errors[0]


def _java(copy: Path, code: str) -> list[str]:
    classes = copy.with_name("classes")
    classes.mkdir()
    source = copy.with_stem(_public_class(code) or "Main")
    _save(source, code)
    javac = [find_tool("javac"), *(f"-J{flag}" for flag in _JAVA_UTF8)]
    run_compiler([*javac, "-encoding", "UTF-8", "-d", classes, source], source)
    mains = [
        path
        for path in sorted(classes.rglob("*.class"))
        if all(sign in path.read_bytes() for sign in _JAVA_MAIN)
    ]
    if not mains:
        raise CompileError("No class has a method public static void main(String[] args).")
    main = next((path for path in mains if path.stem == source.stem), mains[0])
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    return [find_tool("java"), *_JAVA_FLAGS, "-cp", str(classes), name]


def _javascript(copy: Path, code: str) -> list[str]:
    node = find_tool("node", "nodejs")
    _save(copy, code)
    run_compiler([node, "--check", copy], copy)
    # Node believes the flag, and crashes if the real stack is smaller.
    has_room = inherited_bytes() > NODE_STACK_BYTES
    return [node, *([f"--stack-size={NODE_STACK_BYTES // 1024}"] if has_room else []), str(copy)]


PYTHON = Language("Python", _python, Extra(3, 2), Extra(2, 32 * MEGABYTE))
C = Language("C", partial(_native, ["gcc", "clang", "cc"], ["gnu11"], _C_FLAGS))
CPP = Language(
    "C++",
    partial(_native, ["g++", "clang++", "c++"], ["gnu++2a", "gnu++17", "gnu++14"], _CPP_FLAGS),
)
JAVA = Language("Java", _java, Extra(2, 1), Extra(2, 16 * MEGABYTE))
JAVASCRIPT = Language("JavaScript", _javascript, Extra(3, 2), Extra(2))

BY_SUFFIX = {
    ".py": PYTHON,
    ".c": C,
    **dict.fromkeys((".cpp", ".cc", ".cxx"), CPP),
    ".java": JAVA,
    **dict.fromkeys((".js", ".mjs", ".cjs"), JAVASCRIPT),
}
_BY_LAUNCHER = {
    **dict.fromkeys(("python", "py", "pypy"), PYTHON),
    "java": JAVA,
    **dict.fromkeys(("node", "nodejs"), JAVASCRIPT),
}


def language_of(command: Sequence[str]) -> Language | None:
    """The language that a command such as `python3.12 my.py` or `./my.py` plainly runs."""
    first = Path(command[0].lower())
    return BY_SUFFIX.get(first.suffix) or _BY_LAUNCHER.get(first.stem.rstrip("0123456789."))


def _save(path: Path, code: str) -> None:
    path.write_text(code, encoding="utf-8", newline="\n")


def _public_class(code: str) -> str | None:
    """The name of the top-level public class. javac wants the file to have that name."""
    depth = 0
    for found in _JAVA_OUTLINE.finditer(_JAVA_ASIDES.sub(" ", code)):
        if found[1] and not depth:
            return found[1]
        depth += (found[0] == "{") - (found[0] == "}")
    return None
