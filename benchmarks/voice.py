"""Measures how fairly and how quickly spoken answers are heard. docs/figures.md gives the results.

python -m benchmarks.voice [--held-out] [--faults] [--digits FOLDER] [--latency] [--cache FOLDER]

It needs the `voice` extra, and downloads the models that it lacks. The development answers are to the
even stations, and the held-out ones to the odd stations, mostly in other voices. Those are left alone unless
asked for, so that nothing is tuned on them.
"""

import argparse
import csv
import hashlib
import json
import resource
import sys
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.judge import palace_of, percent
from palace_tui.api import load_palace
from palace_tui.hearing.listener import Listener, sounds_in
from palace_tui.hearing.meaning import Asked, Heard, Interpreter
from palace_tui.hearing.requests import Request
from palace_tui.hearing.turn import Turn
from palace_tui.judge import judge
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Transcript
from palace_tui.settings.home import find_home
from palace_tui.speech.catalogue import RECOGNISERS, VOICES
from palace_tui.speech.detector import Detector
from palace_tui.speech.endpointing import FRAME
from palace_tui.speech.install import install_from_hub
from palace_tui.speech.recogniser import Recogniser
from palace_tui.speech.sound import RATE, Samples, read_clip, resample
from palace_tui.speech.store import models_folder
from palace_tui.speech.synthesiser import Synthesiser
from tests.noises import NOISES, pink_noise

ANSWERS = Path(__file__).with_name("spoken")
MODELS = models_folder(find_home().data)
VOICES_OF = {"development": ("john", "kristin"), "held-out": ("norman", "ljspeech", "cori", "john")}
DIGITS = ("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
NOISE_BELOW_SPEECH_DB = 10
SECONDS_BEFORE, SECONDS_AFTER = 0.5, 3
TRIES_OF_EACH_NOISE = 12
ANSWERS_TIMED = 20
AUDIBLE = 0.02
TARGETS = "80% of right accepted (70% with noise), 2% of right rejected, 2% of wrong accepted"


class Answer(NamedTuple):
    number: int
    text: str
    label: str
    voice: str


def answers_in(group: str) -> list[Answer]:
    """Return a group's answers. Its voices take turns to say them."""
    with (ANSWERS / f"{group}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    voices = VOICES_OF[group]
    return [
        Answer(int(row["station"]), row["answer"], row["label"], voices[position % len(voices)])
        for position, row in enumerate(rows)
    ]


@cache
def synthesiser(voice: str) -> Synthesiser:
    download(VOICES[voice])
    return Synthesiser(MODELS, voice)


def download(model) -> None:
    if not (MODELS / model.name).exists():
        print(f"Downloading {model.name}...", file=sys.stderr)
        install_from_hub(model, MODELS, lambda _: None)


def spoken(text: str, voice: str, palace: Palace) -> Samples:
    return resample(synthesiser(voice).say(text, palace.pronunciations), synthesiser(voice).rate)


def in_a_room(clip: Samples, is_noisy: bool = False) -> Samples:
    """Return the clip with quiet around it, or with noise around it and under it."""
    padded = np.pad(clip, (round(SECONDS_BEFORE * RATE), SECONDS_AFTER * RATE))
    if not is_noisy:
        return padded
    level = clip.std() / 10 ** (NOISE_BELOW_SPEECH_DB / 20)
    return padded + level * pink_noise(np.random.default_rng(zlib.crc32(clip.tobytes())), len(padded))


class Bench:
    """Hears sound as a walk would. Clips and transcripts are kept, so a change of rules is quick to try."""

    def __init__(self, folder: Path, model: str) -> None:
        self.folder = folder
        self.model = model
        self.detector = Detector()
        self.recogniser = Recogniser(MODELS, model)

    def clip(self, text: str, voice: str, palace: Palace) -> Samples:
        path = self._path(f"{voice} {text}".encode(), ".npy")
        if not path.exists():
            np.save(path, spoken(text, voice, palace))
        return np.load(path)

    def hear(self, sound: Samples, palace: Palace, asked: Asked | None) -> Heard:
        interpreter = Interpreter(palace, sounds_in(palace), asked)
        turn = Turn(self.detector.start(), lambda speech: interpreter.interpret(self._transcriber(speech)))
        return turn.feed(sound) or Heard("")

    def _transcriber(self, speech: Samples):
        listened = cache(partial(self.recogniser.listen_to, speech))

        def transcribe(prompt: str) -> Transcript:
            path = self._path(speech.tobytes() + f"{self.model} {prompt}".encode(), ".json")
            if not path.exists():
                path.write_text(json.dumps(listened()(prompt)))
            return Transcript(*json.loads(path.read_text()))

        return transcribe

    def _path(self, key: bytes, suffix: str) -> Path:
        return self.folder / f"{hashlib.sha256(key).hexdigest()}{suffix}"


def outcome(heard: Heard) -> str:
    if heard.verdict:
        return heard.verdict.result
    return "request" if heard.request else "unheard"


def shares(outcomes: Counter) -> str:
    names = {"right": "accepted", "wrong": "rejected"}
    order = ("right", "unsure", "wrong", "request", "unheard")
    total = outcomes.total()
    parts = [f"{names.get(key, key)} {outcomes[key]} ({percent(outcomes[key], total):.1f}%)" for key in order]
    return f"of {total}: {', '.join(parts)}"


def report_answers(bench: Bench, palace: Palace, group: str, show_faults: bool) -> None:
    print(f"Answers, {group}. Targets: {TARGETS}")
    for label in ("right", "wrong", "near miss"):
        answers = [answer for answer in answers_in(group) if answer.label == label]
        typed = Counter(judge(palace, answer.number, answer.text).result for answer in answers)
        print(f"  {label}, typed {shares(typed)}")
        for condition in ("clean", "noisy"):
            outcomes = Counter()
            for answer in answers:
                sound = in_a_room(bench.clip(answer.text, answer.voice, palace), condition == "noisy")
                heard = bench.hear(sound, palace, Asked(answer.number))
                outcomes[outcome(heard)] += 1
                if show_faults and heard.is_right != (label == "right"):
                    print(f"      {answer.number} {answer.text!r} as {heard.text!r}: {outcome(heard)}")
            print(f"  {label}, {condition} {shares(outcomes)}", flush=True)


def report_requests(bench: Bench, palace: Palace, group: str, show_faults: bool) -> None:
    """Say each request in each voice. A yes or a no answers "did you have it?", and the rest a station."""
    for condition in ("clean", "noisy"):
        understood = judged = 0
        tries = [(request, voice) for request in Request for voice in VOICES_OF[group]]
        for number, (request, voice) in enumerate(tries):
            sound = in_a_room(bench.clip(f"{request.value}.", voice, palace), condition == "noisy")
            heard = bench.hear(sound, palace, None if request in (Request.YES, Request.NO) else Asked(number))
            understood += heard.request is request
            judged += outcome(heard) in ("right", "wrong")
            if show_faults and heard.request is not request:
                print(f"      {request.value!r} as {heard.text!r}: {outcome(heard)}")
        print(f"  requests, {condition}: {understood} of {len(tries)} understood, {judged} graded as answers")


def report_noises(bench: Bench, palace: Palace, group: str) -> None:
    rng = np.random.default_rng(zlib.crc32(group.encode()))
    for name, make in NOISES.items():
        sounds = [in_a_room(make(rng), is_noisy=each % 2 == 1) for each in range(TRIES_OF_EACH_NOISE)]
        heard = [bench.hear(sound, palace, Asked(number)) for number, sound in enumerate(sounds)]
        texts = [each.text for each in heard if each.text]
        print(f"  {name}: {len(texts)} of {len(sounds)} taken for speech (target none)", *texts)


def report_digits(bench: Bench, folder: Path) -> None:
    """Hear each DIGIT_*.wav at its own station, and as a wrong answer at the next."""
    palace = palace_of(list(DIGITS))
    clips = [(int(path.name[0]), in_a_room(read_clip(path))) for path in sorted(folder.glob("[0-9]_*.wav"))]
    print("Digits in human voices")
    for label, step in (("right", 0), ("wrong", 1)):
        heard = [bench.hear(clip, palace, Asked((digit + step) % len(DIGITS) + 1)) for digit, clip in clips]
        print(f"  {label} {shares(Counter(map(outcome, heard)))}")


def live(sound: Samples, start: float) -> Iterator[Samples]:
    """Yield the sound's frames no sooner than a microphone would."""
    for end in range(FRAME, len(sound), FRAME):
        time.sleep(max(0, start + end / RATE - time.monotonic()))
        yield sound[end - FRAME : end]


def report_latency(palace: Palace, model: str) -> None:
    listener = Listener(palace, MODELS, model)
    answers = answers_in("development")
    delays = {True: [], False: []}
    for answer in answers[:: len(answers) // ANSWERS_TIMED][:ANSWERS_TIMED]:
        synthesiser("john").say(palace.station(answer.number).image)  # its memory counts too
        sound = in_a_room(spoken(answer.text, "john", palace))
        end_of_speech = np.flatnonzero(np.abs(sound) > AUDIBLE)[-1] / RATE
        turn, start = listener.listen(Asked(answer.number)), time.monotonic()
        if heard := next(filter(None, map(turn.feed, live(sound, start))), None):
            delays[heard.is_right].append(time.monotonic() - start - end_of_speech)
    print("End of speech to the verdict (target: a median under 1.2 s)")
    groups = {"all": delays[True] + delays[False], "accepted": delays[True], "others": delays[False]}
    for name, seconds in groups.items():
        print(f"  {name}, {len(seconds)}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")
    bytes_in_unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_in_unit
    print(f"Peak memory, with the voice and without the app: {peak / 1e6:.0f} MB (target 600)")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the hearing of spoken answers.")
    parser.add_argument("--held-out", action="store_true", help="measure the held-out answers instead")
    parser.add_argument("--faults", action="store_true", help="list the misheard development answers")
    parser.add_argument(
        "--digits", type=Path, metavar="FOLDER", help="measure only these files, as 7_name.wav"
    )
    parser.add_argument("--latency", action="store_true", help="measure only the delay and the memory")
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keep clips and transcripts here")
    parser.add_argument("--model", choices=RECOGNISERS, default="base")
    args = parser.parse_args()

    download(RECOGNISERS[args.model])
    palace = load_palace()
    if args.latency:
        report_latency(palace, args.model)
        return
    with TemporaryDirectory() as temporary:
        bench = Bench(args.cache or Path(temporary), args.model)
        bench.folder.mkdir(parents=True, exist_ok=True)
        if args.digits:
            report_digits(bench, args.digits)
            return
        group = "held-out" if args.held_out else "development"
        show_faults = args.faults and not args.held_out
        report_answers(bench, palace, group, show_faults)
        report_requests(bench, palace, group, show_faults)
        report_noises(bench, palace, group)


if __name__ == "__main__":
    main()
