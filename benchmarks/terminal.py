"""A program in a real pseudo-terminal, for the benchmarks and the end-to-end test. POSIX only."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress


class Terminal:
    def __init__(self, command, size=(80, 24), env=None):
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})}
        env |= {"COLUMNS": str(size[0]), "LINES": str(size[1])}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=env, start_new_session=True
        )
        os.close(slave)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        """Closes the terminal. The program has no controlling terminal, so it gets no signal."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def press(self, keys):
        """Returns the moment of the press."""
        self.output = b""
        pressed = time.perf_counter()
        self.write(keys)
        return pressed

    def write(self, keys):
        os.write(self._master, keys.encode())

    def resize(self, size):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.process.send_signal(signal.SIGWINCH)

    def processor_time(self):
        """Returns the seconds that all the program's threads have used. Linux only."""
        return time.clock_gettime(~self.process.pid << 3 | 2)  # the id that clock_getcpuclockid(3) gives

    def has_ended(self, seconds):
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        return self.process.poll() is not None

    def wait_for(self, text, seconds=60):
        """Returns the moment at which `text` was painted, or any of a tuple of texts."""
        deadline = time.perf_counter() + seconds
        wanted = [text.encode()] if isinstance(text, str) else [each.encode() for each in text]
        while not any(each in self.output for each in wanted):
            if not self._read(deadline - time.perf_counter()):
                raise AssertionError(f"{text!r} was never painted. The output ended: {self.output[-2000:]!r}")
        return time.perf_counter()

    def settle(self, quiet=0.05):
        """Reads until nothing has come for `quiet` seconds, and returns the moment of the last output."""
        last = time.perf_counter()
        while self._read(quiet):
            last = time.perf_counter()
        return last

    def read_for(self, seconds):
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            self._read(left)

    def moments_of(self, text, quiet):
        """Reads until nothing has come for `quiet` seconds, and returns each moment that `text` came."""
        self.output, moments = b"", []
        while self._read(quiet):
            moments += [time.perf_counter()] * (self.output.count(text.encode()) - len(moments))
        return moments

    def _read(self, seconds):
        if not select.select([self._master], [], [], max(seconds, 0))[0]:
            return False
        try:
            chunk = os.read(self._master, 1 << 16)
        except OSError:  # the program has ended
            return False
        self.output += chunk
        return bool(chunk)
