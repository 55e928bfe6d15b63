"""Finding a palace or a station that two machines have filed under different keys.

Without an id, a key is made from the wording. So it differs if the file was edited between the first answer
on one machine and the first on the other. Keys that one machine has both used are never twins: that machine
saw the two side by side.
"""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import combinations
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

from palace_tui.history import identity
from palace_tui.history.event_writer import Moment
from palace_tui.history.palace_state import PalaceState
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import Row, encode
from palace_tui.model.events import Event, KeysJoined, PalaceLocated, StationNamed
from palace_tui.model.palace import Palace


class Twin(NamedTuple):
    of: Literal["palace", "station"]
    palace: str
    key: str
    into: str

    def row(self, journal: Journal, moment: Moment) -> Row:
        """Both machines find the same twins, so the id is made from them and the two events are one."""
        payload = KeysJoined(self.of, self.key, self.into)
        name = sha256("\n".join(self).encode(errors="replace")).hexdigest()[:20]
        return encode(moment.event(journal, payload, self.palace)._replace(id=name))


class _Known:
    """All that the journal has been told of one palace."""

    def __init__(self, journal: Journal, key: str, sightings: list[Event[PalaceLocated]]) -> None:
        self.key = key
        self.machines = {seen.machine for seen in sightings}
        self.ids, self.titles, self.digests, paths = (
            {getattr(seen.payload, part) for seen in sightings} - {""}
            for part in ("id", "title", "digest", "path")
        )
        self.files = {PureWindowsPath(path).name for path in paths}  # it takes either kind of slash
        names = [named.payload for named in journal.events([StationNamed], key)]
        self.filled = {(name.object, name.concept) for name in names if name.concept}

    def is_twin_of(self, other: "_Known") -> bool:
        if self.machines & other.machines:
            return False
        if self.ids and other.ids:
            return bool(self.ids & other.ids)
        shared = len(self.filled & other.filled)
        places = {place for place, _ in self.filled} & {place for place, _ in other.filled}
        if len(places) > 1 and not shared:
            return False  # one house can hold many subjects
        alike = 2 * shared >= min(len(self.filled), len(other.filled)) > 0
        signs = (alike, self.titles & other.titles, self.files & other.files, self.digests & other.digests)
        return sum(map(bool, signs)) >= 2


def twin_palaces(journal: Journal) -> Iterator[Twin]:
    sightings = defaultdict(list)
    for seen in journal.events([PalaceLocated]):
        sightings[seen.palace].append(seen)
    known = [_Known(journal, key, sightings[key]) for key in sorted(sightings)]
    pairs = [(one, other) for one, other in combinations(known, 2) if one.is_twin_of(other)]
    likes = defaultdict(list)
    for one, other in pairs:
        likes[one].append(other)
        likes[other].append(one)
    # A palace that is like two of another machine's could be either.
    clear = {each for each, twins in likes.items() if all(a.is_twin_of(b) for a, b in combinations(twins, 2))}
    return (Twin("palace", one.key, other.key, one.key) for one, other in pairs if {one, other} <= clear)


def twin_stations(journal: Journal, palace: Palace) -> Iterator[Twin]:
    """Each history without a station that a station would take over, had it not one from another machine."""
    state = PalaceState(palace, journal)
    machines = defaultdict(set)
    for named in journal.events([StationNamed], state.key):
        machines[named.station].add(named.machine)
    orphans = sorted(state.studied - set(state.keys) - {station.id for station in palace.stations})
    for number, orphan in identity.adopted_keys(palace, orphans, state.names).items():
        key = state.key_of(number)
        if key in state.studied and not machines[key] & machines[orphan]:
            yield Twin("station", state.key, orphan, key)
