"""Gathers the figures that the stats screen and `palace stats` show. It only reads."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from palace_tui.activities.drill import error_profile
from palace_tui.memory.quick import QuickModel
from palace_tui.model.events import CONCEPT_KINDS, Calibrated, RunFinished
from palace_tui.model.palace import Room
from palace_tui.model.text import count
from palace_tui.reports import mix_ups
from palace_tui.reports.curve import Curve
from palace_tui.reports.days_studied import DaysStudied
from palace_tui.reports.load import DAYS_AHEAD, coming_load
from palace_tui.reports.readiness import Readiness, readiness
from palace_tui.reports.recalls import Recall, recalls
from palace_tui.reports.retention import Retention
from palace_tui.reports.scores import Score, scores
from palace_tui.reports.walks import Walks
from palace_tui.schedule.review import todays_review
from palace_tui.study.study import Study

READINESS = "Readiness: the model's estimate for the concepts"


class Stretch(NamedTuple):
    """A part of the route, and how a walk of it would go today."""

    name: str
    readiness: Readiness
    room: Room | None = None

    def figures(self) -> tuple[str, str, str]:
        """Expected hitches, the chance of none, and how many are unseen."""
        hitches, chance, unseen = self.readiness
        percent = "<1%" if not unseen and chance < 0.01 else f"{min(chance, 0.99):.0%}"
        return f"{hitches:,.1f}", percent, f"{unseen:,}" if unseen else ""


class Stats:
    """`load`, `days` and `retention` are filled by `survey`. The rest are worked out when first asked for."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self.learner = study.learner()
        self._model = QuickModel(self.learner.model)
        self.load: list[int] = []
        self.days = DaysStudied()
        self.retention = Retention()

    def survey(self) -> Iterator[float]:
        """Does the long work in short steps, and yields the share done after each.

        Answers are read a station at a time. That keeps memory flat, and never locks the file for so long
        that another terminal could not record an answer.
        """
        learner = self.learner
        seen = [
            number
            for number, progress in enumerate(learner.progress, learner.palace.start)
            if progress.concept.seen
        ]
        steps = DAYS_AHEAD + len(seen)
        for stations in coming_load(learner._replace(model=self._model), todays_review):
            self.load.append(stations)
            yield len(self.load) / steps
        for step, number in enumerate(seen, DAYS_AHEAD + 1):
            for recall in self._recalls(number):
                self.days.add(recall)
                self.retention.add(recall)
            yield step / steps

    @cached_property
    def route(self) -> list[Stretch]:
        """The whole of it; then the way to the current lesson, if that is a part of it."""
        learner = self.learner
        whole = Stretch("Whole route", readiness(learner))
        if not 0 < learner.lesson < learner.palace.end:
            return [whole]
        return [
            whole,
            Stretch(f"To lesson {learner.lesson}", readiness(learner, range(1, learner.lesson + 1))),
        ]

    @cached_property
    def rooms(self) -> list[Stretch]:
        """Those in which a walk asks something."""
        palace = self.learner.palace
        return [
            Stretch(room.name, readiness(self.learner, room.numbers), room)
            for room in palace.rooms
            if any(station.concept and station.number for station in palace.stations_in(room))
        ]

    @cached_property
    def walks(self) -> Walks:
        return Walks(self._study.history(RunFinished))

    @cached_property
    def scores(self) -> list[Score]:
        return scores(self.learner.palace, self._study.history(Calibrated))

    @cached_property
    def findings(self) -> list[mix_ups.Finding]:
        return list(mix_ups.findings(self.learner.palace, error_profile(self._study)))

    def mix_up_sentences(self) -> list[str]:
        if not self.findings:
            return ["No mix-ups so far.", "They show up when you type answers, or walk at route depth."]
        return [f"{count(len(self.findings), 'mix-up')}. Each fades once you put it right."]

    def curve(self, number: int) -> Curve:
        return Curve(self.learner, number, self._recalls(number))

    def _recalls(self, number: int) -> Iterator[Recall]:
        return recalls(self._study.history(*CONCEPT_KINDS, number=number), self._model)
