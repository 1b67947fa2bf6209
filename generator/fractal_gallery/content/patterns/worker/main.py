"""The worker's loop. Each request and each reply is one line of JSON."""

import faulthandler
import json
import os
import sys
import threading
from importlib import import_module
from typing import BinaryIO


def serve() -> None:
    requests, replies = _take_pipes()

    def reply(kind: str, value: object) -> None:
        try:
            replies.write(json.dumps([kind, value]).encode() + b"\n")
            replies.flush()
        except OSError:  # the build has been killed, and there is nobody left to tell
            os._exit(1)

    # On a crash, and when time is up, faulthandler writes the stack in place of a reply. Its timer
    # is a thread in C, which needs neither the interpreter's lock nor a signal.
    faulthandler.enable(replies)
    for request in requests:
        module, name, arguments, seconds = json.loads(request)
        job = getattr(import_module(module), name)
        faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
        for result in job(*arguments):
            faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
            reply("result", result)
        # A thread that the job has left running would spend the next job's time.
        reply("done" if threading.active_count() == 1 else "spent", None)
        faulthandler.cancel_dump_traceback_later()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Leaves the author's code an empty input, and sends what it prints to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes
