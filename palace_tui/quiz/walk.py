"""Which stations a walk visits, and what a walk or a review asks at each."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from palace_tui.model.errors import UsageError
from palace_tui.model.palace import Palace, Question, Station
from palace_tui.model.progress import Depth
from palace_tui.model.text import in_sentence
from palace_tui.quiz.state import OPEN, PLACE, RECALL, Prompt


class Route(NamedTuple):
    title: str
    numbers: Sequence[int]
    """In the order they are walked."""


def choose_route(
    palace: Palace,
    lesson: int,
    *,
    first: int | None = None,
    last: int | None = None,
    room: str | None = None,
    thread: str | None = None,
    reverse: bool = False,
) -> Route:
    """A room or a thread is walked whole, unless `first` or `last` trims it."""
    _check_ends(palace, first, last)
    if room is None and thread is None:
        route = _stretch(palace, lesson, first, last)
    else:
        route = _named(palace, room, thread)
        low, high = palace.start if first is None else first, palace.end if last is None else last
        numbers = [number for number in route.numbers if low <= number <= high]
        if not numbers:
            held = f": it runs from {route.numbers[0]} to {route.numbers[-1]}" if route.numbers else ""
            raise UsageError(f"No station is left in that walk{held}. Leave out one of the limits.")
        route = route._replace(numbers=numbers)
    return Route(f"{route.title}, in reverse", route.numbers[::-1]) if reverse else route


def _check_ends(palace: Palace, first: int | None, last: int | None) -> None:
    for number in (first, last):
        if number is not None:
            palace.station(number)
    if first is not None and last is not None and first > last:
        raise UsageError(
            f"--from {first} is past --to {last}. To go backward, use --from {last} --to {first} --reverse."
        )


def _stretch(palace: Palace, lesson: int, first: int | None, last: int | None) -> Route:
    low = min(1, palace.end) if first is None else first
    if last is None:
        stocked = (station.number for station in palace.stations if station.concept and station.number)
        last = lesson or next(stocked, palace.end)
        if low > last:
            raise UsageError(
                f"--from {low} is past your current lesson, {lesson}. Say where to stop with --to."
            )
    elif low > last:
        raise UsageError("A walk starts at station 1. To be asked station 0, use --from 0 --to 0.")
    return Route(f"Walk to {last}" if first is None else f"Walk from {low} to {last}", range(low, last + 1))


def _named(palace: Palace, room: str | None, thread: str | None) -> Route:
    if thread is None:
        found = palace.find_room(room or "")
        return Route(f"Walk of {in_sentence(found.name)}", found.numbers)
    strand = palace.find_thread(thread)
    within = palace.find_room(room).numbers if room is not None else strand.numbers
    return Route(f"Thread: {strand.name}", [number for number in strand.numbers if number in within])


def walk_prompts(
    palace: Palace,
    numbers: Sequence[int],
    depth: Depth,
    open_question: Callable[[Station], Question | None],
) -> Iterator[Prompt]:
    after = _entrance(palace, numbers)
    for number in numbers:
        station = palace.station(number)
        if depth == Depth.ROUTE:
            yield Prompt(PLACE, station, after)
            after = station
        if station.concept:
            yield Prompt(RECALL, station, after)
            after = station
            if depth == Depth.DEEP and (question := open_question(station)):
                yield Prompt(OPEN, station, question=question)


def review_prompts(
    palace: Palace, numbers: Sequence[int], depth: Depth, weak: Collection[int]
) -> Iterator[Prompt]:
    """Each station is approached from the one before it, and a weak link from one further back."""
    for number in numbers:
        if depth == Depth.ROUTE:
            yield from walk_prompts(palace, [number], depth, lambda _: None)
        else:
            yield Prompt(RECALL, palace.station(number), run_in=1 + (number in weak))


def _entrance(palace: Palace, numbers: Sequence[int]) -> Station | None:
    """The station just outside the walk, from which its first is approached."""
    stride = numbers[1] - numbers[0] if len(numbers) > 1 else 1
    outside = numbers[0] - (1 if stride > 0 else -1)
    return palace.station(outside) if palace.start <= outside <= palace.end else None
