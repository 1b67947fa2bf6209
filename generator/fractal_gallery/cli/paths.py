"""A path on the command line that the command is going to make."""

import sys
from pathlib import Path

import click

from fractal_gallery.base.windows_names import refusal_on_windows


def creatable(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if sys.platform == "win32" and path and (refusal := refusal_on_windows(path)):
        raise click.BadParameter(refusal)
    return path
