"""The microphone and the speaker, through sounddevice."""

import time
from collections import deque
from queue import Empty, SimpleQueue
from typing import Any, Literal

import numpy as np
import soxr

from palace_tui.model.errors import PalaceError
from palace_tui.model.text import one_line
from palace_tui.speech.sound import RATE, Samples, resample

try:
    import sounddevice
except OSError:  # on Linux its wheel does not hold the library
    sounddevice = None

Kind = Literal["microphone", "speaker"]

_SECONDS_A_BLOCK = 0.032
_SECONDS_BUFFERED = 0.064
_SECONDS_UNTIL_GONE = 3.0
"""A device that vanishes may raise no error, and only stop asking for sound or giving it."""
_SECONDS_BETWEEN_LOOKS = 0.01


class DeviceError(PalaceError):
    def __init__(self, kind: Kind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Microphone:
    def __init__(self, name: str) -> None:
        """Open the device whose name holds `name`, or the system's own. It keeps nothing until `listen`."""
        self._blocks: SimpleQueue[Samples] | None = None
        self.name, self._stream = _open("microphone", name, self._take)
        self._resampler = soxr.ResampleStream(self._stream.samplerate, RATE, 1)

    def listen(self) -> None:
        """Keep what is heard from now on, and nothing from before."""
        self._resampler.clear()
        self._blocks = SimpleQueue()

    def stop_listening(self) -> None:
        self._blocks = None

    def read(self) -> Samples:
        """Wait for the next block, and return it at `RATE`."""
        assert self._blocks
        try:
            block = self._blocks.get(timeout=_SECONDS_UNTIL_GONE)
        except Empty:
            raise DeviceError("microphone", "The microphone has gone.") from None
        return np.asarray(self._resampler.resample_chunk(block), np.float32)

    def _take(self, sound: Samples, *_: object) -> None:
        if blocks := self._blocks:
            blocks.put(sound[:, 0].copy())


class Speaker:
    def __init__(self, name: str) -> None:
        """Open the device whose name holds `name`, or the system's own."""
        self._blocks: deque[Samples] = deque()
        self._last_asked = time.monotonic()
        self.name, self._stream = _open("speaker", name, self._give)

    def play(self, sound: Samples, rate: int = RATE) -> None:
        """Add sound to what is being played, without waiting."""
        samples, size = resample(sound, rate, self._stream.samplerate), self._stream.blocksize
        samples = np.pad(samples, (0, -len(samples) % size))
        self._blocks.extend(samples.reshape(-1, size))

    def hush(self) -> None:
        self._blocks.clear()

    def has_finished(self) -> bool:
        """Wait a moment, and return whether all the sound has been played."""
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        if time.monotonic() - self._last_asked > _SECONDS_UNTIL_GONE:
            raise DeviceError("speaker", "The speaker has gone.")
        return not self._blocks

    def _give(self, sound: Samples, *_: object) -> None:
        self._last_asked = time.monotonic()
        try:
            sound[:, 0] = self._blocks.popleft()
        except IndexError:
            sound.fill(0)


def _open(kind: Kind, name: str, callback: Any) -> tuple[str, Any]:
    """Start a stream in one channel at the device's own rate, and return it with the device's name."""
    if sounddevice is None:
        raise DeviceError(kind, "Sound needs the PortAudio library. On Debian, install libportaudio2.")
    device = _find(kind, name)
    rate = device["default_samplerate"]
    stream_class = sounddevice.InputStream if kind == "microphone" else sounddevice.OutputStream
    try:
        stream = stream_class(
            rate,
            round(_SECONDS_A_BLOCK * rate),
            device["index"],
            1,
            "float32",
            _SECONDS_BUFFERED,
            callback=callback,
        )
        stream.start()
    except sounddevice.PortAudioError as error:
        raise DeviceError(kind, f"The {kind} {device['name']} cannot be opened: {error.args[0]}.") from None
    return one_line(device["name"]), stream


def _find(kind: Kind, name: str) -> dict[str, Any]:
    direction = "input" if kind == "microphone" else "output"
    devices = [each for each in sounddevice.query_devices() if each[f"max_{direction}_channels"]]
    if not devices:
        raise DeviceError(kind, f"There is no {kind}.")
    if not name:
        default = sounddevice.default.device[direction]
        return dict(next((each for each in devices if each["index"] == default), devices[0]))
    matches = [each for each in devices if name.casefold() in each["name"].casefold()]
    if not matches:
        names = "; ".join(dict.fromkeys(one_line(each["name"]) for each in devices))
        raise DeviceError(
            kind, f'No {kind} is called "{name}". Set `palace config {kind}` to auto, or one of: {names}.'
        )
    return dict(min(matches, key=lambda each: len(each["name"])))
