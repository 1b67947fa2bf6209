"""Joins JavaScript modules into one script, without Node.

Browsers refuse modules on a page opened from disk. So each entry point becomes one classic script,
in which every module keeps a scope of its own. Importing "./worker.js?script" gives the text of
such a script, from which a page can make a worker.
"""

import json
import posixpath
import re

from fractal_gallery.base.errors import Complaint, GalleryError, line_of, suggestion
from fractal_gallery.base.reading import read_text
from fractal_gallery.site.pages.modules import Import, Module, parse_module
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.theme_files import Strings, near_file, read_json

# The names of the modules from the entry point to one module, each importing the next.
Chain = tuple[str, ...]


class _BadImport(Exception):
    """Says why, and what to do."""


class Joiner:
    def __init__(self, theme: Theme) -> None:
        self._theme, self._files = theme, theme.files
        self._modules: dict[str, Module] = {}
        self.read: set[str] = set()
        """The names of the files that have gone into a script."""

    def script(self, entry: str) -> str:
        """The entry point and all that it imports."""
        return self._join((entry,))

    def _join(self, chain: Chain) -> str:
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
            remedy = near_file(target, self._files) or " Mend the path."
            raise _BadImport(f"There is no {target}.{remedy}")
        if target in chain:
            raise self._cycle(chain[chain.index(target) :])
        self.read.add(target)
        if group := re.fullmatch(r"strings/([^/]+)\.json", target):
            name = _only_default(wanted)
            return _constant(name, self._strings_for(importer, name, group[1]))
        if target.endswith(".json"):
            return _constant(_only_default(wanted), read_json(self._files[target]))
        if not target.endswith((".js", ".mjs")):
            raise _BadImport("Import a script or a JSON file.")
        if address != wanted.address:
            return _constant(_only_default(wanted), self._join((*chain, target)))
        if target not in linked:
            self._link((*chain, target), linked)
        self._check_exports(wanted, importer, target)
        return _destructured(wanted, f"$modules[{list(linked).index(target)}]")

    def _cycle(self, ring: Chain) -> Exception:
        """The bundled scripts have no cycle, so any override in it is what made it."""
        why = f"These import each other: {', '.join(ring)}. Move what both need to a third."
        own = [name for name in ring if name in self._theme.own]
        if own and ring[-1] not in own:
            return GalleryError(Complaint(why, self._files[own[-1]]))
        return _BadImport(why)

    def _check_exports(self, wanted: Import, importer: str, target: str) -> None:
        exports = self._module(target).exports
        for name in wanted.names.values():
            if name in ("*", *exports):
                continue
            if target in self._theme.own and importer not in self._theme.own:
                message = f'{importer} needs "{name}" from this file. Export it, or copy it afresh.'
                raise GalleryError(Complaint(message, self._files[target]))
            remedy = suggestion(name, exports) or " Mend this line, or copy this file afresh."
            raise _BadImport(f'It has no export "{name}".{remedy}')

    def _strings_for(self, importer: str, name: str, group: str) -> Strings:
        """Only the strings that are asked for, if each is asked for as `name.key`."""
        strings, word = self._theme.strings[group], re.escape(name)
        use = rf"{word}(?<![\w$]{word})(?![\w$])(?:\.(\w+))?"
        keys = re.findall(use, self._module(importer).body)
        if not all(keys):
            return strings
        for key in keys:
            if key not in strings:
                path = self._files[importer]
                remedy = suggestion(key, strings) or " Add it, or mend this line."
                message = f'strings/{group}.json has no "{key}".{remedy}'
                line = line_of(f"{name}.{key}", read_text(path))
                raise GalleryError(Complaint(message, path, line))
        return {key: strings[key] for key in keys}

    def _module(self, name: str) -> Module:
        if name not in self._modules:
            self._modules[name] = parse_module(read_text(self._files[name]), self._files[name])
            self.read.add(name)
        return self._modules[name]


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


def _constant(name: str, value: object) -> str:
    return f"const {name}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};"
