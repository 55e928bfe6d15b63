"""The stored form of each kind of event: its name, and the JSON that its payload must hold.

Stored names and keys never change. A key or a kind that is not listed here is allowed, and stays in the file.
"""

import json
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, NamedTuple

from palace_tui.model import events
from palace_tui.model.events import Payload
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import clean

Reader = Callable[[Any], object]
"""Turns a JSON value into the value of a field, or raises ValueError."""

FIRST_DAY, LAST_DAY = date(1969, 1, 1).toordinal(), date(9001, 12, 31).toordinal()
"""Study days keep clear of the ends of the calendar, so that any interval can be added to one."""

# fmt: off
PARAMETER_BOUNDS = (
    (0.001, 100), (0.001, 100), (0.001, 100), (0.001, 100), (1, 10), (0.001, 4), (0.001, 4),
    (0.001, 0.75), (0, 4.5), (0, 0.8), (0.001, 3.5), (0.001, 5), (0.001, 0.25), (0.001, 0.9),
    (0, 4), (0, 1), (1, 6), (0, 2), (0, 2), (0, 0.8), (0.1, 0.8),
)
# fmt: on


def _exact_text(value: Any) -> str:
    if type(value) is not str:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    """Read text that may be shown. It may have come from another machine, so it is cleaned."""
    return clean(_exact_text(value))


def _flag(value: Any) -> bool:
    if type(value) is not bool:
        raise ValueError(value)
    return value


def _within(low: float, high: float, *types: type) -> Reader:
    def read(value: Any) -> object:
        if type(value) not in types or not low <= value <= high:
            raise ValueError(value)
        return value

    return read


_count = _within(0, 10**15, int)


def _grade(value: Any) -> Grade:
    if type(value) is not int:
        raise ValueError(value)
    return Grade(value)


def _keys(value: Any) -> tuple[str, ...]:
    if type(value) is not list:
        raise ValueError(value)
    return tuple(map(_exact_text, value))


def _two_keys(value: Any) -> tuple[str, str]:
    first, last = _keys(value)
    return first, last


def _date_or_none(value: Any) -> date | None:
    return None if value is None else date.fromisoformat(_exact_text(value))


def _parameters(value: Any) -> tuple[object, ...]:
    if type(value) is not list:
        raise ValueError(value)
    if not value:
        return ()
    return tuple(
        _within(low, high, int, float)(each)
        for each, (low, high) in zip(value, PARAMETER_BOUNDS, strict=True)
    )


def _palace_or_station(value: Any) -> object:
    if value not in ("palace", "station"):
        raise ValueError(value)
    return value


class _Kind(NamedTuple):
    name: str
    payload: type[Payload]
    readers: Mapping[str, Reader] = {}
    """One for each field of the payload. A field without a default is a required key."""
    needs_station: bool = False


def _texts(*keys: str) -> dict[str, Reader]:
    return dict.fromkeys(keys, _text)


def _counts(*keys: str) -> dict[str, Reader]:
    return dict.fromkeys(keys, _count)


_REPLY = {
    "grade": _grade,
    "hint": _flag,
    "step": _within(-(10**9), 10**9, int),
    **_counts("round", "ms", "confidence"),
    **_texts("prompt", "depth", "typed", "verdict", "confused_with", "ask", "status"),
}
_START = {"title": _text, "depth": Depth, "typing": _flag, "ends": _two_keys, "stations": _keys}
_FINISH = {
    "seconds": _within(0, 10**12, int, float),
    **_counts("stations", "hitches", "clean_run"),
    **_texts("mode", "title", "depth"),
}

_KINDS = (
    _Kind("answer", events.Answer, _REPLY, needs_station=True),
    _Kind("place", events.PlaceReply, _REPLY, needs_station=True),
    _Kind("question", events.QuestionReply, _REPLY, needs_station=True),
    _Kind("drill", events.DrillReply, _REPLY, needs_station=True),
    _Kind("taught", events.Taught, needs_station=True),
    _Kind("read", events.LessonRead, needs_station=True),
    _Kind("undo", events.Undone),
    _Kind("started", events.WalkStarted, _START),
    _Kind("finished", events.RunFinished, _FINISH),
    _Kind("finish-line", events.FinishLineCrossed),
    _Kind("calibrated", events.Calibrated, _texts("room") | _counts("right", "asked", "sure_and_wrong")),
    _Kind("lesson", events.LessonReached, _counts("number")),
    _Kind("goal", events.GoalSet, {"date": _date_or_none}),
    _Kind("retention", events.RetentionSet, {"retention": _within(0.7, 0.99, int, float)}),
    _Kind("parameters", events.ParametersFitted, {"parameters": _parameters}),
    _Kind("image", events.OwnImage, _texts("text", "why_not"), needs_station=True),
    _Kind("source", events.OwnLesson, _texts("text"), needs_station=True),
    _Kind("renamed", events.OwnName, _texts("text", "room")),
    _Kind("sentence", events.RoomSentence, _texts("text", "room")),
    _Kind("line", events.NoteForNextTime, _texts("text")),
    _Kind("wording", events.OwnWording, {"text": _text, "kept": _flag}, needs_station=True),
    _Kind("named", events.StationNamed, _texts("id", "room", "object", "concept"), needs_station=True),
    _Kind("located", events.PalaceLocated, _texts("id", "title", "digest") | {"path": _exact_text}),
    _Kind("joined", events.KeysJoined, _texts("key", "into") | {"of": _palace_or_station}),
    _Kind("purged", events.Purged, {"ids": _keys}),
)
_BY_NAME = {kind.name: kind for kind in _KINDS}

KIND_NAMES: Mapping[type, str] = {kind.payload: kind.name for kind in _KINDS}


def encode_payload(payload: Payload) -> tuple[str, str]:
    """Return the name of the payload's kind, and its JSON. An optional field that is None is left out."""
    if isinstance(payload, events.Unknown):
        name, values = payload
    else:
        name, optional = KIND_NAMES[type(payload)], payload._field_defaults
        values = {
            key: value for key, value in payload._asdict().items() if value is not None or key not in optional
        }
    return name, json.dumps(values, separators=(",", ":"), default=date.isoformat)


def decode_payload(name: str, text: str, has_station: bool) -> Payload:
    """Read a payload from its JSON. Raises ValueError or TypeError if it is not as its kind requires."""
    values = json.loads(text)
    if type(text) is not str or type(values) is not dict:
        raise ValueError(text)
    kind = _BY_NAME.get(name)
    if kind is None:
        return events.Unknown(name, values)
    if kind.needs_station and not has_station:
        raise ValueError(text)
    readers = kind.readers
    fields: dict[str, Any] = {key: readers[key](value) for key, value in values.items() if key in readers}
    payload = kind.payload(**fields)
    if isinstance(payload, events.WalkStarted) and payload.ends is None and payload.stations is None:
        raise ValueError(text)
    return payload
