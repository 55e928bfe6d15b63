"""The public Python names. Everything else in `palace_tui` is internal and may change.

palace = load_palace()
with open_study(palace, home=folder) as study:
    study.answer(42, 3)
    study.todays_review()
"""

import os
from datetime import date, datetime
from pathlib import Path
from typing import Self

from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.events import Answer, Entry
from palace_tui.model.palace import Palace
from palace_tui.model.progress import Grade
from palace_tui.model.verdict import Verdict

__all__ = ["Palace", "PalaceError", "Study", "Verdict", "judge", "load_palace", "open_study"]


def load_palace(path: str | os.PathLike[str] | None = None) -> Palace:
    """Load the palace in a file, or a bundled one by its name. The default is the workshop."""
    from palace_tui.course import disk, load

    name = "workshop" if path is None else path
    if isinstance(name, str) and (bundled := disk.bundled_path(name)):
        return load.load_palace(bundled)
    return load.load_palace(Path(name))


def judge(palace: Palace, number: int, text: str) -> Verdict:
    """Judge whether `text` names that station's concept. The result is "right", "unsure" or "wrong"."""
    from palace_tui.judge import judge as judge_text

    return judge_text(palace, number, text)


def open_study(palace: Palace, home: str | os.PathLike[str] | None = None) -> "Study":
    """Open the learner's progress in a palace.

    `home` is the folder of progress.db and config.toml. By default they are where the command keeps them.
    """
    return Study(palace, home)


class Study:
    """One learner's progress in one palace. Each `at` is an aware datetime, by default the present."""

    def __init__(self, palace: Palace, home: str | os.PathLike[str] | None = None) -> None:
        from palace_tui.settings.home import find_home
        from palace_tui.study import library, study

        self._study = study.Study(library.Library(find_home(home)), palace)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._study.library.close()

    def answer(self, number: int, grade: int, at: datetime | None = None) -> None:
        """Record a recall, graded 1 (Fuzzy) to 4 (Instant). It is on disk when this returns."""
        if isinstance(grade, bool) or grade not in (1, 2, 3, 4):
            raise UsageError(
                f"There is no grade {grade!r}. Use 1 (Fuzzy), 2 (Slow), 3 (Got it) or 4 (Instant)."
            )
        if not self._study.palace.station(number).concept:
            raise UsageError(f"Station {number} holds no concept yet, so it cannot be answered.")
        self._study.record([Entry(Answer(Grade(grade), "recall"), number)], at=at)

    def todays_review(self, at: datetime | None = None) -> list[int]:
        """Return the numbers of the stations to review today, in route order."""
        from palace_tui.schedule.review import todays_review

        return todays_review(self._study.learner(at))

    def set_goal(self, on: date | None, at: datetime | None = None) -> None:
        """Aim reviews at a flawless walk on that date. None clears the goal."""
        from palace_tui.study.choices import set_goal

        set_goal(self._study, on, at)
