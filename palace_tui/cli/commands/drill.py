from argparse import ArgumentParser, Namespace

from palace_tui.activities.drill import drill
from palace_tui.cli.front_end import add_quiz_flags, sit


def arguments(parser: ArgumentParser) -> None:
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    return sit(args, drill)
