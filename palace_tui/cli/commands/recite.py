from argparse import ArgumentParser, Namespace

from palace_tui.activities.activity import Activity, Desk
from palace_tui.activities.recital import recite
from palace_tui.cli.front_end import add_plain, add_route_flags, sit
from palace_tui.quiz.walk import choose_route


def arguments(parser: ArgumentParser) -> None:
    add_route_flags(parser)
    add_plain(parser)


def run(args: Namespace) -> int:
    def start(desk: Desk) -> Activity:
        learner = desk.study.learner()
        return recite(
            desk,
            choose_route(learner.palace, learner.lesson, first=args.first, last=args.last, room=args.room),
        )

    return sit(args, start)
