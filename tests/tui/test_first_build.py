"""A first palace, built by clicks and keys in a real pseudo-terminal. Its steps are counted, not timed."""

import sys
from collections import Counter

import pytest
import yaml
from PIL import Image

pytest.importorskip("termios")

from benchmarks.terminal import Terminal

SECONDS = {"characters": 60 / (40 * 5), "clicks": 1.5, "keys": 1.0}  # 40 words a minute
ENTER, DOWN, ESCAPE = "\r", "\x1b[B", "\x1b"
PLACES = {
    "The kettle": "Olfactory nerve",
    "The fridge": "Optic nerve",
    "The sink": "Oculomotor nerve",
    "The window": "Trochlear nerve",
    "The toaster": "Trigeminal nerve",
    "The oven": "Abducens nerve",
    "The table": "Facial nerve",
    "The clock": "Vestibulocochlear nerve",
    "The fruit bowl": "Glossopharyngeal nerve",
    "The back door": "Vagus nerve",
}
PICTURE = range(7, 73), range(22)
"""The cells of a 3:2 photograph at 80x24."""


class Hands:
    def __init__(self, terminal):
        self.terminal, self.steps = terminal, Counter()

    def press(self, key, then=None):
        self._do("keys", 1, key, then)

    def type(self, text):
        self._do("characters", len(text), text, None)

    def click(self, x, y):
        self._do("clicks", 1, f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m", None)

    def _do(self, kind, steps, codes, then):
        self.steps[kind] += steps
        self.terminal.press(codes)
        if then:
            self.terminal.wait_for(then)
        self.terminal.read_for(0.02)


def test_ten_places_are_marked_filled_and_walked_in_under_three_minutes(tmp_path, home, monkeypatch):
    Image.radial_gradient("L").resize((1200, 800)).save(tmp_path / "kitchen.jpg")
    cells = [(14 + 13 * (place % 5), 5 + 10 * (place // 5)) for place in range(len(PLACES))]
    monkeypatch.setenv("HOME", str(tmp_path))
    with Terminal([sys.executable, "-m", "palace_tui"]) as terminal:
        you = Hands(terminal)
        terminal.wait_for("of your own")
        for key in ("\t", DOWN):
            you.press(key)
        you.press(ENTER, then="A new palace")
        you.type("My flat")
        you.press(ENTER, then="first room")
        you.type("Kitchen")
        you.press(ENTER, then="go down for a photograph")
        you.press(DOWN, then="Enter chooses a photograph")
        you.press(ENTER, then="kitchen.jpg")
        you.press(ENTER, then="first thing")
        for place, cell in zip(PLACES, cells, strict=True):
            you.click(*cell)
            you.type(place)
        you.press(ESCAPE, then="10 to fill")
        for concept in PLACES.values():
            you.type(concept)
            you.press(ENTER)
        you.press(" ", then="Say its concept aloud")
        terminal.wait_for("1/10")
        assert b"The kettle" in terminal.output

    (room,) = yaml.safe_load((home / "palaces" / "my-flat.yaml").read_text())["rooms"]
    assert (home / "palaces" / room["scene"]).is_file()
    assert [(each["object"], each["concept"]) for each in room["stations"]] == list(PLACES.items())
    for station, cell in zip(room["stations"], cells, strict=True):
        x, y, width, height = station["spot"]
        clicked = [100 * (axis.index(at) + 0.5) / len(axis) for axis, at in zip(PICTURE, cell, strict=True)]
        assert [x + width / 2, y + height / 2] == pytest.approx(clicked, abs=0.02)
    seconds = sum(SECONDS[kind] * steps for kind, steps in you.steps.items())
    print(dict(you.steps), f"{seconds:.0f} s")
    assert seconds < 180
