"""Whether a note is held back. Its author is told, unless they plainly asked for it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints, line_of
from fractal_gallery.content.model import Gallery, SourceFile
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.note import heading_title
from fractal_gallery.content.notes.privacy import flags, labels, places
from fractal_gallery.content.notes.privacy.marks import HeldBack, Mark
from fractal_gallery.content.notes.privacy.settings import as_seen, settings_of


def is_held_back(
    file: SourceFile,
    readings: Sequence[FrontMatter],
    gallery: Gallery,
    held: HeldBack,
    warnings: Complaints,
) -> bool:
    """The first reading is the one to publish, and a mark in any of them counts."""
    front, place = readings[0], file.private_place

    def warn(message: str, line: int | None = None) -> None:
        warnings.append(Complaint(f"Not published, since {message}", file.path, line, "Held back"))

    if any(map(flags.says_private, readings)):
        return True
    if place and place.is_sure:
        if not place.holds(file.path):
            warn(f"it {file.whereabouts}. To publish it, copy it here instead.")
        return True
    if flags.says_publish(front):
        return False
    if gallery.only_marked_notes:
        if failed := flags.failed_publish_flag(front):
            warn(
                f'it says "{failed.typed_key}: {failed.value[:32]}". To publish it, '
                "put publish: true in front matter at its very top.",
                line_of(failed.typed_key, as_seen(front.whole_text)),
            )
        return True
    names = [*labels.in_file_name(file.path), *places.in_folder_names(file.path, gallery.source)]
    verdicts = [
        *(held.holds(file.path, marks_in(each, file.path), each.whole_text) for each in readings),
        held.holds(file.path, names),
    ]
    return any(verdicts)


def marks_in(front: FrontMatter, path: Path) -> Iterator[Mark]:
    settings = settings_of(front)
    yield from flags.doubtful_flags(front, settings)
    yield from labels.in_settings(settings)
    yield from labels.in_title(front.text("title") or heading_title(path, front.body))
    yield from labels.in_text(front.below)
