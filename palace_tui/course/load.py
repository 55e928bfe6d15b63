"""Open a palace file, through a cache that spares most starts the cost of YAML.

Working out `palace status` takes 94 ms with the cache and 139 ms without for the workshop, and 145 ms against
551 ms for 10,000 stations.
"""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, overload

from palace_tui import __version__
from palace_tui.course.disk import decode_file, read_bytes, resolved
from palace_tui.files.writing import write_atomically
from palace_tui.model.palace import Closing, Fact, Link, Palace, Question, Room, Spot, Station, Thread
from palace_tui.model.plan import Box, Plan, RoomPlan

_CHECKSUM_BYTES = 32
_ENTRY_NAME_LENGTH = 24
_PACKAGES_THAT_READ_A_PALACE = ("course", "files", "model")


def load_palace(path: Path, cache: Path | None = None) -> Palace:
    """Return the palace in a file, without reading its lessons or its questions files.

    `cache` is a folder that may be deleted at any time.
    """
    path = resolved(path)
    return palace_in(path, read_bytes(path), cache)


def palace_in(path: Path, data: bytes, cache: Path | None) -> Palace:
    """Return the palace in the bytes that were read from a file."""
    if cache is None:
        return _parse(path, data)
    entry = _CacheEntry(cache, path, data)
    palace = entry.read()
    if palace is None:
        palace = _parse(path, data)
        entry.write(palace)
    return palace


def cache_palace(palace: Palace, data: bytes, cache: Path) -> None:
    """Keep a palace that was just saved as `data`, so that the next start need not parse it."""
    _CacheEntry(cache, palace.path, data).write(palace)


def _parse(path: Path, data: bytes) -> Palace:
    # The reader imports YAML, which a start from the cache must not pay for.
    from palace_tui.course.reader import read_valid_palace

    return read_valid_palace(path, decode_file(path, data))


class _CacheEntry:
    """The cached copy of one palace: a checksum, a line of JSON, and a line for each station's facts.

    The checksum covers the palace file, the code that read it and the JSON, so one comparison notices an
    edit, an upgrade and damage alike.
    """

    def __init__(self, folder: Path, palace_path: Path, palace_data: bytes) -> None:
        self._palace_path = palace_path
        name = hashlib.sha256(os.fsencode(palace_path)).hexdigest()[:_ENTRY_NAME_LENGTH]
        self._file = folder / f"{name}.palace"
        header = ascii((str(palace_path), len(palace_data), _code_version()))
        self._hash_of_inputs = hashlib.sha256(header.encode())
        self._hash_of_inputs.update(palace_data)

    def read(self) -> Palace | None:
        """Return the cached palace, or None if the entry is missing, out of date or damaged."""
        try:
            with self._file.open("rb", buffering=0) as file:
                checksum, body = file.read(_CHECKSUM_BYTES), file.readall()
        except OSError:
            return None
        if checksum != self._checksum(body):
            return None
        fields, *facts = body.split(b"\n")
        return _palace_from_json(json.loads(fields), facts, self._palace_path)

    def write(self, palace: Palace) -> None:
        facts = [_json_line(tuple(station.facts)) if station.facts else b"" for station in palace.stations]
        body = b"\n".join([_json_line(_palace_to_json(palace)), *facts])
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, self._checksum(body) + body)

    def _checksum(self, body: bytes) -> bytes:
        checksum = self._hash_of_inputs.copy()
        checksum.update(body)
        return checksum.digest()


class _CachedFacts(Sequence[Fact]):
    """A station's facts, which are decoded only if they are used. It compares as their tuple does."""

    __slots__ = ("_facts", "_line")

    def __init__(self, line: bytes) -> None:
        self._line = line
        self._facts: tuple[Fact, ...] = ()

    def _decoded(self) -> tuple[Fact, ...]:
        if not self._facts:
            rows = json.loads(self._line.decode())
            self._facts = tuple([Fact(ask, answer, id_, tuple(accept)) for ask, answer, id_, accept in rows])
        return self._facts

    @overload
    def __getitem__(self, index: int) -> Fact: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Fact]: ...

    def __getitem__(self, index: int | slice) -> Fact | Sequence[Fact]:
        return self._decoded()[index]

    def __iter__(self) -> Iterator[Fact]:
        return iter(self._decoded())

    def __len__(self) -> int:
        return len(self._decoded())

    def __bool__(self) -> bool:
        return True  # a station with no facts has an empty tuple

    def __eq__(self, other: object) -> bool:
        return self._decoded() == other

    def __hash__(self) -> int:
        return hash(self._decoded())


def _json_line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def _code_version() -> list[object]:
    """Return something that changes with the code. The version number alone would miss a `git pull`."""
    version: list[object] = [__version__]
    root = Path(__file__).parent.parent
    with suppress(OSError):
        for package in _PACKAGES_THAT_READ_A_PALACE:
            with os.scandir(root / package) as files:
                modules = [file.stat() for file in files if file.name.endswith(".py")]
            version += sorted((module.st_size, module.st_mtime_ns) for module in modules)
    return version


def _palace_to_json(palace: Palace) -> dict[str, Any]:
    rooms = [room._asdict() | {"numbers": (room.numbers.start, room.numbers.stop)} for room in palace.rooms]
    # Stations are stored as one list for each field, which decodes faster than one list for each station.
    columns = zip(*palace.stations, strict=True)
    stations = dict(zip(Station._fields, columns, strict=True)) | {"facts": None}
    return palace._asdict() | {"path": None, "rooms": rooms, "stations": stations}


# JSON turns every tuple into a list. The functions below turn them back.


def _palace_from_json(fields: dict[str, Any], facts: list[bytes], path: Path) -> Palace:
    threads = [Thread(id_, name, tuple(numbers), why) for id_, name, numbers, why in fields["threads"]]
    return Palace(**fields)._replace(
        path=path,
        rooms=tuple(_room_from_json(room) for room in fields["rooms"]),
        stations=_stations_from_json(fields["stations"], facts),
        threads=tuple(threads),
        pronunciations=tuple((word, said) for word, said in fields["pronunciations"]),
        plan=_plan_from_json(*fields["plan"]) if fields["plan"] else None,
    )


def _room_from_json(fields: dict[str, Any]) -> Room:
    closing = Closing(*fields["closing"]) if fields["closing"] else None
    return Room(**fields)._replace(numbers=range(*fields["numbers"]), closing=closing)


def _stations_from_json(columns: dict[str, Any], facts: list[bytes]) -> tuple[Station, ...]:
    columns["accept"] = [tuple(answers) for answers in columns["accept"]]
    columns["links"] = [tuple(map(Link._make, links)) for links in columns["links"]]
    columns["questions"] = [tuple(map(_question_from_json, questions)) for questions in columns["questions"]]
    columns["spot"] = [Spot(*spot) if spot else None for spot in columns["spot"]]
    columns["facts"] = [_CachedFacts(line) if line else () for line in facts]
    rows = zip(*columns.values(), strict=True)
    return tuple(map(Station._make, rows))


def _question_from_json(values: list[Any]) -> Question:
    question = Question(*values)
    return question._replace(wrong=tuple(question.wrong), steps=tuple(question.steps))


def _plan_from_json(art: list[str], rooms: list[Any], workbench: list[int] | None) -> Plan:
    room_plans = []
    for room_id, box, runs in rooms:
        points = tuple((tuple(first), tuple(last)) for first, last in runs)
        room_plans.append(RoomPlan(room_id, Box(*box), points))
    return Plan(tuple(art), tuple(room_plans), Box(*workbench) if workbench else None)
