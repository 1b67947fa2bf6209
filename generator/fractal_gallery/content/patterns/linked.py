"""A pattern's texts and programs may be symbolic links. One into the drafts is not followed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.model import Draft, Pattern, SourceFile


def without_private_links(
    pattern: Pattern, files: Iterable[SourceFile], drafts: Iterable[Draft], warnings: Complaints
) -> Pattern:
    private = set()
    for link in (file for file in files if file.is_link):
        refusal = link.refusal_for(pattern.folder)
        if not refusal and any(draft.path == link.target for draft in drafts):
            refusal = "It is a link to a private note. To publish it, copy it here."
        if refusal:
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
