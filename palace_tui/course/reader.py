"""From the text of a palace file to a Palace."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from palace_tui.course.faults import BrokenFileError, Fault, Faults, quoted
from palace_tui.course.fields import Fields, as_text, station_number
from palace_tui.course.read_plan import read_plan
from palace_tui.course.tree import Node, parse
from palace_tui.model.palace import Closing, Layout, Link, Palace, Question, Room, Station, Thread
from palace_tui.model.text import one_line, slug

FORMAT = 1
_LAYOUTS: tuple[Layout, ...] = ("row", "clockwise", "climbing")


class Draft(NamedTuple):
    """A palace, sound only if no error was recorded, and the source of each room and station."""

    palace: Palace
    rooms: Sequence[Fields]
    stations: Sequence[Fields]


def read_palace(text: str, faults: Faults) -> Draft:
    root = parse(text, faults)
    if not root.value:
        raise faults.refusal(1, "This file is empty. Give it 'rooms', each with a 'name' and 'stations'.")
    _check_format(root, faults)
    top = Fields(root, "palace", faults)
    start = int(top.choice("start", ("1", "0")))
    rooms, room_parts, station_parts = _read_rooms(top, start)
    stations = read_stations(station_parts, [room.id for room in rooms for _ in room.numbers], start)
    if not stations and not faults.errors:
        top.error("rooms", "This palace has no stations. List 'rooms', each with a 'name' and 'stations'.")
    palace = Palace(
        title=top.phrase("title") or one_line(faults.path.stem),
        path=faults.path,
        rooms=rooms,
        stations=stations,
        id=top.phrase("id"),
        about=top.prose("about"),
        workbench=top.prose("workbench"),
        threads=_read_threads(top, stations),
        plan=read_plan(plan, rooms, faults) if (plan := top.node("plan")) else None,
        strict_spelling=top.choice("spelling", ("forgiving", "strict")) == "strict",
    )
    return Draft(palace, room_parts, station_parts)


def _check_format(root: Node, faults: Faults) -> None:
    """Comes first and stands alone: a newer file's keys are not mistakes."""
    entries = root.value if isinstance(root.value, dict) else {}
    for node in (node for key, node in entries.items() if key.casefold() == "format" and node.value):
        written = re.fullmatch(r"([0-9]{1,9})(\.[0-9]+)?", str(node.value).strip())
        version = float(written[0]) if written else 0
        if version > FORMAT:
            message = (
                f"This palace is in format {version:g}, and this program reads {FORMAT}. Upgrade palace."
            )
            raise BrokenFileError([Fault(faults.path, node.line, message)])
        if version != FORMAT:
            faults.error(node.line, f"This is no known format. Write 'format: {FORMAT}', or leave it out.")


def _read_rooms(top: Fields, start: int) -> tuple[tuple[Room, ...], list[Fields], list[Fields]]:
    parts = [Fields(node, "room", top.faults, bare="name") for node in top.items("rooms")]
    names = [part.required("name") for part in parts]
    ids = assign_ids(parts, [slug(name) or "room" for name in names])
    rooms, kept = [], []
    stations: list[Fields] = []
    for part, name, room_id in zip(parts, names, ids, strict=True):
        first = start + len(stations)
        stations += [Fields(node, "station", top.faults, bare="object") for node in part.items("stations")]
        room = _room(part, room_id, name, range(first, start + len(stations)))
        if room.numbers:
            rooms.append(room)
            kept.append(part)
        elif not part.node("stations"):
            top.faults.warn(part.start, f"The room {quoted(name)} has no stations and is left out. Add some.")
    return tuple(rooms), kept, stations


def _room(part: Fields, room_id: str, name: str, numbers: range) -> Room:
    return Room(
        id=room_id,
        name=name,
        numbers=numbers,
        phase=part.phrase("phase"),
        subject=part.phrase("subject"),
        about=part.prose("about"),
        onward=part.prose("onward"),
        layout=part.choice("layout", _LAYOUTS),
        closing=_closing(node, part.faults) if (node := part.node("closing")) else None,
        calibration=part.phrase("calibration"),
        questions=_questions_file(part),
        line=part.start,
    )


def _closing(node: Node, faults: Faults) -> Closing:
    part = Fields(node, "closing", faults, bare="name")
    return Closing(part.required("name"), part.prose("synthesis"), part.prose("bridge"))


def _questions_file(room: Fields) -> str:
    node = room.node("questions")
    if node and not isinstance(node.value, str):
        room.error("questions", "A room's 'questions' names a file. Move these there, or under a station.")
    return node.value.strip() if node and isinstance(node.value, str) else ""


def _read_threads(top: Fields, stations: Sequence[Station]) -> tuple[Thread, ...]:
    parts = [Fields(node, "thread", top.faults) for node in top.items("threads")]
    names = [part.required("name") for part in parts]
    ids = assign_ids(parts, [slug(name) or "thread" for name in names])
    numbers = {station.id: station.number for station in stations}
    return tuple(
        Thread(thread_id, name, _thread_numbers(part, numbers), part.prose("why"))
        for part, name, thread_id in zip(parts, names, ids, strict=True)
    )


def _thread_numbers(part: Fields, numbers: dict[str, int]) -> tuple[int, ...]:
    if not part.node("stations"):
        part.error("stations", "This thread has no stations. List their ids under 'stations'.")
    found = {
        station_number(as_text(node, "stations", part.faults).strip(), node.line, numbers, part.faults)
        for node in part.items("stations")
    }
    return tuple(sorted(number for number in found if number is not None))


def read_stations(parts: Sequence[Fields], room_ids: Sequence[str], start: int) -> tuple[Station, ...]:
    """`room_ids` gives the room of each part."""
    wordings = [(part.required("object"), part.phrase("concept")) for part in parts]
    ids = assign_ids(parts, [id_from_wording(*wording) for wording in wordings])
    numbers = {name: number for number, name in enumerate(ids, start)}
    return tuple(
        Station(
            number=start + index,
            id=ids[index],
            room=room_ids[index],
            object=wordings[index][0],
            concept=wordings[index][1],
            image=part.prose("image"),
            picture=tidy_picture(part.verbatim("picture")),
            hint=part.prose("hint"),
            accept=part.phrases("accept"),
            lesson=part.prose("lesson"),
            links=_links(part, numbers),
            questions=read_questions(part.items("questions"), numbers, part.faults),
            has_id=bool(part.phrase("id")),
            line=part.start,
        )
        for index, part in enumerate(parts)
    )


def tidy_picture(text: str) -> str:
    return text and "\n".join(row.rstrip() for row in text.expandtabs().split("\n")).strip("\n")


def _links(station: Fields, numbers: Mapping[str, int]) -> tuple[Link, ...]:
    links = []
    for node in station.items("links"):
        part = Fields(node, "link", station.faults, bare="to")
        number = _referred(part, "to", part.required("to"), numbers)
        why = part.prose("why")
        if number is not None:
            links.append(Link(number, why))
    return tuple(links)


def _referred(part: Fields, key: str, name: str, numbers: Mapping[str, int]) -> int | None:
    return station_number(name, part.line_of(key), numbers, part.faults) if name else None


def read_questions(nodes: Iterable[Node], numbers: Mapping[str, int], faults: Faults) -> tuple[Question, ...]:
    return tuple([_question(Fields(node, "question", faults, bare="ask"), numbers) for node in nodes])


def _question(part: Fields, numbers: Mapping[str, int]) -> Question:
    question = Question(
        ask=part.prose("ask"),
        answer=part.prose("answer"),
        wrong=part.phrases("wrong"),
        why=part.prose("why"),
        steps=part.phrases("steps"),
        recalls=_referred(part, "recalls", part.phrase("recalls"), numbers),
    )
    if not question.ask:
        part.lacks("ask")
    if not question.answer and not question.steps:
        part.lacks("answer")
    if question.steps and question.wrong:
        part.error("steps", "A question has 'steps' to order or 'wrong' options, not both. Keep one.")
    if len(question.steps) == 1:
        part.error("steps", "One step cannot be put in order. List two or more.")
    if " ".join(question.answer.split()) in question.wrong:
        part.error("wrong", f"The answer {quoted(question.answer)} is also listed as wrong. Remove it there.")
    return question


def assign_ids(parts: Sequence[Fields], wordings: Sequence[str]) -> list[str]:
    """A unique id for each part. One that is written wins over one made from `wordings`."""
    written = [part.phrase("id") for part in parts]
    taken: dict[str, int] = {}
    for part, name in zip(parts, written, strict=True):
        if name in taken:
            message = f"The id {quoted(name)} is already used on line {taken[name]}. Give each its own."
            part.error("id", message)
        elif name:
            taken[name] = part.line_of("id")
    unique = UniqueIds(taken)
    return [name or unique.make(wording) for name, wording in zip(written, wordings, strict=True)]


class UniqueIds:
    """Gives "door", then "door-2", then "door-3"."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._repeats: Counter[str] = Counter()

    def make(self, wording: str) -> str:
        name = wording
        while name in self._taken:
            self._repeats[wording] += 1
            name = f"{wording}-{self._repeats[wording] + 1}"
        self._taken.add(name)
        return name


def id_from_wording(place: str, concept: str) -> str:
    """Progress is filed under this, so the recipe must never change."""
    checksum = zlib.crc32(f"{place}\n{concept}".encode())
    return f"{slug(place)[:40].rstrip('-') or 'station'}-{checksum >> 8:06x}"
