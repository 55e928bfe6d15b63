"""A quiz as an activity: each step is on disk before its result shows."""

from collections.abc import Callable, Sequence

from palace_tui.activities.activity import Activity
from palace_tui.activities.finish_line import is_finish_line
from palace_tui.activities.summary import mix_ups_in
from palace_tui.history.event_writer import new_id
from palace_tui.model.days import wait
from palace_tui.model.events import Answer, Entry, Event, FinishLineCrossed, Payload, RunFinished
from palace_tui.model.progress import Grade
from palace_tui.model.view import UNDO, Action, Do, Offer, View
from palace_tui.quiz import engine, views
from palace_tui.quiz.state import RECALL, Quiz
from palace_tui.quiz.tally import tally
from palace_tui.study.study import Study

Summarise = Callable[[Quiz, str], Activity]
"""Makes the page that follows a finished quiz, given the quiz and the id of its run."""


class Run:
    def __init__(
        self,
        study: Study,
        mode: str,
        quiz: Quiz,
        summarise: Summarise,
        parting: str = "Stopped. Your answers are kept.",
        run: str = "",
        recorded: Sequence[list[Event[Payload]]] = (),
    ) -> None:
        """`recorded` holds what each prompt led to so far, when the run is being resumed."""
        self.id = run or new_id()
        self._parting = parting
        self._study = study
        self._mode = mode
        self._quiz = quiz
        self._summarise = summarise
        self._recorded = list(recorded)
        self._summary = summarise(quiz, self.id) if quiz.finished else None

    @property
    def parting(self) -> str:
        """A mix-up with a station still to come is held back for the summary, which a stop would skip."""
        if self._quiz.exhausted:
            return ""
        return "\n".join([*(block.text for block in mix_ups_in(self._quiz)), self._parting])

    def view(self) -> View:
        if self._summary:
            summary = self._summary.view()
            return summary._replace(offers=(*summary.offers, UNDO)) if self._recorded else summary
        view = views.view(self._quiz)
        if self._quiz.revealed and self._quiz.prompt.form == RECALL:
            return view._replace(offers=tuple(map(self._with_return, view.offers)))
        return view

    def act(self, action: Action) -> Activity | None:
        if self._summary and action.do is not Do.UNDO:
            following = self._summary.act(action)
            return self if following is self._summary else following
        now = self._study.now()
        quiz, entries, takes_back = engine.step(self._quiz, action, now)
        if entries and quiz.exhausted:
            entries = (*entries, self._finish(quiz))
            if is_finish_line(self._study, quiz, self.id):
                entries = (*entries, Entry(FinishLineCrossed()))
        if entries or takes_back:
            events = self._study.record(entries, self.id, now, self._recorded[-1] if takes_back else ())
            if takes_back:
                self._recorded.pop()
            if events:
                self._recorded.append(events)
        self._quiz = quiz
        self._summary = self._summarise(quiz, self.id) if quiz.finished else None
        return self

    def _finish(self, quiz: Quiz) -> Entry:
        figures = tally(quiz.outcomes())
        return Entry(
            RunFinished(
                self._mode,
                quiz.title,
                quiz.depth,
                len(figures.stations),
                len(figures.hitches),
                figures.clean_run,
                round(figures.seconds, 1),
            )
        )

    def _with_return(self, offer: Offer) -> Offer:
        if offer.action.do is not Do.GRADE:
            return offer
        quiz, grade = self._quiz, Grade(offer.action.number)
        grade = min(grade, Grade.SLOW) if quiz.hinted else grade
        return offer._replace(
            detail=wait(
                self._study.learner().days_until_return(
                    self._study.learner().concept(quiz.prompt.station.number), Answer(grade, hint=quiz.hinted)
                )
            )
        )
