"""What `make quick` does only once, though hundreds of builds ask for it.

`make test` takes none of these shortcuts, and nor does a test that uses the fixture `no_shortcuts`.
"""

import pkgutil
from functools import wraps
from importlib import import_module

import fractal_gallery
from fractal_gallery.base.reading import read_text
from fractal_gallery.content import load, lookup
from fractal_gallery.content.patterns.worker.process import Worker
from fractal_gallery.site import parallel, pipeline
from fractal_gallery.site.output.files import File
from fractal_gallery.site.pages import assets
from fractal_gallery.site.theme import template_folders
from tests.support import CARPET_RULE, SOURCE, SmallGallery

are_taken = True
SOUND_RULES = {CARPET_RULE, *map(read_text, SOURCE.glob("patterns/*/rule.py"))}


def take(patch, folder):
    """Also does a build's work once, for the forks that run commands to inherit."""
    patch.setattr(parallel, "spare_cores", lambda: 0)  # other tests are using them
    patch.setattr(pipeline, "Theme", _remembering(pipeline.Theme, _bundled_theme))
    patch.setattr(assets, "assets", _remembering(assets.assets, _bundled_assets))
    read_pattern = _remembering(load.read_pattern, _bundled_pattern)
    for module in (load, lookup):
        patch.setattr(module, "read_pattern", read_pattern)
    patch.setattr(Worker, "run", _remembering(Worker.run, _sound_rule, keep=list))
    patch.setattr(File, "chunks", _remembering(File.chunks, _picture, keep=list))
    for module in pkgutil.walk_packages(fractal_gallery.__path__, "fractal_gallery."):
        if "__main__" not in module.name and "windows" not in module.name:
            import_module(module.name)
    load.load_gallery(SOURCE)
    SmallGallery(folder).note("`a`")


def _remembering(function, key_of, keep=lambda result: result):
    """A call whose key is false is not remembered."""
    results = {}

    @wraps(function)
    def remembered(*arguments):
        if not (key := are_taken and key_of(*arguments)):
            return function(*arguments)
        if key not in results:
            results[key] = keep(function(*arguments))
        return results[key]

    return remembered


def _bundled_theme(source):
    return len(template_folders(source)) == 1


def _bundled_assets(theme, joiner):
    return not theme.own


def _bundled_pattern(folder, source, complaints):
    return source == SOURCE and folder


def _sound_rule(worker, job, code, *others):
    return isinstance(code, str) and code in SOUND_RULES and (code, repr(others))


def _picture(file):
    return file.recipe and file.path.endswith((".gif", ".png", ".svg")) and (file.path, file.recipe)
