"""Serves a preview on loopback as GitHub Pages would, and reloads its pages on a change."""

import mimetypes
import os
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from string import Template
from typing import NoReturn
from urllib.parse import quote, unquote, urlsplit

from fractal_gallery.base.errors import Complaint, GalleryError, grouped
from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.hosting.preview import Preview
from fractal_gallery.hosting.watcher import Watcher
from fractal_gallery.site.urls import MISSING, file_of

HOST = "127.0.0.1"
_CHANGES = "/.changes/"
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Shorter than a browser's patience, so that an idle page asks again instead of failing.
_WAIT_SECONDS = 20
# Python's own table: Windows' registry may call a script plain text.
_TYPES = mimetypes.MimeTypes()


class Server(ThreadingHTTPServer):
    daemon_threads = True
    # On Windows this would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int) -> None:
        self.preview = preview
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            message = (
                f"Cannot listen on port {port} ({error.strerror}). Choose another with --port."
            )
            raise GalleryError(message) from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}{self.preview.base_path}"

    def run(self, on_ready: Callable[[str], None]) -> NoReturn:
        """Serves and follows changes until interrupted."""
        # Watching starts before the first load, so that no save can fall between the two.
        with Watcher(self.preview.source) as watcher:
            self.preview.reload()
            threading.Thread(target=self.serve_forever, daemon=True).start()
            on_ready(self.url)
            while True:
                # The page that is reloading comes first; the rest of the site is checked after it.
                if not watcher.changed.wait(0.5):
                    self.preview.check(interrupted=watcher.changed.is_set)
                while not watcher.changed.wait(0.5):
                    pass  # Windows cannot interrupt a wait that has no end
                watcher.changed.clear()
                self.preview.reload()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            self._answer(self.server.preview)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the gallery's own errors."""

    def _answer(self, preview: Preview) -> None:
        path = unquote(self.path.partition("?")[0])
        version, files, base = preview.version, preview.files, unquote(preview.base_path)
        name = file_of(path.removeprefix(base)) if path.startswith(base) else None
        # Another site's page could otherwise read the preview, by pointing its own name here.
        if urlsplit("//" + self.headers.get("Host", HOST)).hostname not in _LOOPBACK:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path.startswith(_CHANGES):
            latest = preview.wait_past(path.removeprefix(_CHANGES), _WAIT_SECONDS)
            self._send(HTTPStatus.OK, "version.txt", [latest.encode()])
        elif preview.error:
            self._send_error(preview.error, version)
        elif path in ("/", base.rstrip("/")) and path != base:
            self._redirect(base)
        elif name not in files and f"{name}/index.html" in files:
            self._redirect(f"{path}/")
        else:
            file = files[name if name in files else MISSING]
            try:
                chunks = file.chunks()
            except GalleryError as error:
                self._send_error(error, version)
                return
            if file.path.endswith(".html"):
                chunks = [_with_additions(b"".join(chunks), version, preview.warnings)]
            self._send(HTTPStatus.OK if name in files else HTTPStatus.NOT_FOUND, file.path, chunks)

    def _redirect(self, path: str) -> None:
        _, mark, query = self.path.partition("?")
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", quote(path) + mark + query)
        self.end_headers()

    def _send_error(self, error: GalleryError, version: str) -> None:
        # Not through the theme, which may be what is broken.
        page = _preview_file("error.html").replace("$complaints", escape(str(error)))
        chunks = [_with_additions(page.encode(errors="replace"), version)]
        self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "error.html", chunks)

    def _send(self, status: HTTPStatus, name: str, chunks: Iterable[bytes]) -> None:
        kind = _TYPES.guess_type(name)[0] or "text/plain"
        if kind.startswith("text/"):
            kind += "; charset=utf-8"
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.writelines(chunks)


def _with_additions(page: bytes, version: str, warnings: Sequence[Complaint] = ()) -> bytes:
    """The page with a script that reloads it, and the gallery's warnings."""
    added = f'<script data-version="{version}">{_preview_file("reload.js")}</script>'
    if warnings:
        groups = ("</p><p>".join(map(escape, group.split("\n"))) for group in grouped(warnings))
        added += Template(_preview_file("warnings.html")).substitute(
            count="1 warning" if len(warnings) == 1 else f"{len(warnings):,} warnings",
            warnings="".join(f"<li><p>{group}</p></li>" for group in groups),
        )
    end = page.rfind(b"</body>") if b"</body>" in page else len(page)
    return page[:end] + added.encode(errors="replace") + page[end:]


def _preview_file(name: str) -> str:
    return read_text(bundled("templates") / "preview" / name)
