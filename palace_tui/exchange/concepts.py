"""Keep what was written about a concept with that concept, when a palace's concepts are replaced or move."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.edit import ABOUT_CONCEPT, update_stations
from palace_tui.course.edit_questions import plan_questions_edits
from palace_tui.exchange.draft import UNNAMED
from palace_tui.identity.matching import pair_stations
from palace_tui.identity.wordings import Wording
from palace_tui.model.palace import Palace, Question, Station


class Shift(NamedTuple):
    """A station whose concept is not the one that it had."""

    station: Station
    before: Station | None
    """The station as it was, if it held a concept."""
    origin: Station | None
    """The old station that held its present concept, if any did."""


class Shifted(NamedTuple):
    palace: Palace
    """The new palace, in which each concept that moved has brought along what was written about it."""
    shifts: list[Shift]
    reworded: list[Station]
    """The stations whose concept is taken to be the same in other words."""
    new_numbers: dict[int, int]
    """For each old station's number, that of the station which has its concept, or else of itself."""

    @property
    def moves(self) -> dict[str, str]:
        """The id of each station whose concept has moved, and that of the station which has it now."""
        return {
            origin.id: station.id for station, _, origin in self.shifts if origin and origin.id != station.id
        }

    @property
    def replaced_ids(self) -> set[str]:
        """The ids of the stations whose old concept is nowhere in the new palace."""
        return self.vacated_ids - {shift.origin.id for shift in self.shifts if shift.origin}

    @property
    def vacated_ids(self) -> set[str]:
        """The ids of the stations that have lost a concept."""
        return {shift.station.id for shift in self.shifts if shift.before}


def wordings(palace: Palace) -> list[Wording]:
    """Return what is compared of each station. A draft knows its rooms only by name, so these do too."""
    room_names = {room.id: room.name for room in palace.rooms}
    return [
        Wording(each.id if each.has_id else "", room_names[each.room], identifying(each.object), each.concept)
        for each in palace.stations
    ]


def identifying(object_: str) -> str:
    """Return the object, or "" if it only stands in for a missing one."""
    return "" if object_ == UNNAMED else object_


def follow_concepts(old: Palace, new: Palace, unchanged_ids: Collection[str]) -> Shifted:
    """Find where each concept has gone. A station has the same id in both palaces.

    `unchanged_ids` are those of the stations that keep their history. A station to which `new` gives no
    concept keeps its old one, unless that has moved.
    """
    held = {station.id: station for station in old.stations if station.concept}
    settled_ids = held.keys() & unchanged_ids
    unsettled = [station for station in new.stations if station.id not in settled_ids]
    origins = _origins([station for station in held.values() if station.id not in settled_ids], unsettled)
    moved_ids = {origin.id for origin in origins.values()}

    shifts = []
    for station in unsettled:
        before, origin = held.get(station.id), origins.get(station.number)
        is_replaced = before is not None and (bool(station.concept) or station.id in moved_ids)
        if origin or is_replaced:
            shifts.append(Shift(station, before, origin))
    settled = [station for station in new.stations if station.id in settled_ids]
    reworded = [station for station in settled if station.concept != held[station.id].concept]

    number_by_id = {station.id: station.number for station in new.stations}
    new_numbers = {each.number: number_by_id[each.id] for each in old.stations if each.id in number_by_id}
    new_numbers |= {origin.number: number for number, origin in origins.items()}

    # A station that keeps its concept is written afresh too, if it refers to one that moves.
    moved_numbers = {origin.number for origin in origins.values()}
    shifted_numbers = {shift.station.number for shift in shifts}
    written_at = dict(origins)
    for station in old.stations:
        number = number_by_id.get(station.id)
        if (
            number is not None
            and number not in shifted_numbers
            and moved_numbers.intersection(station.references)
        ):
            written_at[number] = station
    stations = list(new.stations)
    for number, source in written_at.items():
        stations[number - new.start] = _completed(new.station(number), _renumbered(source, new_numbers))
    return Shifted(new._replace(stations=tuple(stations)), shifts, reworded, new_numbers)


def save_shifted(
    old: Palace,
    shifted: Shifted,
    imported_ids: tuple[str, ...] | None = None,
    palace_values: Mapping[str, object] = {},
) -> list[Path]:
    """Write the new palace over the old, and return the copies that are kept of the files that changed.

    A questions file lists its questions by station and serves certain rooms. So those of a concept that
    moves are written at its new station, in the palace file.
    """
    palace, moves = shifted.palace, shifted.moves
    left_ids = shifted.replaced_ids | moves.keys()
    edits = plan_questions_edits(old, palace, left_ids, moves) if left_ids else []
    arriving: dict[str, list[Question]] = defaultdict(list)
    for edit in edits:
        for station_id in edit.taken_out.keys() & moves.keys():
            arriving[moves[station_id]] += _followed(edit.taken_out[station_id], shifted.new_numbers)
    stations = tuple(
        each._replace(questions=(*each.questions, *arriving[each.id])) if each.id in arriving else each
        for each in palace.stations
    )
    palace = palace._replace(stations=stations)
    copies = [update_stations(palace.path, palace, shifted.vacated_ids, imported_ids, moves, palace_values)]
    copies += [edit.save() for edit in edits]
    return [copy for copy in copies if copy]


def _origins(left: Sequence[Station], unsettled: Sequence[Station]) -> dict[int, Station]:
    """Map the numbers of new stations to the old stations whose concepts they hold."""
    pairs = pair_stations(_concepts_alone(left), _concepts_alone(unsettled))
    return {unsettled[position].number: left[index] for position, (index, _) in pairs.items()}


def _concepts_alone(stations: Sequence[Station]) -> list[Wording]:
    return [Wording(id="", room="", object="", concept=station.concept) for station in stations]


def _renumbered(station: Station, numbers: Mapping[int, int]) -> Station:
    """Return an old station with its links and questions pointing into the new palace."""
    links = [link._replace(to=numbers[link.to]) for link in station.links if link.to in numbers]
    return station._replace(links=tuple(links), questions=_followed(station.questions, numbers))


def _followed(questions: Iterable[Question], numbers: Mapping[int, int]) -> tuple[Question, ...]:
    return tuple(
        question if question.recalls is None else question._replace(recalls=numbers.get(question.recalls))
        for question in questions
    )


def _completed(station: Station, origin: Station) -> Station:
    """Return the station with whatever it lacks about its concept taken from `origin`."""
    return station._replace(**{key: getattr(station, key) or getattr(origin, key) for key in ABOUT_CONCEPT})


def left_behind(shift: Shift) -> list[str]:
    """Return the keys under which the new concept is given just what the old one had."""
    station, before, origin = shift
    if before is None or (origin and origin.id == station.id):
        return []
    return [
        key for key in ABOUT_CONCEPT if getattr(before, key) and getattr(before, key) == getattr(station, key)
    ]


def referring_to(palace: Palace, station_ids: Collection[str]) -> list[str]:
    """Return the kinds of thing that name any of these stations by id."""
    numbers = {station.number for station in palace.stations if station.id in station_ids}
    others = [station for station in palace.stations if station.number not in numbers]
    kinds = []
    if any(link.to in numbers for station in others for link in station.links):
        kinds.append("links")
    if any(question.recalls in numbers for station in others for question in station.questions):
        kinds.append("questions")
    if any(numbers.intersection(thread.numbers) for thread in palace.threads):
        kinds.append("threads")
    if any(room.questions and numbers.intersection(room.numbers) for room in palace.rooms):
        kinds.append("questions files")
    return kinds
