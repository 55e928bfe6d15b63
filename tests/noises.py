"""Made-up sounds that are not speech, at 16 kHz. The benchmark of speech uses them too."""

import numpy as np

RATE = 16_000


def _shaped(samples, gain_at):
    """Return the samples filtered by a function of frequency, with a standard deviation of 1."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    shaped = np.fft.irfft(np.fft.rfft(samples) * gain_at(hertz), len(samples))
    return (shaped / shaped.std()).astype(np.float32)


def pink_noise(rng, length):
    return _shaped(rng.normal(size=length), lambda hertz: np.maximum(hertz, 50) ** -0.5)


def silence(rng):
    """Return the hiss of a quiet room."""
    return pink_noise(rng, 2 * RATE) * rng.uniform(0.0001, 0.01)


def clicks(rng):
    """Return a few keys being pressed."""
    sound = np.zeros(2 * RATE, np.float32)
    for start in rng.integers(0, len(sound) - 800, rng.integers(1, 9)):
        sound[start : start + 800] += rng.normal(0, 0.25, 800) * np.exp(
            -np.arange(800) / rng.uniform(20, 150)
        )
    return sound


def cough(rng):
    """Return bursts of breath that end in a little voice, shaped by the resonances of a throat."""
    resonances = rng.uniform([400, 1200, 2300], [800, 1800, 3000])

    def throat(hertz):
        return sum(1 / (1 + ((hertz - each) / 150) ** 2) for each in resonances)

    bursts = []
    for _ in range(rng.integers(1, 4)):
        seconds = np.arange(round(rng.uniform(0.25, 0.45) * RATE)) / RATE
        pitch = rng.uniform(120, 300) * (1 - seconds)
        voice = (np.cumsum(pitch) / RATE % 1 - 0.5) * 20 * seconds
        burst = _shaped(rng.normal(size=len(seconds)) + voice, throat)
        bursts.append(0.3 * burst * np.minimum(seconds / 0.01, 1) * np.exp(-seconds / 0.1))
    return np.concatenate(bursts, dtype=np.float32)


def breath(rng):
    """Return a breath blown at the microphone."""
    length, pitch = round(rng.uniform(0.4, 1.2) * RATE), rng.uniform(500, 2000)
    air = _shaped(rng.normal(size=length), lambda hertz: 1 / (1 + (hertz / pitch - 1) ** 2))
    return (0.1 * air * np.hanning(length)).astype(np.float32)


def steps(rng):
    """Return a few footsteps on a hollow floor."""
    seconds = np.arange(RATE // 2) / RATE
    thuds = [
        (np.sin(2 * np.pi * rng.uniform(70, 250) * seconds) + rng.normal(0, 0.2, len(seconds)))
        * np.exp(-seconds / rng.uniform(0.02, 0.08))
        for _ in range(rng.integers(1, 5))
    ]
    return 0.4 * np.concatenate(thuds, dtype=np.float32)


def hum(rng):
    """Return the steady buzz and rush of a fan."""
    seconds = np.arange(2 * RATE) / RATE
    buzz = seconds * rng.integers(50, 200) % 1 - 0.5
    return (0.1 * buzz + 0.02 * pink_noise(rng, len(seconds))).astype(np.float32)


NOISES = {
    "silence": silence,
    "clicks": clicks,
    "coughs": cough,
    "breaths": breath,
    "steps": steps,
    "hum": hum,
}
