"""The templates/ folder: Jinja2 pages and interface strings, with a gallery's own on top."""

import json
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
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
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, suggestion
from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.content.model import LANGUAGES
from fractal_gallery.site import filters

Strings = dict[str, dict[str, str]]

# Released templates that have a new name. A gallery may still include or override the old one.
_RENAMED = {
    "partials/bench.html": "partials/try-area.html",
    "styles/try/bench.css": "styles/try/area.css",
}


def template_folders(source: Path) -> list[Path]:
    """The bundled templates, and after them the gallery's own."""
    folders = bundled("templates"), source.resolve().parent / "templates"
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


class Theme(BaseLoader):
    def __init__(self, source: Path) -> None:
        self.files: dict[str, Path] = {}
        self.strings: dict[str, Strings] = {}
        complaints, warnings = Complaints(), Complaints()
        for folder in template_folders(source):
            overridable = list(self.files)
            for path in sorted(folder.rglob("[!.]*.*")):
                name = path.relative_to(folder).as_posix()
                if name in _RENAMED:
                    name = _RENAMED[name]
                    message = f"This is now {name}, and has changed. Copy that one afresh."
                    warnings.append(Complaint(message, path))
                is_new = bool(overridable) and name not in overridable
                if is_new and (close := suggestion(name, overridable, 0.9)):
                    warnings.append(Complaint(f"This overrides no template.{close}", path))
                self.files[name] = path
                if name == f"strings/{path.stem}.json":
                    with complaints.gathered():
                        self._add_strings(path)
        self.warnings = tuple(warnings)
        self._environments = {language: self._environment(language) for language in LANGUAGES}
        for name in self.files:
            if name.endswith((".html", ".xml")):
                with complaints.gathered(), self._blamed():
                    self._environments[LANGUAGES[0]].get_template(name)
        complaints.raise_any()

    @property
    def has_own_pages(self) -> bool:
        """Whether the gallery overrides a page's template, or a part of one."""
        pages = (path for path in self.files.values() if path.suffix == ".html")
        return not all(path.is_relative_to(bundled("templates")) for path in pages)

    def render(self, language: str, name: str, /, **values: object) -> str:
        with self._blamed():
            return self._environments[language].get_template(name).render(values)

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        template = _RENAMED.get(template, template)
        if template not in self.files:
            raise TemplateNotFound(template, f'No template is named "{template}"')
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
        remedy = 'Write {"key": {"en": "…", "ko": "…"}}.'
        try:
            added = json.loads(read_text(path))
        except json.JSONDecodeError as error:
            complaint = Complaint(f"Not valid JSON: {error.msg}. {remedy}", path, error.lineno)
            raise GalleryError(complaint) from None
        for key, entry in added.items() if isinstance(added, dict) else [("", None)]:
            texts = entry if isinstance(entry, dict) else {}
            if not texts or not all(isinstance(text, str) for text in texts.values()):
                raise GalleryError(
                    Complaint(f"This is no table of texts. {remedy}", path, key or None)
                )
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
            templates = {str(path): path for path in self.files.values()}
            places = [
                (templates[frame.f_code.co_filename], line)
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename in templates
            ]
            if not places:
                raise
            reason = error.message if isinstance(error, TemplateSyntaxError) else error
            message = f"Template error: {str(reason).rstrip('.')}. Mend this line."
            raise GalleryError(Complaint(message, *places[-1])) from None


class _CompiledTemplates(BytecodeCache):
    """Compiles each template's text once, for both languages and every reload of the preview."""

    _compiled: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key, bucket.checksum] = bucket.code


def _say(words: dict[str, str], key: str, /, **values: Any) -> str:
    if key not in words:
        raise LookupError(f'No string is named "{key}"')
    if not values:
        return words[key]
    return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), words[key])
