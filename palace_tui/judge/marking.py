"""Weighs an answer against the station that was asked, and against every other."""

from collections.abc import Iterable

from palace_tui.judge.answer import Answer
from palace_tui.judge.faults import is_list, is_off_topic, is_scrap
from palace_tui.judge.fit import Fit, is_general
from palace_tui.judge.gist import has_concept
from palace_tui.judge.spelling import Likeness
from palace_tui.judge.vocabulary import ALTERNATIVES, NEGATIONS
from palace_tui.judge.words import literal, title_words
from palace_tui.model.palace import Station
from palace_tui.model.verdict import Verdict

RIGHT, UNSURE, WRONG = Verdict("right"), Verdict("unsure"), Verdict("wrong")

ESSAY = 20
"""With more words than this, and twice the longest wording, only the learner can mark an answer."""


def mark(answer: Answer, station: Station, confirmed: Iterable[str] = ()) -> Verdict:
    return _Marking(answer, station, confirmed).verdict()


class _Marking:
    def __init__(self, answer: Answer, station: Station, confirmed: Iterable[str]) -> None:
        self.answer = answer
        self.index = answer.index
        self.station = station
        self.wordings = (*self.index.wordings_of(station), *confirmed)
        self.title = self.wordings[0]

    def verdict(self) -> Verdict:
        answer = self.answer
        if any(map(answer.equals, self.wordings)):
            return RIGHT
        if answer.size > ESSAY and answer.size > 2 * max(len(title_words(each)) for each in self.wordings):
            return UNSURE
        for rival in self.rivals(answer.near.closest):
            if answer.equals(rival):
                return self.confused_with(rival)
        title = answer.fit(self.title)
        if title.complete and answer.suffices(title, is_title=True):
            return self.unless_outdone(title)
        if answer.gives_up and not (title.complete and title.found):
            return WRONG
        own = self.own_fits()
        if enough := [each for each in own if answer.suffices(own[each], each == self.title)]:
            fits = map(answer.fit, enough)
            return self.unless_outdone(max(fits, key=lambda each: (each.closeness, each.likeness)))
        return self.find_fault(max(own.values(), key=lambda each: each.closeness), own[self.title])

    def own_fits(self) -> dict[str, Fit]:
        """A word that the station accounts for in some other way, such as its object, is not extra."""
        texts = filter(None, (*self.wordings, self.station.object, self.station.concept))
        known = {
            pair.typed.text
            for text in texts
            for pair in self.answer.fit(text).found
            if pair.likeness >= Likeness.SLIP and not pair.typed.exact and pair.typed.text not in NEGATIONS
        }
        return {wording: _excusing(self.answer.fit(wording), known) for wording in self.wordings}

    def unless_outdone(self, own: Fit) -> Verdict:
        """The answer would do for this station. It stands unless it does as well for another."""
        if self.is_only_object(own):
            return UNSURE if own.complete and not self.answer.fit(self.station.object).complete else WRONG
        whole = not own.missing and not own.extra
        if whole and own.likeness == Likeness.SAME and len(own.found) == len(own.answer):
            return RIGHT
        verdict = RIGHT
        for rival in self.rivals(self.answer.near.closest):
            other = self.answer.fit(rival)
            if not other.sound or other.extra or other.likeness < own.likeness:
                continue
            if not other.missing and len(other.found) > len(own.found) and own.complete:
                return self.confused_with(rival)  # what was filler here is part of that wording
            if whole and own.likeness == Likeness.SAME:
                continue
            if not other.missing and self.index.is_title(rival):
                return UNSURE if whole and other.likeness == own.likeness else self.confused_with(rival)
            if own.complete and not own.extra:
                verdict = UNSURE if other.complete and other.likeness > own.likeness else verdict
            elif other.complete or self.index.is_title(rival):
                verdict = UNSURE
        return verdict

    def find_fault(self, own: Fit, title: Fit) -> Verdict:
        """The answer is not plainly right. It is wrong only if something shows that it is."""
        rivals = self.rivals(self.answer.near.wordings)
        if self.is_only_object(own) or self.is_list_of_guesses(own, rivals):
            return WRONG
        fits = [self.answer.fit(wording) for wording in self.wordings]
        best = max(each.closeness for each in fits)
        refuted = any(self.is_refuted(each) and each.closeness >= best - 0.2 for each in fits)
        if rivals and self.means(rival := max(rivals, key=self.claim), own, refuted):
            clash = self.answer.is_initials_of(self.title) and not self.answer.fit(rival).complete
            return UNSURE if clash else self.confused_with(rival)
        if refuted or is_off_topic(self.answer, self.station, fits):
            return WRONG
        return WRONG if self.index.subject == "concept" and (is_scrap(title) or is_list(title)) else UNSURE

    def claim(self, rival: str) -> tuple[bool, float, Likeness, bool]:
        found, is_title = self.answer.fit(rival), self.index.is_title(rival)
        return self.answer.suffices(found, is_title), found.closeness, found.likeness, is_title

    def means(self, rival: str, own: Fit, refuted: bool) -> bool:
        """Whether the answer is that other station's, rather than a try at this one."""
        other, title = self.answer.fit(rival), self.answer.fit(self.title)
        if not other.sound or not other.telling:
            return False
        if other.extra:
            return other.complete and other.explained > max(0.5, own.explained)
        if not other.missing and self.index.is_title(rival):
            return True
        beside_the_point = bool(title.extra) or refuted or not title.found
        return beside_the_point and (other.complete or other.closeness > own.closeness)

    def is_refuted(self, own: Fit) -> bool:
        """In a longer answer, a look-alike word may be there by chance."""
        others = sum(not word.exact and word.text not in NEGATIONS for word in own.extra)
        return own.contradicts and (others <= 1 + bool(own.found) or self.answer.strict)

    def is_list_of_guesses(self, own: Fit, rivals: list[str]) -> bool:
        """It offers other stations too, or other numbers. After an "or", one is enough."""
        either = bool(own.found) and any(word.text in ALTERNATIVES for word in self.answer.words)
        numbers = sum(word.text.isdigit() for word in own.extra)
        if numbers >= (1 if either else 3) and own.complete and any(w.text.isdigit() for w in own.title):
            return True
        fewest = 1 if either else 2 if own.found else 3
        extra = {word.text for word in own.extra}
        if len(extra) < fewest:
            return False
        guesses = set()
        for other in map(self.answer.fit, rivals):
            typed = frozenset(pair.typed.text for pair in other.found)
            if other.sound and typed <= extra and has_concept(other):
                guesses.add(typed)
        apart = sum(not any(guess < larger for larger in guesses) for guess in guesses)
        return apart >= fewest and len(frozenset().union(*guesses)) >= 0.6 * len(extra)

    def is_only_object(self, own: Fit) -> bool:
        if self.index.subject == "object":
            return False
        named = self.answer.fit(self.station.object)
        in_concept = {pair.typed.text for pair in own.found if pair.likeness >= Likeness.SLIP}
        # Capitals mark an acronym that the answer spelt out, which takes more than reading the object.
        beyond = any(pair.typed.text not in in_concept and not pair.typed.capitals for pair in named.found)
        return named.sound and not named.extra and beyond

    def rivals(self, wordings: list[str]) -> list[str]:
        """Those that belong to another station, unless it holds the same thing."""
        title = literal(self.title)
        return [
            wording
            for wording in wordings
            if wording not in self.wordings
            and any(
                literal(self.index.wordings_of(other)[0]) != title for other in self.index.holders(wording)
            )
        ]

    def confused_with(self, rival: str) -> Verdict:
        nearest = min(self.index.holders(rival), key=lambda other: abs(other.number - self.station.number))
        return Verdict("wrong", nearest.number)


def _excusing(own: Fit, known: set[str]) -> Fit:
    # "Diffusion models" is diffusion, but "embedded systems" are no embeddings.
    verbatim = (own.complete or len(own.found) > 2) and all(
        a.text.rstrip("s") == b.text.rstrip("s") for a, b, _ in own.found
    )
    extra = (word for word in own.extra if word.text not in known and not (verbatim and is_general(word)))
    return own._replace(extra=tuple(extra))
