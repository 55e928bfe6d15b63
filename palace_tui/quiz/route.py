"""Which stations a walk or a recital visits."""

from collections.abc import Sequence
from typing import NamedTuple

from palace_tui.model.errors import UsageError
from palace_tui.model.palace import Palace
from palace_tui.model.text import in_sentence


class Route(NamedTuple):
    title: str
    numbers: Sequence[int]
    """The stations, in the order that they are walked."""


def choose_route(
    palace: Palace,
    *,
    lesson: int = 0,
    first: int | None = None,
    last: int | None = None,
    room: str | None = None,
    thread: str | None = None,
    reverse: bool = False,
) -> Route:
    """Choose a room, a thread, or else station 1 to `lesson`. `first` and `last` set the ends."""
    _check_ends(palace, first, last)
    if thread is not None:
        route = _trim(palace, _thread_route(palace, thread, room), first, last)
    elif room is not None:
        found = palace.find_room(room)
        route = _trim(palace, Route(f"Walk of {in_sentence(found.name)}", found.numbers), first, last)
    else:
        route = _main_route(palace, lesson, first, last)
    return Route(f"{route.title}, in reverse", route.numbers[::-1]) if reverse else route


def _check_ends(palace: Palace, first: int | None, last: int | None) -> None:
    for number in (first, last):
        if number is not None:
            palace.station(number)  # raises if there is no such station
    if first is not None and last is not None and first > last:
        raise UsageError(
            f"--from {first} is past --to {last}. To go backward, use --from {last} --to {first} --reverse."
        )


def _main_route(palace: Palace, lesson: int, first: int | None, last: int | None) -> Route:
    start = min(1, palace.end) if first is None else first
    if last is None:
        last = lesson or _first_lesson(palace)
        if start > last:
            raise UsageError(
                f"--from {start} is past your current lesson, {lesson}. Say where to stop with --to."
            )
    elif start > last:
        raise UsageError("A walk starts at station 1. To be asked station 0, use --from 0 --to 0.")
    title = f"Walk to {last}" if first is None else f"Walk from {start} to {last}"
    return Route(title, range(start, last + 1))


def _first_lesson(palace: Palace) -> int:
    filled = (station.number for station in palace.stations if station.concept and station.number > 0)
    return next(filled, palace.end)


def _thread_route(palace: Palace, name: str, room: str | None) -> Route:
    thread = palace.find_thread(name)
    within = thread.numbers if room is None else palace.find_room(room).numbers
    return Route(f"Thread: {thread.name}", [number for number in thread.numbers if number in within])


def _trim(palace: Palace, route: Route, first: int | None, last: int | None) -> Route:
    low = palace.start if first is None else first
    high = palace.end if last is None else last
    numbers = [number for number in route.numbers if low <= number <= high]
    if not numbers:
        extent = f": it runs from {route.numbers[0]} to {route.numbers[-1]}" if route.numbers else ""
        raise UsageError(f"No station is left in that walk{extent}. Leave out one of the limits.")
    return route._replace(numbers=numbers)
