"""The checker's words, from the file that the browser's checker takes them from."""

import json
from functools import cache

from fractal_gallery.base.reading import bundled
from fractal_gallery.judge.causes.evidence import Cause
from fractal_gallery.judge.verdict import visible

QUOTED = ("between", "text", "after", "got", "wanted")
SIGNED = ("down", "across")
COUNTED = ("count", "total", "others", "printed", "rows", "columns")
# A cause with one of these facts gains a sentence.
NOTES = ("within", "every_level", "wraps", "others", "searched")


class Wording:
    def __init__(self, language: str) -> None:
        self._language = language

    def say(self, key: str, /, **values: object) -> str:
        return _entries()[key][self._language].format_map(values)

    def describe(self, cause: Cause) -> str:
        facts = {name: self._fact(name, value) for name, value in cause.facts.items()}
        key = "_".join(filter(None, (cause.name, cause.form))).replace("-", "_")
        keys = [key, *(f"note_{name}" for name in NOTES if cause.facts.get(name))]
        text = " ".join(self.say(key, **facts) for key in keys)
        return text[0].upper() + text[1:]

    def _fact(self, name: str, value: str | int) -> str:
        text = str(value)
        if name in QUOTED:
            spaces = {" ": "a_space", "\xa0": "a_no_break_space"}
            return self.say(spaces[text]) if text in spaces else f"“{printable(text)}”"
        if name == "copy":
            return self.say(
                "copy_numbered" if text.isdigit() else "copy_named", place=self._at(text)
            )
        if name in ("whole", "broken"):
            return ", ".join(map(self._at, text.split()))
        if name == "axis":
            return self.say(f"axis_{text}")
        if name in SIGNED and value:
            return f"{value:+}"
        return f"{value:,}" if name in COUNTED else text

    def _at(self, place: str) -> str:
        return place if place.isdigit() else self.say(f"place_{place}")


@cache
def _entries() -> dict[str, dict[str, str]]:
    return dict(json.loads((bundled("templates") / "strings/checker.json").read_bytes()))


def printable(text: str) -> str:
    """Keeps a program's escape sequences from reaching the terminal."""
    return " ".join(map(visible, text.split(" ")))
