"""Where the current lesson stands once the route has been edited."""

from collections.abc import Callable, Sequence

from palace_tui.model.palace import Palace
from palace_tui.model.progress import Progress

_LONGEST_GAP = 10
"""A learned station that was moved further than this past the others does not take the lesson with it."""


def is_learned(progress: Progress) -> bool:
    return progress.concept.seen or progress.concept.taught_day > 0


def furthest_reached(palace: Palace, lesson: int, was_reached: Callable[[int], bool]) -> int:
    """Return the lesson, moved on past the stations that were reached before it and now come after it."""
    for number in range(lesson + 1, palace.end + 1):
        if number - lesson > _LONGEST_GAP:
            break
        if was_reached(number):
            lesson = number
    return lesson


def first_new_behind(
    palace: Palace, progress: Sequence[Progress], lesson: int, reached_as: int, learned: int
) -> int | None:
    """Return the first station that an edit has put before the current lesson, and that is still to teach.

    The lesson had the number `reached_as` when it was reached, and `learned` stations have been learned here.
    If those are too few, the learner studied the rest elsewhere, and an unseen station need not be new.
    """
    behind = palace.stations[1 - palace.start : lesson + 1 - palace.start]
    with_concept = [station.number for station in behind if station.concept]
    empty_places = len(behind) - len(with_concept)
    if learned + empty_places < reached_as:
        return None
    return next((number for number in with_concept if not is_learned(progress[number - palace.start])), None)
