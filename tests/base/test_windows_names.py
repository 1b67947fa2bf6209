from pathlib import PureWindowsPath

import pytest

from fractal_gallery.base.windows_names import refusal_on_windows


@pytest.mark.parametrize(
    "path", ["con", "a/NUL/b", "aux.tar.gz", "prn .txt", "C:/com1", "lpt²", "conout$", "a?", "ab:c"]
)
def test_a_device_or_a_forbidden_sign_is_refused(path):
    assert refusal_on_windows(PureWindowsPath(path))


@pytest.mark.parametrize(
    "path",
    ["cone", "con-1", "a.con", "com10", "../별", "C:/a", "C:a", "//?/C:/a", "//host/share/a"],
)
def test_other_names_pass(path):
    assert refusal_on_windows(PureWindowsPath(path)) is None
