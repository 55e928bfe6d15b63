"""Parting the histories of two concepts that two machines have filed under one station's id.

That happens if the concept is replaced between its first answer on one machine and the first on the other.
Each machine's events move to the key of its own pairing, and the id is never used as a key again. So whatever
still arrives under it is from a machine that has yet to hear of this, and goes the same way.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from palace_tui.history.event_writer import Moment
from palace_tui.history.joins import Joins
from palace_tui.history.replay import take_in
from palace_tui.history.station_keys import pairing_key
from palace_tui.identity import compare_concepts
from palace_tui.journal import bulk
from palace_tui.journal.journal import Journal, StationKey
from palace_tui.model.events import Event, KeyParted, StationNamed
from palace_tui.safekeeping.duplicate_keys import row_with_id_from


def part_mixed_keys(journal: Journal, moment: Moment) -> None:
    """Part every key that stands for two concepts. Call it inside a transaction."""
    rows = [
        row_with_id_from(moment.event(journal, parted, palace), "parted", palace, parted.key, parted.machine)
        for palace, parted in _partings(journal)
    ]
    if rows:
        take_in(journal, rows)


def _partings(journal: Journal) -> Iterator[tuple[str, KeyParted]]:
    joins = Joins(journal)
    records = defaultdict(list)
    for event in journal.events([StationNamed]):
        if event.payload.concept:
            records[StationKey(event.palace, event.station)].append(event)
    mixed = {
        key
        for key, events in records.items()
        # The learner may have joined two concepts' histories on purpose.
        if _is_mixed(events) and key.station not in joins.given_up_stations(key.palace).values()
    }
    for key in sorted(mixed.union(joins.parted)):
        targets = dict(joins.parted.get(key, {}))
        for event in records[key]:
            wording = event.payload
            targets.setdefault(event.machine, pairing_key(key.station, wording.object, wording.concept))
        # A machine that recorded no wording went on with a history from elsewhere, most likely the first.
        first_target = next(iter(targets.values()))
        for machine in bulk.machines_at(journal, key):
            yield key.palace, KeyParted(key.station, machine, targets.get(machine, first_target))


def _is_mixed(events: Sequence[Event[StationNamed]]) -> bool:
    """Return whether some machine began this history with a concept unlike all those before it."""
    for index, event in enumerate(events):
        earlier, concept = events[:index], event.payload.concept
        if (
            not earlier
            or event.payload.id != event.station
            or event.machine in [each.machine for each in earlier]
        ):
            continue
        if not any(compare_concepts(each.payload.concept, concept).keeps_history for each in earlier):
            return True
    return False
