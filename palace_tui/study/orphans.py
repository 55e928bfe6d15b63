"""History whose station is no longer in the palace."""

from typing import NamedTuple

from palace_tui.history import identity
from palace_tui.history.intake import take_in
from palace_tui.journal import backups, upkeep
from palace_tui.model.errors import UsageError
from palace_tui.model.events import Entry, StationNamed
from palace_tui.model.text import nearest
from palace_tui.safekeeping.duplicate_keys import Twin
from palace_tui.study.study import Study


class Orphan(NamedTuple):
    key: str
    object: str
    concept: str
    answers: int
    last_day: str


def orphans(study: Study) -> list[Orphan]:
    state, found = study.state, []
    for key in sorted(state.studied - set(state.keys)):
        if history := upkeep.history_at(study.library.journal, state.key, key):
            name = next(iter(state.names(key)), StationNamed("", "", "", ""))
            found.append(Orphan(key, name.object, name.concept, *history))
    return found


def reattach(study: Study, key: str, number: int) -> Orphan:
    """Give a station that history, as well as any that it has."""
    station = study.as_written.station(number)
    known = {orphan.key: orphan for orphan in orphans(study)}
    if key not in known:
        guess = nearest(key, known)
        advice = f"Did you mean {guess}?" if guess else "`palace doctor` lists the keys."
        raise UsageError(f"No history without a station has the key {key!r}. {advice}")
    backups.take(study.library.home.progress, backups.Reason.REATTACH, study.today())
    with study.writing() as state:
        twin = Twin("station", state.key, key, state.key_of(number))
        take_in(study.library.journal, [twin.row(study.library.journal, study.library.moment())])
    study.switch_to(study.as_written)
    study.record([Entry(identity.name_of(station), number)])  # to know it after its next edit
    return known[key]
