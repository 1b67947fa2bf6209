"""A pattern's texts and programs may be symbolic links. One into the drafts is not followed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.model import Pattern, SourceFile
from fractal_gallery.content.notes.vault import Vault


def without_private_links(
    pattern: Pattern, files: Iterable[SourceFile], vault: Vault, warnings: Complaints
) -> Pattern:
    private = set()
    for link in (file for file in files if file.is_link):
        if refusal := vault.refusal_of(link, pattern.folder, by_its_path=True):
            private.add(link.path)
            warnings.append(Complaint(f"Left out. {refusal}", link.path, kind="Linked files"))

    def public(texts: Mapping[str, Document]) -> dict[str, Document]:
        return {language: text for language, text in texts.items() if text.path not in private}

    return replace(
        pattern,
        problem=public(pattern.problem),
        explanation=public(pattern.explanation),
        solutions=tuple(each for each in pattern.solutions if each.program.path not in private),
        mistakes=tuple(each for each in pattern.mistakes if each.program.path not in private),
    )
