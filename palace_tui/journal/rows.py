"""An event as a row of the table, and back."""

from datetime import date, datetime
from typing import Any

from palace_tui.journal.payloads import FIRST_DAY, LAST_DAY, decode_payload, encode_payload
from palace_tui.model.days import iso
from palace_tui.model.events import Event, Payload

Row = tuple[Any, ...]
"""The values of COLUMNS."""

COLUMNS = "id, machine, stamp, palace, station, run, kind, at, day, payload, undoes, made_under"
NAMES = tuple(COLUMNS.split(", "))

_LAST_STAMP = 2**62  # leaves room to count on from it


def encode(event: Event[Payload]) -> Row:
    kind, payload = encode_payload(event.payload)
    where = event.palace, event.station, event.run
    return (
        event.id,
        event.machine,
        event.stamp,
        *where,
        kind,
        event.at,
        iso(event.day),
        payload,
        event.undoes,
        None,
    )


def decode(row: Row) -> Event[Payload] | None:
    """None if the row is not as docs/progress-file.md describes it."""
    name, machine, stamp, palace, station, run, kind, at, day, text, undoes, _ = row
    try:
        "".join((name, machine, palace, station, run, kind, undoes or ""))  # raises unless all are text
        day, payload = date.fromisoformat(day).toordinal(), decode_payload(kind, text, station != "")
        moment = datetime.fromisoformat(at)
        timely = (
            moment.tzinfo and FIRST_DAY <= day <= LAST_DAY and FIRST_DAY <= moment.toordinal() <= LAST_DAY
        )
        if not (timely and abs(stamp) < _LAST_STAMP and at.isprintable()):
            return None
    except (TypeError, ValueError, RecursionError):
        return None
    return Event(name, machine, stamp, palace, station, run, at, day, payload, undoes)


def is_storable(row: Row) -> bool:
    """For a row from outside, whose columns no STRICT table has vouched for."""
    optional = all(value is None or type(value) is str for value in row[-2:])
    return len(row) == len(NAMES) and type(row[2]) is int and optional and decode(row) is not None
