"""The home screen: how it fills a window, and how the plan and the landing share the keys."""

import re
import subprocess
import sys

import pytest
from textual.events import Key

from palace_tui.model.events import Calibrated, Entry, FactsBroughtBack, PlaceReply
from palace_tui.model.progress import Grade
from palace_tui.tui.app import PalaceApp
from palace_tui.tui.screens.schematic import SchematicScreen

SIZES = [(40, 12), (79, 24), (80, 24), (80, 44), (100, 30), (120, 24), (120, 40), (200, 55)]


@pytest.fixture
def underway(palace, travel):
    palace("walk", "--to", 24, grades="43334133244333343332143433")
    travel(2)


def has_scrollbar(screen):
    return any(
        each.show_vertical_scrollbar or each.show_horizontal_scrollbar
        for each in screen.query("*")
        if each.region
    )


@pytest.mark.parametrize("name", [None, "model-memory"])
async def test_at_every_size_the_steps_and_the_footer_show_and_nothing_scrolls(launch, underway, name):
    async with launch(name) as you:
        for size in SIZES:
            await you.pilot.resize_terminal(*size)
            await you.wait()
            await you.wait()
            assert "Space  " in you.sees and "? Help" in you.lines[-1], size
            assert not has_scrollbar(you.app.screen), size


async def test_down_from_the_lowest_room_leads_into_the_steps_and_up_leads_back(launch, underway):
    async with launch() as you:
        await you.press("5 down")
        assert "Enter Choose" in you.sees
        await you.press("up")
        assert "Enter Step in" in you.sees and "foundry" in you.lines[0]
        await you.press("down down enter")
        assert "Lesson 25" in you.sees


async def test_tab_escape_and_a_digit_go_between_the_plan_and_the_steps(launch):
    async with launch() as you:
        for keys in ("tab tab", "tab escape", "tab 3"):
            await you.press(keys)
            assert "Enter Step in" in you.sees
        await you.press("tab down down down enter")
        assert "furthest station" in you.sees


async def test_a_step_and_a_row_of_the_table_of_rooms_can_be_clicked(launch, underway):
    async with launch(size=(200, 55)) as you:
        await you.click("8 The roof")
        assert "71 to 79" in you.sees
        await you.click("Set a goal date")
        assert "By when" in you.sees


async def test_the_last_step_comes_into_view_in_a_small_window(launch, palace, underway):
    palace("walk", "--to", 9, lines=["", "3", "q"])
    palace("goal", "+200")
    async with launch(size=(40, 12)) as you:
        await you.press("tab" + " down" * 4)
        assert "Goal" in you.sees


async def test_the_heading_keeps_the_range_of_stations(launch):
    async with launch() as you:
        await you.press("2")
        assert you.lines[0].rstrip().endswith("11 to 21")


async def test_a_large_window_previews_the_selected_room_and_a_click_steps_in(launch, underway, study):
    async with launch(size=(120, 40)) as you:
        await you.press("1")
        assert "─ The bench ─" in you.sees and "Foundations of intelligence" in you.sees
        assert "▲ 1 fuzzy" in you.lines[-2]
        assert not any(station.concept in you.sees for station in study.palace.stations[1:11])
        await you.click("Foundations of intelligence")
        assert "Walk the room" in you.sees


async def test_the_preview_is_the_rooms_scene_where_scenes_show(launch, in_colour):
    async with launch(size=(120, 40)) as you:
        await you.wait()
        await you.look()
        scene = you.app.screen.query_one("SceneView").region
        assert any("▄" in line[scene.x :] for line in you.lines[scene.y : scene.bottom])


async def test_a_window_of_the_usual_size_starts_no_painter(launch, in_colour):
    async with launch() as you:
        await you.press("1")
        await you.look()
        assert you.app.scenes is None


async def test_the_preview_catches_up_when_the_window_grows_again(launch):
    async with launch(size=(120, 40)) as you:
        await you.pilot.resize_terminal(80, 24)
        await you.press("5")
        await you.pilot.resize_terminal(120, 40)
        await you.wait()
        assert "─ The foundry ─" in you.sees


async def test_no_next_lesson_is_offered_at_the_end_of_the_route(launch, palace):
    palace("lesson", 79)
    async with launch(size=(120, 40)) as you:
        await you.press("m")
        assert "Review what is due" in you.sees and "next lesson" not in you.sees


@pytest.mark.parametrize("size", [(120, 40), (200, 55)])
async def test_a_tall_room_with_no_scene_shows_the_plan_which_leads_to_other_rooms(launch, size):
    async with launch(size=size) as you:
        await you.press("4 enter")
        assert "on to the foundry" in you.sees and not has_scrollbar(you.app.screen)
        await you.click("8 Roof")
        assert "71  The" in you.sees


@pytest.fixture
def failed_the_bench(palace, study, travel):
    palace("walk", "--to", 12, grades="4" * 12)
    study.record(
        [Entry(Calibrated("bench", 2, 8)), Entry(FactsBroughtBack(), 3), Entry(FactsBroughtBack(), 4)]
    )
    study.record([Entry(PlaceReply(Grade.FUZZY, step=1), 7)])
    travel(2)


@pytest.mark.parametrize(("ascii_only", "weak", "way", "failed"), [(False, *"◐╱✗"), (True, *"%/x")])
async def test_weak_points_show_by_shape_on_the_plan_in_the_list_and_in_the_room(
    launch, palace, failed_the_bench, ascii_only, weak, way, failed
):
    palace("config", "ascii", ascii_only)
    async with launch() as you:
        await you.wait()
        assert f"1 Bench {failed}" in you.sees and f"{weak} {weak} " in you.sees
        assert f"{weak} weak facts  {way} fuzzy way  {failed} failed" in you.lines[-2]
        await you.press("1 enter right right")
        assert f"[{weak}]" in you.sees and re.search(f"{weak} . weak facts", you.sees)
        assert f"{failed} Room's test: 25%." in you.sees
    async with launch(size=(60, 20)) as you:
        await you.wait()
        row = next(line for line in you.lines if f"1 The bench {failed}" in line)
        assert row.count(weak) == 2 and way in row


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (200, 55)])
async def test_a_fuzzy_way_stands_before_its_stations_mark_and_not_in_its_place(
    launch, failed_the_bench, size
):
    async with launch(size=size) as you:
        await you.press("1 enter" if size == (80, 24) else "1")
        row = next(line for line in you.lines if "The bench" in line and "╱" in line)
        marks = re.findall("[○▲◆●◐╱]", row)
        assert (len(marks), marks.index("╱")) == (11, 6)


async def test_a_choice_on_the_landing_starts_in_its_own_room(launch, failed_the_bench):
    async with launch() as you:
        await you.wait()
        assert re.search("Tab ↓ +(Then r|R)etake the test", you.sees)
        await you.click("Retake the test on the bench")
        assert "Test: the bench" in you.sees


async def test_space_pressed_before_the_advice_shows_follows_it(study, failed_the_bench):
    app = PalaceApp(study, SchematicScreen)
    async with app.run_test() as pilot:
        app.post_message(Key("space", " "))
        await pilot.pause()
        await app.rest()
        assert app.screen.view.title == "Review"


def test_the_first_frame_does_not_import_the_advice():
    code = "import sys, palace_tui.tui.screens.schematic; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not re.search(r"activities\.(advice|agenda)|schedule\.day_plan", loaded)


async def test_the_menu_sets_the_minutes_and_turns_facts_off_and_on(launch, failed_the_bench):
    async with launch() as you:
        await you.press("menu:minutes")
        await you.type("soon")
        assert "whole number" in you.was_told
        await you.type("3")
        assert "Take lesson 13: it does not fit in your 3 min a day." in you.sees
        await you.press("menu:facts")
        assert "3 min a day · facts off" in you.sees and "◐" not in you.sees
        await you.press("menu:facts")
        assert "◐ weak facts" in you.sees
