"""Where links lead, as seen from the page that shows them."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path
from urllib.parse import quote

from fractal_gallery.base.errors import Complaint
from fractal_gallery.base.filenames import legible
from fractal_gallery.content.links import PatternTarget, Vault, bundled_target, close_name
from fractal_gallery.content.markup import pictures
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.tree import Node
from fractal_gallery.content.model import Draft, Gallery, Note, Pattern
from fractal_gallery.content.patterns.programs import PROGRAM_LANGUAGES
from fractal_gallery.content.slugs import slugify
from fractal_gallery.site.filters import local
from fractal_gallery.site.prose.outline import Outline, names_in, sections_of
from fractal_gallery.site.urls import Urls, relative, version_query

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif")
# Nothing that a browser would run: no HTML, and no SVG as a file of its own.
DOWNLOADS = (*IMAGES, ".pdf", ".txt", *PROGRAM_LANGUAGES)
MAX_SVG_BYTES = 1_000_000


class DeadLink(Exception):
    """Says why, and what to do."""


class NoteHasChanged(DeadLink):
    """Only a warning, even in a statement: editing a note or holding it back stops no build."""


class LeftBehind(DeadLink):
    """To something bundled that this gallery lacks. A copied pattern has such links."""


@dataclass(frozen=True)
class References:
    """Also gathers what the page's links ask of the rest of the build."""

    gallery: Gallery
    urls: Urls
    vault: Vault
    page: str
    language: str
    mentions: list[str] = field(default_factory=list)
    attachments: dict[str, Path | bytes] = field(default_factory=dict)
    pictures: set[tuple[str, int, str]] = field(default_factory=set)
    """The slug, size and fragment of each picture that is to be drawn for the page."""
    anchors: Counter[str] = field(default_factory=Counter)
    errors: list[Complaint] = field(default_factory=list)
    warnings: list[Complaint] = field(default_factory=list)

    def find(self, document: Document, target: str) -> Note | Path:
        found = self.vault.find(document, target)
        if isinstance(found, Draft):
            raise NoteHasChanged("That note is private. Publish it, or remove the link.")
        if found is None and (listed := bundled_target(target)):
            remedy = f'Run "fractal-gallery add {listed.name}"' if listed.is_pattern else "Add it"
            raise LeftBehind(f"This gallery does not have it. {remedy}, or remove the link.")
        if found is None:
            remedy = self.vault.suggest(target) or " Add it, or remove the link."
            raise DeadLink(f"Nothing published has that name.{remedy}")
        return found

    def to_pattern(self, target: PatternTarget, fragment: str = "") -> str:
        slug = target.pattern.slug
        if slug not in self.mentions:
            self.mentions.append(slug)
        if target.n is None:
            path = self.urls.pattern(self.language, slug)
        else:
            path = self.urls.size(self.language, slug, target.n)
        link = relative(self.page, path)
        if not fragment:
            return link
        if target.n is None:
            return link + to_anchor(fragment, self._anchors_of(target.pattern))
        if "=" in fragment:  # for the viewer
            return f"{link}#{quote(fragment, '=&,')}"
        return link + to_anchor(fragment, {"check": "check", "share": "share"})

    def to_note(self, note: Note, fragment: str = "") -> str:
        version = self.gallery.version_of(note, self.language)
        # A heading is found only in the note that was named, and a translation links to its source.
        if fragment or self.urls.note(version.slug) == self.page:
            version = note
        link = relative(self.page, self.urls.note_for(self.language, version))
        anchor = anchor_in(note, fragment)
        return f"{link}#{quote(anchor, ':')}" if anchor else link

    def to_file(self, file: Path, kinds: tuple[str, ...] = DOWNLOADS) -> str:
        if file.suffix.lower() not in kinds:
            raise DeadLink(f"Only these kinds of file can stand here: {' '.join(kinds)}.")
        place = legible(file.relative_to(self.gallery.source))
        link = self._attach(slugify(place.stem) + place.suffix.lower(), ascii(place.parts), file)
        with file.open("rb") as content:
            return link + version_query(file_digest(content, "sha256").hexdigest())

    def to_image(self, document: Document, target: str) -> str:
        if target in document.pictures:
            suffix, content = pictures.as_file(document.pictures[target])
            return self._attach(f"picture{suffix}", target, content)
        if target.startswith("data:"):
            return target
        found = self.find(document, target)
        if not isinstance(found, Path):
            raise DeadLink("It is a note, not an image. Drop the ! before the link.")
        if found.suffix.lower() != ".svg":
            return self.to_file(found, IMAGES)
        if found.stat().st_size > MAX_SVG_BYTES:
            raise DeadLink(f"An SVG may have up to {MAX_SVG_BYTES:,} bytes. Export it as PNG.")
        # Inside <img> an SVG's scripts never run; at an address of its own they would.
        return f"data:image/svg+xml;base64,{b64encode(found.read_bytes()).decode()}"

    def to_picture(self, slug: str, n: int, fragment: str) -> str:
        if fragment:
            self.pictures.add((slug, n, fragment))
        version = version_query(self.gallery.names[slug].figures[n].digest + fragment)
        return relative(self.page, self.urls.picture(slug, n, fragment)) + version

    def to_animation(self, pattern: Pattern) -> str:
        version = version_query(pattern.figures[pattern.cover].digest)
        return relative(self.page, self.urls.animation(pattern.slug)) + version

    def new_anchor(self, words: str) -> str:
        """With colons between the words, which no heading's anchor has."""
        anchor = ":".join(re.findall(r"[\w.-]+", words))
        self.anchors[anchor] += 1
        return anchor if self.anchors[anchor] == 1 else f"{anchor}::{self.anchors[anchor]}"

    def report(self, document: Document, link: Node, target: str, reason: DeadLink) -> None:
        is_aside = not document.is_note and "embed" not in link.attributes
        if is_aside and isinstance(reason, LeftBehind):
            return
        # Notes come out of larger vaults, so a dead link there is only a warning.
        mild = document.is_note or isinstance(reason, NoteHasChanged)
        complaint = document.complaint("Dead links", f'Dead link "{target}". {reason}', link)
        (self.warnings if mild else self.errors).append(complaint)

    def _attach(self, name: str, identity: str, source: Path | bytes) -> str:
        path = self.urls.asset(name, identity)
        self.attachments[path] = source
        return relative(self.page, path)

    def _anchors_of(self, pattern: Pattern) -> dict[str, str]:
        anchors = {name: name for name in sections_of(pattern)}
        for texts in (pattern.problem, pattern.explanation):
            if isinstance(document := local(texts, self.language), Document):
                anchors = Outline(document.tree, taken=anchors.values()).anchors | anchors
        return anchors


def to_anchor(fragment: str, anchors: Mapping[str, str]) -> str:
    return f"#{quote(_anchor(fragment, anchors, DeadLink), ':')}"


def anchor_in(note: Note, fragment: str) -> str:
    """The anchor on a note's own page; none for its top."""
    if not fragment:
        return ""
    return _anchor(fragment, {slugify(note.title): ""} | outline_of(note).anchors, NoteHasChanged)


@lru_cache(maxsize=256)
def outline_of(note: Note) -> Outline:
    return Outline(note.document.tree, note.heading)


def _anchor(fragment: str, anchors: Mapping[str, str], failure: type[DeadLink]) -> str:
    for name in names_in(fragment):
        if name in anchors:
            return anchors[name]
    remedy = close_name(slugify(fragment), sorted(anchors)[:200]) or " Copy its wording."
    raise failure(f"There is no such {'block' if '^' in fragment else 'heading'}.{remedy}")
