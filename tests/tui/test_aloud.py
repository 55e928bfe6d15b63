"""The app with the voice, with words in the place of sound."""

import pytest

from palace_tui.voice.messages import Fault, Lost
from tests.stand_in_voice import SILENCE


async def say(you, voice, *replies):
    for reply in replies:
        voice.hear(reply)
        for _ in range(3):  # the verdict, its end, and the next question
            await you.wait()


async def test_one_choice_in_the_menu_starts_the_days_work_aloud(launch, voice, palace, solar, travel, log):
    palace("walk", "--to", 2, grades="33")
    palace("config", "facts", "off")
    palace("config", "typing", "on")
    travel(3)
    async with launch() as you:
        await you.press("menu:aloud")
        await you.wait()
        assert "● Listening" in you.sees and "Say its concept aloud" in you.sees
        await say(you, voice, "Mercury")
        assert "Mercury" not in you.sees and "The fridge" in you.sees
        await say(you, voice, "stop")
        assert len(you.app.screen_stack) == 1 and not voice.is_running
    assert log()[-1] == (1, 3, True)


async def test_keys_and_speech_take_turns(launch, voice, palace, solar, log):
    palace("lesson", 3)
    async with launch() as you:
        await you.press("w f9 space")
        assert voice.said[-1] == "Mercury. Did you have it?"
        await say(you, voice, "yes", "Venus")
        await you.press("space 2")
        assert "3 stations" in you.sees and voice.said[-1].startswith("3 stations")
        await say(you, voice, SILENCE)
        assert "The microphone is off" in you.sees and not voice.is_running
        await you.press("f9")
        assert voice.is_running and voice.said[-1].startswith("3 stations")
        await you.press("u")
        assert voice.is_running and voice.said[-1].endswith("The sink.")
    assert [grade for _, grade, _ in log()] == [3, 3]


async def test_space_ends_a_pause_and_reveals_nothing(launch, voice, solar):
    async with launch() as you:
        await you.press("w f9")
        await say(you, voice, "pause", "A private word")
        assert "Paused" in you.sees and "private" not in you.sees
        await you.press("space")
        await you.wait()
        assert "● Listening" in you.sees and "Mercury" not in you.sees


@pytest.mark.parametrize("said", [[], ["pause"]])
async def test_it_does_not_listen_behind_a_lesson(launch, voice, solar, said):
    async with launch() as you:
        await you.press("w f9")
        await say(you, voice, *said)
        await you.press("l")
        assert voice.lines[-1][:3] == ("", None, 0)
        await you.press("escape")
        assert voice.said[-1] == "The kettle." and voice.lines[-1].seconds_to_wait


async def test_a_reply_that_a_key_has_overtaken_is_dropped(launch, voice, palace, solar, log):
    palace("lesson", 3)
    async with launch() as you:
        await you.press("w f9")
        first_question = voice.lines[-1]
        await you.press("space 3")
        voice.lines.append(first_question)
        await say(you, voice, "Jupiter")
        assert "The fridge" in you.sees and "Wrong" not in you.sees
    assert log() == [(1, 3, True)]


async def test_after_a_device_is_lost_keys_go_on_and_the_voice_can_be_tried_again(
    launch, voice, palace, solar
):
    palace("lesson", 3)
    async with launch() as you:
        await you.press("w f9")
        await say(you, voice, Fault(Lost.HEARING, "The microphone has gone."))
        await you.press("space 3")
        assert "Reading aloud. The microphone has gone." in you.sees and voice.said[-2:] == [
            "Mercury.",
            "The fridge.",
        ]
        await you.press("f9")
        assert "Reading aloud" not in you.sees and not voice.is_running
        await you.press("f9")
        await say(you, voice, Fault(Lost.EVERYTHING, "The speaker has gone."))
        await you.press("space")
        assert "No voice. The speaker has gone." in you.sees and "Venus" in you.sees and not voice.is_running


async def test_what_was_heard_stays_text(launch, voice, solar):
    async with launch() as you:
        await you.press("w f9")
        await you.press("space")
        await say(you, voice, "A [bold]planet[/bold] $primary")
        assert "Heard: " in you.sees and "$primary" in you.sees


async def test_without_the_extra_the_app_says_how_to_get_it(launch, solar, monkeypatch):
    monkeypatch.setattr("palace_tui.speech.store.find_spec", lambda name: None)
    async with launch() as you:
        await you.press("menu:aloud")
        assert "[voice]" in you.was_told and len(you.app.screen_stack) == 1
        await you.press("w f9 space")
        assert "[voice]" in you.was_told and "Mercury" in you.sees
