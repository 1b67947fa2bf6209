"""The names that Windows allows no file or folder to have."""

import re
from pathlib import PurePath

DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*]')


def refusal_on_windows(path: PurePath) -> str | None:
    """Why Windows cannot make this path, if it cannot."""
    for name in path.parts[bool(path.anchor) :]:
        if device := DEVICE.fullmatch(name.partition(".")[0].rstrip()):
            return f'Windows keeps the name "{device[0]}" for a device. Choose another.'
        if sign := _FORBIDDEN.search(name):
            return f"Windows allows no {sign[0]} in a name. Choose another."
    return None
