"""Tell the learner what an import or a fill changes, such as the concepts that it replaces or moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from palace_tui.course.edit import ABOUT_CONCEPT
from palace_tui.exchange.concepts import Shift, Shifted, left_behind, referring_to
from palace_tui.exchange.draft import excerpt, first_few
from palace_tui.exchange.update import Update
from palace_tui.files.quoting import quoted_for_shell
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace, Station
from palace_tui.model.text import count
from palace_tui.safekeeping.own_words import OwnWords, describe_words, own_words
from palace_tui.study.library import Library
from palace_tui.study.study import Study

_MAX_NAMED = 12


def describe_update(update: Update) -> Iterator[str]:
    """Yield sentences on all that importing a source again will change in its palace."""
    if not update.is_from_same_path:
        yield "It is taken for the same palace, since the source holds most of its stations."
    counts = f"{update.added:,} new, {update.changed:,} changed, {len(update.removed):,} removed"
    if update.moved:
        counts += f", {update.moved:,} moved"
    keys, rooms = update.palace_values, update.changed_rooms
    if keys:
        yield f"The palace's own keys change: {', '.join(keys)}."
    if rooms:
        names = first_few([excerpt(room.name) for room in rooms], _MAX_NAMED)
        yield f"{count(len(rooms), 'room')} changed: {names}."
    if keys or rooms:
        has_changed_stations = update.added or update.changed or update.moved or update.removed
        counts = f"Stations: {counts}" if has_changed_stations else "The stations stay as they are"
    yield f"{counts}. Progress is kept{', except as follows' if update.shifted.shifts else ''}."
    yield from describe_shifts(update.old, update.shifted)
    if update.removed:
        yield f"No longer in the source: {_objects(update.removed)}."
        if any(room.questions for room in update.old.rooms):
            yield "A questions file may still name one of those. `palace check` finds any that does."
    yield from describe_own_words(update.old, update.shifted)
    if update.own:
        own = count(len(update.own), "station")
        yield f"Kept: {own} that you added to the palace file or changed there: {_objects(update.own)}."


def _objects(stations: list[Station]) -> str:
    return first_few([excerpt(station.object) for station in stations], _MAX_NAMED)


def describe_shifts(old: Palace, shifted: Shifted) -> Iterator[str]:
    """Yield sentences on each change, on what was assumed, and on how to choose otherwise."""
    doctor = f"palace doctor --palace {quoted_for_shell(old.path)}"
    if shifted.reworded:
        named = [f"{excerpt(station.concept)} at station {station.number}" for station in shifted.reworded]
        yield (
            f"Taken as reworded, with the same progress: {first_few(named, _MAX_NAMED)}. "
            f"If station N holds another concept, run `{doctor} --set-aside N` before you next study."
        )
    shifts = shifted.shifts
    if not shifts:
        return
    yield from map(_describe, shifts[:_MAX_NAMED])
    if len(shifts) > _MAX_NAMED:
        yield f"The concept changes at {count(len(shifts) - _MAX_NAMED, 'more station')}."
    yield (
        "A concept that is replaced or moved is learned afresh. "
        "Its old progress is set aside, and returns if the concept returns to its object."
    )
    yield f"If one was only reworded, `{doctor}` says how to keep its progress."
    yield from _describe_texts(shifts)
    if kinds := referring_to(old, shifted.moves):
        yield f"The {' and '.join(kinds)} that name a concept's station follow it to its new one."
    if kinds := referring_to(old, shifted.replaced_ids):
        yield f"Check the {' and '.join(kinds)} that name a station whose concept is replaced."


def describe_own_words(old: Palace, shifted: Shifted) -> list[str]:
    """Return sentences on the learner's words that are set aside with a concept that leaves its place."""
    staying_ids = {station.id for station in shifted.palace.stations}
    staying_ids -= shifted.vacated_ids | {shift.origin.id for shift in shifted.shifts if shift.origin}
    leaving = [station for station in old.stations if station.id not in staying_ids]
    if not leaving:
        return []
    lines = []
    # A progress file that cannot be read is for `doctor` to report.
    with suppress(PalaceError), Library() as library:
        state = Study(library, old).state
        written = own_words(library.journal, state.key)
        for station in leaving:
            if words := describe_words([written.get(state.key_of(station.number), OwnWords())]):
                lines.append(
                    f"Set aside with {excerpt(station.concept)} at {excerpt(station.object)}: {words}."
                )
    if len(lines) > _MAX_NAMED:
        lines[_MAX_NAMED:] = [
            f"Your words are set aside at {count(len(lines) - _MAX_NAMED, 'more station')}."
        ]
    if lines:
        lines.append("`palace doctor` shows each image that is set aside, and `palace note` writes it anew.")
    return lines


def _describe(shift: Shift) -> str:
    station, before, origin = shift
    place = f"Station {station.number}, {excerpt(station.object)}"
    concept = excerpt(station.concept)
    old_concept = excerpt(before.concept) if before else ""
    if not station.concept:
        return f"{place}: {old_concept} moves away, and leaves it empty."
    if origin is None:
        return f"{place}: {concept} replaces {old_concept}."
    if before in (None, origin):
        return f"{place}: {concept} moves here from {excerpt(origin.object)}."
    return f"{place}: {concept} moves here from {excerpt(origin.object)}, in place of {old_concept}."


def _describe_texts(shifts: Sequence[Shift]) -> Iterator[str]:
    old_stations = [station for shift in shifts for station in (shift.before, shift.origin) if station]
    if written := [key for key in ABOUT_CONCEPT if any(getattr(each, key) for each in old_stations)]:
        yield (
            f"What the file says of a concept ({', '.join(written)}) moves with it, "
            "or is taken out with it and kept in a copy of the file."
        )
    for shift in [shift for shift in shifts if left_behind(shift)][:_MAX_NAMED]:
        keys = ", ".join(left_behind(shift))
        yield f"The source gives {excerpt(shift.station.concept)} the old concept's {keys}. Check that there."
