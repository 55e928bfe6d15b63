"""The page at the end of a walk or review."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from palace_tui.activities.activity import DONE, Activity, Next, Page, Start, Writing
from palace_tui.activities.restudy import new_image, restudy_list, restudy_offers
from palace_tui.model.days import duration, when
from palace_tui.model.events import Answer, RunFinished
from palace_tui.model.palace import Palace
from palace_tui.model.text import count, in_sentence, listed
from palace_tui.model.view import Block, Role
from palace_tui.quiz.state import Quiz
from palace_tui.quiz.tally import Tally, tally
from palace_tui.reports.mix_ups import keeps_failing
from palace_tui.schedule.review import next_due, todays_review
from palace_tui.study import notes
from palace_tui.study.study import Study

_WIDEST_ROUTE = 24


def summary(
    study: Study, quiz: Quiz, ways: Sequence[Next] = (DONE,), extra: Sequence[Block] = ()
) -> Activity:
    figures, palace = tally(quiz.outcomes()), study.palace
    blocks = [
        Block(Role.HEADING, _headline(figures)),
        *extra,
        *_route(palace, figures),
        Block(Role.TEXT, _pace(study, figures)),
        *mix_ups_in(quiz),
        *_lost_places(figures),
        *restudy_list(palace, figures.lost_concepts),
        Block(Role.NOTE, what_waits(study)),
    ]

    slipping = (
        number for number in figures.lost_concepts if keeps_failing(study.history(Answer, number=number))
    )
    if (failing := next(slipping, None)) is not None:
        blocks.insert(
            -1, Block(Role.UNSURE, f"{failing} keeps slipping. Press i to give it an image of your own.")
        )

    def page() -> Activity:
        offered = [*ways, leave_a_line(study, page)]
        if failing is not None:
            offered.append(Next("i", f"New image for {failing}", partial(new_image, study, failing, page)))
        return Page(quiz.title, blocks, offered, restudy_offers(figures.lost_concepts))

    return page()


def leave_a_line(study: Study, then: Start) -> Next:
    ask = [Block(Role.ASK, "A line for next time? It will be waiting when you open palace.")]
    keep = partial(notes.write_for_next_time, study)
    return Next("m", "Leave a line", lambda: Writing("For next time", ask, "Your line", keep, then))


def what_waits(study: Study) -> str:
    learner = study.learner()
    if waiting := todays_review(learner):
        return f"Today's review still holds {count(len(waiting), 'station')}."
    day = next_due(learner)
    return f"Nothing due until {when(day, learner.today)}." if day else "Nothing is due."


def _headline(figures: Tally) -> str:
    stations = count(len(figures.stations), "station")
    taught = f", {len(figures.taught)} newly taught" if figures.taught else ""
    if not figures.hitches:
        return f"{stations} without a hitch{taught}."
    return f"{stations}, {count(len(figures.hitches), 'hitch', 'hitches')}{taught}."


def _route(palace: Palace, figures: Tally) -> Iterator[Block]:
    """A line a room: a dot for each clean station, and the number of each hitch."""
    hitches = set(figures.hitches)
    by_room = groupby(figures.stations, lambda number: palace.station(number).room)
    stretches = [(palace.room_of(numbers[0]).name, numbers) for numbers in (list(run) for _, run in by_room)]
    if len(stretches) > _WIDEST_ROUTE:
        stretches = [stretch for stretch in stretches if hitches.intersection(stretch[1])][:_WIDEST_ROUTE]
    for name, numbers in stretches:
        yield Block(Role.ROUTE, f"{name}\t" + " ".join(str(n) if n in hitches else "·" for n in numbers))


def _pace(study: Study, figures: Tally) -> str:
    walks = (run.payload for run in study.history(RunFinished) if run.payload.mode == "walk")
    best = max((walk.clean_run for walk in walks), default=0)
    record = f" Best clean run so far: {best} (this time, {figures.clean_run})." if best else ""
    return f"Time: {duration(figures.seconds)}.{record}"


def mix_ups_in(quiz: Quiz) -> Iterator[Block]:
    pairs = {
        (outcome.prompt.station.number, outcome.verdict.confused_with): None
        for outcome in quiz.outcomes()
        if outcome.missed and outcome.verdict and outcome.verdict.confused_with is not None
    }
    for number, other in pairs:
        meant = quiz.material.palace.station(other)
        yield Block(Role.NOTE, f"At {number} you were thinking of {other}, {in_sentence(meant.object)}.")


def _lost_places(figures: Tally) -> Iterator[Block]:
    if figures.lost_places:
        yield Block(Role.TEXT, f"You lost the place on the way to {listed(figures.lost_places)}.")
