"""The one rule for whether two wordings are the same station, and two sets of stations the same palace.

A schedule vouches for a pairing: this concept at this object.

- A station is recognised by its id, or else by its object or its concept. Two different ids are two stations,
  unless one of the ids has passed to another station, as when rows are numbered afresh.
- It keeps its history if its concept is the same or reworded, or if its place was empty. A concept is
  reworded if words were only added or only dropped, if a spelling was mended, or if `accept` lists the old
  wording. Its object may be reworded freely.
- It starts afresh if its concept was replaced, or came from another object. The old history is set aside,
  and returns if the old pairing does.
- Where a concept may have been either reworded or replaced, it is taken to be replaced. That costs the
  learner one answer, while the other mistake would show an unseen concept as solid.
- Two sets of stations are the same palace if most of the pairings of the first are in the second. Histories
  are joined unasked only on two signs, out of their stations, title, file name and whole wording.

Nothing here reads a file or the journal.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

_Key = TypeVar("_Key", bound=Hashable)

_Clue = tuple[str, ...]
"""The names of the fields that must be equal for two wordings to be compared."""

_EXACT_CLUES: tuple[_Clue, ...] = (
    ("id", "object", "concept"),
    ("room", "object", "concept"),
    ("object", "concept"),
)
_PARTIAL_CLUES = (("id",), ("room", "object"), ("room", "concept"), ("object",), ("concept",))
_PLACE_CLUES = (("id", "object"), ("room", "object"), ("object",), ("id",))

_MOST_ALIKE = 10
"""A partial clue that more stations than this share identifies none of them."""

_ARTICLES = ("the", "a", "an")
_NEGATIONS = ("not", "no", "non", "never", "anti", "without")
_NUMBER = r"\d+|[ivx]+"
# Other signs are part of a word, so that "C" differs from "C++", and "1" from "-1".
_BETWEEN_WORDS = r"""[\s,;:.!?()\[\]"'“”‘’–—]+|(?<=[^\W\d])-(?=\w)"""
_SHORTEST_MISSPELT = 5

HALF = 0.5
_SIGNS_NEEDED = 2


class Wording(NamedTuple):
    """What is compared of a station. An empty field identifies nothing."""

    id: str
    room: str
    object: str
    concept: str
    accept: tuple[str, ...] = ()


class Change(StrEnum):
    """What has become of a pairing."""

    SAME = "same"
    REWORDED = "reworded"
    """The concept was reworded, or an empty place was filled."""
    MOVED = "moved"
    """The station has the same concept at another of the palace's objects."""
    REPLACED = "replaced"
    UNCLEAR = "unclear"
    """The concept may have been reworded or replaced. It is treated as replaced."""

    @property
    def keeps_history(self) -> bool:
        return self in (Change.SAME, Change.REWORDED)


class Match(NamedTuple):
    """Where an old station is among the new ones, and what has become of its pairing."""

    position: int
    change: Change


# Concepts.


def compare_concepts(old: str, new: str, accept: Iterable[str] = ()) -> Change:
    """Return what the text alone says of a change of concept. `accept` is that of the new one."""
    if old == new:
        return Change.SAME
    if not old:
        return Change.REWORDED
    if not new:
        return Change.REPLACED
    old_words, new_words = _words(old), _words(new)
    if old_words and old_words == new_words:
        return Change.SAME
    if _is_rewording(old_words, new_words) or old_words in map(_words, accept):
        return Change.REWORDED
    return Change.UNCLEAR


def _words(text: str) -> list[str]:
    """Return the words without case or punctuation. An accent becomes a character of its own."""
    words = [word for word in re.split(_BETWEEN_WORDS, unicodedata.normalize("NFD", text.casefold())) if word]
    # A last "a" is no article, as in "Vitamin A".
    return [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]


def _is_rewording(one: Sequence[str], other: Sequence[str]) -> bool:
    """Return whether the longer has all the words of the shorter, and adds no number or denial."""
    shorter, longer = sorted((one, other), key=len)
    if not shorter:
        return False
    if "".join(shorter) == "".join(longer) and "".join(shorter).isalpha():
        return True
    if len(shorter) == len(longer):  # a new order alone may turn the meaning round
        return all(map(_is_same_word, shorter, longer))
    added = list(longer)
    for word in shorter:
        same = next((each for each in added if _is_same_word(each, word)), None)
        if same is None:
            return False
        added.remove(same)
    return not any(word in _NEGATIONS or re.fullmatch(_NUMBER, word) for word in added)


def _is_same_word(one: str, other: str) -> bool:
    """Return whether they differ at most by a dropped letter, two swapped letters, or "s" for "z".

    Any other changed letter too often makes another word, as in "nitrate" and "nitrite". So does a new first
    letter, as in "ethane" and "methane".
    """
    if one == other:
        return True
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) < _SHORTEST_MISSPELT or one[0] != other[0] or re.search(r"[\d+#]", one + other):
        return False
    if one.replace("z", "s") == other.replace("z", "s"):
        return True
    at = next((index for index, letter in enumerate(shorter) if letter != longer[index]), len(shorter))
    with_letter_dropped = longer[:at] + longer[at + 1 :]
    with_letters_swapped = longer[:at] + longer[at : at + 2][::-1] + longer[at + 2 :]
    return shorter in (with_letter_dropped, with_letters_swapped)


# Stations.


def pair_stations(old: Sequence[Wording], new: Sequence[Wording]) -> dict[int, tuple[int, Change]]:
    """Map the position of each new station to that of the old one whose part it takes, and the change."""
    matches = match_histories({index: [wording] for index, wording in enumerate(old)}, new)
    pairs: dict[int, tuple[int, Change]] = {}
    for index, (position, change) in matches.items():
        pairs.setdefault(position, (index, change))
    return pairs


def match_histories(
    old: Mapping[_Key, Sequence[Wording]], new: Sequence[Wording], taken: Collection[int] = ()
) -> dict[_Key, Match]:
    """Find each old station among the new ones, given all the wordings that it has had, newest first.

    The matches that keep their history come first, and a position has at most one of them. The positions in
    `taken` have theirs already. Each other match gives the place where a history was set aside.
    """
    return _Matcher(old, new, taken).match() if old else {}


def telling(wordings: Sequence[Wording]) -> Sequence[Wording]:
    """Return a station's wordings, less those from before it was filled, which any concept would fit."""
    return [wording for wording in wordings if wording.concept] or wordings


def _plain(wording: Wording) -> Wording:
    """Return a wording without the differences that never matter: case, and an object's article."""
    id_, room, object_, concept, accept = wording
    return Wording(id_, room.casefold(), _plain_object(object_), concept.casefold(), accept)


def _plain_object(text: str) -> str:
    text = text.casefold()
    first, _, rest = text.partition(" ")
    return rest if rest and first in _ARTICLES else text


def _related(old: Collection[Wording], new: Sequence[Wording]) -> dict[int, Wording]:
    """Return, by position, the new stations that share an id, an object or a concept with an old one."""
    ids = {wording.id for wording in old if wording.id}
    objects, concepts = {wording.object for wording in old}, {wording.concept for wording in old}
    return {
        position: _plain(each)
        for position, each in enumerate(new)
        if each.id in ids or each.concept.casefold() in concepts or _plain_object(each.object) in objects
    }


def _values(wording: Wording, clue: _Clue) -> tuple[str, ...]:
    return tuple([getattr(wording, field) for field in clue])


class _Route:
    """The objects and concepts of some stations, by which a move is told from a rewording."""

    def __init__(self, wordings: Collection[Wording], rooms: set[str]) -> None:
        self._rooms = rooms
        self._objects = {wording.object for wording in wordings}
        self._places = {(wording.room, wording.object) for wording in wordings}
        self._objects_by_concept = defaultdict(list)
        for wording in wordings:
            self._objects_by_concept[wording.concept].append(wording.object)

    def has_object_of(self, wording: Wording) -> bool:
        """Return whether that object is in its room, or anywhere if there is no such room."""
        if not wording.object:
            return False
        if wording.room in self._rooms:
            return (wording.room, wording.object) in self._places
        return wording.object in self._objects

    def has_concept_elsewhere(self, wording: Wording) -> bool:
        objects = self._objects_by_concept.get(wording.concept, [])
        return bool(wording.concept) and any(each != wording.object for each in objects)


class _Matcher(Generic[_Key]):
    """Tries the clues in turn, surest first, on the stations that have no match yet."""

    def __init__(
        self, old: Mapping[_Key, Sequence[Wording]], new: Sequence[Wording], taken: Collection[int]
    ) -> None:
        self._left = {key: list(map(_plain, telling(wordings))) for key, wordings in old.items() if wordings}
        self._new = _related([each for wordings in self._left.values() for each in wordings], new)
        self._new_rooms = {room.casefold() for room in {wording.room for wording in new}}
        self._free = {position for position in self._new if position not in taken}
        self._old_ids = {wording.id for wordings in old.values() for wording in wordings}
        self._new_ids = {wording.id for wording in self._new.values() if wording.id}
        self._matches: dict[_Key, Match] = {}

    def match(self) -> dict[_Key, Match]:
        for clue in _EXACT_CLUES:
            self._match_exactly(clue)
        if self._left:
            latest = [wordings[0] for wordings in self._left.values()]
            before = _Route(latest, {wording.room for wording in latest})
            after = _Route(self._new.values(), self._new_rooms)
            for clue in _PARTIAL_CLUES:
                self._match_reworded(clue, before, after)
            for clue in _PLACE_CLUES:
                self._match_places(clue, before, after)
        return self._matches

    def _match_exactly(self, clue: _Clue) -> None:
        """Match unchanged pairings. Exact repeats are matched in order."""
        groups = self._grouped(sorted(self._free, reverse=True), clue)
        for key, wordings in list(self._left.items()):
            for wording in wordings:
                group = groups.get(_values(wording, clue), [])
                position = next((each for each in reversed(group) if self._ids_allow(key, each)), None)
                if position is not None:
                    group.remove(position)
                    self._settle(key, Match(position, Change.SAME))
                    break

    def _match_reworded(self, clue: _Clue, before: _Route, after: _Route) -> None:
        groups = self._grouped(self._free, clue)
        # The history of a concept goes before that of the empty place.
        for key in sorted(self._left, key=lambda key: not self._left[key][0].concept):
            for wording in self._left[key]:
                found = [
                    Match(position, _change(wording, self._new[position], before, after))
                    for position in self._alike(key, wording, clue, groups)
                    if position in self._free and not self._ids_differ(key, position)
                ]
                keeping = [match for match in found if match.change.keeps_history]
                if len(keeping) == 1:
                    self._settle(key, keeping[0])
                    break

    def _match_places(self, clue: _Clue, before: _Route, after: _Route) -> None:
        groups = self._grouped(self._new, clue)
        for key, (wording, *_) in list(self._left.items()):
            positions = self._alike(key, wording, clue, groups)
            if len(positions) == 1:
                change = _change(wording, self._new[positions[0]], before, after)
                if change.keeps_history:  # another history has that station
                    change = Change.REPLACED
                self._matches[key] = Match(positions[0], change)
                del self._left[key]

    def _grouped(self, positions: Iterable[int], clue: _Clue) -> dict[tuple[str, ...], list[int]]:
        groups = defaultdict(list)
        if self._left:
            for position in positions:
                wording = self._new[position]
                if wording.id or "id" not in clue:
                    groups[_values(wording, clue)].append(position)
        return groups

    def _alike(
        self, key: _Key, wording: Wording, clue: _Clue, groups: Mapping[tuple[str, ...], list[int]]
    ) -> list[int]:
        """Return the positions of the stations that share a partial clue with an old wording."""
        values = _values(wording, clue)
        group = groups.get(values, [])
        if not all(values) or len(group) > _MOST_ALIKE:
            return []
        return [position for position in group if self._ids_allow(key, position)]

    def _ids_differ(self, key: _Key, position: int) -> bool:
        old_ids, new_id = {wording.id for wording in self._left[key] if wording.id}, self._new[position].id
        return bool(old_ids and new_id) and new_id not in old_ids

    def _ids_allow(self, key: _Key, position: int) -> bool:
        """Return whether the ids agree, or prove nothing because one has passed to another station."""
        if not self._ids_differ(key, position):
            return True
        return self._new[position].id in self._old_ids or self._left[key][0].id in self._new_ids

    def _settle(self, key: _Key, match: Match) -> None:
        self._matches[key] = match
        self._free.remove(match.position)
        del self._left[key]


def _change(old: Wording, new: Wording, before: _Route, after: _Route) -> Change:
    """Return what has become of a pairing, given the stations around it before and after."""
    change = compare_concepts(old.concept, new.concept, new.accept)
    concepts_have_shifted = after.has_concept_elsewhere(old) or before.has_concept_elsewhere(new)
    if change is not Change.SAME and old.concept and concepts_have_shifted:
        return Change.REPLACED
    if change.keeps_history and old.object != new.object:
        is_reworded = _is_rewording(_words(old.object), _words(new.object))
        if before.has_object_of(new) or (after.has_object_of(old) and not is_reworded):
            return Change.MOVED
    return change


# Palaces.


def is_same_palace(old: Sequence[Wording], new: Sequence[Wording]) -> bool:
    """Return whether more than half of the old stations are among the new, with their pairings.

    Objects alone prove nothing, since one route may serve many subjects. Nor do concepts alone.
    """
    filled = [wording for wording in old if wording.concept] or old
    kept = 0
    for position, (index, change) in pair_stations(filled, new).items():
        before, after = _plain(filled[index]), _plain(new[position])
        is_same_place = before.object == after.object or (before.id and before.id == after.id)
        if change.keeps_history and is_same_place:
            kept += 1
    return kept > len(filled) * HALF


def share_in_common(old: Iterable[Wording], new: Iterable[Wording], *fields: str) -> float:
    """Return the share of the old stations that some new one equals in those fields.

    It serves where there is another sign that two palaces are one, such as a path. Then `HALF` is enough.
    """
    recorded = [_values(_plain(wording), fields) for wording in old]
    comparable = [values for values in recorded if all(values)]
    if not comparable:
        return 0.0
    present = {_values(_plain(wording), fields) for wording in new}
    return len([values for values in comparable if values in present]) / len(comparable)


class PalaceSigns(NamedTuple):
    """What is known of a palace, from its file or from all the records of it."""

    stations: Sequence[Wording]
    titles: set[str]
    file_names: set[str]
    digests: set[str]
    """Hashes of all its objects and concepts."""


def have_two_signs(one: PalaceSigns, other: PalaceSigns) -> bool:
    """Return whether two palaces, of which only some stations may be known, are alike in two ways."""
    sides = [{(each.object, each.concept) for each in side.stations if each.concept} for side in (one, other)]
    fewer, more = sorted(sides, key=len)
    shared_stations = len(fewer & more)
    shared_objects = {object_ for object_, _ in fewer} & {object_ for object_, _ in more}
    if shared_stations == 0 and len(shared_objects) > 1:
        return False  # the same objects, used again for another subject
    signs = [
        shared_stations > 0 and shared_stations >= len(fewer) * HALF,
        bool(one.titles & other.titles),
        bool(one.file_names & other.file_names),
        bool(one.digests & other.digests),
    ]
    return signs.count(True) >= _SIGNS_NEEDED
