"""Keys, clicks and pastes that arrive together do what they would do if they came slowly."""

import asyncio

import pytest
from textual.events import Key, MouseDown, MouseUp
from textual.screen import Screen

from palace_tui.tui import input_queue


def click(x, y):
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in (MouseDown, MouseUp)]


@pytest.mark.parametrize(
    ("keys", "then"),
    [
        ("T enter enter", "Walk the room"),
        ("p enter enter", "Walk the room"),
        ("L 5 enter enter enter", "5  The toolbox"),
        ("ctrl+p pageup escape enter", "Walk the room"),
        ("ctrl+p t o o l b o x enter right", "6  The maze"),
        ("ctrl+p t h e m e enter escape enter", "Walk the room"),
        ("enter enter i O w l ctrl+s escape enter", "Owl"),
        ("f1 escape f1 enter s g 7 enter", "The mirror"),
        ("l escape w space l escape 3", "without a hitch"),
        ("L 2 enter n space space space space space space space space", "Lesson 3: check"),
    ],
)
async def test_keys_in_one_batch_leave_the_screen_that_slow_keys_leave(launch, monkeypatch, home, keys, then):
    async with launch() as you:
        await you.send(*keys.split())
        assert then in you.sees
        together = you.sees
    monkeypatch.setenv("PALACE_HOME", str(home / "slowly"))
    async with launch() as you:
        for key in keys.split():
            await you.send(key)
        assert you.sees == together


async def test_a_double_click_outside_the_palette_closes_only_the_palette(launch):
    async with launch() as you:
        await you.send("enter", "ctrl+p", *click(0, 0), *click(0, 0))
        assert "Walk the room" in you.sees
        assert "Search for" not in you.sees


async def test_a_click_lands_on_what_the_keys_before_it_have_drawn(launch, log):
    async with launch() as you:
        await you.press("w space")
        y, line = next((y, line) for y, line in enumerate(you.lines) if "Instant" in line)
        await you.send("escape", "w", "space", *click(line.index("Instant"), y))
    assert log() == [(1, 4, True)]


async def test_keys_after_the_last_one_do_nothing(launch, log):
    async with launch() as you:
        await you.send("q", "w", "space", "3")
    assert log() == []


@pytest.mark.parametrize("opening", ["ctrl+p", "T"])
async def test_paging_a_list_that_has_no_space_does_nothing(launch, opening):
    async with launch(size=(3, 2)) as you:
        await you.send(opening, "pagedown", "pageup", "escape")
        await you.pilot.resize_terminal(80, 24)
        await you.wait()
        assert "Step in" in you.sees


async def test_keys_go_on_when_a_screen_closes_before_it_is_drawn(launch, monkeypatch):
    class Closing(Screen):
        def _invoke_later(self, callback, sender):
            """Closes just as it is asked to call back after its next frame."""
            self.dismiss()

    monkeypatch.setattr(input_queue, "LONGEST_WAIT", None)
    async with launch() as you:
        await you.app.push_screen(Closing())
        you.app.input_queue.add(Key("right", None))
        you.app.input_queue.add(Key("enter", "\r"))
        async with asyncio.timeout(30):  # only so that a failure does not hang
            await you.app.input_queue.join()
        assert "Walk the room" in you.sees
