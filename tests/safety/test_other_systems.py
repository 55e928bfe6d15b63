"""An old SQLite and a home on a network drive either work, or are named as the cause."""

import sqlite3
from pathlib import Path, PureWindowsPath

import pytest


@pytest.fixture
def old_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")


def test_an_old_sqlite_gets_tables_that_it_knows(old_sqlite, palace, log, progress, sql):
    palace("walk", "--to", 2, grades="33")
    assert log() == [(1, 3, True), (2, 3, True)]
    assert sql(progress, "SELECT name FROM sqlite_master WHERE sql LIKE '%STRICT%'") == []
    assert "agree with the journal" in palace("doctor").out


@pytest.mark.parametrize(
    ("message", "name", "cause"),
    [
        (
            'malformed database schema (events) - near "STRICT": syntax error',
            "SQLITE_CORRUPT",
            "made with SQLite 3.37 or later, and this Python's SQLite 3.36.0 is too old",
        ),
        ("no such table: json_each", "SQLITE_ERROR", "needs SQLite's JSON functions"),
        ("disk I/O error", "SQLITE_IOERR_LOCK", "Cannot lock"),
    ],
)
@pytest.mark.parametrize("command", ["status", "doctor"])
def test_what_the_system_lacks_is_not_called_damage(
    old_sqlite, palace, monkeypatch, command, message, name, cause
):
    palace("walk", "--to", 1, grades="3")

    def fail(*args, **options):
        error = sqlite3.DatabaseError(message)
        error.sqlite_errorname = name
        raise error

    monkeypatch.setattr(sqlite3, "connect", fail)
    result = palace(command)
    assert result.status == 1
    assert cause in result.err
    assert "progress.db is damaged" not in result.out + result.err


def test_a_home_whose_uri_has_a_host_works(palace, log, monkeypatch, home):
    if home.drive:
        pytest.skip("only POSIX reads //tmp/x as the local /tmp/x")
    monkeypatch.setattr(Path, "as_uri", lambda path: PureWindowsPath(f"/{path}").as_uri())
    assert not home.as_uri().startswith("file:///")
    assert palace("walk", "--to", 1, grades="3").status == 0
    assert log() == [(1, 3, True)]
