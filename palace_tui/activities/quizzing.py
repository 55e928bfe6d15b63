"""A quiz as an activity: setting one up from the study, and recording each step before its result shows."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from palace_tui.activities.activity import Activity, Context
from palace_tui.activities.finish_line import is_finish_line
from palace_tui.history.event_writer import new_id
from palace_tui.memory import rules
from palace_tui.model.commands import Action, Command, Offer
from palace_tui.model.days import short_wait_text, wait_text
from palace_tui.model.events import (
    CONCEPT_KINDS,
    Answer,
    Entry,
    Event,
    FactReply,
    FinishLineCrossed,
    Logged,
    OwnImage,
    Payload,
    RunFinished,
    RunMode,
)
from palace_tui.model.progress import Grade
from palace_tui.model.view import View
from palace_tui.quiz import engine, views
from palace_tui.quiz.state import FACT, RECALL, Material, Phase, Prompt, Quiz
from palace_tui.quiz.tally import mix_up_sentences, tally
from palace_tui.study import notes
from palace_tui.study.study import Study

if TYPE_CHECKING:
    from palace_tui.activities.judging import StudyJudge


def new_quiz(context: Context, title: str, prompts: Iterable[Prompt]) -> Quiz:
    study = context.study
    quiz = Quiz(title, gather_material(study), tuple(prompts), study.now(), context.depth, context.typing)
    return engine.start(quiz)


def gather_material(study: Study) -> Material:
    learner = study.learner()
    concepts = list(learner.concepts())
    return Material(
        palace=learner.palace,
        judge=lambda subject, number, text: judge_of(study).station(subject, number, text),
        judge_fact=lambda fact, text: judge_of(study).fact(fact, text),
        own_images=notes.by_station(study, OwnImage),
        unseen=frozenset(station.number for station, schedule in concepts if not schedule.seen),
        answered_today=frozenset(
            station.number for station, schedule in concepts if learner.answered_today(schedule)
        ),
    )


def judge_of(study: Study) -> "StudyJudge":
    from palace_tui.activities.judging import StudyJudge  # see that module's docstring

    return StudyJudge(study)


class QuizRun:
    """One run through a quiz. It ends in a summary, from which the last answer can still be undone."""

    def __init__(
        self,
        study: Study,
        mode: RunMode,
        quiz: Quiz,
        summarise: Callable[[Quiz], Activity],
        *,
        stop_message: str = "Stopped. Your answers are kept.",
        run_id: str = "",
        recorded: Sequence[list[Event[Payload]]] = (),
    ) -> None:
        """To resume a run, give its id, and as `recorded` the events that each prompt led to."""
        self._study = study
        self._mode = mode
        self._summarise = summarise
        self._stop_message = stop_message
        self._run_id = run_id or new_id()
        self._recorded = list(recorded)
        self._set_quiz(quiz)

    @property
    def stop_message(self) -> str:
        if self._quiz.all_answered:
            return ""
        # A mix-up with a station still to come is held back for the summary, which a stop would skip.
        return "\n".join([*mix_up_sentences(self._quiz), self._stop_message])

    def view(self) -> View:
        if self._summary:
            view = self._summary.view()
            return (
                view._replace(offers=(*view.offers, *views.ways_back(self._quiz))) if self._recorded else view
            )
        view = views.view(self._quiz)
        if self._quiz.phase is Phase.GRADING and self._quiz.prompt.form in (RECALL, FACT):
            return view._replace(offers=tuple(map(self._with_return_day, view.offers)))
        return view

    def act(self, action: Action) -> Activity | None:
        if self._summary and action.command not in (Command.UNDO, Command.HAD_IT):
            following = self._summary.act(action)
            return self if following is self._summary else following
        now = self._study.now()
        quiz, entries, undoes_last = engine.step(self._quiz, action, now)
        if entries and quiz.all_answered:
            entries = (*entries, *self._closing_entries(quiz))
        if entries or undoes_last:
            events = self._study.record(entries, self._run_id, now, self._recorded[-1] if undoes_last else ())
            if undoes_last:
                self._recorded.pop()
            if events:
                self._recorded.append(events)
        self._set_quiz(quiz)
        return self

    def _set_quiz(self, quiz: Quiz) -> None:
        self._quiz = quiz
        self._summary = self._summarise(quiz) if quiz.phase is Phase.FINISHED else None

    def _closing_entries(self, quiz: Quiz) -> list[Entry]:
        figures = tally(quiz.outcomes())
        finished = RunFinished(
            mode=self._mode,
            title=quiz.title,
            depth=quiz.depth,
            stations=len(figures.stations),
            hitches=len(figures.hitches),
            clean_run=figures.clean_run,
            seconds=round(figures.seconds, 1),
        )
        if is_finish_line(self._study, quiz, self._run_id):
            return [Entry(finished), Entry(FinishLineCrossed())]
        return [Entry(finished)]

    def _with_return_day(self, offer: Offer) -> Offer:
        """Tell, beside a grade, when it would bring the concept or the fact back."""
        if offer.command is not Command.GRADE:
            return offer
        quiz = self._quiz
        grade = engine.grade_allowed(quiz, Grade(offer.number))
        number, position = quiz.prompt.station.number, quiz.prompt.fact_position
        if position is None:
            days = _days_until_return(self._study, number, Answer(grade, hint=quiz.hinted))
        else:
            days = _days_until_fact_returns(self._study, number, position, FactReply(grade, hint=quiz.hinted))
        return offer._replace(detail=wait_text(days), short_detail=short_wait_text(days))


def _days_until_fact_returns(study: Study, number: int, position: int, reply: FactReply) -> int:
    learner = study.learner()
    schedule = learner.facts(number)[position].schedule
    return learner.days_until_return(schedule._replace(read_day=learner.concept(number).read_day), reply)


def _days_until_return(study: Study, number: int, answer: Answer) -> int:
    learner = study.learner()
    schedule, today = learner.concept(number), learner.today
    if not rules.changes_past_gaps(schedule, today):
        return learner.days_until_return(schedule, answer)
    supposed = Logged(answer, number, run="", at="", day=today)
    progress = rules.replay([*study.history(*CONCEPT_KINDS, number=number), supposed], learner.model)
    return learner.due_day(progress.concept) - today
