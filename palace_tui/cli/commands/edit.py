from argparse import ArgumentParser, Namespace
from functools import partial

from palace_tui.cli import keeping_in_step
from palace_tui.cli.output import wants_lines
from palace_tui.course.disk import BUNDLED
from palace_tui.course.faults import NoStationsError
from palace_tui.model.errors import UsageError
from palace_tui.study.library import Library
from palace_tui.study.study import Study

_NEEDS_A_TERMINAL = (
    "The editor needs a terminal's whole screen. In plain lines, `palace new` makes a palace and "
    "`palace fill` fills it. Or change its file in any editor, and run `palace check`."
)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=int, metavar="N", help="the station (your current lesson)")
    parser.add_argument("--new", action="store_true", help="build a new palace")


def run(args: Namespace) -> int:
    if wants_lines(args):
        raise UsageError(_NEEDS_A_TERMINAL)

    from palace_tui.tui.app import PalaceApp
    from palace_tui.tui.screens.schematic import SchematicScreen

    with Library() as library, keeping_in_step(library):
        palaces, unbuilt = library.palaces, None
        try:
            palace = palaces.load(args.palace)
        except NoStationsError:  # until it has one, the plan beneath the editor is of another palace
            palace, unbuilt = palaces.load(next(iter(BUNDLED))), palaces.locate(args.palace)
        app = PalaceApp(Study(library, palace), SchematicScreen)
        if args.number is not None and not unbuilt:
            app.here = palace.station(args.number).number
        app.after_first_frame = partial(app.open_editor, unbuilt, args.new)
        app.run()
        return app.return_code or 0
