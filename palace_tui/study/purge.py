"""Erasing history for good, and leaving markers that keep a merge from bringing it back."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from palace_tui.history.derived import Track, untracked
from palace_tui.history.intake import take_in
from palace_tui.journal import backups, upkeep
from palace_tui.journal.payloads import KIND_NAMES
from palace_tui.model.events import Answer, Purged
from palace_tui.study.study import Study

_IDS_A_MARKER = 1_000


class Doomed(NamedTuple):
    """Markers name events one by one, so that no clock can make them cover what the learner never saw."""

    ids: list[str]
    answers: int


def doomed(study: Study, keys: Collection[str] | None = None) -> Doomed:
    """The history of those stations, or of the whole palace."""
    found = upkeep.erasable(study.library.journal, study.state.key, keys)
    return Doomed([name for name, _ in found], sum(kind == KIND_NAMES[Answer] for _, kind in found))


def purge(study: Study, chosen: Doomed, track: Track = untracked) -> Path:
    """Returns the backup that still holds it."""
    journal, moment = study.library.journal, study.library.moment()
    with study.writing() as state:
        backup = backups.take(study.library.home.progress, backups.Reason.PURGE, moment.day)
        for start in range(0, len(chosen.ids), _IDS_A_MARKER):
            ids = chosen.ids[start : start + _IDS_A_MARKER]
            journal.append([moment.event(journal, Purged(tuple(ids)), state.key)])
        take_in(journal, (), track)
    study.switch_to(study.as_written)
    return backup
