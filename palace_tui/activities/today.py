"""Today's work under one key: the review, then the next lesson."""

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page
from palace_tui.activities.agenda import agenda
from palace_tui.activities.coming_back import coming_back
from palace_tui.activities.learn import learn_next
from palace_tui.activities.review import review_of
from palace_tui.activities.summary import what_waits
from palace_tui.activities.walks import walk_to_lesson
from palace_tui.model.progress import Depth
from palace_tui.model.view import Block, Role


def today(desk: Desk) -> Activity:
    study = desk.study
    work = agenda(study)
    onward = [Next("", "Go on to the lesson", lambda: learn_next(desk))] if work.lesson else [DONE]
    if work.route_walk:
        return walk_to_lesson(desk._replace(depth=Depth.ROUTE), onward)
    if work.coming_back:
        return coming_back(desk, work.days_away)
    if work.review:
        return review_of(desk, work.review, onward, work.depth)
    if work.lesson:
        return learn_next(desk)
    ways = [DONE, Next("w", "Walk anyway", lambda: walk_to_lesson(desk))]
    if following := study.state.next_lesson():
        ways.append(Next("n", f"Lesson {following}", lambda: learn_next(desk)))
    return Page(
        "Today", [Block(Role.HEADING, "Today's work is done."), Block(Role.TEXT, what_waits(study))], ways
    )
