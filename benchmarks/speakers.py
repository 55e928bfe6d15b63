"""Synthetic people, who say the answers in the benchmark of speech."""

import shutil
import subprocess
import sys
import wave
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from palace_tui.settings.home import find_home
from palace_tui.speech.catalogue import VOICES, Model
from palace_tui.speech.install import install_from_hub, is_whole
from palace_tui.speech.sound import Samples, read_clip
from palace_tui.speech.store import models_folder

# isort: split
# These come last, because importing palace_tui.speech turns off their telemetry.
import onnxruntime
from piper import PiperVoice, SynthesisConfig

MODELS = models_folder(find_home().data)
ESPEAK_WORDS_A_MINUTE = 165


class Speaker(NamedTuple):
    engine: Literal["piper", "flite", "espeak-ng"]
    voice: str

    def __str__(self) -> str:
        return f"{self.engine} {self.voice}"

    def say(self, text: str, speed: float) -> Samples:
        with TemporaryDirectory() as folder:
            path = Path(folder, "said.wav")
            if self.engine == "piper":
                self._say_with_piper(text, speed, path)
            elif self.engine == "flite":
                run(
                    "flite",
                    "-voice",
                    self.voice,
                    "--setf",
                    f"duration_stretch={1 / speed}",
                    "-t",
                    text,
                    "-o",
                    path,
                )
            else:
                run(
                    "espeak-ng",
                    "-v",
                    self.voice,
                    "-s",
                    round(ESPEAK_WORDS_A_MINUTE * speed),
                    "-w",
                    path,
                    text,
                )
            return read_clip(path)

    def _say_with_piper(self, text: str, speed: float, path: Path) -> None:
        """Speak with Piper's random variation, which palace's own voice leaves out so as to be clearer."""
        with wave.open(str(path), "wb") as file:
            piper_voice(self.voice).synthesize_wav(text, file, SynthesisConfig(length_scale=1 / speed))


@cache
def piper_voice(name: str) -> PiperVoice:
    model = VOICES[name]
    download(model)
    onnxruntime.set_seed(0)
    return PiperVoice.load(MODELS / model.name / f"{model.name}.onnx")


def download(model: Model) -> None:
    if not is_whole(MODELS / model.name):
        print(f"Downloading {model.name}...", file=sys.stderr)
        install_from_hub(model, MODELS, lambda _: None)


def run(program: str, *arguments: object) -> None:
    if not shutil.which(program):
        sys.exit(f"This benchmark needs {program}. Install the package of that name.")
    subprocess.run([program, *map(str, arguments)], check=True)
