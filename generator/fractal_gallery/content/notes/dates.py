"""A date as a setting gives it. The order must be plain: 01/02/2026 could be either day."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_SPELLINGS = [
    re.compile(rf"(?:[a-z]+, )?{spelling}(?!\d)(?P<rest>.*)", re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})\D{0,2}(?P<month>\d\d?)\D{0,2}(?P<day>\d\d?)",
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
        rf"(?P<day>\d\d?) {_MONTH},? (?P<year>\d{{4}})",
    )
]
_TIME = re.compile(r"(?:[\d\s:.,+tz일-]|[ap]m|utc|gmt|kst)*", re.IGNORECASE)


def leading_date(text: str) -> date | None:
    return _date_and_rest(text)[0]


def whole_date(text: str) -> date | None:
    """None if anything but a time of day follows it."""
    day, rest = _date_and_rest(text)
    return day if _TIME.fullmatch(rest) else None


def _date_and_rest(text: str) -> tuple[date | None, str]:
    for found in filter(None, (spelling.match(text) for spelling in _SPELLINGS)):
        month = found["month"].lower()
        number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
        with suppress(ValueError):
            return date(int(found["year"]), number, int(found["day"])), found["rest"]
    return None, text
