"""A cause as a sentence, from the files that the browser's judge reads too.

strings/checker.json has the sentences. scripts/judge/causes/facts.json gives each fact's kind,
which decides how it is written, and lists the facts that add a note to a cause.
"""

import json
from functools import cache
from typing import Any

from fractal_gallery.base.reading import bundled
from fractal_gallery.judge.causes.evidence import Cause
from fractal_gallery.judge.verdict import visible

STRINGS = "strings/checker.json"
FACTS = "scripts/judge/causes/facts.json"


class Wording:
    def __init__(self, language: str) -> None:
        self._language = language

    def say(self, key: str, /, **values: object) -> str:
        return str(shared_data(STRINGS)[key][self._language]).format_map(values)

    def describe(self, cause: Cause) -> str:
        facts = {name: self._fact(name, value) for name, value in cause.facts.items()}
        key = "_".join(filter(None, (cause.name, cause.form))).replace("-", "_")
        keys = [
            key,
            *(f"note_{name}" for name in shared_data(FACTS)["notes"] if cause.facts.get(name)),
        ]
        text = " ".join(self.say(key, **facts) for key in keys)
        return text[0].upper() + text[1:]

    def _fact(self, name: str, value: str | int) -> str:
        text = str(value)
        match shared_data(FACTS)["kinds"].get(name):
            case "quotation":
                spaces = {" ": "a_space", "\xa0": "a_no_break_space"}
                return self.say(spaces[text]) if text in spaces else f"“{printable(text)}”"
            case "signed" if value:
                return f"{value:+}"
            case "count":
                return f"{value:,}"
            case "copy":
                key = "copy_numbered" if text.isdigit() else "copy_named"
                return self.say(key, place=self._at(text))
            case "places":
                return ", ".join(map(self._at, text.split()))
            case "axis":
                return self.say(f"axis_{text}")
        return text

    def _at(self, place: str) -> str:
        return place if place.isdigit() else self.say(f"place_{place}")


@cache
def shared_data(name: str) -> dict[str, Any]:
    return dict(json.loads((bundled("templates") / name).read_bytes()))


def printable(text: str) -> str:
    """Keeps a program's escape sequences from reaching the terminal."""
    return " ".join(map(visible, text.split(" ")))
