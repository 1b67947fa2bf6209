"""Where a visitor can get a `check` command that knows a pattern."""

import tomllib
from pathlib import Path

from fractal_gallery.base.addresses import is_on_a_forge
from fractal_gallery.base.provenance import generator_address
from fractal_gallery.base.reading import bundled, entries, read_text
from fractal_gallery.content.model import Gallery, Pattern


def check_urls(gallery: Gallery) -> dict[str, str]:
    """By slug. A pattern that has none is left out."""
    if gallery.check_url is not None:
        return {each.slug: gallery.check_url for each in gallery.patterns if gallery.check_url}
    # The generator alone can judge only the patterns that come with it.
    slugs = [pattern.slug for pattern in gallery.patterns if _is_bundled(pattern)]
    address = slugs and generator_address()
    # Any other host may be a private one, whose name is not ours to publish.
    return dict.fromkeys(slugs, address) if address and is_on_a_forge(address) else {}


def _is_bundled(pattern: Pattern) -> bool:
    """Whether the generator has a pattern of that name, and judges it in the same way."""
    original = bundled("site_src") / "patterns" / pattern.slug
    if not (original / "rule.py").is_file():
        return False
    ours, theirs = _texts(original), _texts(pattern.folder)
    return ours == theirs or _what_is_judged(*ours) == _what_is_judged(*theirs)


def _texts(folder: Path) -> tuple[str, str]:
    files = entries(folder)
    return read_text(files["rule.py"]), read_text(files["pattern.toml"])


def _what_is_judged(rule: str, settings: str) -> list[object]:
    return [rule, *map(tomllib.loads(settings).get, ("sizes", "figure", "judge"))]
