"""Trials as plain data, for `check --json`. It is in English on every system."""

from collections.abc import Sequence

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.causes.evidence import Cause
from fractal_gallery.judge.trial import Trial
from fractal_gallery.judge.verdict import Verdict
from fractal_gallery.judge.wording import Wording


def as_data(pattern: Pattern, trials: Sequence[Trial], ignore_trailing: bool) -> dict[str, object]:
    # The run that was given several sizes is listed only if it failed.
    listed = [trial for trial in trials if not (trial.together and trial.passes(ignore_trailing))]
    return {
        "pattern": pattern.slug,
        "passed": bool(trials) and all(trial.passes(ignore_trailing) for trial in trials),
        "limits": {"seconds": pattern.judge.seconds, "memory_bytes": pattern.judge.memory_bytes},
        "sizes": [_trial_data(pattern, trial) for trial in listed],
    }


def verdict_data(verdict: Verdict) -> dict[str, object]:
    data: dict[str, object] = {"verdict": verdict.name}
    if fault := verdict.fault:
        data |= {"row": fault.row, "column": fault.column, "excerpt": fault.excerpt._asdict()}
        if verdict.name == "whitespace":
            return data | {"rows": fault.count}
        data |= {"cells": fault.count, "missing": fault.missing, "extra": fault.extra}
        data["calls"] = [
            {"label": call.piece.label, "row": call.row, "column": call.column, "path": call.path}
            for call in fault.calls
        ]
        data["cause"] = _cause_data(fault.causes) if fault.causes else None
    return data


def _trial_data(pattern: Pattern, trial: Trial) -> dict[str, object]:
    data: dict[str, object] = {"n": trial.n, "verdict": trial.outcome}
    if trial.verdict:
        data |= verdict_data(trial.verdict)
    if run := trial.run:
        data |= {
            "seconds": round(run.seconds, 3),
            "memory_bytes": run.memory_bytes,
            "over_limits": trial.over_limits(pattern.judge),
            "exit_status": run.status,
            "stderr": run.stderr,
        }
    return data


def _cause_data(causes: Sequence[Cause]) -> dict[str, object]:
    name, facts, form, _ = causes[0]
    message = " Or: ".join(map(Wording("en").describe, causes))
    return {"name": name, "facts": facts, "form": form, "message": message}
