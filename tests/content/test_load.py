import pytest

from tests.support import CARPET_RULE, snapshot, symlink

PATTERN = 'title = "Carpet"\nsizes = [3, 9]\n'


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('title = "C"\nsize = [3]', 'size: Unknown key. Did you mean "sizes"?'),
        ("sizes = [3]", "title: This key is missing"),
        ('title = "C"\nsizes = "3"', "sizes: Found '3'. Make it whole numbers"),
        ('title = "C"\nsizes = []', "sizes: Give from 1 to 200 sizes"),
        ('title = "C"\nsizes = { from = 1, to = 99999999999 }', "Give from 1 to 200 sizes"),
        ('title = "C"\nsizes = [2187]', "Add a size of at most 100,000 cells"),
        ('title = "C"\nsizes = [3, 59049]', "At size 59049: The figure is 59,049 × 59,049"),
        ("title = C", "pattern.toml:1: Not valid TOML"),
        (PATTERN + "cover = 4", "cover: Found 4. Make it one of the sizes"),
        (PATTERN + "order = true", "order: Found True. Make it a whole number"),
        (PATTERN + 'aliases = ["../x"]', "aliases: Found ['../x']"),
        (PATTERN + 'aliases = ["ko"]', 'aliases: The name "ko" is taken by the site itself'),
        (PATTERN + 'summary = { kr = "x" }', "summary.kr: Unknown key."),
        (PATTERN + '[figure]\nrows = "pad"', "figure.rows: Found 'pad'. Make it \"padded\" or"),
        (PATTERN + '[judge]\nmemory = "lots"', "judge.memory: Found 'lots'"),
        (PATTERN + '[[origins]]\nproblem = "P"\nurl = "javascript:x"', "origins[0].url: Found"),
        (PATTERN + '[[solutions]]\nfile = "../rule.py"', "solutions[0].file: solutions/ has no"),
    ],
)
def test_a_mistake_in_settings_names_its_key_and_remedy(small, settings, message):
    small.write_pattern("pattern.toml", settings)
    assert message in small.errors()
    assert not small.out.exists()


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("def figure(n):\n    return 1 / 0", "rule.py:2: At size 3: The rule raised ZeroDivision"),
        (
            "def figure(n):\n    return figure(n - 1)",
            "rule.py:2: At size 3: The rule never reaches",
        ),
        ("def figure(n)\n    pass", "rule.py:1: Not valid Python"),
        ("def draw(n): pass", "No function is named figure"),
        ("def figure(n): pass", "figure() returned None"),
        ("def figure(n): return ['★']", "The mark '★' is not printable ASCII"),
        ("import sys\nsys.exit()", "rule.py:2: The rule raised SystemExit"),
        (
            "def figure(n): return [str(7**i).zfill(2500) for i in range(2500, 4900)]",
            "the limit is 5,000,000",
        ),
    ],
)
def test_a_mistake_in_a_rule_names_its_line_and_size(small, rule, message):
    small.write_pattern("rule.py", rule)
    assert message in small.errors()


def test_all_mistakes_are_reported_together(small):
    small.write("site.toml", 'format = 1\ntitle = "Small"\nlangauges = ["en"]')
    small.write_pattern("problem.en.md", "One\n\n$\\frobnicate$ and [[2447/4]]")
    small.write("patterns/assets/pattern.toml", PATTERN + 'aliases = ["2447"]')
    small.write("patterns/assets/rule.py", "oops")
    small.write("../templates/note.html", "\n{% if %}")
    errors = small.errors()
    for message in (
        'site.toml: langauges: Unknown key. Did you mean "languages"?',
        'problem.en.md:3: Bad TeX: Unknown command "\\frobnicate"',
        "problem.en.md:3: sierpinski-carpet has no size 4. Try the nearest: 3 or 9.",
        'assets: The name "assets" is taken by the site itself',
        'aliases: The name "2447" is taken by the pattern assets',
        "rule.py:1: The rule raised NameError",
        "note.html:2: Template error",
    ):
        assert message in errors


def test_a_newer_format_is_refused_alone(small):
    small.write("site.toml", "format = 2\nsomething_new = true")
    assert small.errors().endswith("reads up to format 1. Upgrade fractal-gallery.")
    assert "something_new" not in small.errors()


def test_files_saved_on_windows_give_the_same_site(small):
    small.build()
    clean = snapshot(small.out)
    for path in [path for path in small.source.rglob("*") if path.is_file()]:
        content = b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")
        path.unlink()
        path.with_name(path.name.upper()).write_bytes(content)
    small.build()
    assert snapshot(small.out) == clean


def test_a_rule_may_return_plain_rows(small):
    small.write_pattern("rule.py", "def figure(n): return ['<' * i + '&' for i in range(n)]")
    small.write_pattern("problem.en.md", "![[2447/3#split]]")
    small.build()
    assert (small.out / "sierpinski-carpet/3.txt").read_bytes() == b"&  \n<& \n<<&\n"
    assert "&lt;&lt;&amp;" in small.page("sierpinski-carpet/3")
    assert "<<&" not in small.page("sierpinski-carpet/3")


def test_what_a_rule_prints_stays_out_of_the_figure(small):
    small.write_pattern("rule.py", "print('debugging')\n" + CARPET_RULE)
    assert small.run("render", "2447", 3).stdout == "***\n* *\n***\n"


def test_a_pattern_cannot_publish_a_file_from_outside(small):
    (small.folder / "secret.py").write_bytes(b"secret")
    link = small.write_pattern("solutions/a.py", "")
    link.unlink()
    symlink(link, small.folder / "secret.py")
    assert "a.py: This links to outside the source folder" in small.errors()


@pytest.mark.parametrize(
    ("space", "name"), [("\xa0", "non-breaking space"), ("\u200b", "zero width space")]
)
def test_an_odd_space_in_toml_is_named(small, space, name):
    small.write("site.toml", f'format = 1\ntitle ={space}"Small"\n')
    assert f"site.toml:2: Column 8 holds a {name}" in small.errors()
