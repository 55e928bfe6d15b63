from argparse import ArgumentParser, Namespace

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
    columns = ("number", "state", "due", "object", "concept")
    print_table(["" if record[key] is None else str(record[key]) for key in columns] for record in records)
