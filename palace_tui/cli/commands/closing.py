from argparse import ArgumentParser, Namespace

from palace_tui.activities.closing import closing_walk
from palace_tui.cli.front_end import add_quiz_flags, add_room, chosen_room, run_sitting


def arguments(parser: ArgumentParser) -> None:
    add_room(parser)
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    return run_sitting(args, lambda context: closing_walk(context, chosen_room(context.study, args.room)))
