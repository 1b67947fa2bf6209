"""Finding a compiler, and hearing what it says."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.running.execution import decoded

COMPILE_SECONDS = 120
MESSAGE_LINES = 30


class CompileError(Exception):
    """Holds what the compiler said."""


def without_folder(message: str, folder: Path | None) -> str:
    return message.replace(f"{folder}{os.sep}", "") if folder else message


def find_tool(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise GalleryError(
        f"Can't find {' or '.join(names)}. Install it and put it on PATH, or give a whole command "
        "after --."
    )


def run_compiler(command: Sequence[str | Path], source: Path) -> str:
    """What it said, unless it failed."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=COMPILE_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        message = (
            f"Compiling took over {COMPILE_SECONDS} s. Compile it yourself, and run it after --."
        )
        raise GalleryError(Complaint(message, Path(source.name))) from None
    said = without_folder(decoded(done.stdout + done.stderr), source.parent).strip()
    if done.returncode:
        raise CompileError("\n".join(said.splitlines()[:MESSAGE_LINES]))
    return said
