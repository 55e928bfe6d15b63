"""How much has the learner studied on each day, and how much is coming?"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from palace_tui.memory import rules
from palace_tui.model.days import DAYS_IN_WEEK, Day, when
from palace_tui.model.events import Answer
from palace_tui.model.progress import Grade
from palace_tui.model.text import count
from palace_tui.reports.answers import PastAnswer
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import todays_review

DAYS_AHEAD = 35
_RECENT_DAYS = 30


def monday_of(day: Day) -> Day:
    return day - (day - 1) % DAYS_IN_WEEK  # Day 1 was a Monday.


class DaysStudied:
    """A tally of the answers, and the time that they took, on each study day."""

    def __init__(self) -> None:
        self.answers: Counter[Day] = Counter()
        self.seconds: dict[Day, float] = defaultdict(float)

    def add(self, answer: PastAnswer) -> None:
        self.answers[answer.day] += 1
        self.seconds[answer.day] += answer.seconds

    def describe(self, today: Day) -> list[str]:
        if not self.answers:
            return ["No days studied yet.", "Your first walk or review will mark today."]
        totals = f"{count(self.answers.total(), 'answer')} on {count(len(self.answers), 'day')}"
        hours, minutes = divmod(round(sum(self.seconds.values()) / 60), 60)
        if hours:
            totals += f", in {hours:,} h {minutes} min"
        elif minutes:
            totals += f", in {minutes} min"
        recent = sum(1 for day in self.answers if today - _RECENT_DAYS < day <= today)
        return [
            f"{totals}.",
            f"You studied on {recent} of the last {_RECENT_DAYS} days. "
            f"Your longest stretch is {count(self._most_days_in_a_row(), 'day')}.",
        ]

    def _most_days_in_a_row(self) -> int:
        days_in_a_row: dict[Day, int] = {}
        for day in sorted(self.answers):
            days_in_a_row[day] = days_in_a_row.get(day - 1, 0) + 1
        return max(days_in_a_row.values())


def coming_load(learner: Learner) -> Iterator[int]:
    """Yield how many stations the review holds on each day from today, if every answer is Got it."""
    progress = list(learner.progress)
    got_it = Answer(Grade.GOT_IT)
    for day in range(learner.today, learner.today + DAYS_AHEAD):
        goal = learner.goal if learner.goal and learner.goal >= day else None
        numbers = todays_review(learner._replace(progress=progress, today=day, goal=goal))
        for number in numbers:
            index = number - learner.palace.start
            progress[index] = rules.advance(progress[index], got_it, day, learner.model)
        yield len(numbers)


def describe_load(load: Sequence[int], today: Day) -> list[str]:
    if not any(load):
        return [
            f"Nothing is due in the next {DAYS_AHEAD} days.",
            "A station that you learn comes back the next day.",
        ]
    most = max(load)
    busiest_day = today + load.index(most)
    return [
        f"{load[0]:,} today, {load[1]:,} tomorrow, {sum(load[:DAYS_IN_WEEK]):,} in {DAYS_IN_WEEK} days.",
        f"The busiest day is {when(busiest_day, today)}, with {count(most, 'station')}.",
        "This supposes that you pass each review and take no new lesson.",
    ]
