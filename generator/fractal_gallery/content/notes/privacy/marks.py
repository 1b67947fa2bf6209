"""A mark is a reason to think that something is private. The gallery's owner may overrule one."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from fractal_gallery.base.errors import Complaint, line_of, shown
from fractal_gallery.content.notes.privacy.settings import as_seen

_FILES_LISTED = 10
_MARKS_LISTED = 100
_REMEDIES = (
    "What to do about a mark",
    'To publish one note, put "publish: true" in front matter at its very top. '
    'To keep it back with no warning, put "draft: true" there.',
)


class Mark(NamedTuple):
    text: str
    """As `not_private` names it: a `key: value`, a `#tag`, or a file's or a folder's name."""
    lead: str
    """The words that go before it in a warning."""
    in_full: str = ""
    """The whole setting, if the mark is one of its items. `not_private` may name that instead."""
    is_sure: bool = False
    """As a misplaced `draft: true` is. `not_private` cannot overrule it."""

    @classmethod
    def of_setting(cls, key: str, value: str) -> Self:
        return cls(" ".join(f"{key}: {value}".split()), "it says")

    def is_among(self, not_private: tuple[str, ...]) -> bool:
        names = map(_fold, (self.text, self.in_full))
        return not (self.is_sure or _folded(not_private).isdisjoint(names))


class HeldBack:
    """Gathers the files that marks hold back, so that each mark gets one warning."""

    def __init__(self, not_private: tuple[str, ...]) -> None:
        self._not_private = not_private
        self._files: dict[str, dict[Path, tuple[Mark, int | None]]] = {}

    def holds(self, path: Path, marks: Iterable[Mark], text: str = "") -> bool:
        """Whether any of the file's marks counts. Its `text` tells the line of each."""
        not_overruled = (mark for mark in marks if not mark.is_among(self._not_private))
        counted = [*islice(not_overruled, _MARKS_LISTED)]
        seen = as_seen(text).lower() if counted else ""
        for mark in counted:
            files = self._files.setdefault(_fold(mark.text), {})
            if path not in files:
                files[path] = mark, _line_of(mark, seen)
        return bool(counted)

    def warnings(self) -> Iterator[Complaint]:
        entries = [*self._not_private]
        for files in self._files.values():
            (path, (mark, line)), *others = files.items()
            entries += [] if mark.is_sure else [mark.text]
            message = f'Not published, since {mark.lead} "{mark.text}"'
            if others:
                names = [shown(other) for other, _ in others[:_FILES_LISTED]]
                rest = f" and {len(others) - len(names):,} more" if others[len(names) :] else ""
                message += f" ({len(files):,} files, with {', '.join(names)}{rest})"
            yield Complaint(f"{message}.", path, line, "Private marks")
        if self._files:
            yield Complaint("\n  ".join([*_REMEDIES, *self._line_to_paste(entries)]))

    def _line_to_paste(self, entries: list[str]) -> Iterator[str]:
        if len(entries) > len(self._not_private):
            place = "in place of the one in" if self._not_private else "at the top of"
            yield (
                f"For marks that mean nothing in this gallery, put this line {place} site.toml. "
                "First take out any that does mean private."
            )
            yield f"not_private = {json.dumps(entries, ensure_ascii=False)}"


def _line_of(mark: Mark, text: str) -> int | None:
    whole = mark.text.lower()
    key, _, value = whole.partition(": ")
    return line_of(whole, text) or line_of(f"{key}:", text) or line_of(value or key, text)


@lru_cache(maxsize=8)
def _folded(entries: tuple[str, ...]) -> set[str]:
    return {*map(_fold, entries)} - {""}


def _fold(mark: str) -> str:
    """The form in which marks are compared: `Share = "false"` is `share: false`."""
    bare = re.sub(r"""[\[\]"']""", "", as_seen(mark).lower()).removesuffix("/")
    return " ".join(re.sub("[:=]+", " : ", bare).split())
