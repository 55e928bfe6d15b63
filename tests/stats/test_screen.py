"""The stats screen in the real app. After a change on purpose, look at the report, then --snapshot-update."""

from contextlib import asynccontextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palace_tui.model.events import Answer, Entry
from palace_tui.study.study import open_study
from palace_tui.tui.app import PalaceApp
from palace_tui.tui.screens.schematic import SchematicScreen
from palace_tui.tui.stats.plot import scale
from palace_tui.tui.widgets.plan_view import PlanView

PAGES = ("recall", "days", "load", "retention", "walks", "scores", "station", "mix-ups")


async def press(pilot, *keys):
    """Returns what the terminal then shows."""
    await pilot.press(*keys)
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


@asynccontextmanager
async def stats(palace=None, size=(80, 24)):
    with open_study(palace and str(palace)) as study:
        async with PalaceApp(study, SchematicScreen).run_test(size=size) as pilot:
            await press(pilot, "s")
            yield pilot


@pytest.mark.parametrize("page", PAGES)
def test_page_as_drawn(five_weeks, snap_compare, page):
    async def turn_to_it(pilot):
        await press(pilot, "s", "g", "9", "enter", str(PAGES.index(page) + 1))

    with open_study() as study:
        assert snap_compare(PalaceApp(study, SchematicScreen), terminal_size=(80, 24), run_before=turn_to_it)


async def test_every_empty_page_says_what_comes_next():
    next_steps = (
        "first walk",
        "next day",
        "second day",
        "Walk to the end",
        "finish a room",
        "first answer",
        "type",
    )
    async with stats() as pilot:
        for words in next_steps:
            assert words in await press(pilot, "tab")
        assert "estimate for the concepts" in await press(pilot, "right")
        assert "No mix-ups" in await press(pilot, "left")


async def test_the_mouse_opens_pages_and_stations(five_weeks):
    async with stats() as pilot:
        x, y = pilot.app.screen.query_one(PlanView).drawing.position(9)
        await pilot.click(offset=(x + 1, y + 1))
        assert "─ 9 · " in await press(pilot)
        assert "─ 10 · " in await press(pilot, "down")
        assert "─ 10 · " in await press(pilot, "g", "9", "9", "enter")
        assert "no station 99" in next(iter(pilot.app._notifications)).message
        await pilot.click(offset=(22, 0))
        assert "Coming load" in await press(pilot)


async def test_a_small_terminal_scrolls_to_what_does_not_fit(five_weeks):
    async with stats(size=(40, 12)) as pilot:
        assert "› The bench" in await press(pilot, "up", "up", "up")
        assert "Hitches in each walk" in await press(pilot, "5")
        assert "Quickest pace" in await press(pilot, "down", "down", "down")


async def test_names_stay_text_and_odd_clocks_draw(palace, tmp_path, travel):
    file = tmp_path / "odd.yaml"
    file.write_text(
        "title: T\nrooms:\n- name: '[/b] room'\n  stations:\n  - {object: '[/i] 鏡', concept: A}\n", "utf-8"
    )
    for day in (0, 400, -400, 1):
        travel(day)
        palace("--palace", file, "walk", "--to", 1, grades="3")
    async with stats(file) as pilot:
        assert "› [/b] room" in await press(pilot)
        for key in "245":
            assert "┤" in await press(pilot, key)
        assert "1 · [/i] 鏡" in await press(pilot, "7")


async def test_the_figures_are_fresh_after_a_drill(five_weeks):
    async with stats() as pilot:
        assert "You mix up 23" in await press(pilot, "8")
        assert "Drill" in await press(pilot, "x")
        with open_study() as elsewhere:
            elsewhere.record([Entry(Answer(3), 1)])
        assert "on 16 days" in await press(pilot, "q", "2")


@given(st.floats(0, 1e6), st.integers(2, 60))
def test_an_axis_holds_its_data_with_whole_ticks_on_rows(span, rows):
    length, ticks = scale(span, rows)
    assert length >= span
    assert 2 <= len(ticks) <= 7
    assert ticks[1] * (rows - 1) / length == pytest.approx(round(ticks[1] * (rows - 1) / length))
