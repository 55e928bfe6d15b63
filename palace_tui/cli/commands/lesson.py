from argparse import ArgumentParser, Namespace

from palace_tui.study.choices import set_lesson
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "number", nargs="?", type=int, metavar="N", help="the furthest station you have reached"
    )


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        if args.number is None:
            print(study.learner().lesson)
        else:
            set_lesson(study, args.number)
            print(f"Your current lesson is {args.number}.")
