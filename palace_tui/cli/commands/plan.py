"""`palace plan`: print the floor plan, or write the automatic one into the palace file."""

from argparse import ArgumentParser, Namespace

from palace_tui.cli.output import wants_ascii
from palace_tui.floorplan.automatic import automatic_plan
from palace_tui.floorplan.drawing import Overlay, draw_palace, plain_rows
from palace_tui.settings.home import find_home
from palace_tui.study.palaces import Palaces
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--write", action="store_true", help="write the automatic plan into the file, to edit"
    )


def run(args: Namespace) -> None:
    if args.write:
        _write_automatic_plan(args.palace)
        return
    with open_study(args.palace) as study:
        overlay = Overlay(ascii_only=wants_ascii(study))
        print(*plain_rows(draw_palace(study.palace), overlay), sep="\n")


def _write_automatic_plan(name: str | None) -> None:
    # Editing imports YAML, which printing the plan does not need.
    from palace_tui.course.edit import backup_notice, update_plan

    palace = Palaces(find_home()).load_editable(name)
    copy = update_plan(palace.path, automatic_plan(palace))
    print(f"The automatic plan is now under 'plan' in {palace.path}.{backup_notice(copy)}")
