"""Joins JavaScript modules into one script, without Node.

Browsers refuse modules on a page opened from disk. So each entry point becomes one classic script,
in which every module keeps a scope of its own. Importing "./worker.js?script" gives the text of
such a script, from which a page can make a worker.
"""

import json
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError, suggestion
from fractal_gallery.base.reading import bundled, read_text
from fractal_gallery.site.pages.modules import Import, Module, parse_module
from fractal_gallery.site.theme import Strings, Theme

# The names of the modules from the entry point to one module, each importing the next.
Chain = tuple[str, ...]


class _BadImport(Exception):
    """Says why, and what to do."""


class Script(NamedTuple):
    text: str
    warnings: list[Complaint]


def script(theme: Theme, entry: str) -> Script:
    """The entry point and all that it imports.

    A gallery's copy of a script goes stale when an upgrade renames a file or an export that it
    uses. The bundled scripts are then joined instead, with a warning for each broken import.
    """
    linker = _Linker(theme.files, theme.strings)
    text = linker.join((entry,))
    if not linker.broken:
        return Script(text, [])
    ours = {name: path for name in theme.files if (path := bundled("templates") / name).is_file()}
    fallback = _Linker(ours, theme.strings)
    if entry in ours:
        text = fallback.join((entry,))
    if entry not in ours or fallback.broken:
        raise GalleryError(*linker.broken)
    # A stale script may also lack what the bundled ones import, but its own faults say more.
    faults = [each for each in linker.broken if each.path not in ours.values()] or linker.broken
    used = " Until then, the bundled scripts are used."
    return Script(text, [each._replace(message=each.message + used) for each in faults])


class _Linker:
    def __init__(self, files: dict[str, Path], strings: dict[str, Strings]) -> None:
        self._files, self._strings = files, strings
        self._modules: dict[str, Module] = {}
        self.broken: list[Complaint] = []
        """Imports of a file that is not there, or of a name that is not exported."""

    def join(self, chain: Chain) -> str:
        linked: dict[str, str] = {}
        self._link(chain, linked)
        text = '(()=>{"use strict";const $modules=[];\n' + "".join(linked.values()) + "})();\n"
        # Some scripts are put inside a page, where "</script" would end them early.
        return re.sub("(?i)</(?=script)", r"<\\/", text)

    def _link(self, chain: Chain, linked: dict[str, str]) -> None:
        """Adds a module to `linked`, after those that it imports."""
        name = chain[-1]
        module = self._module(name)
        head = ""
        for wanted in module.imports:
            try:
                head += self._bindings(wanted, chain, linked)
            except _BadImport as error:
                message = f'Cannot import "{wanted.address}". {error}'
                raise GalleryError(Complaint(message, self._files[name], wanted.line)) from None
        body = f"{head}{module.body}\nreturn{{{','.join(module.exports)}}}"
        linked[name] = f"$modules.push((()=>{{\n{body}}})());\n"

    def _bindings(self, wanted: Import, chain: Chain, linked: dict[str, str]) -> str:
        importer = chain[-1]
        address = wanted.address.removesuffix("?script")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))
        if not address.startswith("."):
            raise _BadImport("Give the path from this file to another in templates/.")
        if target not in self._files:
            message = f"There is no {target}. Mend the path, or copy this file afresh."
            self.broken.append(Complaint(message, self._files[importer], wanted.line))
            return ""
        if target in chain:
            raise _BadImport("It imports this file in turn. Move what both need to a third.")
        if group := re.fullmatch(r"strings/([^/]+)\.json", target):
            name = _only_default(wanted)
            return _constant(name, _used(self._strings[group[1]], name, self._module(importer)))
        if target.endswith(".json"):
            return _constant(_only_default(wanted), _data(self._files[target]))
        if not target.endswith((".js", ".mjs")):
            raise _BadImport("Import a script or a JSON file.")
        if address != wanted.address:
            return _constant(_only_default(wanted), self.join((*chain, target)))
        if target not in linked:
            self._link((*chain, target), linked)
        self.broken += self._missing_names(wanted, importer, target)
        return _destructured(wanted, f"$modules[{list(linked).index(target)}]")

    def _missing_names(self, wanted: Import, importer: str, target: str) -> Iterator[Complaint]:
        exports = self._module(target).exports
        for name in wanted.names.values():
            if name not in ("*", *exports):
                remedy = suggestion(name, exports) or " Export it, or copy both files afresh."
                message = f'{target} has no export "{name}".'
                yield Complaint(message + remedy, self._files[importer], wanted.line)

    def _module(self, name: str) -> Module:
        if name not in self._modules:
            self._modules[name] = parse_module(read_text(self._files[name]), self._files[name])
        return self._modules[name]


def _data(path: Path) -> object:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        message = f"Not valid JSON: {error.msg}. Mend this line."
        raise GalleryError(Complaint(message, path, error.lineno)) from None


def _destructured(wanted: Import, value: str) -> str:
    names = wanted.names.items()
    patterns = [local for local, name in names if name == "*"]
    members = [name if name == local else f"{name}:{local}" for local, name in names if name != "*"]
    if members:
        patterns.append("{" + ",".join(members) + "}")
    return "".join(f"const {pattern}={value};" for pattern in patterns)


def _only_default(wanted: Import) -> str:
    if list(wanted.names.values()) != ["default"]:
        raise _BadImport(f'It is one value. Write: import name from "{wanted.address}"')
    return next(iter(wanted.names))


def _used(strings: Strings, name: str, module: Module) -> Strings:
    """Only the strings that are asked for, if each is asked for as `name.key`."""
    keys = re.findall(rf"(?<![\w$]){re.escape(name)}(?![\w$])(?:\.(\w+))?", module.body)
    return {key: strings[key] for key in keys if key in strings} if all(keys) else strings


def _constant(name: str, value: object) -> str:
    return f"const {name}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};"
