"""One learner's study of one palace."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import Self

from palace_tui.history.event_writer import EventWriter, Moment, machine_of, new_id
from palace_tui.history.palace_state import PalaceState
from palace_tui.journal.journal import Journal
from palace_tui.model.days import Clock, Day, study_day
from palace_tui.model.events import LEARNER_WIDE, Entry, Event, Kind, Logged
from palace_tui.model.palace import Palace
from palace_tui.safekeeping.daily_backup import DailyBackup
from palace_tui.safekeeping.file_loss import FileLossGuard
from palace_tui.schedule.learner import Learner
from palace_tui.settings.home import Home
from palace_tui.settings.preferences import load_settings, save_setting

__all__ = ["Study", "new_id"]


class Study:
    def __init__(self, palace: Palace, home: Home, clock: Clock) -> None:
        self._as_written = palace
        self.home = home
        self.clock = clock
        self.settings = load_settings(home.config)
        self.journal = Journal(home.progress)
        self._state: PalaceState | None = None
        self._daily = DailyBackup(home.progress)
        self._lifeline = FileLossGuard(self.journal)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self.journal:
            self._daily.finish()
            self._lifeline.let_go()

    @property
    def palace(self) -> Palace:
        """With the learner's own names laid over it."""
        return (self._state or self.state).palace

    @property
    def as_written(self) -> Palace:
        return self._as_written

    @property
    def keys(self) -> Sequence[str]:
        """What each station's history is filed under, in route order."""
        return (self._state or self.state).keys

    @property
    def trusted(self) -> bool:
        """Whether the learner lets this palace read files outside its folder."""
        return str(self._as_written.path) in self.settings.trusted

    @property
    def state(self) -> PalaceState:
        """Read again whenever another terminal has written."""
        return self._lifeline.surviving(lambda: self._read(self._lifeline.revision()))

    def switch_to(self, palace: Palace) -> None:
        """Take up another palace, or the same one after an edit."""
        self._as_written, self._state = palace, None

    def prefer(self, key: str, value: object) -> None:
        self.settings = save_setting(self.home.config, key, value)

    def today(self, at: datetime | None = None) -> Day:
        return study_day(at or self.clock(), self.settings.rollover)

    def learner(self, at: datetime | None = None) -> Learner:
        state, today = self.state, self.today(at)
        goal = state.goal if state.goal and state.goal >= today else None
        return Learner(self.palace, state.progress, state.model, today, state.lesson, goal)

    def history(self, *kinds: Kind, number: int | None = None, since: int = 0) -> Iterator[Logged]:
        """Events that stand, oldest first, less those of stations that the palace no longer has."""
        state = self.state
        station = None if number is None else state.key_of(number)
        return state.logged(self.journal.events(kinds, state.key, station, since))

    def newest(self, kind: Kind, limit: int = 1) -> list[Logged]:
        state = self.state
        palace = "" if kind in LEARNER_WIDE else state.key
        return list(state.logged(self.journal.newest(kind, palace, limit)))

    def recent(self, kinds: Sequence[Kind], limit: int) -> list[Logged]:
        """The last `limit` of each kind, oldest first."""
        state = self.state
        events = (event for kind in kinds for event in self.journal.newest(kind, state.key, limit))
        return list(state.logged(sorted(events, key=lambda event: (event.stamp, event.machine, event.id))))

    def unfinished_walk(self) -> Event | None:
        """The start of the latest walk, if that was stopped short."""
        starts = self.journal.newest(Kind.STARTED, self.state.key)
        return next((start for start in starts if not self.journal.of_run(start.run, [Kind.FINISHED])), None)

    def record(
        self,
        entries: Iterable[Entry],
        run: str = "",
        at: datetime | None = None,
        undo: Sequence[Event] = (),
    ) -> list[Event]:
        """Take back `undo`, then add `entries`, all or nothing. Returns the events that `entries` led to."""
        at, entries = at or self.clock(), list(entries)

        def write() -> list[Event]:
            with self.writing(at) as state:
                scribe = EventWriter(self.journal, state, self._as_written, self.moment(at))
                scribe.take_back(undo, run)
                events = scribe.enter(entries, run)
            self._lifeline.hold(scribe.written)
            return events

        return self._lifeline.surviving(write)

    def add_history(self, events: Sequence[Event]) -> int:
        """Add events made elsewhere, which carry their own ids and stamps. Says how many were new."""
        from palace_tui.history.intake import take_in
        from palace_tui.journal.rows import encode

        with self.writing():
            added = take_in(self.journal, map(encode, events)).added
        self._state = None
        return added

    def moment(self, at: datetime | None = None) -> Moment:
        at = at or self.clock()
        return Moment(self.machine, at, self.today(at))

    @contextmanager
    def writing(self, at: datetime | None = None) -> Iterator[PalaceState]:
        self._daily.ensure(self.today(at))  # refuses a time without an offset before any file is made
        committed = False
        try:
            self._lifeline.revision()
            with self.journal.writing():
                yield self._read(self.journal.revision())
            committed = True
        finally:
            if not committed:
                self._state = None  # it may have run ahead of the file

    def _read(self, revision: object) -> PalaceState:
        if self._state is None or self._state.revision != revision:
            self._state = PalaceState(self._as_written, self.journal, revision)
        return self._state

    @cached_property
    def machine(self) -> str:
        return machine_of(self.home)
