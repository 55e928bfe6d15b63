"""Judges a typed answer as a fair teacher would. docs/judge.md gives the rules.

`words` splits text, `spelling` compares two words, `fit` an answer with one wording, and `marking`
weighs the fits of the station that was asked against those of the rivals that `index` finds.
`gist` says when part of a title will do, and `faults` what shows an answer to be wrong.
"""

from collections.abc import Iterable
from itertools import chain

from palace_tui.judge import dictionary
from palace_tui.judge.answer import Answer
from palace_tui.judge.forms import forms
from palace_tui.judge.index import Subject, index_of
from palace_tui.judge.marking import mark
from palace_tui.judge.words import title_words
from palace_tui.model.errors import UsageError
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Verdict

__all__ = ["LONGEST_ANSWER", "Subject", "judge", "warm_up"]

LONGEST_ANSWER = 1000
_WARMED = 100
"""How many stations have their wordings split ahead of time."""


def judge(
    palace: Palace, number: int, text: str, subject: Subject = "concept", wordings: Iterable[str] = ()
) -> Verdict:
    """Whether `text` names the station's concept, or its object. The learner has confirmed `wordings`."""
    station = palace.station(number)
    if subject not in ("concept", "object"):
        raise UsageError(f"There is no subject {subject!r}. Use 'concept' or 'object'.")
    if subject == "concept" and not station.concept:
        raise UsageError(f"Station {number} holds no concept yet, so it cannot be answered.")
    if len(text) > LONGEST_ANSWER:
        return Verdict("wrong")
    return mark(Answer(text, index_of(palace, subject)), station, wordings)


def warm_up(palace: Palace) -> None:
    """Does ahead of time the work that would slow the first verdicts. It changes none of them."""
    dictionary.load()
    for subject in ("concept", "object"):
        index = index_of(palace, subject)
        stations = list(filter(index.wordings_of, palace.stations[:_WARMED]))
        for wording in chain.from_iterable(map(index.wordings_of, stations)):
            for word in title_words(wording):
                forms(word.text)
        for station in stations[:1]:  # builds the index, and compiles the patterns for other scripts
            mark(Answer("naïve gues", index), station)
