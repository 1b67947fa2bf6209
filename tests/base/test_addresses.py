import pytest
from hypothesis import given
from hypothesis import strategies as st

from fractal_gallery.base.addresses import public_address


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("git@github.com:Ada/Stars.git", "https://github.com/Ada/Stars"),
        ("git@github.com:2447/stars", "https://github.com/2447/stars"),
        ("github.com-work:ada/stars", "https://github.com/ada/stars"),
        ("ssh://git@ssh.github.com:443/ada/stars.git/", "https://github.com/ada/stars"),
        ("http://www.GitHub.com/ada/my.stars", "https://github.com/ada/my.stars"),
        ("git@gitlab.com:school/club/stars.git", "https://gitlab.com/school/club/stars"),
        ("https://me:pw@git.example.org:8443/stars.git", "https://git.example.org:8443/stars.git"),
        ("git@git.example.org:ada/stars.git", None),
        ("https://localhost/ada/stars", None),
        ("https://192.168.0.2/ada/stars", None),
        ("https://nas.local/ada/stars", None),
        ("https://git.example.org/stars?token=secret", None),
        ("/home/ada/src/github.com/ada/stars", None),
        ("file:///src/github.com/ada/stars", None),
        ("C:\\code\\stars", None),
    ],
)
def test_the_public_address_of_a_remote(url, address):
    assert public_address(url) == address


@given(st.text(st.characters(exclude_characters="/")), st.sampled_from(["github.com", "a.example"]))
def test_credentials_never_come_through(credentials, host):
    assert public_address(f"https://{credentials}@{host}/a/b") == f"https://{host}/a/b"
