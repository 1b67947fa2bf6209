"""Source files, read as people really save them."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from chardet import detect

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.base.filenames import legible

PACKAGE = Path(__file__).resolve().parents[1]
MAX_TEXT_BYTES = 1_000_000

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# These have no sure sign, so a file that is taken for one may be in yet another.
_LEGACY = {"cp949": "Korean CP949", "cp1252": "Western Windows-1252"}
# None of these is valid in HTML.
UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")


class Decoded(NamedTuple):
    text: str
    """With LF line ends and composed Hangul, whatever saved it."""
    doubts: tuple[Complaint, ...] = ()
    """A warning, if the encoding is only a guess."""


def bundled(name: str) -> Path:
    """`site_src` or `templates`: inside an installed wheel, or at the top of a checkout."""
    packed = PACKAGE / "bundled" / name
    return packed if packed.is_dir() else PACKAGE.parents[1] / name


def entries(folder: Path) -> dict[str, Path]:
    """What a folder visibly holds, by lower-case name, in an order that no system changes."""
    paths = folder.iterdir() if folder.is_dir() else ()
    named = sorted((_lower_name(path), path) for path in paths)
    found: dict[str, Path] = {}
    for name, path in named:
        if name.startswith("."):
            continue
        if name in found:
            twin = legible(found[name]).name
            message = f'Only letter case tells this from "{twin}". Rename one.'
            raise GalleryError(Complaint(message, path))
        found[name] = path
    return found


def _lower_name(path: Path) -> str:
    return unicodedata.normalize("NFC", legible(path).name).lower()


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` is there, and really lies in `folder` once links are followed."""
    return path.exists() and path.resolve().is_relative_to(folder)


def read_source(path: Path, source: Path) -> str:
    """`read_text` for a file that will be published, and so must lie in the source folder."""
    if path.exists() and not is_inside(path, source):
        raise GalleryError(Complaint("This links to outside the source folder. Copy it in.", path))
    return read_text(path)


def read_text(path: Path) -> str:
    return _decode_once(_read_whole(path), path).text


def doubts_about_encoding(path: Path) -> tuple[Complaint, ...]:
    """Nothing for a file that cannot be read: whoever needs its text reports that."""
    try:
        return _decode_once(_read_whole(path), path).doubts
    except GalleryError:
        return ()


def _read_whole(path: Path) -> bytes:
    data = read_start(path, MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise GalleryError(
            Complaint(f"Over the limit of {MAX_TEXT_BYTES:,} bytes. Split it.", path)
        )
    return data


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(min(size, path.stat().st_size + 1))
    except FileNotFoundError:
        raise GalleryError(Complaint("This file is missing. Create it.", path)) from None
    except OSError as error:
        message = f"Cannot read this ({error.strerror}). Make it a readable file."
        raise GalleryError(Complaint(message, path)) from None


def decode(data: bytes, path: Path) -> Decoded:
    detected = detect(
        data,
        include_encodings=["ascii", *_UNICODE, *_LEGACY],
        max_bytes=len(data) + 1,
        no_match_encoding=None,
        compat_names=False,
    )
    encoding = detected["encoding"] or "utf-8"
    try:
        text = tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = "Cannot read this as text. Save the file as UTF-8."
        raise GalleryError(Complaint(message, path, line)) from None
    if encoding not in _LEGACY:
        return Decoded(text)
    message = f"Read as {_LEGACY[encoding]}, which is a guess. Save the file as UTF-8."
    return Decoded(text, (Complaint(message, path, kind="Guessed encodings"),))


# A template is read for each script that imports it, and again at each reload of the preview.
_decode_once = lru_cache(maxsize=4096)(decode)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r(?:\r?\n)?", "\n", UNPRINTABLE.sub("", text)))
