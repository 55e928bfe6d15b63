"""The voice, as a conversation sees it: lines go in, and reports come back.

It runs in a process of its own. So no key waits for a model, and a sound driver that hangs, crashes or
prints over the screen takes only the voice with it.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO

import palace_tui
from palace_tui.model.palace import Palace
from palace_tui.voice.messages import Fault, Line, Lost, Report
from palace_tui.voice.setup import Setup

_CRASHED = Fault(Lost.EVERYTHING, "The voice has stopped working. `palace voice test` may say why.")


class Voice:
    def __init__(self, setup: Setup, deliver: Callable[[Report], object]) -> None:
        """`deliver` is called on another thread."""
        self._setup = setup
        self._deliver = deliver
        self._process: subprocess.Popen[bytes] | None = None
        self._outbox: SimpleQueue[Setup | Palace | Line | None] = SimpleQueue()
        self._palace: Palace | None = None
        """The palace that the process was last sent."""

    def say(self, line: Line, palace: Palace) -> None:
        """Have a line said, without waiting. The process is started if it is not running."""
        if not self._process:
            self._start()
        if palace is not self._palace:
            self._palace = palace
            self._outbox.put(palace)
        self._outbox.put(line)

    def close(self) -> None:
        """End the process, which lets go of the devices and the models."""
        process, self._process = self._process, None
        if process:
            self._outbox.put(None)
            process.kill()

    def _start(self) -> None:
        process = self._process = subprocess.Popen(
            [sys.executable, "-m", "palace_tui.voice.voice_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},  # more threads would spin while they wait
            cwd=Path(palace_tui.__file__).parents[1],  # so that it runs this code, and none of the learner's
            start_new_session=True,  # Ctrl+C is the front end's to deal with
        )
        self._outbox, self._palace = SimpleQueue(), None
        self._outbox.put(self._setup)
        Thread(target=_write, args=(self._outbox, process.stdin), daemon=True).start()
        Thread(target=self._read, args=(process,), daemon=True).start()

    def _read(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with process.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                report = pickle.load(process.stdout)
                if process is self._process:
                    self._deliver(report)
        process.kill()
        process.wait()
        if process is self._process:
            self._deliver(_CRASHED)


def _write(outbox: SimpleQueue[object], pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:  # the reader reports a process that has gone
        while (message := outbox.get()) is not None:
            pickle.dump(message, pipe)
            pipe.flush()
