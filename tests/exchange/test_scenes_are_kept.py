"""Whatever rewrites or copies a palace keeps its scenes, spots, figures and colours."""

import pytest

from palace_tui.api import load_palace
from palace_tui.course.check import check_palace
from palace_tui.model.palace import Spot

FLAT = """\
rooms:
  - name: Kitchen
    scene: photos/kitchen_1.jpg
    colour: c08040
    stations:
      - {id: kettle, object: Kettle, concept: Smell, spot: [12, 40.5, 10, 22], figure: skull.png}
      - {id: fridge, object: Fridge, scene: wall.svg}
"""
NAMES = ("photos/kitchen_1.jpg", "skull.png", "wall.svg")


def scenery(path):
    palace = load_palace(path)
    rooms = [(room.scene, room.colour) for room in palace.rooms]
    return rooms, [(station.scene, station.spot, station.figure) for station in palace.stations]


@pytest.fixture
def flat(tmp_path):
    folder = tmp_path / "flat"
    (folder / "photos").mkdir(parents=True)
    for name in NAMES:
        (folder / name).write_text(name)
    (folder / "flat.yaml").write_text(FLAT)
    return folder / "flat.yaml"


def test_filling_and_drawing_a_plan(palace, flat, tmp_path):
    before = scenery(flat)
    (tmp_path / "more.txt").write_text("Sight\n")
    assert palace("fill", tmp_path / "more.txt", "--palace", flat).status == 0
    assert palace("plan", "--write", "--palace", flat).status == 0
    after = load_palace(flat)
    assert (after.station(2).concept, bool(after.plan), scenery(flat)) == ("Sight", True, before)


@pytest.mark.parametrize("format_name", ["csv", "markdown"])
@pytest.mark.parametrize("is_beside", [True, False], ids=["beside the palace", "from a known palace"])
def test_an_export_comes_back_with_its_pictures(palace, flat, home, tmp_path, format_name, is_beside):
    exported = (flat.parent if is_beside else tmp_path) / f"copy.{format_name}"
    if not is_beside:
        palace("use", flat)
    palace("export", "--palace", flat, "--format", format_name, "--out", exported)
    said = palace("import", exported, "--yes").out
    (copy,) = (home / "palaces").glob("*.yaml")
    assert "Copied 3 pictures" in said
    assert "Left out" not in said
    assert scenery(copy) == scenery(flat)
    assert [(copy.parent / name).read_text() for name in NAMES] == list(NAMES)
    assert not check_palace(copy).faults
    assert "0 new, 0 changed" in palace("import", exported, "--yes").out


@pytest.mark.parametrize("format_name", ["csv", "markdown"])
def test_an_export_that_is_moved_with_its_pictures_never_shows_anothers(palace, flat, home, format_name):
    palace("export", "--palace", flat, "--format", format_name, "--out", flat.with_name(f"a.{format_name}"))
    flat.unlink()
    moved = flat.parent.rename(flat.parent.with_name("moved"))
    (home / "palaces" / "photos").mkdir(parents=True)
    (home / "palaces" / NAMES[0]).write_text("another palace's")
    assert "Copied 3 pictures" in palace("import", moved / f"a.{format_name}", "--yes").out
    (copy,) = (home / "palaces").glob("*.yaml")
    [(scene, _)], [(_, spot, figure), (wall, _, _)] = scenery(copy)
    assert [(copy.parent / name).read_text() for name in (scene, figure, wall)] == list(NAMES)
    assert spot == Spot(12, 40.5, 10, 22)
    assert "0 new, 0 changed" in palace("import", moved / f"a.{format_name}", "--yes").out


def test_only_pictures_are_copied_and_none_is_replaced(palace, flat, tmp_path):
    out = tmp_path / "out" / "copy.yaml"
    out.parent.mkdir()
    out.with_name("skull.png").write_text("mine")
    flat.with_name("notes.sh").write_text("")
    (tmp_path / "private.png").write_text("")
    names = ["skull.png", "notes.sh", "../private.png", "gone.png"]
    rows = "".join(f"Peg {n},Idea {n},{name}\n" for n, name in enumerate(names))
    flat.with_name("a.csv").write_text(f"Object,Concept,Figure file\n{rows}")
    said = palace("import", flat.with_name("a.csv"), "--out", out, "--yes").out
    assert ": notes.sh, ../private.png, gone.png." in said
    assert sorted(path.name for path in out.parent.iterdir()) == ["copy.yaml", "pictures", "skull.png"]
    assert (out.parent / load_palace(out).station(1).figure).read_text() == "skull.png"
    assert out.with_name("skull.png").read_text() == "mine"


def test_a_spot_or_a_colour_that_was_spoilt_in_the_sheet_is_named(imported):
    _, said = imported("a.csv", "Object,Concept,Scene spot,Room colour\nDoor,Mars,left,sunset\n")
    assert "percent: row 2" in " ".join(said.split())
    assert '"sunset"' in said


def test_a_figure_follows_its_concept_and_a_spot_stays_with_its_place(palace, tmp_path):
    path = tmp_path / "out.yaml"

    def load(rows):
        (tmp_path / "a.csv").write_text(f"Object,Concept\nDoor,Mercury\n{rows}")
        assert palace("import", tmp_path / "a.csv", "--out", path, "--yes").status == 0

    load("Mat,Earth\nPeg,Mars\n")
    keys = "".join(
        f"\n        {key}" for key in ("scene: mat.jpg", "spot: [1, 2, 3, 4]", "figure: earth.png")
    )
    text = path.read_text().replace("concept: Earth", f"concept: Earth{keys}")
    path.write_text(text.replace("    stations:", "    scene: hall.jpg\n    colour: f00\n    stations:"))
    room, door, mat = [("hall.jpg", "#ff0000")], ("", None, ""), ("mat.jpg", Spot(1, 2, 3, 4), "")

    load("Mat,Venus\nPeg,Earth\n")
    assert scenery(path) == (room, [door, mat, ("", None, "earth.png")])
    load("Mat,Venus\nPeg,Jupiter\n")
    assert scenery(path) == (room, [door, mat, ("", None, "")])
    assert "figure: earth.png" in path.with_name("out.yaml.bak2").read_text()
