"""Which station a line of a recital names, when nothing was asked."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from palace_tui.judge import LONGEST_ANSWER
from palace_tui.judge.answer import Answer
from palace_tui.judge.index import Subject, index_of
from palace_tui.judge.marking import ESSAY, RIGHT, UNSURE, WRONG, mark
from palace_tui.judge.words import literal
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Verdict

_BULLET = re.compile(r"^(?:[-–+>] +|[*•·] *)?(?:[#(]?\d+(?:[.):、](?!\d)|[.):]? +[-–] | *\t|[.):] ) *)?")
_BARE_NUMBER = re.compile(r"^(?:#?\d+ +|-(?=\D))")
_DIVIDER = re.compile(r"\s*(?:[:：\t→—]|[-=]>|\s[-–=]\s)\s*")


class Mention(NamedTuple):
    line: str
    numbers: frozenset[int] = frozenset()
    """The stations that it names: several, if they share a wording."""
    concept: str = ""
    """The part of the line that is offered as a concept."""
    recited: bool = False
    """Whether that is the concept of those stations."""


class Reader:
    def __init__(self, palace: Palace, confirmed: Mapping[int, Sequence[str]]) -> None:
        self._palace = palace
        self._confirmed = confirmed
        self._answers: dict[tuple[str, Subject], Answer] = {}
        self._known: dict[str, set[int]] = defaultdict(set)
        for number, wordings in confirmed.items():
            station = palace.station(number)
            for wording in (station.concept, *wordings) if station.concept else ():
                self._known[literal(wording)].add(number)

    def read(self, line: str) -> Mention:
        line = line.strip()
        if len(line) > LONGEST_ANSWER:
            return Mention(line)
        # A leading number may count the lines, or belong to the concept: "14 July 1789".
        bare = _BULLET.sub("", line) or line
        readings = [line] if literal(line) in self._known else [bare, _BARE_NUMBER.sub("", bare)]
        for text in dict.fromkeys(readings):
            if (mention := self._read(line, text)).numbers:
                return mention
        return Mention(line, concept=bare)

    def verdict(self, mention: Mention, number: int) -> Verdict:
        station = self._palace.station(number)
        if not station.concept or not mention.concept:
            return WRONG
        return mark(self._answer(mention.concept, "concept"), station, self._confirmed[number])

    def closeness(self, mention: Mention, number: int) -> float:
        station = self._palace.station(number)
        answers = self._answer(mention.concept, "concept"), self._answer(mention.concept, "object")
        return max(each.fit(w).closeness for each in answers for w in each.index.wordings_of(station))

    def _read(self, line: str, text: str) -> Mention:
        if known := self._known.get(literal(text)):
            return Mention(line, frozenset(known), text, recited=True)
        halves = _DIVIDER.split(text, maxsplit=1)
        sides = [(halves[0], halves[1]), (halves[1], halves[0])] if len(halves) == 2 else []
        for place, idea in sides:
            if both := self._named(place, "object") & self._named(idea, "concept"):
                return Mention(line, both, idea, recited=True)
        if concepts := self._named(text, "concept"):
            return Mention(line, concepts, text, recited=True)
        for place, idea in [*sides[:1], (text, ""), *sides[1:]]:
            if objects := self._named(place, "object"):
                return Mention(line, objects, idea)
        for _, idea in sides[:1]:
            return Mention(line, self._named(idea, "concept"), idea, recited=True)
        return Mention(line)

    def _named(self, text: str, subject: Subject) -> frozenset[int]:
        if subject == "concept" and (known := self._known.get(literal(text))):
            return frozenset(known)
        answer = self._answer(text, subject)
        numbers: set[int] = set()
        for wording in answer.near.closest if answer.size <= 2 * ESSAY else ():
            found = answer.fit(wording)
            if (found.sound and (found.complete or found.explained >= 0.5)) or answer.equals(wording):
                stations = answer.index.holders(wording)
                verdict = mark(answer, stations[0])
                # A word that several objects share names them all, and the order settles which.
                shared = subject == "object" and verdict == UNSURE and answer.suffices(found, is_title=True)
                if verdict == RIGHT or shared:
                    numbers.update(station.number for station in stations)
        return frozenset(numbers)

    def _answer(self, text: str, subject: Subject) -> Answer:
        if (text, subject) not in self._answers:
            self._answers[text, subject] = Answer(text, index_of(self._palace, subject))
        return self._answers[text, subject]
