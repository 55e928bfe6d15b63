"""The layout of progress.db. A change to it raises VERSION and adds to MIGRATIONS."""

import sqlite3

APPLICATION_ID = 0x50414C43  # "PALC"
VERSION = 1

MIGRATIONS: dict[int, tuple[str, ...]] = {}
"""For each older version, the statements that take a file to the next."""

STRICT_SINCE = (3, 37)
"""The first SQLite that knows STRICT tables. An older one gets the same tables without that check."""

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};

CREATE TABLE events (
    id      TEXT NOT NULL UNIQUE,
    machine TEXT NOT NULL,
    stamp   INTEGER NOT NULL, -- replay order is (stamp, machine, id)
    palace  TEXT NOT NULL,    -- '' for what belongs to no one palace
    station TEXT NOT NULL,    -- '' for what belongs to no one station
    run     TEXT NOT NULL,
    kind    TEXT NOT NULL,
    at      TEXT NOT NULL,    -- ISO 8601, with the local offset
    day     TEXT NOT NULL,    -- the study day, YYYY-MM-DD
    payload TEXT NOT NULL,    -- a JSON object
    undoes  TEXT,             -- for an undo, the id of the event it takes back
    made_under TEXT           -- its first [palace, station], if a join has filed it under others
) STRICT;
CREATE INDEX events_in_order ON events (stamp);
CREATE INDEX events_by_kind ON events (kind, palace, stamp);
CREATE INDEX events_by_station ON events (palace, station, stamp);
CREATE INDEX events_by_run ON events (run) WHERE run != '';
CREATE INDEX events_undone ON events (undoes) WHERE undoes IS NOT NULL;

-- Derived, so that start-up replays nothing. One row for each station that has any event.
CREATE TABLE progress (
    palace          TEXT NOT NULL,
    station         TEXT NOT NULL,
    stability       REAL NOT NULL,
    difficulty      REAL NOT NULL,
    first_day       INTEGER NOT NULL,
    counted_day     INTEGER NOT NULL,
    day_before_jump INTEGER NOT NULL,
    answered_day    INTEGER NOT NULL,
    passed          INTEGER NOT NULL,
    fuzzy           INTEGER NOT NULL,
    due_by          INTEGER NOT NULL,
    read_day        INTEGER NOT NULL,
    taught_day      INTEGER NOT NULL,
    lost_day        INTEGER NOT NULL,
    PRIMARY KEY (palace, station)
) STRICT, WITHOUT ROWID;
"""


def script() -> str:
    """Return the statements that lay out a new file."""
    if sqlite3.sqlite_version_info >= STRICT_SINCE:
        return _SCHEMA
    return _SCHEMA.replace(" STRICT,", "").replace(" STRICT;", ";")
