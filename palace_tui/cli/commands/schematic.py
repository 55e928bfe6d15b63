"""`palace`, with no command."""

from argparse import Namespace

from palace_tui.cli.output import wants_ascii, wants_lines
from palace_tui.study.study import open_study


def run(args: Namespace) -> int:
    with open_study(args.palace) as study:
        if wants_lines(args):
            from palace_tui.line.schematic import schematic_lines

            print(*schematic_lines(study, wants_ascii(study)), sep="\n")
            return 0

        from palace_tui.tui.app import PalaceApp
        from palace_tui.tui.screens.schematic import SchematicScreen

        app = PalaceApp(study, SchematicScreen)
        app.run()
        return app.return_code or 0
