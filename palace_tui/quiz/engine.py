"""The quiz machine: a pure step from one state to the next, with the entries to record."""

from datetime import datetime, timedelta
from itertools import takewhile

from palace_tui.model.commands import Action, Command
from palace_tui.model.events import Entry, FactsBroughtBack, FactSetAside, OwnWording, Taught
from palace_tui.model.palace import Palace
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import one_line
from palace_tui.model.verdict import Verdict
from palace_tui.quiz.state import FACT, JOINT, PLACE, RECALL, Outcome, Phase, Prompt, Quiz, Transition

_LONGEST_THOUGHT = 300.0  # seconds; past this the learner had walked away
_SHARE_FOR_THE_WAY = 1 / 3  # of the time that a joint question takes


def start(quiz: Quiz) -> Quiz:
    """Put a new quiz in its first phase. One with no prompts is finished at once."""
    return _ask(quiz, quiz.asked_at)


def step(quiz: Quiz, action: Action, now: datetime) -> Transition:
    """Apply one action. An action that does not fit the phase changes nothing."""
    if action.command is Command.UNDO and quiz.before:
        # A hint cannot be unseen, so it stays.
        return Transition(_ask(quiz.before, now)._replace(hinted=quiz.before.hinted), undoes_last=True)
    match quiz.phase, action.command:
        case Phase.ASKING | Phase.GRADING, Command.LOST_WAY if quiz.prompt.is_joint:
            return _settle_way(quiz, Grade.FUZZY, now)
        case Phase.ASKING | Phase.GRADING, Command.SET_ASIDE if quiz.prompt.form == FACT:
            entry = Entry(FactSetAside(True), quiz.prompt.station.number, fact=quiz.prompt.fact_position)
            return Transition(move_on(quiz, Outcome(quiz.prompt, quiz.round, None), now), (entry,))
        case Phase.JUDGED, Command.LOST_WAY | Command.SET_ASIDE:
            instead = step(quiz.on_show._replace(phase=Phase.GRADING), action, now)
            return instead._replace(undoes_last=True) if instead.entries else Transition(quiz)
        case _, Command.HAD_IT if quiz.can_overrule_miss:
            return _overrule_miss(quiz, now)
        case Phase.ASKING, _:
            return _while_asking(quiz, action, now)
        case Phase.GRADING, Command.GRADE:
            return _grade(quiz, Grade(action.number), now)
        case Phase.JUDGED, Command.GRADE if not quiz.on_show.prompt.options:
            return _grade(quiz.on_show, Grade(action.number), now)._replace(undoes_last=True)
        case Phase.JUDGED | Phase.TAUGHT, Command.MOVE_ON:
            return Transition(_ask(quiz, now))
    return Transition(quiz)


def grade_allowed(quiz: Quiz, grade: Grade) -> Grade:
    """Return the grade that would be recorded: an answer after a hint is at best Slow."""
    return min(grade, Grade.SLOW) if quiz.hinted else grade


def thinking_time(asked_at: datetime, now: datetime) -> float:
    return min(max((now - asked_at).total_seconds(), 0.0), _LONGEST_THOUGHT)


def entry_for(outcome: Outcome, depth: Depth, confidence: int | None = None) -> Entry:
    assert outcome.grade
    prompt, verdict = outcome.prompt, outcome.verdict
    came_from = prompt.came_from if prompt.form == PLACE else None
    reply = prompt.form.recorded_as(
        grade=outcome.grade,
        prompt=JOINT if prompt.is_joint else prompt.form.name,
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
    return Entry(
        reply, prompt.station.number, verdict.confused_with if verdict else None, prompt.fact_position
    )


def facts_brought_back(missed: Prompt, palace: Palace) -> list[Entry]:
    """Return the entries that bring back the facts of each station that a missed question was about."""
    numbers = {missed.station.number}
    if missed.question and missed.question.recalls is not None:
        numbers.add(missed.question.recalls)
    return [Entry(FactsBroughtBack(), number) for number in sorted(numbers) if palace.station(number).facts]


def _while_asking(quiz: Quiz, action: Action, now: datetime) -> Transition:
    prompt, text = quiz.prompt, one_line(action.text)
    subject, number = prompt.form.subject, prompt.station.number
    match action.command:
        case Command.PICK_OPTION if prompt.question and 1 <= action.number <= len(prompt.options):
            chosen = prompt.options[action.number - 1]
            verdict = Verdict("right" if chosen == prompt.question.answer else "wrong")
            return _take_verdict(quiz, chosen, verdict, now)
        case Command.SEND if quiz.typing and subject and text:
            return _judge(quiz, text, now)
        case Command.SAY if not prompt.options:
            return _take_verdicts(
                quiz._replace(was_spoken=True), text, action.verdict, action.object_verdict, now
            )
        case Command.REVEAL | Command.SEND if not prompt.options:
            return Transition(quiz._replace(phase=Phase.GRADING))
        case Command.HINT if subject:
            return Transition(quiz._replace(hinted=True))
        case Command.TEACH if quiz.can_teach:
            after = move_on(quiz, Outcome(prompt, quiz.round, None), now)
            return Transition(after._replace(phase=Phase.TAUGHT), (Entry(Taught(), number),))
    return Transition(quiz)


def _judge(quiz: Quiz, text: str, now: datetime) -> Transition:
    prompt, material = quiz.prompt, quiz.material
    if prompt.fact:
        return _take_verdict(quiz, text, material.judge_fact(prompt.fact, text), now)
    number = prompt.station.number
    verdict = material.judge("object" if prompt.asks_object else "concept", number, text)
    may_name_object = prompt.is_joint and verdict.result != "right"
    object_verdict = material.judge("object", number, text) if may_name_object else None
    return _take_verdicts(quiz, text, verdict, object_verdict, now)


def _take_verdicts(
    quiz: Quiz, text: str, verdict: Verdict, object_verdict: Verdict | None, now: datetime
) -> Transition:
    """Take an answer. At a joint question it may settle only the way."""
    if object_verdict and verdict.result != "right":
        # Either of these says where the learner stood, and nothing of this station's concept.
        if object_verdict.result == "right":
            return _settle_way(quiz, Grade.GOT_IT, now, text)
        if verdict.result == "wrong" and verdict.confused_with is not None:
            return _settle_way(quiz, Grade.FUZZY, now, text)
    return _take_verdict(quiz, text, verdict, now)


def _settle_way(quiz: Quiz, grade: Grade, now: datetime, typed: str = "") -> Transition:
    """Record the way of a joint question by itself, and leave the concept to be asked or graded."""
    seconds = thinking_time(quiz.asked_at, now) * _SHARE_FOR_THE_WAY
    outcome = Outcome(quiz.prompt.way_alone(), quiz.round, grade, seconds=seconds, typed=typed)
    after = go_on_to_concept(quiz, outcome)._replace(asked_at=quiz.asked_at + timedelta(seconds=seconds))
    return Transition(after, (entry_for(outcome, quiz.depth),))


def _take_verdict(quiz: Quiz, typed: str, verdict: Verdict, now: datetime) -> Transition:
    """Record a sure verdict at once, so that it is never lost. Leave an unsure one to the learner."""
    quiz = quiz._replace(typed=typed, verdict=verdict)
    if verdict.result == "unsure":
        return Transition(quiz._replace(phase=Phase.GRADING))
    graded = _grade(quiz, Grade.GOT_IT if verdict.result == "right" else Grade.FUZZY, now)
    return graded._replace(quiz=graded.quiz._replace(phase=Phase.JUDGED))


def _overrule_miss(quiz: Quiz, now: datetime) -> Transition:
    """Record a pass in place of the last miss, with the time that the miss took."""
    asked, miss = quiz.before, quiz.last
    assert asked and miss
    if asked.prompt.is_joint and miss.prompt.form == PLACE:
        asked = asked._replace(asked_at=now - timedelta(seconds=miss.seconds / _SHARE_FOR_THE_WAY))
        passed = _settle_way(asked._replace(phase=Phase.ASKING), Grade.GOT_IT, now)
    else:
        passed = _grade(asked._replace(asked_at=now - timedelta(seconds=miss.seconds)), Grade.GOT_IT, now)
    return passed._replace(undoes_last=True)


def _grade(quiz: Quiz, grade: Grade, now: datetime) -> Transition:
    outcome = Outcome(
        prompt=quiz.prompt,
        round=quiz.round,
        grade=grade_allowed(quiz, grade),
        hinted=quiz.hinted,
        seconds=thinking_time(quiz.asked_at, now),
        typed=quiz.typed,
        verdict=quiz.verdict,
    )
    entries = _replies(outcome, quiz.depth)
    if quiz.brings_facts_back and outcome.missed and quiz.round == 0 and quiz.prompt.form != FACT:
        entries += facts_brought_back(quiz.prompt, quiz.material.palace)
    overruled_judge = quiz.verdict and quiz.verdict.result != "right" and not outcome.missed
    # What was heard may be a mishearing, so it is never kept as a wording.
    may_be_kept = not quiz.was_spoken and not quiz.material.palace.exact_spelling
    if overruled_judge and may_be_kept and quiz.prompt.form == RECALL:
        entries.append(Entry(OwnWording(quiz.typed, kept=True), quiz.prompt.station.number))
    return Transition(move_on(quiz, outcome, now), tuple(entries))


def _replies(outcome: Outcome, depth: Depth) -> list[Entry]:
    """Return the reply to record, which a pass at a joint question makes two.

    A miss there says nothing of the way, which has a key of its own. A hint is the concept's alone.
    """
    if not outcome.prompt.is_joint or outcome.missed:
        return [entry_for(outcome, depth)]
    assert outcome.grade
    seconds = outcome.seconds * _SHARE_FOR_THE_WAY
    grade = Grade.GOT_IT if outcome.hinted else outcome.grade
    way = Outcome(outcome.prompt._replace(form=PLACE), outcome.round, grade, seconds=seconds)
    return [entry_for(way, depth), entry_for(outcome._replace(seconds=outcome.seconds - seconds), depth)]


def with_prompt(quiz: Quiz, prompt: Prompt) -> Quiz:
    """Return the quiz with another prompt in place of the present one."""
    return quiz._replace(prompts=(*quiz.prompts[: quiz.position], prompt, *quiz.prompts[quiz.position + 1 :]))


def go_on_to_concept(quiz: Quiz, way: Outcome) -> Quiz:
    """End the way of a joint question, and stay at its station for the concept."""
    return with_prompt(quiz, quiz.prompt.concept_alone())._replace(
        last=way, before=quiz, typed="", verdict=None, was_spoken=False
    )


def move_on(quiz: Quiz, outcome: Outcome, now: datetime) -> Quiz:
    """Go to the next prompt. At the end of a round, start another with the prompts that come back."""
    after = quiz._replace(position=quiz.position + 1, last=outcome, before=quiz)
    if after.all_answered and quiz.round < quiz.retries:
        this_round = takewhile(lambda earlier: earlier.round == quiz.round, after.latest_outcomes())
        if again := [_retry_of(earlier.prompt) for earlier in this_round if _comes_back(earlier)]:
            after = after._replace(prompts=tuple(reversed(again)), position=0, round=quiz.round + 1)
    if after.all_answered and after.afterwards:
        after = after._replace(prompts=after.afterwards, afterwards=(), position=0, round=0)
    return _ask(after, now)


def _retry_of(prompt: Prompt) -> Prompt:
    """A joint question comes back for its concept, so its object is shown."""
    return prompt.concept_alone() if prompt.is_joint else prompt


def _comes_back(outcome: Outcome) -> bool:
    return outcome.was_taught or outcome.is_hitch or (outcome.missed and outcome.prompt.form.is_retried)


def _ask(quiz: Quiz, now: datetime) -> Quiz:
    """Show the present prompt afresh, or finish if there is none."""
    phase = Phase.FINISHED if quiz.all_answered else Phase.ASKING
    return quiz._replace(phase=phase, hinted=False, typed="", verdict=None, was_spoken=False, asked_at=now)
