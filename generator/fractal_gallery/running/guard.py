"""`python guard.py FILE` runs a Python file that can't write, remove or start anything.

It is for changed copies of someone's program, which they never asked to run. It guards against
accidents, such as a change that switches on a branch that deletes a folder. It is no sandbox:
code that means to get round an audit hook can.
"""

import builtins
import ctypes  # noqa: F401 - on Windows it looks up functions as it loads, and NumPy needs it
import io
import os
import sys
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType
from typing import Any, NoReturn

REFUSAL = "A changed copy of a program may not call "

# Whole families of audit events are refused, so that one which a later Python adds is too.
_REFUSED = (
    *("os.", "shutil.", "tempfile.", "sqlite3.", "syslog.", "winreg.", "_winapi."),
    *("subprocess.", "_posixsubprocess.", "pty.", "webbrowser.", "signal.", "socket."),
    *("ctypes.dlsym", "ctypes.call_function"),
)
_HARMLESS = {
    *("os.listdir", "os.scandir", "os.walk", "os.fwalk", "os.getxattr", "os.listxattr"),
    *("os.chdir", "os.putenv", "os.unsetenv", "os.add_dll_directory", "socket.gethostname"),
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_STREAMS = {"/dev/stdout", "/dev/stderr", os.devnull}


def guarded(file: str) -> list[str]:
    """The command that runs a file under this guard."""
    return [sys.executable, "-X", "utf8", "-B", "-P", __file__, file]


def _refuse(name: str, *_: object, **__: object) -> NoReturn:
    raise PermissionError(REFUSAL + name)


def _is_file(target: object) -> bool:
    """A descriptor is no file of the user's, since none could have been opened for writing."""
    return not isinstance(target, int) and str(target) not in _STREAMS


@cache
def _is_refused(event: str) -> bool:
    return event.startswith(_REFUSED) and event not in _HARMLESS


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if _is_refused(event) or (
        event == "open" and arguments[2] & _WRITING and _is_file(arguments[0])
    ):
        _refuse(event)


def _discarding(
    real: Callable[..., Any], file: Any, mode: str = "r", *rest: Any, **named: Any
) -> Any:
    """`open`, but what is written to a file goes nowhere. So a program may still keep a log."""
    if _is_file(file) and not set("wax").isdisjoint(mode):
        file, mode = os.devnull, mode.replace("x", "w")
    return real(file, mode, *rest, **named)


def _close_unaudited_ways() -> None:
    """These raise no audit event."""
    if sys.platform != "win32":
        import _posixsubprocess

        for module, name in (os, "mkfifo"), (os, "mknod"), (_posixsubprocess, "fork_exec"):
            setattr(module, name, partial(_refuse, f"{module.__name__}.{name}"))
    # Without these two, dbm and shelve use ordinary files.
    sys.modules.update(dict.fromkeys(("_dbm", "_gdbm")))  # type: ignore[arg-type]


def _run(file: str) -> None:
    main = ModuleType("__main__")
    main.__file__ = file
    with io.open_code(file) as source:
        code = compile(source.read(), file, "exec", dont_inherit=True)
    _close_unaudited_ways()
    builtins.open = io.open = partial(_discarding, open)
    sys.addaudithook(_audit)
    sys.argv, sys.modules["__main__"] = [file], main
    exec(code, vars(main))


if __name__ == "__main__":
    _run(sys.argv[1])
