"""Putting events back when the progress file is swapped, deleted or cut short while palace is running."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from palace_tui.history.replay import take_in
from palace_tui.journal import bulk, copies, salvage
from palace_tui.journal.file import DamagedError, MovedError
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import Row, encode
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Event, Payload
from palace_tui.safekeeping import backups
from palace_tui.safekeeping.backups import Reason

_Result = TypeVar("_Result")

_RECENT_ROWS = 1_000


class FileLossGuard:
    """Watches the progress file from the first write on. Before that it is idle, so reading never writes."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._copy: _CopyInMemory | None = None
        self._checked_revision: object = None

    def remember(self, events: Sequence[Event[Payload]]) -> None:
        """Keep a copy of events that have just been written."""
        if self._copy is None:
            self._copy = _CopyInMemory(self._journal)
        self._copy.add(events)

    def revision(self) -> object:
        """Return the journal's revision, after putting back any events that the file has lost."""
        revision = self._journal.revision()
        if self._copy and revision != self._checked_revision:
            if self._copy.file_has_lost_events():
                self._copy.put_back()
                revision = self._journal.revision()
            self._checked_revision = revision
        return revision

    def with_retry(self, work: Callable[[], _Result]) -> _Result:
        """Do `work`. If the file was replaced or cut short under it, recover and do it once more."""
        try:
            return work()
        except MovedError:
            return work()
        except DamagedError:
            if not self._copy or not self._copy.replace_damaged_file():
                raise
            return work()

    def close(self) -> None:
        """Check the file a last time. If it cannot take lost events back, they get a file of their own."""
        if not self._copy:
            return
        try:
            self.with_retry(self.revision)
        except PalaceError as error:
            if rescued := self._copy.save_to_new_file():
                raise PalaceError(
                    f"{error} Your latest answers are in {rescued}; `palace merge` takes it."
                ) from error
        finally:
            self._copy = None


class _CopyInMemory:
    """The events that this process wrote, and the last rows before them. The day's backup has the rest."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._own_events: list[Event[Payload]] = []
        self._recent_rows: list[Row] = []
        self._last_id = ""
        self._erasure_backup_seen: Path | None = None
        self._read_recent_rows()

    def add(self, events: Sequence[Event[Payload]]) -> None:
        self._own_events += events
        if events:
            self._last_id = events[-1].id

    def file_has_lost_events(self) -> bool:
        # A file that has the last event has all that came before it.
        return bool(self._last_id) and not bulk.has_event(self._journal, self._last_id)

    def put_back(self, salvaged: Iterable[Row] = ()) -> None:
        """Add the newest backup, the recent rows and this process's own events to the file."""
        earlier: Iterable[Row] = chain(self._rows_of_newest_backup(), self._recent_rows)
        if self._latest_erasure_backup() != self._erasure_backup_seen:
            earlier = ()  # a restore or a purge in another terminal removed them on purpose
        with self._journal.writing():
            take_in(self._journal, chain(earlier, salvaged, map(encode, self._own_events)))
        self._journal.reopen()
        self._read_recent_rows()

    def replace_damaged_file(self) -> bool:
        """Set aside a file that will not open or has lost events, and make a new one.

        Returns False for any other damage, which may be old and is left for `doctor` to report.
        """
        with suppress(DamagedError):
            self._journal.reopen()
            if not self.file_has_lost_events():
                return False
        self._journal.close()  # Windows cannot rename an open file
        damaged = copies.set_aside(self._journal.path)
        self.put_back(salvage.readable_rows(damaged))
        return True

    def save_to_new_file(self) -> Path | None:
        """Save the events in a new file and return its path, or None if the progress file is untouched."""
        if self._journal.is_untouched():
            return None
        path = copies.unused_name(self._journal.path, "rescued")
        with Journal(path) as rescued, rescued.writing():
            take_in(rescued, chain(self._recent_rows, map(encode, self._own_events)))
        return path

    def _read_recent_rows(self) -> None:
        self._erasure_backup_seen = self._latest_erasure_backup()
        with suppress(PalaceError):  # the caller's write has succeeded, and must not seem to have failed
            self._recent_rows = bulk.last_rows(self._journal, _RECENT_ROWS)
            self._last_id = self._recent_rows[-1].id if self._recent_rows else ""

    def _latest_erasure_backup(self) -> Path | None:
        """Return the backup taken before the latest restore or purge. It changes when another one runs."""
        for backup in backups.listed(self._journal.path):
            if backup.reason in (Reason.RESTORE, Reason.PURGE):
                return backup.path
        return None

    def _rows_of_newest_backup(self) -> Iterator[Row]:
        """Yield the rows of the newest backup that can be read."""
        for backup in backups.listed(self._journal.path):
            if backup.reason is Reason.RESTORE:
                return  # the restore discarded, on purpose, what this backup and the older ones hold
            with (
                suppress(PalaceError),
                copies.private_copy(backup.path, self._journal.path) as copy,
                Journal(copy) as journal,
            ):
                yield from bulk.all_rows(journal)
                return
