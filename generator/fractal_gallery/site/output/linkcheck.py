"""The last check before writing: every link within the site leads to a file and an anchor."""

import html
import posixpath
import re
from collections.abc import Container, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fractal_gallery.base.errors import Complaint, Complaints, line_of, suggestion
from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import MISSING, file_of

_LINK = re.compile(
    r"""<(?:a|link|img|script|iframe|source|use)\s(?:[^<>]*?\s)??(?:href|src)=["']?([^"'>]*)"""
)
_ANCHOR = re.compile(r""" id=["']?([^"'\s>]+)""")
_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


class Link(NamedTuple):
    href: str
    file: str
    anchor: str


class Links(NamedTuple):
    anchors: frozenset[str]
    unchecked: list[Link]
    """The links that this page alone cannot vouch for, which wait until every page is made."""


def read_links(path: str, content: bytes, files: Container[str]) -> Links:
    page = content.decode()
    folder = posixpath.dirname(path)
    # From any sibling, a link that starts with ../ leads to the same place: it is resolved once.
    sibling = folder and posixpath.join(posixpath.dirname(folder), "sibling")
    anchors, unchecked = _shared(frozenset(_ANCHOR.findall(page))), []
    # The 404 page is served at any depth, so its links cannot be relative.
    for href in dict.fromkeys(_LINK.findall(page)) if path != MISSING else ():
        file, anchor = _resolve(sibling if href[:3] == "../" else folder, href)
        if file is None or (not file and anchor in anchors):
            continue
        if anchor or (file and file not in files):
            unchecked.append(Link(html.unescape(href), file or path, anchor))
    return Links(anchors, unchecked)


@lru_cache(maxsize=64)
def _shared(anchors: frozenset[str]) -> frozenset[str]:
    """Thousands of pages have the same anchors, and can keep one set between them."""
    return anchors


def check_links(pages: Mapping[str, Links], files: Container[str], theme: Theme) -> None:
    """A document's links were resolved as it was written, so a dead one comes from a template."""
    complaints, reported = Complaints(), set()
    for path, links in pages.items():
        for link in links.unchecked:
            if link.file in pages:
                if link.anchor in pages[link.file].anchors:
                    continue
                remedy = suggestion(link.anchor, pages[link.file].anchors)
            elif link.file in files:
                continue
            else:
                remedy = ""
            if (name := link.href.lstrip("./")) not in reported:
                reported.add(name)
                message = (
                    f'Dead link "{link.href}" on the page {path}.{remedy or " Mend or remove it."}'
                )
                complaints.append(Complaint(message, *_source_of(name, theme)))
    complaints.raise_any()


@lru_cache(maxsize=4096)
def _resolve(folder: str, href: str) -> tuple[str | None, str]:
    """The file (empty for the page itself, None for another site) and the anchor."""
    if _ELSEWHERE.match(href):
        return None, ""
    address, _, fragment = html.unescape(href).partition("#")
    anchor = "" if "=" in fragment else unquote(fragment)  # key=value is for the viewer
    if not (address := unquote(address.partition("?")[0])):
        return "", anchor
    target = posixpath.normpath(posixpath.join(folder, address))
    return file_of("" if target == "." else target + "/" * address.endswith("/")), anchor


def _source_of(href: str, theme: Theme) -> tuple[Path | None, int | None]:
    ours = bundled("templates")
    for path in sorted(theme.files.values(), key=lambda path: path.is_relative_to(ours)):
        if path.suffix == ".html" and (line := line_of(href, read_text(path))):
            return path, line
    return None, None
