"""Notes that say the same thing in the two languages."""

from dataclasses import replace

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.content.model import Gallery, Note
from fractal_gallery.content.notes.vault import Refused, Vault


def pair_translations(gallery: Gallery, warnings: Complaints) -> tuple[Note, ...]:
    """The notes, with each one's `translation` the slug of its partner, or empty."""
    claims = [note for note in gallery.notes if note.translation]
    if not claims:
        return gallery.notes
    vault, partners = Vault(gallery), dict[Note, Note]()
    for note in claims:
        try:
            other = _partner_of(note, vault, partners)
            partners |= {note: other, other: note}
        except Refused as reason:
            path = note.document.path
            warnings.append(Complaint(str(reason), path, "translation", "Translations"))
    # With one language, every reader is shown every note.
    slugs = {note: other.slug for note, other in partners.items() if len(gallery.languages) > 1}
    return tuple(replace(note, translation=slugs.get(note, "")) for note in gallery.notes)


def _partner_of(note: Note, vault: Vault, partners: dict[Note, Note]) -> Note:
    refusal = f'"{note.translation}" is no published note in the other language'
    try:
        other = vault.find(note.document, note.translation)
    except Refused as reason:
        raise Refused(f"{refusal}. {reason}") from None
    if isinstance(other, Note) and _may_pair(note, other, partners):
        return other
    raise Refused(
        f"{refusal}, or one of the two already has a translation. "
        "Mend the name, or remove this line."
    )


def _may_pair(note: Note, other: Note, partners: dict[Note, Note]) -> bool:
    are_free = partners.get(note, other) is other and partners.get(other, note) is note
    # The folder's own README has no slug, and opens the index in every language.
    have_pages = bool(note.slug and other.slug)
    return are_free and have_pages and note.document.language != other.document.language
