"""A station as named texts, which is the form that a sheet or an outline can hold."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from palace_tui.course.faults import BrokenFileError, Faults
from palace_tui.course.material import is_file_name, read_lesson
from palace_tui.course.read_plan import read_plan
from palace_tui.course.tree import parse
from palace_tui.course.write import plan_data, spelling_of
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import (
    Closing,
    Fact,
    Link,
    Palace,
    Pronunciations,
    Question,
    Room,
    Station,
    Thread,
)
from palace_tui.model.plan import Plan
from palace_tui.model.text import clean, one_line

FIELDS = ("object", "concept", "image", "hint", "accept", "picture", "lesson", "links", "questions", "id")

RARER_FIELDS = (
    "scene file",
    "scene spot",
    "figure file",
    "station gist",
    "station facts",
    "station lab",
    "station verse",
)
"""An export has these only if its palace does. In other sheets, "scene" or "facts" means another thing."""
ROOM_FIELDS = (
    "room scene",
    "room colour",
    "room about",
    "room phase",
    "room subject",
    "room layout",
    "room onward",
    "room closing",
    "room synthesis",
    "room bridge",
    "room calibration",
)
PALACE_FIELDS = (
    "palace about",
    "palace spelling",
    "palace synonyms",
    "palace workbench",
    "palace threads",
    "palace pronounce",
    "palace plan",
)

COLUMN_FIELDS = ("room", *FIELDS, "facts")
"""The fields for which `--columns` can choose a column."""

OUTLINE_MARK = "<!-- palace outline 1: the text below is read back exactly as it stands -->"
FROM_ZERO_MARK = "<!-- numbered from 0 -->"

FORMULA_START = r"['\s]*[=+\-@＝＋－＠]"
"""A cell that starts like this is exported with an apostrophe in front, so that no spreadsheet runs it."""


def station_texts(palace: Palace, station: Station) -> dict[str, str]:
    """Return a text for each of FIELDS. Links and questions become JSON that names stations by id."""
    links = [{"to": palace.station(link.to).id, "why": link.why} for link in station.links]
    questions = [_question_as_dict(palace, question) for question in station.questions]
    return {
        "object": station.object,
        "concept": station.concept,
        "image": station.image,
        "hint": station.hint,
        "accept": "\n".join(station.accept),
        "picture": station.picture,
        "lesson": _lesson_text(palace, station),
        "links": _as_json(links),
        "questions": _as_json(questions),
        "id": station.id,
    }


def rarer_texts(station: Station) -> dict[str, str]:
    """Return a text for each of RARER_FIELDS."""
    spot = ", ".join(map(str, station.spot.as_written())) if station.spot else ""
    facts = _as_json([fact._asdict() for fact in station.facts])
    verse = station.passage if station.passage != station.concept else ""
    texts = (station.scene, spot, station.figure, station.gist, facts, station.lab, verse)
    return dict(zip(RARER_FIELDS, texts, strict=True))


def room_texts(room: Room) -> dict[str, str]:
    """Return a text for each of ROOM_FIELDS."""
    closing = room.closing or Closing("")
    return {
        "room scene": room.scene,
        "room colour": room.colour,
        "room about": room.about,
        "room phase": room.phase,
        "room subject": room.subject,
        "room layout": "" if room.layout == "row" else room.layout,
        "room onward": room.onward,
        "room closing": closing.name,
        "room synthesis": closing.synthesis,
        "room bridge": closing.bridge,
        "room calibration": room.calibration,
    }


def palace_texts(palace: Palace) -> dict[str, str]:
    """Return a text for each of PALACE_FIELDS."""
    return {
        "palace about": palace.about,
        "palace spelling": spelling_of(palace) or "",
        "palace synonyms": "listed" if palace.lists_synonyms else "",
        "palace workbench": palace.workbench,
        "palace threads": _as_json([_thread_as_dict(palace, thread) for thread in palace.threads]),
        "palace pronounce": _as_json([{"word": word, "said": said} for word, said in palace.pronunciations]),
        "palace plan": json.dumps(plan_data(palace.plan), ensure_ascii=False) if palace.plan else "",
    }


def _thread_as_dict(palace: Palace, thread: Thread) -> dict[str, Any]:
    stations = [palace.station(number).id for number in thread.numbers]
    return {"id": thread.id, "name": thread.name, "why": thread.why, "stations": stations}


def _question_as_dict(palace: Palace, question: Question) -> dict[str, Any]:
    values = question._asdict()
    if question.recalls is not None:
        values["recalls"] = palace.station(question.recalls).id
    return values


def _lesson_text(palace: Palace, station: Station) -> str:
    """Return the lesson itself, since the name of a lesson file would mean nothing elsewhere."""
    if not is_file_name(station.lesson):
        return station.lesson
    try:
        return read_lesson(palace, station).strip()
    except PalaceError:
        return station.lesson


def _as_json(items: list[dict[str, Any]]) -> str:
    if not items:
        return ""
    without_blanks = [{key: value for key, value in item.items() if value} for item in items]
    return json.dumps(without_blanks, ensure_ascii=False)


def read_links(text: str, numbers: Mapping[str, int]) -> tuple[Link, ...]:
    """Read links as `station_texts` writes them, or raise ValueError. `numbers` maps ids to stations."""
    return tuple(
        Link(_station_number(item.get("to", ""), numbers), _text(item.get("why", "")))
        for item in _json_objects(text)
    )


def read_questions(text: str, numbers: Mapping[str, int]) -> tuple[Question, ...]:
    """Read questions as `station_texts` writes them, or raise ValueError."""
    return tuple(_question(item, numbers) for item in _json_objects(text))


def read_facts(text: str) -> tuple[Fact, ...]:
    """Read facts as `rarer_texts` writes them, or raise ValueError."""
    facts = tuple(map(_fact, _json_objects(text)))
    ids = [fact.id for fact in facts if fact.id]
    if len(set(ids)) < len(ids):
        raise ValueError("two facts have the same id")
    return facts


def read_threads(text: str, numbers: Mapping[str, int]) -> tuple[Thread, ...]:
    """Read threads as `palace_texts` writes them, or raise ValueError."""
    threads = tuple(_thread(item, numbers) for item in _json_objects(text))
    if len({thread.id for thread in threads}) < len(threads):
        raise ValueError("two threads have the same id")
    return threads


def read_pronunciations(text: str) -> Pronunciations:
    """Read pronunciations as `palace_texts` writes them, or raise ValueError."""
    sayings = {}
    for item in _json_objects(text):
        word, said = (one_line(_text(item.get(key, ""))) for key in ("word", "said"))
        if not word or not said:
            raise ValueError("a pronunciation is incomplete")
        sayings[word] = said
    return tuple(sayings.items())


def read_drawn_plan(text: str, rooms: Sequence[Room]) -> Plan:
    """Read a plan as `palace_texts` writes it, or raise ValueError. Its JSON is also YAML."""
    faults = Faults(Path())
    try:
        plan = read_plan(parse(text, faults), rooms, faults)
        faults.raise_errors()
    except BrokenFileError as error:
        raise ValueError(error.faults[0].message.rstrip(".")) from None
    if plan is None:
        raise ValueError("it does not fit the rooms")
    return plan


def _thread(item: dict[str, object], numbers: Mapping[str, int]) -> Thread:
    id_, name, why = (_text(item.get(key, "")) for key in ("id", "name", "why"))
    stations = dict.fromkeys(_station_number(each, numbers) for each in _phrases(item.get("stations", [])))
    if not (id_ and name and stations):
        raise ValueError("a thread is incomplete")
    return Thread(one_line(id_), one_line(name), tuple(stations), why)


def _fact(item: dict[str, object]) -> Fact:
    ask, answer, id_ = (_text(item.get(key, "")) for key in ("ask", "answer", "id"))
    if not ask or not answer:
        raise ValueError("a fact is incomplete")
    return Fact(ask, answer, one_line(id_), _phrases(item.get("accept", [])))


def _question(item: dict[str, object], numbers: Mapping[str, int]) -> Question:
    ask, answer, why = (_text(item.get(key, "")) for key in ("ask", "answer", "why"))
    wrong, steps = (_phrases(item.get(key, [])) for key in ("wrong", "steps"))
    has_answer = bool(answer or steps)
    has_bad_steps = len(steps) == 1 or bool(steps and wrong)
    if not ask or not has_answer or has_bad_steps or one_line(answer) in wrong:
        raise ValueError("a question is incomplete")
    recalls = _station_number(item["recalls"], numbers) if "recalls" in item else None
    return Question(ask, answer, wrong, why, steps, recalls)


def _json_objects(text: str) -> list[dict[str, object]]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        items = None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError("this is not a JSON list of objects")
    return items


def _station_number(value: object, numbers: Mapping[str, int]) -> int:
    station_id = _text(value)
    if station_id not in numbers:
        raise ValueError(f"no station has the id {station_id[:40]!r}")
    return numbers[station_id]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("a value is not text")
    return clean(value).strip()


def _phrases(values: object) -> tuple[str, ...]:
    if not isinstance(values, list):
        raise ValueError("a value is not a list")
    phrases = (one_line(_text(value)) for value in values)
    return tuple(phrase for phrase in phrases if phrase)
