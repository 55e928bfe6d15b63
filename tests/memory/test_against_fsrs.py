"""Our schedule against two references: fsrs-rs, which Anki uses, and the fsrs library."""

import tempfile
from datetime import UTC, datetime, timedelta, timezone

import fsrs
import pytest
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS
from hypothesis import given, settings
from hypothesis import strategies as st

from palace_tui import api
from palace_tui.memory.model import DEFAULT_PARAMETERS, Memory, MemoryModel
from palace_tui.settings.home import find_home
from palace_tui.study.study import open_study

WORKSHOP = api.load_palace()
minutes_later = st.one_of(st.integers(1, 36 * 60), st.integers(1, 90 * 24 * 60))
histories = st.lists(st.tuples(minutes_later, st.integers(1, 4)), min_size=1, max_size=15)
parameters = st.tuples(*map(st.floats, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS))
memories = st.builds(Memory, st.floats(0.001, 5000), st.floats(1, 10))


@settings(max_examples=100)
@given(histories, st.integers(-11, 13))
def test_stability_and_difficulty_match_fsrs_rs_given_each_days_first_answers(history, offset):
    reference = pytest.importorskip("fsrs_rs_python")
    at = datetime(2027, 1, 1, tzinfo=timezone(timedelta(hours=offset)))
    firsts = {}
    with tempfile.TemporaryDirectory() as folder:
        with api.open_study(WORKSHOP, home=folder) as study:
            for minutes, grade in history:
                at += timedelta(minutes=minutes)
                study.answer(7, grade, at=at)
                firsts.setdefault((at - timedelta(hours=4)).toordinal(), grade)
        with open_study(home=find_home(folder)) as study:
            ours = study.learner().concept(7)
    days = list(firsts)
    gaps = [day - before for before, day in zip([days[0], *days], days, strict=False)]
    item = reference.FSRSItem(
        [reference.FSRSReview(*pair) for pair in zip(firsts.values(), gaps, strict=True)]
    )
    theirs = reference.FSRS(reference.DEFAULT_PARAMETERS).memory_state(item)
    assert ours.stability == pytest.approx(theirs.stability, rel=1e-4)
    assert ours.difficulty == pytest.approx(theirs.difficulty, rel=1e-4)


@given(st.sampled_from([0.7, 0.85, 0.9, 0.97]), st.integers(1, 4), st.integers(1, 400))
def test_the_curve_and_the_interval_match_the_library(retention, grade, elapsed):
    scheduler = fsrs.Scheduler(desired_retention=retention, learning_steps=(), enable_fuzzing=False)
    at = datetime(2027, 1, 1, tzinfo=UTC)
    card, _ = scheduler.review_card(fsrs.Card(1), fsrs.Rating(grade), at)
    model = MemoryModel(retention)
    assert model.interval(card.stability) == (card.due - at).days
    later = at + timedelta(days=elapsed)
    assert model.recall(card.stability, elapsed) == pytest.approx(
        scheduler.get_card_retrievability(card, later)
    )


def test_the_defaults_are_the_librarys():
    assert DEFAULT_PARAMETERS == fsrs.scheduler.DEFAULT_PARAMETERS


@given(parameters, memories, st.integers(1, 1000))
def test_forecasts_agree_with_the_library(parameters, memory, gap):
    model = MemoryModel(parameters=parameters)
    _, passed, missed = model.forecast(memory, gap)
    assert passed == pytest.approx(model.review(*memory, gap, 3))
    assert missed == pytest.approx(model.review(*memory, gap, 1))
    assert model.forecast_first_pass() == pytest.approx(model.review(0, 0, 0, 3))
