"""From a draft to a palace, with an id for everything."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from palace_tui.course.check import PICTURE_HEIGHT, PICTURE_WIDTH
from palace_tui.course.material import is_file_name
from palace_tui.course.read_plan import cell_width
from palace_tui.course.reader import id_from_wording, tidy_picture
from palace_tui.exchange.draft import Draft, Place
from palace_tui.exchange.flat import read_links, read_questions
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.model.text import one_line, slug


def assemble(
    draft: Draft, path: Path, palace_id: str, kept_ids: Mapping[int, str] = {}, retired: Iterable[str] = ()
) -> Palace:
    """`kept_ids` go by position in the draft. No new station is given one of the `retired` ids."""
    ids = _unique(
        [
            kept_ids.get(index) or one_line(place.texts.get("id", ""))
            for index, place in enumerate(draft.places)
        ],
        [id_from_wording(place.texts["object"], place.texts["concept"]) for place in draft.places],
        retired,
    )
    numbers = {name: number for number, name in enumerate(ids, draft.start)}
    rooms = _rooms(draft)
    homes = (room.id for room in rooms for _ in room.numbers)
    stations = tuple(
        _station(place, name, home, numbers, draft)
        for place, name, home in zip(draft.places, ids, homes, strict=True)
    )
    return Palace(draft.title, path, rooms, stations, palace_id, draft.about)


def room_name(place: Place, draft: Draft) -> str:
    return one_line(place.area.name) or draft.title


def _rooms(draft: Draft) -> tuple[Room, ...]:
    runs = [list(places) for _, places in groupby(draft.places, lambda place: place.area)]
    names = [room_name(run[0], draft) for run in runs]
    ids = _unique([one_line(run[0].area.id) for run in runs], [slug(name) or "room" for name in names])
    rooms, first = [], draft.start
    for run, name, room_id in zip(runs, names, ids, strict=True):
        area = run[0].area
        rooms.append(
            Room(room_id, name, range(first, first + len(run)), subject=area.subject, about=area.about)
        )
        first += len(run)
    return tuple(rooms)


def _unique(given: Sequence[str], made: Sequence[str], retired: Iterable[str] = ()) -> list[str]:
    """The given id where there is one and it is the first of its name, else the made one."""
    taken, used = {*given, *retired}, {""}
    repeats: Counter[str] = Counter()
    ids = []
    for name, wording in zip(given, made, strict=True):
        if name in used:
            name = wording
            while name in taken:
                repeats[wording] += 1
                name = f"{wording}-{repeats[wording] + 1}"
        taken.add(name)
        used.add(name)
        ids.append(name)
    return ids


def _station(place: Place, name: str, room: str, numbers: Mapping[str, int], draft: Draft) -> Station:
    texts = place.texts
    station = Station(numbers[name], name, room, texts["object"], texts["concept"], has_id=True)
    if len(texts) == 2:
        return station
    station = station._replace(
        image=texts.get("image", "").strip(),
        hint=texts.get("hint", "").strip(),
        picture=_picture(place, draft),
        accept=tuple(filter(None, map(one_line, texts.get("accept", "").split("\n")))),
        lesson=_lesson(texts.get("lesson", "").strip(), draft),
    )
    try:
        if texts.get("links"):
            station = station._replace(links=read_links(texts["links"], numbers))
        if texts.get("questions"):
            station = station._replace(questions=read_questions(texts["questions"], numbers))
    except ValueError as error:
        draft.leave_out("Links or questions that cannot be read", f"{place.where} ({error})")
    return station


def _picture(place: Place, draft: Draft) -> str:
    picture = tidy_picture(place.texts.get("picture", ""))
    rows = picture.split("\n")
    if not picture or (len(rows) <= PICTURE_HEIGHT and max(map(cell_width, rows)) <= PICTURE_WIDTH):
        return picture
    draft.leave_out(f"Drawings over {PICTURE_WIDTH} by {PICTURE_HEIGHT} cells", place.where)
    return ""


def _lesson(text: str, draft: Draft) -> str:
    """In a palace file, a line that ends like a file's name would be opened as one."""
    if not is_file_name(text):
        return text
    draft.remark("A lesson that ends in .md or .txt is kept as text, in backticks, and no file is read.")
    return f"`{text}`"
