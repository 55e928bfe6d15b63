"""Putting events back after the progress file has lost them under a running study."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from palace_tui.history.intake import take_in
from palace_tui.journal import backups, upkeep
from palace_tui.journal.backups import Reason
from palace_tui.journal.file import DamagedError
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import Row, encode
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Event, Payload

_RECENT = 1_000


class Held:
    """This study's own events, and the last ones before them. With the day's backup, that is everything."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._own: list[Event[Payload]] = []
        self._recent: list[Row] = []
        self._last = ""
        self._look_back()

    def add(self, events: Iterable[Event[Payload]]) -> None:
        for event in events:
            self._own.append(event)
            self._last = event.id

    def is_missing(self) -> bool:
        """Any copy that has the last event has all that came before it."""
        return bool(self._last) and not upkeep.holds(self._journal, self._last)

    def put_back(self, salvaged: Iterable[Row] = ()) -> None:
        # A restore or a purge in another terminal meant the earlier events to go.
        meant = self._last_erasure() != self._erasure
        earlier = () if meant else chain(self._backed_up(), self._recent)
        with self._journal.writing():
            take_in(self._journal, chain(earlier, salvaged, map(encode, self._own)))
        self._journal.reopen()
        self._look_back()

    def replace_damaged(self) -> bool:
        """Only a file that no longer opens or has lost events. Older damage is for `doctor` to tell of."""
        from palace_tui.journal import copies, salvage

        with suppress(DamagedError):
            self._journal.reopen()
            if not self.is_missing():
                return False
        self._journal.close()  # Windows cannot rename an open file
        kept = copies.set_aside(self._journal.path)
        self.put_back(salvage.surviving_rows(kept))
        return True

    def save_apart(self) -> Path | None:
        from palace_tui.journal import copies

        path = self._journal.path
        if self._journal.is_as_left():
            return None
        with Journal(copies.unused_name(path, "rescued")) as apart, apart.writing():
            take_in(apart, chain(self._recent, map(encode, self._own)))
        return apart.path

    def _look_back(self) -> None:
        self._erasure = self._last_erasure()
        with suppress(PalaceError):  # the write that led here is done, and must not seem to have failed
            self._recent = upkeep.last_rows(self._journal, _RECENT)
            self._last = self._recent[-1][0] if self._recent else ""

    def _last_erasure(self) -> Path | None:
        taken = backups.listed(self._journal.path)
        return next(
            (backup.path for backup in taken if backup.reason in (Reason.RESTORE, Reason.PURGE)), None
        )

    def _backed_up(self) -> Iterator[Row]:
        from palace_tui.journal import copies

        for backup in backups.listed(self._journal.path):
            if backup.reason is Reason.RESTORE:
                return  # what it and the older ones hold was given up on purpose
            with (
                suppress(PalaceError),
                copies.private_copy(backup.path, self._journal.path) as copy,
                Journal(copy) as journal,
            ):
                yield from upkeep.all_rows(journal)
                return
