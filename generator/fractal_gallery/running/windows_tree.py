"""A process and all that it starts, on Windows: a job object, which keeps orphans too."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes.wintypes import DWORD, HANDLE
from subprocess import Popen

import psutil

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_BASIC_PROCESS_ID_LIST = 3
_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE = 0x2000

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class _ProcessIdList(ctypes.Structure):
    _fields_ = (("assigned", DWORD), ("listed", DWORD), ("pids", ctypes.c_size_t * 1024))


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", DWORD * 2),
        ("io", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class ProcessTree:
    """Has the methods of the class in unix_tree.py.

    If Windows refuses to make the job, only the first process is followed.
    """

    SEARCH_SECONDS = 0.0

    def __init__(self) -> None:
        self.members: set[psutil.Process] = set()
        self._first: Popen[bytes] | None = None
        self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
        # Windows closes the job however we end, even when our console is closed.
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        _kernel.SetInformationJobObject(
            self._job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )

    def start(self, popen: Callable[..., Popen[bytes]]) -> None:
        # It starts suspended, so that it can start no process before it has joined the job.
        self._first = popen(creationflags=_CREATE_SUSPENDED)
        process = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, self._first.pid))
        _kernel.AssignProcessToJobObject(self._job, process)
        _kernel.CloseHandle(process)
        psutil.Process(self._first.pid).resume()

    def search(self) -> None:
        found = _ProcessIdList()
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_PROCESS_ID_LIST, ctypes.byref(found), ctypes.sizeof(found), None
        )
        self.members = set()
        first = [self._first.pid] if self._first else []
        for pid in {*first, *found.pids[: found.listed]}:
            with suppress(psutil.Error):
                self.members.add(psutil.Process(pid))

    def wait(self) -> tuple[int, int]:
        """The exit status, and 0 for the peak memory, which Windows reports with every sample."""
        assert self._first
        return self._first.wait(), 0

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)

    def close(self) -> None:
        _kernel.CloseHandle(self._job)
