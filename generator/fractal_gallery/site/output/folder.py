"""The output folder. Files are staged inside it, and moved into place only when all are ready.

Its manifest lists the files that builds have written, so that nothing else is ever removed or
replaced. It also lets a build skip a slow file. Such a file has a *recipe*, a text that stands for
all that it is made from, and the manifest keeps its *seal*, one hash of the recipe and the bytes.
If today's recipe and the bytes on disk give the same seal, neither has changed.
"""

import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from hashlib import file_digest, sha256
from itertools import islice
from pathlib import Path
from posixpath import dirname
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, shown
from fractal_gallery.base.filenames import on_disk
from fractal_gallery.base.windows_names import refusal_on_windows
from fractal_gallery.base.writing import patiently, remedy_for
from fractal_gallery.site.output.files import File
from fractal_gallery.site.output.lock import locked
from fractal_gallery.site.output.manifest import manifest_bytes, read_manifest
from fractal_gallery.site.output.obstacles import held, nearest_existing, read_only

STATE = ".fractal-gallery"
MANIFEST = f"{STATE}/manifest.json"
_MANIFESTS = (MANIFEST, f"{STATE}/manifest.spare.json")
_MAY_BE_THERE = {".nojekyll", "CNAME", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"}
_MOST_COMPLAINTS = 10


class Staged(NamedTuple):
    path: str
    size: int
    seal: str
    temporary: str | None
    """Where the new bytes wait; None if the folder already holds them."""


@contextmanager
def open_output(folder: Path, sources: Iterable[Path]) -> Iterator["OutputFolder"]:
    """Claims the folder, after any other build into it has finished."""
    folder = folder.resolve()
    _require_usable(folder, sources)
    staging = folder / STATE / "staging"
    with locked(folder / STATE / "lock"):
        shutil.rmtree(staging, ignore_errors=True)  # left by a build that was killed
        staging.mkdir(parents=True, exist_ok=True)
        try:
            yield OutputFolder(folder, staging)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _require_usable(folder: Path, sources: Iterable[Path]) -> None:
    remedy = "Choose a new or empty folder with --out."
    for source in sources:
        if folder.is_relative_to(source) or source.is_relative_to(folder):
            raise GalleryError(
                Complaint(f"This overlaps the sources, {shown(source)}. {remedy}", folder)
            )
    if folder.exists() and not folder.is_dir():
        raise GalleryError(Complaint(f"This is a file. {remedy}", folder))
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if STATE not in names and (foreign := sorted(names - _MAY_BE_THERE)):
        message = f'No build made this folder, and it holds "{foreign[0]}". {remedy}'
        raise GalleryError(Complaint(message, folder))


class OutputFolder:
    def __init__(self, folder: Path, staging: Path) -> None:
        self._folder, self._staging = folder, staging
        # `commit` asks for each file's place several times, and making a Path is slow.
        self._place: Callable[[str], Path] = cache(lambda path: folder / on_disk(path))
        # Kept twice, so that damage to one copy loses nothing.
        spare, main = (read_manifest(folder / name) for name in reversed(_MANIFESTS))
        self._manifest = spare | main
        # Windows and macOS take two names that differ only in case for one file.
        self._spellings = {path.lower(): path for path in self._manifest}

    def stage(self, file: File) -> Staged:
        target = self._folder / on_disk(file.path)
        if sys.platform == "win32" and (refusal := refusal_on_windows(Path(file.path))):
            raise GalleryError(Complaint(f"The site needs this path. {refusal}", target))
        present = None if self._old_spelling(file.path) else _hash_of(target, file.recipe)
        if present and file.recipe and self._manifest.get(file.path) == present:
            return Staged(file.path, target.stat().st_size, present, None)
        chunks = file.chunks()
        if present and isinstance(chunks, list) and _seal(file.recipe, chunks[0]) == present:
            return Staged(file.path, len(chunks[0]), present, None)
        seal, size = sha256(file.recipe.encode()), 0
        temporary = self._staging / sha256(file.path.encode()).hexdigest()
        with temporary.open("wb") as staged:
            for chunk in chunks:
                seal.update(chunk)
                size += staged.write(chunk)
        changed = seal.hexdigest() != present
        return Staged(file.path, size, seal.hexdigest(), str(temporary) if changed else None)

    def commit(self, staged: list[Staged]) -> int:
        """Moves the changed files into place, and returns how many stale ones it removed."""
        changed = {each.path: each.temporary for each in staged if each.temporary}
        manifest = {each.path: each.seal for each in staged}
        stale = {path: "" for path in self._manifest if path not in manifest and _is_inner(path)}
        self._require_ours(changed)
        self._require_changeable([*changed, *stale])
        # Listed before they appear and until they are gone, in case this build is killed.
        self._write_manifest(manifest | stale)
        (self._folder / ".nojekyll").open("ab").close()
        respelled = stale.keys() & map(self._old_spelling, changed)
        removed = sum(map(self._remove, respelled))
        for folder in map(self._place, sorted(set(map(dirname, changed)))):
            with _changing(folder):
                folder.mkdir(parents=True, exist_ok=True)
        for path, temporary in changed.items():
            self._move(temporary, path)
        removed += sum(map(self._remove, stale.keys() - respelled))
        self._write_manifest(manifest)
        return removed

    def _old_spelling(self, path: str) -> str | None:
        return None if path in self._manifest else self._spellings.get(path.lower())

    def _require_ours(self, paths: Collection[str]) -> None:
        targets = {self._place(path): path for path in paths}
        in_the_way = []
        for found in nearest_existing(targets):
            if path := targets.get(found):
                is_usable = path.lower() in self._spellings and not found.is_dir()
            else:
                is_usable = found.is_dir()
            if not is_usable:
                in_the_way.append(found)
        if in_the_way and not self._manifest:
            message = (
                "This list of what builds wrote is missing or damaged, so their files cannot be "
                f"told from yours. Restore it, or delete {shown(self._folder)} once you have "
                "moved out anything of your own."
            )
            raise GalleryError(Complaint(message, self._folder / MANIFEST))
        message = (
            "The site needs this name, and the file is not in the list of what builds wrote. "
            "If it is yours, move it. If it is a built file that a merge brought in, delete it."
        )
        _raise_first(Complaint(message, path) for path in sorted(in_the_way))

    def _require_changeable(self, paths: Collection[str]) -> None:
        folders = nearest_existing(self._place(each) for each in set(map(dirname, paths)))
        _raise_first(read_only(folders))
        listed = (self._place(path) for path in paths if path in self._manifest)
        _raise_first(held(filter(Path.is_file, listed)))

    def _write_manifest(self, manifest: dict[str, str]) -> None:
        content = manifest_bytes(manifest)
        for name in _MANIFESTS:
            if _hash_of(self._folder / name, "") != _seal("", content):
                temporary = self._staging / "manifest"
                temporary.write_bytes(content)
                self._move(str(temporary), name)

    def _move(self, temporary: str, path: str) -> None:
        target = self._place(path)
        with _changing(target):
            patiently(partial(os.replace, temporary, target))

    def _remove(self, path: str) -> bool:
        """Follows a linked folder as writing did, or a note would outlive becoming a draft."""
        file = self._place(path)
        if file.is_dir():
            return False
        was_there = file.exists()
        with _changing(file), suppress(FileNotFoundError, NotADirectoryError):
            patiently(file.unlink)
        for parent in file.relative_to(self._folder).parents[:-1]:
            if not (self._folder / parent).is_symlink():
                with suppress(OSError):  # a folder that still holds something stays
                    (self._folder / parent).rmdir()
        return was_there


@contextmanager
def _changing(file: Path) -> Iterator[None]:
    """For a failure that the checks could not foresee. The system would name the staged file."""
    try:
        yield
    except OSError as error:
        is_held = sys.platform == "win32" and isinstance(error, PermissionError)
        remedy = "Close the program that has it open" if is_held else remedy_for(error)
        message = (
            f"Cannot change this ({error.strerror}), so the site may be partly updated. "
            f"{remedy}, then build again."
        )
        raise GalleryError(Complaint(message, file)) from None


def _raise_first(complaints: Iterable[Complaint]) -> None:
    Complaints(islice(complaints, _MOST_COMPLAINTS)).raise_any()


def _is_inner(path: str) -> bool:
    return not Path(path).anchor and ".." not in Path(path).parts


def _seal(recipe: str, content: bytes) -> str:
    return sha256(recipe.encode() + content).hexdigest()


def _hash_of(path: Path, recipe: str) -> str | None:
    try:
        with path.open("rb") as file:
            return file_digest(file, lambda: sha256(recipe.encode())).hexdigest()
    except OSError:
        return None
