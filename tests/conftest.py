import signal

import pytest
from hypothesis import HealthCheck, settings

from fractal_gallery.content.load import load_gallery
from tests import support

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


@pytest.fixture(scope="session")
def gallery():
    return load_gallery(support.SOURCE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real site, built with no base URL."""
    out = tmp_path_factory.mktemp("real") / "site"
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
