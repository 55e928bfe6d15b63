"""Gathering what a quiz needs from the study."""

from collections.abc import Callable, Iterable

from palace_tui.activities.activity import Desk
from palace_tui.model.events import OwnImage
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Verdict
from palace_tui.model.view import Block
from palace_tui.quiz.state import Material, Prompt, Quiz, Subject
from palace_tui.study import notes
from palace_tui.study.study import Study


def new_quiz(
    desk: Desk, title: str, prompts: Iterable[Prompt], opening: Iterable[Block] = (), retries: int = 2
) -> Quiz:
    return Quiz(
        title=title,
        material=gather(desk.study),
        prompts=tuple(prompts),
        since=desk.study.now(),
        depth=desk.depth,
        typing=desk.typing,
        retries=retries,
        opening=tuple(opening),
    )


def gather(study: Study) -> Material:
    learner = study.learner()
    stations = list(learner.concepts())
    return Material(
        palace=learner.palace,
        judge=_judge(study),
        own_images=notes.by_station(study, OwnImage),
        unseen=frozenset(station.number for station, progress in stations if not progress.seen),
        met_today=frozenset(
            station.number for station, progress in stations if learner.answered_today(progress)
        ),
    )


def warm_up_judge(palace: Palace) -> None:
    from palace_tui.judge import warm_up

    warm_up(palace)


def _judge(study: Study) -> Callable[[Subject, int, str], Verdict]:
    def verdict(subject: Subject, number: int, text: str) -> Verdict:
        from palace_tui.judge import judge

        wordings = notes.wordings(study, number) if subject == "concept" else ()
        return judge(study.palace, number, text, subject, wordings)

    return verdict
