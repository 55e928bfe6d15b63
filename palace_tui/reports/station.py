"""What is said about one station, on screen and on the command line alike."""

from collections.abc import Iterable

from palace_tui.model.days import when
from palace_tui.model.palace import Link, Palace, Question, Station
from palace_tui.model.progress import State
from palace_tui.schedule.learner import Learner


def describe_schedule(learner: Learner, number: int) -> str:
    progress = learner.concept(number)
    state = learner.state(progress)
    if not learner.palace.station(number).concept:
        return "An empty place: it holds no concept yet."
    if state is State.UNSEEN:
        return "Unseen: taught, but not yet answered." if progress.taught_day else "Unseen."
    due = learner.due_day(progress)
    timing = (
        f"due {when(due, learner.today)}" if due >= learner.today else f"due since {when(due, learner.today)}"
    )
    lead = timing if state is State.DUE else f"{state}, {timing}"
    return (
        f"{lead[0].upper()}{lead[1:]}. Last answered {when(progress.answered_day, learner.today)}; "
        f"stability {progress.stability:.1f} days, difficulty {progress.difficulty:.1f}."
    )


def links(palace: Palace, station: Station, questions: Iterable[Question]) -> list[Link]:
    """Callbacks first, then the stations that its questions recall, then its threads."""
    found = [
        *station.links,
        *(
            Link(asked.recalls, "One of its questions goes back there.")
            for asked in questions
            if asked.recalls is not None
        ),
        *(
            Link(number, f"On the thread: {thread.name}.")
            for thread in palace.threads
            if station.number in thread.numbers
            for number in thread.numbers
        ),
    ]
    firsts: dict[int, Link] = {}
    for link in found:
        firsts.setdefault(link.to, link)
    return [link for link in firsts.values() if link.to != station.number]
