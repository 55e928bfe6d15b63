"""The judge's rules. `MATCHERS`, at the foot of this file, lists them in the order that they are tried.

A matcher looks at an attempt and returns a ruling, or None to leave it to the next. Above the matchers
is `Attempt`, which holds what several of them need to know.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from palace_tui.judge.answer import Answer
from palace_tui.judge.fit import Fit
from palace_tui.judge.language import ALTERNATIVES, NEGATIONS, is_english
from palace_tui.judge.spelling import Likeness
from palace_tui.judge.sufficiency import is_decisive, is_one_common_word, names_concept
from palace_tui.judge.words import Word, fold, literal, tidy, title_words
from palace_tui.model.palace import Station
from palace_tui.model.verdict import Verdict

RIGHT, UNSURE, WRONG = Verdict("right"), Verdict("unsure"), Verdict("wrong")

LONGEST_ANSWER = 1000
"""An answer of more characters than this was probably pasted by mistake."""
ESSAY_LENGTH = 20
"""An answer of more words than this is an essay, unless the station's own wordings are long."""
_NEARLY_AS_CLOSE = 0.2
"""A contradiction counts only in a wording whose closeness is within this of the closest one's."""
_MOSTLY_GUESSES = 0.6
"""In a list of guesses, at least this share of the extra words name other stations."""
_STEM_LENGTH = 5
_SHORTEST_GIBBERISH = 4
_KEYBOARD_ROWS = "qwertyuiop asdfghjkl zxcvbnm azertyuiop qwertzuiop lkjhgfdsa"
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{7}|(.{1,3})\1\1|^[asdfghjkl]{6,}$")


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str
    """Why, for whoever works on the judge. The learner never sees it."""


class Attempt:
    """An answer given at a station. A rival is a wording of any other station."""

    def __init__(self, answer: Answer, station: Station, confirmed: Iterable[str]) -> None:
        self.answer = answer
        self.index = answer.index
        self.station = station
        self.wordings = (*self.index.wordings_of(station), *confirmed)
        self.title = self.wordings[0]

    @property
    def title_fit(self) -> Fit:
        return self.answer.fit(self.title)

    @property
    def fits(self) -> list[Fit]:
        return [self.answer.fit(wording) for wording in self.wordings]

    @cached_property
    def lenient_fits(self) -> dict[str, Fit]:
        """The fit of each wording, excusing extra words from the other wordings or the object."""
        known = set()
        for text in filter(None, (*self.wordings, self.station.object, self.station.concept)):
            for pair in self.answer.fit(text).found:
                if pair.likeness >= Likeness.TYPO and not pair.typed.exact:
                    known.add(pair.typed.text)
        return {wording: _excuse(self.answer.fit(wording), known - NEGATIONS) for wording in self.wordings}

    @cached_property
    def sufficient_fit(self) -> Fit | None:
        """The best fit that would be right if the palace had no other station."""
        if self.title_fit.complete and self.answer.suffices(self.title_fit, is_title=True):
            return self.title_fit
        sufficient = [
            fit
            for wording, fit in self.lenient_fits.items()
            if self.answer.suffices(fit, is_title=wording == self.title)
        ]
        return max(sufficient, key=lambda fit: (fit.closeness, fit.likeness), default=None)

    @cached_property
    def best_fit(self) -> Fit:
        return self.sufficient_fit or max(self.lenient_fits.values(), key=lambda fit: fit.closeness)

    @cached_property
    def contradiction(self) -> str | None:
        """How the answer contradicts one of the wordings that it comes closest to, if it does."""
        least_closeness = max(fit.closeness for fit in self.fits) - _NEARLY_AS_CLOSE
        for fit in self.fits:
            # Among many other words, a look-alike may be there by chance.
            other_words = [word for word in fit.extra if not word.exact and word.text not in NEGATIONS]
            most_other_words = 2 if fit.found else 1
            is_brief = len(other_words) <= most_other_words
            if fit.contradiction and fit.closeness >= least_closeness and (is_brief or self.answer.strict):
                return fit.contradiction
        return None

    @cached_property
    def shares_nothing(self) -> bool:
        """The answer has no distinctive word of any of the station's wordings."""
        return not any(fit.found and fit.distinctive for fit in self.fits)

    @cached_property
    def key_words(self) -> list[Word]:
        return [word for word in self.answer.words if not word.minor and not word.generic]

    @cached_property
    def rivals(self) -> list[str]:
        """The rivals that share most with the answer, best first."""
        return [wording for wording in self.answer.candidates.wordings if self._is_rival(wording)]

    @cached_property
    def closest_rivals(self) -> list[str]:
        return [wording for wording in self.answer.candidates.closest if self._is_rival(wording)]

    def confused_with(self, rival: str) -> Verdict:
        """Return a wrong verdict that names the nearest station with this wording."""
        numbers = [station.number for station in self.index.stations_with(rival)]
        return Verdict("wrong", min(numbers, key=lambda number: abs(number - self.station.number)))

    def _is_rival(self, wording: str) -> bool:
        """Say whether a wording belongs to a station that holds something other than this one does."""
        if wording in self.wordings:
            return False
        titles = (self.index.wordings_of(station)[0] for station in self.index.stations_with(wording))
        return any(literal(title) != literal(self.title) for title in titles)


def _excuse(fit: Fit, known: set[str]) -> Fit:
    """Return a fit without the extra words that do no harm."""
    extra = [word for word in fit.extra if word.text not in known]
    # "Diffusion models" is diffusion, but "embedded systems" are no embeddings.
    is_verbatim = all(pair.typed.text.rstrip("s") == pair.wanted.text.rstrip("s") for pair in fit.found)
    if is_verbatim and (fit.complete or len(fit.found) > 2):
        extra = [word for word in extra if not word.generic]
    return fit._replace(extra=tuple(extra))


# What is plain at a glance


def too_long(attempt: Attempt) -> Ruling | None:
    if len(attempt.answer.text) > LONGEST_ANSWER:
        return Ruling(WRONG, "It is too long to be an answer.")
    return None


def exact_wording(attempt: Attempt) -> Ruling | None:
    if any(map(attempt.answer.equals, attempt.wordings)):
        return Ruling(RIGHT, "It is one of the station's wordings.")
    return None


def essay(attempt: Attempt) -> Ruling | None:
    longest_wording = max(len(title_words(wording)) for wording in attempt.wordings)
    if attempt.answer.length > max(ESSAY_LENGTH, 2 * longest_wording):
        return Ruling(UNSURE, "It has so many words that only the learner can mark it.")
    return None


def exact_rival(attempt: Attempt) -> Ruling | None:
    for rival in attempt.closest_rivals:
        if attempt.answer.equals(rival):
            return Ruling(attempt.confused_with(rival), "It is another station's wording.")
    return None


def giving_up(attempt: Attempt) -> Ruling | None:
    has_title = attempt.title_fit.complete and attempt.title_fit.found  # the concept may be "Nothing"
    if attempt.answer.gives_up and not has_title:
        return Ruling(WRONG, "It gives up.")
    return None


def only_the_object(attempt: Attempt) -> Ruling | None:
    if attempt.index.subject == "object":
        return None
    own, of_object = attempt.best_fit, attempt.answer.fit(attempt.station.object)
    in_concept = {pair.typed.text for pair in own.found if pair.likeness >= Likeness.TYPO}
    # A typed word has capitals only if it spelt out an acronym, which takes more than reading the object.
    copied = [
        pair for pair in of_object.found if pair.typed.text not in in_concept and not pair.typed.capitals
    ]
    if not copied or not of_object.reliable or of_object.extra:
        return None
    if attempt.sufficient_fit and own.complete and not of_object.complete:
        return Ruling(UNSURE, "It has the concept, but may have been read from the object.")
    return Ruling(WRONG, "It only names the object.")


# An answer that would do for this station is right, unless it does as well for another


def same_words(attempt: Attempt) -> Ruling | None:
    own = attempt.sufficient_fit
    if own and own.word_for_word and own.likeness == Likeness.SAME and len(own.found) == len(own.answer):
        return Ruling(RIGHT, "It has the words of a wording, and no others.")
    return None


def rival_fits_better(attempt: Attempt) -> Ruling | None:
    own = attempt.sufficient_fit
    if own is None:
        return None
    for rival, other in _contenders(attempt, own):
        if other.missing:
            continue
        if own.complete and len(other.found) > len(own.found):
            return Ruling(attempt.confused_with(rival), "What is filler here is part of another's wording.")
        if attempt.index.is_title(rival) and not (own.word_for_word and other.likeness == own.likeness):
            return Ruling(attempt.confused_with(rival), "It is closer to the whole of another title.")
    return None


def rival_fits_as_well(attempt: Attempt) -> Ruling | None:
    own = attempt.sufficient_fit
    if own is None or (own.word_for_word and own.likeness == Likeness.SAME):
        return None
    for rival, other in _contenders(attempt, own):
        is_title = attempt.index.is_title(rival)
        if own.complete and not own.extra:
            ties = (is_title and not other.missing) or (other.complete and other.likeness > own.likeness)
        else:
            ties = is_title or other.complete
        if ties:
            return Ruling(UNSURE, "It would do for another station too.")
    return None


def enough_of_a_wording(attempt: Attempt) -> Ruling | None:
    own = attempt.sufficient_fit
    if own is None:
        return None
    if own.extra:
        return Ruling(RIGHT, "It is the whole title, with a remark.")
    if not own.complete:
        return Ruling(RIGHT, "It is a distinctive part of the title.")
    return Ruling(RIGHT, "It is a wording, but for typos, filler or what is in brackets.")


def _contenders(attempt: Attempt, own: Fit) -> list[tuple[str, Fit]]:
    """Return the rivals that account for all of the answer, and spell it at least as closely as `own`."""
    fits = [(rival, attempt.answer.fit(rival)) for rival in attempt.closest_rivals]
    return [
        (rival, fit) for rival, fit in fits if fit.reliable and not fit.extra and fit.likeness >= own.likeness
    ]


# Any other answer is wrong only if something shows that it is


def several_numbers(attempt: Attempt) -> Ruling | None:
    own = attempt.best_fit
    if not own.complete or not any(word.text.isdigit() for word in own.needed):
        return None
    other_numbers = [word for word in own.extra if word.text.isdigit()]
    fewest_guesses = 1 if _offers_alternative(attempt) else 3
    if len(other_numbers) >= fewest_guesses:
        return Ruling(WRONG, "It guesses at several numbers.")
    return None


def several_stations(attempt: Attempt) -> Ruling | None:
    if _offers_alternative(attempt):
        fewest_guesses = 1
    elif attempt.best_fit.found:
        fewest_guesses = 2
    else:
        fewest_guesses = 3
    extra = {word.text for word in attempt.best_fit.extra}
    guesses = set()
    for other in map(attempt.answer.fit, attempt.rivals):
        typed = frozenset(pair.typed.text for pair in other.found)
        if other.reliable and typed <= extra and names_concept(other):
            guesses.add(typed)
    # A guess whose words are all part of a longer guess is not counted again.
    distinct = [guess for guess in guesses if not any(guess < larger for larger in guesses)]
    words_guessed = {word for guess in guesses for word in guess}
    if len(distinct) >= fewest_guesses and len(words_guessed) >= _MOSTLY_GUESSES * len(extra):
        return Ruling(WRONG, "It guesses at several stations.")
    return None


def means_a_rival(attempt: Attempt) -> Ruling | None:
    answer = attempt.answer

    def strength(rival: str) -> tuple[bool, float, Likeness, bool]:
        fit, is_title = answer.fit(rival), attempt.index.is_title(rival)
        return answer.suffices(fit, is_title), fit.closeness, fit.likeness, is_title

    rival = max(attempt.rivals, key=strength, default=None)
    if rival is None or not _is_meant(attempt, rival):
        return None
    if answer.is_initials_of(attempt.title) and not answer.fit(rival).complete:
        return Ruling(UNSURE, "It is the title's initials, but also a word of another station.")
    return Ruling(attempt.confused_with(rival), "It means another station.")


def contradiction(attempt: Attempt) -> Ruling | None:
    if attempt.contradiction:
        return Ruling(WRONG, attempt.contradiction)
    return None


def says_nothing(attempt: Attempt) -> Ruling | None:
    if attempt.shares_nothing and all(_is_gibberish(word.written) for word in attempt.key_words):
        return Ruling(WRONG, "It has only filler, generic words or keys hit at random.")
    return None


def no_date(attempt: Attempt) -> Ruling | None:
    title = attempt.title_fit
    if attempt.index.subject == "object" or not attempt.shares_nothing or title.found:
        return None
    if _has_year(title) and not any(word.exact for word in attempt.key_words):
        return Ruling(WRONG, "The title has a year, and it has no number and no word in common.")
    return None


def no_listed_synonym(attempt: Attempt) -> Ruling | None:
    station = attempt.station
    if attempt.index.subject == "object" or not attempt.index.palace.lists_synonyms:
        return None
    if _has_year(attempt.title_fit):  # such a title is for `no_date` to rule on
        return None
    hint_and_image = fold(tidy(f"{station.hint} {station.image}"))
    echoes_them = any(word.text[:_STEM_LENGTH] in hint_and_image for word in attempt.key_words)
    if attempt.shares_nothing and not echoes_them:
        return Ruling(WRONG, "It has nothing in common with the listed wordings, the hint or the image.")
    return None


def one_common_word(attempt: Attempt) -> Ruling | None:
    if attempt.index.subject == "concept" and is_one_common_word(attempt.lenient_fits[attempt.title]):
        return Ruling(WRONG, "It is one common word of a long title.")
    return None


def title_among_guesses(attempt: Attempt) -> Ruling | None:
    if attempt.index.subject == "object":
        return None
    title = attempt.lenient_fits[attempt.title]
    alternatives = [word for word in title.answer if word.text in ALTERNATIVES]
    if alternatives and title.complete and any(map(is_decisive, title.extra)):
        return Ruling(WRONG, "It offers both the title and its opposite.")
    other_items = {word.item for word in title.extra} - {pair.typed.item for pair in title.found}
    item_lengths = Counter(word.item for word in title.answer if not word.minor)
    items_are_short = all(length <= 2 for length in item_lengths.values())
    title_is_one_item = len({word.item for word in title.needed}) == 1
    is_list = len(alternatives) >= 2 or (title.complete and title_is_one_item and items_are_short)
    if is_list and len(other_items) >= 2:
        return Ruling(WRONG, "It is a list of three guesses or more.")
    return None


def _offers_alternative(attempt: Attempt) -> bool:
    """Say whether the answer has something of this station, and an "or"."""
    return bool(attempt.best_fit.found) and any(word.text in ALTERNATIVES for word in attempt.answer.words)


def _is_meant(attempt: Attempt, rival: str) -> bool:
    """Say whether the answer is a rival, rather than a poor try at this station."""
    own, other = attempt.best_fit, attempt.answer.fit(rival)
    if not other.reliable or not other.distinctive:
        return False
    if other.extra:
        return other.complete and other.share_of_answer > max(0.5, own.share_of_answer)
    if not other.missing and attempt.index.is_title(rival):
        return True
    is_part_of_title = attempt.title_fit.found and not attempt.title_fit.extra and not attempt.contradiction
    return not is_part_of_title and (other.complete or other.closeness > own.closeness)


def _has_year(fit: Fit) -> bool:
    """Say whether a wording has a number of three digits or more, outside brackets."""
    return any(word.text.isdigit() and len(word.text) >= 3 and not word.bracketed for word in fit.needed)


def _is_gibberish(text: str) -> bool:
    if text == "qwerty":  # the dictionary has it
        return True
    if len(text) < _SHORTEST_GIBBERISH or not (text.isascii() and text.isalpha()) or is_english(text):
        return False
    return text[:_SHORTEST_GIBBERISH] in _KEYBOARD_ROWS or bool(_UNPRONOUNCEABLE.search(text))


MATCHERS: tuple[Callable[[Attempt], Ruling | None], ...] = (
    # What is plain at a glance.
    too_long,
    exact_wording,
    essay,
    exact_rival,
    giving_up,
    only_the_object,
    # An answer that would do for this station is right, unless it does as well for another.
    same_words,
    rival_fits_better,
    rival_fits_as_well,
    enough_of_a_wording,
    # Any other answer is wrong only if something shows that it is.
    several_numbers,
    several_stations,
    means_a_rival,
    contradiction,
    says_nothing,
    no_date,
    no_listed_synonym,
    one_common_word,
    title_among_guesses,
)


def rule(answer: Answer, station: Station, confirmed: Iterable[str] = ()) -> Ruling:
    """Return the first ruling that a matcher gives. `confirmed` holds the learner's own wordings."""
    attempt = Attempt(answer, station, confirmed)
    for matcher in MATCHERS:
        if ruling := matcher(attempt):
            return ruling
    return Ruling(UNSURE, "Nothing shows it to be right or wrong.")
