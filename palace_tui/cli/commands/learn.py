from argparse import ArgumentParser, Namespace

from palace_tui.activities.learn import learn, learn_next
from palace_tui.cli.front_end import add_quiz_flags, run_sitting


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", nargs="?", type=int, metavar="N", help="teach this station instead")
    add_quiz_flags(parser)


def run(args: Namespace) -> int:
    if args.number is None:
        return run_sitting(args, learn_next)
    return run_sitting(args, lambda context: learn(context, args.number))
