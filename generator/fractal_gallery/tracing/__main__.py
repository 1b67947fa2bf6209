"""One run as a process of its own, for `check`: a job in, and its outcome out, as JSON."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fractal_gallery.tracing.run import Outcome, run

outcomes: list[Outcome] = []
with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    run(json.load(sys.stdin), Path(folder), outcomes.append)
json.dump(outcomes[0], sys.stdout)
