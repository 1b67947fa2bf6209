"""Whether a note is private. In doubt it is, and its author is told why."""

import re
from typing import NamedTuple

from fractal_gallery.content.markup import comments
from fractal_gallery.content.notes.front_matter import FrontMatter

_YES, _NO = "(?:true|yes|on|1|y|t)", "(?:false|no|off|0|n|f)"
_HIDING, _SHOWING = "(?:is[_-]?)?(?:draft|private)", "publish(?:ed)?"
_END = r"""["']?[ \t]*+(?:$|[,;}#%]|-->)"""


def _setting(keys: str, value: str) -> str:
    """However it is indented, quoted, bracketed or commented out."""
    before = r"""(?:^[ \t>*%-]*+|[{,]|<!--|%%)[ \t]*+["']?"""
    return rf"""{before}(?:{keys})["'*]*+[ \t]*+[:=：]++\s{{0,80}}+["']?{value}"""


_MARK = re.compile(f"(?im){_setting(_HIDING, _YES + _END)}|{_setting(_SHOWING, _NO + _END)}")
# Within front matter, any value but a plain no is taken for a yes.
_ODD_MARK = re.compile("(?im)" + _setting(_HIDING, rf"(?<!\n)(?!{_NO}\b)\w+"))
# A sentence that starts like a mark, on one of the first lines and before any code.
_EARLY_MARK = re.compile(r"(?:[^`~\n]*+\n){0,12}?((?:draft|private): *true\b)", re.IGNORECASE)
_FIRST_LINES = re.compile(r"(?:\s*+.*+){0,20}")
_BETWEEN_RULES = re.compile(r"^[ \t]*+(?:---|\+\+\+)[ \t]*+(?>(?:\n.++)+)", re.MULTILINE)


class Mark(NamedTuple):
    words: str
    is_certain: bool


def private_mark(front: FrontMatter) -> Mark | None:
    for key in ("publish", "published"):
        if re.fullmatch(_NO, flag := front.flag(key)):
            return Mark(f"{key}: {flag}", is_certain=True)
    for key in ("draft", "private"):
        if (flag := front.flag(key)) and not re.fullmatch(_NO, flag):
            return Mark(f"{key}: {flag.split()[0]}", is_certain=bool(re.fullmatch(_YES, flag)))
    if early := _EARLY_MARK.match(front.body):
        return Mark(early[1], is_certain=False)
    if not re.search("draft|private|publish", (front.block + front.body).lower()):
        return None
    prose = comments.without_code(front.body)
    uncommented, _ = comments.without(prose, comments.hidden_in(prose))
    places = [front.block, _opening(prose), _opening(uncommented), *_BETWEEN_RULES.findall(prose)]
    found = next(filter(None, map(_MARK.search, places)), None) or _ODD_MARK.search(front.block)
    return Mark(" ".join(found[0].split()).strip("{},>%- "), is_certain=False) if found else None


def _opening(text: str) -> str:
    found = _FIRST_LINES.match(text)
    return found[0] if found else ""
