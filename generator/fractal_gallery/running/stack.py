"""The stack that a program gets. A judge bounds it only by memory, and systems give 1 to 8 MB."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

if sys.platform == "linux":
    import resource

# What the judge gives Java, and the most that macOS allows.
STACK_BYTES = 512 << 20

# Outside Linux, a program's stack is set when it is linked. The keys are words of a target's name.
_LINKER_FLAGS = {
    "darwin": "-Wl,-stack_size,{:#x}",
    "msvc": "-Wl,/STACK:{}",
    **dict.fromkeys(("mingw", "cygwin", "msys", "windows-gnu"), "-Wl,--stack,{}"),
}


def linker_flags(target: str) -> list[str]:
    """`target` is what the compiler builds for, such as x86_64-w64-mingw32."""
    return [flag.format(STACK_BYTES) for word, flag in _LINKER_FLAGS.items() if word in target]


def inherited_bytes() -> int:
    """The stack of any program that is started under `raised_limit`, or 0 outside Linux."""
    if sys.platform != "linux":
        return 0
    _, hard = resource.getrlimit(resource.RLIMIT_STACK)
    return STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)


@contextmanager
def raised_limit() -> Iterator[None]:
    """A child takes its limit from us. Setting it after the fork would be unsafe with threads."""
    with ExitStack() as undo:
        if sys.platform == "linux":
            soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
            resource.setrlimit(resource.RLIMIT_STACK, (inherited_bytes(), hard))
            undo.callback(resource.setrlimit, resource.RLIMIT_STACK, (soft, hard))
        yield
