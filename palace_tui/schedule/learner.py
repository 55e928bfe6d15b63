"""Where the learner stands in one palace on one day."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Kind
from palace_tui.model.palace import Palace, Station
from palace_tui.model.progress import Grade, Progress, Standing, State


class Learner(NamedTuple):
    palace: Palace
    progress: Sequence[Progress]
    """One for each station, in route order."""
    model: MemoryModel
    today: Day
    lesson: int = 0
    """The current lesson; 0 before the first."""
    goal: Day | None = None

    def of(self, number: int) -> Progress:
        return self.progress[number - self.palace.start]

    def stations(self) -> Iterator[tuple[Station, Progress]]:
        """Those that hold a concept, each with its progress."""
        return (pair for pair in zip(self.palace.stations, self.progress, strict=True) if pair[0].concept)

    def weak_links(self) -> frozenset[int]:
        """Stations that the learner has failed to find from the one before."""
        numbered = enumerate(self.progress, self.palace.start)
        return frozenset(number for number, progress in numbered if progress.lost_day)

    def due_day(self, progress: Progress) -> Day:
        if progress.answered_day > self.today + 1:
            return self.today  # answered "in the future": a clock was wrong, so ask again
        due = progress.counted_day + self.model.interval(progress.stability)
        return min(due, progress.due_by or due)

    def state(self, progress: Progress) -> State:
        if not progress.seen:
            return State.UNSEEN
        if progress.fuzzy:
            return State.FUZZY
        return State.DUE if self.due_day(progress) <= self.today else State.SOLID

    def standing(self, number: int) -> Standing:
        progress = self.of(number)
        if not progress.seen:
            return Standing(State.UNSEEN)
        due = date.fromordinal(self.due_day(progress))
        return Standing(self.state(progress), due, progress.stability, progress.difficulty)

    def answered_today(self, progress: Progress) -> bool:
        return rules.is_same_day(progress.answered_day, self.today)

    def recall(self, progress: Progress, day: Day) -> float | None:
        """The model's chance of a pass on `day`, or None for an unseen station."""
        if not progress.seen:
            return None
        # FSRS says 1.0 for all of the day of an answer, even a miss; tomorrow's figure is the honest one.
        return self.model.recall(progress.stability, max(rules.elapsed(progress, day), 1))

    def returns_in(self, number: int, grade: Grade, hinted: bool = False) -> int:
        """Days until the station would come back, given this grade now."""
        payload = {"grade": grade, "hint": hinted}
        after = rules.advance(self.of(number), Kind.ANSWER, self.today, payload, self.model)
        return self.due_day(after) - self.today
