import os
import shlex

import pytest
from PIL import Image

from palace_tui.model.errors import PalaceError
from palace_tui.study.photographs import check_picture, dropped_path, possible_paths

FLAT = "rooms: [{name: Kitchen, stations: [The kettle, The fridge]}]\n"


def photograph(path, colour="red"):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (40, 30), colour).save(path, "PNG")
    return path


@pytest.mark.parametrize(
    "as_dropped",
    [
        str,
        lambda path: f"{path} ",
        lambda path: f'"{path}"\r\n',
        lambda path: shlex.quote(str(path)) + " ",
        lambda path: "".join(each if each.isalnum() else f"\\{each}" for each in str(path)) + " ",
        lambda path: path.as_uri(),
        lambda path: path.as_uri().replace("file://", "file://localhost"),
        lambda path: "& '" + str(path).replace("'", "''") + "'",
        lambda path: f"~/{path.name}",
    ],
)
def test_a_dropped_path_is_found(as_dropped, tmp_path, monkeypatch):
    path = photograph(tmp_path / "Zoë's 100% kitchen (9.41\u202fAM) #1.png")
    monkeypatch.setenv("USERPROFILE" if os.name == "nt" else "HOME", str(tmp_path))
    assert dropped_path(as_dropped(path)) == path


@pytest.mark.parametrize("text", ["", "The kettle: Mercury\nThe fridge", "it's", "tests", "a\0b", "x" * 5000])
def test_other_text_is_no_path(text):
    assert dropped_path(text) is None


@pytest.mark.parametrize(
    ("text", "on_windows", "path"),
    [
        (r'"C:\My Pictures\a.jpg"', True, r"C:\My Pictures\a.jpg"),
        ("file:///C:/My%20Pictures/a.jpg", True, "C:/My Pictures/a.jpg"),
        ("'/c/My Pictures/a.jpg'", True, "C:/My Pictures/a.jpg"),
        (r'"C:\My Pictures\a.jpg"', False, "/mnt/c/My Pictures/a.jpg"),
        (r"\\wsl$\Debian\home\a.jpg", False, "/home/a.jpg"),
    ],
)
def test_windows_forms(text, on_windows, path):
    assert path in possible_paths(text, on_windows)


def test_a_photograph_is_copied_once_under_a_free_name(edit, home, tmp_path, tmp_path_factory):
    camera = tmp_path_factory.mktemp("camera")
    session = edit(FLAT)
    first, again, other = (
        check_picture(photograph(camera / name, colour), home / "cache")
        for name, colour in (("IMG 1.PNG", "red"), ("copy.png", "red"), ("b/IMG 1.PNG", "blue"))
    )
    session.set_room_scene("kitchen", first)
    session.set_picture(1, "scene", again)
    session.set_picture(2, "figure", other)

    names = session.rooms[0].scene, session.station(1).scene, session.station(2).figure
    assert names == ("img-1.png", "img-1.png", "img-1-2.png")
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["img-1-2.png", "img-1.png"]
    assert session.picture_path("img-1-2.png").read_bytes() == other.path.read_bytes()


def test_what_is_no_picture_is_refused(home, tmp_path):
    (tmp_path / "notes.png").write_text("Shopping")
    for path in (tmp_path / "notes.png", tmp_path / "gone.png", tmp_path):
        with pytest.raises(PalaceError, match=path.name):
            check_picture(path, home / "cache")


def test_another_photograph_comes_with_a_word_about_the_old_spots(edit, home, tmp_path):
    session = edit(FLAT.replace("The kettle", "{object: The kettle, spot: [1, 2, 3, 4]}"))
    red, blue = (check_picture(photograph(tmp_path / f"{name}.png", name), home) for name in ("red", "blue"))
    assert session.set_room_scene("kitchen", red).notices == ()
    assert "old picture" in session.set_room_scene("kitchen", blue).notices[0]
