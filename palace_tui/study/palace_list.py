"""Every palace on the learner's list, opened for study, and resting one."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.faults import NoStationsError
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Entry, PalaceLocated, PalaceRested
from palace_tui.model.palace import Palace
from palace_tui.study.library import Library
from palace_tui.study.palaces import KnownPalace
from palace_tui.study.study import Study


class Trouble(StrEnum):
    """Why a palace on the list cannot be studied."""

    MISSING = "missing"
    BROKEN = "broken"
    EMPTY = "empty"


class PalaceList(NamedTuple):
    known: list[KnownPalace]
    studies: dict[Path, Study]
    """A study of each palace whose file could be read, by its path on the list."""
    troubles: dict[Path, Trouble]

    def distinct(self) -> list[Study]:
        """Return the studies with the one in use first, and only one of any that share their progress."""
        return [study for study in self._in_use_first() if self.stand_in_for(study) is study]

    def stand_in_for(self, study: Study) -> Study:
        """Return the study through which this one's progress is asked.

        Of the files that share it, that is the one in use, or else the one that was studied last.
        """
        sharing = [each for each in self._in_use_first() if each.state.key == study.state.key]
        if len(sharing) == 1 or self._is_in_use(sharing[0]):
            return sharing[0]
        last_paths = [location.payload.path for location in study.newest(PalaceLocated)]
        return next((each for each in sharing if str(each.as_written.path) in last_paths), sharing[0])

    def _in_use_first(self) -> list[Study]:
        return sorted(self.studies.values(), key=self._is_in_use, reverse=True)

    def _is_in_use(self, study: Study) -> bool:
        return any(each.in_use and self.studies.get(each.path) is study for each in self.known)


def open_list(library: Library, in_use: Palace | None = None) -> PalaceList:
    """Open every palace on the list. `in_use` takes the place of the one that the settings name."""
    known = library.palaces.listed(in_use.path if in_use else None)
    studies, troubles = {}, {}
    for each in known:
        try:
            palace = in_use if in_use and each.in_use else library.palaces.load_for_study(str(each.path))
        except NoStationsError:
            troubles[each.path] = Trouble.EMPTY
        except PalaceError:
            troubles[each.path] = Trouble.MISSING if each.is_missing else Trouble.BROKEN
        else:
            studies[each.path] = Study(library, palace)
    return PalaceList(known, studies, troubles)


def has_day_to_itself(study: Study) -> bool:
    """Return whether the day is this palace's alone, which can be told without opening any other."""
    recorded = {location.palace for location in study.library.journal.events([PalaceLocated])}
    return recorded <= {study.state.key} and not is_resting(study)


def is_resting(study: Study) -> bool:
    return any(latest.payload.resting for latest in study.newest(PalaceRested))


def set_resting(study: Study, resting: bool) -> str:
    """Leave a palace out of the day, or bring it back. Returns a sentence that says so."""
    if resting != is_resting(study):
        study.record([Entry(PalaceRested(resting))])
    if resting:
        return f"{study.palace.title} is resting. It keeps its progress, and is left out of your day."
    return f"{study.palace.title} is awake, and a part of your day."
