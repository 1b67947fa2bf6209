"""One build at a time in an output folder, and no folder left by a first build that fails."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def locked(file: Path) -> Iterator[None]:
    """Makes the file's folders, and removes them again if nothing else is left in them."""
    lock, made = FileLock(file), list[Path]()
    while not lock.is_locked:
        made = [folder for folder in file.parents if not folder.exists()]
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except FileNotFoundError:
            if file.parent.exists():
                raise
            # The build that we waited for has failed, and taken its folders with it.
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):  # another build may have begun in them
            if made and all(path == file for path in file.parent.iterdir()):
                file.unlink(missing_ok=True)
                for folder in made:
                    folder.rmdir()
