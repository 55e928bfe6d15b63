"""Import a source again: recognise the palace that came from it, and bring that palace up to date."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from palace_tui.exchange.assemble import assemble, room_name
from palace_tui.exchange.draft import UNNAMED, Draft, DraftRoom, DraftStation
from palace_tui.model.palace import Palace, Station

_IMPORTED = "import-"
"""The id of every imported palace starts with this."""

_MADE_ID = re.compile(r".*-[0-9a-f]{6}(-[0-9]+)?|note-[0-9a-f]{12}")
"""The ids that an import makes, from a station's wording or from an Anki note."""

_CLUES = (
    ("room", "object", "concept"),
    ("object", "concept"),
    ("room", "object"),
    ("room", "concept"),
    ("object",),
    ("concept",),
)
"""What two stations without a common id must share to count as the same one, surest first."""


class Update(NamedTuple):
    palace: Palace
    """The palace as it will be."""
    added: int
    changed: int
    removed: list[Station]
    kept: int
    """The number of stations that the learner added to the palace file, all of which stay."""


class _Wording(NamedTuple):
    """What is compared to tell whether a station of the draft is one that the palace already has."""

    id: str
    """Empty if the source gives the station none."""
    room: str
    object: str
    concept: str


def new_palace_id(source: Path, draft: Draft) -> str:
    """Return an id made from the source's path and its stations, since another file may take that path."""
    wording = "\n".join(f"{each.texts['object']}\t{each.texts['concept']}" for each in draft.stations)
    return id_prefix(source) + sha256(wording.encode()).hexdigest()[:8]


def id_prefix(source: Path) -> str:
    """Return the start of the id of any palace that was first imported from this path."""
    digest = sha256(os.fsencode(os.path.realpath(source))).hexdigest()
    return f"{_IMPORTED}{digest[:8]}-"


def plan_update(old: Palace, draft: Draft, source: Path) -> Update | None:
    """Return the update that the draft makes to `old`, or None if `old` did not come from this source."""
    if not old.id.startswith(_IMPORTED):
        return None
    room_names = {room.id: room.name for room in old.rooms}
    before = [_Wording(each.id, room_names[each.room], each.object, each.concept) for each in old.stations]
    after = [_draft_wording(station, draft) for station in draft.stations]
    pairs = _match_stations(before, after)

    has_same_path = bool(pairs) and old.id.startswith(id_prefix(source))
    # One route may serve many subjects, so a source at another path must share more than the objects.
    certain = sum(1 for now, was in pairs.items() if _is_certain_match(before[was], after[now]))
    if not has_same_path and certain <= len(before) / 2:
        return None
    return _merge(old, draft, {now: old.stations[was] for now, was in pairs.items()})


def _draft_wording(station: DraftStation, draft: Draft) -> _Wording:
    texts = station.texts
    return _Wording(texts.get("id", ""), room_name(station.room, draft), texts["object"], texts["concept"])


def _is_certain_match(old: _Wording, new: _Wording) -> bool:
    return old.id == new.id or (old.object, old.concept) == (new.object, new.concept)


def _match_stations(old: Sequence[_Wording], new: Sequence[_Wording]) -> dict[int, int]:
    """Map the position of each station in `new` to its position in `old`, if it has one."""
    old_by_id = {station.id: index for index, station in enumerate(old)}
    pairs = {}
    for index, station in enumerate(new):
        if station.id in old_by_id:
            pairs[index] = old_by_id.pop(station.id)

    for clue in _CLUES:
        taken = set(pairs.values())
        old_left = {index: each for index, each in enumerate(old) if index not in taken}
        new_left = {index: each for index, each in enumerate(new) if index not in pairs and not each.id}
        old_groups = _group_by_clue(old_left, clue)
        for words, new_group in _group_by_clue(new_left, clue).items():
            old_group = old_groups.get(words, [])
            # Exact repeats are paired in order. An object or a concept alone must point to one station.
            if _has_object_and_concept(clue) or len(new_group) == len(old_group) == 1:
                pairs.update(zip(new_group, old_group, strict=False))
    return pairs


def _has_object_and_concept(clue: tuple[str, ...]) -> bool:
    return "object" in clue and "concept" in clue


def _group_by_clue(
    stations: Mapping[int, _Wording], clue: tuple[str, ...]
) -> dict[tuple[str, ...], list[int]]:
    """Group positions by their words for the clue, leaving out those whose words identify nothing."""
    groups = defaultdict(list)
    for index, station in stations.items():
        words = tuple(getattr(station, name).casefold() for name in clue)
        if words[-1] != UNNAMED.casefold() and (all(words) or _has_object_and_concept(clue)):
            groups[words].append(index)
    return groups


def _merge(old: Palace, draft: Draft, matches: Mapping[int, Station]) -> Update:
    """Return the update. `matches` maps positions in the draft to the stations of `old` that they are."""
    removed, own_after = _divide_unmatched(old, draft, matches)
    kept = sum(len(stations) for stations in own_after.values())
    changed = sum(1 for index, station in matches.items() if _differs(draft.stations[index], station))
    added = len(draft.stations) - len(matches)

    kept_ids = _insert_own_stations(old, draft, matches, own_after)
    _keep_room_ids(old, draft, kept_ids)
    palace = assemble(draft, old.path, old.id, kept_ids, [station.id for station in removed])
    return Update(palace, added, changed, removed, kept)


def _divide_unmatched(
    old: Palace, draft: Draft, matches: Mapping[int, Station]
) -> tuple[list[Station], dict[str, list[Station]]]:
    """Return the stations that have left the source, and those that the learner added to the palace file.

    The learner's own are listed under the id of the matched station that they follow, or "" at the start.
    """
    matched_ids = {station.id for station in matches.values()}
    source_ids = [station.texts["id"] for station in draft.stations if station.texts.get("id")]
    # If the source has ids of its own, any station with an id may have come from it.
    source_chooses_ids = not all(_MADE_ID.fullmatch(each) for each in source_ids)
    removed = []
    own_after = defaultdict(list)
    last_matched = ""
    for station in old.stations:
        if station.id in matched_ids:
            last_matched = station.id
        elif station.has_id and (source_chooses_ids or _MADE_ID.fullmatch(station.id)):
            removed.append(station)
        else:
            own_after[last_matched].append(station)
    return removed, own_after


def _differs(drafted: DraftStation, station: Station) -> bool:
    """Return whether the source changes the station. A text that it leaves empty changes nothing."""
    for name in ("object", "concept", "image", "hint", "lesson"):
        text = drafted.texts.get(name, "").strip()
        if text and text != getattr(station, name):
            return True
    return False


def _insert_own_stations(
    old: Palace, draft: Draft, matches: Mapping[int, Station], own_after: Mapping[str, list[Station]]
) -> dict[int, str]:
    """Put the learner's own stations into the draft, and return the ids to keep, by new position."""
    rooms = {room.id: DraftRoom(room.name, room.id) for room in old.rooms}
    rooms |= {station.room: draft.stations[index].room for index, station in matches.items()}
    merged: list[DraftStation] = []
    kept_ids = {}

    def add_own_after(station_id: str) -> None:
        for own in own_after.get(station_id, []):
            kept_ids[len(merged)] = own.id
            merged.append(DraftStation(rooms[own.room], {"object": own.object, "concept": own.concept}, ""))

    add_own_after("")
    for index, drafted in enumerate(draft.stations):
        merged.append(drafted)
        if index in matches:
            kept_ids[len(merged) - 1] = matches[index].id
            add_own_after(matches[index].id)
    draft.stations = merged
    return kept_ids


def _keep_room_ids(old: Palace, draft: Draft, kept_ids: Mapping[int, str]) -> None:
    """Give each room its old id, even if it was renamed, so that it keeps what the learner wrote about it."""
    old_room_of = {station.id: station.room for station in old.stations}
    id_by_name = {room.name: room.id for room in reversed(old.rooms)}
    new_names = {room_name(station.room, draft) for station in draft.stations}
    renamed_ids = {room.id for room in old.rooms if room.name not in new_names}
    for room, positions in groupby(range(len(draft.stations)), lambda index: draft.stations[index].room):
        former_ids = (old_room_of[kept_ids[index]] for index in positions if index in kept_ids)
        id_before_renaming = next((each for each in former_ids if each in renamed_ids), "")
        room.id = room.id or id_by_name.get(room_name(room, draft)) or id_before_renaming
