"""Everyday TeX that MathJax and KaTeX accept and our converter does not, respelt for it."""

import re

_RESPELLINGS = [
    (re.compile(rf"(?<!\\){typed}"), meant)  # not after the first half of \\
    for typed, meant in {
        # The converter reads the star of \pi*r as part of the command's name.
        r"(\\(?!operatorname|tag|[hv]space)[a-zA-Z]++)\*": r"\1 *",
        r"\\[hm]box\b": r"\\text",
        r"\\tag +(\w)": r"\\tag{\1}",
        r"\\cr\b": r"\\\\",
        r"\\(?:tiny|small|normalsize|large|Large|LARGE|huge|Huge)\b": "",
        r"\\(begin|end)\{(?:split|alignat\*?|alignedat)\}(?:\{\d\})?": r"\\\1{aligned}",
        r"\\(begin|end)\{smallmatrix\}": r"\\\1{matrix}",
        r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
        r"\\end\{eqnarray\*?\}": r"\\end{array}",
    }.items()
]
MACROS = {
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
}

_NUMBERED = re.compile(r"\\begin\{(?:equation|align|gather|multline)\*?\}")
_LEADING_TAG = re.compile(r"\A\s*+(\\tag\*?\{[^{}]*+\})(.*)", re.DOTALL)
_TAG = re.compile(r"\\tag(?P<bare>\*?) *+\{(?P<name>[^{}]*+)\}")
_LABEL = re.compile(r"\\label\{[^{}]*+\}")
_WITH_ROWS_OF_ITS_OWN = re.compile(
    r"\\begin\{.*\\end\{|\\(?:substack|displaylines)\{.*\}", re.DOTALL
)


def respelt(tex: str, *, display: bool) -> str:
    for typed, meant in _RESPELLINGS:
        tex = typed.sub(meant, tex)
    tex = _LABEL.sub("", tex)
    if _NUMBERED.search(tex):
        return tex
    tex = _TAG.sub(_as_text, _LEADING_TAG.sub(r"\2\1", tex))
    # The converter ignores a line break that lies in no environment.
    outside = _WITH_ROWS_OF_ITS_OWN.sub("", tex)
    if display and ("\\\\" in outside or re.search(r"(?<!\\)&", outside)):
        rows = "aligned" if "&" in outside else "gathered"
        return f"\\begin{{{rows}}}{tex}\n\\end{{{rows}}}"
    return tex


def _as_text(tag: re.Match[str]) -> str:
    name = tag["name"] if tag["bare"] else f"({tag['name']})"
    return rf"\qquad\text{{{name}}}"
