"""Work out how an answer fits one wording: what it has, what it leaves out, and what it adds."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from palace_tui.judge.language import DIRECTIONS, FOREIGN_ARTICLES, NEGATIONS
from palace_tui.judge.spelling import Likeness, is_typo_for_function_word
from palace_tui.judge.words import YEAR_DIGITS, Word

_UNITS = frozenset("%$€£")
_GENERIC_WEIGHT = 0.4
"""A word such as "theory" counts for this much of any other."""
_DOUBTFUL_WEIGHT = 0.6
"""A word that may not be the wanted one counts for this much of one that is."""

Compare = Callable[[Word, Word], Likeness]


class Pair(NamedTuple):
    typed: Word
    wanted: Word
    likeness: Likeness
    typed_at: int
    """The position of the typed word in the answer."""
    wanted_at: int
    """The position of the wanted word among the wording's needed words."""


class Fit(NamedTuple):
    """The result of comparing an answer with one wording, word by word."""

    answer: tuple[Word, ...]
    needed: tuple[Word, ...]
    """The words of the wording, less its function words."""
    found: tuple[Pair, ...]
    """The typed words that stand for needed ones, in the order that they were typed."""
    missing: tuple[Word, ...]
    extra: tuple[Word, ...]
    """The typed words that are neither filler nor in the wording."""
    contradiction: str | None
    """How the answer contradicts the wording, if it does."""
    muddled: bool
    """The answer has a negation, another order or another article, where that may matter."""

    @property
    def likeness(self) -> Likeness:
        """The likeness of the pair that is least alike."""
        return min((pair.likeness for pair in self.found), default=Likeness.UNRELATED)

    @property
    def reliable(self) -> bool:
        """The answer shares something with the wording, and none of that is in doubt."""
        return self.likeness >= Likeness.TYPO and not self.contradiction and not self.muddled

    @property
    def found_words(self) -> list[Word]:
        """The needed words that the answer has."""
        return [pair.wanted for pair in self.found]

    @property
    def missing_unbracketed(self) -> list[Word]:
        """The missing words, except those in brackets."""
        return [word for word in self.missing if not word.bracketed]

    @property
    def complete(self) -> bool:
        """The answer has all of the wording, except perhaps what is in brackets."""
        return not self.missing_unbracketed

    @property
    def word_for_word(self) -> bool:
        return not self.missing and not self.extra

    @property
    def distinctive(self) -> bool:
        """The answer has more of the wording than a word such as "theory"."""
        return self.complete or any(not word.generic for word in self.found_words)

    @property
    def share_of_wording(self) -> float:
        """How much of the wording is in the answer, from 0 to 1."""
        return _share(self.found, self.missing_unbracketed)

    @property
    def share_of_answer(self) -> float:
        """How much of the answer is in the wording, from 0 to 1."""
        return _share(self.found, self.extra)

    @property
    def closeness(self) -> float:
        """A score from 0 to 1, in which adding words costs more than leaving them out."""
        return self.share_of_answer * (1 + self.share_of_wording) / 2


def fit(answer: Sequence[Word], wording: Sequence[Word], compare: Compare, strict: bool) -> Fit:
    needed = [word for word in wording if not word.minor]
    pairs = _trust_close_pairs(_pair_up(answer, needed, compare))
    found = [pair for pair in pairs if pair.likeness > Likeness.CONTRARY]
    found_at = {pair.wanted_at for pair in found}
    missing = [word for position, word in enumerate(needed) if position not in found_at]
    extra = _extra_words(answer, wording, found)
    if found and not strict:
        extra = _without_grammar(extra, wording, found)
    negated = _adds_negation(answer, needed, found)

    contradiction = None
    if len(found) < len(pairs):
        contradiction = "It has an opposite, or another word that looks like the right one."
    elif _has_other_number(extra, missing):
        contradiction = "It has another number or sign."
    elif found and missing and not extra and all(word.text in NEGATIONS for word in missing):
        contradiction = "It drops a negation."
    # With other words changed too, a "not" may be part of a paraphrase: "not cheap" for "costly".
    elif negated and all(word.bracketed or word.text in NEGATIONS for word in missing):
        contradiction = "It adds a negation."

    muddled = bool(found) and (
        negated or _is_reordered(answer, wording, found) or _has_other_article(answer, wording)
    )
    return Fit(
        tuple(answer), tuple(needed), tuple(found), tuple(missing), tuple(extra), contradiction, muddled
    )


def _pair_up(answer: Sequence[Word], needed: Sequence[Word], compare: Compare) -> list[Pair]:
    """Pair each typed word with at most one needed word, taking the most alike first."""
    candidates = [
        Pair(typed, wanted, likeness, typed_at, wanted_at)
        for typed_at, typed in enumerate(answer)
        for wanted_at, wanted in enumerate(needed)
        if (likeness := compare(typed, wanted)) > Likeness.UNRELATED
    ]
    candidates.sort(key=lambda pair: (-pair.likeness, pair.typed.minor, pair.wanted.bracketed))
    chosen: dict[int, Pair] = {}
    taken = set()
    for pair in candidates:
        if pair.typed_at not in chosen and pair.wanted_at not in taken:
            chosen[pair.typed_at] = pair
            taken.add(pair.wanted_at)
    return [chosen[position] for position in sorted(chosen)]


def _trust_close_pairs(pairs: list[Pair]) -> list[Pair]:
    """Count close words as typos if at least as many words are certain: "charta" after "magna"."""
    close = [pair for pair in pairs if pair.likeness == Likeness.CLOSE]
    certain = [pair for pair in pairs if pair.likeness >= Likeness.TYPO and not pair.wanted.generic]
    if len(pairs) <= 2:  # a number alone proves little: "Louise XIV"
        certain = [pair for pair in certain if not pair.wanted.exact]
    if len(close) > len(certain):
        return pairs
    return [pair._replace(likeness=Likeness.TYPO) if pair in close else pair for pair in pairs]


def _extra_words(answer: Sequence[Word], wording: Sequence[Word], found: Sequence[Pair]) -> list[Word]:
    paired = {pair.typed_at for pair in found}
    repeatable = {word.text for word in wording if word.minor or not (word.exact or word.unspaced)}
    return [
        word
        for position, word in enumerate(answer)
        if position not in paired and not word.minor and word.text not in repeatable
    ]


def _without_grammar(extra: Sequence[Word], wording: Sequence[Word], found: Sequence[Pair]) -> list[Word]:
    """Drop misspelt function words, and the hiragana that inflect kanji or katakana."""
    function_words = [word for word in wording if word.minor]
    characters = [pair for pair in found if pair.wanted.unspaced and not _is_hiragana(pair.wanted)]

    def is_grammar(word: Word) -> bool:
        if _is_hiragana(word):
            return len(characters) > 1
        return any(is_typo_for_function_word(word, wanted) for wanted in function_words)

    return [word for word in extra if not is_grammar(word)]


def _is_hiragana(word: Word) -> bool:
    return "ぁ" <= word.text <= "ゖ"


def _has_other_number(extra: Sequence[Word], missing: Sequence[Word]) -> bool:
    """Say whether one number, letter or sign stands in place of another, or a sign is all that differs."""
    # An added "first" or year is usually a remark, unless the wording has a number of that sort to replace.
    if all(word.written.isdigit() for word in missing if word.exact):
        extra = [word for word in extra if word.written != "first"]
    if not any(word.written.isdigit() for word in missing):
        extra = [word for word in extra if not word.is_year]
    short_years = {word.text[2:] for word in missing if word.is_year}  # '29 may be 1929
    extra = [word for word in extra if word.text not in short_years]

    added, dropped = _kinds_of_symbol(extra), _kinds_of_symbol(missing)
    if added & dropped:
        return True
    return "sign" in added | dropped and all(word.exact for word in (*extra, *missing))


def _kinds_of_symbol(words: Sequence[Word]) -> set[str]:
    kinds = set()
    for word in words:
        if not word.exact or word.text in _UNITS:
            continue
        if word.text[0].isdigit():
            kinds.add("number")
        elif word.text[0].isalpha():
            kinds.add("letter")
        else:
            kinds.add("sign")
    return kinds


def _adds_negation(answer: Sequence[Word], needed: Sequence[Word], found: Sequence[Pair]) -> bool:
    """Say whether a "not" bears on a word that the wording affirms. In "tokens, not words" it does not."""
    content = [(position, word) for position, word in enumerate(answer) if not word.minor]
    if not found or not content:
        return False
    denials = [position for position, word in enumerate(needed) if word.text in NEGATIONS]
    first_denial = min(denials, default=len(needed))
    affirmed = {pair.typed_at for pair in found if pair.wanted_at < first_denial}
    for (_, word), (next_position, next_word) in pairwise(content):
        if word.text in NEGATIONS and next_position in affirmed and next_word.item == word.item:
            return True
    _, last_word = content[-1]
    return last_word.text in NEGATIONS and not denials


def _is_reordered(answer: Sequence[Word], wording: Sequence[Word], found: Sequence[Pair]) -> bool:
    """Say whether words have moved whose order matters: 3/4 is not 4/3, nor "DNA to RNA" "RNA to DNA"."""
    has_direction = DIRECTIONS & {word.text for word in answer} & {word.text for word in wording}
    # In a script without spaces, characters that stay side by side make a word, and a word may move.
    scrambled = _count_isolated_pairs(found) > 1
    must_keep_order = [
        pair for pair in found if has_direction or pair.wanted.exact or (pair.wanted.unspaced and scrambled)
    ]
    return any(
        first.wanted_at > second.wanted_at and not _are_year_and_event(first.wanted, second.wanted)
        for first, second in pairwise(must_keep_order)
    )


def _count_isolated_pairs(found: Sequence[Pair]) -> int:
    """Count the pairs whose word has kept neither of the neighbours that it has in the wording."""
    positions = {(pair.typed_at, pair.wanted_at) for pair in found}
    isolated = 0
    for typed_at, wanted_at in positions:
        follows_neighbour = (typed_at - 1, wanted_at - 1) in positions
        precedes_neighbour = (typed_at + 1, wanted_at + 1) in positions
        if not follows_neighbour and not precedes_neighbour:
            isolated += 1
    return isolated


def _are_year_and_event(a: Word, b: Word) -> bool:
    """Say whether just one of two items looks like a year, which may go before its event or after."""
    like_years = [word for word in (a, b) if len(word.text) == YEAR_DIGITS]
    return a.item != b.item and len(like_years) == 1


def _has_other_article(answer: Sequence[Word], wording: Sequence[Word]) -> bool:
    typed = FOREIGN_ARTICLES & {word.text for word in answer}
    wanted = FOREIGN_ARTICLES & {word.text for word in wording}
    return bool(typed and wanted) and typed.isdisjoint(wanted)


def _share(found: Sequence[Pair], rest: Sequence[Word]) -> float:
    """Return the weight of the found words, as a share of theirs and the rest's together."""
    if not found:
        return 0.0
    earned = 0.0
    for pair in found:
        certainty = 1.0 if pair.likeness >= Likeness.TYPO else _DOUBTFUL_WEIGHT
        earned += certainty * _weight(pair.wanted)
    every_word = [*(pair.wanted for pair in found), *rest]
    return earned / sum(map(_weight, every_word))


def _weight(word: Word) -> float:
    return _GENERIC_WEIGHT if word.generic else 1.0
