import numpy as np
import pytest
import soundfile

from palace_tui.speech.sound import RATE, resample
from tests.noises import NOISES


@pytest.mark.parametrize(
    ("rate", "channels", "kind"), [(8_000, 1, "PCM_U8"), (44_100, 2, "PCM_24"), (48_000, 2, "FLOAT")]
)
def test_any_wav_is_heard(palace, synthesiser, tmp_path, rate, channels, kind):
    sound = resample(synthesiser.say("Positional encoding."), synthesiser.rate, rate)
    soundfile.write(tmp_path / "a.wav", np.column_stack([sound] * channels), rate, kind)
    assert palace("voice", "test", tmp_path / "a.wav", "--station", 42, "--json").json["result"] == "right"


def test_noise_has_no_result(palace, tmp_path):
    rng = np.random.default_rng(0)
    soundfile.write(tmp_path / "a.wav", np.concatenate([make(rng) for make in NOISES.values()]), RATE)
    heard = palace("voice", "test", tmp_path / "a.wav", "--json").json
    assert (heard["heard"], heard["result"]) == ("", None)


def test_a_file_that_cannot_be_heard_is_explained(palace, tmp_path):
    (tmp_path / "text.wav").write_text("No sound")
    soundfile.write(tmp_path / "long.wav", np.zeros(31 * RATE), RATE)
    whole = (tmp_path / "long.wav").read_bytes()
    (tmp_path / "open.wav").write_bytes(whole[:40] + bytes(4) + whole[44:])  # its length was never filled in
    causes = {
        "text": "no sound file",
        "long": "over 30 seconds",
        "absent": "Cannot read",
        "open": "not finished",
    }
    for name, cause in causes.items():
        status, _, error = palace("voice", "test", tmp_path / f"{name}.wav")
        assert status == 1
        assert cause in error


def test_setup_asks_first(palace, tmp_path, monkeypatch):
    monkeypatch.setenv("PALACE_VOICE_MODELS", str(tmp_path / "models"))
    status, said, _ = palace("voice", "setup", lines=["n"])
    assert status == 1
    assert "357 MB" in said
    assert not (tmp_path / "models").exists()


def test_setup_takes_another_machines_models(palace, models, tmp_path, monkeypatch):
    monkeypatch.setenv("PALACE_VOICE_MODELS", str(tmp_path / "models"))
    assert palace("voice", "setup", "--from", models).status == 0
    assert (tmp_path / "models" / "whisper-base.en" / "model.bin").is_file()


def test_setup_names_every_file_that_a_folder_lacks(palace, tmp_path, monkeypatch):
    monkeypatch.setenv("PALACE_VOICE_MODELS", str(tmp_path / "models"))
    status, _, error = palace("voice", "setup", "--from", tmp_path)
    assert (status, error.count("/resolve/")) == (1, 5)
