"""The stats screen in the real app. After a change on purpose, look at the report, then --snapshot-update."""

import re
from contextlib import asynccontextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_tui.model.events import Answer, Entry
from palace_tui.study.study import open_study
from palace_tui.tui.app import PalaceApp
from palace_tui.tui.screens.schematic import SchematicScreen
from palace_tui.tui.stats.panels import Panel, StatsPage
from palace_tui.tui.stats.plot import scale
from palace_tui.tui.widgets.plan_view import PlanView

PAGES = ("readiness", "stations", "workload", "progress")


async def press(pilot, *keys):
    """Returns what the terminal then shows."""
    await pilot.press(*keys)
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    await pilot.pause()  # A list reports its cursor, and then the panels beside it are drawn.
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


@asynccontextmanager
async def stats(palace=None, size=(80, 24)):
    with open_study(palace and str(palace)) as study:
        async with PalaceApp(study, SchematicScreen).run_test(size=size) as pilot:
            await press(pilot, "s")
            yield pilot


async def click(pilot, text):
    lines = (await press(pilot)).splitlines()
    y = next(y for y, line in enumerate(lines) if text in line)
    await pilot.click(offset=(lines[y].index(text), y))
    return await press(pilot)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["usual", "large"])
@pytest.mark.parametrize("page", PAGES)
def test_page_as_drawn(five_weeks, snap_compare, page, size):
    async def turn_to_it(pilot):
        await press(pilot, "s", "slash", "9", "enter", str(PAGES.index(page) + 1))

    with open_study() as study:
        assert snap_compare(PalaceApp(study, SchematicScreen), terminal_size=size, run_before=turn_to_it)


async def test_every_empty_panel_says_what_comes_next():
    next_steps = (
        ("type answers", "finish a room"),
        ("first answer", "will be listed"),
        ("first walk", "adds a bar", "next day"),
        ("Walk to the end", "adds a bar", "timed as you go", "second day", "forecast"),
    )
    async with stats(size=(200, 55)) as pilot:
        for phrases in next_steps:
            shown = await press(pilot)
            assert [words for words in phrases if words not in shown] == []
            await press(pilot, "right")
        assert "No finished walks" in await press(pilot, "left")


@pytest.mark.parametrize("size", [(80, 24), (80, 40), (116, 36), (200, 55)])
async def test_no_page_scrolls_from_the_usual_size_up(five_weeks, size):
    async with stats(size=size) as pilot:
        for key in "1234":
            await press(pilot, key)
            parts = [*pilot.app.screen.query(StatsPage), *pilot.app.screen.query(Panel)]
            assert [part for part in parts if part.region and part.max_scroll_y] == []


@pytest.mark.parametrize(("days", "label"), [(1, "today"), (3, "{0.day} {0:%b}"), (400, "{0:%b %Y}")])
async def test_the_past_starts_at_the_first_day_studied(travel, finished, days, label):
    first_day = travel(0)
    with open_study() as study:
        for day in sorted({*range(0, days, 5), days - 1}):
            study.record([Entry(Answer(3), 1), finished(1, 0, 1, 5.0)], at=travel(day))
    travel(days - 1)
    async with stats() as pilot:
        for key in "34":
            lines = (await press(pilot, key)).splitlines()
            axis = next(y for y, line in enumerate(lines) if "└" in line)
            dates = lines[axis + 1][lines[axis].index("└") - 2 :]
            assert dates.lstrip(" │").startswith(label.format(first_day))
        await press(pilot, "3", *["pageup"] * 15)
        assert pilot.app.focused.selected == first_day.toordinal()


async def test_the_lists_answer_to_arrows_and_enter(five_weeks):
    async with stats() as pilot:
        assert "The bench ✓: 90%" in await press(pilot, "home", "down", "down")
        assert 1 <= int(re.search(r"─ (\d+) · ", await press(pilot, "enter"))[1]) <= 10
        assert "─ 23 · " in await press(pilot, "1", "tab", "enter")
        assert "─ 24 · " in await press(pilot, "down")
        assert "37 answers in 3 min" in await press(pilot, "right", "up", "up", "up", "up")


async def test_the_mouse_opens_pages_stations_and_days(five_weeks):
    async with stats(size=(120, 40)) as pilot:
        assert "─ 23 · " in await click(pilot, "You mix up 23")
        assert "─ 10 · " in await click(pilot, " 10 The ")
        await press(pilot, "slash", "9", "9", "enter")
        assert "no station 99" in next(iter(pilot.app._notifications)).message
        assert pilot.app.focused.value == "99"
        assert "─ 10 · " in await press(pilot, "escape")
        await click(pilot, "Readiness")
        plan = pilot.app.screen.query_one(PlanView)
        x, y = plan.drawing.position(9)
        left, top = (plan.size.width - plan.drawing.width) // 2, (plan.size.height - plan.drawing.height) // 2
        await pilot.click(plan, offset=(left + x, top + y))
        assert "─ 9 · " in await press(pilot)
        assert "today: no answers" in await click(pilot, "Workload")
        await pilot.click("Calendar", offset=(5, 1))
        assert ": 3 answers in 15 s" in await press(pilot)


async def test_a_small_terminal_scrolls_to_what_does_not_fit(five_weeks):
    async with stats(size=(40, 12)) as pilot:
        assert "You mix up 23" in await press(pilot, "space")
        assert "Quickest pace" in await press(pilot, "4")
        shown = "".join([await press(pilot, "space") for _ in range(8)])
        for words in ("Hitches a walk", "Minutes a walk", "real, ", "week by week", "Quickest pace"):
            assert words in shown


async def test_the_cursor_shows_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with stats() as pilot:
        await press(pilot, "down")
        strips = pilot.app.screen._compositor.render_strips()
        assert "The bench" in "".join(each.text for strip in strips for each in strip if each.style.underline)


async def test_names_stay_text_and_odd_clocks_draw(palace, tmp_path, travel):
    file = tmp_path / "odd.yaml"
    file.write_text(
        "title: T\nrooms:\n- name: '[/b] room'\n  stations:\n  - {object: '[/i] 鏡', concept: A}\n", "utf-8"
    )
    for day in (0, 400, -400, 1):
        travel(day)
        palace("--palace", file, "walk", "--to", 1, grades="3")
    async with stats(file) as pilot:
        assert "[/b] room" in await press(pilot)
        for key in "234":
            assert "┤" in await press(pilot, key)
        assert "1 · [/i] 鏡" in await press(pilot, "2")


async def test_the_figures_are_fresh_after_a_drill(five_weeks):
    async with stats() as pilot:
        assert "You mix up 23" in await press(pilot, "1")
        assert "Drill" in await press(pilot, "x")
        with open_study() as elsewhere:
            elsewhere.record([Entry(Answer(3), 1)])
        assert "on 16 days" in await press(pilot, "q", "3")


@given(st.floats(0, 1e6), st.integers(2, 60))
def test_an_axis_holds_its_data_with_whole_ticks_on_rows(span, rows):
    length, ticks = scale(span, rows)
    assert length >= span
    assert 2 <= len(ticks) <= 7
    assert ticks[1] * (rows - 1) / length == pytest.approx(round(ticks[1] * (rows - 1) / length))


async def test_the_chart_of_tests_holds_only_what_its_heading_names(five_weeks):
    async with stats() as pilot:

        async def panel_after(*keys):
            await press(pilot, *keys)
            x, y, width, height = pilot.app.screen.query_one("#tests").region
            strips = pilot.app.screen._compositor.render_strips()[y : y + height]
            return "".join(strip.text[x : x + width] for strip in strips)

        everything = await panel_after("home")
        bench = await panel_after("down", "down")
        untested = await panel_after("end")
        assert await panel_after("home") == everything
    assert "All rooms" in everything and "The bench ✓: 90%" in bench
    assert bench.partition("80┤")[2] != everything.partition("80┤")[2]
    assert "The roof: no test yet" in untested and "┤" not in untested


async def test_the_stations_page_counts_ways_and_facts_and_opens_a_weak_one(palace):
    palace("walk", "--from", 2, "--to", 2, "--facts", grades="311111")
    async with stats() as pilot:
        shown = await press(pilot, "2")
        assert "Ways and facts" in shown and "weak facts: 2" in shown
        await press(pilot, "slash", "7", "enter")
        assert "2 · The blank page" in await click(pilot, "weak facts: 2")
