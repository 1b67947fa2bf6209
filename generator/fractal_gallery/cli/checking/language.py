"""The language in which `check` speaks."""

import locale
import os
import re


def system_language() -> str:
    """From the variables that gettext reads. Windows seldom sets them, so then from the locale."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ko" if re.match(r"ko(rean)?(?![a-z])", setting, re.IGNORECASE) else "en"
