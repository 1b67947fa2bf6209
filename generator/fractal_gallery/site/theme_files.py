"""Reads the files of a templates/ folder that Jinja2 does not: strings, data and styles."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from posixpath import basename

from fractal_gallery.base.errors import Complaint, GalleryError, suggestion
from fractal_gallery.base.reading import read_text

Strings = dict[str, dict[str, str]]

# A comment or a quoted text, in which a brace is none; or a brace, or a comment that never ends.
_STYLE_SIGN = re.compile(
    r"""/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\\.|[{}]|/\*""", re.S
)


def read_strings(path: Path) -> Strings:
    strings = read_json(path)
    message = 'This is no table of texts. Write {"key": {"en": "…", "ko": "…"}}.'
    if not isinstance(strings, dict):
        raise GalleryError(Complaint(message, path))
    for key, texts in strings.items():
        if not (isinstance(texts, dict) and {*map(type, texts.values())} == {str}):
            raise GalleryError(Complaint(message, path, key))
    return strings


def read_json(path: Path) -> object:
    try:
        data = json.loads(read_text(path))
        json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        message = f"Not valid JSON: {error.msg}. Mend this line."
        raise GalleryError(Complaint(message, path, error.lineno)) from None
    except UnicodeEncodeError:
        message = r"A \u escape here is half of a character. Write the character itself."
        raise GalleryError(Complaint(message, path)) from None
    return data


def files_in(folder: Path) -> dict[str, Path]:
    named = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path for name, path in named.items() if "/." not in f"/{name}" and not path.is_dir()
    }


def near_file(name: str, known: Collection[str]) -> str:
    """Suggests a file that is spelt much like this one, or else its namesake in another folder."""
    namesakes = [each for each in known if basename(name) in (basename(each), Path(each).stem)]
    return suggestion(name, known, 0.9) or suggestion(name, namesakes, 0)


def check_braces(path: Path) -> None:
    """Styles are joined, so what one leaves open would swallow those after it."""
    text, unpaired = read_text(path), list[re.Match[str]]()
    for sign in _STYLE_SIGN.finditer(text):
        if sign[0] == "}" and unpaired and unpaired[-1][0] == "{":
            unpaired.pop()
        elif sign[0] in ("{", "}", "/*"):
            unpaired.append(sign)
    if unpaired:
        sign = unpaired[-1]
        message = f'This "{sign[0]}" has no partner. Add that, or remove this.'
        raise GalleryError(Complaint(message, path, text.count("\n", 0, sign.start()) + 1))
