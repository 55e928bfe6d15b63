"""Choose the palace file that an import goes to, and write it."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import MAX_BYTES, MEGABYTE, read_text, resolved
from palace_tui.course.reader import ParsedPalace, parse_valid_palace
from palace_tui.course.tree import MAX_VALUES
from palace_tui.course.write import palace_text
from palace_tui.exchange.assemble import assemble
from palace_tui.exchange.concepts import save_shifted
from palace_tui.exchange.draft import Draft
from palace_tui.exchange.update import (
    IMPORTED,
    SIGN_OF_IMPORT,
    Likeness,
    Update,
    id_prefix,
    ids_to_list,
    likeness,
    new_palace_id,
    plan_update,
)
from palace_tui.files.writing import create_atomically, write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace

_RANDOM_BYTES_IN_ID = 3

# The most YAML values, keys included, that each of these takes in a palace file, apart from its lists.
_VALUES_PER_ROOM = 16
_VALUES_PER_STATION = 23
_VALUES_FOR_PICTURES = 10
_VALUES_PER_LINK = 5
_VALUES_PER_FACT = 9
_VALUES_PER_QUESTION = 13


class NameTakenError(PalaceError):
    """Another program made a file at the target's path after that was chosen."""


class Target(NamedTuple):
    palace: Palace
    """The palace to write, with the path that it goes to."""
    update: Update | None = None
    """What changes, if the file holds an earlier import of the same source."""
    replaces: bool = False
    """Whether an unrelated file is at that path."""
    listed_ids: tuple[str, ...] = ()
    """The ids that a new file must list as imported."""


class _Candidate(NamedTuple):
    parsed: ParsedPalace
    likeness: Likeness


def target_at(path: Path, draft: Draft, source: Path, is_new: bool) -> Target:
    """Return the target for a path that the learner chose. With `is_new`, it is never an update."""
    path = resolved(path)
    if path.exists() and not path.is_file():
        raise PalaceError(f"{path} is not an ordinary file. Name a palace file, such as palace.yaml.")
    update = None if is_new else _update_target([path], draft, source)
    return update or _new_target(path, draft, source, is_new)._replace(replaces=path.exists())


def target_among(known: Iterable[Path], usual: Path, draft: Draft, source: Path, is_new: bool) -> Target:
    """Return the target when the learner chose no path.

    It is the `known` palace that came from this source, or else a file named `usual`, numbered if need be.
    """
    taken = []
    free = usual
    while os.path.lexists(free):
        taken.append(free)
        free = usual.with_stem(f"{usual.stem}-{len(taken) + 1}")
    update = None if is_new else _update_target([*taken, *known], draft, source)
    if taken and not update and not is_new:
        draft.remark(f"{usual} is taken for another palace. It stays as it is, and keeps its progress.")
    return update or _new_target(resolved(free), draft, source, is_new)


def _new_target(path: Path, draft: Draft, source: Path, is_new: bool) -> Target:
    palace_id = new_palace_id(source, draft)
    if is_new:  # an earlier import of the same source has that id, and the two would share progress
        palace_id += f"-{os.urandom(_RANDOM_BYTES_IN_ID).hex()}"
    palace = assemble(draft, path, palace_id)
    # `assemble` has made every other id, and a file need not list those.
    pairs = zip(palace.stations, draft.stations, strict=True)
    with_ids_from_source = (station for station, drafted in pairs if drafted.texts.get("id"))
    return Target(palace, listed_ids=ids_to_list(with_ids_from_source))


def _update_target(paths: Iterable[Path], draft: Draft, source: Path) -> Target | None:
    """Return a target that updates the palace most like the source, if any of these came from it."""
    candidates = []
    for path in dict.fromkeys(map(resolved, paths)):
        parsed = _read_if_imported(path, source)
        found = likeness(parsed.palace, parsed.imported_ids, draft, source) if parsed else None
        if parsed and found:
            candidates.append(_Candidate(parsed, found))
    if not candidates:
        return None
    parsed = _likeliest(candidates).parsed
    update = plan_update(parsed.palace, parsed.imported_ids, draft, source)
    return Target(update.shifted.palace, update)


def _likeliest(candidates: Sequence[_Candidate]) -> _Candidate:
    """Return the palace that most likely came from the source. Of equals, it is the last."""
    ranked = sorted(candidates, key=lambda candidate: candidate.likeness)
    with_import_id = [each for each in ranked if each.parsed.palace.id.startswith(IMPORTED)]
    with_own_id = [each for each in ranked if not each.parsed.palace.id.startswith(IMPORTED)]
    if with_import_id and with_import_id[-1].likeness.has_its_stations:
        return with_import_id[-1]
    # If the original was given another id, a copy with other concepts may be left with the import's.
    return (with_own_id or with_import_id)[-1]


def _read_if_imported(path: Path, source: Path) -> ParsedPalace | None:
    """Read a palace file, unless it is broken or a glance shows that no import made it."""
    try:
        text = read_text(path)
    except PalaceError:
        return None
    if not re.search(SIGN_OF_IMPORT, text):
        return None
    try:
        return parse_valid_palace(path, text)
    except PalaceError as error:
        if id_prefix(source) in text:
            raise PalaceError(
                f"The palace from this source must be mended before it is updated. {error}"
            ) from None
        return None


def save(target: Target) -> list[Path]:
    """Write the palace file. If an update took any text from a file, return the copy made of that."""
    palace = target.palace
    if update := target.update:
        own_ids = {station.id for station in update.own}
        imported_ids = ids_to_list(station for station in palace.stations if station.id not in own_ids)
        return save_shifted(update.old, update.shifted, imported_ids, update.palace_values)
    data = palace_text(palace, target.listed_ids).encode()
    if len(data) > MAX_BYTES or _most_values(palace) > MAX_VALUES:
        raise PalaceError(
            f"The palace would be over the limit of {MAX_BYTES // MEGABYTE} MB or {MAX_VALUES:,} values. "
            "Split the source into several files."
        )
    write = write_atomically if target.replaces else create_atomically
    try:
        palace.path.parent.mkdir(parents=True, exist_ok=True)
        write(palace.path, data)
    except OSError as error:
        if isinstance(error, FileExistsError) and palace.path.exists():
            raise NameTakenError(f"{palace.path} has just been made by another program. Try again.") from None
        raise PalaceError(
            f"Cannot write {palace.path}: {error.strerror}. Choose another place with --out."
        ) from None
    return []


def _most_values(palace: Palace) -> int:
    """Return an upper bound on the number of YAML values in the palace's file."""
    total = _VALUES_PER_ROOM * len(palace.rooms)
    for station in palace.stations:
        total += _VALUES_PER_STATION + len(station.accept) + _VALUES_PER_LINK * len(station.links)
        if station.scene or station.spot or station.figure:
            total += _VALUES_FOR_PICTURES
        for fact in station.facts:
            total += _VALUES_PER_FACT + len(fact.accept)
        for question in station.questions:
            total += _VALUES_PER_QUESTION + len(question.wrong) + len(question.steps)
    return total
