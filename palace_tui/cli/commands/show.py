import sys
from argparse import ArgumentParser, Namespace

from palace_tui.activities.lessons import lesson_reader
from palace_tui.activities.station import station_links, station_page
from palace_tui.cli.output import add_json, is_unicode, print_json
from palace_tui.cli.records import station_record
from palace_tui.line.printer import Printer
from palace_tui.model.errors import PalaceError
from palace_tui.model.view import Block, Role
from palace_tui.study import notes
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", type=int, metavar="N", help="the station's number")
    add_json(parser)


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        learner = study.learner()
        station = learner.palace.station(args.number)
        try:
            lesson = lesson_reader(study)(station.number)
        except PalaceError as error:
            lesson = ""
            print(f"palace: {error}", file=sys.stderr)
        if not args.json:
            page, printer = (
                station_page(study, station.number),
                Printer(sys.stdout, study.library.settings.ascii or not is_unicode()),
            )
            printer.picture(page.picture)
            printer.blocks([*page.blocks, *([Block(Role.MARKDOWN, lesson)] if lesson else [])])
            return
        details = {
            "image": station.image or None,
            "own_image": notes.own_image(study, station.number) or None,
            "picture": station.picture or None,
            "lesson": lesson or None,
            "links": [link.to for link in station_links(study, station)],
        }
        print_json(station_record(study, learner, station) | details)
