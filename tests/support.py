"""What tests in several folders share."""

import html
import os
import re
import shutil
import subprocess
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from PIL import Image

from fractal_gallery import GalleryError, build
from fractal_gallery.cli import main

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "site_src"
CLI = [sys.executable, "-m", "fractal_gallery"]
# Set by `make quick`.
IS_QUICK = bool(os.environ.get("QUICK"))
# The environment variables that only a new Python would heed.
READ_AT_START = re.compile("PYTHON|LC_|LANG$|TZ")

slow = pytest.mark.skipif(IS_QUICK, reason="make quick leaves out what takes seconds by its nature")

CARPET_RULE = """\
from functools import cache

from fractal_gallery import Tile, stamp


@cache
def figure(n):
    if n == 1:
        return Tile("*", label="n=1")
    return stamp(["###", "#.#", "###"], figure(n // 3), label=f"n={n}")
"""


def run_cli(*args, input=None, cwd=None, env=None, first=""):
    """`first` is Python code that the command's process runs before it."""
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write((input or "").encode())
        stdin.seek(0)
        streams = [file.fileno() for file in (stdin, stdout, stderr)]
        status = start_cli(args, cwd or ROOT, streams, env, first)()
        return subprocess.CompletedProcess(args, status, _text_in(stdout), _text_in(stderr))


def _text_in(file):
    file.seek(0)
    return file.read().decode().replace("\r\n", "\n")


def run_on_terminal(folder, *args, typed=b""):
    """The exit status, and all that the terminal showed."""
    ours, theirs = os.openpty()
    wait = start_cli(args, folder, [theirs] * 3)
    os.close(theirs)
    os.write(ours, typed)
    shown = b""
    with suppress(OSError):  # Linux's way of saying that the other end has closed
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    return wait(), shown.decode()


def start_cli(args, folder, streams, env=None, first=""):
    """Returns a function that waits for the exit status.

    Most of a short command's time goes on starting Python and compiling templates. So on Linux,
    `make quick` runs it in a fork of this process, which has done both already.
    """
    args, settings = (
        [*map(str, args)],
        {"PYTHONIOENCODING": "utf-8", "LANGUAGE": "en"} | (env or {}),
    )
    if not (IS_QUICK and sys.platform == "linux") or any(map(READ_AT_START.match, env or ())):
        script = f"{first}\nfrom fractal_gallery.cli import main\nmain()"
        command = [sys.executable, "-B", "-c", script] if first else CLI
        pipes = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        return subprocess.Popen(
            [*command, *args], cwd=folder, env=os.environ | settings, **pipes
        ).wait
    if not (pid := os.fork()):
        _run_in_this_fork(args, folder, streams, settings, first)
    return lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _run_in_this_fork(args, folder, streams, settings, first):
    status = 1
    try:
        os.chdir(folder)
        os.environ.update(settings)
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            os.dup2(streams[number], number)
            setattr(sys, name, os.fdopen(number, "w" if number else "r", 1, encoding="utf-8"))
        sys.argv = ["fractal-gallery", *args]
        exec(first, {})
        main()
    except SystemExit as stop:
        status = stop.code
        sys.stdout.flush()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


@contextmanager
def previewing(folder, command=CLI, port=0, env=None):
    """Runs `serve` in a folder, and gives its address."""
    arguments = [*command, "serve", "--port", str(port)]
    with subprocess.Popen(
        arguments,
        cwd=folder,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            yield server.stdout.readline().split()[2]
        finally:
            server.terminate()


def _give_up(reason):
    """A visible skip, except in CI, which must skip nothing."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def not_in_quick(need):
    if IS_QUICK:
        pytest.skip(f"make quick leaves out what needs {need}")


def examples(count):
    """How many random examples a test tries. `make quick` tries a few of them."""
    return max(count // 8, 1) if IS_QUICK else count


def require(program):
    if program != "git":
        not_in_quick(program)
    return shutil.which(program) or _give_up(f"{program} is not installed")


def symlink(link, target):
    """Windows allows this only to administrators and in Developer Mode."""
    with suppress(OSError):
        link.symlink_to(target, target_is_directory=target.is_dir())
    if not link.is_symlink():
        _give_up("symbolic links cannot be made here")


def git(folder, *args):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    done = subprocess.run(
        ["git", *identity, *map(str, args)], cwd=folder, capture_output=True, check=True
    )
    return done.stdout.decode().strip()


def add_remote(folder, address="https://github.com/Reader/repo.git"):
    """Makes `folder` a repository whose origin looks like GitHub, and is a bare one beside it."""
    bare = folder / "remote.git"
    for repository, options in ((bare, ["--bare"]), (folder, [])):
        git(folder, "init", *options, repository)
        git(repository, "config", "core.compression", "0")  # for speed
    git(folder, "remote", "add", "origin", address)
    git(folder, "config", f"url.{bare.as_posix()}.insteadOf", address)
    return bare


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name != "lock"
    }


def words_in(markup):
    spaced = re.sub(r"</(?:p|li|summary)>", " ", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", spaced)).split())


def png_of(words):
    """A real picture whose pixels spell the words, so that they can be searched for."""
    pixels = f"{words} ".encode()
    image = Image.frombytes("P", (len(pixels), 1), pixels)
    image.putpalette(bytes(range(256)) * 3)
    image.save(content := BytesIO(), "PNG", compress_level=0)
    return content.getvalue()


class SmallGallery:
    """One pattern, sierpinski-carpet, at sizes 3, 9 and 27."""

    PATTERN = "patterns/sierpinski-carpet"

    def __init__(self, folder):
        self.folder, self.source, self.out = folder, folder / "site_src", folder / "public"
        self.write("site.toml", 'format = 1\ntitle = "Small"\n')
        self.write_pattern(
            "pattern.toml", 'title = "Carpet"\nsizes = [3, 9, 27]\naliases = ["2447"]\n'
        )
        self.write_pattern("rule.py", CARPET_RULE)
        self.write_pattern("problem.en.md", "Print the carpet.\n")
        self.write_pattern("problem.ko.md", "카펫을 출력합니다.\n")

    def write(self, name, content):
        path = self.source / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.lower().endswith(".png") and isinstance(content, str):
            content = png_of(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def write_pattern(self, name, content):
        return self.write(f"{self.PATTERN}/{name}", content)

    def build(self, base_url=None):
        return build(self.source, self.out, base_url)

    def errors(self):
        with pytest.raises(GalleryError) as raised:
            self.build()
        text = str(raised.value)
        # Only the backslashes inside a path, and not one that begins a TeX command.
        return re.sub(r"(?<=[\w:])\\(?=[\w.])", "/", text) if os.name == "nt" else text

    def page(self, path):
        return (self.out / path / "index.html").read_text(encoding="utf-8")

    def published(self):
        """Every file's name and content, to search for what should not be there."""
        return b"".join(name.encode() + content for name, content in snapshot(self.out).items())

    def note(self, content, name="note.md"):
        """Builds with this note. Returns the HTML of its prose, and keeps the warnings."""
        self.write(f"notes/{name}", content)
        self.warnings = "\n".join(map(str, self.build().warnings))
        page = self.page(f"notes/{name.rpartition('.')[0]}".lower())
        return page.partition('<div class="prose">')[2].partition("</div>\n</article>")[0]

    def run(self, *args, **options):
        return run_cli(*args, cwd=self.folder, **options)


class _PagesHandler(SimpleHTTPRequestHandler):
    """Answers as GitHub Pages does: under a sub-path, with the site's own 404 page."""

    def translate_path(self, path):
        prefix = self.server.prefix
        inside = (path + "/").startswith(prefix)
        return super().translate_path(path[len(prefix) - 1 :] if inside else "/outside-the-site")

    def send_error(self, code, message=None, explain=None):
        page = Path(self.directory, "404.html")
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(page.read_bytes() if page.exists() else b"")

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *args):
        pass


@contextmanager
def served(folder: Path, prefix: str = "/") -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_PagesHandler, directory=folder)) as server:
        server.prefix = prefix
        thread = threading.Thread(target=server.serve_forever, args=[0.05])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
            thread.join()
