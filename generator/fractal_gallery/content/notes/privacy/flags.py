"""Settings that say yes or no to publishing, as `draft: true`. Anything but a plain yes is a no."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from fractal_gallery.content.notes.dates import whole_date
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.privacy.marks import Mark
from fractal_gallery.content.notes.privacy.settings import (
    Setting,
    Settings,
    as_seen,
    first_lines,
    scan,
)
from fractal_gallery.content.notes.privacy.words import STATUS_WORDS, is_near

_YES = ("true", "yes", "on", "1", "y", "t")
_NO = ("false", "no", "off", "0", "n", "f")
_PLAINLY_PRIVATE = {"draft": _YES, "private": _YES, "publish": _NO, "published": _NO}
# Each key that speaks of privacy, with its values that plainly mean public.
_OURS = {"draft": _NO, "private": _NO, "publish": _YES, "published": _YES}
_OTHER_TOOLS = {
    **dict.fromkeys(("hide", "hidden", "secret", "unlisted", "unpublished", "wip"), _NO),
    **dict.fromkeys(("비공개", "초안"), _NO),
    **dict.fromkeys(("public", "share", "shared", "visible"), _YES),
    **dict.fromkeys(("공개", "공개여부"), (*_YES, "공개")),
    "visibility": ("public", "visible"),
    "password": ("",),
}
# Under any other key, as in `cover: {hidden: true}`, a setting is about a part of the page.
_ABOUT_THE_PAGE = {"params", "extra", "meta"}
# As in isDraft and dg-publish.
_DECORATION = r"^(?:is|dg)|[-_ ?]"


class _Flag(NamedTuple):
    public_values: tuple[str, ...]
    is_another_tools: bool = False
    needs_an_answer: bool = False
    """Whether it counts only with a yes or a no, unlike `craft: origami` or `hide: [toc]`."""


def says_private(front: FrontMatter) -> bool:
    """Whether the note plainly says that it is private, as with `draft: true`."""
    return any(_is_plainly_private(key, value) for key, value in front.settings)


def says_publish(front: FrontMatter) -> bool:
    """Whether the note plainly says `publish: true`, which settles every doubt."""
    values = [_plain(value) for key, value in front.settings if key == "publish"]
    return front.has("publish") and all(value in _YES for value in values)


def doubtful_flags(front: FrontMatter, settings: Settings) -> Iterator[Mark]:
    parsed = {setting.key for setting in settings.sure}
    # Our own keys count wherever they stand in the front matter, even within another's value.
    within_values = [each for each in scan(as_seen(front.block)) if each.key not in parsed]
    for setting in (
        *settings.sure,
        *(each for each in within_values if re.sub(_DECORATION, "", each.key) in _OURS),
        *filter(_looks_like_an_answer, settings.stray),
    ):
        if _may_mean_private(setting):
            is_sure = _is_plainly_private(setting.key, setting.value)
            yield Mark.of_setting(setting.typed_key, setting.value)._replace(is_sure=is_sure)


def failed_publish_flag(front: FrontMatter) -> Setting | None:
    """A setting that looks like a mistyped or misplaced `publish: true`."""
    opening = as_seen(f"{front.block}\n{first_lines(front.below)}")
    return next((each for each in scan(opening) if is_near(each.key, "publish")), None)


def _is_plainly_private(key: str, value: str) -> bool:
    return _plain(value) in _PLAINLY_PRIVATE.get(key, ())


def _may_mean_private(setting: Setting) -> bool:
    flag = _flag_named(setting.key)
    if flag is None or _plain(setting.value) in flag.public_values:
        return False
    if flag.is_another_tools and not _ABOUT_THE_PAGE.issuperset(setting.under):
        return False
    if flag.needs_an_answer:
        return _looks_like_an_answer(setting)
    published = whole_date(_plain(setting.value)) if setting.key == "published" else None
    return not (published and published <= date.today())


def _looks_like_an_answer(setting: Setting) -> bool:
    """As `draft: ture (for now)` does, unlike `private: int size;` or `public: no limits`."""
    flag = _flag_named(setting.key)
    first, rest = re.findall(r"^\W*(\w*)(.*)", setting.value.lower())[0]
    if flag and is_near(first, "true", "false"):
        return first not in flag.public_values
    stands_alone = re.match(r"""["'”’\]]*\s*(?:$|[(,;#])""", rest)
    return bool(stands_alone) and (first in (*_YES, *_NO, *STATUS_WORDS) or is_near(first, "yes"))


@lru_cache(maxsize=1024)
def _flag_named(key: str) -> _Flag | None:
    word = re.sub(_DECORATION, "", key)
    if word in _OURS:
        return _Flag(_OURS[word])
    if word in _OTHER_TOOLS:
        return _Flag(_OTHER_TOOLS[word], is_another_tools=True, needs_an_answer=word == "hide")
    meant = (name for name in _OURS if is_near(word, name) and word != "publisher")
    return next((_Flag(_OURS[name], needs_an_answer=True) for name in meant), None)


def _plain(value: str) -> str:
    return value.partition("#")[0].strip("\"' \t\n").lower()
