"""The edges of the rules of study: overdue stations, wrong clocks, and the way from station to station."""

from datetime import date

import pytest

from benchmarks.goal import route
from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.events import Answer, LessonRead, PlaceReply, Taught
from palace_tui.model.progress import Grade, Progress, State
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import next_due, todays_review

START = date(2027, 9, 1).toordinal()
MISS, PASS, INSTANT = Answer(Grade.FUZZY), Answer(Grade.GOT_IT), Answer(Grade.INSTANT)
LOST, FOUND = PlaceReply(Grade.FUZZY), PlaceReply(Grade.GOT_IT)


def after(*events, today=None, lesson=0):
    """Return a one-station learner after these (day, event) pairs, by default on the last day."""
    progress, model, day = Progress(), MemoryModel(), 0
    for day, event in events:
        progress = rules.advance(progress, event, START + day, model)
    return Learner(route(1), [progress], model, START + (day if today is None else today), lesson)


def due(learner):
    return learner.due_day(learner.concept(1)) - START


@pytest.mark.parametrize(
    ("events", "is_lost"),
    [
        ([(0, FOUND)], False),
        ([(0, LOST)], True),
        ([(0, PlaceReply(Grade.SLOW, hint=True))], True),
        ([(0, LOST), (0, FOUND)], True),
        ([(0, LOST), (1, FOUND)], False),
        ([(0, PlaceReply(Grade.FUZZY, step=2))], False),
    ],
)
def test_a_lost_way_stays_lost_until_it_is_found_on_a_later_day(events, is_lost):
    learner = after(*events)
    assert (1 in learner.lost_ways()) is is_lost
    assert not learner.concept(1).seen


def test_practice_does_not_put_off_an_overdue_fuzzy_station():
    assert due(after((0, INSTANT), (0, MISS), (5, LessonRead()), (5, PASS))) == 1


def test_a_miss_after_a_flight_west_is_due_by_the_clocks_tomorrow():
    assert due(after((1, MISS))) == 2
    assert due(after((1, MISS), (0, MISS))) == 1


def test_a_flight_west_does_not_ask_again_but_a_clock_further_behind_does():
    flown_west, wrong = (after((2, INSTANT), today=today) for today in (1, 0))
    assert flown_west.state(flown_west.concept(1)) is State.SOLID
    assert wrong.state(wrong.concept(1)) is State.DUE


def test_after_a_flight_west_the_day_that_was_passed_is_not_the_next_review():
    learner = after((1, MISS), (0, MISS), (0, PASS))
    assert todays_review(learner) == []
    assert next_due(learner) == START + 2


def test_an_answer_with_the_clock_a_year_behind_does_not_inflate_the_next_gap():
    with_error = after((0, PASS), (-365, PASS), (3, PASS))
    assert due(with_error) == due(after((0, PASS), (3, PASS)))


def test_the_wait_that_each_grade_would_bring():
    learner = after((0, PASS), today=2)
    waits = [learner.days_until_return(learner.concept(1), Answer(grade)) for grade in Grade]
    assert waits == [1, 8, 11, 19]


@pytest.mark.parametrize(("events", "lesson"), [([], 1), ([(0, Taught())], 0)])
def test_an_unseen_station_that_is_reached_or_taught_makes_tomorrow_a_review_day(events, lesson):
    assert next_due(after(*events, lesson=lesson)) == START + 1
    assert next_due(after()) is None
