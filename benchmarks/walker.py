"""A real `palace walk --plain` process, answered through pipes."""

import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from threading import Timer
from typing import Self

_TIMEOUT_SECONDS = 120
_LAST_STATION = 79


def environment(home: Path, now: datetime) -> dict[str, str]:
    return {**os.environ, "PALACE_HOME": str(home), "PALACE_NOW": now.isoformat()}


class Walker:
    """One walk. An answer is acknowledged once the prompt after it has shown."""

    def __init__(self, home: Path, now: datetime) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-m", "palace_tui", "walk", "--plain", "--to", str(_LAST_STATION)],
            env=environment(home, now),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
        )
        self.acknowledged: list[tuple[int, int]] = []
        """The station and grade of each acknowledged answer."""
        self.in_flight: list[tuple[int, int]] = []
        """The answer that was sent but not acknowledged, if there is one. It may have been kept or not."""
        self.errors = ""
        self._timers: list[Timer] = []
        self.kill_after(_TIMEOUT_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.errors = self.process.communicate()[1].decode(errors="replace")  # the end of input is a stop
        for timer in self._timers:
            timer.cancel()

    def kill_after(self, seconds: float) -> None:
        self._timers.append(Timer(seconds, self.process.kill))
        self._timers[-1].start()

    def prompted(self) -> bool:
        """Wait for a prompt. Returns False if the process ends first."""
        assert self.process.stdout
        shown = b""
        while not shown.endswith(b"\n> "):
            if not (more := self.process.stdout.read(65_536)):
                return False
            shown += more
        return True

    def answer(self, grade: int) -> bool:
        """Reveal and grade a station. Returns False once the process has ended or the first pass is over."""
        if len(self.acknowledged) == _LAST_STATION or not self._send(""):
            return False
        self.in_flight = [(len(self.acknowledged) + 1, grade)]
        if not self._send(str(grade)):
            return False
        self.acknowledged.append(self.in_flight.pop())
        return True

    def _send(self, line: str) -> bool:
        assert self.process.stdin
        try:
            self.process.stdin.write(f"{line}\n".encode())
        except OSError:
            return False
        return self.prompted()
