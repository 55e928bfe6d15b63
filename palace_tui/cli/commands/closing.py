from argparse import ArgumentParser, Namespace

from palace_tui.activities.closing import closing
from palace_tui.cli.front_end import add_quiz_flags, add_room, room_meant, sit


def arguments(parser: ArgumentParser) -> None:
    add_room(parser)
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    return sit(args, lambda desk: closing(desk, room_meant(desk, args.room)))
