"""The programs under a note, and the links that carry them to a try page."""

from base64 import urlsafe_b64encode
from typing import NamedTuple

from fractal_gallery.base.filenames import legible
from fractal_gallery.content.model import Note, Pattern, Program
from fractal_gallery.content.notes.mentions import Mentions

# A note about more patterns than this is an overview, which says nothing of what a program draws.
MAX_OFFERS = 3


class Listing(NamedTuple):
    program: Program
    patterns: list[Pattern]
    """Those whose try page it is offered to."""

    @property
    def fragment(self) -> str:
        """Twin of programFragment in scripts/try/link.js."""
        code = self.program.code.encode()
        return f"bytes={len(code)}&program={urlsafe_b64encode(code).decode().rstrip('=')}"


def listings(note: Note, mentioned: list[Pattern], mentions: Mentions) -> list[Listing]:
    """A program draws what its own name says, or else the note's name, or else the note's text."""

    def drawn_by(program: Program) -> list[Pattern]:
        name = legible(program.path).stem
        if program.language != "Python" or mentions.names_another(name):
            return []
        patterns = mentions.in_names(name) or mentions.in_heading(note) or mentioned
        return patterns if len(patterns) <= MAX_OFFERS else []

    return [Listing(program, drawn_by(program)) for program in note.programs]
