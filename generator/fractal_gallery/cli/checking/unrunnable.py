"""Files that may well hold someone's answer, but that `check` can't run. Each gets a row."""

from pathlib import Path

from fractal_gallery.judge.wording import Wording

_OTHER_LANGUAGES = (
    ".kt .kts .go .rs .rb .swift .cs .ts .php .scala .dart .lua .pl .hs .ml .fs .vb .pas .r .jl "
    ".ex .exs .clj .lisp .scm .zig .nim .f90 .pyw"
)
# For each suffix, the key of its reason in strings/checker.json.
_REASONS = {
    ".ipynb": "unrun_notebook",
    **dict.fromkeys((".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".alz"), "unrun_archive"),
    **dict.fromkeys(_OTHER_LANGUAGES.split(), "unrun_language"),
}


def is_unrunnable(path: Path) -> bool:
    return path.suffix.lower() in _REASONS


def why_not_run(path: Path, words: Wording) -> str | None:
    key = _REASONS.get(path.suffix.lower())
    return key and words.say(key, suffix=path.suffix)
