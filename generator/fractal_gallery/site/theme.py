"""The templates/ folder: Jinja2 pages and interface strings, with a gallery's own on top."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any, ClassVar

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)
from jinja2.bccache import Bucket
from jinja2.meta import find_referenced_templates
from markupsafe import Markup

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, suggestion
from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.content.model import LANGUAGES
from fractal_gallery.site import filters
from fractal_gallery.site.theme_files import (
    Strings,
    check_braces,
    files_in,
    near_file,
    read_strings,
)


def template_folders(source: Path) -> list[Path]:
    """The bundled templates, and after them the gallery's own."""
    folders = bundled("templates"), source.resolve().parent / "templates"
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


class Theme(BaseLoader):
    def __init__(self, source: Path) -> None:
        ours, *theirs = map(files_in, template_folders(source))
        self.bundled, self.own = ours, theirs[0] if theirs else {}
        self.files = self.bundled | self.own
        """Each file that is in effect, by its path within templates/."""
        self.strings: dict[str, Strings] = {}
        complaints = Complaints()
        for name, path in [*self.bundled.items(), *self.own.items()]:
            with complaints.gathered():
                if name == f"strings/{path.stem}.json":
                    self._add_strings(path)
                elif name.endswith(".css") and path == self.own.get(name):
                    check_braces(path)
        self._environments = {language: self._environment(language) for language in LANGUAGES}
        for name in self.files:
            if name.endswith((".html", ".xml")):
                with complaints.gathered(), self._blamed():
                    self._environments[LANGUAGES[0]].get_template(name)
        complaints.raise_any()

    @property
    def has_own_pages(self) -> bool:
        """Whether the gallery overrides a page's template, or a part of one."""
        return any(name.endswith(".html") for name in self.own)

    def render(self, language: str, name: str, /, **values: object) -> str:
        with self._blamed():
            return self._environments[language].get_template(name).render(values)

    def parse(self, name: str) -> nodes.Template:
        """The tree is empty for a file that is no template."""
        try:
            return _parse(read_text(self.files[name]))
        except (TemplateSyntaxError, GalleryError):
            return nodes.Template([])

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template not in self.files:
            near = near_file(template, self.files)
            raise TemplateNotFound(template, f'No template is named "{template}".{near}')
        return read_text(self.files[template]), str(self.files[template]), None

    def _environment(self, language: str) -> Environment:
        environment = Environment(
            loader=self,
            bytecode_cache=_CompiledTemplates(),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            optimized=False,  # folding constants takes longer than it saves
        )
        environment.filters |= filters.for_language(language)
        words = {
            f"{group}.{key}": entry[language]
            for group, strings in self.strings.items()
            for key, entry in strings.items()
        }
        environment.globals |= {
            "lang": language,
            "t": partial(_say, words),
            # For parts that are the same on hundreds of pages.
            "once": cache(lambda name: Markup(self.render(language, name))),
        }
        return environment

    def _add_strings(self, path: Path) -> None:
        strings = self.strings.setdefault(path.stem, {})
        for key, texts in read_strings(path).items():
            stand_in = dict.fromkeys(LANGUAGES, next(iter(texts.values())))
            strings[key] = strings.get(key, stand_in) | texts

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        """Turns whatever goes wrong inside a template into a complaint at its line."""
        try:
            yield
        except GalleryError:
            raise
        except Exception as error:
            # Jinja2 rewrites tracebacks so that they run through the templates' own lines.
            names = {str(path): name for name, path in self.files.items()}
            places = [
                (names[frame.f_code.co_filename], line)
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename in names
            ]
            if not places:
                raise
            reason = error.message if isinstance(error, TemplateSyntaxError) else error
            raise GalleryError(*self._complaints(str(reason), places)) from None

    def _complaints(self, reason: str, places: list[tuple[str, int]]) -> list[Complaint]:
        """A bundled template fails because of an override that calls it, or one that it calls."""
        name, line = places[-1]
        reason += "" if reason.endswith((".", "?")) else "."
        suspects: dict[str | None, int | None] = {}
        if self.own and name not in self.own:
            suspects = dict.fromkeys(find_referenced_templates(self.parse(name))) | dict(places)
        misfit = (
            f"The bundled {name} fails with this file, at line {line}: {reason} Copy it afresh."
        )
        may_be_stale = name in self.own and name in self.bundled
        remedy = "Mend this line, or copy this file afresh." if may_be_stale else "Mend this line."
        return [
            Complaint(misfit, path, suspects[each])
            for each, path in self.own.items()
            if each in suspects
        ] or [Complaint(f"Template error: {reason} {remedy}", self.files[name], line)]


class _CompiledTemplates(BytecodeCache):
    """Compiles each template's text once, for both languages and every reload of the preview."""

    _compiled: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


# The preview asks again at every save.
_parse = lru_cache(maxsize=256)(Environment().parse)


def _say(words: dict[str, str], key: str, /, **values: Any) -> str:
    if key not in words:
        raise LookupError(f'No string is named "{key}".{suggestion(key, words, 0.8)}')
    if not values:
        return words[key]
    return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), words[key])
