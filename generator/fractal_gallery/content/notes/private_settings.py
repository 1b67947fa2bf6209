"""What a note's settings say of publishing it. Anything but a plain yes is a no."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from textwrap import shorten

from fractal_gallery.content.markup import comments, syntax
from fractal_gallery.content.notes.front_matter import FrontMatter

_YES = ("true", "yes", "on", "1", "y", "t")
_NO = ("false", "no", "off", "0", "n", "f")
# Each key that speaks of privacy, with its values that plainly mean public.
_OURS = {"draft": _NO, "private": _NO, "publish": _YES, "published": _YES}
_OTHER_TOOLS = {
    **dict.fromkeys(("hidden", "secret", "unlisted", "unpublished", "비공개", "초안"), _NO),
    **dict.fromkeys(("public", "share", "shared", "visible", "공개"), _YES),
    "visibility": ("public", "visible"),
    "password": ("",),
}
# A status may be anything, such as "solved", so only these say that a note is private.
_STATUS_KEYS = ("status", "state", "상태")
_PRIVATE_STATUS = re.compile(r"draft|private|hidden|secret|unpublished|\bwip\b|비공개|초안")

# However it is indented, quoted, bracketed or commented out.
_SETTING = re.compile(
    r"""(?:^[ \t>*%-]*+|[{,]|<!--|%%) [ \t]*+["'“”‘’]?
    (?P<key>(?:(?:is|dg)[ ])?[\w-]{2,16}+) ["'“”‘’*]*+
    (?P<sign>[ \t]*+[:=;]++|[ ](?=true|false))
    (?=[ \t]*+(?:\n[\s]{0,80}+)?(?P<value>.{0,200}+))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_VALUE = re.compile(r"""[#}%]|-->|,\s*(?:$|["']?[\w-]+["']?\s*[:=])""")
_ZERO_WIDTH = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064]")
_FIRST_LINES = re.compile(r"(?:\s*+.*+){0,20}")
_BETWEEN_RULES = re.compile(r"^[ \t]*+(?:---|\+\+\+)[ \t]*+(?>(?:\n.++)+)", re.MULTILINE)
_LOGSEQ_PROPERTY = re.compile(r"^[ \t-]*+\w++:: .*", re.MULTILINE)


def says_private(front: FrontMatter) -> bool:
    """Plainly so, as in `draft: true`."""
    return any(
        _plain(value) in (_YES if _OURS[key] is _NO else _NO)
        for key, value in front.settings
        if key in _OURS
    )


def says_publish(front: FrontMatter) -> bool:
    """Plainly `publish: true`, which settles every doubt."""
    values = [_plain(value) for key, value in front.settings if key == "publish"]
    return front.has("publish") and all(value in _YES for value in values)


def doubtful_setting(front: FrontMatter) -> str | None:
    """The first words in a note that may be meant to keep it private."""
    return next(_doubtful_settings(front), None)


def as_seen(text: str) -> str:
    """With odd spaces made ordinary, and without the characters that take no room."""
    return unicodedata.normalize("NFKC", _ZERO_WIDTH.sub("", text))


def _doubtful_settings(front: FrontMatter) -> Iterator[str]:
    for key, value in front.settings:
        if key in _OURS and _plain(as_seen(value)) not in _OURS[key]:
            yield shorten(f"{key}: {as_seen(value)}", 32, placeholder="…")
    yield from map(_words, filter(_may_mean_private, _SETTING.finditer(as_seen(front.block))))
    # Front matter may be misplaced. In the text, though, a value must look like a setting's.
    body = as_seen(front.body)
    if any(_flags_in(body)):
        prose = syntax.without_code(body)
        openings = (_FIRST_LINES.findall(each)[0] for each in (prose, comments.uncommented(prose)))
        for place in (*openings, *_BETWEEN_RULES.findall(prose), *_LOGSEQ_PROPERTY.findall(prose)):
            yield from map(_words, _flags_in(place))


def _flags_in(text: str) -> Iterator[re.Match[str]]:
    return filter(_looks_like_a_flag, filter(_may_mean_private, _SETTING.finditer(text)))


def _may_mean_private(setting: re.Match[str]) -> bool:
    if setting["key"].lower() in _STATUS_KEYS:
        value = _value(setting)
        return bool(_PRIVATE_STATUS.search(value)) or _is_near(
            value.strip("[]- "), "draft", "private"
        )
    public = _public_values(setting["key"])
    return public is not None and _value(setting) not in public


def _looks_like_a_flag(setting: re.Match[str]) -> bool:
    """As `draft: ture (for now)` does, unlike `private: int size;` or `public: no limits`."""
    first, rest = re.findall(r"^\W*(\w*)(.*)", _value(setting))[0]
    stands_alone = re.match(r"""["'”’]?\s*(?:$|[(,;])""", rest)
    if _is_near(first, "true", "false"):
        return first not in (_public_values(setting["key"]) or ())
    is_flag = first in _YES + _NO or _PRIVATE_STATUS.fullmatch(first) or setting["sign"] == "::"
    return bool(stands_alone and is_flag)


@lru_cache(maxsize=1024)
def _public_values(key: str) -> tuple[str, ...] | None:
    """None for a key that has nothing to do with privacy."""
    word = re.sub(r"^(?:is|dg)|[-_ ]", "", key.lower())
    if word == "publisher":  # one letter from "published", and yet no slip
        return None
    ours = (values for name, values in _OURS.items() if _is_near(word, name))
    return _OTHER_TOOLS.get(word) or next(ours, None)


def _is_near(word: str, *names: str) -> bool:
    """Whether it is one of these but for one letter added, lost, changed, or swapped."""
    for name in names:
        pairs = enumerate(zip(word, name, strict=False))
        same = next((at for at, (a, b) in pairs if a != b), min(len(word), len(name)))
        typed, meant = word[same:], name[same:]
        swapped = typed[1::-1] + typed[2:]
        if meant in (typed[1:], swapped) or meant[1:] in (typed, typed[1:]):
            return True
    return False


def _value(setting: re.Match[str]) -> str:
    return _plain(_END_OF_VALUE.split(setting["value"])[0])


def _plain(value: str) -> str:
    return value.partition("#")[0].strip("\"' \t\n").lower()


def _words(setting: re.Match[str]) -> str:
    line = setting.string[setting.start("key") : setting.end("value")].partition("\n")[0]
    return shorten(_END_OF_VALUE.split(line)[0], 32, placeholder="…")
