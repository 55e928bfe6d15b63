"""Measures how fairly and how quickly spoken answers are heard. docs/figures.md gives the results.

python -m benchmarks.voice [--held-out] [--faults] [--digits FOLDER] [--latency] [--cache FOLDER]

It needs the `voice` extra, flite and espeak-ng, and downloads the models that it lacks. The held-out answers
are said in other voices, and only when asked for, so that nothing is tuned on them.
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
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.judge import palace_of, percent
from benchmarks.speakers import MODELS, Speaker, download
from palace_tui.api import load_palace
from palace_tui.hearing.listener import Listener, sounds_in
from palace_tui.hearing.meaning import Asked, Heard, Interpreter
from palace_tui.hearing.requests import Request
from palace_tui.hearing.turn import Turn
from palace_tui.hearing.weighing import understand
from palace_tui.judge import judge
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Transcript
from palace_tui.speech.catalogue import RECOGNISERS, VOICES
from palace_tui.speech.detector import Detector
from palace_tui.speech.endpointing import FRAME
from palace_tui.speech.pronouncing import respelt
from palace_tui.speech.recogniser import EncodedSpeech, Recogniser
from palace_tui.speech.sound import RATE, Samples, read_clip, resample
from palace_tui.speech.synthesiser import Synthesiser
from tests.noises import NOISES, pink_noise

ANSWERS = Path(__file__).with_name("spoken")
SPEAKERS = {
    "development": (
        Speaker("piper", "john"),
        Speaker("flite", "slt"),
        Speaker("piper", "kristin"),
        Speaker("espeak-ng", "en-us"),
        Speaker("flite", "kal16"),
    ),
    "held-out": (
        Speaker("piper", "norman"),
        Speaker("flite", "rms"),
        Speaker("piper", "ljspeech"),
        Speaker("espeak-ng", "en-gb+f3"),
        Speaker("piper", "cori"),
        Speaker("flite", "awb"),
    ),
}
SPEEDS = (1, 0.88, 1.15)
CONDITIONS = ("clean", "noisy")
DIGITS = ("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
NOISE_BELOW_SPEECH_DB = 10
SECONDS_BEFORE, SECONDS_AFTER = 0.5, 3
TRIES_OF_EACH_NOISE = 30
ANSWERS_TIMED = 20
AUDIBLE = 0.02
TARGETS = "80% of right accepted (70% with noise), 2% of right rejected, 2% of wrong accepted"


class Saying(NamedTuple):
    """Something that is said at a station."""

    palace: Palace
    number: int
    text: str
    label: str
    speaker: Speaker
    speed: float


def answers_in(group: str) -> list[Saying]:
    """Return a group's answers. Its speakers take turns, and each round of them has another speed."""
    palaces = {group: load_palace()}
    if group == "held-out":
        palaces["unseen"] = load_palace(ANSWERS / "unseen.yaml")
    speakers, answers = SPEAKERS[group], []
    for name, palace in palaces.items():
        with (ANSWERS / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                rounds, turn = divmod(len(answers), len(speakers))
                speed = SPEEDS[rounds % len(SPEEDS)]
                answers.append(
                    Saying(palace, int(row["station"]), row["answer"], row["label"], speakers[turn], speed)
                )
    return answers


def requests_in(group: str) -> list[Saying]:
    """Return every request from every speaker, each at another station."""
    palace = load_palace()
    pairs = [(request, speaker) for request in Request for speaker in SPEAKERS[group]]
    return [
        Saying(
            palace,
            count % len(palace.stations),
            request.value,
            "request",
            speaker,
            SPEEDS[count % len(SPEEDS)],
        )
        for count, (request, speaker) in enumerate(pairs)
    ]


def in_a_room(clip: Samples, is_noisy: bool = False) -> Samples:
    """Return the clip with quiet around it, or with noise around it and under it."""
    padded = np.pad(clip, (round(SECONDS_BEFORE * RATE), SECONDS_AFTER * RATE))
    if not is_noisy:
        return padded
    level = clip.std() / 10 ** (NOISE_BELOW_SPEECH_DB / 20)
    return padded + level * pink_noise(np.random.default_rng(zlib.crc32(clip.tobytes())), len(padded))


class Cache(NamedTuple):
    """Clips, transcripts and scores are kept in a folder, so that a change of rules is quick to try."""

    folder: Path

    def clip(self, saying: Saying) -> Samples:
        text = respelt(saying.text, saying.palace.pronunciations)
        sentence = text if text.endswith((".", "?")) else f"{text}."
        path = self._path(f"{saying.speaker} {saying.speed} {sentence}".encode(), ".npy")
        if not path.exists():
            np.save(path, saying.speaker.say(sentence, saying.speed))
        return np.load(path)

    def value(self, key: bytes, work_out: Callable):
        path = self._path(key, ".json")
        if not path.exists():
            path.write_text(json.dumps(work_out()))
        return json.loads(path.read_text())

    def _path(self, key: bytes, suffix: str) -> Path:
        return self.folder / f"{hashlib.sha256(key).hexdigest()}{suffix}"


class CachedSpeech:
    """Speech that reaches the recogniser only if the cache lacks a result."""

    def __init__(self, samples: Samples, recogniser: Recogniser, cache: Cache) -> None:
        self._samples, self._recogniser, self._cache = samples, recogniser, cache
        self.seconds = len(samples) / RATE

    def transcribe(self, prompt: str = "") -> Transcript:
        return Transcript(*self._cache.value(self._key(prompt), lambda: self._encoded.transcribe(prompt)))

    def score(self, text: str, prompt: str = "") -> float:
        return self._cache.value(self._key(text, prompt), lambda: self._encoded.score(text, prompt))

    @cached_property
    def _encoded(self) -> EncodedSpeech:
        return self._recogniser.listen_to(self._samples)

    def _key(self, *texts: str) -> bytes:
        return self._samples.tobytes() + repr(texts).encode()


class Bench:
    """Hears sound as a walk would, a turn at a time."""

    def __init__(self, cache: Cache, model: str) -> None:
        self._cache = cache
        self._detector = Detector()
        self._recogniser = Recogniser(MODELS, model)

    def hear(self, sound: Samples, palace: Palace, asked: Asked | None) -> Heard:
        interpreter = Interpreter(palace, sounds_in(palace), asked)

        def interpret(samples: Samples) -> Heard:
            return understand(CachedSpeech(samples, self._recogniser, self._cache), interpreter)

        return Turn(self._detector.start(), interpret).feed(sound) or Heard("")

    def hear_saying(self, saying: Saying, condition: str) -> Heard:
        """Hear it at its station. A yes or a no answers "did you have it?" instead."""
        asked = None if saying.text in (Request.YES.value, Request.NO.value) else Asked(saying.number)
        return self.hear(in_a_room(self._cache.clip(saying), condition == "noisy"), saying.palace, asked)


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


def print_fault(saying: Saying, heard: Heard) -> None:
    print(f"      {saying.number} {saying.speaker}: {saying.text!r} as {heard.text!r}, {outcome(heard)}")


def report_answers(bench: Bench, group: str, show_faults: bool) -> None:
    print(f"Answers, {group}. Targets: {TARGETS}")
    for label in ("right", "wrong", "near miss"):
        answers = [answer for answer in answers_in(group) if answer.label == label]
        typed = Counter(judge(answer.palace, answer.number, answer.text).result for answer in answers)
        print(f"  {label}, typed {shares(typed)}")
        for condition in CONDITIONS:
            results = [(answer, bench.hear_saying(answer, condition)) for answer in answers]
            print(
                f"  {label}, {condition} {shares(Counter(outcome(heard) for _, heard in results))}",
                flush=True,
            )
            if label == "right":
                print_accepted_by(lambda answer: answer.speaker.engine, results)
                print_accepted_by(lambda answer: answer.palace.title, results)
            for answer, heard in results:
                if show_faults and heard.is_right != (label == "right"):
                    print_fault(answer, heard)


def print_accepted_by(kind_of: Callable[[Saying], str], results: list[tuple[Saying, Heard]]) -> None:
    said = Counter(kind_of(answer) for answer, _ in results)
    accepted = Counter(kind_of(answer) for answer, heard in results if heard.is_right)
    print("    accepted:", "; ".join(f"{kind} {accepted[kind]} of {total}" for kind, total in said.items()))


def report_requests(bench: Bench, group: str, show_faults: bool) -> None:
    sayings = requests_in(group)
    for condition in CONDITIONS:
        missed = []
        for saying in sayings:
            heard = bench.hear_saying(saying, condition)
            if heard.request is not Request(saying.text):
                missed.append(outcome(heard))
                if show_faults:
                    print_fault(saying, heard)
        understood = len(sayings) - len(missed)
        print(f"  requests, {condition}: {understood} of {len(sayings)} understood;", dict(Counter(missed)))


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
    clips = [(int(path.name[0]), read_clip(path)) for path in sorted(folder.glob("[0-9]_*.wav"))]
    print("Digits in human voices")
    for (label, step), condition in product((("right", 0), ("wrong", 1)), CONDITIONS):
        heard = [
            bench.hear(in_a_room(clip, condition == "noisy"), palace, Asked((digit + step) % len(DIGITS) + 1))
            for digit, clip in clips
        ]
        print(f"  {label}, {condition} {shares(Counter(map(outcome, heard)))}")


def live(sound: Samples, start: float) -> Iterator[Samples]:
    """Yield the sound's frames no sooner than a microphone would."""
    for end in range(FRAME, len(sound), FRAME):
        time.sleep(max(0, start + end / RATE - time.monotonic()))
        yield sound[end - FRAME : end]


def report_latency(palace: Palace, model: str) -> None:
    download(VOICES["john"])
    listener, voice = Listener(palace, MODELS, model), Synthesiser(MODELS, "john")
    answers = answers_in("development")
    delays = {True: [], False: []}
    for answer in answers[:: len(answers) // ANSWERS_TIMED][:ANSWERS_TIMED]:
        voice.say(palace.station(answer.number).image)  # its memory counts too
        sound = in_a_room(resample(voice.say(answer.text, palace.pronunciations), voice.rate))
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
        cache = Cache((args.cache or Path(temporary)) / args.model)
        cache.folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(cache, args.model)
        if args.digits:
            report_digits(bench, args.digits)
            return
        group = "held-out" if args.held_out else "development"
        show_faults = args.faults and not args.held_out
        report_answers(bench, group, show_faults)
        report_requests(bench, group, show_faults)
        report_noises(bench, palace, group)


if __name__ == "__main__":
    main()
