"""Palaces in the sync folder."""

import re
import shutil

import pytest

from palace_tui.course.disk import BUNDLED
from palace_tui.course.load import load_palace
from palace_tui.study.editing import EditingSession
from palace_tui.study.study import open_study

FLAT = """\
title: Flat
rooms:
  - name: Kitchen
    scene: photos/kitchen.jpg
    questions: questions.yaml
    stations:
      - {object: The kettle, concept: Mercury, lesson: lessons/mercury.md, figure: missing.png}
      - {object: The fridge, concept: Venus}
"""
BESIDE = {"photos/kitchen.jpg": "a picture", "questions.yaml": "{}", "lessons/mercury.md": "It is small."}


@pytest.fixture
def laptop(synced):
    return synced("laptop")


@pytest.fixture
def desktop(synced):
    return synced("desktop")


@pytest.fixture
def flat(laptop, tmp_path, monkeypatch):
    """A palace that the laptop has studied outside the sync folder. The laptop has a terminal."""
    for name, text in {"flat.yaml": FLAT, **BESIDE}.items():
        path = tmp_path / "notes" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    laptop("use", tmp_path / "notes" / "flat.yaml")
    laptop.walk(2)
    monkeypatch.setattr("palace_tui.cli.sync_setup.is_interactive", lambda: True)
    return tmp_path / "notes" / "flat.yaml"


@pytest.fixture
def bones(laptop, shared):
    laptop("new", "Bones", lines=["Hall", "The mat: Femur", "The peg: Tibia"])
    return shared / "palaces" / "bones.yaml"


def own_palaces(computer):
    listed = computer("palaces", "--json").json
    return {(each["name"], each["state"]) for each in listed if each["name"] not in BUNDLED}


def test_new_and_imported_palaces_appear_on_the_other_machine(laptop, desktop, bones):
    laptop.import_()
    laptop("walk", "--palace", "bones", "--to", 2, grades="33")
    assert own_palaces(desktop) == {("bones", "ok"), ("planets", "ok")}
    assert desktop("walk", "--palace", "bones", grades="33").asked == [1, 2]


def test_a_new_palace_stays_at_home_while_the_folder_is_missing(laptop, shared):
    shared.rmdir()
    laptop("new", "Bones", lines=["Hall", "The mat: Femur"])
    assert (laptop.folder / "palaces" / "bones.yaml").is_file()
    assert not shared.exists()


def test_a_palace_moves_with_its_files_and_its_progress(laptop, desktop, flat, shared):
    assert "Moved it" in laptop("config", "sync", shared, lines=["y"]).out
    moved = shared / "palaces" / "flat"
    assert {name: (moved / name).read_text() for name in BESIDE} == BESIDE
    assert flat.with_name("flat-moved-1.yaml").read_text() == FLAT
    assert own_palaces(laptop) == own_palaces(desktop) == {("flat", "ok")}
    desktop("use", "flat")
    desktop("merge")
    assert laptop.answers == desktop.answers == 2
    assert "It is small." in desktop("show", 1).out
    assert "Move" not in laptop("config", "sync", shared).out
    assert laptop("purge", "--station", 1, "--yes").status == 0  # no second file shares its progress


def test_a_move_that_is_refused_or_cut_short_is_offered_again(laptop, desktop, flat, shared, monkeypatch):
    def fill_the_disk(path, data):
        if path.suffix == ".md":
            raise OSError(28, "No space left on device")
        path.write_bytes(data)

    laptop("config", "sync", shared, lines=["n"])
    with monkeypatch.context() as patch:
        patch.setattr("palace_tui.study.sync_setup.create_atomically", fill_the_disk)
        assert "No space left" in laptop("config", "sync", shared, lines=["y"]).out
    assert (flat.read_text(), laptop.answers, own_palaces(desktop)) == (FLAT, 2, set())
    assert "Moved it" in laptop("config", "sync", shared, lines=["y"]).out


def test_without_a_terminal_nothing_is_moved(laptop, planets, shared):
    laptop("use", planets)
    assert "Only on this machine: Planets." in laptop("config", "sync", shared, lines=["y"]).out
    assert planets.exists()


def test_a_move_replaces_nothing(laptop, flat, shared):
    theirs = shared / "palaces" / "flat" / "flat.yaml"
    theirs.parent.mkdir(parents=True)
    theirs.write_text(FLAT.replace("Venus", "Mars"))
    assert "stays where it is" in laptop("config", "sync", shared, lines=["y"]).out
    assert load_palace(theirs).station(2).concept == "Mars"
    assert flat.exists()


def test_a_palace_with_a_lesson_outside_its_folder_stays(laptop, flat, shared):
    flat.write_text(FLAT.replace("lessons/", "../"))
    assert "../mercury.md is outside its folder" in laptop("config", "sync", shared, lines=["y"]).out
    assert not (shared / "palaces").exists()


@pytest.mark.parametrize(
    "addition", [".sync-conflict-20270104-090000-ABCDEFG", " (Ann's conflicted copy 2027-01-04)", " 2"]
)
def test_a_conflict_copy_is_told_of_and_is_no_second_palace(laptop, bones, addition):
    copy = bones.with_stem(f"bones{addition}")
    shutil.copyfile(bones, copy)
    (line,) = laptop("walk", "--to", 1, grades="3").err.splitlines()
    assert line.startswith("Two machines changed")
    assert line.endswith(str(copy))
    assert own_palaces(laptop) == {("bones", "ok")}
    copy.unlink()
    assert laptop("review").err == ""


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("title: Bones 2\nrooms: [{name: Arm, stations: [{object: A door, concept: Ulna}]}]", "ok"),
        ("title: Bones 2\nrooms: [", "broken"),
    ],
)
def test_a_palace_that_is_only_named_like_a_conflict_copy_is_listed(laptop, bones, text, state):
    bones.with_stem("bones 2").write_text(text)
    assert laptop("walk", "--to", 1, grades="3").err == ""
    assert own_palaces(laptop) == {("bones", "ok"), ("bones 2", state)}


def test_a_version_with_another_title_is_a_conflict_copy_unless_it_has_another_id(laptop, bones):
    copy, text = bones.with_stem("bones 2"), re.sub(r"^(id|title):.*\n", "", bones.read_text(), flags=re.M)
    bones.write_text(f"id: one\ntitle: Bones\n{text}")
    copy.write_text(f"id: one\ntitle: Skeleton\n{text}")
    assert own_palaces(laptop) == {("bones", "ok")}
    copy.write_text(f"id: two\ntitle: Bones\n{text}")
    assert own_palaces(laptop) == {("bones", "ok"), ("bones 2", "ok")}


@pytest.mark.parametrize("mishap", ["unmounted", "half copied", "cut within a concept", "placeholder"])
def test_study_goes_on_with_the_last_good_copy(laptop, bones, shared, tmp_path, mishap):
    laptop.walk(1)
    if mishap == "unmounted":
        shared.rename(tmp_path / "away")
    elif mishap == "half copied":
        bones.write_text(bones.read_text()[:25])
    elif mishap == "cut within a concept":
        bones.write_text(bones.read_text().rstrip()[:-2])
    else:
        bones.rename(bones.with_name(".bones.yaml.icloud"))
    result = laptop("walk", "--to", 2, grades="33")
    assert (result.status, result.asked, laptop.answers, laptop.lesson) == (0, [1, 2], 3, 2)
    assert "last good copy" in result.err
    if mishap != "unmounted":
        assert "last good copy" in laptop("palaces").out


def test_turning_sync_off_keeps_the_palaces_on_the_list(desktop, bones):
    desktop("config", "sync", "off")
    assert own_palaces(desktop) == {("bones", "ok")}


def test_a_move_does_not_take_the_name_of_a_file_that_is_not_downloaded(laptop, flat, shared):
    theirs = shared / "palaces" / "flat" / "flat.yaml"
    theirs.parent.mkdir(parents=True)
    theirs.with_name(".flat.yaml.icloud").touch()
    assert "not downloaded yet" in laptop("config", "sync", shared, lines=["y"]).out
    assert flat.exists() and not theirs.exists()


def test_a_new_palace_does_not_take_the_name_of_one_that_is_not_downloaded(laptop, bones):
    bones.rename(bones.with_name(".bones.yaml.icloud"))
    assert "exists already" in laptop("new", "Bones", lines=["Hall", "The mat: Femur"]).err
    with open_study("workshop") as study:
        assert EditingSession.create(study, "Bones").path.parent == bones.parent
    assert not bones.exists()


def test_palaces_stay_on_the_list_when_another_folder_is_chosen(desktop, bones, tmp_path):
    assert "Only on this machine: Bones." in desktop("config", "sync", tmp_path / "Another").out
    assert own_palaces(desktop) == {("bones", "ok")}


def test_a_palace_that_came_along_to_another_folder_is_listed_once(desktop, bones, shared, tmp_path):
    desktop("config", "sync", shutil.copytree(shared, tmp_path / "Another"))
    assert own_palaces(desktop) == {("bones", "ok")}


def test_a_moved_palace_stays_on_the_list_whatever_its_file_is_called(laptop, flat, shared):
    laptop("use", flat.rename(flat.with_name("home.txt")))
    laptop("use", "workshop")
    assert "Moved it" in laptop("config", "sync", shared, lines=["y"]).out
    assert ("home", "ok") in own_palaces(laptop)
