"""A palace that is exported as CSV or Markdown imports back unchanged."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from palace_tui.api import load_palace
from palace_tui.course.material import read_lesson
from palace_tui.course.reader import tidy_picture
from palace_tui.exchange.assemble import assemble
from palace_tui.exchange.draft import Choices
from palace_tui.exchange.readers import read_source
from palace_tui.exchange.writers import markdown, sheet
from palace_tui.model.palace import Link, Palace, Question, Room, Station
from palace_tui.model.text import one_line

FORMATS = pytest.mark.parametrize(
    ("writer", "name"), [(sheet, "a.csv"), (markdown, "a.md")], ids=["csv", "markdown"]
)

BITS = [
    *"=+-@'\"`*_\\|#,;:()[]<>&~.—→窓🚪 \n\t",
    *("a", "No", "1.0", "007", "1. ", " - ", "**", "```", "<br>", "&amp;", "<!--", "-->", "---", "{{c1::a}}"),
    *("Room 1: ", "Image: ", "Id: ", "Tips", "object", "(one two three)", "[a](#b)"),
]
texts = st.lists(st.sampled_from(BITS), max_size=5).map("".join)
phrases = texts.map(one_line)
names = phrases.filter(bool)
prose = texts.map(str.strip)
pictures = st.text(" /\\`=|'\n", max_size=7).map(tidy_picture)


@st.composite
def palaces(draw):
    start, rooms, stations = draw(st.integers(0, 1)), [], []
    for index in range(draw(st.integers(1, 3))):
        first = start + len(stations)
        room = Room(f"r{index}", draw(names), range(first, first + draw(st.integers(1, 3))))
        rooms.append(room)
        stations += [
            Station(
                *(number, f"{draw(phrases)}{number}x", room.id, draw(names), draw(phrases), draw(prose)),
                *(draw(pictures), draw(prose), tuple(draw(st.lists(names, max_size=2))), draw(prose)),
                links=(Link(start, draw(prose)),) * draw(st.booleans()),
                questions=(Question(draw(names), draw(names), recalls=start),) * draw(st.booleans()),
                has_id=True,
            )
            for number in room.numbers
        ]
    return Palace(draw(names), Path("a.yaml"), tuple(rooms), tuple(stations))


@FORMATS
@settings(max_examples=60, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(original=palaces())
def test_awkward_text_comes_back_whole(writer, name, original, tmp_path):
    (tmp_path / name).write_bytes(writer.render(original))
    back = assemble(read_source(tmp_path / name, Choices()), original.path, "")
    assert back.stations == original.stations
    assert back.rooms == original.rooms


@FORMATS
def test_the_workshop_comes_back_with_its_lessons(writer, name, palace, tmp_path):
    workshop = load_palace()
    (tmp_path / name).write_bytes(writer.render(workshop))
    result = palace("import", tmp_path / name, "--out", tmp_path / "back.yaml", "--yes")
    back = load_palace(tmp_path / "back.yaml")
    assert "Left out" not in result.out
    assert [room[:3] for room in back.rooms] == [room[:3] for room in workshop.rooms]
    assert [each._replace(line=0) for each in back.stations] == [
        each._replace(line=0, lesson=read_lesson(workshop, each)) for each in workshop.stations
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"])
def test_no_cell_is_a_live_formula(text):
    station = Station(1, text, text, text, text, text, f"  {text}", text, (text,), text)
    data = sheet.render(Palace(text, Path("a"), (Room(text, text, range(1, 2)),), (station,)))
    _, row = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert {cell for cell in row[1:] if cell} == {f"'{text}", f"'  {text}"}


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ('{"answer": "a"}', "a question is incomplete"),
        ('{"ask": "q"}', "a question is incomplete"),
        ('{"ask": "q", "steps": ["a"]}', "a question is incomplete"),
        ('{"ask": "q", "steps": ["a", "b"], "wrong": ["c"]}', "a question is incomplete"),
        ('{"ask": "q", "answer": "a", "wrong": ["a"]}', "a question is incomplete"),
        ('{"ask": "q", "answer": "a", "recalls": "x"}', "no station has the id 'x'"),
        ('{"ask": 1}', "a value is not text"),
        ('{"wrong": "a"}', "a value is not a list"),
        ("{", "this is not a JSON list of objects"),
    ],
)
def test_a_question_that_was_spoilt_in_the_sheet_is_named(question, cause, imported):
    route, preview = imported("a.tsv", f"Object\tConcept\tQuestions\nDoor\tMars\t[{question}]")
    assert route == "a: Door=Mars"
    assert f"row 2 ({cause})" in preview


def test_an_item_typed_into_an_exported_outline_is_a_station(planets, tmp_path):
    (tmp_path / "a.md").write_bytes(markdown.render(load_palace(planets)) + b"- The attic - Saturn\n")
    last = read_source(tmp_path / "a.md", Choices()).stations[-1]
    assert (last.room.name, last.texts) == ("Hall", {"object": "The attic", "concept": "Saturn"})
