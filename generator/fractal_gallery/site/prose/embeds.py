"""Figures inside prose: `![[pattern/size#view]]`, and what is copied for other apps."""

import re
from ipaddress import ip_address
from urllib.parse import quote, unquote, urlsplit

from fractal_gallery.content.links import PatternTarget
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.tree import Node
from fractal_gallery.site.filters import local
from fractal_gallery.site.prose.elements import tag
from fractal_gallery.site.prose.references import DeadLink, References
from fractal_gallery.site.prose.specimens import specimen_of
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import ANIMATION, without_version

# The end of the address of a size's page, of one of its pictures, or of a pattern's animation.
_OURS = re.compile(
    rf"/(?P<slug>[^/]+)/(?:{re.escape(ANIMATION)}|(?P<n>[0-9]{{1,9}})"
    r"(?:/|(?P<picture>(?:\.(?P<view>[a-z]+(?:-[0-9.]+)?))?\.png)))$"
)


def embedded_figure(
    target: PatternTarget, link: Node, document: Document, to: References, theme: Theme
) -> str:
    pattern, words = target.pattern, link.attributes.get("words", "")
    n = pattern.cover if target.n is None else target.n
    size, fragment = PatternTarget(pattern, n), link.attributes.get("fragment", "")
    try:
        specimen = specimen_of(pattern.figures[n], fragment)
    except ValueError as reason:
        raise DeadLink(f"It cannot be shown: {reason}.") from None
    is_still = specimen.view == "still"
    # A pattern's own pictures are there to be taken into notes.
    can_be_taken = not document.is_note and specimen.view != "sample"
    has_own_picture = specimen.png and (is_still or can_be_taken)
    at_home = document.path.parent == pattern.folder
    name = f"{'' if at_home else pattern.slug} {n} {fragment}"
    return theme.render(
        document.language,
        "partials/embed.html",
        pattern=pattern,
        n=n,
        view=specimen.view,
        at_home=at_home,
        figure=pattern.figures[n],
        caption="" if words.isdecimal() else words,  # to Obsidian, that is a width
        link=to.to_pattern(size, fragment if is_still else ""),
        picture=to.to_picture(pattern.slug, n, fragment if has_own_picture else ""),
        anchor=to.new_anchor(f"figure {name}") if can_be_taken else None,
        source=f"{pattern.slug}/{n}#{fragment}".removesuffix("#"),
        **specimen.values,
    )


def embedded_viewer(address: str, to: References) -> str | None:
    """An iframe of this gallery's own viewer, wherever the one that was pasted came from."""
    found = _OURS.search(address.partition("?")[0])
    size = _size_in(found, to) if found and not found["picture"] else None
    if not size:
        return None
    page, fragment = to.to_pattern(size), quote(unquote(address.partition("#")[2]), "=&,")
    source = f"{page}?embed" + (f"#{fragment}" if "=" in fragment else "")
    title = f"{local(size.pattern.title, to.language)}, N = {size.n}"
    given = {"src": source, "title": title, "loading": "lazy", "allow": "fullscreen"}
    return tag("iframe", "", {"class": "live-figure", **given})


def own_address(address: str, to: References) -> str | None:
    """The relative form of an address that was copied from this gallery, or from its preview."""
    path, _, fragment = address.partition("#")
    found = _OURS.search(without_version(path))
    if not (found and _is_this_site(address, to)):
        return None
    if not found["n"]:
        pattern = to.gallery.find(found["slug"])
        return to.to_animation(pattern) if pattern else None
    if not (size := _size_in(found, to)):
        return None
    if not found["picture"]:
        return to.to_pattern(size, unquote(fragment) if "=" in fragment else "")
    n, view = int(found["n"]), (found["view"] or "").replace("-", "=")
    try:
        has_own_picture = specimen_of(size.pattern.figures[n], view).png
    except ValueError:
        return None
    return to.to_picture(size.pattern.slug, n, view if has_own_picture else "")


def _size_in(found: re.Match[str], to: References) -> PatternTarget | None:
    pattern = to.gallery.find(found["slug"])
    is_size = pattern and found["n"] and int(found["n"]) in pattern.figures
    return PatternTarget(pattern, int(found["n"])) if pattern and is_size else None


def _is_this_site(address: str, to: References) -> bool:
    if (root := to.urls.absolute("")) and address.startswith(root):
        return True
    try:
        host = urlsplit(address).hostname or ""
        return host == "localhost" or ip_address(host).is_private
    except ValueError:
        return False
