"""`render` and `check` read the one pattern that they are asked for."""

import pytest

from fractal_gallery import GalleryError
from fractal_gallery.content.lookup import load_pattern
from tests.support import CARPET_RULE

OTHER = 'title = "Other"\nsizes = [3]\n'


def refusal(small, name):
    with pytest.raises(GalleryError) as raised:
        load_pattern(small.source, name)
    return str(raised.value)


def test_faults_elsewhere_stop_neither_command_and_no_other_rule_runs(small):
    small.write("site.toml", 'format = 1\ntitel = "Small"\n[lesson]')
    small.write("patterns/a/pattern.toml", "title = oops")
    small.write("patterns/b/pattern.toml", OTHER)
    small.write("patterns/b/rule.py", "print('ran')\n1 / 0")
    small.write("notes/a.md", "재귀로 그린 별".encode()[:-1])
    drawn = small.run("render", "2447", 3)
    assert (drawn.stdout, drawn.stderr) == ("***\n* *\n***\n", "")
    checked = small.run("check", "Sierpinski-Carpet", 3, "--file", "-", input=drawn.stdout)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_all_of_a_patterns_own_faults_are_reported(small):
    small.write_pattern("pattern.toml", OTHER + "covre = 3")
    small.write_pattern("problem.fr.md", "Non")
    errors = refusal(small, "sierpinski-carpet")
    assert "covre: Unknown key" in errors
    assert "problem.fr.md: Name the language" in errors


def test_an_alias_that_may_be_in_a_broken_file_leads_to_that_file(small):
    assert refusal(small, "2448") == 'No pattern is named "2448". Did you mean "2447"?'
    small.write("patterns/a/pattern.toml", 'aliases = ["2448"]\ntitle = oops')
    assert "pattern.toml:2: Not valid TOML" in refusal(small, "2448")


def test_a_name_that_two_patterns_claim_is_no_guess(small):
    small.write("patterns/a/pattern.toml", OTHER + 'aliases = ["2447", "sierpinski-carpet"]')
    small.write("patterns/a/rule.py", CARPET_RULE)
    assert 'aliases: The name "2447" is taken by the pattern a' in refusal(small, "2447")
    assert load_pattern(small.source, "sierpinski-carpet").slug == "sierpinski-carpet"


def test_a_newer_format_is_refused(small):
    small.write("site.toml", "format = 2")
    assert "Upgrade fractal-gallery" in refusal(small, "2447")
