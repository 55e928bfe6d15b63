"""Finding a palace or a station that two machines have filed under different keys.

Without an id, a key is made from the wording. So two machines make different keys if the file is edited
between the first answer on one and the first on the other. Two keys that were both used on one machine are
never duplicates, because that machine has already told them apart.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import combinations
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

from palace_tui.history import identity
from palace_tui.history.event_writer import EVENT_ID_LENGTH, Moment
from palace_tui.history.identity import Location
from palace_tui.history.palace_state import PalaceState
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import Row, encode
from palace_tui.model.events import KeysJoined, PalaceLocated, StationNamed
from palace_tui.model.palace import Palace

_LIKENESSES_NEEDED = 2


class Duplicate(NamedTuple):
    """A key whose history belongs under another, `into`."""

    of: Literal["palace", "station"]
    palace: str
    key: str
    into: str

    def join_row(self, journal: Journal, moment: Moment) -> Row:
        """Return the row of an event that joins the two keys."""
        event = moment.event(journal, KeysJoined(self.of, self.key, self.into), self.palace)
        # The id is made from the keys, so two machines that find this duplicate make the same event.
        event_id = sha256("\n".join(self).encode(errors="replace")).hexdigest()[:EVENT_ID_LENGTH]
        return encode(event._replace(id=event_id))


class _RecordedPalace:
    """All that the journal has recorded about the palace under one key."""

    def __init__(self, journal: Journal, key: str, locations: Sequence[Location]) -> None:
        self.key = key
        self.machines = {location.machine for location in locations}
        files = [location.payload for location in locations]
        self.ids = {file.id for file in files if file.id}
        self.titles = {file.title for file in files if file.title}
        self.digests = {file.digest for file in files if file.digest}
        # A Windows path takes either kind of slash, so it can split the paths of any machine.
        self.file_names = {PureWindowsPath(file.path).name for file in files if file.path}
        wordings = [event.payload for event in journal.events([StationNamed], key)]
        self.stations = {(each.object, each.concept) for each in wordings if each.concept}
        self.objects = {each.object for each in wordings if each.concept}


def _are_one_palace(one: _RecordedPalace, other: _RecordedPalace) -> bool:
    """Return whether two keys are one palace: by their ids if both have one, or else by their likenesses."""
    if one.machines & other.machines:
        return False
    if one.ids and other.ids:
        return bool(one.ids & other.ids)
    shared_stations = len(one.stations & other.stations)
    if shared_stations == 0 and len(one.objects & other.objects) > 1:
        return False  # the same objects, used again for another subject
    fewest_stations = min(len(one.stations), len(other.stations))
    likenesses = [
        shared_stations > 0 and shared_stations >= fewest_stations / 2,
        bool(one.titles & other.titles),
        bool(one.file_names & other.file_names),
        bool(one.digests & other.digests),
    ]
    return likenesses.count(True) >= _LIKENESSES_NEEDED


def duplicate_palaces(journal: Journal) -> Iterator[Duplicate]:
    """Find palaces recorded under different keys on two machines. The key that sorts first is kept."""
    locations = defaultdict(list)
    for location in journal.events([PalaceLocated]):
        locations[location.palace].append(location)
    palaces = [_RecordedPalace(journal, key, locations[key]) for key in sorted(locations)]

    def is_ambiguous(palace: _RecordedPalace) -> bool:
        """Return whether it matches two palaces that do not match each other, and so could be either."""
        matches = [other for other in palaces if _are_one_palace(palace, other)]
        return not all(_are_one_palace(one, other) for one, other in combinations(matches, 2))

    for first, second in combinations(palaces, 2):
        if _are_one_palace(first, second) and not is_ambiguous(first) and not is_ambiguous(second):
            yield Duplicate("palace", palace=first.key, key=second.key, into=first.key)


def duplicate_stations(journal: Journal, palace: Palace) -> Iterator[Duplicate]:
    """Find stations recorded under different keys on two machines.

    A station with a history of its own never takes over a second one. This finds the histories that are
    left over for that reason alone, by matching them again as if no station had any.
    """
    state = PalaceState(palace, journal)
    machines = defaultdict(set)
    for event in journal.events([StationNamed], state.key):
        machines[event.station].add(event.machine)
    ids = {station.id for station in palace.stations}
    left_over = sorted(state.studied - set(state.keys) - ids)
    for number, key in identity.adopted_keys(palace, left_over, state.wordings).items():
        own_key = state.key_of(number)
        if own_key in state.studied and machines[own_key].isdisjoint(machines[key]):
            yield Duplicate("station", palace=state.key, key=key, into=own_key)
