"""Today's review."""

from collections.abc import Sequence

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page
from palace_tui.activities.agenda import seconds_per_station
from palace_tui.activities.material import new_quiz
from palace_tui.activities.run import Run
from palace_tui.activities.summary import summary, what_waits
from palace_tui.activities.walks import walk_to_lesson
from palace_tui.model.progress import Depth
from palace_tui.model.view import Block, Role
from palace_tui.quiz.walk import review_prompts
from palace_tui.schedule.review import most_urgent, todays_review

_PARTING = "Stopped. Your answers are kept, and `palace review` holds the rest."


def review(desk: Desk, minutes: float | None = None) -> Activity:
    study = desk.study
    learner = study.learner()
    numbers = todays_review(learner)
    if not numbers:
        blocks = [Block(Role.TEXT, f"{what_waits(study)} Walk anyway?")]
        return Page("Review", blocks, [DONE, Next("w", "Walk", lambda: walk_to_lesson(desk))])
    if minutes is not None:
        numbers = most_urgent(learner, numbers, max(int(60 * minutes / seconds_per_station(study)), 1))
    return review_of(desk, numbers)


def review_of(
    desk: Desk, numbers: Sequence[int], ways: Sequence[Next] = (DONE,), depth: Depth = Depth.QUICK
) -> Activity:
    study = desk.study
    prompts = review_prompts(study.palace, numbers, depth, study.learner().lost_ways())
    quiz = new_quiz(desk._replace(depth=depth), "Review", prompts)
    return Run(study, "review", quiz, lambda finished, _: summary(study, finished, ways), _PARTING)
