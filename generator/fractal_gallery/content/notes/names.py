"""What a file's name gives its note: a date and a title."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from pathlib import PurePath

_DATED = re.compile(
    r"(?:(\d{4})-(\d\d?)-(\d\d?)|((?:19|20)\d\d)[_.]?(\d\d)[_.]?(\d\d))(?!\d)[-_. ]*(?P<rest>.*)"
)
_NOTION_ID = re.compile(r" [0-9a-f]{32}\b")


def is_readme(path: PurePath) -> bool:
    return path.stem.lower() == "readme"


def readable(name: str) -> str:
    """A file's or a folder's name, as pages show it."""
    return without_ids(unicodedata.normalize("NFKC", name))


def without_ids(text: str) -> str:
    """Notion ends the name of everything that it exports with 32 digits."""
    return _NOTION_ID.sub("", text)


def date_and_title(name: str) -> tuple[date | None, str]:
    """Jekyll and Logseq start a file's name with its date."""
    name = readable(name)
    if dated := _DATED.fullmatch(name):
        with suppress(ValueError):
            return date(*map(int, filter(None, dated.groups()[:-1]))), dated["rest"] or name
    return None, name
