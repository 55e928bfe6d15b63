"""What is derived from the journal. Whatever stores it is called inside `Journal.writing`."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from palace_tui.journal.journal import Journal
from palace_tui.memory import rules
from palace_tui.memory.model import DEFAULT_RETENTION, MemoryModel
from palace_tui.model.events import PROGRESS_KINDS, ParametersFitted, RetentionSet
from palace_tui.model.progress import Progress

_Item = TypeVar("_Item")


class Track(Protocol):
    """Wraps a long stretch of work, to show how far it has got."""

    def __call__(self, items: Iterable[_Item], total: int, doing: str) -> Iterable[_Item]: ...


def untracked(items: Iterable[_Item], total: int, doing: str) -> Iterable[_Item]:
    return items


def memory_model(journal: Journal) -> MemoryModel:
    retention = journal.newest(RetentionSet, "")
    parameters = journal.newest(ParametersFitted, "")
    return MemoryModel(
        retention[0].payload.retention if retention else DEFAULT_RETENTION,
        parameters[0].payload.parameters if parameters else (),
    )


def rebuild_station(journal: Journal, palace: str, station: str, model: MemoryModel) -> Progress:
    progress = rules.replay(journal.events(PROGRESS_KINDS, palace, station), model)
    journal.keep_progress(palace, station, progress)
    return progress


def replayed(journal: Journal, track: Track = untracked) -> dict[tuple[str, str], Progress]:
    """Every station's progress, from its events alone."""
    model, places = memory_model(journal), journal.stations()
    return {
        place: rules.replay(journal.events(PROGRESS_KINDS, *place), model)
        for place in track(places, len(places), "Working out schedules")
    }


def store(journal: Journal, progress: dict[tuple[str, str], Progress]) -> None:
    journal.clear_progress()
    for (palace, station), each in progress.items():
        journal.keep_progress(palace, station, each)


def rebuild(journal: Journal, track: Track = untracked) -> None:
    store(journal, replayed(journal, track))
