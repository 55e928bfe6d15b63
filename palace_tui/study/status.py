"""What is waiting, for a shell prompt.

A prompt asks far more often than anything changes, so the answer is kept beside a stamp of every file
that it came from. While those stand, and the day has not turned, nothing is opened or imported.
"""

import json
import os
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from palace_tui.model.days import study_day, system_clock
from palace_tui.settings.home import Home

Status = dict[str, Any]
_Stamp = list[int] | None

_PACKAGE = Path(__file__).parent.parent
# An upgrade, by pip or by git, replaces files, and that changes their folder.
_CODE = ("__init__.py", "course", "history", "journal", "memory", "model", "schedule", "study")


def status(home: Home, name: str | None = None) -> Status:
    asked = [name, name and str(Path.cwd())]
    entry = home.cache / f"{zlib.crc32(ascii(asked).encode()):08x}.status"
    with suppress(OSError, ValueError, LookupError, TypeError):
        kept = json.loads(entry.read_bytes())
        today = study_day(system_clock()(), kept["rollover"])
        if (kept["asked"], kept["today"], kept["stamps"]) == (asked, today, _stamps(kept["stamps"])):
            return dict(kept["status"])
    fresh = _work_out(home, name)
    if all(map(_is_settled, fresh["stamps"].values())):
        from palace_tui.files.writing import write_atomically

        with suppress(OSError):
            write_atomically(entry, json.dumps(fresh | {"asked": asked}).encode())
    return dict(fresh["status"])


def _work_out(home: Home, name: str | None) -> dict[str, Any]:
    from palace_tui.model.progress import State
    from palace_tui.schedule.review import todays_review
    from palace_tui.study.palaces import Palaces
    from palace_tui.study.study import open_study

    # Stamped before they are read, so that a write in between makes the entry stale, not wrong.
    stamps = _stamps(
        [home.config, home.progress, *(_PACKAGE / part for part in _CODE), *filter(None, [name])]
    )
    stamps |= _stamps([Palaces(home).locate(name)])
    with open_study(name, home) as study:
        learner = study.learner()
    figures = {
        "palace": learner.palace.title,
        "lesson": learner.lesson,
        "due": len(todays_review(learner)),
        "fuzzy": sum(learner.state(progress) is State.FUZZY for _, progress in learner.concepts()),
    }
    return {
        "stamps": stamps,
        "rollover": study.library.settings.rollover,
        "today": learner.today,
        "status": figures,
    }


def _stamps(paths: Iterable[str | Path]) -> dict[str, _Stamp]:
    stamps: dict[str, _Stamp] = {}
    for path in map(str, paths):
        try:
            found = os.stat(path)  # noqa: PTH116 (these come back from JSON as text)
            stamps[path] = [found.st_ctime_ns, found.st_mtime_ns, found.st_size, found.st_ino]
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def _is_settled(stamp: _Stamp) -> bool:
    """A file written within one tick of its file system's clock could change again under the same stamp."""
    if stamp is None:
        return True
    changed = max(stamp[:2])
    tick = 0.02 if changed % 1_000_000_000 else 2.0
    return abs(time.time() - changed / 1e9) > tick
