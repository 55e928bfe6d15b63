"""A virtual microphone and speaker, and a learner who uses them. The benchmark of speech uses these too."""

import io
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread

import numpy as np

PATIENCE = 120
"""The seconds after which something that should happen is given up on. Nothing here is timed."""


class Room:
    """A sound server of its own, which only a socket in a private folder leads to."""

    def __init__(self, folder):
        socket = folder / "socket"
        self.environment = {"PULSE_SERVER": f"unix:{socket}", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
        (folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        modules = [
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            "module-null-sink sink_name=speaker norewinds=1",
            "module-null-sink sink_name=air norewinds=1",
            "module-remap-source source_name=microphone master=air.monitor",
        ]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
            + [f"--load={module}" for module in modules],
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
            | {f"DBUS_{bus}_BUS_ADDRESS": f"unix:path={folder}/no-bus" for bus in ("SESSION", "SYSTEM")},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + PATIENCE
        while self.run("pactl", "set-default-source", "microphone", check=False).returncode:
            assert time.monotonic() < deadline and self._server.poll() is None, "pulseaudio did not start"
            time.sleep(0.1)
        self.run("pactl", "set-default-sink", "speaker")

    def run(self, *command, check=True, **more):
        return subprocess.run(
            command, env=os.environ | self.environment, check=check, capture_output=True, **more
        )

    def start(self, *command, **more):
        return subprocess.Popen(command, env=os.environ | self.environment, **more)

    def play(self, samples, rate):
        """Make a sound in front of the microphone, and wait until it has ended."""
        raw = ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}", "--latency-msec=30"]
        self.run("paplay", "--device=air", *raw, input=np.asarray(samples, np.float32).tobytes())

    def record(self, device, rate):
        """Start recording what the speaker or the air carries. The process's output is the samples."""
        raw = ["--raw", "--format=float32le", "--channels=1", f"--rate={rate}", "--latency-msec=10"]
        command = ["parec", f"--device={device}.monitor", *raw]
        return self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def let_microphone_hear_speaker(self, milliseconds_later):
        loop = ["source=speaker.monitor", "sink=air", f"latency_msec={milliseconds_later}"]
        self.run("pactl", "load-module", "module-loopback", *loop)

    def unplug_microphone(self):
        """Make the microphone give nothing more. Were it removed, its listeners would be moved to another."""
        self.run("pactl", "suspend-sink", "air", "1")

    def close(self):
        self._server.kill()
        self._server.wait()


@contextmanager
def virtual_room():
    with TemporaryDirectory() as folder:  # the path of a socket must be short
        room = Room(Path(folder))
        try:
            yield room
        finally:
            room.close()


class Learner:
    """Runs the real command in line mode, reads what it prints, and speaks or types to it."""

    def __init__(self, room, synthesiser, *args, stdin=subprocess.PIPE):
        self._room, self._synthesiser = room, synthesiser
        command = [sys.executable, "-m", "palace_tui", *map(str, args)]
        self.process = room.start(*command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.printed = []
        self._lines = SimpleQueue()
        Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in io.TextIOWrapper(self.process.stdout, "utf-8"):
            self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def waits_for(self, text):
        """Return what is printed up to a line that holds the text."""
        start = len(self.printed)
        while len(self.printed) == start or text not in self.printed[-1]:
            try:
                line = self._lines.get(timeout=PATIENCE)
            except Empty:
                line = None
            assert line is not None, f"{text!r} never came after:\n" + "\n".join(self.printed)
            self.printed.append(line)
        return "\n".join(self.printed[start:])

    def says(self, words, seconds_later=0.5):
        """Wait until palace listens, and speak. Return what was printed meanwhile."""
        printed = self.waits_for("Listening")
        time.sleep(seconds_later)  # nobody answers at once
        self.speaks(words)
        return printed

    def speaks(self, words):
        self._room.play(self._synthesiser.say(words), self._synthesiser.rate)

    def types(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()
