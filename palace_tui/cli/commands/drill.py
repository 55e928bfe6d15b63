from argparse import ArgumentParser, Namespace

from palace_tui.activities.drill import drill
from palace_tui.cli.front_end import add_quiz_flags, run_sitting


def arguments(parser: ArgumentParser) -> None:
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    return run_sitting(args, drill)
