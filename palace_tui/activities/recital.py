"""A recital: the route typed from memory, one station a line, and marked at the end."""

from collections.abc import Iterator, Sequence
from functools import partial

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page
from palace_tui.history.event_writer import new_id
from palace_tui.model.events import Answer, Entry, PlaceReply
from palace_tui.model.palace import Palace, Room
from palace_tui.model.progress import Grade
from palace_tui.model.text import count, in_sentence, one_line
from palace_tui.model.view import STOP, UNDO, Action, Block, Do, Offer, Role, View
from palace_tui.quiz import faces
from palace_tui.quiz.recital import Recital, Status, Stop, align
from palace_tui.quiz.walk import Route, choose_route
from palace_tui.schedule.learner import Learner
from palace_tui.study import notes
from palace_tui.study.study import Study

_LINES_SHOWN = 6
_SPARE_LINES = 50
_MARKS = {Status.RIGHT: "✓", Status.SKIPPED: "–", Status.SWAPPED: "↕", Status.OUT_OF_PLACE: "→"}


def recite(desk: Desk, route: Route, ways: Sequence[Next] = (DONE,)) -> Activity:
    return Reciting(desk.study, route._replace(title=route.title.replace("Walk", "Recital", 1)), ways)


def recite_room(desk: Desk, room: Room, ways: Sequence[Next] = (DONE,)) -> Activity:
    """As far as the current lesson, if that lies within it."""
    lesson = desk.study.learner().lesson
    last = lesson if lesson in room.numbers else None
    return recite(desk, choose_route(desk.study.palace, 0, room=room.id, last=last), ways)


class Reciting:
    parting = ""

    def __init__(self, study: Study, route: Route, ways: Sequence[Next]) -> None:
        self._study, self._route, self._ways = study, route, ways
        self._lines: list[str] = []

    def view(self) -> View:
        stations = count(len(self._route.numbers), "station")
        ask = Block(Role.ASK, f"Type the {stations} in order, one a line: its concept, its object, or both.")
        typed = [Block(Role.ITEM, f"{order}. {line}") for order, line in enumerate(self._lines, 1)]
        offers = (Offer("", "Finish", Action(Do.TYPE)), *([UNDO] if self._lines else []), STOP)
        return View(self._route.title, (ask, *typed[-_LINES_SHOWN:]), offers, entry="The next station")

    def act(self, action: Action) -> Activity:
        if action.do is Do.UNDO:
            del self._lines[-1:]
        elif action.do is Do.TYPE and (line := one_line(action.text)):
            self._lines.append(line)
            if len(self._lines) >= 2 * len(self._route.numbers) + _SPARE_LINES:
                return self._decide(self._aligned())
        elif action.do is Do.TYPE and self._lines:
            return self._decide(self._aligned())
        elif action.do is Do.STOP and self._lines:
            return self._stop(self._aligned())
        return self

    def _aligned(self) -> Recital:
        return align(
            self._study.palace, self._route.numbers, self._lines, partial(notes.wordings, self._study)
        )

    def _decide(self, recital: Recital) -> Activity:
        """What is clear is recorded at once; the learner rules on the rest, one at a time."""
        run, learner = new_id(), self._study.learner()
        self._study.record([entry for stop in recital.stops for entry in _entries(learner, stop)], run)
        return _ruling(self._study, self._route.title, recital, run, self._ways)

    def _stop(self, recital: Recital) -> Activity:
        """Stations past the last one named were never reached, so they are not lost places."""
        named = [index for index, stop in enumerate(recital.stops) if stop.status is not Status.SKIPPED]
        recital = recital._replace(stops=recital.stops[: max(named, default=-1) + 1])
        self._decide(recital)
        return Page("", (), parting="\n".join(block.text for block in _report(self._study.palace, recital)))


def _entries(learner: Learner, stop: Stop) -> Iterator[Entry]:
    """A place that was never learned cannot have been lost."""
    unlearned = stop.number > learner.lesson and not learner.concept(stop.number).seen
    if stop.status is Status.UNSURE or (stop.status is Status.SKIPPED and unlearned):
        return
    grade = Grade.GOT_IT if stop.status is Status.RIGHT else Grade.FUZZY
    yield Entry(PlaceReply(grade, "recital", status=stop.status.value), stop.number, stop.confused_with)
    if stop.concept_recited:
        yield Entry(Answer(Grade.GOT_IT, "recital", typed=stop.line, verdict="right"), stop.number)


def _ruling(study: Study, title: str, recital: Recital, run: str, ways: Sequence[Next]) -> Activity:
    stop = next((stop for stop in recital.stops if stop.status is Status.UNSURE), None)
    if stop is None:
        return Page(title, list(_report(study.palace, recital)), ways)
    station = study.palace.station(stop.number)

    def rule(status: Status, concept_recited: bool) -> Activity:
        ruled = stop._replace(status=status, concept_recited=concept_recited and bool(station.concept))
        study.record(_entries(study.learner(), ruled), run)
        stops = tuple(ruled if each is stop else each for each in recital.stops)
        return _ruling(study, title, recital._replace(stops=stops), run, ways)

    blocks = [
        faces.heading(station),
        Block(Role.UNSURE, f'Unsure about "{stop.line}". You decide.'),
        Block(Role.CONCEPT, station.concept),
    ]
    rulings = [
        Next("1", "Wrong", partial(rule, Status.SKIPPED, False)),
        Next("2", "Only the place", partial(rule, Status.RIGHT, False)),
        Next("3", "Right", partial(rule, Status.RIGHT, True)),
    ]
    return Page(title, blocks, rulings, picture=station.picture)


def _report(palace: Palace, recital: Recital) -> Iterator[Block]:
    right = sum(stop.status is Status.RIGHT for stop in recital.stops)
    concepts = count(sum(stop.concept_recited for stop in recital.stops), "concept")
    yield Block(Role.HEADING, f"{right} of {len(recital.stops)} in place, and {concepts} recited.")
    for stop in recital.stops:
        station = palace.station(stop.number)
        remarks = [stop.status.value] * (stop.status is not Status.RIGHT)
        if stop.confused_with is not None:
            remarks.append(f"you were thinking of {stop.confused_with}")
        named = f"{station.number} {station.object}" + (station.concept and f": {station.concept}")
        yield Block(
            Role.ITEM, f"{_MARKS.get(stop.status, '?')}  {named}" + f" ({'; '.join(remarks)})" * bool(remarks)
        )
    for line, number in recital.strays:
        home = "no station" if number is None else f"{number}, {in_sentence(palace.station(number).object)}"
        yield Block(Role.ITEM, f'+  "{line}" was extra: it names {home}.')
