"""File names that mean the same under every locale.

On Unix a name is bytes, which Python reads in the locale's encoding. Git, browsers and Pages take
them for UTF-8, whatever the locale.
"""

import os
import sys
from pathlib import Path, PurePath

_ERRORS = sys.getfilesystemencodeerrors()


def legible(path: Path) -> PurePath:
    """The path as its author wrote it: to show, or to make an address of, but not to open."""
    return path if str(path).isascii() else PurePath(*map(_legible, path.parts))


def on_disk(name: str) -> str:
    """What to call a file, so that its name is stored as UTF-8."""
    return os.fsdecode(name.encode("utf-8", _ERRORS))


def _legible(name: str) -> str:
    try:
        return os.fsencode(name).decode("utf-8")
    except UnicodeError:  # it really was written in the locale's encoding
        return name
