import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_tui.quiz.recital import Status, Stop, Stray, align

MARKS = {
    Status.RIGHT: ".",
    Status.SKIPPED: "_",
    Status.SWAPPED: "x",
    Status.OUT_OF_PLACE: "o",
    Status.UNSURE: "?",
}
OBJECTS = ["The kettle", "The fridge", "The sink", "The red mat", "The stairs", "The blue mat", "The attic"]
PLANETS = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus"]


@pytest.fixture(scope="module")
def house(palace_of):
    return palace_of(*zip(OBJECTS, PLANETS, strict=True))


def marks(recital):
    return "".join(MARKS[stop.status] for stop in recital.stops)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("mercury venus earth mars jupitter saturn", "......"),
        ("mercury earth mars jupiter saturn", "._...."),
        ("mercury earth venus mars jupiter saturn", ".xx..."),
        ("venus mercury mars earth saturn jupiter", "xxxxxx"),
        ("saturn mercury venus earth mars jupiter", ".....o"),
        ("venus earth mars jupiter mercury", "o...._"),
        ("mercury venus home mars jupiter saturn", "..?..."),
        ("mercury venus dunno mars jupiter saturn", ".._..."),
        ("kettle fridge sink mat stairs mat", "......"),
        ("", "______"),
    ],
)
def test_statuses(house, lines, expected):
    assert marks(align(house, range(1, 7), lines.split())) == expected


@pytest.mark.parametrize(
    "line",
    [
        "venus",
        "2. Venus",
        "2) venus",
        "2 venus",
        "- venus",
        "• venus",
        "fridge: venus",
        "venus - fridge",
        "fridge venus",
        "the cupboard: venus",
    ],
)
def test_ways_to_recite_a_concept(house, line):
    assert align(house, [2], ["", line]) == ((Stop(2, Status.RIGHT, line, concept_recited=True),), ())


def test_an_object_holds_the_place_but_recites_no_concept(house):
    first, second, third = align(house, [1, 2, 3], ["kettle", "fridge: mars", "sink: our home"]).stops
    assert first == Stop(1, Status.RIGHT, "kettle")
    assert second == Stop(2, Status.RIGHT, "fridge: mars", confused_with=4)
    assert third == Stop(3, Status.UNSURE, "sink: our home")


def test_a_divider_may_be_part_of_the_concept(palace_of):
    line = "mitosis: cell divsion"
    recital = align(palace_of("Mitosis: cell division"), [1], [line])
    assert recital.stops == (Stop(1, Status.RIGHT, line, concept_recited=True),)


def test_importing_the_module_does_not_load_the_judge():
    script = "import sys, palace_tui.quiz.recital; print('palace_tui.judge' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_a_concept_may_follow_its_object_on_the_next_line(house):
    recital = align(house, [1, 2], ["kettle", "mercury", "fridge", "venus"])
    assert [stop.concept_recited for stop in recital.stops] == [True, True]
    assert recital.strays == ()


def test_strays_name_their_station(house):
    paste = "venus " * 1000
    recital = align(house, [1, 2, 3], ["mercury", "uranus", "earth", "pluto", "mercury", paste])
    assert recital.stops[1] == Stop(2, Status.SKIPPED, confused_with=7)
    assert recital.strays == (Stray("uranus", 7), Stray("pluto"), Stray("mercury", 1), Stray(paste.strip()))


def test_a_number_that_belongs_to_the_concept_stays(palace_of):
    palace = palace_of("1066", "14 July 1789", "4 July 1776", "-40", "3.14")
    assert (
        marks(align(palace, range(1, 6), ["1. 1066", "14 jul 1789", "3 4 july 1776", "-40", "3.14"]))
        == "....."
    )
    assert marks(align(palace, [2], ["15 July 1789"])) == "_"


def test_shared_concepts_take_their_places_in_order(palace_of):
    palace = palace_of("Mars", "Venus", "Mars", "Earth", "Mars")
    assert marks(align(palace, range(1, 6), ["venus", "mars", "earth", "mars"])) == "_...."


def test_confirmed_wordings_count(house):
    recital = align(house, [3, 4], ["red planet", "earth"], lambda number: ["red planet"] * (number == 4))
    assert marks(recital) == "xx"


def test_an_unclear_line_goes_to_the_station_it_is_most_like(workshop):
    lines = ["convolutional nets", "some lstm cleverness", "attention"]
    assert marks(align(workshop, range(37, 41), lines)) == "._?."


@pytest.mark.parametrize("line", ["{0.concept}", "{0.object}", "{0.number}. {0.object}: {0.concept}"])
def test_the_whole_workshop(workshop, line):
    recital = align(workshop, range(80), [line.format(station) for station in workshop.stations])
    assert marks(recital) == "." * 80
    assert {stop.concept_recited for stop in recital.stops} == {"concept" in line}


@given(st.lists(st.booleans(), min_size=7, max_size=7))
def test_omissions_fail_nothing_else(house, kept):
    lines = [planet for planet, keep in zip(PLANETS, kept, strict=True) if keep]
    assert marks(align(house, range(1, 8), lines)) == "".join("." if keep else "_" for keep in kept)


@given(st.lists(st.sampled_from([*PLANETS, "pluto", "no idea"]), max_size=12))
def test_every_line_is_accounted_for_once(house, lines):
    stops, strays = align(house, range(1, 6), lines)
    assert sorted(each.line for each in (*stops, *strays) if each.line) == sorted(lines)
