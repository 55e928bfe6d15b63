from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from palace_tui.course.disk import BUNDLED, bundled_path
from palace_tui.course.faults import Faults
from palace_tui.course.load import load_palace
from palace_tui.course.reader import read_palace, tidy_picture
from palace_tui.course.write import palace_text
from palace_tui.files.decoding import decode
from palace_tui.model.palace import Closing, Link, Palace, Question, Room, Station, Thread
from palace_tui.model.text import clean, one_line

SIGNS = [
    *"ab n:#-'\"\\|>[]{},&*!%@`?~\n\t\xa0\u0303\u2028\ufeff\u3000é水😀",
    ": ",
    " #",
    "No",
    "010",
    "---",
    "\n ",
]
texts = st.one_of(st.lists(st.sampled_from(SIGNS), max_size=8).map("".join), st.text(max_size=12)).map(clean)
phrases = texts.map(one_line).filter(bool)
prose = texts.map(str.strip)


def read(text, path):
    faults = Faults(path)
    palace = read_palace(decode(text.encode()), faults).palace
    assert (faults.errors, faults.warnings) == ([], [])
    return without_lines(palace)


def without_lines(palace):
    return palace._replace(
        rooms=tuple(room._replace(line=0) for room in palace.rooms),
        stations=tuple(station._replace(line=0) for station in palace.stations),
    )


@settings(max_examples=120)
@given(phrases, prose, texts.map(tidy_picture), st.integers(0, 1))
def test_any_text_loads_back_equal(phrase, text, picture, start):
    question = Question(phrase, f"{phrase} so", (phrase,), text, recalls=start)
    extras = (text, picture, text, (phrase, phrase), text, (Link(start, text),), (question,))
    station = Station(start, phrase, phrase, phrase, phrase, *extras, has_id=True)
    closing = Closing(phrase, text, text)
    room = Room(phrase, phrase, range(start, start + 1), phrase, phrase, text, text, "climbing", closing)
    threads = (Thread(phrase, phrase, (start,), text),)
    palace = Palace(phrase, Path("any.yaml"), (room,), (station,), phrase, text, text, threads, None, True)
    written = palace_text(palace)
    assert read(written, palace.path) == palace
    as_other_programs_read_it = yaml.load(written, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    assert as_other_programs_read_it["rooms"][0]["stations"][0]["concept"] == phrase


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_palace_loads_back_equal(name):
    palace = without_lines(load_palace(bundled_path(name)))
    assert read(palace_text(palace), palace.path) == palace


def test_the_file_is_plain_to_read(save):
    source = (
        '{id: h, rooms: [{name: Hall, stations: [{id: m, object: The mat, concept: No, image: "a\\nb"}]}]}'
    )
    assert palace_text(load_palace(save(source))) == (
        "format: 1\nid: h\ntitle: house\n\nrooms:\n  - id: hall\n    name: Hall\n    stations:\n"
        '      - id: m\n        object: The mat\n        concept: "No"\n        image: |\n'
        "          a\n          b\n"
    )
