"""Source files, read as people really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.base.filenames import legible

MAX_TEXT_BYTES = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# None of these is valid in HTML.
UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")


def bundled(name: str) -> Path:
    """`site_src` or `templates`: inside an installed wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    packed = package / "bundled" / name
    return packed if packed.is_dir() else package.parents[1] / name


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
    data = read_start(path, MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise GalleryError(
            Complaint(f"Over the limit of {MAX_TEXT_BYTES:,} bytes. Split it.", path)
        )
    return decode(data, path)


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
    try:
        return _tidy(_decode(data))
    except UnicodeDecodeError as error:
        message = (
            "Cannot tell the encoding: it is not UTF-8, UTF-16, Korean CP949 or Western "
            "Windows-1252. Save the file as UTF-8."
        )
        raise GalleryError(
            Complaint(message, path, data.count(b"\n", 0, error.start) + 1)
        ) from None


def salvage(data: bytes) -> str:
    """The ASCII in a file that cannot be decoded. Nearly every encoding leaves it legible."""
    return _tidy(data.decode("ascii", "ignore"))


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", UNPRINTABLE.sub("", re.sub(r"\r(?:\r?\n)?", "\n", text)))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # In UTF-16 with no mark, every other byte of the ASCII is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > 4 * min(even, odd) + len(data) // 20:
        return data.decode("utf-16-le" if odd > even else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if legacy := _legacy_encoding(data):
            return data.decode(legacy)
        raise


def _legacy_encoding(data: bytes) -> str | None:
    """Nearly any bytes decode in a legacy encoding, so the result must also look like text."""
    if re.search("[가-힣]{3}", data.decode("utf-8", "replace")):
        return None  # damaged UTF-8
    letters = [c for c in data.decode("cp949", "replace") if c > "~" and (c.isalpha() or c == "�")]
    # The 2,350 everyday syllables are the ones that take two bytes in EUC-KR.
    everyday = sum(
        "ㄱ" <= c <= "ㅣ" or ("가" <= c <= "힣" and len(c.encode("euc-kr")) == 2) for c in letters
    )
    if everyday >= 0.8 * len(letters):
        return "cp949"
    return None if re.search(rb"[\x80-\xff]{3}", data) else "cp1252"
