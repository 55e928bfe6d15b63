"""Every fault in a palace and in the files that it names."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import as_text, beside, read_bytes, resolved
from palace_tui.course.faults import BrokenFileError, Fault, Faults, quoted
from palace_tui.course.fields import Fields
from palace_tui.course.material import is_file_name, read_lesson_file, read_questions_file
from palace_tui.course.read_plan import cell_width
from palace_tui.course.reader import Draft, read_palace
from palace_tui.files.decoding import doubt
from palace_tui.model.palace import Palace, Station

PICTURE_WIDTH, PICTURE_HEIGHT = 28, 7


class Report(NamedTuple):
    palace: Palace | None
    """None if it does not load. One that loads may still have errors, such as a missing lesson."""
    faults: tuple[Fault, ...]

    @property
    def errors(self) -> tuple[Fault, ...]:
        return tuple(fault for fault in self.faults if not fault.is_warning)

    @property
    def warnings(self) -> tuple[Fault, ...]:
        return tuple(fault for fault in self.faults if fault.is_warning)


def check_palace(path: Path, outside: bool = False) -> Report:
    """`outside` is consent to read beyond the palace's folder."""
    path = resolved(path)
    faults = Faults(path)
    try:
        data = read_bytes(path)
        draft = read_palace(as_text(path, data), faults)
    except BrokenFileError as error:
        return Report(None, error.faults)
    if warning := doubt(data):
        faults.warn(0, warning)
    palace = None if faults.errors else draft.palace
    for station, part in zip(draft.palace.stations, draft.stations, strict=True):
        _check_picture(station, part)
        _check_links(station, part)
        _check_lesson(station, part, outside)
    elsewhere = list(_check_questions_files(draft, outside))
    return Report(palace, (*sorted(faults.errors + faults.warnings), *sorted(elsewhere)))


def _check_picture(station: Station, part: Fields) -> None:
    rows = station.picture.split("\n")
    width, height = max(map(cell_width, rows)), len(rows)
    if width > PICTURE_WIDTH or height > PICTURE_HEIGHT:
        limit = f"{PICTURE_WIDTH} by {PICTURE_HEIGHT}"
        part.error("picture", f"This picture is {width} by {height} cells. Redraw it within {limit}.")


def _check_links(station: Station, part: Fields) -> None:
    line = part.line_of("links")
    targets = [link.to for link in station.links]
    if station.number in targets:
        part.faults.warn(line, "This station links to itself. Link to another, or remove the link.")
    if len(set(targets)) < len(targets):
        part.faults.warn(line, "Two of these links lead to the same station. Keep one.")
    if not all(link.why for link in station.links):
        part.faults.warn(line, "A link here does not say why it exists. Give it a 'why'.")


def _check_lesson(station: Station, part: Fields, outside: bool) -> None:
    if not is_file_name(station.lesson):
        return
    try:
        path = beside(part.faults.path, station.lesson, part.line_of("lesson"), outside)
        if not read_lesson_file(path):
            part.error(
                "lesson", f"The lesson {quoted(station.lesson)} is empty. Write it, or remove this line."
            )
    except BrokenFileError as error:
        part.faults.errors += _blame(error, part, "lesson")


def _check_questions_files(draft: Draft, outside: bool) -> Iterator[Fault]:
    numbers = {station.id: station.number for station in draft.palace.stations}
    # Rooms may share a file, which is read once.
    readers: dict[Path, Fields] = {}
    served: dict[Path, set[int]] = {}
    for room, part in zip(draft.palace.rooms, draft.rooms, strict=True):
        if not room.questions:
            continue
        try:
            path = beside(draft.palace.path, room.questions, part.line_of("questions"), outside)
        except BrokenFileError as error:
            yield from error.faults
        else:
            readers.setdefault(path, part)
            served.setdefault(path, set()).update(room.numbers)
    for path, part in readers.items():
        try:
            yield from _check_questions(path, numbers, served[path])
        except BrokenFileError as error:
            yield from _blame(error, part, "questions")


def _check_questions(path: Path, numbers: dict[str, int], served: set[int]) -> list[Fault]:
    faults = Faults(path)
    for number, line in read_questions_file(numbers, faults).lines.items():
        if number not in served:
            faults.warn(line, "This station's room does not name this file, so these go unasked. Move them.")
    return faults.errors + faults.warnings


def _blame(error: BrokenFileError, part: Fields, key: str) -> list[Fault]:
    """A file that is unusable as a whole is reported at the line that names it."""
    name = quoted(part.phrase(key))
    return [
        fault if fault.line else Fault(part.faults.path, part.line_of(key), f"{name}: {fault.message}")
        for fault in error.faults
    ]
