"""A note's front matter, read a key at a time: people type much that is not valid YAML."""

import re
from datetime import date

import yaml

from fractal_gallery.content.markup import comments

MAX_VALUE_LENGTH = 2000

_OPENING = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\+\+\+|\.\.\.)[ \t]*$", re.MULTILINE)
_KEY = re.compile(r"""["']?(\w[\w -]{0,60}?)["']?[ \t]*[:=](.*)""")
_ENGLISH_KEY = re.compile(r"\s*+[a-z_-]++ *+[:=]")
_YAML_COMMENT = re.compile(r"(?<!\S)# .*")  # unlike a #tag
_SETTING = re.compile(rf"|[\s#-].*|{_KEY.pattern}")


class FrontMatter:
    """`body` is the rest of the note, with blank lines in place of the front matter."""

    def __init__(self, text: str) -> None:
        self.block, self.body = "", text
        if opening := _OPENING.match(text):
            closing = _CLOSING.search(text, opening.end())
            # Without a closing line it ends at a blank one: a draft must stay a draft.
            end = closing.end() if closing else (text + "\n\n").find("\n\n", opening.end())
            self.block = text[opening.end() : closing.start() if closing else end]
            lines = self.block.split("\n")
            # Anything else is prose between two rules.
            if _ENGLISH_KEY.match(self.block) or all(map(_SETTING.fullmatch, lines)):
                self.body = "\n" * text.count("\n", 0, end) + text[end:]
        hidden = comments.hidden_in(self.block)
        self.may_hide_too_much = any(each.doubt.endswith("comment") for each in hidden)
        self._values = _read(self.block)
        self._uncommented = _read(comments.without(self.block, hidden)[0]).keys()

    def text(self, key: str) -> str:
        """As typed, unless it is quoted or folded: to YAML, `[BOJ 2448] 별 #2` is an error."""
        typed = self._typed(key)
        parsed = _parse(typed) if typed.startswith(("'", '"', ">", "|")) else None
        return " ".join(_public(parsed if isinstance(parsed, str) else typed).split())

    def names(self, key: str) -> tuple[str, ...]:
        """From a list, or from text divided by commas or hashes."""
        typed = _YAML_COMMENT.sub("", _public(self._typed(key)))
        parsed = _parse(typed) if typed else []
        items = parsed if isinstance(parsed, list) else re.split(r"[,\n]| #", typed)
        names = (item.strip("[]\"' ").lstrip("#- ") for item in items if isinstance(item, str))
        return tuple(dict.fromkeys(name for name in names if name not in ("", "null", "~")))

    def date(self) -> date | None:
        """Raises ValueError unless the year comes first, since 01/02/2026 could be either day."""
        if not (text := self.text("date")):
            return None
        parts = re.match(r"(\d{4})\D{0,2}(\d\d?)\D{0,2}(\d\d?)(?!\d)", text)
        if not parts:
            raise ValueError(text)
        return date(*map(int, parts.groups()))

    def flag(self, key: str) -> str:
        return self._values.get(key, "").partition("#")[0].strip("\"' \t\n").lower()

    def _typed(self, key: str) -> str:
        return self._values.get(key, "") if key in self._uncommented else ""


def _read(block: str) -> dict[str, str]:
    lines = [line for line in block.split("\n") if line.strip() and line.lstrip()[0] != "#"]
    indent = len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    values: dict[str, list[str]] = {}
    value: list[str] = []  # the lines of the latest key; those before any key are lost
    for line in lines:
        if key := _KEY.fullmatch(line[indent:]):
            value = [key[2].strip()]
            values[key[1].lower()] = value
        else:
            value.append(line)
    return {key: "\n".join(value).strip(" ")[:MAX_VALUE_LENGTH] for key, value in values.items()}


def _public(value: str) -> str:
    return comments.without(value, comments.hidden_in(value))[0] if value else ""


def _parse(value: str) -> object:
    try:
        # The base loader reads every scalar as text: `no` stays "no".
        return yaml.load(f"key: {value}", yaml.BaseLoader)["key"]
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        return None
