"""What the learner is likely to say at a question: a request, or the answer of a station nearby.

The station that is asked has no special place among them, or the recogniser would be led to its answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from palace_tui.hearing.meaning import Asked
from palace_tui.hearing.requests import Request
from palace_tui.model.palace import Palace, Station

_STATIONS_NEARBY = 9
_FEWEST_ANSWERS = 4
"""A prompt with fewer answers than this would all but give the right one."""
_LONGEST_ANSWER = 60


class Expected(NamedTuple):
    prompt: str
    phrases: list[str]
    """The requests, and every wording of the nearby stations."""


def expected_at(palace: Palace, asked: Asked | None, with_requests: bool) -> Expected:
    """Return what is expected. The prompt has the nearby stations' titles, in alphabetical order.

    The requests weaken the titles, so they follow only if they are wanted or there are no titles.
    """
    titles, others = _answers_nearby(palace, asked) if asked else ([], [])
    requests = [request.value for request in Request]
    prompted = [*titles, *requests] if with_requests or not titles else titles
    prompt = " ".join(f"{as_written(phrase)}." for phrase in prompted)
    return Expected(prompt, [*titles, *requests, *others])


def as_written(text: str) -> str:
    """Return a text as the prompt writes it.

    A request gets no capital, because Whisper knows "hint" as one token but must spell out "Hint".
    """
    is_request = any(text.lower() == request.value for request in Request)
    return text.lower() if is_request else text[:1].upper() + text[1:]


def _answers_nearby(palace: Palace, asked: Asked) -> tuple[list[str], list[str]]:
    """Return the titles of the nearby stations, and their other wordings."""
    stations = _stations_around(palace, asked.number)
    objects, concepts, others = [], [], []
    if asked.subject != "concept":
        objects = _short([station.object for station in stations])
    if asked.subject != "object":
        concepts = _short([station.concept for station in stations])
        others = _short([wording for station in stations for wording in station.accept])
    titles = [*objects, *concepts]
    if max(len(objects), len(concepts)) < _FEWEST_ANSWERS:
        return [], [*titles, *others]
    return titles, others


def _stations_around(palace: Palace, number: int) -> Sequence[Station]:
    centred = number - palace.start - _STATIONS_NEARBY // 2
    first = max(0, min(centred, len(palace.stations) - _STATIONS_NEARBY))
    return palace.stations[first : first + _STATIONS_NEARBY]


def _short(answers: Sequence[str]) -> list[str]:
    """Return the answers that are short enough for a prompt, in alphabetical order."""
    return sorted({answer for answer in answers if 0 < len(answer) <= _LONGEST_ANSWER})
