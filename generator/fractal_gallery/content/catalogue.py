"""The names of what is bundled, known even in a fork that has replaced its patterns or notes."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.content.model import Words


class Listed(NamedTuple):
    name: str
    title: Words
    is_pattern: bool


@cache
def catalogue() -> Mapping[str, Listed]:
    """By each name that a link may use."""
    path = bundled("site_src") / "catalogue.toml"
    tables = tomllib.loads(read_text(path)) if path.is_file() else {}
    return {
        alias: Listed(name, entry.get("title", {}), kind == "patterns")
        for kind, entries in tables.items()
        for name, entry in entries.items()
        for alias in (name, *entry.get("aliases", ()))
    }
