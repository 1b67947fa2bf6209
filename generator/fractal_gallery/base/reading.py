"""Source files, read as people really save them."""

import math
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from fractal_gallery.base.errors import Complaint, GalleryError, line_of
from fractal_gallery.base.filenames import legible

PACKAGE = Path(__file__).resolve().parents[1]
MAX_TEXT_BYTES = 1_000_000

# The encodings that are read, in order of preference. Each has the most "chaos" that is believed
# of it, which is the library's measure of how unlike prose a text is: rows of ★ score 2.
_MOST_CHAOS = {
    "utf_8": math.inf,
    "euc_kr": 3,
    "cp1252": 1,
    "cp949": 3,
    **dict.fromkeys(("utf_16", "utf_32"), math.inf),  # a byte order mark leaves no doubt
    **dict.fromkeys(("utf_16_le", "utf_16_be"), 1),
}
# None of these is valid in HTML.
UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")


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
    """The file's text with LF line ends and composed Hangul, whatever saved it."""
    return _decode_once(_read_whole(path), path)


def read_code(path: Path) -> str:
    """`read_text` for a program that is only run. A compiler skips a comment's broken bytes."""
    data = _read_whole(path)
    return tidy(_likeliest_text(data) or data.decode(errors="replace"))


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


def decode(data: bytes, path: Path) -> str:
    if (text := _likeliest_text(data)) is None:
        message = (
            "Cannot tell the encoding: it is not UTF-8, UTF-16, Korean CP949 or Western "
            "Windows-1252. Save the file as UTF-8."
        )
        line = line_of("\N{REPLACEMENT CHARACTER}", data.decode(errors="replace"))
        raise GalleryError(Complaint(message, path, line))
    return tidy(text)


# A template is read for each script that imports it, and again at each reload of the preview.
_decode_once = lru_cache(maxsize=512)(decode)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r(?:\r?\n)?", "\n", UNPRINTABLE.sub("", text)))


def _likeliest_text(data: bytes) -> str | None:
    readings = from_bytes(
        data, cp_isolation=[*_MOST_CHAOS], threshold=math.inf, preemptive_behaviour=False
    )
    believed = [each for each in readings if each.chaos < _MOST_CHAOS[each.encoding]]
    return str(min(believed, key=_preference)) if believed else None


def _preference(reading: CharsetMatch) -> tuple[bool, bool, float, int]:
    """Bytes are seldom valid UTF-8 or everyday Korean by chance, unless they are UTF-16's zeros."""
    names = () if reading.chaos > 2 and 0 in reading.raw else reading.could_be_from_charset
    order = [*_MOST_CHAOS].index(reading.encoding)
    return "utf_8" not in names, "euc_kr" not in names, reading.chaos, order
