"""Every document of a gallery as finished HTML, on each page that shows it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.content.checks import check
from fractal_gallery.content.links import Vault
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.model import Gallery, Lesson, Note, Pattern
from fractal_gallery.content.notes.mentions import Mentions
from fractal_gallery.site.filters import local
from fractal_gallery.site.parallel import Progress, each
from fractal_gallery.site.prose.excerpts import summary
from fractal_gallery.site.prose.outline import Heading, Outline, sections_of
from fractal_gallery.site.prose.references import References, outline_of
from fractal_gallery.site.prose.writer import Writer
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import Urls


class Article(NamedTuple):
    html: Markup
    language: str
    title: Markup
    """The heading that was left out as the note's title, with its links and formulas."""
    summary: str
    headings: list[Heading]
    mentions: list[str]
    """The slugs of the patterns that it names, links to or shows."""
    attachments: dict[str, Path | bytes]
    pictures: set[tuple[str, int, str]]
    errors: list[Complaint]
    warnings: list[Complaint]


# By the page that shows them, and then by their place on it.
Articles = dict[str, dict[str, Article]]
# A page's documents, by their place on it and then by language.
Places = Mapping[str, Mapping[str, Document]]


def write_articles(
    gallery: Gallery, theme: Theme, urls: Urls, progress: Progress | None = None
) -> Articles:
    seen_from = partial(References, gallery, urls, Vault(gallery))
    mentions = Mentions(gallery)

    def of_page(page: str, language: str, places: Places, taken: list[str]) -> Articles:
        articles, figures = {}, Counter[str]()
        for place, texts in places.items():
            if isinstance(document := local(texts, language), Document):
                outline = Outline(document.tree, taken=taken)
                references = seen_from(page, language, anchors=figures)
                writer = Writer(references, theme, ((document, ""),), outline, 3)
                articles[place] = _article(replace(writer, folds_code=place == "explanation"))
                taken = [*taken, *outline.anchors.values()]
        return {page: articles}

    def of_pattern(pattern: Pattern, language: str) -> Articles:
        places = {"statement": pattern.problem, "explanation": pattern.explanation}
        return of_page(urls.pattern(language, pattern.slug), language, places, sections_of(pattern))

    def of_lesson(lesson: Lesson, language: str) -> Articles:
        pages = {
            urls.lesson(language): ("predict", "step"),
            urls.lesson_task(language): ("edit", "onward"),
        }
        articles: Articles = {}
        for page, parts in pages.items():
            places = {part: lesson.texts[part] for part in parts}
            articles |= of_page(page, language, places, list(parts))
        return articles

    def of_note(note: Note) -> Articles:
        articles, named = {}, mentions.in_note(note)
        for language, page in urls.note_pages(note).items():
            to = seen_from(page, language, [pattern.slug for pattern in named])
            writer = Writer(to, theme, ((note.document, ""),), outline_of(note), 2, note)
            articles[page] = {"note": _article(writer)}
        return articles

    jobs: list[Callable[[], Articles]] = [
        partial(of_pattern, pattern, language)
        for pattern in gallery.patterns
        for language in gallery.languages
    ]
    if gallery.lesson:
        jobs += (partial(of_lesson, gallery.lesson, language) for language in gallery.languages)
    jobs += (partial(of_note, note) for note in gallery.notes)
    written = each(lambda job: job(), jobs, progress)
    articles = {page: on_page for result in written for page, on_page in result.items()}
    Complaints(error for article in _all(articles) for error in article.errors).raise_any()
    return articles


def warnings_about(articles: Articles, gallery: Gallery) -> Iterator[Complaint]:
    for article in _all(articles):
        yield from article.warnings
    used = {source for article in _all(articles) for source in article.attachments.values()}
    for path in gallery.attachments:
        folder = path.relative_to(gallery.source).parts[0]
        if folder.lower() == "notes" and path.suffix.lower() == ".txt" and path not in used:
            message = "Not published. Rename it to .md for a page, or link to it from a note."
            yield Complaint(message, path, kind="Text files")


def _article(writer: Writer) -> Article:
    document, found = writer.document, writer.to
    found.warnings.extend(check(document, found.gallery))
    title = writer.note and writer.note.heading
    return Article(
        title=Markup(writer.inline(title.children) if title else ""),
        html=Markup(writer.blocks(document.tree.children)),
        language=document.language,
        summary=summary(document.tree, writer.words_of),
        headings=list(writer.outline.headings.values()),
        mentions=found.mentions,
        attachments=found.attachments,
        pictures=found.pictures,
        errors=found.errors,
        warnings=found.warnings,
    )


def _all(articles: Articles) -> Iterator[Article]:
    return (article for on_page in articles.values() for article in on_page.values())
