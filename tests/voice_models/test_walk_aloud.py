"""`--speak` from end to end: the real command, models and sound library, in a virtual room."""

import json
import subprocess

import pytest

from palace_tui.speech.sound import resample
from palace_tui.voice.tones import CueFinder
from tests.voice_models.room import Learner, virtual_room


@pytest.fixture
def room():
    with virtual_room() as opened:
        yield opened


@pytest.fixture
def start(room, synthesiser, solar):
    learners = []

    def run(*args, **more):
        learners.append(Learner(room, synthesiser, *args, **more))
        return learners[-1]

    yield run
    for learner in learners:
        learner.process.kill()


def test_a_walk_with_a_miss_an_undo_a_silence_and_devices_that_vanish(room, start, log):
    you = start("walk", "--to", 5, "--speak")
    you.says("Mercury.")
    you.says("Jupiter.")
    assert 'Wrong: "Jupiter"' in you.waits_for("3  The sink")
    assert log() == [(1, 3, True), (2, 1, True)]

    you.says("Undo that.")
    assert "2  The fridge" in you.says("Venus.")
    you.waits_for("3  The sink")
    assert you.waits_for("Paused").count("Listening") == 2
    assert log() == [(1, 3, True), (2, 3, True)]

    you.says("Go on.")
    you.says("Earth.")
    assert "4  The mat" in you.waits_for("Listening")
    room.unplug_microphone()
    you.waits_for("The microphone has gone.")
    you.types("", "2")
    you.waits_for("5  The stairs")

    room.close()
    you.types("")
    you.waits_for("The speaker has gone.")
    you.types("3", "")
    you.waits_for("5 stations without a hitch")
    assert you.process.wait() == 0
    assert [grade for _, grade, _ in log()] == [3, 3, 3, 2, 3]


@pytest.mark.parametrize("milliseconds_later", [30, 900])
def test_it_never_takes_its_own_voice_for_an_answer(room, start, log, milliseconds_later):
    room.let_microphone_hear_speaker(milliseconds_later)
    you = start("walk", "--to", 2, "--speak", stdin=subprocess.DEVNULL)
    assert "Heard" not in you.waits_for("Paused")
    you.says("Go on.", seconds_later=2)
    you.says("Mercury.", seconds_later=2)
    assert you.says("Please stop.", seconds_later=2).count("Heard") == 1
    assert you.process.wait() == 0 and log() == [(1, 3, True)]


def test_no_speech_passes_for_the_cue(synthesiser, study):
    for room in study.palace.rooms:
        speech = resample(synthesiser.say(f"Walk to 16. {room.name}. {room.onward}"), synthesiser.rate)
        assert not any(CueFinder().is_in(speech[offset:]) for offset in range(0, 256, 64))


def test_with_no_such_microphone_it_reads_aloud_and_takes_keys(room, start, palace, log):
    palace("config", "microphone", "headset")
    speaker = room.record("speaker", 8000)
    you = start("walk", "--to", 1, "--speak")
    you.waits_for('No microphone is called "headset"')
    while not any(speaker.stdout.read(4000)):
        assert you.process.poll() is None
    speaker.kill()
    you.types("", "3", "")
    assert you.process.wait() == 0 and log() == [(1, 3, True)]


def test_voice_test_hears_the_microphone(start):
    you = start("voice", "test", "--station", 2, "--json")
    you.says("Venus.")
    assert json.loads(you.waits_for("heard"))["result"] == "right"


def test_voice_test_says_when_the_microphone_gives_no_sound(start):
    you = start("voice", "test")
    assert "may be muted" in you.waits_for("No speech was heard.")
