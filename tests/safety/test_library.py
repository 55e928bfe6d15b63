"""Studies that share a library share one connection, so SQLite does not tell them of each other's writes."""

import pytest

from palace_tui.memory.model import DEFAULT_PARAMETERS
from palace_tui.model.events import Answer, Entry
from palace_tui.study import choices
from palace_tui.study.library import Library
from palace_tui.study.study import Study


@pytest.fixture
def library():
    with Library() as opened:
        yield opened


@pytest.fixture
def workshop(library):
    return Study(library, library.palaces.load("workshop"))


@pytest.fixture
def sky(library, planets):
    return Study(library, library.palaces.load_file(planets))


def test_a_retention_set_in_one_palace_holds_in_another(workshop, sky):
    sky.record([Entry(Answer(3), 1)])  # the file exists from here on, so no later write reopens it
    assert sky.learner().model.retention == 0.9
    choices.set_retention(workshop, "0.8")
    assert sky.learner().model.retention == 0.8


def test_a_fit_made_in_one_palace_reschedules_another(workshop, sky):
    sky.record([Entry(Answer(3), 1)])
    assert sky.learner().concept(1).stability == pytest.approx(DEFAULT_PARAMETERS[2])
    choices.set_parameters(workshop, (1.0, 2.0, 7.0, 9.0, *DEFAULT_PARAMETERS[4:]))
    assert sky.learner().concept(1).stability == pytest.approx(7.0)


def test_two_studies_of_one_palace_build_on_each_others_answers(library, workshop, palace):
    second = Study(library, workshop.as_written)
    for number, study in enumerate([workshop, second, workshop, second], 1):
        study.record([Entry(Answer(3), number)])
    second.record([Entry(Answer(1), 1)])
    assert workshop.learner().lesson == second.learner().lesson == 4
    assert workshop.learner().concept(1).fuzzy
    assert "agree with the journal" in palace("doctor").out


def test_an_answer_stays_in_its_own_palace(workshop, sky):
    workshop.record([Entry(Answer(3), 1)])
    assert (sky.learner().concept(1).seen, sky.learner().lesson) == (False, 0)
