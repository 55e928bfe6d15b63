"""What the commands that ask questions share: their flags, and the choice of a front end."""

import io
import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from random import Random

from palace_tui.activities.activity import Activity, Desk
from palace_tui.activities.sitting import Sitting
from palace_tui.cli.output import is_unicode, wants_lines
from palace_tui.model.palace import Room
from palace_tui.model.progress import Depth
from palace_tui.study.study import open_study


def add_quiz_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--type", action=BooleanOptionalAction, help="type answers, and have them judged")
    add_plain(parser)


def add_plain(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--plain", action="store_true", default=SUPPRESS, help="use plain lines, not the screen"
    )


def add_route_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--to", dest="last", type=int, metavar="N", help="last station (your current lesson)")
    parser.add_argument("--from", dest="first", type=int, metavar="N", help="first station (1)")
    parser.add_argument("--room", metavar="R", help="one room, by its id or a part of its name")


def add_room(parser: ArgumentParser) -> None:
    parser.add_argument("room", nargs="?", metavar="ROOM", help="by default, the last one that you finished")


def room_meant(desk: Desk, name: str | None) -> Room:
    """A room may also be named by its calibration or its closing walk, as in C3 or S3."""
    palace = desk.study.palace
    rooms = [room for room in palace.rooms if room.numbers[-1] > 0] or list(palace.rooms)
    if name is None:
        lesson = desk.study.learner().lesson
        return next((room for room in reversed(rooms) if room.numbers[-1] <= lesson), rooms[0])
    for room in rooms:
        if name and name.upper() in (room.calibration.upper(), room.closing and room.closing.name.upper()):
            return room
    return palace.find_room(name)


def sit(args: Namespace, start: Callable[[Desk], Activity]) -> int:
    lines = wants_lines(args)
    with open_study(args.palace) as study:
        # A script must get the same questions whatever was last chosen in the app.
        desk = Desk(study, Random()) if lines else Desk.remembered(study, Random())
        desk = desk._replace(
            depth=Depth(getattr(args, "depth", None) or desk.depth),
            typing=desk.typing if getattr(args, "type", None) is None else args.type,
        )
        sitting = Sitting(study, start(desk))
        if lines:
            from palace_tui.line.console import Console

            Console(
                sys.stdin or io.StringIO(), sys.stdout, study.library.settings.ascii or not is_unicode()
            ).sit(sitting)
            return 0

        from palace_tui.tui.app import PalaceApp

        app = PalaceApp(study, sitting, desk.random)
        app.run()
        if parting := sitting.parting:
            print(parting)
        return app.return_code or 0
