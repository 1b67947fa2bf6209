"""What has been released keeps working. The fixtures are frozen: add to them, never edit them."""

import json
from pathlib import Path

import click
import pytest

import fractal_gallery
from fractal_gallery.cli import commands
from fractal_gallery.site.urls import file_of

FIXTURES = Path(__file__).with_name("fixtures")


def listed(name):
    return (FIXTURES / name).read_text(encoding="utf-8").splitlines()


def missing(site, addresses):
    return [address for address in addresses if not (site / file_of(address[1:])).is_file()]


def test_a_format_1_gallery_builds_whole(tmp_path):
    assert fractal_gallery.build(FIXTURES / "format-1", tmp_path).warnings == []
    assert missing(tmp_path, listed("format-1-urls.txt")) == []
    assert (tmp_path / "steps/3.txt").read_bytes() == b"\n.....##\n...##\n.##\n"
    assert (tmp_path / "plain/2.txt").read_bytes() == b"&  \n<& \n<<&\n"
    page = (tmp_path / "steps/index.html").read_text(encoding="utf-8")
    for words in ("계단", "a caption", "64 MB", "Judge 1", "Row by row", "Upside down", "[1주차]"):
        assert words in page


def test_every_public_address_remains(site):
    assert missing(site, listed("urls.txt")) == []
    index = json.loads((site / "index.json").read_bytes())
    assert {"slug", "aliases", "title", "url", "sizes"} <= index["patterns"][0].keys()
    keys = {"n", "rows", "columns", "marks", "bytes", "sha256", "url", "txt", "png", "svg"}
    assert keys <= index["patterns"][0]["sizes"][0].keys()


def test_every_public_name_and_flag_remains():
    names = {name for name in fractal_gallery.__all__ if getattr(fractal_gallery, name)}
    for command in commands.commands.values():
        options = [each for each in command.params if isinstance(each, click.Option)]
        names |= {
            command.name,
            *(f"{command.name} {flag}" for each in options for flag in each.opts),
        }
    assert set(listed("names.txt")) <= names


def test_a_failed_build_lists_its_problems(tmp_path):
    with pytest.raises(fractal_gallery.GalleryError) as raised:
        fractal_gallery.build(tmp_path / "nowhere", tmp_path / "out")
    assert ["nowhere" in str(problem) for problem in raised.value.problems] == [True]
