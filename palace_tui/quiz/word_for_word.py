"""What `spelling: exact` adds to a question and its answer: a cue, first letters and the differences."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from palace_tui.model.pages import Asking, Feedback, Meaning, Revealed, Solution
from palace_tui.model.palace import Palace, Station
from palace_tui.model.passage import first_letters, last_line, length_of, letters_of, words_of
from palace_tui.model.text import in_sentence, with_stop
from palace_tui.model.verdict import Stretch, Verdict
from palace_tui.model.view import View
from palace_tui.quiz.state import CONTRAST, Quiz

_letters = cache(letters_of)  # every passage still to come is looked at for each question


def adapt(view: View, quiz: Quiz) -> View:
    """Return the view of a quiz with its concept asked, or answered, as a passage."""
    prompt, page = quiz.prompt, view.page
    if prompt.form.subject != "concept":
        return view
    if isinstance(page, Asking):
        hint = _hint(prompt.station) if quiz.hinted else ""
        page = question(page, prompt.station, quiz.takes_text)._replace(hint=hint, cue=_cue_in(quiz))
        if prompt.is_joint:
            page = page._replace(ask=f"What does the next place hold? {page.ask}")
    elif isinstance(page, Revealed):
        # The question and the hint make way for the passage, which may be long.
        solution = answer(page.solution, prompt.station, quiz.typed, quiz.verdict)
        feedback = page.feedback
        if quiz.verdict and quiz.typed and quiz.verdict.result != "unsure":
            feedback = _feedback(quiz.verdict, solution, quiz)
        page = page._replace(ask="", hint="", feedback=feedback, solution=solution)
    return view._replace(page=page, text_wanted="The words" if view.text_wanted else "")


def question(page: Asking, station: Station, typing: bool) -> Asking:
    length = length_of(station.passage)
    what = f"its {length.lines} lines" if length and length.lines > 1 else "it"
    if typing:
        return page._replace(ask=f"Type {what}, word for word.", length=length)
    return page._replace(ask=f"Say {what} aloud, word for word.")


def answer(solution: Solution, station: Station, typed: str, verdict: Verdict | None) -> Solution:
    """Return the solution, with the differences if a typed passage was missed."""
    if isinstance(solution, Meaning) and typed and verdict and verdict.result == "wrong":
        return solution._replace(differences=differences(typed, station))
    return solution


def cue(palace: Palace, station: Station, to_come: Iterable[Station] = ()) -> str:
    """Return the line before a station's passage, or "" if that would give away one that is to come."""
    earlier = (palace.station(number) for number in range(station.number - 1, palace.start - 1, -1))
    before = next((each for each in earlier if each.concept), None)
    if before is None:
        return ""
    line = last_line(before.passage)
    letters = _letters(line)
    for each in to_come:
        for passage in (each.concept, *each.accept):
            may_overlap = letters in _letters(passage) or _letters(passage) in letters  # a quick first test
            if may_overlap and _gives_away(line, passage):
                return ""
    return f"After: {line}"


def differences(typed: str, station: Station) -> tuple[Stretch, ...]:
    from palace_tui.judge import differences as lining_up  # slow to load, and only typing needs it

    return lining_up.differences(typed, station)


def _cue_in(quiz: Quiz) -> str:
    if not quiz.gives_cues or quiz.prompt.form == CONTRAST:
        return ""
    to_come = (prompt.station for prompt in quiz.prompts[quiz.position :] if prompt.form.subject == "concept")
    return cue(quiz.material.palace, quiz.prompt.station, to_come)


def _hint(station: Station) -> str:
    letters = first_letters(station.passage)
    if station.hint:
        return f"Hint: {station.hint}\n{letters}"
    return f"Hint:\n{letters}" if "\n" in letters else f"Hint: {letters}"


def _feedback(verdict: Verdict, solution: Solution, quiz: Quiz) -> Feedback:
    """Count the differences. The typed text is not repeated, since they show it."""
    if verdict.result == "right" or not isinstance(solution, Meaning):
        return Feedback(verdict.result, "Right, word for word.")
    counts: Counter[str] = Counter()
    for stretch in solution.differences:
        counts[stretch.kind] += stretch.words
    kinds = [f"{counts[kind]:,} {kind}" for kind in ("missing", "wrong", "extra") if counts[kind]]
    sentence = f"Not word for word: {', '.join(kinds)}."
    if verdict.confused_with is not None:
        sentence += f" {_mix_up(quiz, quiz.material.palace.station(verdict.confused_with))}"
    return Feedback(verdict.result, sentence)


def _mix_up(quiz: Quiz, other: Station) -> str:
    if any(prompt.station.number == other.number for prompt in quiz.prompts[quiz.position + 1 :]):
        return "That belongs to a station still to come."
    return with_stop(f"You were thinking of {other.number}, {in_sentence(other.object)}")


def _gives_away(line: str, passage: str) -> bool:
    """Say whether the line is part of the passage, as a refrain is, or holds all of it."""
    if _letters(line) == _letters(passage):
        return True
    return _spaced(line) in _spaced(passage) or _spaced(passage) in _spaced(line)


def _spaced(text: str) -> str:
    return f" {' '.join(word.letters for word in words_of(text))} "
