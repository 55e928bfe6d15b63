"""Turning entries into events: their ids, their order, and what else each one leads to."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from palace_tui.history import identity
from palace_tui.history.palace_state import PalaceState
from palace_tui.journal.journal import Journal
from palace_tui.memory import rules
from palace_tui.model.days import Day
from palace_tui.model.events import (
    LEARNER_WIDE_KINDS,
    PROGRESS_KINDS,
    Answer,
    Entry,
    Event,
    LessonReached,
    Payload,
    Taught,
    Undone,
)
from palace_tui.model.palace import Palace
from palace_tui.settings.home import Home

_SLOWING = 10_000


def new_id() -> str:
    return os.urandom(10).hex()


def machine_of(home: Home) -> str:
    """Not stored in the progress file, since people copy that to their other machine."""
    import platform
    from hashlib import sha256

    return sha256(os.fsencode(f"{platform.node()} {home.data}")).hexdigest()[:10]


class Moment(NamedTuple):
    """Where and when events are being made."""

    machine: str
    at: datetime
    day: Day

    def event(self, journal: Journal, payload: Payload, palace: str, station: str = "") -> Event[Payload]:
        """One that comes after all that the journal holds."""
        stamp = _stamp(self.at, journal.last_event())
        return Event(
            new_id(), self.machine, stamp, palace, station, "", self.at.isoformat(), self.day, payload
        )


def _stamp(at: datetime, last: Event[Payload] | None) -> int:
    """The instant in microseconds, unless the journal is ahead of the clock.

    One event dated a year ahead keeps it so for a year. Merely counting on from there would interleave two
    machines by how much each had done. So stamps go on following the clock, slowed so that it catches up.
    """
    now = _microseconds(at)
    if last is None or now > last.stamp:
        return now
    since = now - _microseconds(datetime.fromisoformat(last.at))
    return last.stamp + max(since // _SLOWING, 1)


def _microseconds(at: datetime) -> int:
    return int(at.timestamp() * 1_000_000)


class EventWriter:
    """Writes for one transaction, and keeps the state in step."""

    def __init__(self, journal: Journal, state: PalaceState, palace: Palace, moment: Moment) -> None:
        self._journal = journal
        self._state = state
        self._palace = palace
        self._moment = moment
        self.written: list[Event[Payload]] = []

    def take_back(self, events: Iterable[Event[Payload]], run: str) -> None:
        for event in map(self._state.refiled, events):
            undo = self._moment.event(self._journal, Undone(), event.palace, event.station)
            self._append(undo._replace(run=run, undoes=event.id))
            self._state.after_undo(event)

    def enter(self, entries: Iterable[Entry], run: str) -> list[Event[Payload]]:
        """Returns the events that an undo would take back, which leaves out the bookkeeping."""
        for entry in self._state.introductions():
            self._write(entry, "")
        return [event for entry in entries for event in self._enter(entry, run)]

    def _enter(self, entry: Entry, run: str) -> Iterator[Event[Payload]]:
        state, number = self._state, entry.number
        if number is not None and state.key_of(number) not in state.studied:
            self._write(Entry(identity.name_of(self._palace.station(number)), number), "")
        yield self._write(entry, run)
        if (
            isinstance(entry.payload, Answer | Taught)
            and number is not None
            and number == state.next_lesson()
        ):
            yield self._write(Entry(LessonReached(number), number), run)

    def _write(self, entry: Entry, run: str) -> Event[Payload]:
        state = self._state
        palace = "" if isinstance(entry.payload, LEARNER_WIDE_KINDS) else state.key
        station = "" if entry.number is None else state.key_of(entry.number)
        event = self._moment.event(self._journal, state.payload_of(entry), palace, station)
        event = self._append(event._replace(run=run))
        if entry.number is not None and (
            isinstance(entry.payload, PROGRESS_KINDS) or station not in state.studied
        ):
            before = state.progress[entry.number - self._palace.start]
            if rules.may_repeat_a_day(before.concept, event.day):
                after = rules.replay(self._journal.events(PROGRESS_KINDS, palace, station), state.model)
            else:
                after = rules.advance(before, event.payload, event.day, state.model)
            state.keep(station, after)
        state.after_write(event)
        return event

    def _append(self, event: Event[Payload]) -> Event[Payload]:
        self._journal.append([event])
        self.written.append(event)
        return event
