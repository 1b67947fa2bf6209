"""The judge's time and memory for one language."""

from typing import NamedTuple

from fractal_gallery.content.model import JudgeSettings
from fractal_gallery.running.execution import Execution
from fractal_gallery.running.languages import Language


class Limits(NamedTuple):
    """A limit that nobody knows is None."""

    seconds: float | None
    memory_bytes: int | None

    def exceeded_by(self, run: Execution | None) -> list[str]:
        """A crash is a failure in itself, whatever it cost."""
        if not run or run.trouble == "crash":
            return []
        time = "time", run.seconds, self.seconds
        memory = "memory", run.memory_bytes, self.memory_bytes
        return [name for name, amount, limit in (time, memory) if limit and amount > limit]


def limits_for(judge: JudgeSettings, language: Language | None) -> Limits:
    seconds, memory = judge.seconds, judge.memory_bytes
    if language:
        seconds = seconds and seconds * language.seconds.times + language.seconds.plus
        memory = memory and memory * language.memory_bytes.times + language.memory_bytes.plus
    return Limits(seconds, memory)
