"""The folder of backups: taking, listing and rotating them, and the one that is taken each study day."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from enum import StrEnum
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from palace_tui.journal import copies, file
from palace_tui.journal.journal import Journal
from palace_tui.model.days import Day, iso
from palace_tui.model.errors import PalaceError

KEPT_DAYS = 7
KEPT_MONTHS = 6
KEPT_OTHERS = 5
"""How many backups are kept for each other reason. Those that the learner asked for are all kept."""

AT_ONCE_BYTES = 500_000
"""A file up to this size is copied in less time than a key press takes. A larger one is left to a thread."""

_SPARE_BYTES = 20_000_000
"""The daily backup leaves this much of the disk free for answers."""

_ABANDONED_AFTER_SECONDS = 3600


class Reason(StrEnum):
    """Why a backup was taken, as its file name says it."""

    DAILY = "daily"
    ASKED = "by-hand"
    MERGE = "before-merge"
    RESTORE = "before-restore"
    PURGE = "before-purge"
    REATTACH = "before-reattach"
    UPGRADE = "before-upgrade"


_FILE_NAME = rf"(?P<serial>\d+)-(?P<day>\d{{4}}-\d\d-\d\d)-(?P<reason>{'|'.join(Reason)})\.db"


class Backup(NamedTuple):
    serial: int
    """Backups are ordered by this number, because the clock may have been wrong."""
    day: str
    reason: Reason
    path: Path

    @property
    def month(self) -> str:
        return self.day.rpartition("-")[0]


def open_journal(progress: Path) -> Journal:
    """Open the learner's own progress file. One in an older format is backed up and then upgraded."""
    return Journal(progress, back_up=lambda: take(progress, Reason.UPGRADE, date.today().toordinal()))


def folder_of(progress: Path) -> Path:
    return progress.parent / "backups"


def listed(progress: Path) -> list[Backup]:
    """Return the backups of a progress file, newest first."""
    try:
        paths = list(folder_of(progress).iterdir())
    except OSError:
        return []
    found = []
    for path in paths:
        if name := re.fullmatch(_FILE_NAME, path.name):
            found.append(Backup(int(name["serial"]), name["day"], Reason(name["reason"]), path))
    return sorted(found, reverse=True)


def newest(progress: Path) -> Backup | None:
    found = listed(progress)
    return found[0] if found else None


def take(progress: Path, reason: Reason, day: Day) -> Path:
    """Make a backup and return its path. Older ones are deleted only once it has been checked."""
    folder = folder_of(progress)
    with file.explained(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    last = newest(progress)
    serial = last.serial + 1 if last else 1
    target = folder / f"{serial:04}-{iso(day)}-{reason}.db"
    copies.copy_out(progress, target)
    for backup in _expired(listed(progress)):
        with suppress(OSError):
            backup.path.unlink()
    _delete_abandoned_drafts(progress)
    return target


def _expired(newest_first: list[Backup]) -> Iterator[Backup]:
    """Yield the backups to delete. Each reason has its own allowance, so none can push out another."""
    for reason in Reason:
        same_reason = [backup for backup in newest_first if backup.reason is reason]
        if reason is Reason.DAILY:
            # Within a month each backup replaces a newer one, so the oldest is left.
            first_of_each_month = {backup.month: backup for backup in same_reason}
            monthly = list(first_of_each_month.values())[:KEPT_MONTHS]
            yield from (backup for backup in same_reason[KEPT_DAYS:] if backup not in monthly)
        elif reason is not Reason.ASKED:
            yield from same_reason[KEPT_OTHERS:]


def _delete_abandoned_drafts(progress: Path) -> None:
    """Delete the unfinished copies that a killed process left behind."""
    among_backups = folder_of(progress).glob(f".*{copies.DRAFT_SUFFIX}")
    # This folder may hold the learner's own files, so the name must be just as `copies` makes it.
    beside_progress = progress.parent.glob(f".????????{copies.DRAFT_SUFFIX}")
    for draft in [*among_backups, *beside_progress]:
        with suppress(OSError):
            if time.time() - draft.lstat().st_mtime <= _ABANDONED_AFTER_SECONDS:
                continue
            if draft.is_dir():
                shutil.rmtree(draft)
            else:
                draft.unlink()


class DailyBackup:
    """The backup that the first write of a study day sets off. It never holds up or fails that write."""

    def __init__(self, progress: Path) -> None:
        self._progress = progress
        self._days_tried: set[Day] = set()
        self._thread: Thread | None = None

    def ensure(self, day: Day) -> None:
        """Take or start the day's backup, unless there is one or this process has tried already."""
        if day in self._days_tried or (self._thread and self._thread.is_alive()):
            return
        self._days_tried.add(day)
        if any(backup.reason is Reason.DAILY and backup.day == iso(day) for backup in listed(self._progress)):
            return
        with suppress(OSError):
            size = self._progress.stat().st_size
            if size <= AT_ONCE_BYTES:
                self._take(day, size)
            else:
                self._thread = Thread(target=self._take, args=(day, size), name="backup")
                self._thread.start()

    def finish(self) -> None:
        """Wait for a backup that is still being taken."""
        if self._thread:
            self._thread.join()

    def _take(self, day: Day, size: int) -> None:
        # After a failure the next process tries again, and `doctor` reports a backup that is overdue.
        with suppress(PalaceError, OSError):
            file.require_writable(self._progress)
            if shutil.disk_usage(self._progress.parent).free > size + _SPARE_BYTES:
                take(self._progress, Reason.DAILY, day)
