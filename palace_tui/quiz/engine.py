"""The quiz machine: a pure step from one state to the next, with the entries to record."""

from collections import defaultdict, deque
from collections.abc import Iterable
from datetime import datetime
from itertools import takewhile

from palace_tui.model.events import (
    Answer,
    Entry,
    Logged,
    OwnWording,
    PlaceReply,
    Reply,
    Taught,
)
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import one_line
from palace_tui.model.verdict import Verdict
from palace_tui.model.view import Action, Do
from palace_tui.quiz.state import RECALL, Outcome, Quiz, Step

LONGEST_ANSWER = 1_000
TOO_LONG = f"That is too long to be an answer. Keep it under {LONGEST_ANSWER:,} characters."
_LONGEST_THOUGHT = 300.0  # seconds; past this the learner had left the desk


def step(quiz: Quiz, action: Action, now: datetime) -> Step:
    """An action that does not apply changes nothing."""
    if action.do is Do.UNDO and quiz.before:
        # A hint cannot be unseen.
        return Step(_afresh(quiz.before, now)._replace(hinted=quiz.before.hinted), takes_back=True)
    if quiz.dwelling:
        return _while_dwelling(quiz, action, now)
    if quiz.exhausted:
        return Step(quiz)
    if quiz.revealed:
        return _grade(quiz, Grade(action.number), now) if action.do is Do.GRADE else Step(quiz)
    return _while_asking(quiz, action, now)


def can_teach(quiz: Quiz) -> bool:
    return (
        quiz.round == 0 and quiz.prompt.form == RECALL and quiz.prompt.station.number in quiz.material.unseen
    )


def takes_text(quiz: Quiz) -> bool:
    return quiz.typing and bool(quiz.prompt.form.subject)


def restore(quiz: Quiz, recorded: Iterable[Logged[Reply | Taught]]) -> Quiz:
    """Carry a fresh quiz past the prompts that an earlier sitting of it answered."""
    waiting: dict[tuple[type, int | None], deque[Reply | Taught]] = defaultdict(deque)
    for event in recorded:
        kind = Answer if isinstance(event.payload, Taught) else type(event.payload)
        waiting[kind, event.number].append(event.payload)
    while not quiz.exhausted and (queue := waiting[quiz.prompt.form.kind, quiz.prompt.station.number]):
        reply = queue.popleft()
        if isinstance(reply, Taught):
            outcome = Outcome(quiz.prompt, quiz.round, None)
        else:
            outcome = Outcome(quiz.prompt, quiz.round, reply.grade, bool(reply.hint), reply.seconds)
        quiz = _move_on(quiz, outcome)
    return quiz


def _while_asking(quiz: Quiz, action: Action, now: datetime) -> Step:
    prompt = quiz.prompt
    if action.do is Do.CHOOSE and prompt.question and 1 <= action.number <= len(prompt.options):
        chosen = prompt.options[action.number - 1]
        right = chosen == prompt.question.answer
        return _judged(quiz._replace(typed=chosen, verdict=Verdict("right" if right else "wrong")), now)
    if action.do is Do.TYPE and quiz.typing and prompt.form.subject and (text := one_line(action.text)):
        verdict = quiz.material.judge(prompt.form.subject, prompt.station.number, text)
        return _judged(quiz._replace(typed=text, verdict=verdict), now)
    if action.do in (Do.GO_ON, Do.TYPE) and not prompt.options:
        return Step(quiz._replace(revealed=True))
    if action.do is Do.HINT and prompt.form.subject:
        return Step(quiz._replace(hinted=True))
    if action.do is Do.TEACH and can_teach(quiz):
        after = _move_on(quiz, Outcome(prompt, quiz.round, None))._replace(dwelling=True)
        return Step(after, (Entry(Taught(), prompt.station.number),))
    return Step(quiz)


def _judged(quiz: Quiz, now: datetime) -> Step:
    """A sure verdict is recorded at once, so that what was shown as taken is never lost."""
    assert quiz.verdict
    if quiz.verdict.result == "unsure":
        return Step(quiz._replace(revealed=True))
    graded = _grade(quiz, Grade.GOT_IT if quiz.verdict.result == "right" else Grade.FUZZY, now)
    return graded._replace(quiz=graded.quiz._replace(dwelling=True))


def _while_dwelling(quiz: Quiz, action: Action, now: datetime) -> Step:
    assert quiz.last and quiz.before
    if action.do is Do.GO_ON:
        return Step(quiz._replace(dwelling=False, since=now))
    if action.do is Do.GRADE and quiz.last.verdict and quiz.last.prompt.form.subject:
        return _grade(quiz.before, Grade(action.number), now)._replace(takes_back=True)
    return Step(quiz)


def _grade(quiz: Quiz, grade: Grade, now: datetime) -> Step:
    prompt = quiz.prompt
    if quiz.hinted:
        grade = min(grade, Grade.SLOW)
    seconds = thinking_time(quiz.since, now)
    outcome = Outcome(prompt, quiz.round, grade, quiz.hinted, seconds, quiz.typed, quiz.verdict)
    entries = [entry_for(outcome, quiz.depth)]
    if quiz.verdict and quiz.verdict.result != "right" and prompt.form == RECALL and not outcome.missed:
        entries.append(Entry(OwnWording(quiz.typed, kept=True), prompt.station.number))
    return Step(_move_on(quiz, outcome)._replace(since=now), tuple(entries))


def thinking_time(since: datetime, now: datetime) -> float:
    return min(max((now - since).total_seconds(), 0.0), _LONGEST_THOUGHT)


def entry_for(outcome: Outcome, depth: Depth, confidence: int | None = None) -> Entry:
    assert outcome.grade
    prompt, verdict = outcome.prompt, outcome.verdict
    came_from = prompt.after if prompt.form.kind is PlaceReply else None
    reply = prompt.form.kind(
        grade=outcome.grade,
        prompt=prompt.form.name,
        depth=depth,
        round=outcome.round,
        hint=outcome.hinted,
        ms=round(outcome.seconds * 1000),
        typed=outcome.typed if verdict else None,
        verdict=verdict.result if verdict else None,
        ask=prompt.question.ask if prompt.question else None,
        step=prompt.station.number - came_from.number if came_from else None,
        confidence=confidence,
    )
    return Entry(reply, prompt.station.number, verdict.confused_with if verdict else None)


def _move_on(quiz: Quiz, outcome: Outcome) -> Quiz:
    after = _afresh(quiz, quiz.since)._replace(position=quiz.position + 1, last=outcome, before=quiz)
    if not after.exhausted or quiz.round >= quiz.retries:
        return after
    this_round = takewhile(lambda earlier: earlier.round == quiz.round, after.outcomes_backward())
    again = [earlier.prompt for earlier in this_round if _comes_back(earlier)]
    return after._replace(prompts=tuple(again[::-1]), position=0, round=quiz.round + 1) if again else after


def _comes_back(outcome: Outcome) -> bool:
    return outcome.grade is None or outcome.hitch or (outcome.missed and outcome.prompt.form.returns)


def _afresh(quiz: Quiz, now: datetime) -> Quiz:
    return quiz._replace(revealed=False, hinted=False, typed="", verdict=None, dwelling=False, since=now)
