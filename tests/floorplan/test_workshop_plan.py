from itertools import pairwise

import pytest
from rich.cells import cell_len

from palace_tui.floorplan.drawing import Overlay, draw_palace, draw_room, plain_rows
from palace_tui.floorplan.glyphs import to_ascii
from palace_tui.model.plan import Box, Plan, RoomPlan
from palace_tui.model.progress import State


@pytest.fixture
def drawing(drawn_workshop):
    return draw_palace(drawn_workshop)


def text_of(drawing, **overlay):
    return "\n".join(plain_rows(drawing, Overlay(**overlay)))


def test_the_plan_fits_and_names_its_landmarks(drawing):
    assert drawing.width <= 78 and drawing.height <= 16
    for landmark in ("heavy door", "cold aisle", "corridor", "workbench", "0 Doorway", "8 Roof"):
        assert landmark in text_of(drawing)


def test_every_station_has_a_mark_in_its_room_with_a_space_each_side(drawn_workshop, drawing):
    rows = plain_rows(drawing, Overlay())
    for station in drawn_workshop.stations:
        x, y = drawing.position(station.number)
        assert rows[y][x - 1 : x + 2] == " ○ "
        assert (drawing.station_at(x, y), drawing.room_at(x, y)) == (station.number, station.room)


def test_the_route_is_unbroken_from_the_doorway_to_the_roof(drawing):
    rows = plain_rows(drawing, Overlay())
    trail = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in "○·→←↑↓↖"}

    def joined(start, goal):
        found, waiting = {start}, [start]
        while waiting:
            x, y = waiting.pop()
            near = {(x + dx, y + dy) for dx in range(-4, 5) for dy in (-1, 0, 1)} & trail - found
            found |= near
            waiting += [cell for cell in near if drawing.station_at(*cell) is None]
        return goal in found

    assert all(joined(drawing.position(a), drawing.position(b)) for a, b in pairwise(range(80)))


def test_arrows_reach_every_room_from_every_room(drawn_workshop, drawing, reachable):
    rooms = {room.id for room in drawn_workshop.rooms}
    assert all(reachable(drawing, room) == rooms for room in rooms)


@pytest.mark.parametrize(
    ("room", "way", "beside"),
    [
        ("doorway", (0, -1), "bench"),
        ("doorway", (-1, 0), None),
        ("bench", (0, -1), "whiteboard-wall"),
        ("whiteboard-wall", (1, 0), "server-bay"),
        ("server-bay", (0, 1), "drafting-table"),
        ("drafting-table", (0, 1), "foundry"),
        ("foundry", (1, 0), "lab-bench"),
        ("lab-bench", (0, -1), "stairs"),
        ("stairs", (0, -1), "roof"),
        ("roof", (0, -1), None),
    ],
)
def test_arrows_follow_the_route(drawing, room, way, beside):
    assert drawing.room_toward(room, *way) == beside


def test_a_click_finds_the_workbench_and_a_label_in_a_shared_wall(drawing):
    def where(word):
        return next(
            (row.index(word), y) for y, row in enumerate(plain_rows(drawing, Overlay())) if word in row
        )

    assert drawing.is_workbench(*where("workbench"))
    assert not drawing.is_workbench(*where("Foundry"))
    assert drawing.room_at(*where("Stairs")) == "stairs"


def test_each_room_shows_selection_and_a_tick_without_colour(drawn_workshop, drawing):
    for number, room in enumerate(drawn_workshop.rooms):
        label = f"{number} {room.id.replace('-', ' ').capitalize()}"
        assert f"[{label}]" in text_of(drawing, room=room.id)
        assert f"{label} ✓" in text_of(drawing, ticked=frozenset({room.id}))


def test_no_sign_hides_a_state(drawing):
    def due(number):
        return State.DUE.mark(), State.DUE

    everywhere = frozenset(range(80))
    assert "[◆]" in text_of(drawing, mark=due, here=42)
    assert "◆'" in text_of(drawing, mark=due, lit=frozenset({3}))
    assert text_of(drawing, mark=due, here=42, lit=everywhere, weak=everywhere).count("◆") == 80


@pytest.mark.parametrize(("number", "side"), [(5, -1), (30, 1)])
def test_a_weak_link_breaks_on_the_side_that_the_route_comes_from(drawing, number, side):
    x, y = drawing.position(number)
    assert plain_rows(drawing, Overlay(weak=frozenset({number})))[y][x + side] == "╱"


def test_ascii_drawings_keep_their_shape(drawn_workshop, drawing):
    overlay = Overlay(here=3, ticked=frozenset({"bench"}), weak=frozenset({7}))
    for each in (drawing, *(draw_room(drawn_workshop, room, 78) for room in drawn_workshop.rooms)):
        rows = plain_rows(each, overlay._replace(ascii_only=True))
        assert all(row.isascii() for row in rows)
        assert list(map(len, rows)) == list(map(len, plain_rows(each, overlay)))


def test_every_drawing_character_has_an_ascii_stand_in_of_its_width():
    for code in (*range(0x2190, 0x2200), *range(0x2500, 0x2600)):
        assert to_ascii(chr(code)).isascii()
        assert len(to_ascii(chr(code))) == cell_len(chr(code))
    assert to_ascii("┌─╥→ │▲●← café 台所 Ж") == "+-+> |!#< café 台所 Ж"


@pytest.mark.parametrize(
    ("name", "wall"),
    [
        ("The den", "+- 1 Den     ------+"),
        ("The back porch", "+- 1 Back porch ---+"),
        ("The iPhone shelf", "+- 1 iPhone shelf -+"),
        ("A name that is far too long", "+- 1 A name that… -+"),
    ],
)
def test_a_renamed_room_is_relabelled_within_its_wall(palace_of, name, wall):
    art = ("+- 1 Kitchen ------+", "|                  |", "+------------------+")
    plan = Plan(art, (RoomPlan("room-1", Box(0, 0, 20, 3), (((2, 1), (6, 1)),)),))
    palace = palace_of([1], name=name)._replace(plan=plan)
    assert plain_rows(draw_palace(palace), Overlay())[0] == art[0]
    assert plain_rows(draw_palace(palace, renamed={"room-1"}), Overlay())[0] == wall
