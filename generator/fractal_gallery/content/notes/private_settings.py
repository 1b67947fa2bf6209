"""What a note's settings say of publishing it. Anything but a plain yes is a no."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple

from fractal_gallery.content.markup import comments, syntax
from fractal_gallery.content.notes.front_matter import FrontMatter

_YES = ("true", "yes", "on", "1", "y", "t")
_NO = ("false", "no", "off", "0", "n", "f")
_PLAINLY_PRIVATE = {"draft": _YES, "private": _YES, "publish": _NO, "published": _NO}
# Each key that speaks of privacy, with its values that plainly mean public.
_OURS = {"draft": _NO, "private": _NO, "publish": _YES, "published": _YES}
_OTHER_TOOLS = {
    **dict.fromkeys(("hidden", "secret", "unlisted", "unpublished", "비공개", "초안"), _NO),
    **dict.fromkeys(("public", "share", "shared", "visible"), _YES),
    **dict.fromkeys(("공개", "공개여부"), (*_YES, "공개")),
    "visibility": ("public", "visible"),
    "password": ("",),
}
# These keys may hold anything, such as "solved", so only certain words say that a note is private.
_PRIVATE_STATUS = re.compile(r"draft|private|hidden|secret|unpublished|\bwip\b|비공개|초안")
_PRIVATE_TAG = re.compile(
    r"(?m)(?:^|[\[,#-])[ \"']*+(?:drafts?|private|비공개|초안)[ \"']*+(?:$|[\],#])"
)
_DESCRIBING = {
    **dict.fromkeys(("status", "state", "상태"), _PRIVATE_STATUS),
    **dict.fromkeys(("tags", "tag"), _PRIVATE_TAG),
}

# A key and its value, however they are indented, quoted, bracketed or commented out.
_SETTING = re.compile(
    r"""(?P<lead>^[ \t>*%-]*+|[{,]|<!--|%%) [ \t]*+["'“”‘’]?
    (?P<key>(?:(?:is|dg)[ ])?[\w-]{2,16}+) ["'“”‘’*]*+
    (?:[ \t]*+[:=;]++|[ ](?=true|false))
    (?=[ \t]*+(?:\n[\s]{0,80}+)?(?P<value>.{0,200}+))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_VALUE = re.compile(r"""[}%]|-->|,\s*(?:$|["']?[\w-]+["']?\s*[:=])""")
_ZERO_WIDTH = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064]")
_FIRST_LINES = re.compile(r"(?:\s*+.*+){0,20}")
_BETWEEN_RULES = re.compile(r"^[ \t]*+(?:---|\+\+\+)[ \t]*+(?>(?:\n.++)+)", re.MULTILINE)
_LOGSEQ_PROPERTY = re.compile(r"^[ \t-]*+\w++:: .*", re.MULTILINE)


class Setting(NamedTuple):
    """Both parts are in lower case, and have been through `as_seen`."""

    key: str
    value: str

    def __str__(self) -> str:
        return shorten(f"{self.key}: {self.value}", 32, placeholder="…")


def says_private(front: FrontMatter) -> bool:
    """Whether the note plainly says that it is private, as with `draft: true`."""
    return any(_plain(value) in _PLAINLY_PRIVATE.get(key, ()) for key, value in front.settings)


def says_publish(front: FrontMatter) -> bool:
    """Whether the note plainly says `publish: true`, which settles every doubt."""
    values = [_plain(value) for key, value in front.settings if key == "publish"]
    return front.has("publish") and all(value in _YES for value in values)


def doubtful_setting(front: FrontMatter) -> Setting | None:
    """The first setting that may be meant to keep the note private."""
    return next(filter(_may_mean_private, _settings_in(front)), None)


def failed_publish_mark(front: FrontMatter) -> Setting | None:
    """A setting that looks like a mistyped or misplaced `publish: true`."""
    opening = as_seen(f"{front.block}\n{_FIRST_LINES.findall(front.body)[0]}")
    return next((each for each in _scan(opening) if _is_near(each.key, "publish")), None)


def as_seen(text: str) -> str:
    """With odd spaces made ordinary, and without the characters that take no room."""
    return unicodedata.normalize("NFKC", _ZERO_WIDTH.sub("", text))


def _settings_in(front: FrontMatter) -> Iterator[Setting]:
    """The front matter's settings, and then any that were put somewhere else by mistake."""
    for key, value in front.settings:
        if key in _OURS or key in _DESCRIBING:  # these values may run over several lines
            yield Setting(key, as_seen(value).lower())
    block = as_seen(front.block)
    for found in _SETTING.finditer(block):
        setting = _as_setting(found)
        # After a comma it may be words of a title, as in "Access, public: everyone".
        may_be_words = found["lead"] == "," and "{" not in block and setting.key not in _OURS
        if not may_be_words or _looks_like_a_flag(setting):
            yield setting
    prose = syntax.without_code(as_seen(front.body))
    yield from _scan("\n".join(_LOGSEQ_PROPERTY.findall(prose)))
    openings = (_FIRST_LINES.findall(each)[0] for each in (prose, comments.uncommented(prose)))
    for place in dict.fromkeys([*openings, *_BETWEEN_RULES.findall(prose)]):
        yield from filter(_looks_like_a_flag, _scan(place))


def _scan(text: str) -> Iterator[Setting]:
    return map(_as_setting, _SETTING.finditer(text))


def _as_setting(found: re.Match[str]) -> Setting:
    return Setting(found["key"].lower(), _END_OF_VALUE.split(found["value"])[0].strip().lower())


def _may_mean_private(setting: Setting) -> bool:
    key, value = setting
    if key in _DESCRIBING:
        is_slip = key == "status" and _is_near(_plain(value).strip("[]- "), "draft", "private")
        return is_slip or bool(_DESCRIBING[key].search(re.sub("# .*", "", value)))
    public = _public_values(key)
    return public is not None and _plain(value) not in public


def _looks_like_a_flag(setting: Setting) -> bool:
    """As `draft: ture (for now)` does, unlike `private: int size;` or `public: no limits`."""
    first, rest = re.findall(r"^\W*(\w*)(.*)", setting.value)[0]
    if _is_near(first, "true", "false"):
        return first not in (_public_values(setting.key) or ())
    stands_alone = re.match(r"""["'”’\]]*\s*(?:$|[(,;#])""", rest)
    return bool(stands_alone and (first in _YES + _NO or _PRIVATE_STATUS.fullmatch(first)))


@lru_cache(maxsize=1024)
def _public_values(key: str) -> tuple[str, ...] | None:
    """None for a key that has nothing to do with privacy."""
    word = re.sub(r"^(?:is|dg)|[-_ ]", "", key)
    if word == "publisher":  # one letter from "published", and yet no slip
        return None
    ours = (values for name, values in _OURS.items() if _is_near(word, name))
    return _OTHER_TOOLS.get(word) or next(ours, None)


def _is_near(word: str, *names: str) -> bool:
    """Whether it is one of these, but for one slip of the fingers at most."""
    for name in names:
        same = next((at for at in range(len(name)) if word[at : at + 1] != name[at]), len(name))
        typed, meant = word[same:], name[same:]
        added, lost, changed = typed[1:] == meant, typed == meant[1:], typed[1:] == meant[1:]
        swapped = typed[1::-1] + typed[2:] == meant
        if added or lost or changed or swapped:
            return True
    return False


def _plain(value: str) -> str:
    return value.partition("#")[0].strip("\"' \t\n").lower()
