import gc
import signal

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from fractal_gallery.content.load import load_gallery
from tests import shortcuts, support

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    max_examples=support.examples(100),
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

collect_ignore = ["browser", "engines"] if support.IS_QUICK else []

# A shell starts a background job with Ctrl-C ignored, and the tested commands would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=support.IS_QUICK)
def with_shortcuts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.take(patch, tmp_path_factory.mktemp("warm"))
        gc.freeze()
        yield


@pytest.fixture
def no_shortcuts(monkeypatch):
    """For a test of the very work that `make quick` would do only once."""
    monkeypatch.setattr(shortcuts, "are_taken", False)


@pytest.fixture(scope="session")
def gallery():
    return load_gallery(support.SOURCE)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The real site, built with no base URL. The processes that run the tests share one."""
    own = tmp_path_factory.getbasetemp()
    out = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "index.html").exists():
            built = support.run_cli("build", "--source", support.SOURCE, "--out", out)
            assert (built.returncode, built.stderr) == (0, "")
    return out


@pytest.fixture(scope="session")
def run_cli():
    return support.run_cli


@pytest.fixture
def small(tmp_path):
    """A small gallery of its own for each test to edit."""
    return support.SmallGallery(tmp_path)
