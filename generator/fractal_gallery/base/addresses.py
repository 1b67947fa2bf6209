"""The address by which a stranger reaches a git repository, from the one that its owner uses."""

import re

# Each shows and serves a repository at https://HOST/PATH, however its owner connects.
_FORGES = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
_NAME = r"[\w.~%+-]+?"

# People with two accounts give a host another name in their SSH settings, such as github.com-work.
_ON_A_FORGE = re.compile(
    rf"(?:[a-z+]+://)?(?:[^/]*@)?(?:www\.|ssh\.)?(?P<host>{'|'.join(map(re.escape, _FORGES))})"
    rf"(?:-[\w.-]+)?(?::\d+/|:/?|/)(?P<path>{_NAME}(?:/{_NAME})+?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
)
_OVER_HTTPS = re.compile(
    rf"https://(?:[^/]*@)?(?P<host>(?:[a-z\d-]+\.)+(?P<domain>[a-z]+)(?::\d+)?)/"
    rf"(?P<path>{_NAME}(?:/{_NAME})*)/?",
    re.IGNORECASE | re.ASCII,
)
_PRIVATE_DOMAINS = ("localhost", "local", "internal", "lan", "home", "corp", "arpa")


def public_address(url: str) -> str | None:
    """An https address with no credentials. None for a folder, or for SSH to an unknown host."""
    if found := _ON_A_FORGE.fullmatch(url):
        return f"https://{found['host'].lower()}/{found['path']}"
    if (found := _OVER_HTTPS.fullmatch(url)) and found["domain"].lower() not in _PRIVATE_DOMAINS:
        return f"https://{found['host'].lower()}/{found['path']}"
    return None


def is_on_a_forge(url: str) -> bool:
    return bool(_ON_A_FORGE.fullmatch(url))
