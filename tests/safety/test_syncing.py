"""What has been recorded is on the disk, and not only in the system's cache."""

import re
import shutil
import sqlite3
import subprocess
import sys

import pytest

EXTRA = 3


def test_every_connection_that_writes_progress_syncs_all_of_a_commit(palace, monkeypatch, tmp_path):
    settings = set()

    class Watched(sqlite3.Connection):
        def close(self):
            if self.is_progress:
                names = ("synchronous", "fullfsync")
                settings.add(tuple(self.execute(f"PRAGMA {name}").fetchone()[0] for name in names))
            super().close()

    def connect(name, connect=sqlite3.connect, **options):
        connection = connect(name, factory=Watched, **options)
        connection.is_progress = "/progress.db" in str(name)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    copy = tmp_path / "copy.db"
    assert palace("walk", "--to", 1, grades="3").status == 0
    for command in (["backup", copy], ["purge", "--all", "--yes"], ["restore", "--yes", copy]):
        assert palace(*command).status == 0
    assert settings == {(EXTRA, True)}


@pytest.fixture
def traced(tmp_path):
    """Runs a command under strace, and returns the calls that it logged."""
    if not shutil.which("strace") or subprocess.run(["strace", "true"], capture_output=True).returncode:
        pytest.skip("strace does not work here")

    def run(options, *args, typed=""):
        calls = tmp_path / "calls.txt"
        command = ["strace", "-y", "-o", calls, *options, sys.executable, "-m", "palace_tui", *args]
        done = subprocess.run(command, input=typed, text=True, capture_output=True)
        assert (done.returncode, done.stderr) == (0, "")
        return calls.read_text().splitlines()

    return run


def test_the_folder_is_synced_after_each_commit_and_before_anything_more_is_shown(traced, home):
    calls = traced(["-e", "trace=/unlink|sync|^write$"], "walk", "--to", "2", typed="\n3\n\n3\n")
    commits = [index for index, call in enumerate(calls) if re.match(r"unlink.*/progress.db-journal", call)]
    assert len(commits) == 3  # the start of the walk, and two answers
    for index in commits:
        assert re.match(rf"f(data)?sync\(\d+<{re.escape(str(home))}>\)", calls[index + 1])


def test_a_backup_is_synced_into_its_folder(traced, palace, home):
    palace("walk", "--to", 1, grades="3")
    *_, rename, sync = traced(["-qq", "-e", "trace=/rename|sync"], "backup")
    assert "by-hand.db" in rename
    assert f"<{home / 'backups'}>" in sync


def test_a_folder_that_cannot_be_synced_still_takes_answers_and_a_restore(traced, palace, home, log):
    palace("walk", "--to", 1, grades="3")
    palace("backup", home / "copy.db")
    refuse = ["-P", home, "-e", "inject=fsync,fdatasync:error=EINVAL"]
    calls = traced(refuse, "walk", "--from", "2", "--to", "3", typed="\n3\n\n4\n")
    assert any("INJECTED" in call for call in calls)
    assert log() == [(1, 3, True), (2, 3, True), (3, 4, True)]
    traced(refuse, "restore", "--yes", home / "copy.db")
    assert log() == [(1, 3, True)]
