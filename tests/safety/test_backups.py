import os
import shutil
import stat
import threading
from datetime import date, timedelta

import pytest

from palace_tui.journal import copies, schema
from palace_tui.journal.journal import Journal
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Answer, Entry
from palace_tui.safekeeping import backups
from palace_tui.safekeeping.backups import Reason
from palace_tui.study.study import open_study


def names(progress):
    return [backup.path.name for backup in backups.listed(progress)]


def test_the_first_write_of_a_study_day_backs_up_the_days_before(palace, progress, travel, log):
    palace("walk", "--to", 2, grades="33")
    travel(1)
    palace("status")
    assert names(progress) == []
    for _ in range(2):
        palace("walk", "--to", 1, grades="4")
    assert names(progress) == ["0001-2027-01-05-daily.db"]
    assert "0001-2027-01-05-daily.db" in palace("backup", "--list").out
    palace("restore", "--yes")
    assert log() == [(1, 3, True), (2, 3, True)]


def test_a_large_file_is_backed_up_while_answers_go_on(palace, progress, travel, monkeypatch, log):
    palace("walk", "--to", 1, grades="3")
    travel(1)
    answered, copy_out = threading.Event(), copies.copy_out
    monkeypatch.setattr(backups, "AT_ONCE_BYTES", 0)
    monkeypatch.setattr(copies, "copy_out", lambda *paths: answered.wait(30) and copy_out(*paths))
    with open_study() as study:
        study.record([Entry(Answer(3), 2)])
        assert names(progress) == []
        answered.set()
        for _ in range(20):
            study.record([Entry(Answer(3), 3)])
    assert palace("restore", "0001-2027-01-05-daily.db", "--yes").status == 0
    assert log()[:2] == [(1, 3, True), (2, 3, True)]


@pytest.mark.parametrize("trouble", ["short disk", "a file in the folder's place"])
def test_a_backup_that_cannot_be_made_costs_no_answer(palace, home, travel, monkeypatch, log, trouble):
    palace("walk", "--to", 1, grades="3")
    travel(1)
    if trouble == "short disk":
        usage = shutil.disk_usage(home)._replace(free=100_000)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    else:
        (home / "backups").touch()
    assert palace("walk", "--to", 1, grades="3").status == 0
    assert len(log()) == 2
    assert "no backup from the last day" in palace("doctor").out


def test_rotation_keeps_a_week_the_first_of_each_month_and_all_made_by_hand(palace, progress):
    palace("walk", "--to", 1, grades="3")
    start = date(2027, 1, 5).toordinal()
    backups.take(progress, Reason.ASKED, start)
    for day in range(start, start + 250, 10):
        backups.take(progress, Reason.DAILY, day)
    for _ in range(7):
        backups.take(progress, Reason.MERGE, start)
    kept = {reason: [b.day[5:] for b in backups.listed(progress) if b.reason is reason] for reason in Reason}
    latest = ["09-02", "08-23", "08-13", "08-03", "07-24", "07-14", "07-04"]
    assert kept[Reason.DAILY] == [*latest, "06-04", "05-05", "04-05"]
    assert (len(kept[Reason.MERGE]), len(kept[Reason.ASKED])) == (5, 1)


def test_the_newest_backup_is_the_last_made_whatever_the_clock_said(palace, progress, travel):
    for day in (0, 365, -365):
        travel(day)
        palace("walk", "--to", 1, grades="3")
    assert names(progress) == ["0002-2026-01-04-daily.db", "0001-2028-01-04-daily.db"]


def test_a_second_restore_takes_back_the_first(palace, log):
    palace("walk", "--to", 1, grades="3")
    palace("backup")
    palace("walk", "--to", 1, grades="2")
    assert "holds 1 answer" in palace("restore", lines=["y"]).out
    assert len(log()) == 1
    palace("restore", "--yes")
    assert len(log()) == 2


@pytest.mark.parametrize("lines", [[], [""], ["n"], ["yes please"]])
def test_only_a_yes_restores(palace, progress, other, lines):
    palace("walk", "--to", 1, grades="3")
    before = progress.read_bytes()
    assert palace("restore", other, lines=lines).status == 1
    assert progress.read_bytes() == before


def test_restore_replaces_a_damaged_file_and_keeps_it(palace, progress, home, log):
    palace("walk", "--to", 1, grades="3")
    palace("backup")
    palace("walk", "--to", 1, grades="2")
    palace("backup")
    backups.listed(progress)[0].path.write_bytes(b"rot")
    damaged = bytes(100) + progress.read_bytes()[100:]
    progress.write_bytes(damaged)

    out = palace("restore", "--yes").out
    assert "passed over" in out
    assert log() == [(1, 3, True)]
    assert (home / "progress-damaged-1.db").read_bytes() == damaged
    palace("merge", out.split("palace merge ")[1].strip("\n'\""))
    assert log() == [(1, 3, True), (1, 2, False)]


def test_with_nothing_there_each_command_says_so_and_makes_nothing(palace, progress):
    assert "no progress" in palace("backup").out
    assert "no backup" in palace("backup", "--list").out
    assert "no progress" in palace("doctor").out
    assert "no backup" in palace("restore", "--yes").err
    assert "nothing to erase" in palace("purge", "--all", "--yes").out
    assert not progress.exists()


def test_backup_replaces_a_file_only_if_that_loses_nothing(palace, progress, other, planets, tmp_path):
    palace("walk", "--to", 1, grades="3")
    for target, words in (
        (other, "lacks"),
        (planets, "not replaced"),
        (progress, "itself"),
        (tmp_path, "ordinary"),
    ):
        before = target.is_file() and target.read_bytes()
        assert words in palace("backup", target).err
        assert before == (target.is_file() and target.read_bytes())
    assert "no folder" in palace("backup", tmp_path / "gone" / "a.db").err
    palace("merge", other)
    assert palace("backup", other).status == 0
    assert "4 answers" in palace("restore", other).out


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_progress_and_backups_are_for_their_owner_only(palace, progress, other, tmp_path):
    progress.parent.mkdir()
    shutil.copyfile(other, progress)
    progress.chmod(0o644)
    palace("walk", "--to", 1, grades="3")
    palace("backup", tmp_path / "copy.db")
    daily = backups.listed(progress)[0].path
    paths = (progress, other, tmp_path / "copy.db", daily, daily.parent)
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o600] * 4 + [0o700]


def test_a_migration_is_backed_up_first_and_is_all_or_nothing(palace, progress, other, monkeypatch, sql, log):
    palace("walk", "--to", 1, grades="3")
    monkeypatch.setattr(schema, "VERSION", 2)
    monkeypatch.setitem(schema.MIGRATIONS, 1, ("CREATE TABLE later (a)", "not SQL"))
    assert palace("status").status == 1
    assert sql(progress, "PRAGMA user_version") == [(1,)]

    monkeypatch.setitem(schema.MIGRATIONS, 1, ("CREATE TABLE later (a)",))
    assert log() == [(1, 3, True)]
    backup = backups.listed(progress)[0]
    assert backup.reason is Reason.UPGRADE
    assert "Merged 3 answers" in palace("merge", other).out
    assert [sql(path, "PRAGMA user_version")[0][0] for path in (progress, backup.path, other)] == [2, 1, 1]


def test_a_backup_clears_away_only_the_drafts_that_were_abandoned(palace, home):
    palace("walk", "--to", 1, grades="3")
    (home / "backups").mkdir()
    folder, file, fresh = home / ".0123abcd.part", home / "backups/.0123abcd.part", home / ".4567abcd.part"
    not_ours = home / ".download.db.part"
    (folder / "inside").mkdir(parents=True)
    for path in (file, fresh, not_ours):
        path.touch()
    for path in (folder, file, not_ours):
        os.utime(path, (0, 0))
    palace("backup")
    assert [path.exists() for path in (folder, file, fresh, not_ours)] == [False, False, True, True]


def test_one_process_takes_a_backup_on_each_day_that_it_writes(machine):
    laptop = machine()
    laptop.answer(1)
    with laptop.open() as study:
        for _ in range(2):
            laptop.now += timedelta(days=1)
            study.record([Entry(Answer(3), 1)])
    assert names(laptop.home.progress) == ["0002-2027-01-06-daily.db", "0001-2027-01-05-daily.db"]


def test_a_backup_for_another_reason_does_not_count_as_the_days(palace, progress, travel):
    palace("walk", "--to", 1, grades="3")
    travel(1)
    palace("backup")
    palace("walk", "--to", 1, grades="3")
    assert names(progress) == ["0002-2027-01-05-daily.db", "0001-2027-01-05-by-hand.db"]


def test_a_journal_that_was_given_no_way_to_back_up_does_not_migrate(other, monkeypatch, sql):
    monkeypatch.setattr(schema, "VERSION", 2)
    monkeypatch.setitem(schema.MIGRATIONS, 1, ("CREATE TABLE later (a)",))
    with pytest.raises(PalaceError, match="older format"):
        Journal(other)
    assert sql(other, "PRAGMA user_version") == [(1,)]
