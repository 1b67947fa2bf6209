"""Pushing a built site to the gh-pages branch, without touching the work tree or its index."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from fractal_gallery.base.errors import GalleryError, shown
from fractal_gallery.base.filenames import on_disk
from fractal_gallery.base.git import Git
from fractal_gallery.hosting.address import pages_address
from fractal_gallery.site.output.folder import MANIFEST, STATE

BRANCH = "gh-pages"
_REF = f"refs/heads/{BRANCH}"
# The sources that the branch publishes, as hashes, which give no folder's name away.
_SOURCES = f"{STATE}/sources"
_REACH = "Check the remote's address, your connection and your access to it."


@dataclass(frozen=True)
class Branch:
    """The remote's gh-pages branch, as it was when publishing began."""

    git: Git
    remote: str
    commit: str | None

    @classmethod
    def fetch(cls, source: Path, remote: str) -> "Branch":
        top = Git(source).ask("rev-parse", "--show-toplevel")
        if not top:
            raise GalleryError(
                f'{shown(source.resolve())} is in no git repository. Run "git init", '
                'then "git remote add origin URL".'
            )
        git = Git(Path(on_disk(top)))
        if remote not in git.run("remote").split():
            raise GalleryError(
                f'The repository has no remote named "{remote}". Add it with '
                f'"git remote add {remote} URL", or name another with --remote.'
            )
        failure = f'Cannot read "{remote}". {_REACH}'
        listed = git.run("ls-remote", remote, _REF, failure=failure).split()
        if listed:
            git.run("fetch", "--no-tags", "--no-write-fetch-head", remote, _REF, failure=failure)
        return cls(git, remote, listed[0] if listed else None)

    @property
    def is_foreign(self) -> bool:
        """Whether it exists and something else made it."""
        return self.commit is not None and self._blob(MANIFEST) is None

    @property
    def address(self) -> str | None:
        if (cname := self._blob("CNAME")) and (
            hosts := self.git.run("cat-file", "blob", cname).split()
        ):
            return f"https://{hosts[0].lstrip(chr(0xFEFF))}/"
        return pages_address(self.git, self.remote)

    def new_among(self, sources: Mapping[str, str]) -> list[str]:
        """The sources that it does not publish yet. Each comes with the file that shows it."""
        if record := self._blob(_SOURCES):
            published = set(self.git.run("cat-file", "blob", record).split())
            return [name for name in sources if _hash_of(name) not in published]
        # An earlier release kept no record.
        listing = self.commit and self.git.run("ls-tree", "-rz", "--name-only", self.commit)
        files = set() if self.is_foreign else set((listing or "").split("\0"))
        return [name for name, file in sources.items() if file not in files]

    def replace(self, site: Path, paths: Iterable[str], sources: Iterable[str] = ()) -> bool:
        """Makes the branch one commit that holds the site. False if it already was that."""
        git = Git(self.git.folder, GIT_INDEX_FILE=str(site.parent / "index"))
        (site / _SOURCES).write_bytes("\n".join(sorted(map(_hash_of, sources))).encode())
        names = [*map(on_disk, paths), MANIFEST, _SOURCES, ".nojekyll"]
        listing = "".join(f"{(site / name).as_posix()}\n" for name in names)
        # No filters: autocrlf or LFS would change the exact text.
        blobs = git.run("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=listing).split()
        entries = dict(zip(names, blobs, strict=True))
        if cname := self._blob("CNAME"):
            entries["CNAME"] = cname
        index = "".join(f"100644 {blob}\t{name}\0" for name, blob in entries.items())
        git.run("update-index", "-z", "--index-info", stdin=index)
        tree = git.run("write-tree")
        if self.commit and git.run("rev-parse", f"{self.commit}^{{tree}}") == tree:
            return False
        identity = ("-c", "user.name=fractal-gallery", "-c", "user.email=fractal-gallery@localhost")
        settings = () if git.ask("var", "GIT_COMMITTER_IDENT") else identity
        commit = git.run(*settings, "commit-tree", tree, "-m", "Publish the gallery")
        self.git.run(
            "push",
            f"--force-with-lease={_REF}:{self.commit or ''}",
            self.remote,
            f"{commit}:{_REF}",
            failure=f'"{self.remote}" rejected the push, and its {BRANCH} is unchanged. Check that '
            "you may write to it and that the branch allows force pushes, then publish again.",
        )
        return True

    def _blob(self, path: str) -> str | None:
        return self.commit and self.git.ask("rev-parse", "--verify", f"{self.commit}:{path}")


def _hash_of(name: str) -> str:
    return sha256(normalize("NFC", name).encode(errors="replace")).hexdigest()[:16]
