"""The finish line: the whole route at route depth, with no hitch, as the day's first sight of it."""

from palace_tui.model.events import PROGRESS_KINDS, LessonRead, PlaceReply
from palace_tui.model.progress import Depth
from palace_tui.model.view import Block, Role
from palace_tui.quiz.state import Quiz
from palace_tui.quiz.tally import tally
from palace_tui.study.study import Study

_TWO_DAYS = 2 * 86_400


def is_finish_line(study: Study, quiz: Quiz, run: str) -> bool:
    figures = tally(quiz.outcomes())
    whole = list(range(1, study.palace.end + 1))
    walked = [number for number in figures.stations if number]
    if quiz.depth != Depth.ROUTE or figures.hitches or figures.taught or walked != whole:
        return False
    today, since = study.today(), int((study.now().timestamp() - _TWO_DAYS) * 1_000_000)
    sights = [
        event for event in study.history(*PROGRESS_KINDS, since=since) if event.day == today and event.number
    ]
    # The last reply may not be on record yet.
    in_one_day = sum(isinstance(event.payload, PlaceReply) for event in sights) >= len(whole) - 1
    return in_one_day and all(
        event.run == run and not isinstance(event.payload, LessonRead) for event in sights
    )


def celebration(study: Study) -> list[Block]:
    return [
        Block(Role.RIGHT, "★ ★ ★  The finish line  ★ ★ ★"),
        Block(
            Role.TEXT,
            f"Every place and every concept, cold, from 1 to {study.palace.end}. The palace is yours.",
        ),
    ]
