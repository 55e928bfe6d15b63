"""A palace of places only offers to be filled."""

import pytest

PLACES = """\
rooms:
  - name: Hall  # downstairs
    stations:
      - The door
      - The mat
      - The peg
"""


@pytest.fixture(autouse=True)
def places(palace, tmp_path):
    path = tmp_path / "flat.yaml"
    path.write_text(PLACES, encoding="utf-8")
    palace("use", path)
    return path


@pytest.fixture
def concepts(palace):
    return lambda: [station["concept"] for station in palace("list", "--json").json]


def test_today_fills_the_places_and_leads_to_the_first_lesson(palace, concepts, places):
    assert "hold no concepts yet. Fill them. (palace today)" in palace().out
    out = palace("today", lines=["f", "Mercury", "", "C# is #1: yes", "n"]).out
    assert "work is done" not in out
    assert out.index("Filled 2 places.") < out.index("\nLesson 1")
    assert concepts() == ["Mercury", None, "C# is #1: yes"]
    assert "# downstairs" in places.read_text(encoding="utf-8")


def test_a_stop_keeps_what_was_filled(palace, concepts):
    palace("today", lines=["f", "Mercury"])
    assert concepts() == ["Mercury", None, None]


def test_grades_from_a_script_never_become_concepts(palace, places):
    assert palace("today", grades="333").status == 0
    assert places.read_text(encoding="utf-8") == PLACES


def test_the_places_can_be_walked(palace):
    assert "3 stations without a hitch" in palace("today", lines=["w", *["", "3"] * 3]).out
