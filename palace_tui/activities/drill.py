"""Practice on the stations that get mixed up."""

from collections.abc import Sequence

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page
from palace_tui.activities.material import new_quiz
from palace_tui.activities.restudy import new_image, restudy_list, restudy_offers
from palace_tui.activities.run import Run
from palace_tui.model.palace import Station
from palace_tui.model.text import count
from palace_tui.model.view import Block, Role
from palace_tui.quiz.drill import drill_prompts
from palace_tui.quiz.state import Quiz
from palace_tui.reports import mix_ups
from palace_tui.reports.mix_ups import MixUps
from palace_tui.study import notes
from palace_tui.study.study import Study

_EVENTS_LOOKED_AT = 10_000
_MOST_PAIRS = 3
_MOST_SINGLES = 5
_MOST_FINDINGS = 12
_MOST_NEW_IMAGES = 2


def error_profile(study: Study) -> MixUps:
    return mix_ups.mix_ups(study.learner(), study.recent(mix_ups.KINDS, _EVENTS_LOOKED_AT))


def drill(desk: Desk) -> Activity:
    study = desk.study
    profile = error_profile(study)
    pairs = profile.confused[:_MOST_PAIRS]
    singles = list(dict.fromkeys([*profile.failing, *profile.skipped, *profile.flattered]))[:_MOST_SINGLES]
    blocks = [Block(Role.HEADING, f"From your answers: {mix_ups.headline(profile)}.")]
    for finding in list(mix_ups.findings(study.palace, profile))[:_MOST_FINDINGS]:
        blocks.append(Block(Role.ITEM, f"•  {finding.text} {finding.remedy}"))
    if not pairs and not singles:
        singles = _shakiest(study)
        blocks = [
            Block(Role.TEXT, "No mix-ups so far. They show up when you type answers, or walk at route depth.")
        ]
        if not singles:
            return Page("Drill", blocks)
        blocks.append(Block(Role.ASK, "Drill your shakiest stations anyway?"))

    def ask() -> Activity:
        quiz = new_quiz(desk, "Drill", drill_prompts(study.palace, pairs, singles, desk.random), retries=0)
        return Run(study, "drill", quiz, lambda finished, _: _summary(study, finished, profile.failing))

    def compare(index: int) -> Activity:
        if index == len(pairs):
            return ask()
        blocks = _side_by_side(study, [study.palace.station(number) for number in pairs[index]])
        return Page("Side by side", blocks, [Next("", "Go on", lambda: compare(index + 1))])

    return Page("Drill", blocks, [Next("", "Drill", lambda: compare(0))])


def _shakiest(study: Study) -> list[int]:
    seen = [
        (progress.stability, station.number)
        for station, progress in study.learner().concepts()
        if progress.seen
    ]
    return [number for _, number in sorted(seen)[:_MOST_SINGLES]]


def _side_by_side(study: Study, pair: Sequence[Station]) -> list[Block]:
    rows = [
        [station.picture for station in pair],
        [f"{station.number}  {station.object}\n{station.concept}" for station in pair],
        [notes.own_image(study, station.number) or station.image for station in pair],
    ]
    columns = [Block(Role.COLUMNS, "\t".join(cell.expandtabs() for cell in row)) for row in rows if any(row)]
    return [*columns, Block(Role.ASK, "Say aloud what sets them apart.")]


def _summary(study: Study, quiz: Quiz, failing: Sequence[int]) -> Activity:
    outcomes = quiz.outcomes()
    missed = list(dict.fromkeys(outcome.prompt.station.number for outcome in outcomes if outcome.missed))
    right = sum(not outcome.missed for outcome in outcomes)
    blocks = [
        Block(Role.HEADING, f"{right} right of {count(len(outcomes), 'question')}."),
        *restudy_list(study.palace, missed),
        Block(Role.NOTE, "A drill never changes the schedule."),
    ]

    def images(numbers: Sequence[int]) -> Activity | None:
        return new_image(study, numbers[0], lambda: images(numbers[1:])) if numbers else None

    way = Next("", "Go on", lambda: images(failing[:_MOST_NEW_IMAGES])) if failing else DONE
    return Page("Drill", blocks, [way], restudy_offers(missed))
