"""What an author has labelled a note with. A label that is a private word marks the note."""

import re
from collections.abc import Iterator
from pathlib import Path

from fractal_gallery.base.filenames import legible
from fractal_gallery.content.markup.documents import raw_tree
from fractal_gallery.content.notes.names import date_and_title
from fractal_gallery.content.notes.privacy.marks import Mark
from fractal_gallery.content.notes.privacy.settings import Setting, Settings, as_seen
from fractal_gallery.content.notes.privacy.words import (
    PRIVATE_WORDS,
    STATUS_WORDS,
    has_private_word,
    is_near,
    is_private,
    words_in,
)

_TAGS = {"tags", "tag", "태그"}
_STATUS = {"status", "state", "상태"}
# Keys that hold prose, an address or a note's name.
_HOLDS_NO_LABELS = re.compile(
    r".*(?:title|description|summary|url)|desc|excerpt|keywords|alt|caption|slug|permalink|translation"
)

_BETWEEN_ITEMS = re.compile(r"[,\n\[\]{}]|\s(?=#)")
# It starts as /a or ../a does, has a scheme, or has a slash and ends in another or in a suffix.
_PATH = re.compile(r"""[\s"'-]*+(?:[.~]*+/|.*://|[^/]*+/.*(?:/|\.[a-z]\w{1,4})["']?\s*$)""", re.I)
# Korean titles often leave out the first bracket: 비공개) 면접 후기.
_IN_BRACKETS = re.compile(r"(?:[\[({<【「『〈《]|^(?=\w++\)))([^\[\](){}<>【】「」『』〈〉《》]*+)")
_IN_SQUARE_BRACKETS = re.compile(r"\[([^\[\]]*+)\]")
_BETWEEN_PARTS = re.compile(r" [-–—|] |:")
_BRACKETS_OF_A_HEADING = re.compile(r"\s*+#++ ++(\[[^\[\]\n]*+\])(?!\()")
_ADDRESS = re.compile(r"https?://\S++")
# Not after a name, as in C#, this.#private or page/#private. Tags may be chained: #a#b.
_INLINE_TAGS = re.compile(
    r"""(?<![\w/&#="'])(?<![A-Za-z]\.)(?>(?:#(?:\[\[)?[^\s!-,.:-@\[-^`{-~]++)+)"""
)


def in_settings(settings: Settings) -> Iterator[Mark]:
    labelling = dict.fromkeys([*settings.sure, *settings.opening])
    for setting in labelling:
        yield from (_mark(setting, item) for item in _private_items(setting))
        if setting.key == "title":  # YAML takes a #tag after it for a comment
            yield from _tags_in(setting.value)
    # Among prose only a tag or a status counts, and only if it is the word alone.
    for setting in settings.stray:
        if setting.key in _TAGS | _STATUS and setting not in labelling:
            words = STATUS_WORDS if setting.key in _STATUS else PRIVATE_WORDS
            items = re.split(r"[,;/(#]", setting.value)
            yield from (_mark(setting, item) for item in items if is_private(item, words))


def in_title(title: str) -> Iterator[Mark]:
    title = as_seen(title)
    for part in filter(is_private, _parts_of(title)):
        yield _mark(Setting("title", title), part)
    yield from _tags_in(title)


def in_text(markdown: str) -> Iterator[Mark]:
    """Inline #tags, even in a comment, and the brackets that open the first line's heading."""
    markdown = as_seen(markdown).replace("\\#", "")
    if heading := _BRACKETS_OF_A_HEADING.match(markdown):
        yield from in_title(heading[1])
    # Searching the source first is quick, and rules out nearly every note.
    if any(_tags_in(markdown)):
        yield from _tags_in(raw_tree(markdown).text(without=("pre", "code", "tex-math")))


def in_file_name(path: Path) -> Iterator[Mark]:
    """Of a symbolic link, and of its target."""
    for file in map(legible, (path, path.resolve()) if path.is_symlink() else (path,)):
        name = as_seen(date_and_title(file.stem)[1])
        words = words_in(name)
        if any(map(is_private, [*_parts_of(name), *name.split("."), *words[:1], *words[-1:]])):
            yield Mark(file.name, "it is named")


def _private_items(setting: Setting) -> Iterator[str]:
    keys = {*setting.under, setting.key}
    items = _BETWEEN_ITEMS.split(setting.value)
    if keys & _STATUS:
        yield from (item for item in items if _is_private_status(item, setting.key))
    elif keys & _TAGS:
        yield from filter(has_private_word, items)
    elif not any(map(_HOLDS_NO_LABELS.fullmatch, keys)):
        if setting.key == "categories" and len(items) == 1:  # Jekyll divides these by spaces
            items = items[0].split()
        labels = (item for item in items if not _PATH.match(item))
        yield from (item for item in labels if any(map(is_private, item.split("/"))))


def _is_private_status(status: str, key: str) -> bool:
    """Also `status: drafting` and `status: darft`."""
    words = words_in(status)
    is_slip = key == "status" and is_near("".join(words), "draft", "private")
    return is_slip or any(private in word for word in words for private in STATUS_WORDS)


def _parts_of(title: str) -> list[str]:
    listed = re.split("[,/]", ",".join(_IN_SQUARE_BRACKETS.findall(title)))
    return [title, *_IN_BRACKETS.findall(title), *listed, *_BETWEEN_PARTS.split(title)]


def _tags_in(text: str) -> Iterator[Mark]:
    for chain in _INLINE_TAGS.findall(_ADDRESS.sub("", text)):
        for tag in chain.replace("[[", "").split("#"):
            if any(map(is_private, tag.split("/"))):
                yield Mark(f"#{tag.rstrip('-_')}", "it has the tag")


def _mark(setting: Setting, item: str) -> Mark:
    """Named by the item alone, so that notes with other tags beside it have the same mark."""
    mark = Mark.of_setting(setting.typed_key, item.strip("-[]\"' \t\n"))
    return mark._replace(in_full=f"{setting.typed_key}: {setting.value}")
