"""The solution that a pattern names for Steps, and the libraries of the try page."""

import pytest

from fractal_gallery.content.patterns.worker.process import shared_worker
from fractal_gallery.site.pages.steps import learn_steps
from tests.support import SOURCE

SETTINGS = 'title = "Carpet"\nsizes = [3, 9, 27]\n[[solutions]]\nfile = "{}"\nsteps = true\n'
STARS = (SOURCE / "patterns/sierpinski-carpet/solutions/stars.py").read_text(encoding="utf-8")


@shared_worker()
def test_every_bundled_size_has_code(gallery):
    for pattern in gallery.patterns:
        steps = learn_steps(pattern)
        assert all(steps.for_figure(figure) for figure in pattern.figures.values()), pattern.slug


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("i * m, column + j", "j * m, column + i", "stars.py:9: At size 3, call 3 differs"),
        ("(1, 1)", "(2, 2)", "call 6 differs from the figure's: n=1 at (1, 2)"),
        ("n // 3", "n / 3", "stars.py:3: At size 3 this raises TypeError"),
        ("n // 3", "n", "stars.py:9: At size 3 this runs too long"),
    ],
)
def test_a_solution_that_makes_other_calls_is_refused(small, old, new, words):
    small.write_pattern("pattern.toml", SETTINGS.format("stars.py"))
    small.write_pattern("solutions/stars.py", STARS.replace(old, new))
    assert words in small.errors()


def test_steps_needs_python(small):
    small.write_pattern("pattern.toml", SETTINGS.format("a.c"))
    small.write_pattern("solutions/a.c", "int main;")
    assert "solutions[0].steps: Steps shows one solution, in Python" in small.errors()


def test_a_solution_that_is_not_named_is_never_run(small):
    small.write_pattern("solutions/stars.py", "raise SystemExit(1)")
    small.build()
    assert "steps-code" not in small.page("sierpinski-carpet/9")
