"""The backup that the first write of a study day sets off. It never holds up or fails that write."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from palace_tui.model.days import Day, iso
from palace_tui.model.errors import PalaceError

if TYPE_CHECKING:
    from threading import Thread

AT_ONCE_BYTES = 500_000
"""A file up to this size is copied in less time than a key press takes. A larger one is left to a thread."""

_SPARE_BYTES = 20_000_000


class DailyBackup:
    def __init__(self, progress: Path) -> None:
        self._progress = progress
        self._days: set[Day] = set()
        self._thread: Thread | None = None

    def ensure(self, day: Day) -> None:
        if day in self._days or (self._thread and self._thread.is_alive()):
            return
        from palace_tui.journal import backups

        self._days.add(day)
        taken = ((backup.day, backup.reason) for backup in backups.listed(self._progress))
        if (iso(day), backups.Reason.DAILY) in taken:
            return
        with suppress(OSError):
            size = self._progress.stat().st_size
            if size <= AT_ONCE_BYTES:
                self._take(day, size)
            else:
                from threading import Thread

                self._thread = Thread(target=self._take, args=(day, size), name="backup")
                self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()

    def _take(self, day: Day, size: int) -> None:
        from shutil import disk_usage

        from palace_tui.journal import backups, file

        # The next process tries again, and `doctor` tells of a backup that is overdue.
        with suppress(PalaceError, OSError):
            file.require_writable(self._progress)
            # The last of the room is for answers.
            if disk_usage(self._progress.parent).free > size + _SPARE_BYTES:
                backups.take(self._progress, backups.Reason.DAILY, day)
