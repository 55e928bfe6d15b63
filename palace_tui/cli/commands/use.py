"""`palace use`: choose the palace in use."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from palace_tui.cli.history_notes import print_notes
from palace_tui.model.text import count
from palace_tui.settings.home import find_home
from palace_tui.study.palaces import Palaces


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME_OR_FILE", help="`palace palaces` lists the names")
    parser.add_argument(
        "--trust", action=BooleanOptionalAction, help="let it read lessons and questions outside its folder"
    )


def run(args: Namespace) -> None:
    home = find_home()
    palaces = Palaces(home)
    palace = palaces.use(args.name)
    print(f"Now using {palace.title}, with {count(len(palace.stations), 'station')}.")
    if args.trust is not None:
        palaces.trust(palace.path, args.trust)
        may = "may now" if args.trust else "may not"
        print(f"It {may} read files outside {palace.path.parent}.")
    print_notes(home, palace)
