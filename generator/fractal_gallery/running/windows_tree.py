"""A process and all that it starts, on Windows: a job object, which keeps orphans too."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from ctypes.wintypes import DWORD, HANDLE
from subprocess import Popen
from typing import IO

import psutil

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_BASIC_PROCESS_ID_LIST = 3

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE


class _ProcessIdList(ctypes.Structure):
    _fields_ = (("assigned", DWORD), ("listed", DWORD), ("pids", ctypes.c_size_t * 1024))


class ProcessTree:
    """Has the methods of the class in unix_tree.py.

    If Windows refuses to make the job, only the first process is followed.
    """

    SEARCH_SECONDS = 0.0

    def __init__(
        self, command: Sequence[str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
    ) -> None:
        # It starts suspended, so that it can start no process before it has joined the job.
        self._process = Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, creationflags=_CREATE_SUSPENDED
        )
        self._job = HANDLE(_kernel.CreateJobObjectW(None, None))
        process = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, self._process.pid))
        _kernel.AssignProcessToJobObject(self._job, process)
        _kernel.CloseHandle(process)
        self.members: set[psutil.Process] = set()

    def follow(self) -> None:
        psutil.Process(self._process.pid).resume()

    def search(self) -> None:
        found = _ProcessIdList()
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_PROCESS_ID_LIST, ctypes.byref(found), ctypes.sizeof(found), None
        )
        self.members = set()
        for pid in {self._process.pid, *found.pids[: found.listed]}:
            with suppress(psutil.Error):
                self.members.add(psutil.Process(pid))

    def wait(self) -> tuple[int, int]:
        """The exit status, and 0 for the peak memory, which Windows reports with every sample."""
        return self._process.wait(), 0

    def end(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)
        _kernel.CloseHandle(self._job)
