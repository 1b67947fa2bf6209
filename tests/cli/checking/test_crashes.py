import signal

import pytest

from fractal_gallery.cli.checking.crashes import describe_crash
from fractal_gallery.judge.wording import Wording


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (3, "exit status 3."),
        (4294967295, "exit status -1."),
        (-signal.SIGSEGV, "signal SIGSEGV. That usually means an index outside an array"),
        (-signal.SIGFPE, "signal SIGFPE. That usually means an integer divided by zero"),
        (-signal.SIGTERM, "signal SIGTERM."),
        (3221225725, "0xC00000FD (STATUS_STACK_OVERFLOW). That is a stack overflow."),
        (3221225477, "0xC0000005 (STATUS_ACCESS_VIOLATION). That usually means an index outside"),
        (3221225620, "(STATUS_INTEGER_DIVIDE_BY_ZERO). That usually means an integer divided"),
        (3221225501, "(STATUS_ILLEGAL_INSTRUCTION). In C++, that often means a function"),
        (3221226505, "(STATUS_STACK_BUFFER_OVERRUN). That usually means an uncaught exception"),
        (3221225781, "(STATUS_DLL_NOT_FOUND). A DLL that it needs is missing"),
        (3221225495, "Windows error 0xC0000017."),
    ],
)
def test_a_status_is_put_in_words(status, words):
    assert words in describe_crash(status, Wording("en"))
