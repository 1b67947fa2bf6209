"""What `check --suggest` found, for people."""

from pathlib import Path

from click import style

from fractal_gallery.cli.checking.columns import wrap
from fractal_gallery.judge.wording import Wording, printable
from fractal_gallery.mending.fix import Fix

COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def suggestion(fix: Fix | None, file: Path, size_count: int, words: Wording) -> str:
    if not fix:
        return wrap(words.say("no_fix"))
    diff = [f"--- {file.as_posix()}", f"+++ {file.as_posix()}"]
    diff += (
        style("\t".join(map(printable, line.split("\t"))), fg=COLOURS.get(line[0]))
        for line in fix["diff"]
    )
    return "\n".join([wrap(words.say("fix_found", count=size_count)), "", *diff])
