"""The coming load: the real review, played forward with every answer a pass."""

from collections.abc import Callable, Iterator, Sequence

from palace_tui.memory import rules
from palace_tui.model.days import Day, when
from palace_tui.model.events import Answer
from palace_tui.model.progress import Grade
from palace_tui.model.text import count
from palace_tui.schedule.learner import Learner

DAYS_AHEAD = 35
_PASS = Answer(Grade.GOT_IT)


def coming_load(learner: Learner, review: Callable[[Learner], Sequence[int]]) -> Iterator[int]:
    """How many stations the review holds on each day, from today."""
    progress = list(learner.progress)
    for day in range(learner.today, learner.today + DAYS_AHEAD):
        goal = learner.goal if learner.goal and learner.goal >= day else None
        numbers = review(learner._replace(progress=progress, today=day, goal=goal))
        for index in (number - learner.palace.start for number in numbers):
            progress[index] = rules.advance(progress[index], _PASS, day, learner.model)
        yield len(numbers)


def sentences(load: Sequence[int], today: Day) -> list[str]:
    if not any(load):
        return [
            f"Nothing is due in the next {DAYS_AHEAD} days.",
            "A station that you learn comes back the next day.",
        ]
    busiest = when(today + load.index(max(load)), today)
    return [
        f"{load[0]:,} today, {load[1]:,} tomorrow, {sum(load[:7]):,} in 7 days.",
        f"The busiest day is {busiest}, with {count(max(load), 'station')}.",
        "This supposes that you pass each review and take no new lesson.",
    ]
