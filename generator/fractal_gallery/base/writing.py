"""Putting files and folders in place, on Windows too, where an open file cannot be moved."""

import errno
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fractal_gallery.base.errors import Complaint, GalleryError

# A virus scanner or an indexer holds a file for a moment. These are the pauses between tries.
RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8)


def patiently(action: Callable[[], object]) -> None:
    for pause in RETRY_SECONDS:
        with suppress(PermissionError):
            action()
            return
        time.sleep(pause)
    action()


def remedy_for(error: OSError) -> str:
    return "Free some space" if error.errno == errno.ENOSPC else "Check the path and its rights"


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A hidden folder to fill. It is renamed to `folder` at the end, so a failure leaves none."""
    if folder.exists():
        raise GalleryError(
            Complaint("This already exists, and was left alone. Choose another name.", folder)
        )
    # Not from tempfile, whose folders only their owner may read.
    hidden = folder.with_name(f".{folder.name}.unfinished")
    shutil.rmtree(hidden, ignore_errors=True)  # left by a command that was killed
    try:
        hidden.mkdir(parents=True)
        yield hidden
        patiently(lambda: hidden.rename(folder))
    except OSError as error:
        raise _cannot_make(folder, error) from None
    finally:
        shutil.rmtree(hidden, ignore_errors=True)


def new_file(path: Path, text: str) -> None:
    """Written elsewhere and moved, since a half-written file would be taken for the user's own."""
    hidden = path.with_name(f".unfinished.{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        hidden.write_bytes(text.encode())
        patiently(lambda: hidden.rename(path))
    except OSError as error:
        with suppress(OSError):
            hidden.unlink()
        raise _cannot_make(path, error) from None


def _cannot_make(path: Path, error: OSError) -> GalleryError:
    message = f"Cannot make this ({error.strerror}). {remedy_for(error)}, then try again."
    return GalleryError(Complaint(message, path))
