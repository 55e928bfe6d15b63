"""All that the home screen shows which takes a look at the whole palace, and so follows its first frame."""

from collections.abc import Callable
from typing import NamedTuple

from palace_tui.activities.advice import Advice, advise
from palace_tui.activities.todays_work import todays_work
from palace_tui.activities.waiting import Survey, surveyor
from palace_tui.schedule import goal
from palace_tui.schedule.facts import weak_stations
from palace_tui.schedule.ways import forecast_in_order
from palace_tui.study.palace_list import has_day_to_itself
from palace_tui.study.sources import ImportSource, changed_source
from palace_tui.study.study import Study


class Outlook(NamedTuple):
    advice: list[Advice]
    goal: str
    """How the goal stands, or "" if there is none."""
    review: frozenset[int]
    weak_facts: frozenset[int]
    changed_source: ImportSource | None
    """What the palace was imported from, if that has changed since."""
    look_around: Callable[[], Survey] | None
    """Looks at every palace, on any thread. It is None if the day is this palace's alone."""
    worked_out_from: tuple[object, ...]

    def up_to_date(self, study: Study) -> "Outlook":
        """Return this outlook, or a new one if the palace, the journal, a setting or the day has changed."""
        return self if self.worked_out_from == _sources(study) else outlook(study)


def outlook(study: Study) -> Outlook:
    sources, learner = _sources(study), study.learner()
    in_order = forecast_in_order(learner) if study.palace.has_concepts else None
    work = todays_work(study)
    asked_with_way = [visit.number for visit in work.plan.visits if visit.way]
    return Outlook(
        advice=advise(study, work),
        goal=goal.sentence(learner, in_order.chance_of_none) if in_order else "",
        review=frozenset([*work.waiting, *asked_with_way]),
        weak_facts=frozenset(weak_stations(learner)),
        changed_source=changed_source(study.library.home, study.palace.path),
        look_around=None if has_day_to_itself(study) else surveyor(study),
        worked_out_from=sources,
    )


def _sources(study: Study) -> tuple[object, ...]:
    return study.state, study.library.revision(), study.library.settings, study.today()
