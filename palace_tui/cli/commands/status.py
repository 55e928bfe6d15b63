import sys
from argparse import ArgumentParser, Namespace

from palace_tui.cli.output import add_json, print_json
from palace_tui.model.errors import PalaceError
from palace_tui.settings.home import Home, find_home
from palace_tui.study.status import Status, status


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="sum over all your palaces")
    add_json(parser)


def run(args: Namespace) -> None:
    home = find_home()
    figures = status(home, args.palace) | (_sums(home) if args.all else {})
    if args.json:
        print_json(figures)
    else:
        lead = "All palaces:" if args.all else f"{figures['palace']}: lesson {figures['lesson']},"
        print(f"{lead} {figures['due']} due, {figures['fuzzy']} fuzzy")


def _sums(home: Home) -> Status:
    from palace_tui.study.palaces import Palaces

    each = []
    for shelved in Palaces(home).known():
        try:
            each.append(status(home, shelved.name))
        except PalaceError as error:
            print(f"palace: {shelved.name} is left out. {error}", file=sys.stderr)
    return {key: sum(figures[key] for figures in each) for key in ("due", "fuzzy")} | {"palaces": each}
