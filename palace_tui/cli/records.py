"""A station as the JSON of `list`, `show` and `search` gives it."""

from typing import Any

from palace_tui.model.palace import Station
from palace_tui.schedule.learner import Learner
from palace_tui.study.study import Study


def public_id(study: Study, station: Station) -> str:
    """Return the station's id, or else its key in the journal, which outlasts a rewording."""
    return station.id if station.has_id else study.keys[station.number - study.palace.start]


def station_record(study: Study, learner: Learner, station: Station) -> dict[str, Any]:
    standing = learner.standing(learner.concept(station.number))
    return {
        "number": station.number,
        "id": public_id(study, station),
        "room": station.room,
        "object": station.object,
        "concept": station.concept or None,
        "state": standing.state.value,
        "due": standing.due.isoformat() if standing.due else None,
        "stability": standing.stability,
        "difficulty": standing.difficulty,
    }
