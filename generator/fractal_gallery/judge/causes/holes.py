"""Holes that are not made, or are made in the wrong place: the slips of a program that erases."""

from collections.abc import Iterable, Iterator

from fractal_gallery.judge.causes.closeup import Closeup
from fractal_gallery.judge.causes.evidence import Cause, Cell, Facts

STEPS = (-1, 0), (1, 0), (0, -1), (0, 1)


def swapped_holes(closeup: Closeup) -> Cause | None:
    """Whether whole holes are filled in, with at most as many blanks turning up elsewhere."""
    holes, stray = _holes(closeup), closeup.wanted.keys() - closeup.got.keys()
    spoilt = [hole for hole in holes if not hole.isdisjoint(closeup.got)]
    filled = set[Cell]().union(*spoilt)
    if not spoilt or not filled <= closeup.got.keys() or len(stray) > len(filled):
        return None
    facts = {**_about(spoilt[0]), "count": len(spoilt), "total": len(holes)}
    if not stray:
        return Cause("unmade-hole", facts)
    row, column = min(stray)
    return Cause("misplaced-hole", {**facts, "found_row": row, "found_column": column})


def resized_holes(closeup: Closeup) -> Cause | None:
    """Whether the only fault is one hole that is too small, or holes that reach too far."""
    holes, stray = _holes(closeup), closeup.wanted.keys() - closeup.got.keys()
    spoilt = [hole for hole in holes if not hole.isdisjoint(closeup.got)]
    if spoilt:
        is_alone = len(spoilt) == 1 and not stray
        return Cause("resized-hole", _about(spoilt[0]), "small") if is_alone else None
    overruns = [stray & _stretched(closeup, hole) for hole in holes]
    if not stray or set[Cell]().union(*overruns) != stray:
        return None
    hole = max(zip(holes, overruns, strict=True), key=lambda pair: len(pair[1]))[0]
    return Cause("resized-hole", _about(hole), "large")


def _holes(closeup: Closeup) -> list[set[Cell]]:
    """The right figure's holes, provided that the output has no other mark and none outside."""
    inside, marks = _inside(closeup.wanted), set(closeup.wanted.values())
    for cell, mark in closeup.got.items():
        if cell not in inside or mark not in marks or closeup.wanted.get(cell, mark) != mark:
            return []
    return list(_regions(inside - closeup.wanted.keys()))


def _stretched(closeup: Closeup, hole: set[Cell]) -> set[Cell]:
    """The cells over which the whole hole can slide, each way, without meeting a mark."""
    reach = set(hole)
    for down, across in STEPS:
        edge = hole
        while edge := {(row + down, column + across) for row, column in edge} - hole:
            if not all(closeup.grid.holds(*cell) and cell not in closeup.got for cell in edge):
                break
            reach |= edge
    return reach


def _about(hole: set[Cell]) -> Facts:
    row, column = min(hole)
    return {"row": row, "column": column}


def _inside(marks: Iterable[Cell]) -> set[Cell]:
    """The cells from the first mark of each row to its last."""
    rows: dict[int, list[int]] = {}
    for row, column in marks:
        rows.setdefault(row, []).append(column)
    return {(row, at) for row, found in rows.items() for at in range(found[0], found[-1] + 1)}


def _regions(cells: set[Cell]) -> Iterator[set[Cell]]:
    """The connected parts of `cells`, in reading order."""
    left = set(cells)
    for start in sorted(cells):
        if start in left:
            left.remove(start)
            region = [start]
            for row, at in region:
                near = left & {(row + down, at + across) for down, across in STEPS}
                left -= near
                region += near
            yield set(region)
