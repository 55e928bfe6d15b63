"""How one event changes a station's progress. docs/scheduling.md gives these rules in prose.

`advance` applies an event to the station's concept or to the way that leads to it. The rules for a `Schedule`
know nothing of stations, so they serve anything that is remembered.
"""

from collections.abc import Iterable, Mapping

from palace_tui.memory.model import Memory, MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Answer, Event, LessonRead, Logged, Payload, PlaceReply, Reply, Taught
from palace_tui.model.progress import Progress, Schedule


def advance(progress: Progress, payload: Payload, day: Day, model: MemoryModel | None) -> Progress:
    """Return a station's progress after one event.

    Without a model, stability and difficulty are left alone. That is enough to tell which answers count.
    """
    concept = progress.concept
    match payload:
        case Answer():
            return progress._replace(concept=after_reply(concept, payload, day, model))
        case Taught() if not concept.seen:
            return progress._replace(concept=concept._replace(read_day=day, taught_day=day))
        case Taught() | LessonRead():
            return progress._replace(concept=concept._replace(read_day=day))
        case PlaceReply(step=None | 1):  # only the step from the station just before tests the way
            # Finding the way again on the day that it was lost proves nothing.
            lost = payload.missed or payload.hint or progress.way_lost_day == day
            return progress._replace(way_lost_day=day if lost else 0)
    return progress


class Replay:
    """One station's events, taken in order. Unlike `advance`, it knows every answer that has counted."""

    def __init__(self, model: MemoryModel | None = None) -> None:
        self.progress = Progress()
        self._model = model
        self._counted: dict[Day, Reply] = {}

    def take(self, event: Event[Payload] | Logged[Payload]) -> bool:
        """Apply the next event, and return whether it was an answer that fed FSRS."""
        payload, day = event.payload, event.day
        if not isinstance(payload, Answer):
            self.progress = advance(self.progress, payload, day, self._model)
            return False
        concept = self.progress.concept
        # After a wrong clock and a merge, a day that has counted can appear again later in the replay.
        repeats_a_day = day in self._counted and _may_repeat_a_day(concept, day)
        counted = counts(concept, payload, day) and not repeats_a_day
        after = _apply_reply(concept, payload, day, counted, self._model)
        if counted:
            self._counted[day] = payload
            if self._model and changes_past_gaps(concept, day):
                stability, difficulty = _memory_as_of(day, self._counted, self._model)
                after = after._replace(stability=stability, difficulty=difficulty)
        self.progress = Progress(after, self.progress.way_lost_day)
        return counted


def replay(events: Iterable[Event[Payload] | Logged[Payload]], model: MemoryModel) -> Progress:
    station = Replay(model)
    for event in events:
        station.take(event)
    return station.progress


def after_reply(schedule: Schedule, reply: Reply, day: Day, model: MemoryModel | None) -> Schedule:
    """Return the schedule after a reply, whether that counts or is practice."""
    return _apply_reply(schedule, reply, day, counts(schedule, reply, day), model)


def counts(schedule: Schedule, reply: Reply, day: Day) -> bool:
    """Return whether this reply would feed FSRS. One that does not is practice."""
    if not schedule.seen:
        return True
    if is_same_day(schedule.answered_day, day) or day == schedule.day_before_jump:
        return False
    return reply.missed or schedule.read_day != day


def needs_replay(schedule: Schedule, day: Day) -> bool:
    """Return whether the clock has jumped, so that only a `Replay` can tell what an event on `day` does."""
    return _may_repeat_a_day(schedule, day) or changes_past_gaps(schedule, day)


def changes_past_gaps(schedule: Schedule, day: Day) -> bool:
    """Return whether `day` puts a counted answer in the future, or catches up with one that was there."""
    return day < schedule.counted_day or 0 < schedule.day_before_jump < day


def _may_repeat_a_day(schedule: Schedule, day: Day) -> bool:
    return day <= max(schedule.counted_day, schedule.day_before_jump) and day != schedule.answered_day


def is_same_day(recorded: Day, day: Day) -> bool:
    """Return whether `day` is the recorded day, or the day before it, as it can be after a flight west."""
    return 0 <= recorded - day <= 1


def elapsed(schedule: Schedule, day: Day) -> int:
    """Return the days since the last counted answer that does not lie in the future."""
    past = [each for each in (schedule.counted_day, schedule.day_before_jump) if 0 < each <= day]
    return day - max(past, default=day)


def _apply_reply(
    before: Schedule, reply: Reply, day: Day, counted: bool, model: MemoryModel | None
) -> Schedule:
    after = before
    fuzzy, due_by = before.fuzzy, before.due_by
    tomorrow = day + 1
    if counted:
        after = _feed_fsrs(before, reply, day, model)
        if not reply.hint:
            fuzzy = False
        newly_taught = not before.seen and before.read_day == day
        due_by = tomorrow if newly_taught else 0
    if reply.missed:
        fuzzy = True
    if fuzzy and (not due_by or due_by > tomorrow):
        due_by = tomorrow
    answered_day = before.answered_day if is_same_day(before.answered_day, day) else day
    return after._replace(answered_day=answered_day, passed=not reply.missed, fuzzy=fuzzy, due_by=due_by)


def _memory_as_of(today: Day, counted: Mapping[Day, Reply], model: MemoryModel) -> Memory:
    """Work a memory out afresh from its counted answers, without believing a leap into the future.

    An answer that is dated after today keeps its grade, but is taken to have come a day after the one before.
    If it is today's date that is wrong, the gaps are believed again as soon as the clock is put right.
    """
    schedule = Schedule()
    for recorded_day, reply in counted.items():
        is_leap = 0 < schedule.counted_day <= today < recorded_day
        day = min(schedule.counted_day + 1, today) if is_leap else recorded_day
        schedule = _feed_fsrs(schedule, reply, day, model)
    return Memory(schedule.stability, schedule.difficulty)


def _feed_fsrs(schedule: Schedule, reply: Reply, day: Day, model: MemoryModel | None) -> Schedule:
    stability, difficulty = schedule.stability, schedule.difficulty
    if model:
        stability, difficulty = model.review(stability, difficulty, elapsed(schedule, day), reply.grade)
    # When the clock has jumped back, either day may be the wrong one, so both are kept. Then a clock that was
    # a year behind does not stretch the next gap, and one that was a year ahead does not stop the reviews.
    future = [each for each in (schedule.counted_day, schedule.day_before_jump) if each > day]
    return schedule._replace(
        stability=stability,
        difficulty=difficulty,
        first_day=schedule.first_day or day,
        counted_day=day,
        day_before_jump=min(future, default=0),
    )
