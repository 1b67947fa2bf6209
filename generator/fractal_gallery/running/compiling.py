"""A source file made ready to run, in a temporary folder, as a judge would compile it."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.base.reading import read_text
from fractal_gallery.running.execution import decoded

COMPILE_SECONDS = 120
MESSAGE_LINES = 30

_CODING = re.compile(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
_JAVA_ASIDES = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
_JAVA_OUTLINE = re.compile(
    r"[{}]|\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([\w$]+)"
)
# How a class file names a method main(String[]).
_JAVA_MAIN = b"\x00\x04main", b"([Ljava/lang/String;)V"


class Runnable(NamedTuple):
    command: Sequence[str]
    folder: Path | None = None
    """The temporary folder that it was compiled in. This is cut out of its messages."""


def without_folder(message: str, folder: Path | None) -> str:
    return message.replace(f"{folder}{os.sep}", "") if folder else message


class CompileError(Exception):
    """Holds what the compiler said."""


@contextmanager
def compiled(source: Path) -> Iterator[Runnable]:
    """`source` ready to run, for as long as the block lasts."""
    code, suffix = read_text(source), source.suffix.lower()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(folder, source.stem + suffix).resolve()
        yield Runnable(LANGUAGES[suffix](copy, code), copy.parent)


def _python(copy: Path, code: str) -> list[str]:
    # The copy is UTF-8, whatever the original declared.
    _compile([sys.executable, "-I", "-m", "py_compile"], copy, _CODING.sub(r"\1utf-8", code))
    return [sys.executable, str(copy)]


def _native(compilers: list[str], flags: list[str], copy: Path, code: str) -> list[str]:
    program = str(copy.with_name("program.exe"))
    _compile([_find(*compilers), "-O2", "-DONLINE_JUDGE", *flags, "-o", program], copy, code, "-lm")
    return [program]


def _java(copy: Path, code: str) -> list[str]:
    public = _public_class(code)
    classes = copy.with_name("classes")
    classes.mkdir()
    source = copy.with_stem(public or "Main")
    _compile([_find("javac"), "-encoding", "UTF-8", "-d", str(classes)], source, code)
    mains = [
        path
        for path in sorted(classes.rglob("*.class"))
        if all(sign in path.read_bytes() for sign in _JAVA_MAIN)
    ]
    if not mains:
        raise CompileError("No class has a method public static void main(String[] args).")
    main = next((path for path in mains if path.stem == source.stem), mains[0])
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    return [_find("java"), "-cp", str(classes), name]


def _javascript(copy: Path, code: str) -> list[str]:
    node = _find("node", "nodejs")
    _compile([node, "--check"], copy, code)
    return [node, str(copy)]


LANGUAGES: dict[str, Callable[[Path, str], list[str]]] = {
    ".py": _python,
    ".c": partial(_native, ["gcc", "clang", "cc"], []),
    **dict.fromkeys(
        (".cpp", ".cc", ".cxx"), partial(_native, ["g++", "clang++", "c++"], ["-std=gnu++2a"])
    ),
    ".java": _java,
    **dict.fromkeys((".js", ".mjs", ".cjs"), _javascript),
}


def _public_class(code: str) -> str | None:
    """The name of the top-level public class. javac wants the file to have that name."""
    depth = 0
    for found in _JAVA_OUTLINE.finditer(_JAVA_ASIDES.sub(" ", code)):
        if found[1] and not depth:
            return found[1]
        depth += (found[0] == "{") - (found[0] == "}")
    return None


def _find(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise GalleryError(
        f"Can't find {' or '.join(names)}. Install it and put it on PATH, or give a whole command "
        "after --."
    )


def _compile(command: list[str], copy: Path, code: str, *libraries: str) -> None:
    copy.write_text(code, encoding="utf-8", newline="\n")
    try:
        done = subprocess.run(
            [*command, copy, *libraries],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        message = (
            f"Compiling took over {COMPILE_SECONDS} s. Compile it yourself, and run it after --."
        )
        raise GalleryError(Complaint(message, Path(copy.name))) from None
    if done.returncode:
        lines = without_folder(decoded(done.stdout + done.stderr), copy.parent).strip().splitlines()
        raise CompileError("\n".join(lines[:MESSAGE_LINES]))
