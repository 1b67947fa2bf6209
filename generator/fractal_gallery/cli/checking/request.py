"""What `check` was asked to do, whichever programs it does it to."""

from collections.abc import Sequence
from typing import NamedTuple

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.trial import Trial
from fractal_gallery.judge.wording import Wording


class Request(NamedTuple):
    pattern: Pattern
    sizes: Sequence[int]
    timeout: float
    ignore_trailing: bool
    as_json: bool
    words: Wording

    def failures(self, trials: Sequence[Trial]) -> list[Trial]:
        return [trial for trial in trials if not trial.passes(self.ignore_trailing)]
