from argparse import ArgumentParser, Namespace

from palace_tui.activities.activity import Activity, Context
from palace_tui.activities.recital import recite
from palace_tui.cli.front_end import add_route_flags, run_sitting
from palace_tui.cli.output import add_plain
from palace_tui.quiz.route import choose_route


def arguments(parser: ArgumentParser) -> None:
    add_route_flags(parser)
    add_plain(parser)


def run(args: Namespace) -> int:
    def start(context: Context) -> Activity:
        learner = context.study.learner()
        route = choose_route(
            learner.palace, lesson=learner.lesson, first=args.first, last=args.last, room=args.room
        )
        return recite(context, route)

    return run_sitting(args, start)
