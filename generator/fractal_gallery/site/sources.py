"""The author's files that a site publishes."""

from pathlib import Path

from fractal_gallery.site.prepared import Prepared
from fractal_gallery.site.urls import file_of


def published_sources(prepared: Prepared) -> dict[Path, str]:
    """Each pattern, note, program and attachment, with the file of the site that shows it."""
    gallery, urls = prepared.gallery, prepared.urls
    sources = {}
    for pattern in gallery.patterns:
        sources[pattern.folder] = file_of(urls.pattern(urls.default_language, pattern.slug))
        for program in (solution.program for solution in pattern.solutions):
            sources[program.path] = urls.solution(pattern.slug, program.name)
    for note in gallery.notes:
        shown = (note.document.path, *(program.path for program in note.programs))
        sources |= dict.fromkeys(shown, file_of(urls.note(note.slug)))
    for page, articles in prepared.articles.items():
        for path, source, _ in (each for it in articles.values() for each in it.attachments):
            if isinstance(source, Path):
                sources.setdefault(source, path or file_of(page))
    return sources
