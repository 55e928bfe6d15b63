"""Reading and appending events, and keeping the table of progress."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from palace_tui.journal import file, rows
from palace_tui.journal.payloads import KIND_NAMES, LAST_DAY
from palace_tui.journal.rows import COLUMNS, Row
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Event, Payload
from palace_tui.model.progress import Progress, Schedule

_P = TypeVar("_P", bound=Payload)

_PROGRESS_COLUMNS = (*Schedule._fields, "lost_day")
_PROGRESS = ", ".join(_PROGRESS_COLUMNS)
STANDS = "NOT EXISTS (SELECT 1 FROM events AS undo WHERE undo.undoes = events.id)"
_DAYS = [name for name in _PROGRESS_COLUMNS if "day" in name or name == "due_by"]
_POSSIBLE = " AND ".join(
    [
        *(f"{name} BETWEEN 0 AND {LAST_DAY + 1}" for name in _DAYS),
        "(counted_day = 0 OR stability BETWEEN 1e-4 AND 1e100 AND difficulty BETWEEN 1 AND 10)",
    ]
)


def _slots(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _progress_from(values: Sequence[Any]) -> Progress:
    return Progress(Schedule._make(values[:-1]), values[-1])


def _names(kinds: Sequence[type]) -> list[str]:
    return [KIND_NAMES[kind] for kind in kinds]


def _sound_row(event: Event[Payload]) -> Row:
    row = rows.encode(event)
    if not rows.decode(row):
        kind = KIND_NAMES[type(event.payload)]
        raise PalaceError(f"Cannot record the {kind} of {event.at}: its date or a value is impossible.")
    return row


class _Look(NamedTuple):
    inode: tuple[int, int]
    size: int
    modified: int


_UNKNOWN = _Look((0, 0), -1, 0)


class Journal:
    """The file is made by the first write; until then it reads as empty."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._openings = 0
        self._db: sqlite3.Connection
        self._seen: _Look | None = None
        with file.explained(path):
            self._open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def reopen(self) -> None:
        stale = self._db
        self._seen = _UNKNOWN  # so that a failure is met again, not the old file
        with file.explained(self.path):
            self._open()
        stale.close()

    def is_as_left(self) -> bool:
        """Whether nothing else has touched the file since this journal last did."""
        return self._look() == self._seen

    def revision(self) -> tuple[int, int]:
        """A value that changes when another program writes to the file or puts a new one in its place."""
        with file.explained(self.path):
            if not self._db.in_transaction:
                self._follow_file()
            return self._openings, self._db.execute("PRAGMA data_version").fetchone()[0]

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which is on disk when the block ends."""
        with file.explained(self.path):
            file.require_writable(self.path)
            if not self.path.exists():
                file.create(self.path)
            file.make_private(self.path)
            self._follow_file()
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
                if self._seen and (now := self._look()) and now.inode == self._seen.inode:
                    self._seen = now
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    def append(self, events: Iterable[Event[Payload]]) -> int:
        """Add the events whose ids are new, and say how many those were."""
        return self.insert(map(_sound_row, events))

    def insert(self, sound: Iterable[Row]) -> int:
        insert = f"INSERT OR IGNORE INTO events ({COLUMNS}) VALUES ({_slots(rows.NAMES)})"
        return self._db.executemany(insert, sound).rowcount

    def last_event(self) -> Event[Payload] | None:
        return next(iter(list(self._select("ORDER BY stamp DESC LIMIT 1", ()))), None)

    def last_stamp(self) -> int:
        return int(self._rows("SELECT coalesce(max(stamp), 0) FROM events")[0][0])

    def events(
        self, kinds: Sequence[type[_P]], palace: str | None = None, station: str | None = None, since: int = 0
    ) -> Iterator[Event[_P]]:
        """Those that have not been undone, in replay order, from the stamp `since` on."""
        index = "events_by_kind" if station is None else "events_by_station"
        conditions = [f"kind IN ({_slots(kinds)})", "stamp >= ?", STANDS]
        values = [*_names(kinds), since]
        for column, value in (("palace", palace), ("station", station)):
            if value is not None:
                conditions.append(f"{column} = ?")
                values.append(value)
        where = " AND ".join(conditions)
        return self._select(f"INDEXED BY {index} WHERE {where} ORDER BY stamp, machine, id", values)

    def newest(self, kind: type[_P], palace: str, limit: int = 1) -> list[Event[_P]]:
        """The last few that stand, newest first."""
        order = "ORDER BY stamp DESC, machine DESC, id DESC LIMIT ?"
        return list(
            self._select(
                f"WHERE kind = ? AND palace = ? AND {STANDS} {order}", (KIND_NAMES[kind], palace, limit)
            )
        )

    def of_run(self, run: str, kinds: Sequence[type[_P]]) -> list[Event[_P]]:
        where = f"run = ? AND kind IN ({_slots(kinds)}) AND {STANDS} ORDER BY stamp, machine, id"
        return list(
            self._select(f"INDEXED BY events_by_run WHERE run != '' AND {where}", (run, *_names(kinds)))
        )

    def stations(self) -> list[tuple[str, str]]:
        """Every palace and station that has an event."""
        return self._rows("SELECT DISTINCT palace, station FROM events WHERE station != ''")

    def progress(self, palace: str) -> dict[str, Progress]:
        query = f"SELECT station, {_PROGRESS}, {_POSSIBLE} FROM progress WHERE palace = ?"
        found = self._rows(query, (palace,))
        if not all(row[-1] for row in found):
            raise file.DamagedError(self.path, "a schedule cannot be read")
        return {row[0]: _progress_from(row[1:-1]) for row in found}

    def all_progress(self) -> dict[tuple[str, str], Progress]:
        """As it is stored, however wrong."""
        found = self._rows(f"SELECT palace, station, {_PROGRESS} FROM progress")
        return {row[:2]: _progress_from(row[2:]) for row in found}

    def keep_progress(self, palace: str, station: str, progress: Progress) -> None:
        insert = f"INSERT OR REPLACE INTO progress (palace, station, {_PROGRESS})"
        values = (palace, station, *progress.concept, progress.way_lost_day)
        self._db.execute(f"{insert} VALUES ({_slots(values)})", values)

    def clear_progress(self) -> None:
        self._db.execute("DELETE FROM progress")

    def check(self, thorough: bool = False) -> None:
        with file.explained(self.path):
            file.check(self._db, self.path, thorough)

    def query(self, sql: str, values: Sequence[object] = ()) -> Iterator[Row]:
        """For this package's other modules."""
        with file.explained(self.path):
            yield from self._db.execute(sql, values)

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        """For this package's other modules. Says how many rows it changed."""
        with file.explained(self.path):
            return self._db.execute(sql, values).rowcount

    def _rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with file.explained(self.path):
            return self._db.execute(query, values).fetchall()

    def _select(self, clauses: str, values: Sequence[object]) -> Iterator[Event[Any]]:
        with file.explained(self.path):
            for row in self._db.execute(f"SELECT {COLUMNS} FROM events {clauses}", values):
                if not (event := rows.decode(row)):
                    raise file.DamagedError(self.path, f"event {row[0]} cannot be read")
                yield event

    def _look(self) -> _Look | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return _Look((status.st_dev, status.st_ino), status.st_size, status.st_mtime_ns)

    def _open(self) -> None:
        seen = self._look()
        connection = file.connect(self.path) if seen else file.blank()
        if file.is_outdated(connection):
            from palace_tui.journal import backups

            with closing(connection):
                file.require_writable(self.path)
                backups.take(self.path, backups.Reason.UPGRADE, date.today().toordinal())
                file.migrate(connection)
            seen, connection = self._look(), file.connect(self.path)
        self._db = connection
        self._seen = seen
        self._openings += 1

    def _follow_file(self) -> None:
        """A folder that is being synchronised replaces the file under a running app, or writes over it.

        SQLite would trust its cached pages if the new file had seen as many commits as the old.
        """
        if not self.is_as_left():
            self.reopen()
