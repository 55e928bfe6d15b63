"""Write a palace as a Markdown outline, with a heading for each room and a numbered item for each station."""

import re
from collections.abc import Iterator

from palace_tui.exchange.fields import (
    FROM_ZERO_MARK,
    OUTLINE_MARK,
    palace_texts,
    rarer_texts,
    room_texts,
    station_texts,
)
from palace_tui.model.palace import Palace, Station
from palace_tui.model.text import one_line

_ALWAYS_FENCED = ("picture", "lesson", "links", "questions", "station facts", "palace threads", "palace plan")
_SHORT_NAMES = {"palace about": "about", "room about": "about"}


def render(palace: Palace) -> bytes:
    return "\n".join(_palace_lines(palace)).encode()


def _palace_lines(palace: Palace) -> Iterator[str]:
    yield f"# {_escaped(palace.title)}"
    yield ""
    yield OUTLINE_MARK
    if palace.start == 0:
        yield FROM_ZERO_MARK
    yield ""
    if lines := _heading_fields(palace_texts(palace)):
        yield from lines
        yield ""
    for room in palace.rooms:
        yield f"## {_escaped(room.name)}"
        yield ""
        yield from _field_lines("id", room.id)
        yield from _heading_fields(room_texts(room))
        yield ""
        for station in palace.stations_in(room):
            yield from _station_lines(palace, station)
        yield ""


def _heading_fields(texts: dict[str, str]) -> list[str]:
    """Return the lines that stand under the heading of the palace or of a room."""
    return [line for name, text in texts.items() for line in _field_lines(_SHORT_NAMES.get(name, name), text)]


def _station_lines(palace: Palace, station: Station) -> Iterator[str]:
    marker = f"{station.number}. "
    line = f"{marker}**{_escaped(station.object)}**"
    if station.concept:
        line += f" — {_escaped(station.concept)}"
    yield line
    indent = " " * len(marker)
    for name, text in (station_texts(palace, station) | rarer_texts(station)).items():
        if name == "accept":
            for answer in text.split("\n"):
                yield from _field_lines(name, answer, indent)
        elif name not in ("object", "concept"):
            yield from _field_lines(name, text, indent)


def _field_lines(name: str, text: str, indent: str = "") -> Iterator[str]:
    if not text:
        return
    label = f"{indent}- {name.capitalize()}:"
    if name not in _ALWAYS_FENCED and text == one_line(text):
        yield f"{label} {_escaped(text)}"
        return
    # A fence keeps every space, and nothing in it is run as HTML.
    fence = _fence_for(text)
    yield label
    for line in (fence, *text.split("\n"), fence):
        yield f"{indent}  {line}" if line else ""


def _fence_for(text: str) -> str:
    """Return a code fence that is longer than any run of backticks in the text."""
    longest_run = max((len(run) for run in re.findall("`+", text)), default=0)
    return "`" * max(3, longest_run + 1)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&#|~$]", r"\\\g<0>", text)
