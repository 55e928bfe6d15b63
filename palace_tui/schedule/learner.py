"""Where the learner stands in one palace on one day."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Reply
from palace_tui.model.palace import Palace, Station
from palace_tui.model.progress import Progress, Schedule, Standing, State


class Learner(NamedTuple):
    """All that scheduling needs to know about one palace on one day."""

    palace: Palace
    progress: Sequence[Progress]
    """One for each station, in route order."""
    model: MemoryModel
    today: Day
    lesson: int = 0
    """The current lesson; 0 before the first."""
    goal: Day | None = None

    # The things that the learner remembers.

    def concept(self, number: int) -> Schedule:
        return self.progress[number - self.palace.start].concept

    def concepts(self) -> Iterator[tuple[Station, Schedule]]:
        """Yield each station that holds a concept, with that concept's schedule."""
        for station, progress in zip(self.palace.stations, self.progress, strict=True):
            if station.concept:
                yield station, progress.concept

    def lost_ways(self) -> frozenset[int]:
        """Return the stations that the learner has failed to find from the one before."""
        numbered = enumerate(self.progress, self.palace.start)
        return frozenset(number for number, progress in numbered if progress.way_lost_day)

    # What a schedule means today.

    def due_day(self, schedule: Schedule) -> Day:
        if max(schedule.answered_day, schedule.counted_day) > self.today + 1:
            return self.today  # An answer in the future means that a clock was wrong, so ask again.
        due = schedule.counted_day + self.model.interval(schedule.stability)
        if schedule.due_by:
            return min(due, schedule.due_by)
        return due

    def state(self, schedule: Schedule) -> State:
        if not schedule.seen:
            return State.UNSEEN
        if schedule.fuzzy:
            return State.FUZZY
        return State.DUE if self.due_day(schedule) <= self.today else State.SOLID

    def standing(self, schedule: Schedule) -> Standing:
        if not schedule.seen:
            return Standing(State.UNSEEN)
        due = date.fromordinal(self.due_day(schedule))
        return Standing(self.state(schedule), due, schedule.stability, schedule.difficulty)

    def answered_today(self, schedule: Schedule) -> bool:
        return rules.is_same_day(schedule.answered_day, self.today)

    def recall(self, schedule: Schedule, day: Day) -> float | None:
        """Return the model's chance of a pass on `day`, or None for something unseen."""
        if not schedule.seen:
            return None
        # FSRS says 1.0 on the day of an answer, even after a miss, so the next day's chance is used.
        return self.model.recall(schedule.stability, max(rules.elapsed(schedule, day), 1))

    def days_until_return(self, schedule: Schedule, reply: Reply) -> int:
        """Return the days until the schedule would be due again, if the learner gave that reply now."""
        return self.due_day(rules.after_reply(schedule, reply, self.today, self.model)) - self.today
