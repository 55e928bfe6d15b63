import random

import pytest
from rich.cells import cell_len

from palace_tui.floorplan.automatic import automatic_plan
from palace_tui.floorplan.drawing import Overlay, draw_palace, plain_rows
from palace_tui.floorplan.text import split_cells
from palace_tui.model.plan import Box, Plan, RoomPlan


def random_sizes(seed):
    chance = random.Random(seed)
    return chance.choices([1, 2, 7, 10, 11, 20, 21, 36, 90], k=chance.randint(1, 12))


@pytest.mark.parametrize("layout", ["row", "clockwise", "climbing"])
@pytest.mark.parametrize("sizes", [[1], [500], [1] * 500, *map(random_sizes, range(12))])
def test_each_station_has_clear_floor_in_its_own_room(palace_of, sizes, layout):
    palace = palace_of(sizes, layout=layout)
    drawing, art = draw_palace(palace), automatic_plan(palace).art
    assert drawing.width <= 78
    for station in palace.stations:
        x, y = drawing.position(station.number)
        assert art[y][x - 1 : x + 2] == "   "
        assert drawing.box(station.room).holds(x, y)
        assert (drawing.station_at(x, y), drawing.station_at(x + 1, y)) == (station.number, None)


@pytest.mark.parametrize("sizes", map(random_sizes, range(30)))
def test_arrows_reach_every_room(palace_of, reachable, sizes):
    palace = palace_of(sizes)
    drawing, rooms = draw_palace(palace), {room.id for room in palace.rooms}
    assert all(reachable(drawing, room) == rooms for room in rooms)


@pytest.mark.parametrize("sizes", map(random_sizes, range(12)))
def test_appending_a_room_moves_nothing(palace_of, sizes):
    before = automatic_plan(palace_of(sizes))
    for added in (3, 200):
        assert automatic_plan(palace_of([*sizes, added])).rooms[:-1] == before.rooms


def test_the_route_snakes_through_doors(palace_of):
    assert plain_rows(draw_palace(palace_of([2, 1, 1, 1])), Overlay()) == [
        "┌─ 1 Room ───────────────┬─ 2 Room ───────────────┬─ 3 Room ───────────────┐",
        "│                        │                        │                        │",
        "│          ○ ○           │           ○            │           ○            │",
        "→ ······················ → ······················ → ·····················↓ │",
        "└────────────────────────┴────────────────────────┼─ 4 Room ──────────── ↓ ┤",
        "                                                  │                      · │",
        "                                                  │           ○          · │",
        "                                                  │ ·····················← │",
        "                                                  └────────────────────────┘",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "台所と居間と玄関と長い廊下の部屋",
        "Long " * 40,
        "Cafe\u0301",
        "👩‍🔬 Lab ❤️",
        "a\nb\tc",
        "A → B | C",
        "?",
    ],
)
def test_any_name_leaves_the_walls_in_line(palace_of, name):
    palace = palace_of([3] * 9, name=name)
    ticked = frozenset(room.id for room in palace.rooms)
    rows = plain_rows(draw_palace(palace), Overlay(room="room-2", ticked=ticked))
    assert {cell_len(row) for row in rows} == {76}
    assert all(split_cells(row)[75] in "┐│┤┘" for row in rows)
    assert "".join(rows).count("✓") == 9


def test_a_plan_that_lacks_a_room_gives_way_to_the_automatic_one(palace_of):
    palace = palace_of([2, 2])
    outgrown = Plan(("+---+",), (RoomPlan("room-1", Box(0, 0, 5, 1), (((1, 0), (3, 0)),)),))
    assert plain_rows(draw_palace(palace._replace(plan=outgrown)), Overlay()) == plain_rows(
        draw_palace(palace), Overlay()
    )


def test_a_plan_typed_in_ascii_needs_no_digits(palace_of):
    art = ("+- Kitchen ----+", "|", "+--------------+")
    plan = Plan(art, (RoomPlan("room-1", Box(0, 0, 16, 3), (((2, 1), (6, 1)),)),))
    drawing = draw_palace(palace_of([3], name="The kitchen")._replace(plan=plan))
    assert plain_rows(drawing, Overlay(room="room-1"))[:2] == ["+-[Kitchen]----+", "| ○ ○ ○"]
