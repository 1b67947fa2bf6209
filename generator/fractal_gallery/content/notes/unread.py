"""Files among the notes that look like pages, but are in a format that is not read."""

from collections.abc import Container, Iterator

from fractal_gallery.base.errors import Complaint
from fractal_gallery.content.model import Gallery
from fractal_gallery.content.notes.privacy.places import VUEPRESS_PUBLIC

_CONVERT = "Save it as Markdown, with a name that ends in .md."
_REMEDIES = {
    ".txt": "Rename it to .md for a page, or link to it from a note.",
    ".mdx": "Rename it to .md for a page, in which its components will stay as typed.",
    ".ipynb": 'Run "jupyter nbconvert --to markdown" on it for a page.',
    **dict.fromkeys((".adoc", ".docx", ".html", ".org", ".qmd", ".rmd", ".rst"), _CONVERT),
}


def unread_pages(gallery: Gallery, published: Container[object]) -> Iterator[Complaint]:
    if gallery.only_marked_notes:
        return  # nobody expects an unmarked file to be published
    for file in gallery.attachments:
        path, suffix = file.path, file.path.suffix.lower()
        is_among_notes = path.parts[len(gallery.source.parts)].lower() == "notes"
        is_among_notes &= VUEPRESS_PUBLIC not in path.as_posix()
        if (
            suffix in _REMEDIES
            and is_among_notes
            and not (file.private_place or file.is_link or path in published)
        ):
            yield Complaint(f"Not published. {_REMEDIES[suffix]}", path, kind=f"{suffix} files")
