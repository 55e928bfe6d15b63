import io
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from palace_tui.cli.output import add_json, add_plain, print_json, print_table, wants_ascii, wants_lines
from palace_tui.labs import lab_named
from palace_tui.labs.lab import Lab, Values
from palace_tui.model.errors import UsageError
from palace_tui.model.palace import Palace
from palace_tui.model.text import listed
from palace_tui.study.study import Study, open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=int, metavar="N", help="the station; with none, list them")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="start with this setting"
    )
    add_json(parser)
    add_plain(parser)


def run(args: Namespace) -> int:
    with open_study(args.palace) as study:
        if args.number is None:
            _list_labs(study.palace, args)
            return 0
        name = _lab_at(study.palace, args.number)
        lab = lab_named(name)
        values = lab.changed(lab.defaults(), args.set)
        if args.json:
            print_json(_record(name, lab, values))
        elif wants_lines(args):
            _run_in_lines(study, lab, values)
        else:
            return _run_in_app(study, name, values)
    return 0


def _list_labs(palace: Palace, args: Namespace) -> None:
    if args.set:
        raise UsageError("Say which station's lab to open, as in `palace lab N --set NAME=VALUE`.")
    stations = [station for station in palace.stations if station.lab]
    if args.json:
        print_json([{"number": station.number, "name": station.lab} for station in stations])
    elif stations:
        print_table((str(each.number), each.object, lab_named(each.lab).title) for each in stations)
    else:
        print("No station in this palace has a lab.")


def _lab_at(palace: Palace, number: int) -> str:
    if name := palace.station(number).lab:
        return name
    others = [station.number for station in palace.stations if station.lab]
    advice = f"These have one: {listed(others)}." if others else "Nor has any other in this palace."
    raise UsageError(f"Station {number} has no lab. {advice}")


def _record(name: str, lab: Lab, values: Values) -> dict[str, Any]:
    settings = {each.name: {"value": values[each.name], "choices": each.choices} for each in lab.settings}
    return {"name": name, "settings": settings, "results": lab.run(values).numbers}


def _run_in_lines(study: Study, lab: Lab, values: Values) -> None:
    from palace_tui.line.console import Console
    from palace_tui.line.lab import run_lab

    console = Console(sys.stdin or io.StringIO(), sys.stdout, wants_ascii(study))
    run_lab(lab, values, console.printer, console.read_line)


def _run_in_app(study: Study, name: str, values: Values) -> int:
    from palace_tui.tui.app import PalaceApp
    from palace_tui.tui.lab.screen import LabScreen

    app = PalaceApp(study, lambda: LabScreen(name, values))
    app.run()
    return app.return_code or 0
