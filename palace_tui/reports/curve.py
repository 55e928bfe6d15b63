"""A station's forgetting curve, from its first answer to a while after it is next due."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from palace_tui.model.days import Day, when
from palace_tui.model.progress import Grade
from palace_tui.model.text import count
from palace_tui.reports.recalls import Recall
from palace_tui.reports.station import describe_schedule
from palace_tui.schedule.learner import Learner

_LEAST_AHEAD = 4


class Curve:
    def __init__(self, learner: Learner, number: int, answers: Iterable[Recall]) -> None:
        self._learner = learner
        self.station = learner.palace.station(number)
        self.answers = list(answers)
        # A clock that was once wrong leaves answers out of date order.
        self.counted = sorted((answer for answer in self.answers if answer.counted), key=lambda it: it.day)
        self.recall = learner.recall(learner.concept(number), learner.today)

    def span(self) -> tuple[Day, Day]:
        """The future gets no more than half, so that a far due date does not crush the history."""
        learner = self._learner
        first, now = min(self.counted[0].day, learner.today), max(self.counted[-1].day, learner.today)
        to_due = learner.due_day(learner.concept(self.station.number)) - now
        return first, now + max(min(to_due + _LEAST_AHEAD, now - first), _LEAST_AHEAD)

    def at(self, day: float) -> float | None:
        """The chance of a pass, which each counted answer lifts back to 1. None before the first."""
        index = bisect_right(self.counted, day, key=lambda answer: answer.day)
        if not index:
            return None
        last = self.counted[index - 1]
        return self._learner.model.recall(last.stability, day - last.day)

    def sentences(self) -> list[str]:
        standing = describe_schedule(self._learner, self.station.number)
        if self.recall is None or not self.answers:
            return [standing, *["Its curve starts with your first answer."] * bool(self.station.concept)]
        misses = count(sum(not answer.passed for answer in self.answers), "miss", "misses")
        return [
            f"Recall {min(self.recall, 0.99):.0%}; {count(len(self.answers), 'answer')}, {misses}.",
            standing,
        ]

    def history(self) -> Iterator[tuple[str, str]]:
        """Newest first, each answer's day and what to say of it."""
        for answer in reversed(self.answers):
            if answer.predicted is not None:
                detail = f"at {min(answer.predicted, 0.99):.0%} recall"
            else:
                detail = "first answer" if answer.counted else "practice"
            yield when(answer.day, self._learner.today), f"{Grade(answer.grade).label:8} {detail}"
