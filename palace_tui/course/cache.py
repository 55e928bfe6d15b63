"""A disposable copy of a parsed palace, so that most starts need no YAML.

An entry is a seal followed by JSON. The seal is a hash of the palace file, of the code that read it
and of the JSON, so one comparison notices an edit, an upgrade and damage alike.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from palace_tui import __version__
from palace_tui.files.writing import write_atomically
from palace_tui.model.palace import Closing, Link, Palace, Question, Room, Station, Thread
from palace_tui.model.plan import Box, Plan, RoomPlan

_SEAL_SIZE = 32


class CacheEntry:
    def __init__(self, folder: Path, path: Path, source: bytes) -> None:
        self._path = path
        self._file = folder / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:24]}.palace"
        self._origin = hashlib.sha256(ascii((str(path), len(source), _code_stamp())).encode())
        self._origin.update(source)

    def read(self) -> Palace | None:
        with suppress(OSError):
            stored = self._file.read_bytes()
            body = stored[_SEAL_SIZE:]
            if stored[:_SEAL_SIZE] == self._seal(body):
                return _unpack(json.loads(body), self._path)
        return None

    def write(self, palace: Palace) -> None:
        body = json.dumps(_pack(palace), separators=(",", ":"), ensure_ascii=False).encode()
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, self._seal(body) + body)

    def _seal(self, body: bytes) -> bytes:
        seal = self._origin.copy()
        seal.update(body)
        return seal.digest()


def _code_stamp() -> list[object]:
    """The version alone would miss an upgrade from git."""
    stamp: list[object] = [__version__]
    course = Path(__file__).parent
    with suppress(OSError):
        for module in sorted([*course.glob("*.py"), *course.with_name("model").glob("*.py")]):
            status = module.stat()
            stamp.append((status.st_size, status.st_mtime_ns))
    return stamp


def _pack(palace: Palace) -> dict[str, Any]:
    return palace._asdict() | {
        "path": None,
        "rooms": [
            room._asdict() | {"numbers": (room.numbers.start, room.numbers.stop)} for room in palace.rooms
        ],
        # By column, which decodes faster than a list for each station.
        "stations": dict(zip(Station._fields, zip(*palace.stations, strict=True), strict=True)),
    }


def _unpack(packed: dict[str, Any], path: Path) -> Palace:
    return Palace(**packed)._replace(
        path=path,
        rooms=tuple(map(_room, packed["rooms"])),
        stations=_stations(packed["stations"]),
        threads=tuple(
            Thread(key, name, tuple(numbers), why) for key, name, numbers, why in packed["threads"]
        ),
        plan=packed["plan"] and _plan(*packed["plan"]),
    )


def _room(packed: dict[str, Any]) -> Room:
    closing = packed["closing"]
    return Room(**packed)._replace(numbers=range(*packed["numbers"]), closing=closing and Closing(*closing))


def _stations(columns: dict[str, Any]) -> tuple[Station, ...]:
    columns["accept"] = map(tuple, columns["accept"])
    columns["links"] = [tuple(map(Link._make, cell)) if cell else () for cell in columns["links"]]
    columns["questions"] = [tuple(map(_question, cell)) if cell else () for cell in columns["questions"]]
    return tuple(map(Station._make, zip(*columns.values(), strict=True)))


def _question(packed: list[Any]) -> Question:
    return Question._make(tuple(value) if isinstance(value, list) else value for value in packed)


def _plan(art: list[str], rooms: list[Any], workbench: list[int] | None) -> Plan:
    drawn = (
        RoomPlan(room, Box(*box), tuple(((x1, y1), (x2, y2)) for (x1, y1), (x2, y2) in runs))
        for room, box, runs in rooms
    )
    return Plan(tuple(art), tuple(drawn), Box(*workbench) if workbench else None)
