from random import Random

import pytest

from palace_tui.model.events import Answer, Calibrated, Entry, RunFinished
from palace_tui.study.study import open_study


@pytest.fixture
def finished():
    """The entry that ends a walk."""

    def entry(stations, hitches, clean_run, seconds, mode="walk"):
        return Entry(RunFinished(mode, "Walk", "quick", stations, hitches, clean_run, seconds))

    return entry


@pytest.fixture
def five_weeks(travel, finished):
    """A seeded history in the workshop: a walk every third day, calibrations, and one confusion."""
    random = Random(2)
    with open_study() as study:
        for day in (0, 1, 2, 3, 6, 9, 12, 15, 16, 18, 21, 24, 27, 30, 33):
            grades = random.choices((1, 2, 3, 4), (2, 1, 12, 1), k=day + 3)
            entries = [Entry(Answer(grade, ms=5000), n) for n, grade in enumerate(grades, 1)]
            clean_run = max(map(len, "".join(map(str, grades)).split("1")))
            walk = finished(len(grades), grades.count(1), clean_run, 5.0 * len(grades))
            study.record([*entries, walk], at=travel(day))
        for day, room, right in ((12, 1, 7), (16, 1, 9), (27, 2, 10)):
            score = Calibrated(study.palace.rooms[room].id, right, asked=10)
            study.record([Entry(score)], at=travel(day))
        study.record([Entry(Answer(1), 23, confused_with=29)], at=travel(33))
    travel(37)
