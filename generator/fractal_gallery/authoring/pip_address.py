"""An address that someone gives for the generator, and whether pip would read it as they mean."""

import re

EXAMPLE = "git+https://github.com/OWNER/REPOSITORY@main"

ADDRESS = re.compile(
    r"(?:fractal[-_]gallery *@ *)?(?P<git>git\+)?(?P<url>(?P<scheme>[a-z]+)://"
    r"(?:(?P<user>[^/\s]*)@)?(?P<host>[\w.-]*(?::[0-9]+)?)(?P<path>/[\w./~%+:@-]+))"
    r"(?:#(?P<fragment>[\w./=&-]*))?"
)
_GIT_SCHEMES, _ARCHIVE_SCHEMES = ("https", "http", "ssh", "git", "file"), ("https", "http", "file")
_ARCHIVES = (".whl", ".zip", ".tar.gz")
_WHEEL = re.compile(r"fractal_gallery(?:-[^-]+){4,5}\.whl")
# All that pip reads after a "#". It ignores anything else, such as a branch, without a word.
_PIP_OPTION = re.compile(r"subdirectory=.+|egg=fractal[-_]gallery|(?:md5|sha[0-9]+)=[0-9a-f]+")

# On these hosts a repository is /owner/name, and any longer path is one of its pages.
_FLAT_HOSTS = ("github.com", "www.github.com", "codeberg.org", "bitbucket.org")
_FLAT_REPOSITORY = re.compile(r"/[\w.-]+/[\w.-]+")
# Elsewhere it may lie deeper, so a page is known by its name.
_PAGE = re.compile(
    r"(/[^/]+/.+?)/(?:-|tree|blob|commits?|releases|tags|archive|src/(?:branch|tag|commit))(?:/|$)"
)
_REVISION_OF_PAGE = re.compile(
    r"/(?:tree|blob|commits?|tags?|src(?:/(?:branch|tag|commit))?)/([\w.+-]+)"
)
_REVISION = re.compile(r"\w[\w.+%-]*(?:/[\w.+%-]+)*")


def refusal_of(text: str) -> str | None:
    """Why pip could not install this, or would misread it. No password in it is repeated."""
    found = ADDRESS.fullmatch(text)
    if not found or not _has_usable_start(found):
        return (
            f"Give an address in the form {EXAMPLE}. The generator is not on PyPI, so for a bare "
            "name pip would install someone else's package."
        )
    if found["user"] and (found["scheme"], found["user"]) != ("ssh", "git"):
        return "Take the user name and password out, since the workflow will be committed."
    if "/OWNER/REPOSITORY" in found["path"]:
        return "Put the owner and the name of the generator's repository for OWNER/REPOSITORY."
    if not found["git"] and found["path"].endswith(_ARCHIVES):
        return _archive_refusal(found)
    return _repository_refusal(found)


def _has_usable_start(address: re.Match[str]) -> bool:
    schemes = _GIT_SCHEMES if address["git"] else (*_ARCHIVE_SCHEMES, "ssh")
    return address["scheme"] in schemes and bool(address["host"] or address["scheme"] == "file")


def _archive_refusal(address: re.Match[str]) -> str | None:
    name = address["path"].rpartition("/")[2]
    if address["scheme"] not in _ARCHIVE_SCHEMES:
        return "Pip downloads an archive only from an https, http or file address."
    if re.match(r"/[^/]+/.+?/blob/", address["path"]):
        download = address["url"].replace("/blob/", "/raw/", 1)
        return f"That is the page about the file. Give the file itself, as in {download}"
    if name.endswith(".whl") and not _WHEEL.fullmatch(name):
        return "Pip needs the wheel's own name, such as fractal_gallery-1.0-py3-none-any.whl."
    if _ignored_by_pip(address):
        return 'Take out the "#" and what follows it, which pip would ignore.'
    return None


def _repository_refusal(address: re.Match[str]) -> str | None:
    path, at, revision = address["path"].partition("@")
    if not (repository := _repository_in(address, path)):
        return f"Give the repository's owner and its name, as in {EXAMPLE}."
    page, ignored = path.removeprefix(repository).rstrip("/"), _ignored_by_pip(address)
    shown = _REVISION_OF_PAGE.search(page)
    guesses = revision.rstrip("/"), *ignored, shown[1] if shown else "", "main"
    meant = next(filter(_REVISION.fullmatch, guesses))
    form = f"git+{address['url'].removesuffix(address['path'])}{repository}@{meant}"
    ending = f'End the address with "@" and a branch, a tag or a commit, as in {form}'
    if page:
        return f"That is not the repository's own address. {ending}"
    if ignored:
        return f'Pip would ignore what follows "#". {ending}'
    if at and not _REVISION.fullmatch(revision):
        return ending
    if not address["git"]:
        return f'Put "git+" before a repository\'s address, as in {form}'
    return None


def _repository_in(address: re.Match[str], path: str) -> str | None:
    """The start of the path that is the repository's."""
    if address["host"].lower() in _FLAT_HOSTS:
        found = _FLAT_REPOSITORY.match(path)
        return found[0] if found else None
    page = _PAGE.match(path) if address["scheme"] in ("https", "http") else None
    return page[1] if page else path.rstrip("/")


def _ignored_by_pip(address: re.Match[str]) -> list[str]:
    options = (address["fragment"] or "").split("&")
    return [option for option in options if option and not _PIP_OPTION.fullmatch(option)]
