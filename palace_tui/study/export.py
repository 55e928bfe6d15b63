"""What each export takes from a study."""

import time
from typing import NamedTuple

from palace_tui.course.reader import UniqueIds
from palace_tui.history import identity
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import CONCEPT_KINDS, OwnImage, PalaceLocated, StationNamed
from palace_tui.model.palace import Palace
from palace_tui.model.text import count
from palace_tui.reports.answers import with_counted
from palace_tui.study import notes
from palace_tui.study.study import Study


class Exported(NamedTuple):
    data: bytes
    summary: str


def export(study: Study, format_: str) -> Exported:
    if format_ == "apkg":
        return _deck(study)
    if format_ == "revlog":
        return _answers(study)
    if format_ == "html":
        from palace_tui.exchange.writers import html

        data = html.render(_as_studied(study))
    elif format_ == "csv":
        from palace_tui.exchange.writers import sheet

        data = sheet.render(_as_written(study))
    else:
        from palace_tui.exchange.writers import markdown

        data = markdown.render(_as_written(study))
    return Exported(data, count(len(study.palace.stations), "station"))


def _deck(study: Study) -> Exported:
    from palace_tui.exchange.writers import apkg

    palace = _as_studied(study)
    filled = sum(bool(station.concept) for station in palace.stations)
    if not filled:
        raise PalaceError(f"{palace.title} holds no concept to make a card of. Add some with `palace fill`.")
    # Anki compares this with the times of its own edits, so it is not the study's clock.
    data = apkg.render(palace, _lasting_names(study), time.time())
    empty = len(palace.stations) - filled
    return Exported(
        data, count(filled, "note") + (f", leaving out {count(empty, 'empty place')}" if empty else "")
    )


def _answers(study: Study) -> Exported:
    from palace_tui.exchange.writers import revlog

    answers = [answer for answer, counted in with_counted(study.history(*CONCEPT_KINDS)) if counted]
    return Exported(revlog.render(answers, _lasting_names(study)), count(len(answers), "counted answer"))


def _as_written(study: Study) -> Palace:
    return study.library.palaces.load_file(study.palace.path)


def _as_studied(study: Study) -> Palace:
    """With the learner's own names and images."""
    own = notes.by_station(study, OwnImage)
    stations = (
        station._replace(image=own.get(station.number, station.image)) for station in study.palace.stations
    )
    return study.palace._replace(stations=tuple(stations))


def _lasting_names(study: Study) -> dict[int, str]:
    """A name for each station by which another program can know it again.

    Without an id, the journal's key would not do: until the first answer it changes with any rewording.
    The first wording on record is steadier, and where there is none, the present one will become it.
    """
    palace = _as_written(study)
    place = next((seen.payload for seen in study.history(PalaceLocated)), identity.location_of(palace))
    first = {named.number: named.payload for named in reversed(list(study.history(StationNamed)))}
    unique = UniqueIds()
    names = {}
    for station in palace.stations:
        name = first.get(station.number) or identity.name_of(station)
        names[station.number] = unique.make(f"{place.id or place.title}\n{name.id or name.object}")
    return names
