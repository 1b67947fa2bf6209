"""What a link's target may mean: the thing at that path, or else the nearest with that name."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from fractal_gallery.content.model import MARKDOWN
from fractal_gallery.content.notes.privacy.places import VUEPRESS_PUBLIC

Thing = TypeVar("Thing")

# Hugo copies static/ into public/, so that one comes first.
_SERVED_FOLDERS = ("static", "public", VUEPRESS_PUBLIC)


class Rank(IntEnum):
    """Among things that are equally near, the first of these wins."""

    FILE = 0
    README = 1
    """By the name of its folder."""
    TITLE = 2
    FOLDER = 3


class Entry(NamedTuple, Generic[Thing]):
    key: str
    """Its folded path from the source folder."""
    rank: Rank
    thing: Thing
    titles: tuple[str, ...] = ()


class Meaning(NamedTuple, Generic[Thing]):
    entries: list[Entry[Thing]]
    """More than one is a tie."""
    is_exact: bool
    """Whether the link gives its path, and not just its name."""


class NameIndex(Generic[Thing]):
    def __init__(self, entries: Iterable[Entry[Thing]]) -> None:
        self._by_key: dict[str, list[Entry[Thing]]] = defaultdict(list)
        self._by_name: dict[str, list[Entry[Thing]]] = defaultdict(list)
        for entry in sorted(entries, key=lambda entry: entry.rank):
            self._by_key[entry.key].append(entry)
            parts = entry.key.split("/")
            names = ["/".join(parts[start:]) for start in range(len(parts))]
            for name in names:
                self._by_name[name].append(entry)
            for title in {*map(fold, entry.titles)}.difference(names, [""]):
                self._by_name[title].append(entry._replace(rank=Rank.TITLE))
        self._by_folder = cache(self._group_by_folder)

    def meaning(self, name: str, linking_key: str) -> Meaning[Thing]:
        """What a folded name means in the file that has this key."""
        folder = posixpath.dirname(linking_key)
        at_path = self._by_key.get(posixpath.normpath(posixpath.join(folder, name)), [])
        if name.endswith("/"):
            at_path = [entry for entry in at_path if entry.rank > Rank.FILE] or at_path
        if at_path and (at_path[0].rank < Rank.FOLDER or "/" in name or name in (".", "..")):
            return Meaning(at_path[:1], is_exact=True)
        nearest = self._nearest(name.strip("/"), linking_key)
        # Note apps also write paths from the top of the notes.
        tops = (name.strip("/"), f"notes/{name.strip('/')}")
        whole = [entry for key in tops for entry in self._by_key.get(key, [])] + at_path
        if settled := next((entry for entry in whole if entry in nearest), None):
            return Meaning([settled], is_exact="/" in name)
        if served := self._served_at(name, linking_key):
            return Meaning(served[:1], is_exact=True)
        return Meaning(nearest, is_exact=False)

    def _served_at(self, name: str, linking_key: str) -> list[Entry[Thing]]:
        """What the blog around a note serves at an address such as /img/a.png."""
        blogs = _folders_around(linking_key) if name.startswith("/") else ()
        keys = (f"{blog}/{folder}{name}" for blog in blogs for folder in _SERVED_FOLDERS)
        return next(filter(None, map(self._by_key.get, keys)), [])

    def _nearest(self, name: str, linking_key: str) -> list[Entry[Thing]]:
        if name not in self._by_name:
            return []
        for folder in _folders_around(linking_key):
            entries = self._by_folder(name).get(folder, [])
            # A note that bears the title itself is less likely meant than any other.
            if entries and (entries[1:] or entries[0].key != linking_key or not folder):
                return entries
        return []

    def _group_by_folder(self, name: str) -> dict[str, list[Entry[Thing]]]:
        """For each folder, the best things with this name anywhere within it."""
        groups: dict[str, list[Entry[Thing]]] = defaultdict(list)
        for entry in sorted(self._by_name[name], key=lambda entry: entry.rank):
            for folder in _folders_around(entry.key):
                if not groups[folder] or groups[folder][0].rank == entry.rank:
                    groups[folder].append(entry)
        return groups


def fold(name: str) -> str:
    """The form in which names are compared."""
    name = unicodedata.normalize("NFKC", name).strip().lower()
    stem, extension = posixpath.splitext(name)
    return stem if extension in MARKDOWN else name


def _folders_around(key: str) -> Iterator[str]:
    """From the innermost to the source folder, whose key is empty."""
    while key:
        yield (key := posixpath.dirname(key))
