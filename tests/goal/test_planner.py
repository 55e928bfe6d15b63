"""The planner's arithmetic, alone and against simulated learners."""

from itertools import product
from statistics import fmean

import pytest
from fsrs import scheduler
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.goal import Policy, Scenario, forecast, simulate, through_sqlite
from palace_tui.memory.model import Memory, MemoryModel
from palace_tui.schedule.planner import Planner, planner_for

bounds = zip(scheduler.LOWER_BOUNDS_PARAMETERS, scheduler.UPPER_BOUNDS_PARAMETERS, strict=True)
parameters = st.tuples(*(st.floats(low, high) for low, high in bounds))
memories = st.builds(Memory, st.floats(0.001, 5000), st.floats(1, 10))


@settings(max_examples=25)
@given(parameters, st.floats(0.7, 0.99), memories, st.integers(1, 8))
def test_any_fit_gives_a_plan_that_ends_by_the_eve(parameters, retention, memory, to_eve):
    planner = Planner(MemoryModel(retention, parameters))
    assert 1 <= planner.gap(memory, to_eve) <= to_eve
    assert 0 < planner.risk(memory, to_eve) < 1


@given(memories, st.integers(1, 5000))
def test_no_gap_passes_the_eve_however_far_it_is(memory, to_eve):
    assert 1 <= planner_for(MemoryModel()).gap(memory, to_eve) <= to_eve


def test_a_strong_memory_waits_longer_and_a_near_goal_shortens_the_wait():
    planner = planner_for(MemoryModel())
    assert planner.gap(Memory(5, 2), 100) < planner.gap(Memory(100, 2), 100)
    assert planner.gap(Memory(100, 2), 20) < planner.gap(Memory(100, 2), 100)


@pytest.mark.parametrize("to_eve", range(1, 15))
def test_a_firm_memory_is_left_alone_until_the_eve(to_eve):
    assert planner_for(MemoryModel()).gap(Memory(900, 2), to_eve) == to_eve


@pytest.mark.parametrize("retention", [0.9, 0.99])
def test_no_gap_outlasts_the_ordinary_schedule_by_more_than_a_step_of_the_grid(retention):
    model = MemoryModel(retention)
    for stability, to_eve in product((1, 5, 25, 125, 625), range(1, 121)):
        assert planner_for(model).gap(Memory(stability, 2), to_eve) <= model.interval(1.5 * stability)


def test_the_plan_brings_a_flawless_walk_within_the_budget():
    prompts, chances, _ = zip(*(simulate(Scenario(), Policy(goal=True), n) for n in range(20)), strict=True)
    assert fmean(prompts) <= 900
    assert fmean(chances) >= 0.85


def test_the_forecast_comes_true():
    scenario = Scenario(stations=20, days=30)
    mean = fmean(simulate(scenario, Policy(goal=True), seed).chance for seed in range(60))
    assert forecast(scenario) == pytest.approx(mean, abs=0.02)


def test_the_simulation_matches_the_api_and_the_progress_file():
    scenario = Scenario(stations=12, days=25, first_missed=0.25, skipped=0.2)
    assert through_sqlite(scenario, 1) == simulate(scenario, Policy(goal=True), 1)
