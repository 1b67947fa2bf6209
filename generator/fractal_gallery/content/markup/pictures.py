"""Pictures that an editor saved inside a note, as base64. They are set aside before parsing."""

import re
from base64 import b64decode
from collections.abc import Mapping
from hashlib import sha256

_INSIDE = re.compile(r"(data:image/(?:png|jpe?g|gif|webp|avif);)base64,[A-Za-z0-9+/]{200,}+=*+")
_SET_ASIDE = re.compile(r"data:image/(\w+);sha256,\w{64}")


def set_aside(text: str) -> tuple[str, dict[str, str]]:
    """The text with a short address for each picture, and the long addresses by the short."""
    pictures = {}

    def shorten(found: re.Match[str]) -> str:
        address = f"{found[1]}sha256,{sha256(found[0].encode()).hexdigest()}"
        pictures[address] = found[0]
        return address

    return _INSIDE.sub(shorten, text), pictures


def put_back(text: str, pictures: Mapping[str, str]) -> str:
    """For an address that turns out to be shown as text."""
    return (
        _SET_ASIDE.sub(lambda found: pictures.get(found[0], found[0]), text) if pictures else text
    )


def as_file(address: str) -> tuple[str, bytes]:
    """The suffix and the content of a picture that was set aside."""
    kind, _, digits = address.removeprefix("data:image/").partition(";base64,")
    digits = digits.rstrip("=")
    if len(digits) % 4 == 1:  # a last digit on its own holds no byte
        digits = digits[:-1]
    return f".{kind}", b64decode(digits + "==")  # spare padding is ignored
