"""The delay and the memory of a walk aloud: the real app, with its scenes, in a virtual room.

    python -m benchmarks.walk_aloud [--to 30]

It needs what `make test-voice` installs, and the voice `ljspeech`, which plays the learner. Linux only.
"""

import argparse
import os
import statistics
import sys
import time
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread

import numpy as np

from benchmarks.speed import peak_megabytes
from benchmarks.terminal import Terminal
from palace_tui.api import load_palace
from palace_tui.settings.home import find_home
from palace_tui.speech.sound import RATE
from palace_tui.speech.store import models_folder
from palace_tui.speech.synthesiser import Synthesiser
from palace_tui.voice.tones import CueFinder
from tests.voice_models.room import virtual_room

BLOCK_BYTES = 4 * RATE // 100
AUDIBLE = 0.01
EVERY_SO_MANY_IS_WRONG = 5


class Recorder:
    """Notes when a device carries sound, and when it carries the cue."""

    def __init__(self, room, device):
        self.loud_at, self.cues = [], SimpleQueue()
        Thread(target=self._record, args=(room.record(device, RATE),), daemon=True).start()

    def _record(self, process):
        finder, last_cue = CueFinder(), 0
        while len(data := process.stdout.read(BLOCK_BYTES)) == BLOCK_BYTES:
            block, now = np.frombuffer(data, np.float32), time.perf_counter()
            if np.abs(block).max() > AUDIBLE:
                self.loud_at.append(now)
            if finder.is_in(block) and now > last_cue + 1:
                last_cue = now
                self.cues.put(now)


def walk(room, terminal, learner, palace, last):
    """Answer each station once. Return the delays in seconds, by verdict."""
    air, speaker = Recorder(room, "air"), Recorder(room, "speaker")
    delays = {"Right": [], "Wrong": [], "Unsure": []}

    def say(words):
        sound = learner.say(words, palace.pronunciations)
        while speaker.cues.empty():
            assert terminal.process.poll() is None, "palace has ended"
            terminal.read_for(0.05)
        speaker.cues.get()
        terminal.read_for(0.5)
        terminal.output = b""
        began = time.perf_counter()
        room.play(sound, learner.rate)
        return began

    for number in range(1, last + 1):
        is_wrong = number % EVERY_SO_MANY_IS_WRONG == 0
        began = say(palace.station(number + 20 if is_wrong else number).concept)
        terminal.wait_for(("Right:", "Wrong:", "Unsure about"))
        terminal.read_for(0.5)
        verdict = next(each for each in delays if each.encode() in terminal.output)
        # The cue is over before the answer starts, so the speaker's next sound is the verdict's tone.
        toned = next(moment for moment in speaker.loud_at if moment > began)
        delays[verdict].append(toned - max(moment for moment in air.loud_at if moment < toned))
        if verdict == "Unsure":
            say("Yes, I had it.")
    return delays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=int, default=30, help="how many stations to answer, up to 60")
    last = parser.parse_args().to
    models, palace = models_folder(find_home().data), load_palace("workshop")
    learner = Synthesiser(models, "ljspeech")
    command = [sys.executable, "-m", "palace_tui", "walk", "--to", str(last + 1), "--speak"]
    with virtual_room() as room, TemporaryDirectory() as home:
        environment = room.environment | {"PALACE_HOME": home, "PALACE_VOICE_MODELS": str(models)}
        with Terminal(command, env=environment) as terminal:
            delays = walk(room, terminal, learner, palace, last)
            megabytes = peak_megabytes(terminal)
    print(f"On {os.cpu_count()} cores, from the end of speech to the verdict's tone:")
    delays["All"] = [delay for each in delays.values() for delay in each]
    for verdict, each in delays.items():
        if each:
            median, longest = statistics.median(each), max(each)
            print(f"  {verdict}: {len(each)} answers, median {median:.2f} s, longest {longest:.2f} s")
    print(f"The peaks of the app, the painter and the voice add up to {megabytes:.0f} MB.")


if __name__ == "__main__":
    main()
