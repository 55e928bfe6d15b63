from argparse import ArgumentParser, Namespace
from typing import Any

from palace_tui.cli.output import add_json, print_json, print_table
from palace_tui.cli.records import station_record
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--room", metavar="R", help="only this room")
    add_json(parser)


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        learner = study.learner()
        palace = learner.palace
        stations = palace.stations if args.room is None else palace.stations_in(palace.find_room(args.room))
        records = [station_record(study, learner, station) for station in stations]
    if args.json:
        print_json(records)
        return
    print_table(map(_row, records))


def _row(record: dict[str, Any]) -> list[str]:
    values = [record[key] for key in ("number", "state", "due", "object", "concept")]
    return ["" if value is None else str(value) for value in values]
