import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from palace_tui.course import tree
from palace_tui.course.check import check_palace
from palace_tui.course.disk import MAX_BYTES
from palace_tui.course.load import load_palace
from palace_tui.model.errors import PalaceError

pytestmark = pytest.mark.usefixtures("either_parser")


def refusal(path):
    with pytest.raises(PalaceError) as raised:
        load_palace(path)
    return str(raised.value).replace(f"{path.resolve()}:", "").splitlines()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("  concpet: Mercury", "Did you mean 'concept'?"),
        ("  concept: Mercury: the first", "holds a colon"),
        ("  concept: Note:", "holds a colon"),
        ("  concept:Mercury", "no space after the colon"),
        ("  concept = Mercury", "not followed by a colon"),
        ("```", "code fence"),
        ("  Mercury", "has no key"),
        ("\tconcept: Mercury", "tab"),
        ("   concept: Mercury", "Line it up"),
        (" concept: Mercury", "does not line up"),
        ('  concept: "Mercury', "never closed"),
        ("  concept: 'Tis hot", "never closed"),
        ('  concept: "Hot" planet', "after its closing quote"),
        ("  concept: 'It's hot'", "after its closing quote"),
        (r'  lesson: "C:\Users\a.md"', "backslash"),
        ("  concept: [sic]", "takes text"),
        ("  concept: [sic] erat", "starts with a sign"),
        ("  concept: @home", "starts with a sign"),
        ("  concept: > 5", "starts with a sign"),
        ("  concept: *args", "alias"),
        ("  concept: &c more", "anchor"),
        ("  concept: !important rule", "tag"),
        ("  concept: !!python/name:os.getcwd", "tag"),
        ("  accept: [a, b", "bracket"),
        ("  object: Fridge", "already given on line 4"),
        ("  Object: Fridge", "already given on line 4"),
        ("  layout: row", "belongs to a room"),
        ("  links: [{to: mta}]", "Did you mean 'mat'?"),
        ("  links: [{to: mat, why: hot, dry}]", "follows a comma"),
        ("  links: mat", "takes a list"),
        ("  questions: [{ask: Why}]", "no 'answer'"),
        ("  questions: [{answer: So}]", "no 'ask'"),
        ("  questions: [{ask: Why, answer: a, wrong: [a, b]}]", "also listed as wrong"),
        ("  questions: [{ask: Why, steps: [a]}]", "two or more"),
        ("  questions: [{ask: Why, steps: [a, b], wrong: [c]}]", "not both"),
        ("  questions: [{ask: Why, answer: a, recalls: nowhere}]", "No station has the id"),
        ("- concept: Venus", "no 'object'"),
        ("- objet: Fridge", "Did you mean 'object'?"),
        ("- object:Fridge", "no space"),
        ("-object: Fridge", "no space after the dash"),
        ("-", "no 'object'"),
        ("- [a, b]", "not a station"),
    ],
)
def test_a_slip_is_named_once_at_its_line(kitchen, typed, cause):
    (fault,) = refusal(kitchen("- object: Kettle", typed, "- id: mat", '  object: "Mat"'))
    assert fault.startswith("5: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("start: 0", "start: 2", "4: 'start' cannot be '2'"),
        ("format: 1", "format: one", "1: This is no known format"),
        ("format: 1", "format: 2\nportals: [a]", "1: This palace is in format 2"),
        ("clockwise", "spiral", "12: 'layout' cannot be 'spiral'"),
        ("picture: |2", "picture: |", "26: This line starts further left"),
        ("- The mat", "- {id: kettle, object: Mat}", "43: The id 'kettle' is already used on line 18"),
        ("[fridge, kettle]", "[fridge, ketle]", "45: No station has the id 'ketle'"),
        ("[4, 0, 5, 3]", "[4, 0, 6, 3]", "52: This reaches [9, 2], outside the art, which is 9 by 3"),
        ("[4, 0, 5, 3]", "[4, -1, 5, 3]", "52: This is not a box"),
        ("[2, 1]]]", "[2, 3]]]", "53: This reaches [2, 3]"),
        ("[[[1, 1], [2, 1]]]", "[[1, 1]]", "53: This is not a run"),
        ("plan:", "---\nplan:", "47: A second document"),
    ],
)
def test_a_fault_elsewhere_is_named_once_at_its_line(save, full, old, new, expected):
    (fault,) = refusal(save(full.replace(old, new)))
    assert fault.startswith(expected)


def test_errors_come_together_in_order_and_capped(kitchen):
    path = kitchen(*["- concept: Venus"] * 25)
    *shown, last = refusal(path)
    assert [fault.split(":")[0] for fault in shown] == [str(line) for line in range(4, 24)]
    assert "5 more faults" in last
    assert len(check_palace(path).errors) == 25


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("# nothing\n", "is empty"),
        ("Just a sentence.", "not a palace"),
        ("title: Bare", "no stations"),
        ("rooms:\n- name: Hall\n", "no stations"),
        (bytes(range(256)), "not a text file"),
        ("rooms: " + "[" * 2000, "nested over"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_palace(save, content, cause):
    (fault,) = refusal(save(content))
    assert cause in fault


def test_a_path_that_is_no_file(tmp_path):
    assert "no such file" in refusal(tmp_path / "absent.yaml")[0]
    assert "is a folder" in refusal(tmp_path)[0]


def test_too_large_a_file(save):
    path = save("")
    os.truncate(path, MAX_BYTES + 1)
    assert "limit of 64 MB" in refusal(path)[0]


@pytest.mark.parametrize("station", ["- Mat", "- object: Mat"])
def test_the_limit_on_stations(kitchen, monkeypatch, station):
    monkeypatch.setattr(tree, "MAX_STATIONS", 3)
    assert load_palace(kitchen(*[station] * 3)).end == 3
    assert "at most" in refusal(kitchen(*[station] * 4))[0]


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    place=st.integers(0, 1200), cut=st.integers(0, 12), typed=st.text("[]{}:-#\"'\\|>?,\t\n a0", max_size=4)
)
def test_any_edit_either_loads_or_is_explained(save, full, place, cut, typed):
    report = check_palace(save(full[:place] + typed + full[place + cut :]))
    assert report.palace or report.errors
