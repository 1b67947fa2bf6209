"""Room in the temporary folder. When that runs out, the program must not get the blame."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir
from typing import IO

from fractal_gallery.base.errors import GalleryError

_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
_REMEDY = "Free some space, or set TMPDIR to another folder."


@contextmanager
def needing_room() -> Iterator[None]:
    """For code that writes only to the temporary folder, so that a full disk means that one."""
    try:
        folder = gettempdir()
    except FileNotFoundError:
        raise GalleryError(f"Every temporary folder is full or read-only. {_REMEDY}") from None
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        message = f"The temporary folder {folder} is full ({error.strerror}). {_REMEDY}"
        raise GalleryError(message) from None


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    with needing_room():
        made = TemporaryDirectory(prefix="fractal-", dir=parent, ignore_cleanup_errors=True)
    with made as name:
        yield Path(name).resolve()


@contextmanager
def scratch_file() -> Iterator[IO[bytes]]:
    with needing_room(), TemporaryFile() as file:
        yield file


def require_room(file: IO[bytes], size: int) -> None:
    """Raises OSError unless the file can grow by this much. It is left as it was."""
    descriptor = file.fileno()
    end = os.lseek(descriptor, 0, os.SEEK_END)
    while size > 0:
        size -= os.write(descriptor, bytes(size))
    os.ftruncate(descriptor, end)
    os.lseek(descriptor, end, os.SEEK_SET)
