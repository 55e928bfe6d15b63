"""Read a sound file, and change the rate of sound."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from palace_tui.model.errors import PalaceError
from palace_tui.speech.endpointing import LONGEST_SPEECH_SECONDS, RATE, Samples

__all__ = ["RATE", "Samples", "read_clip", "resample"]

_LOWEST_RATE = 4_000
_HIGHEST_RATE = 384_000
_LONGEST_HEADER = 4_096


def resample(samples: Samples, from_rate: float, to_rate: float = RATE) -> Samples:
    return np.asarray(soxr.resample(samples, from_rate, to_rate), np.float32)


def read_clip(path: Path) -> Samples:
    """Return the sound in a WAV, FLAC, Ogg, AIFF or MP3 file, in one channel at `RATE`."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            rate = sound.samplerate
            if not _LOWEST_RATE <= rate <= _HIGHEST_RATE:
                raise PalaceError(f"{path} has {rate:,} samples a second. Save it again with {RATE:,}.")
            most_frames = LONGEST_SPEECH_SECONDS * rate
            channels = sound.read(most_frames + 1, dtype="float32", always_2d=True)
    except OSError as error:
        raise PalaceError(f"Cannot read {path}: {error.strerror}.") from None
    except soundfile.SoundFileError:
        raise PalaceError(f"{path} is no sound file that can be read. Save it as a WAV file.") from None
    if len(channels) > most_frames:
        raise PalaceError(f"{path} lasts over {LONGEST_SPEECH_SECONDS} seconds. Cut it down to one answer.")
    if len(channels) == 0:
        if path.stat().st_size > _LONGEST_HEADER:
            raise PalaceError(f"{path} was not finished, so it seems to be empty. Record or save it again.")
        return np.zeros(0, np.float32)
    return resample(_loudest(np.nan_to_num(channels, posinf=0, neginf=0)), rate)


def _loudest(channels: Samples) -> Samples:
    """Return the loudest channel, within -1 and 1. An average would cancel two that are out of phase."""
    samples: Samples = channels[:, channels.var(axis=0, dtype=np.float64).argmax()]
    return samples / max(1, float(np.abs(samples).max()))
