"""What a quiz shows and offers in each of its phases."""

from palace_tui.model.commands import HAD_IT, STOP, UNDO, Command, Offer
from palace_tui.model.pages import Asking, Feedback, Revealed, Wanted
from palace_tui.model.palace import Station
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import in_sentence
from palace_tui.model.verdict import Verdict
from palace_tui.model.view import QuestionCount, View, Viewpoint
from palace_tui.quiz import wording
from palace_tui.quiz.engine import grade_allowed
from palace_tui.quiz.state import FACT, PLACE, RECALL, Opening, Phase, Prompt, Quiz
from palace_tui.quiz.word_for_word import adapt


def view(quiz: Quiz) -> View:
    """Return the view of a quiz that is not finished."""
    if quiz.phase is Phase.ASKING:
        shown = _question_view(quiz)
    elif quiz.phase is Phase.GRADING:
        shown = _answer_view(quiz, _grading_offers(quiz))
    else:
        shown = _answer_view(quiz.on_show, _moving_on_offers(quiz.on_show, quiz.phase))
    if quiz.material.palace.exact_spelling:
        shown = adapt(shown, quiz.on_show)
    return shown._replace(offers=(*shown.offers, *ways_back(quiz), STOP))


def ways_back(quiz: Quiz) -> tuple[Offer, ...]:
    """Return the offers that change the last answer."""
    if quiz.can_overrule_miss:
        return HAD_IT, UNDO
    return (UNDO,) if quiz.before else ()


def option_offers(prompt: Prompt) -> list[Offer]:
    numbered = enumerate(prompt.options, 1)
    return [Offer(Command.PICK_OPTION, option, number, is_listed=False) for number, option in numbered]


def _question_view(quiz: Quiz) -> View:
    prompt = quiz.prompt
    opening = Opening() if quiz.before else quiz.opening
    # Until it is named, a place is not shown: the learner still stands at the one before.
    standing = prompt.came_from if prompt.hides_object else prompt.station
    shows_position = _shows_position(prompt)
    return View(
        title=_title(quiz),
        page=_question_page(quiz, opening),
        offers=tuple(_asking_offers(quiz)),
        here=standing.number if standing and shows_position else None,
        viewpoint=_viewpoint(quiz, standing) if shows_position else None,
        picture=_picture(prompt, standing),
        counter=QuestionCount(quiz.position + 1, len(quiz.prompts)),
        text_wanted=f"The {prompt.form.subject}" if quiz.takes_text else "",
        warnings=opening.warnings,
    )


def _question_page(quiz: Quiz, opening: Opening) -> Asking:
    note, way = opening.note or _note_on_last(quiz), ""
    if quiz.round > 0 and quiz.position == 0:
        note = "Now back to the ones that need another look."
    elif quiz.round == 0 or quiz.prompt.stations_passed:
        way = wording.way_to(quiz.prompt, quiz.material.palace)
    return _question(quiz, quiz.prompt)._replace(
        hint=wording.hint(quiz.prompt) if quiz.hinted else "",
        note=note,
        way=tuple(filter(None, (opening.scenery, way))),
        is_first_lesson=opening.is_first_lesson and quiz.can_teach,
        still_fuzzy=None if quiz.prompt.options else _just_given_up(quiz),
        wanted=Wanted(
            quiz.prompt.station.number, "both" if quiz.prompt.is_joint else quiz.prompt.form.subject
        ),
    )


def _question(quiz: Quiz, prompt: Prompt) -> Asking:
    question = wording.question(prompt, quiz.takes_text)
    if prompt.form == FACT:
        return question._replace(heading=wording.fact_heading(prompt.station, quiz.material.palace))
    return question


def _note_on_last(quiz: Quiz) -> str:
    """Say what became of the last prompt, if it ended without a grade from the learner."""
    last, before = quiz.last, quiz.before
    if not last or not before:
        return ""
    if last.prompt.form == FACT and last.grade is None:
        return "That fact is set aside. Its station's details can bring it back."
    if not before.prompt.is_joint or last.prompt.form != PLACE:
        return ""
    if not last.missed:
        return "That is the place."
    return "That is another station's concept. The way leads here." if last.typed else "The way leads here."


def _answer_view(quiz: Quiz, offers: list[Offer]) -> View:
    prompt = quiz.prompt
    question = _question(quiz, prompt.concept_alone() if prompt.is_joint else prompt)
    # The answer needs the space that the way between rooms took up. A review's way is short, and stays.
    way = wording.way_to(prompt, quiz.material.palace) if prompt.stations_passed else ""
    page = Revealed(
        heading=question.heading,
        ask="" if prompt.form == RECALL else question.ask,
        hint=wording.hint(prompt) if quiz.hinted else "",
        way=way,
        feedback=_feedback(quiz, quiz.verdict) if quiz.verdict else None,
        solution=wording.solution(prompt, quiz.material),
    )
    return View(
        title=_title(quiz),
        page=page,
        offers=tuple(offers),
        here=prompt.station.number,
        viewpoint=_viewpoint(quiz, prompt.station, is_answered=True) if _shows_position(prompt) else None,
        picture=_picture(prompt, prompt.station),
        counter=QuestionCount(quiz.position + 1, len(quiz.prompts)),
    )


def _title(quiz: Quiz) -> str:
    if quiz.round > 0:
        return f"{quiz.title}: once more"
    if quiz.prompt.form == RECALL and quiz.prompt.station.number in quiz.material.answered_today:
        return f"{quiz.title} (practice)"
    return quiz.title


def _shows_position(prompt: Prompt) -> bool:
    """A drill asks where things are, so it does not show the learner's position."""
    return prompt.form.is_retried or prompt.question is not None


def _viewpoint(quiz: Quiz, standing: Station | None, is_answered: bool = False) -> Viewpoint:
    prompt = quiz.prompt
    step = -1 if _is_backward(quiz) else 1
    number = standing.number if standing else prompt.station.number - step
    if quiz.depth is Depth.ROUTE:
        first_hidden: int | None = number + step
    else:
        first_hidden = _next_way(quiz, is_answered)
    viewpoint = Viewpoint(number, shows_figure=is_answered and not prompt.asks_object)
    if first_hidden is None:
        return viewpoint
    palace = quiz.material.palace
    hidden = range(first_hidden, palace.end + 1) if step > 0 else range(palace.start, first_hidden + 1)
    return viewpoint._replace(hidden=hidden)


def _is_backward(quiz: Quiz) -> bool:
    prompt = quiz.prompt
    if prompt.hides_object and prompt.came_from:
        return prompt.came_from.number > prompt.station.number
    return quiz.prompts[-1].station.number < quiz.prompts[0].station.number


def _next_way(quiz: Quiz, is_answered: bool) -> int | None:
    """Return the next station whose way is still to be asked in this round, if there is one."""
    to_come = quiz.prompts[quiz.position + 1 if is_answered else quiz.position :]
    return next((each.station.number for each in to_come if each.is_joint or each.form == PLACE), None)


def _picture(prompt: Prompt, standing: Station | None) -> str:
    return standing.picture if standing and not prompt.question else ""


def _just_given_up(quiz: Quiz) -> int | None:
    """Return the station whose last retry was missed just now, if there is one."""
    last = quiz.last
    if not last or not last.missed or last.prompt.form != RECALL:
        return None
    was_last_retry = last.round > 0 and last.round == quiz.retries
    return last.prompt.station.number if was_last_retry else None


def _asking_offers(quiz: Quiz) -> list[Offer]:
    prompt = quiz.prompt
    if prompt.options:
        return option_offers(prompt)
    offers = [Offer(Command.REVEAL, "Reveal", is_default=True)]
    if quiz.can_teach:
        offers.append(Offer(Command.TEACH, "Teach me first"))
    if prompt.form.subject and not quiz.hinted:
        offers.append(Offer(Command.HINT, "Hint"))
    offers += _offers_in_place_of_a_grade(prompt)
    if (given_up := _just_given_up(quiz)) is not None:
        offers.append(Offer(Command.EARLIER_LESSON, f"Lesson {given_up}", given_up))
    if not prompt.hides_object:
        offers.append(_lesson_offer(prompt))
    return offers


def _grading_offers(quiz: Quiz) -> list[Offer]:
    # An answer that the judge is unsure of may well be wrong, so no grade is suggested for it.
    grades = _grades(quiz, suggested=None if quiz.verdict else grade_allowed(quiz, Grade.GOT_IT))
    if quiz.prompt.form == PLACE:
        return grades  # the lesson would give away the concept, which is asked next
    return [*grades, *_offers_in_place_of_a_grade(quiz.prompt), _lesson_offer(quiz.prompt)]


def _moving_on_offers(asked: Quiz, phase: Phase) -> list[Offer]:
    lesson = _lesson_offer(asked.prompt)
    if phase is Phase.TAUGHT:
        return [Offer(Command.MOVE_ON, "Go on; it is asked at the end", is_default=True), lesson]
    overrides = [] if asked.prompt.options else _grades(asked)
    overrides += _offers_in_place_of_a_grade(asked.prompt)
    return [Offer(Command.MOVE_ON, "Go on", is_default=True), *overrides, lesson]


def _offers_in_place_of_a_grade(prompt: Prompt) -> list[Offer]:
    if prompt.is_joint:
        return [Offer(Command.LOST_WAY, "I lost the way")]
    return [Offer(Command.SET_ASIDE, "Set aside")] if prompt.form == FACT else []


def _lesson_offer(prompt: Prompt) -> Offer:
    return Offer(Command.LESSON, "Lesson", prompt.station.number)


def _grades(quiz: Quiz, suggested: Grade | None = None) -> list[Offer]:
    offers = []
    for grade in Grade:
        label = "Lost" if grade is Grade.FUZZY and quiz.prompt.asks_object else grade.label
        # After a hint the higher grades still work, as Slow, but are not listed.
        is_listed = not quiz.hinted or grade <= Grade.SLOW
        offer = Offer(Command.GRADE, label, grade.value)
        offers.append(offer._replace(is_listed=is_listed, is_suggested=grade is suggested))
    return offers


def _feedback(quiz: Quiz, verdict: Verdict) -> Feedback:
    typed, is_right = f'"{quiz.typed}"', verdict.result == "right"
    if quiz.prompt.options:
        sentences = ["Right."] if is_right else [f"Wrong: {typed}.", "The right one is:"]
    elif not quiz.typed:
        sentences = ["You did not know."]
    elif is_right:
        sentences = [f"Right: {typed}."]
    elif verdict.result == "unsure":
        sentences = [f"Unsure about {typed}.", _mix_up(quiz, verdict), "You decide."]
    else:
        sentences = [f"Wrong: {typed}.", _mix_up(quiz, verdict)]
    return Feedback(verdict.result, " ".join(filter(None, sentences)))


def _mix_up(quiz: Quiz, verdict: Verdict) -> str:
    """Name the station that the answer belongs to, unless that would give away a question still to come."""
    if verdict.confused_with is None:
        return ""
    other = quiz.material.palace.station(verdict.confused_with)
    if any(prompt.station.number == other.number for prompt in quiz.prompts[quiz.position + 1 :]):
        return "That belongs to a station still to come."
    return f"You were thinking of {other.number}, {in_sentence(other.object)}: {other.concept}."
