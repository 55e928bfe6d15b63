"""Lines up a route, typed from memory one station a line, with the route as it is."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from palace_tui.judge.mention import Mention, Reader
from palace_tui.model.palace import Palace


class Status(Enum):
    RIGHT = "right"
    SKIPPED = "skipped"
    SWAPPED = "swapped"
    """With a neighbour."""
    OUT_OF_PLACE = "out of place"
    UNSURE = "unsure"
    """A line stands in its place, and the learner decides whether it will do."""


class Stop(NamedTuple):
    number: int
    status: Status
    line: str = ""
    """As typed. Empty for a station that was skipped."""
    concept_recited: bool = False
    confused_with: int | None = None
    """The station whose concept was given here instead."""


class Stray(NamedTuple):
    line: str
    number: int | None = None
    """The station that it names: one outside the range, or one already recited."""


class Recital(NamedTuple):
    stops: tuple[Stop, ...]
    strays: tuple[Stray, ...]


_LOOK_AHEAD = 8
"""How many stations of a gap an unclear line is tried against."""


def align(
    palace: Palace,
    numbers: Iterable[int],
    lines: Iterable[str],
    wordings: Callable[[int], Iterable[str]] = lambda number: (),
) -> Recital:
    """`wordings` gives the answers that the learner has confirmed for a station."""
    route = list(numbers)
    reader = Reader(palace, {number: tuple(wordings(number)) for number in route})
    mentions = _merged([reader.read(line) for line in lines if re.search(r"[^\s*•.-]", line)])
    place_of = {number: place for place, number in enumerate(route)}
    options = [sorted(place_of[n] for n in mention.numbers if n in place_of) for mention in mentions]

    in_order = _longest_run(options)
    placed = _place_the_rest(options, in_order)
    stops = [Stop(number, Status.SKIPPED) for number in route]
    for at, place in placed.items():
        status = _status(at, placed, in_order)
        stops[place] = _stop(route[place], status, mentions[at], reader)

    for (line, place), (next_line, next_place) in pairwise(
        [(-1, -1), *in_order.items(), (len(mentions), len(route))]
    ):
        unclear = [at for at in range(line + 1, next_line) if at not in placed]
        gap = [to for to in range(place + 1, next_place) if stops[to].status is Status.SKIPPED]
        for at, to in _fill(unclear, gap, lambda at, to: reader.closeness(mentions[at], route[to])):
            stops[to] = _stand_in(route[to], mentions[at], reader)
            if stops[to].line:
                placed[at] = to

    strays = [
        Stray(each.line, min(each.numbers, default=None))
        for at, each in enumerate(mentions)
        if at not in placed
    ]
    return Recital(tuple(stops), tuple(strays))


def _merged(mentions: Sequence[Mention]) -> list[Mention]:
    """An object on one line and its concept on the next are one mention."""
    merged: list[Mention] = []
    for mention in mentions:
        last = merged[-1] if merged else None
        if (
            last
            and not last.concept
            and mention.recited
            and len(last.numbers) == 1
            and last.numbers <= mention.numbers
        ):
            merged[-1] = mention._replace(line=f"{last.line}: {mention.line}", numbers=last.numbers)
        else:
            merged.append(mention)
    return merged


def _longest_run(options: Sequence[Sequence[int]]) -> dict[int, int]:
    """The most lines that can be given places in rising order, as {line: place}. Patience sorting."""
    ends: list[int] = []
    runs: list[_Run] = []
    for at, places in enumerate(options):
        for place in reversed(places):
            length = bisect_left(ends, place)
            if length == len(ends) or place < ends[length]:
                ends[length : length + 1] = [place]
                runs[length : length + 1] = [_Run(at, place, runs[length - 1] if length else None)]
    found = []
    run = runs[-1] if runs else None
    while run:
        found.append((run.line, run.place))
        run = run.before
    return dict(reversed(found))


class _Run(NamedTuple):
    line: int
    place: int
    before: "_Run | None"


def _place_the_rest(options: Sequence[Sequence[int]], in_order: dict[int, int]) -> dict[int, int]:
    """Each other line takes the nearest free place that it names."""
    placed, taken, here = dict(in_order), set(in_order.values()), 0
    for at, places in enumerate(options):
        if at in in_order:
            here = in_order[at]
        elif free := [(abs(place - here), place) for place in places if place not in taken]:
            placed[at] = min(free)[1]
            taken.add(placed[at])
    return placed


def _status(at: int, placed: dict[int, int], in_order: dict[int, int]) -> Status:
    for step in (-1, 1):
        if placed.get(at + step) == placed[at] - step and (at in in_order or at + step in in_order):
            return Status.SWAPPED
    return Status.RIGHT if at in in_order else Status.OUT_OF_PLACE


def _fill(lines: list[int], gap: list[int], closeness: Callable[[int, int], float]) -> list[tuple[int, int]]:
    """Pairs the unclear lines between two clear ones with the stations missing there, keeping order."""
    if len(lines) > len(gap):
        return [(at, to) for to, at in _fill(gap, lines, lambda to, at: closeness(at, to))]
    pairs, start = [], 0
    for done, at in enumerate(lines):
        end = min(len(gap) - (len(lines) - done) + 1, start + _LOOK_AHEAD)
        scores = [closeness(at, to) for to in gap[start:end]] if end - start > 1 else [0.0]
        start += scores.index(max(scores)) + 1
        pairs.append((at, gap[start - 1]))
    return pairs


def _stop(number: int, status: Status, mention: Mention, reader: Reader) -> Stop:
    if mention.recited or not mention.concept:
        return Stop(number, status, mention.line, mention.recited)
    verdict = reader.verdict(mention, number)
    if verdict.result == "unsure" and status is Status.RIGHT:
        status = Status.UNSURE
    return Stop(number, status, mention.line, verdict.result == "right", verdict.confused_with)


def _stand_in(number: int, mention: Mention, reader: Reader) -> Stop:
    """What becomes of a station when the line in its place did not clearly name it."""
    if mention.numbers:
        return Stop(number, Status.SKIPPED, confused_with=min(mention.numbers, key=lambda n: abs(n - number)))
    verdict = reader.verdict(mention, number)
    if verdict.result == "right":
        return Stop(number, Status.RIGHT, mention.line, concept_recited=True)
    if verdict.result == "unsure":
        return Stop(number, Status.UNSURE, mention.line)
    return Stop(number, Status.SKIPPED, confused_with=verdict.confused_with)
