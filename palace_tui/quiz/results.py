"""How prompts ended, as the rows of a list of results."""

from collections.abc import Iterator

from palace_tui.model.pages import ResultRow
from palace_tui.model.palace import Palace
from palace_tui.model.text import in_sentence, with_stop
from palace_tui.quiz import wording
from palace_tui.quiz.state import FACT, NEIGHBOURS, PLACE, RECALL, WHERE, Material, Outcome, Quiz
from palace_tui.quiz.word_for_word import answer

_MISSES = {PLACE: "Lost the way", FACT: "Missed a fact", WHERE: "Wrong place", NEIGHBOURS: "Wrong order"}
_SLIPPING = "It keeps slipping. An image of your own would help."


def hitch_rows(quiz: Quiz, slipping: int | None) -> Iterator[ResultRow]:
    """Yield a row for each hitch. `slipping` is a station that keeps being missed."""
    for outcome in quiz.outcomes():
        if outcome.is_hitch:
            row = outcome_row(outcome, quiz.material)
            if row.number == slipping and outcome.prompt.form == RECALL:
                row = row._replace(remark="Keeps slipping", advice=f"{row.advice} {_SLIPPING}".strip())
            yield row


def outcome_row(outcome: Outcome, material: Material) -> ResultRow:
    prompt, station = outcome.prompt, outcome.prompt.station
    # A place is remembered by what happens there, so its row shows the station's meaning.
    answered = prompt._replace(form=RECALL) if prompt.asks_object else prompt
    row = ResultRow(
        number=station.number,
        name=station.object,
        result="right",
        remark="",
        ask=prompt.ask,
        reply=outcome.typed,
        solution=wording.solution(answered, material),
    )
    if material.palace.exact_spelling and prompt.form.subject == "concept" and row.solution:
        row = row._replace(reply="", solution=answer(row.solution, station, outcome.typed, outcome.verdict))
    if outcome.missed:
        meant = outcome.verdict.confused_with if outcome.verdict else None
        remark = _MISSES.get(prompt.form, "" if meant is None else "Mixed up")
        return row._replace(result="wrong", remark=remark, advice=mix_up_advice(material.palace, meant))
    return row._replace(result="unsure", remark="Needed a hint") if outcome.hinted else row


def mix_up_advice(palace: Palace, meant: int | None) -> str:
    if meant is None:
        return ""
    return with_stop(f"You were thinking of {meant}, {in_sentence(palace.station(meant).object)}")
