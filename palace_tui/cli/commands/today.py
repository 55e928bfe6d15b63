from argparse import ArgumentParser, Namespace

from palace_tui.activities.today import today
from palace_tui.cli.front_end import add_quiz_flags, add_speak, run_sitting
from palace_tui.cli.output import wants_lines


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="every palace that has work, one after another")
    add_speak(parser)
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    if args.all:
        from palace_tui.cli.all_palaces import run_today

        return run_today(args)
    if wants_lines(args):
        return run_sitting(args, today)
    from palace_tui.activities.starting import coached_day  # line mode follows no advice

    return run_sitting(args, coached_day)
