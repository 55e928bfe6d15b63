"""A station as named texts, which is all that a sheet or an outline can hold."""

import json
from collections.abc import Mapping
from typing import Any

from palace_tui.course.material import is_file_name, read_lesson
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Link, Palace, Question, Station
from palace_tui.model.text import clean, one_line

FIELDS = ("object", "concept", "image", "hint", "accept", "picture", "lesson", "links", "questions", "id")

OUTLINE_MARK = "<!-- palace outline 1: the text below is read back exactly as it stands -->"
FROM_ZERO = "<!-- numbered from 0 -->"

FORMULA = r"['\s]*[=+\-@＝＋－＠]"
"""A cell that starts so is written after an apostrophe, which keeps a spreadsheet from running it."""


def flatten(palace: Palace, station: Station) -> dict[str, str]:
    """The texts of FIELDS. Links and questions are JSON, and name stations by id."""
    links = [{"to": palace.station(link.to).id, "why": link.why} for link in station.links]
    questions = [
        question._asdict() | {"recalls": question.recalls is not None and palace.station(question.recalls).id}
        for question in station.questions
    ]
    return {
        "object": station.object,
        "concept": station.concept,
        "image": station.image,
        "hint": station.hint,
        "accept": "\n".join(station.accept),
        "picture": station.picture,
        "lesson": _lesson(palace, station),
        "links": _json(links),
        "questions": _json(questions),
        "id": station.id,
    }


def _lesson(palace: Palace, station: Station) -> str:
    """A lesson file's text goes along, since its name would mean nothing elsewhere."""
    try:
        return read_lesson(palace, station).strip() if is_file_name(station.lesson) else station.lesson
    except PalaceError:
        return station.lesson


def _json(items: list[dict[str, Any]]) -> str:
    given = [{key: value for key, value in item.items() if value} for item in items]
    return json.dumps(given, ensure_ascii=False) if given else ""


def read_links(text: str, numbers: Mapping[str, int]) -> tuple[Link, ...]:
    """Raises ValueError for anything that `flatten` would not write."""
    return tuple(Link(_number(item, "to", numbers), _text(item.get("why", ""))) for item in _items(text))


def read_questions(text: str, numbers: Mapping[str, int]) -> tuple[Question, ...]:
    """Raises ValueError for anything that `flatten` would not write."""
    return tuple(_question(item, numbers) for item in _items(text))


def _question(item: dict[str, object], numbers: Mapping[str, int]) -> Question:
    ask, answer, why = (_text(item.get(key, "")) for key in ("ask", "answer", "why"))
    wrong, steps = (_phrases(item.get(key, [])) for key in ("wrong", "steps"))
    if not ask or not (answer or steps) or len(steps) == 1 or (steps and wrong) or one_line(answer) in wrong:
        raise ValueError("a question is incomplete")
    recalls = _number(item, "recalls", numbers) if "recalls" in item else None
    return Question(ask, answer, wrong, why, steps, recalls)


def _items(text: str) -> list[dict[str, object]]:
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        items = None
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError("this is not a JSON list of objects")
    return items


def _number(item: dict[str, object], key: str, numbers: Mapping[str, int]) -> int:
    name = _text(item.get(key, ""))
    if name not in numbers:
        raise ValueError(f"no station has the id {name[:40]!r}")
    return numbers[name]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("a value is not text")
    return clean(value).strip()


def _phrases(values: object) -> tuple[str, ...]:
    if not isinstance(values, list):
        raise ValueError("a value is not a list")
    return tuple(filter(None, (one_line(_text(value)) for value in values)))
