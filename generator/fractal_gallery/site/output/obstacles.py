"""What would stop a build halfway through changing the site, looked for before it begins."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from fractal_gallery.base.errors import Complaint
from fractal_gallery.base.writing import patiently


def nearest_existing(paths: Iterable[Path]) -> set[Path]:
    """For each path, itself if it exists, or else the closest parent that does."""
    found, level = set(), set(paths)
    while level:
        present = set(filter(os.path.lexists, level))
        found |= present
        level = {path.parent for path in level - present if path != path.parent}
    return found


def read_only(folders: Iterable[Path]) -> Iterator[Complaint]:
    for folder in sorted(folders):
        if folder.is_dir() and not os.access(folder, os.W_OK | os.X_OK):
            message = "This folder is read-only, so no page was changed. Make it writable."
            yield Complaint(message, folder)


def held(files: Iterable[Path]) -> Iterator[Complaint]:
    """The first file that stays open elsewhere or is read-only. Only Windows minds either."""
    for file in sorted(files):
        try:
            patiently(partial(_open_alone, file))
        except PermissionError:
            message = (
                "This is open in another program, or read-only, so no page was changed. "
                "Close it or make it writable, then build again."
            )
            yield Complaint(message, file)
            return


def _open_alone(file: Path) -> None:
    """Fails if anyone else has the file open, which Python's own open() has no way to ask."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = ctypes.c_ssize_t
        write_and_delete, share_nothing, open_existing = DWORD(0x40010000), 0, 3
        handle = kernel.CreateFileW(
            str(file), write_and_delete, share_nothing, None, open_existing, 0, None
        )
        if handle == -1:
            raise ctypes.WinError(ctypes.get_last_error())
        kernel.CloseHandle(HANDLE(handle))
