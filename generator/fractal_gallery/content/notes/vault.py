"""Finds the note, file or folder that a link means, and refuses what may be private."""

import posixpath
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fractal_gallery.base.errors import suggestion
from fractal_gallery.base.filenames import legible
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.model import MARKDOWN, Draft, Gallery, Note, SourceFile
from fractal_gallery.content.notes.name_index import Entry, Meaning, NameIndex, Rank, fold
from fractal_gallery.content.notes.names import is_readme, readable

# A slip of a letter or two.
_LIKENESS = 0.8
_TIES_LISTED = 5


class Folder(NamedTuple):
    """One that holds published notes."""

    names: tuple[str, ...]
    """From notes/ down, as the index shows them."""


class Refused(Exception):
    """The link means something that it may not lead to. Says why, and what to do."""


_Thing = Note | Draft | SourceFile | Folder


class Vault:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._drafts = {draft.path for draft in gallery.drafts}

    def find(self, document: Document, target: str) -> Note | Path | Folder | None:
        """Raises Refused if the target is private, or could mean several things."""
        entries, is_exact = self._meaning(document.path, target)
        if not entries and posixpath.basename(_name(target).rstrip("/")) in self._private_names:
            raise Refused("It has been moved among the drafts. Move it back, or remove the link.")
        # A draft has no page to lead to, so it takes no part in a tie.
        others = (entry for entry in entries if not isinstance(entry.thing, Draft))
        match list(islice(others, _TIES_LISTED + 1)):
            case [] if entries:
                raise Refused("That note is private. Publish it, or remove the link.")
            case [Entry(thing=SourceFile() as file)]:
                if refusal := self.refusal_of(file, document.path, by_its_path=is_exact):
                    raise Refused(refusal)
                return file.path
            case [Entry(thing=Note() | Folder() as thing)]:
                return thing
            case [_, _, *_] as tied:
                paths = [self._listed(each) for each in tied[:_TIES_LISTED]]
                listed = ", ".join(paths + ["and more"] * (len(tied) > _TIES_LISTED))
                raise Refused(f"Several are equally near: {listed}. Write the path of one.")
        return None

    def namesake(self, document: Document, target: str) -> str | None:
        """The path to write for another note whose file or folder has this bare name."""
        for entry in () if "/" in target else self._meaning(document.path, target).entries:
            is_other_note = isinstance(entry.thing, Note) and entry.thing.document is not document
            if is_other_note and entry.rank <= Rank.README:
                return self._listed(entry)
        return None

    def suggest(self, target: str) -> str:
        # A typo spares the start or the end of a name, so only its neighbours need comparing.
        name = posixpath.basename(re.sub(r"/\d*$", "", _name(target)))[:100]
        by_start, by_end = self._public_names
        starts, ends = _around(by_start, name), _around(by_end, name[::-1])
        return close_name(name, [*starts, *(end[::-1] for end in ends)])

    def refusal_of(self, file: SourceFile, user: Path, *, by_its_path: bool) -> str | None:
        """Why the document at `user` may not publish this file, if it may not."""
        if file.private_place and not file.private_place.holds(user):
            return f"It {file.whereabouts}, which is private. To publish it, copy it out."
        if file.is_link and file.target in self._drafts:
            return "It is a link to a private note. To publish it, copy it here."
        if file.target.suffix.lower() in MARKDOWN and not file.is_markdown:
            return "It is a link to a note, which is published only as a page."
        if (file.is_link or not by_its_path) and self._belongs_to_drafts(file.target, user):
            remedy = "copy it here" if file.is_link else f"write {self._path_to_write(file.path)}"
            return f"That file seems to be a draft's own. To publish it all the same, {remedy}."
        return None

    def _belongs_to_drafts(self, file: Path, user: Path) -> bool:
        if not self._drafts:
            return False
        owner = next((each for each in file.parents if each in self._holds_only_drafts), None)
        if owner and self._holds_only_drafts[owner] and not user.is_relative_to(owner):
            return True
        return file in self._used_by_drafts and file not in self._published_by_path

    @cached_property
    def _index(self) -> NameIndex[_Thing]:
        return NameIndex(self._entries())

    @cached_property
    def _holds_only_drafts(self) -> dict[Path, bool]:
        """For each folder with notes in it. Those that lie right there count before deeper ones."""
        # Excalidraw saves its drawings as Markdown, among everyone's pictures.
        drafts = [path for path in self._drafts if not path.stem.endswith(".excalidraw")]
        notes = [note.document.path for note in self._gallery.notes]
        beside_a_draft, beside_a_note = ({path.parent for path in each} for each in (drafts, notes))
        above_a_draft, above_a_note = (
            {folder for path in each for folder in path.parents} for each in (drafts, notes)
        )
        depth = len(self._gallery.source.parts) + 1  # notes/ itself is everyone's
        return {
            folder: folder not in (beside_a_note if folder in beside_a_draft else above_a_note)
            for folder in above_a_draft | above_a_note
            if len(folder.parts) > depth
        }

    @cached_property
    def _used_by_drafts(self) -> set[Path]:
        used = set[Path]()
        for draft in self._gallery.drafts:
            for target in draft.link_targets():
                # A draft that has been moved may still have its old paths.
                entries = (
                    self._meaning(draft.path, target).entries
                    or self._meaning(draft.path, posixpath.basename(target)).entries
                )
                used.update(e.thing.target for e in entries if isinstance(e.thing, SourceFile))
        return used

    @cached_property
    def _published_by_path(self) -> set[Path]:
        notes = (note.document for note in self._gallery.notes)
        published = set[Path]()
        for document in (*self._gallery.pattern_documents(), *notes):
            for target in document.link_targets():
                match self._meaning(document.path, target):
                    case Meaning([Entry(thing=SourceFile() as file)], is_exact=True):
                        published.add(file.path)
        return published

    @cached_property
    def _private_names(self) -> set[str]:
        """Of the drafts, the files in private folders, and the folders that hold only drafts."""
        paths = [*self._drafts]
        paths += (file.path for file in self._gallery.attachments if file.private_place)
        paths += (folder for folder, only in self._holds_only_drafts.items() if only)
        return {fold(legible(path).name) for path in paths}

    @cached_property
    def _public_names(self) -> tuple[list[str], list[str]]:
        """Sorted by their starts, and, written backwards, by their ends."""
        names = {*self._gallery.names}
        for key, _, thing, titles in self._entries():
            is_public_file = isinstance(thing, SourceFile) and not thing.private_place
            if is_public_file or isinstance(thing, Note):
                names.update([posixpath.basename(key), *map(fold, titles)])
        return sorted(names), sorted(name[::-1] for name in names)

    def _entries(self) -> Iterator[Entry[_Thing]]:
        folders: dict[Path, None] = {}
        for note in self._gallery.notes:
            path = note.document.path
            yield Entry(self._key(path), Rank.FILE, note, (note.title, *note.aliases))
            if is_readme(path):
                yield Entry(self._key(path.parent), Rank.README, note)
            folders |= dict.fromkeys(path.parents[: len(self._parts(path)) - 1])
        for folder in folders:
            names = tuple(map(readable, self._parts(folder)[1:]))
            yield Entry(self._key(folder), Rank.FOLDER, Folder(names))
        for file in self._gallery.attachments:
            yield Entry(self._key(file.path), Rank.FILE, file)
        for draft in self._gallery.drafts:
            yield Entry(self._key(draft.path), Rank.FILE, draft, draft.names)
            if is_readme(draft.path) and draft.path.parent not in folders:
                yield Entry(self._key(draft.path.parent), Rank.README, draft)

    def _meaning(self, linking_file: Path, target: str) -> Meaning[_Thing]:
        name, linking_key = _name(target), self._key(linking_file)
        # Other generators make other.html of other.md, and index.html of a README.
        if name.endswith(".html"):
            page = name.removesuffix(".html")
            for source in (page, re.sub("(?<![^/])index$", "readme", page)):
                found = self._index.meaning(source, linking_key)
                if any(isinstance(entry.thing, Note | Draft) for entry in found.entries[:1]):
                    return found
        return self._index.meaning(name, linking_key)

    def _listed(self, entry: Entry[_Thing]) -> str:
        match entry.thing:
            case Note(document=Document(path=path)) | SourceFile(path=path):
                return self._path_to_write(path)
        return entry.key.removeprefix("notes/") + "/"

    def _path_to_write(self, path: Path) -> str:
        """From notes/, unless that would leave a bare name."""
        top, *rest = self._parts(path)
        return "/".join(rest if rest[1:] and fold(top) == "notes" else [top, *rest])

    def _key(self, path: Path) -> str:
        return fold("/".join(self._parts(path)))

    def _parts(self, path: Path) -> tuple[str, ...]:
        return legible(path).parts[len(self._gallery.source.parts) :]


def close_name(name: str, known: Iterable[str]) -> str:
    """A suggestion, if the name can be a typo. Week 3 is no typo for week 4."""
    numbers = re.findall(r"\d+", name)
    alike = (each for each in known if re.findall(r"\d+", each) == numbers)
    return suggestion(name, alike, _LIKENESS)


def _name(target: str) -> str:
    return fold(unquote(target).replace("\\", "/"))


def _around(names: list[str], name: str) -> list[str]:
    position = bisect(names, name)
    return names[max(position - 10, 0) : position + 10]
