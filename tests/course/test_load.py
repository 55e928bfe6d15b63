import unicodedata

import pytest

from palace_tui.course.check import check_palace
from palace_tui.course.disk import BUNDLED, bundled_path
from palace_tui.course.load import load_palace
from palace_tui.model.palace import Closing, Link, Question, Room, Station, Thread
from palace_tui.model.plan import Box, RoomPlan

pytestmark = pytest.mark.usefixtures("either_parser")


def test_every_key_reaches_the_model(save, full):
    palace = load_palace(save(full))

    assert (palace.id, palace.title, palace.about) == ("house", "Café house", "A short route.")
    assert (palace.workbench, palace.strict_spelling) == ("The kitchen table.", True)
    assert palace.rooms[0] == Room(
        id="kitchen",
        name="The kitchen",
        numbers=range(2),
        phase="7A",
        subject="Inner planets",
        about="Warm.",
        onward="Through the arch.",
        layout="clockwise",
        closing=Closing("S1", "All rock.", "Gas is next."),
        calibration="C1",
        line=9,
    )
    assert palace.stations[0] == Station(
        number=0,
        id="kettle",
        room="kitchen",
        object="The kettle",
        concept="Mercury",
        image="It boils quicksilver.",
        picture="  __\nc(__)",
        hint="Quick",
        accept=("Hermes", "Hg"),
        lesson="Closest to the Sun.",
        links=(Link(1, "Both are hot."),),
        questions=(
            Question("Why hot?", "It is near."),
            Question("Moons?", "0", ("1", "2"), "Too near.", recalls=1),
            Question("Order them.", steps=("Mercury", "Venus")),
        ),
        has_id=True,
        line=18,
    )
    assert palace.station(1).accept == ("Morning star",)
    assert palace.station(2)[2:5] == ("hall", "The mat", "")
    assert palace.threads == (Thread("hot-ones", "Hot ones", (0, 1), "Heat."),)
    assert palace.plan.art[1] == "│   │   │"
    assert palace.plan.rooms[0] == RoomPlan("kitchen", Box(0, 0, 5, 3), (((1, 1), (2, 1)),))
    assert palace.plan.workbench == Box(3, 1, 1, 1)


def test_defaults(kitchen, monkeypatch):
    path = kitchen("- The kettle")
    monkeypatch.chdir(path.parent)
    palace = load_palace(path.relative_to(path.parent))
    assert (palace.title, palace.start, palace.plan, palace.path) == ("planets", 1, None, path.resolve())


@pytest.mark.parametrize("text", ["No", "1:30", "010", "1.10", "null", "~", "2026-01-02", "C#", "a [/b]"])
def test_every_scalar_is_text(kitchen, text):
    assert load_palace(kitchen("- object: Kettle", f"  concept: {text}")).station(1).concept == text


def test_control_characters_are_dropped_whether_raw_or_escaped(kitchen):
    station = load_palace(kitchen("- object: Ket\x1btle\x9b", r'  concept: "Mer\ecu\u202ery\0"')).station(1)
    assert (station.object, station.concept) == ("Kettle", "Mercury")


def test_ids_from_wording_are_fixed_unique_and_free_of_position(kitchen):
    mercury = "- {object: The kettle, concept: Mercury}"
    palace = load_palace(kitchen("- The mat", mercury, mercury))
    assert [station.id for station in palace.stations[1:]] == ["kettle-e25a21", "kettle-e25a21-2"]
    assert not palace.station(2).has_id


def test_a_written_id_wins_over_a_made_one(save):
    text = "rooms:\n- {name: Hall, stations: [a]}\n- {id: hall, name: B, stations: [b]}\n"
    assert [room.id for room in load_palace(save(text)).rooms] == ["hall-2", "hall"]


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace("      - id: ", "\xa0 \xa0\xa0  -\xa0id:\xa0"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "capital keys": lambda text: text.replace("object:", "Object:").replace("rooms:", "ROOMS:"),
    "capital choices": lambda text: text.replace("clockwise", "Clockwise"),
    "closing dashes": lambda text: text + "---\n",
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_the_same(save, full, form):
    assert load_palace(save(full)) == load_palace(save(SAVED_AS[form](full)))


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_palaces_have_no_fault(name):
    assert check_palace(bundled_path(name)).faults == ()


def test_only_bundled_names_have_a_path():
    assert bundled_path("../palaces/workshop") is None
    assert bundled_path("workshop").name == "stations.yaml"
