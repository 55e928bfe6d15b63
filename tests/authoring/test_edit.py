import re
from random import Random

import pytest
import yaml

from palace_tui.course.edit import update_stations
from palace_tui.course.load import load_palace
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Room, Station

BLOCK = """\
# Café house
title: House   # for now
rooms:
  # downstairs
  - name: Kitchen
    stations:
      # by the door
      - id: kettle
        Object: 'The kettle'
        concept: Mercury  # check this
        image: >
          It boils
          over.

      - id: fridge
        object: The fridge
        concept:   # to do
          # or Venus?
      - The sink  # dripping
  - Attic  # later
  - stations:
    - {id: mat, object: The mat}  # worn
    - object: The stairs
      picture: |2
          /
        _/
    name: Hall
# the end"""
FLOW = """\
rooms:
- {name: Kitchen, stations: [{id: kettle, object: The kettle, concept: Mercury, hint: }, The sink]}  # one
- name: Hall
  stations: [
    {id: mat, object: 水 mat, image: Worn},
    {object: "The stairs", concept},
  ]
...
"""
JSON = """\
{"title": "House", "rooms": [
  {"name": "Kitchen", "stations": [{"id": "kettle", "object": "The kettle", "concept": "Mercury"}]},
  {"name": "Hall", "stations": [{"object": "The mat", "image": "Worn"}, "The stairs"]}
]}"""


def changed(palace, which, **values):
    return palace._replace(
        stations=tuple(each._replace(**values) if each.id == which else each for each in palace.stations)
    )


def arranged(palace, rooms):
    """`rooms` pairs each name with its stations."""
    made, stations = [], []
    for name, within in rooms:
        first = len(stations) + 1
        made.append(Room(name.lower(), name, range(first, first + len(within))))
        stations += [each._replace(number=n, room=name.lower()) for n, each in enumerate(within, first)]
    return palace._replace(rooms=tuple(made), stations=tuple(stations))


def test_only_the_new_value_changes(save):
    path = save(BLOCK + "\n")
    assert update_stations(path, changed(load_palace(path), "mat", concept="Mars, the red")) is None
    assert path.read_text("utf-8") == BLOCK.replace("The mat}", 'The mat, concept: "Mars, the red"}') + "\n"


def test_an_empty_value_keeps_the_old_one(save):
    path = save(BLOCK)
    assert update_stations(path, changed(load_palace(path), "kettle", concept="", image="")) is None
    assert path.read_text("utf-8") == BLOCK


def test_a_replaced_value_is_kept_in_a_copy_and_no_copy_replaces_another(save):
    path = save(BLOCK)
    first = update_stations(path, changed(load_palace(path), "kettle", concept="Hermes"))
    second = update_stations(path, changed(load_palace(path), "kettle", concept="Hg"))
    assert "concept: Hg  # check this" in path.read_text("utf-8")
    assert (first.name, first.read_text("utf-8")) == ("house.yaml.bak", BLOCK)
    assert "Hermes" in second.read_text("utf-8")


def test_comments_travel_with_their_station_into_a_new_room(save):
    path = save(BLOCK)
    palace = load_palace(path)
    kettle, *others, mat, stairs = palace.stations
    update_stations(
        path, arranged(palace, [("Kitchen", others), ("Hall", [mat, stairs]), ("Shed", [kettle])])
    )
    assert "name: Shed\n    stations:\n      # by the door\n      - id: kettle\n" in path.read_text("utf-8")
    assert list(path.parent.glob("*.bak")) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_keep_their_text_and_line_ends(save, encoding):
    path = save(BLOCK.replace("\n", "\r\n").encode(encoding))
    copy = update_stations(path, changed(load_palace(path), "fridge", concept="金星"))
    assert path.read_bytes().startswith("# Café house\r\n".encode())
    assert load_palace(path).station(2).concept == "金星"
    assert bool(copy) == (not encoding.startswith("utf-8"))


def test_a_change_that_would_break_a_thread_is_refused(save):
    text = BLOCK + "\nthreads: [{name: Hot, stations: [kettle]}]\n"
    path = save(text)
    palace = load_palace(path)
    with pytest.raises(PalaceError, match=r"left as it was.*'kettle'"):
        update_stations(path, arranged(palace, [("Kitchen", palace.stations[1:])]))
    assert [file.read_text("utf-8") for file in path.parent.glob("house*")] == [text]


@pytest.mark.parametrize("pure", [False, True])
@pytest.mark.parametrize("text", [BLOCK, FLOW, JSON], ids=["block", "flow", "json"])
def test_any_rearrangement_is_made_and_loses_nothing(save, monkeypatch, text, pure):
    if pure:
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    for seed in range(15 if pure else 60):
        random, path = Random(seed), save(text, f"{seed}.yaml")
        old = load_palace(path)
        kept = [each for each in old.stations if random.random() < 0.9]
        kept += [Station(0, f"new-{n}", "", f"New: {n}", image="a\n b") for n in range(random.randint(1, 2))]
        kept = [each._replace(**{random.choice(["hint", "image"]): "x: y\n# z"}) for each in kept]
        if seed % 3:
            random.shuffle(kept)
        names = random.sample(["Kitchen", "Hall", "Attic", "Shed"], 3) if seed % 2 else ["Kitchen", "Hall"]
        rooms = [(name, within) for n, name in enumerate(names) if (within := kept[n :: len(names)])]
        new = arranged(old, rooms)
        copy = update_stations(path, new)
        assert [each[:8] for each in load_palace(path).stations] == [each[:8] for each in new.stations]
        if copy:
            assert copy.read_text("utf-8") == text
        else:
            assert all(comment in path.read_text("utf-8") for comment in re.findall("#.*", text))
            assert {each.id for each in old.stations} <= {each.id for each in new.stations}


def test_an_empty_room_stays_in_its_place_and_can_gain_stations(save):
    path = save(BLOCK)
    palace = load_palace(path)
    kettle, fridge, sink, mat, stairs = palace.stations
    update_stations(path, arranged(palace, [("Hall", [mat, stairs]), ("Kitchen", [kettle, fridge, sink])]))
    assert "- The sink  # dripping\n  - Attic  # later\n" in path.read_text("utf-8")

    rooms = [("Hall", [mat, stairs]), ("Kitchen", [kettle, fridge]), ("Attic", [sink])]
    assert update_stations(path, arranged(palace, rooms)) is None
    assert load_palace(path).room_of(5).name == "Attic"
    assert path.read_text("utf-8").count("Attic") == 1


def test_a_file_that_another_program_changes_meanwhile_is_left_alone(save, monkeypatch):
    path = save(BLOCK)
    palace = changed(load_palace(path), "fridge", concept="Venus")
    compose_all = yaml.compose_all

    def compose_while_the_file_changes(*arguments):
        save(FLOW)
        return compose_all(*arguments)

    monkeypatch.setattr(yaml, "compose_all", compose_while_the_file_changes)
    with pytest.raises(PalaceError, match="changed by another program"):
        update_stations(path, palace)
    assert path.read_text("utf-8") == FLOW


@pytest.mark.parametrize(
    "station",
    [
        "{id: a, object: Door, concept: Mars, hint: Red, accept: [Ares]}",
        "{Hint: Red, accept: Ares, id: a, image: Rust, object: Door, concept: Mars}",
        "hint: Red\n    accept:\n    - Ares\n    id: a\n    object: Door\n    concept: Mars",
        "id: a\n    image: |\n      Rust\n\n    object: Door  # mine\n    concept: Mars\n    hint: Red  # hm",
    ],
)
@pytest.mark.parametrize("values", [{"concept": "Tin"}, {"concept": "Tin", "lesson": "Soft"}, {}])
def test_a_vacated_station_keeps_nothing_of_its_concept(save, station, values):
    text = f"rooms:\n- name: Hall\n  stations:\n  - {station}\n  - Mat\n"
    path = save(text)
    palace = load_palace(path)
    wanted = Station(1, "a", "hall", "Door", has_id=True, line=4, **values)
    copy = update_stations(path, palace._replace(stations=(wanted, palace.station(2))), {"a"}, ("a",))
    assert load_palace(path).station(1)._replace(line=4) == wanted
    assert path.read_text().startswith("imported: [a]\nrooms:")
    assert ("# mine" in path.read_text(), copy.read_text()) == ("# mine" in text, text)
