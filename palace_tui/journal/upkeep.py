"""Work on the journal as a whole: taking in rows from elsewhere, filing them anew and erasing them."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from palace_tui.journal import rows
from palace_tui.journal.journal import STANDS, Journal
from palace_tui.journal.payloads import KIND_NAMES
from palace_tui.journal.rows import COLUMNS, Row
from palace_tui.model.events import BOOKKEEPING_KINDS, Answer, LessonReached, Purged

Place = tuple[str, str]
"""The keys of a palace and a station."""

_BATCH = 2_000
_AMONG = "IN (SELECT value FROM json_each(?))"
_CACHE_KIB = 64_000  # ids are random, so a long run of inserts visits all of their index
_ANSWER, _PURGED, _LESSON = (KIND_NAMES[kind] for kind in (Answer, Purged, LessonReached))
_BOOKKEEPING = [KIND_NAMES[kind] for kind in BOOKKEEPING_KINDS]
_KIND = rows.NAMES.index("kind")


class Intake(NamedTuple):
    added: int
    answers: int
    unreadable: int
    touched: set[Place]


class History(NamedTuple):
    answers: int
    last_day: str


def size(journal: Journal) -> int:
    return int(next(journal.query("SELECT count(*) FROM events"))[0])


def all_rows(journal: Journal) -> Iterator[Row]:
    return journal.query(f"SELECT {COLUMNS} FROM events NOT INDEXED")


def last_rows(journal: Journal, limit: int) -> list[Row]:
    """In the order that they were added."""
    return list(journal.query(f"SELECT {COLUMNS} FROM events ORDER BY rowid DESC LIMIT ?", (limit,)))[::-1]


def holds(journal: Journal, name: str) -> bool:
    return bool(list(journal.query("SELECT 1 FROM events WHERE id = ?", (name,))))


def lacking(journal: Journal, offered: Iterable[Row]) -> Iterator[list[Row]]:
    """In batches, the rows that the journal neither holds nor has purged."""
    purged, offered = set(_purged(journal)), iter(offered)
    while batch := list(islice(offered, _BATCH)):
        names = json.dumps([str(row[0]) for row in batch])
        known = {name for (name,) in journal.query(f"SELECT id FROM events WHERE id {_AMONG}", (names,))}
        yield [row for row in batch if row[0] not in known and row[0] not in purged]


def take_in(journal: Journal, offered: Iterable[Row]) -> Intake:
    """Add the rows that are new, readable and not purged."""
    journal.change(f"PRAGMA cache_size = -{_CACHE_KIB}")
    added = answers = unreadable = 0
    touched: set[Place] = set()
    for new in lacking(journal, offered):
        sound = list(filter(rows.is_storable, new))
        added += journal.insert(sound)
        answers += sum(row[_KIND] == _ANSWER for row in sound)
        unreadable += len(new) - len(sound)
        touched.update(row[3:5] for row in sound)
        touched |= _places(journal, [event for *_, event, _ in sound if event])  # those that are undone
    return Intake(added, answers, unreadable, touched)


def erase_purged(journal: Journal) -> tuple[int, set[Place]]:
    """Erase what the markers name. Says how many events that was, and whose."""
    erased = 0
    touched: set[Place] = set()
    for marker in list(journal.events([Purged])):
        touched |= _places(journal, marker.payload.ids)
        names = json.dumps(marker.payload.ids)
        erased += journal.change(f"DELETE FROM events WHERE id {_AMONG} AND kind != ?", (names, _PURGED))
    return erased, touched


def _purged(journal: Journal) -> Iterator[str]:
    return (name for marker in journal.events([Purged]) for name in marker.payload.ids)


def _places(journal: Journal, names: Sequence[str]) -> set[Place]:
    return set(journal.query(f"SELECT palace, station FROM events WHERE id {_AMONG}", (json.dumps(names),)))


def erasable(journal: Journal, palace: str, stations: Collection[str] | None = None) -> list[tuple[str, str]]:
    """The id and kind of all that the learner did and wrote at those stations, or in the whole palace."""
    if stations is None:
        query = f"SELECT id, kind FROM events WHERE palace = ? AND NOT kind {_AMONG}"
        return list(journal.query(query, (palace, json.dumps(_BOOKKEEPING))))
    # The current lesson names a station, but belongs to the palace.
    kind = "coalesce((SELECT kind FROM events AS undone WHERE undone.id = events.undoes), kind)"
    query = f"SELECT id, kind FROM events WHERE palace = ? AND station {_AMONG} AND NOT {kind} {_AMONG}"
    return list(journal.query(query, (palace, json.dumps([*stations]), json.dumps([*_BOOKKEEPING, _LESSON]))))


def history_at(journal: Journal, palace: str, station: str) -> History | None:
    """None where nothing but bookkeeping is left."""
    query = (
        "SELECT sum(kind = ?), max(day) FROM events INDEXED BY events_by_station "
        f"WHERE palace = ? AND station = ? AND undoes IS NULL AND NOT kind {_AMONG} AND {STANDS}"
    )
    ((answers, day),) = journal.query(query, (_ANSWER, palace, station, json.dumps([*_BOOKKEEPING, _LESSON])))
    return History(answers, day) if day else None


def whole_history(journal: Journal) -> History | None:
    query = f"SELECT count(*), max(day) FROM events NOT INDEXED WHERE kind = ? AND {STANDS}"
    ((answers, day),) = journal.query(query, (_ANSWER,))
    return History(answers, day) if day else None


def refile(journal: Journal, palace: str, station: str | None, into: str) -> set[Place]:
    """File a station's events under another station, or a whole palace's under another palace."""
    column, where = ("palace", "palace = ?") if station is None else ("station", "palace = ? AND station = ?")
    keys = (palace,) if station is None else (palace, station)
    moved = list(journal.query(f"SELECT DISTINCT station FROM events WHERE {where}", keys))
    origin = "made_under = coalesce(made_under, json_array(palace, station))"
    journal.change(f"UPDATE events SET {origin}, {column} = ? WHERE {where}", (into, *keys))
    journal.change(f"DELETE FROM progress WHERE {where}", keys)
    return {(into, key) if station is None else (palace, into) for (key,) in moved}


def forget_progress(journal: Journal, place: Place) -> None:
    """For a station that has no event left."""
    here = "WHERE palace = ? AND station = ?"
    journal.change(f"DELETE FROM progress {here} AND NOT EXISTS (SELECT 1 FROM events {here})", place * 2)
