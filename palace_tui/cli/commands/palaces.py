from argparse import ArgumentParser, Namespace
from typing import Any

from palace_tui.cli.output import add_json, print_json, print_table
from palace_tui.course.load import load_palace
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import count, one_line
from palace_tui.settings.home import Home, find_home
from palace_tui.study.palaces import KnownPalace, Palaces

_ADVICE = {
    "broken": "`palace check NAME` lists the faults of a broken palace.",
    "missing": "If a missing palace has moved, `palace use FILE` takes it up with its progress.",
}


def arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(args: Namespace) -> None:
    home = find_home()
    records = [_record(home, shelved) for shelved in Palaces(home).known()]
    if args.json:
        print_json(records)
        return
    print_table(map(_row, records))
    for state, advice in _ADVICE.items():
        if any(record["state"] == state for record in records):
            print(advice)


def _record(home: Home, shelved: KnownPalace) -> dict[str, Any]:
    record = {"name": shelved.name, "path": str(shelved.path), "in_use": shelved.in_use}
    try:
        palace = load_palace(shelved.path, home.cache)
    except PalaceError:
        return record | {
            "state": "missing" if shelved.is_missing else "broken",
            "title": None,
            "stations": None,
        }
    return record | {"state": "ok", "title": palace.title, "stations": len(palace.stations)}


def _row(record: dict[str, Any]) -> tuple[str, ...]:
    name = f"{'*' if record['in_use'] else ' '} {one_line(record['name'])}"
    if record["state"] == "ok":
        return name, record["title"], count(record["stations"], "station")
    return name, f"({record['state']})", one_line(record["path"])
