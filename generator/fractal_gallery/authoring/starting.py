"""The files that a new gallery or a new pattern starts with."""

from collections.abc import Collection
from pathlib import Path

from fractal_gallery.base.reading import entries, read_text
from fractal_gallery.base.writing import new_folder
from fractal_gallery.content.model import LANGUAGES

_STARTER = Path(__file__).with_name("starter")
_FIRST_PATTERN = "cross"


def start_gallery(source: Path) -> None:
    with new_folder(source) as unfinished:
        _copy(_STARTER / "gallery", unfinished, _FIRST_PATTERN, LANGUAGES)
        first = unfinished / "patterns" / _FIRST_PATTERN
        _copy(_STARTER / "pattern", first, _FIRST_PATTERN, LANGUAGES)


def start_pattern(source: Path, slug: str, languages: Collection[str]) -> Path:
    folder = entries(source).get("patterns", source / "patterns") / slug
    with new_folder(folder) as unfinished:
        _copy(_STARTER / "pattern", unfinished, slug, languages)
    return folder


def _copy(starter: Path, folder: Path, slug: str, languages: Collection[str]) -> None:
    unwanted = tuple(f".{language}.md" for language in LANGUAGES if language not in languages)
    for path in starter.rglob("*"):
        if path.suffix in (".md", ".py", ".toml") and not path.name.endswith(unwanted):
            text = read_text(path).replace("$slug", slug)
            text = text.replace("$title", slug.replace("-", " ").capitalize())
            target = folder / path.relative_to(starter)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text.encode())
