"""The private words, and how to find them in a label."""

import re

PRIVATE_WORDS = ("draft", "drafts", "private", "wip", "unpublished", "비공개", "초안")
STATUS_WORDS = (*PRIVATE_WORDS, "hidden", "secret")

# Korean joins words with no space, so 비공개자료 and 기획서초안 each count as two.
_WORD = re.compile(r"비공개|초안|[a-z]++|(?>(?:(?!(?:비공개|초안)(?![가-힣]))[^\W\d_a-z])+)")
# One word between signs. No full stop may follow it, since the end of a sentence is no label.
_BARE = re.compile(r"[\W_]*+(\w+?)(?>(?:[^\w.]|_)*)")


def is_private(label: str, words: tuple[str, ...] = PRIVATE_WORDS) -> bool:
    """Whether it is one of the words, apart from signs such as #, brackets and emoji."""
    bare = _BARE.fullmatch(label[:200].lower())
    return bool(bare and bare[1] in words)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def has_private_word(text: str) -> bool:
    return any(word in PRIVATE_WORDS for word in words_in(text))


def is_near(word: str, *names: str) -> bool:
    """Whether it is one of these, but for one slip of the fingers at most."""
    for name in names:
        same = next((at for at in range(len(name)) if word[at : at + 1] != name[at]), len(name))
        typed, meant = word[same:], name[same:]
        added, lost, changed = typed[1:] == meant, typed == meant[1:], typed[1:] == meant[1:]
        swapped = typed[1::-1] + typed[2:] == meant
        if added or lost or changed or swapped:
            return True
    return False
