"""Tells N from the programs in `check`'s arguments, and finds the programs in a folder."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click

from fractal_gallery.cli.checking.unrunnable import is_unrunnable, why_not_run
from fractal_gallery.cli.common import allowed_size
from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.wording import Wording
from fractal_gallery.running.languages import BY_SUFFIX

MOST_PROGRAMS = 1000
_NOT_HOMEWORK = {"node_modules", "venv", "__pycache__"}
_SIZE = re.compile(r"[-+0-9\s]+")
_SUFFIXES = ", ".join(BY_SUFFIX)


class Arguments(NamedTuple):
    size: str | None
    sources: list[Path]
    """A group's may include files that can't be run."""
    others: list[Path]
    """Files that were named, but are plainly no programs."""
    is_group: bool
    """Whether a folder or several files were given, even if they hold one program."""


def parse(words: Sequence[str], command: Sequence[str]) -> Arguments:
    """A source file may also stand alone after `--`."""
    first = next((i for i, word in enumerate(words) if _is_path(word)), len(words))
    paths = [Path(word) for word in words[first:] if not _SIZE.fullmatch(word)]
    sizes = [*words[:first], *filter(_SIZE.fullmatch, words[first:])]
    is_launched = paths and sizes and sizes[-1].rstrip("0123456789").isalpha()
    if is_launched or len(sizes) > 1 or (paths and command):
        raise click.UsageError("Put -- before a command, as in: check carpet -- python my.py")
    if len(command) == 1 and _is_source(Path(command[0])) and not _runs_itself(command[0]):
        paths = [Path(command[0])]
    is_group = len(paths) > 1 or any(path.is_dir() for path in paths)
    if paths and not is_group and not _is_source(paths[0]) and paths[0].suffix:
        if reason := why_not_run(paths[0], Wording("en")):
            raise click.UsageError(f"{paths[0]}: {reason}")
        raise click.UsageError(
            f"{paths[0]} is not a {_SUFFIXES} file. For a saved output, put --file before it. "
            "For another language, put its whole command after --."
        )
    for path in paths:
        if not path.exists():
            kind = "file" if path.suffix else "folder"
            raise click.UsageError(f"There is no {kind} {path}. Check its name and where it is.")
    others = [path for path in paths if path.is_file() and not _gets_a_row(path)]
    return Arguments(next(iter(sizes), None), _programs(paths) if paths else [], others, is_group)


def sizes_in(pattern: Pattern, text: str | None) -> list[int]:
    if text is None:
        return pattern.sizes
    span = re.fullmatch(r"([0-9]{1,30})-([0-9]{1,30})", text.strip())
    if not span:
        return [allowed_size(pattern, text)]
    if sizes := [n for n in pattern.sizes if int(span[1]) <= n <= int(span[2])]:
        return sizes
    whole = f"{pattern.sizes[0]}-{pattern.sizes[-1]}"
    raise click.UsageError(f"{pattern.slug} has no size in {text}. Its whole range is {whole}.")


def _is_path(word: str) -> bool:
    """A folder that is named like a size needs its slash: 27/."""
    looks_like_one = Path(word).suffix[1:2].isalpha() or "/" in word or os.sep in word
    return looks_like_one or (Path(word).is_dir() and not _SIZE.fullmatch(word))


def _is_source(path: Path) -> bool:
    return path.suffix.lower() in BY_SUFFIX


def _gets_a_row(path: Path) -> bool:
    return _is_source(path) or is_unrunnable(path)


def _programs(paths: Sequence[Path]) -> list[Path]:
    found = list(islice((each for path in paths for each in _walk(path)), MOST_PROGRAMS + 1))
    if len(found) > MOST_PROGRAMS:
        raise click.UsageError(
            f"That is over the limit of {MOST_PROGRAMS:,} programs. Give a smaller folder."
        )
    if not found:
        places = ", ".join(map(str, paths))
        raise click.UsageError(f"There is no {_SUFFIXES} file in {places}. Give another folder.")
    return list(dict.fromkeys(found))


def _walk(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for inner in sorted(path.iterdir(), key=lambda inner: inner.name.casefold()):
            is_skipped = inner.name.startswith(".") or inner.name in _NOT_HOMEWORK
            if not is_skipped and not (inner.is_symlink() and inner.is_dir()):
                yield from _walk(inner)
    elif _gets_a_row(path):
        yield path


def _runs_itself(word: str) -> bool:
    """Whether this is an executable script that names its own interpreter."""
    if os.name == "nt" or not (path := shutil.which(word)):
        return False
    with Path(path).open("rb") as script:
        return script.read(2) == b"#!"
