"""The site as the preview holds it: in memory, with each file made when it is asked for."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from uuid import uuid4

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.site.output.files import File
from fractal_gallery.site.output.linkcheck import check_links, read_links
from fractal_gallery.site.pipeline import Site, load, plan_site
from fractal_gallery.site.urls import Urls


class Preview:
    """`address` is where the site will be published, if neither `base_url` nor site.toml says."""

    def __init__(
        self,
        source: Path,
        base_url: str | None,
        address: str | None,
        report: Callable[[Iterable[Complaint], GalleryError | None], None],
    ) -> None:
        self.source = source.resolve()
        self.files: dict[str, File] = {}
        self.error: GalleryError | None = None
        self.warnings: list[Complaint] = []
        self.base_path = Urls((), base_url or address).base_path or "/"
        # Random, because a count would start again if the server restarted under an open page.
        self.version = uuid4().hex
        self._base_url, self._address, self._report = base_url, address, report
        self._site: Site | None = None
        self._changed = threading.Condition()

    def reload(self) -> None:
        try:
            gallery = load(self.source)
            base_url = self._base_url or gallery.base_url or self._address
            site = plan_site(gallery, base_url, earlier=self._site)
        except GalleryError as error:
            self._announce(error)
        except OSError as error:  # an editor may move a file just as it is read
            self._announce(GalleryError(f"{error}. Save the file again."))
        else:
            self._site, self.files, self.warnings = site, site.files, site.warnings
            self.base_path = site.prepared.urls.base_path or "/"
            self._announce(None, self.warnings)

    def check(self, interrupted: Callable[[], bool]) -> None:
        """Renders every page, to find what would fail a build. Gives way to a newer change."""
        if self.error or not self._site:
            return
        pages = {}
        try:
            for path, file in self.files.items():
                if interrupted():
                    return
                if path.endswith(".html"):
                    pages[path] = read_links(path, b"".join(file.chunks()), self.files)
            check_links(pages, self.files, self._site.prepared.theme)
        except GalleryError as error:
            self._announce(error)

    def wait_past(self, version: str, seconds: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self.version != version, seconds)
            return self.version

    def _announce(self, error: GalleryError | None, warnings: Iterable[Complaint] = ()) -> None:
        with self._changed:
            self.error = error
            self.version = uuid4().hex
            self._changed.notify_all()
        self._report(warnings, error)
