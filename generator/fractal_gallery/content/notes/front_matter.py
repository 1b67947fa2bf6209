"""A note's front matter, read a key at a time: people type much that is not valid YAML."""

import re
from datetime import date

import yaml

from fractal_gallery.base.errors import line_of
from fractal_gallery.content.markup import comments
from fractal_gallery.content.notes.dates import leading_date, whole_date

MAX_VALUE_LENGTH = 2000
_LONGEST_YAML = 10_000

_OPENING = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n")
# A dash may be lost or added, and a phone's keyboard joins two of them into a long one.
_CLOSING = re.compile(r"^(?:-{2,}+|[—–]-?|\+{2,}+|\.\.\.)[ \t]*$", re.MULTILINE)
# Any words, as in `Time (min): 30`, unless they start as Markdown does.
_KEY = re.compile(r"""["']?([^\s"'#*>|!\[<`:=-][^:=\n]{0,60}?)["']?[ \t]*[:=](.*)""")
_USUAL_KEY = re.compile(r"\s*+(?:[a-z_-]++|(?:.++\n)*?(?i:title|date|tags|layout)) *+[:=]")
_SETTING = re.compile(rf"|[\s#-].*|{_KEY.pattern}")
# What follows a blank line and is no setting. The closing line above it may be missing.
_STRAY_WORDS = re.compile(rf"(?<=\n\n)(?!{_KEY.pattern})[^\s#\[\]{{}}%<-].*")
# Logseq has no --- lines. It starts a page with `key:: value` lines, alone or as the first item.
_PROPERTIES = re.compile(r"\n*+(?:- )?(?>(?: *+[\w.-]++:: .*+\n?)+)")
_OUR_PROPERTY = re.compile(
    r"^[- ]*+(title|tags|alias|authors?|date|lang|translation|public|publish|draft|private):: (.*)",
    re.IGNORECASE | re.MULTILINE,
)
_YAML_COMMENT = re.compile(r"(?<!\S)#(?: .*|$)", re.MULTILINE)
_REMARK_AFTER_TEXT = re.compile(r"\s#(?!\d).*")  # but not "Stars, part #2"
# YAML takes this for a comment too. Quoted text is skipped, and so is a run of #tags.
_REMARK = re.compile(r"""(?<![^\s\[,])(?:"[^"\n]*+"|'[^'\n]*+')|(?P<remark>(?<!\S)#\S.*)""")
_TAGS = re.compile(r"(?m)(?:^[ -]*+|[\[,] *+)(?>(?:#[^\s,\]]++ *+)+)")


class FrontMatter:
    """`below` is the rest of the note, with blank lines in place of the front matter.

    `body` is that less Logseq's settings.
    """

    def __init__(self, text: str) -> None:
        self.whole_text = text
        block, self.below = _between_rules(text)
        properties, self.body = _as_properties(self.below)
        self.block = block + properties
        self.settings = _read(block) + _read(properties)
        """Each key in lower case, with its value as typed. A key may come twice."""
        self._values = dict(self.settings)
        self._uncommented = {
            key for part in (block, properties) for key, _ in _read(comments.uncommented(part))
        }
        self._has_doubtful_comment = any(each.doubt for each in comments.hidden_in(self.block))

    @property
    def may_hide_too_much(self) -> bool:
        """Whether something that is taken for a comment could be meant to show."""
        title = self._typed("title")
        return (
            self._has_doubtful_comment
            or (not _is_quoted(title) and bool(_REMARK_AFTER_TEXT.search(title)))
            or any(
                self._without_remarks(key) != self._without_comments(key)
                for key in ("author", "authors", "aliases", "tags")
            )
        )

    @property
    def line_of_stray_words(self) -> int | None:
        """Where a paragraph lies within the front matter, and so is not shown."""
        stray = self.below != self.whole_text and _STRAY_WORDS.search(f"\n{self.block}")
        return line_of(f"\n{stray[0]}", f"\n{self.whole_text}") if stray else None

    def has(self, key: str) -> bool:
        return key in self._uncommented

    def text(self, key: str) -> str:
        """As typed, unless it is quoted or folded: to YAML, `[BOJ 2448] 별 #2` is an error."""
        typed = self._typed(key)
        parsed = _parse(typed) if _is_quoted(typed) else None
        public = self._without_comments(key)
        text = parsed if isinstance(parsed, str) else _REMARK_AFTER_TEXT.sub("", public)
        return " ".join(comments.uncommented(text).split())

    def names(self, key: str, *, spaces_divide: bool = False) -> tuple[str, ...]:
        """From a list, or from text divided by commas or hashes."""
        typed = re.sub(r"\[\[([^\[\]]*+)\]\]", r"\1", self._without_remarks(key))
        parsed = _parse(typed) if typed else []
        divider = r"\s" if spaces_divide and not re.search("[,\"']", typed) else r"[,\n]| #"
        if _is_quoted(typed) and key != "tags":
            divider = r"[,\n]"
        items = parsed if isinstance(parsed, list) else re.split(divider, typed)
        names = (item.strip("[]\"' ").lstrip("#- ") for item in items if isinstance(item, str))
        return tuple(dict.fromkeys(name for name in names if name not in ("", "null", "~")))

    def date(self) -> date | None:
        """Raises ValueError if `date` holds none. Astro's themes have other keys for it."""
        if not (text := self.text("date").strip("[]")):
            return whole_date(self.text("published")) or whole_date(self.text("pubdate"))
        if not (day := leading_date(text)):
            raise ValueError(text)
        return day

    def _typed(self, key: str) -> str:
        return self._values.get(key, "") if self.has(key) else ""

    def _without_comments(self, key: str) -> str:
        return _YAML_COMMENT.sub("", comments.uncommented(self._typed(key)))

    def _without_remarks(self, key: str) -> str:
        remark = re.compile(f"{_TAGS.pattern}|{_REMARK.pattern}") if key == "tags" else _REMARK
        return remark.sub(lambda it: "" if it["remark"] else it[0], self._without_comments(key))


def _as_properties(text: str) -> tuple[str, str]:
    """Logseq's settings, written as YAML, and the rest of the text."""
    properties = _PROPERTIES.match(text)
    # A comment that goes on below them must stay whole.
    if not properties or any(each.doubt for each in comments.hidden_in(properties[0])):
        return "", text
    ours = _OUR_PROPERTY.findall(properties[0])
    block = "".join(f"\n{key.replace('alias', 'aliases')}: {value}" for key, value in ours)
    others = _OUR_PROPERTY.sub("", properties[0])
    return block, (others.replace(":: ", ": ") if ours else others) + text[properties.end() :]


def _between_rules(text: str) -> tuple[str, str]:
    """The settings between --- lines, and the rest of the text."""
    if not (opening := _OPENING.match(text)):
        return "", text
    closing = _CLOSING.search(text, opening.end())
    # Without a closing line it ends at a blank one: a draft must stay a draft.
    end = closing.end() if closing else (text + "\n\n").find("\n\n", opening.end())
    block = text[opening.end() : closing.start() if closing else end]
    if (closing and opening[1] == "+++") or _holds_settings(block):
        return block, "\n" * text.count("\n", 0, end) + text[end:]
    return block, text  # it is prose between two rules


def _holds_settings(block: str) -> bool:
    return bool(
        _USUAL_KEY.match(block)
        or all(map(_SETTING.fullmatch, block.split("\n")))
        or isinstance(parse_yaml(block), dict)
    )


def _read(block: str) -> list[tuple[str, str]]:
    lines = _STRAY_WORDS.sub("", block).split("\n")
    lines = [line for line in lines if line.strip() and line.lstrip()[0] != "#"]
    indent = len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    settings: list[tuple[str, list[str]]] = []
    value: list[str] = []  # the lines of the latest key; those before any key are lost
    for line in lines:
        if key := _KEY.fullmatch(line[indent:]):
            value = [key[2].strip()]
            settings.append((key[1].lower(), value))
        else:
            value.append(line)
    return [(key, "\n".join(value).strip(" ")[:MAX_VALUE_LENGTH]) for key, value in settings]


def _is_quoted(value: str) -> bool:
    return value.startswith(("'", '"', ">", "|"))


def _parse(value: str) -> object:
    table = parse_yaml(f"key: {value}")
    return table["key"] if isinstance(table, dict) else None


def parse_yaml(text: str) -> object:
    """None if it is not valid, or so long that parsing would be slow."""
    try:
        # The base loader reads every scalar as text: `no` stays "no".
        return yaml.load(text, yaml.BaseLoader) if len(text) <= _LONGEST_YAML else None
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        return None
