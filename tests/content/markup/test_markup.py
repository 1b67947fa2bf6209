import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fractal_gallery import GalleryError
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.formulas import mathml
from fractal_gallery.content.markup.tree import Node
from tests.support import ROOT, SOURCE, examples

PYTHON = """\
import sys
n = int(input())

# 가운데는 비운다
def draw(n):
    if n == 1:
        return ['*']

    rows = draw(n//3)
    return [r*3 for r in rows]

if __name__ == "__main__":
    print('\\n'.join(draw(n)), "100%")"""
C = """\
#include <stdio.h>
#define MAX 2187
char a[MAX][2*MAX]; // 별을 담는 배열

int main(void)
{
	printf("%d%%\\n", a[0][1]);
	return 0;
}"""
JAVA = """\
import java.util.*;

public class Main {
    @Override
    public static void main(String[] args) throws Exception {
        List<String> rows = new ArrayList<>();
    }
}"""


@pytest.fixture(params=["note", "statement"])
def read(request):
    """Reads a text with each parser in turn."""
    return lambda text: Document(Path("a.md"), "en", text, request.param == "note").tree


def note(text):
    return Document(Path("a.md"), "en", text, is_note=True).tree


def code_in(tree):
    return [block.text().removesuffix("\n") for block in tree.walk("pre")]


def shape(tree):
    """The tags and the text, with no attributes or escapes."""

    def write(node):
        if isinstance(node, str):
            return node
        inside = "".join(map(write, node.children))
        if node.tag in ("br", "hr", "img"):
            return f"<{node.tag}>"
        return f"<{node.tag}>{inside}</{node.tag}>" if inside.strip() else ""

    return re.sub(r"\s*\n\s*(?=<)|(?<=>)\s*\n", "", "".join(map(write, tree.children))).strip()


@pytest.mark.parametrize(
    "pasted",
    [
        PYTHON,
        C,
        JAVA,
        "for i in range(n):\nprint('*' * i)",
        "rows = [[]]\nrows[0].append(n)",
        "***\n* *\n***",
        "  *  \n * * \n*****",
        "     *\n    * *",
        " /\\\n/__\\",
        "X X\n X \nX X",
        "- -   - -",
        "o   o\n|   |\n|---|\n|   |\no   o",
        "ㅁㅁㅁ\nㅁ ㅁ",
        '행 = ["*"]*n + ["*"]*n',
        "let s = `${n} stars`;\n--n;",
        '>>> print("*"*3)\n***',
        "# 입력을 받는다\nfor i in range(n):#반복\n    pass",
        'x = "%d%%" % n\nputs("100%%");',
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_what_is_pasted_without_a_fence_loses_no_character(read, pasted, gap):
    tree = read(f"결과는 이렇다:{gap}{pasted}{gap}이상으로 마친다.")
    assert code_in(tree) == [pasted]
    assert shape(tree).endswith("<p>이상으로 마친다.</p>")


@pytest.mark.parametrize(
    "prose",
    [
        "n = 3일 때는 별이 여덟 개다",
        "Return to the start;\nthen go on.",
        "if you look closely at the picture, you see this:",
        "N = 27 is the size that the sample shows",
        "This is ==vital==, see [[Recursion]]",
        "시간복잡도 = O(N) [[재귀]]",
        "Time = linear [why](a.md)",
        "***",
        "Title\n-----",
        "- a = b\n- f(x)",
        "T(n) = 8T(n/3) + O(1)",
        "N = 27\n  - 설명 **굵게**",
        "...\n...",
        "- 0\n- 1\n- 10",
        "Time = O(n²)\nSpace = O(n)\nSee [the carpet](https://example.com/) for why.",
        "> Hint:\n> \tEach step keeps f[i] = f[i - 1] + 1;\n> \tso it grows.",
        "| 1 | 0 |\n|---|---|\n| 0 | 1 |\n| 1 | 0 |\n| 1 | 1 |",
    ],
)
def test_prose_is_not_taken_for_code(read, prose):
    assert code_in(read(prose)) == []


@pytest.mark.parametrize("margin", ["", "> ", "   "])
def test_a_fence_keeps_tabs_and_rows_of_spaces(read, margin):
    code = "a\tb\n   \n%%[[x]] $y$%%\n```"
    fenced = "\n".join(margin + line for line in ["~~~~C++", *code.split("\n"), "~~~~"])
    [block] = read(f"1. Item\n{fenced}").walk("pre")
    assert (block.text(), block.attributes["class"]) == (code + "\n", "language-c++")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Then 2*n-1, 2*2*n and 3**k or 2**k", "<p>Then 2*n-1, 2*2*n and 3**k or 2**k</p>"),
        ("**재귀(recursion)**를", "<p><strong>재귀(recursion)</strong>를</p>"),
        ("Use dp[[i]] or [[1, 2]]", "<p>Use dp[[i]] or [[1, 2]]</p>"),
        ("별(*)과 '*', 별(*)과 '*'", "<p>별(*)과 '*', 별(*)과 '*'</p>"),
        ("핵심은*가운데*를, 가로*세로", "<p>핵심은<em>가운데</em>를, 가로*세로</p>"),
        ("가로*세로*높이는 *부피*다", "<p>가로*세로*높이는 <em>부피</em>다</p>"),
        ("[입력]: 27", "<p>[입력]: 27</p>"),
        ("[입력]:\n27\n\n[입력]은 N", "<p>[입력]:<br>27</p><p>[입력]은 N</p>"),
        ("A dp[i][1] [[0]]\n\n[1]: https://example.com", "<p>A dp[i][1] [[0]]</p>"),
        ("List<S> 를 쓴다", "<p>List<S> 를 쓴다</p>"),
        ("<aside>\n\n메모\n\n</aside>", "<p>메모</p>"),
        ("2026. 3. 5. 공부", "<p>2026. 3. 5. 공부</p>"),
        ("생성일: 오늘\n태그: 재귀", "<p>생성일: 오늘<br>태그: 재귀</p>"),
        ("From $5 to $10", "<p>From $5 to $10</p>"),
        ("#재귀 태그", "<p>#재귀 태그</p>"),
        ("\\[BOJ 2447\\]", "<p>[BOJ 2447]</p>"),
        ("3<sup>k</sup> 1~3, 4~6", "<p>3<sup>k</sup> 1~3, 4~6</p>"),
        ("A:\n- b\n  - c\n- d", "<p>A:</p><ul><li>b<ul><li>c</li></ul></li><li>d</li></ul>"),
        ("1) a\n   * b", "<ol><li>a<ul><li>b</li></ul></li></ol>"),
        ("- a\n1. b", "<ul><li>a</li></ul><ol><li>b</li></ol>"),
        ("**Input**(stdin) and 3**k", "<p><strong>Input</strong>(stdin) and 3**k</p>"),
        ('He said "*never*"', '<p>He said "<em>never</em>"</p>'),
        ("**2*n-1** wide", "<p><strong>2*n-1</strong> wide</p>"),
        ("-\xa0a\n\xa0\xa0-\xa0b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("- 0\n- 1", "<ul><li>0</li><li>1</li></ul>"),
        ("- a\n\n- b", "<ul><li><p>a</p></li><li><p>b</p></li></ul>"),
        ("## Solution in C#", "<h2>Solution in C#</h2>"),
        ("## Closed ##", "<h2>Closed</h2>"),
        ("`a\nb` *c* `d`", "<p><code>a b</code> <em>c</em> <code>d</code></p>"),
        ("if __name__ is a<b", "<p>if __name__ is a<b</p>"),
        ("<pre>\n<b>*</b> <x> *\n\n* *</pre>", "<pre>* <x> *\n\n* *</pre>"),
        ("<ul>\n\t<li>(*)</li>\n\n\t<li>(*)</li>\n</ul>", "<ul><li>(*)</li><li>(*)</li></ul>"),
        ("<p><span>$</span>2, <span>$</span>9</p>", "<p><span>$</span>2, <span>$</span>9</p>"),
        ("> A:\n> - b", "<blockquote><p>A:</p><ul><li>b</li></ul></blockquote>"),
        ("<details>\n\n*a*\n\n</details>", "<details><p><em>a</em></p></details>"),
    ],
)
def test_markdown_reads_as_its_author_meant(read, text, expected):
    assert shape(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("==a **b**==를, c==d, e == f", "<p><mark>a <strong>b</strong></mark>를, c==d, e == f</p>"),
        ('이것은**"굵게"**다', '<p>이것은<strong>"굵게"</strong>다</p>'),
        ("{% highlight c %}\n# a\n\n* b\n{% endhighlight %}", "<pre># a\n\n* b</pre>"),
        ("{% raw %}{{ a }}{% endraw %} {% include b %}", "<p>{{ a }} {% include b %}</p>"),
        ("```\n{% raw %}\n{{1}}\n{% endraw %}\n```", "<pre>{{1}}</pre>"),
        ('![a](b c (1).png){: width="9" }', "<p><img></p>"),
        ("<details>\n```\na\n```\n</details>", "<details><pre>a</pre></details>"),
        ("Use {:.2f}, {:d} or {:#x}", "<p>Use {:.2f}, {:d} or {:#x}</p>"),
        ("\n\n# Title\nimport sys", "<h1>Title</h1><pre>import sys</pre>"),
        ("<p>a\nb</p>", "<p>a\nb</p>"),
        ("<p>\n# a\\* *b*\n</p>\n- *c*", "<p># a\\* *b*</p><ul><li><em>c</em></li></ul>"),
        ("<div>\n    1. a\n</div>\n*b*", "<div>1. a</div><p><em>b</em></p>"),
        ("<details>\n- *a*\n</details>", "<details><ul><li><em>a</em></li></ul></details>"),
        ("<div><style>\na {\n\n}\n</style>b</div>", "<div>b</div>"),
        ("1. TOC\n{:toc}\n\na", "<p>a</p>"),
        ("??? 왜 되지\n\n!!! wow", "<p>??? 왜 되지</p><p>!!! wow</p>"),
        (":::note[A *b*]\nc\n:::", "<blockquote><p>[!note] A <em>b</em></p><p>c</p></blockquote>"),
        ("- a\n  collapsed:: true\n  id:: mine", "<ul><li>a<br>id: mine</li></ul>"),
        ("Is $5 a month,\nplan_b is 7$.", "<p>Is $5 a month,<br>plan_b is 7$.</p>"),
        ("빈 함수 f() { /* none */ } 하나", "<p>빈 함수 f() { /* none */ } 하나</p>"),
        ("std:: 를 붙인다", "<p>std:: 를 붙인다</p>"),
        ("It is n ^2", "<p>It is n <block-id>^2</block-id>^2</p>"),
        ("From $5,\nto ($10)", "<p>From $5,<br>to ($10)</p>"),
        ("https://a.example/별찍기로", "<p><a>https://a.example/별찍기로</a></p>"),
        ("https://a.example/9에서는 푼다", "<p><a>https://a.example/9</a>에서는 푼다</p>"),
    ],
)
def test_a_note_reads_as_in_the_app_that_saved_it(text, expected):
    assert shape(note(text)) == expected


@pytest.mark.parametrize("line", ["[in]: a.txt (optional)", "[in]: <N>", "[in]:\n/usr/in"])
def test_a_label_in_a_statement_defines_no_link(line):
    tree = Document(Path("a.md"), "en", f"{line}\n\nSee [in].").tree
    assert tree.words() == " ".join(f"{line} See [in].".split())


@pytest.mark.parametrize("margin", ["> ", "  ", "- a\n  ", "    "])
def test_nested_code_in_a_statement_holds_no_link(margin):
    code = "rows = [[blank]] + draw[i](a < b);"
    tree = Document(Path("a.md"), "en", margin + code).tree
    assert tree.words().endswith(code)
    assert not any(tree.walk("a", "wiki-link"))


WRAPPED = "\n".join(
    ["words that an editor has wrapped at eighty columns, as some people like it"] * 5
)


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("가장 작은 삼각형의 높이는 3이고, 이때 이 삼각형에서 맨 아랫줄의 길이는 5\nN = 3이다", 1),
        (WRAPPED, 0),
        (f"{WRAPPED}\n\nN: 3\nM: 5", 1),
        (WRAPPED.replace("it\n", "it.\n"), 4),
        (WRAPPED + "\n\nshort\nlines" * 6, 10),
    ],
)
def test_a_note_keeps_its_line_breaks_unless_it_is_plainly_wrapped(text, breaks):
    assert len(list(note(text).walk("br"))) == breaks


def test_a_list_goes_on_past_a_fence(read):
    [listing] = read("1. a\n   ```\n   b\n   ```\n\n   c\n\n2. d\n\ne").walk("ol")
    assert [item.words() for item in listing.walk("li")] == ["a b c", "d"]


def test_a_rule_after_a_fence_makes_no_heading(read):
    assert shape(read("```\na\n```\n---\n\nb")) == "<pre>a</pre><hr><p>b</p>"


@pytest.mark.parametrize(
    "text",
    ["$a =\nb$", "So $ \\begin{matrix}\n1 & 0 \\\\\n0 & 1\n\\end{matrix} $", "$\\sum_i\n\\pi$"],
)
def test_a_notes_formula_may_run_over_several_lines(text):
    [formula] = note(text).walk("tex-math")
    assert formula.text().split() == text.split("$")[1].split()


@pytest.mark.parametrize(
    "typed",
    [
        "![]({{ site.url }}{{site.baseurl}}/a.png)",
        '![]({{ "/a.png" | relative_url }})',
        '<img src="{{ site.baseurl }}/a.png">',
    ],
)
def test_jekylls_addresses_are_plain_ones(typed):
    assert [image.attributes["src"] for image in note(typed).walk("img")] == ["/a.png"]


def test_two_tildes_strike_out(read):
    assert [node.text() for node in read("a~~b~~c").walk("s", "del")] == ["b"]


def test_a_table_loses_neither_cells_nor_rows(read):
    rows = ["i || j | c", "d | e | f", "`a|b` | [[c|d]]", "$|x|$ | g \\| h"]
    table = read("| `a|a` | b |\n|---|---|\n" + "\n%%note%%\n".join(f"| {row} |" for row in rows))
    cells = [cell.text() for cell in table.walk("td")]
    assert next(read("a | b\n-|-\nc | d \\|").walk("tbody")).words() == "c d |"
    assert cells == ["i || j", "c", "d", "e | f", "a|b", "d", "|x|", "g | h"]


def test_a_table_may_have_thousands_of_rows(read):
    table = read("N | link\n--|--\n" + "3 | [a](https://example.com/)\n" * 2000)
    assert len(list(table.walk("a"))) == 2000


def test_each_of_the_gallerys_programs_pastes_as_one_block():
    for path in SOURCE.glob("patterns/**/*.*"):
        if path.suffix in (".py", ".c", ".cpp", ".java"):
            code = path.read_text(encoding="utf-8").strip()
            assert code_in(note(f"코드는 이렇다.\n\n{code}\n\n끝이다.")) == [code], path


def test_a_table_needs_no_blank_line_before_it(read):
    assert shape(read("Sizes:\n| N |\n|---|\n| 3 |")).startswith("<p>Sizes:</p><table>")


@pytest.mark.parametrize(
    "text",
    [
        "$a_1$",
        "$`a_1`$",
        r"\(a_1\)",
        r"<p>\(a_1\)</p>",
        "$$a_1$$",
        "So:\n$$\na_1\n=\n- b\n$$",
        '<mjx-container><mjx-math/><span class="mjx-copytext">$a_1<b$</span></mjx-container>',
        "\\[\na_1\n\\]",
        "> $$\n> a_1\n> $$",
    ],
)
def test_each_spelling_of_a_formula_is_one(read, text):
    assert [formula.words()[:3] for formula in read(text).walk("tex-math")] == ["a_1"]


@pytest.mark.parametrize("unit", ["[a](b) ", "word " * 20])
def test_only_a_statement_has_a_limit_on_its_paragraphs(unit):
    text = f"Start\n\n{unit * 201}"
    with pytest.raises(GalleryError, match=r"a.md:3: A paragraph may have up to 20,000"):
        _ = Document(Path("a.md"), "en", text).tree
    assert len(list(Document(Path("a.md"), "en", f"- {unit}\n" * 201).tree.walk("li"))) == 201
    assert len(list(note(text).walk("p"))) == 2


@pytest.mark.parametrize("opening", [">", "- ", "<div>", "<b>", "[", "**a ", ":::a\n"])
def test_deep_nesting_loses_no_words(read, opening):
    assert "end" in read(f"{opening * 150}end</div></b>").text()


def test_lines_are_counted_past_comments_and_all_else():
    text = "A\n- b\n\n```\nc\n```\n%%\n%%\n***\n* *\n> [!tip] d\n> e\n\n$$\nf\n$$\n`[[g]]`\n[[g]]"
    document = Document(Path("a.md"), "en", text, is_note=True)
    [link] = document.tree.walk("wiki-link")
    assert document.complaint("", "", link).where == 18


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"$\pi*r^2$", "<mi>π</mi>"),
        ("$ n = 3^k $", "<msup>"),
        (r"$n \le 9 $", "≤"),
        ("$ n $", "<mi>n</mi>"),
        (r"$$\tag{1} a \label{b}$$", "<mtext>(1)</mtext></math>"),
        (r"$$\begin{split} a &= b \\ &= c \end{split} \tag*{d}$$", "<mtext>d</mtext>"),
        (r"$$\sum_{\substack{i \\ j}}$$", "</mtr><mtr>"),
        (r"$$\displaylines{a \\cr}$$", "<mi>c</mi><mi>r</mi>"),
        (r"$$a \\ b$$", "</mtr><mtr>"),
        (r"$\mbox{if} \Large a$", "<mtext>if</mtext>"),
        ("$$\n\na_1\n\n= b\n\n$$", "<mi>b</mi>"),
    ],
)
def test_everyday_tex_is_a_formula(typed, shown):
    [formula] = note(typed).walk("tex-math")
    assert shown in mathml(formula)


@pytest.mark.parametrize(
    "text",
    [
        *("It costs 5 $ or 10 $ at most", "$ 5 + $ 10 = $ 15", "Type $ export a=b or $ ls"),
        *("Set $a = 1; $b = 2", "$$\n\nTwo signs pay more.\n\n$$"),
    ],
)
def test_dollar_signs_around_words_are_none(text):
    assert [*note(text).walk("tex-math")] == []


@pytest.mark.parametrize("mailbox", ["gil_dong", "a_b_c", "a__b", "hong.gil_", "a+b_1"])
def test_a_mailbox_keeps_its_underscores(mailbox):
    [link] = note(f"Write _to_ {mailbox}@example.com today").walk("a")
    assert link.attributes["href"] == f"mailto:{mailbox}@example.com"


def test_no_pattern_needs_a_python_newer_than_debians():
    possessive_group = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")
    for path in (ROOT / "generator/fractal_gallery/content").rglob("*.py"):
        assert not possessive_group.search(path.read_text(encoding="utf-8")), path


SIGNS = [
    *"\n *_[]()<>|#$`\\\"'=-!\t",
    *["\n\n", "```", "[[", "]]", "$$", "> ", "- ", "1. ", "[^a]", "[^a]: ", "[!tip]", "x = 1;"],
    *["<a href=", "<img src=x onerror=f()>", "<script>", "javascript:", "<div>", "%%", "<pre>"],
    *["<wiki-link>", "&#1;", "==", "^[", "|-|", "{% raw %}", "<table>", "data:"],
]


def elements(node):
    for child in node.children:
        if isinstance(child, Node):
            yield child
            yield from elements(child)


@given(noise=st.lists(st.sampled_from(SIGNS), max_size=40).map("".join))
@settings(max_examples=examples(400))
def test_any_text_becomes_a_safe_tree(read, noise):
    for node in elements(read(noise)):
        assert node.tag != "script"
        assert not any(name.startswith("on") for name in node.attributes)
        assert not re.match(r"\s*(javascript|data):", node.attributes.get("href", ""))
