"""How an answer fits one wording: what it has, what it leaves out, and what it adds."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from palace_tui.judge.forms import forms
from palace_tui.judge.spacing import abbreviated, divided, joined
from palace_tui.judge.spelling import Likeness, is_slip_for_glue
from palace_tui.judge.vocabulary import DIRECTIONS, FOREIGN_ARTICLES, GENERAL, NEGATIONS, OPPOSITES
from palace_tui.judge.words import Word

_UNITS = frozenset("%$€£")

Compare = Callable[[Word, Word], Likeness]


class Pair(NamedTuple):
    typed: Word
    wanted: Word
    likeness: Likeness


class Fit(NamedTuple):
    answer: tuple[Word, ...]
    title: tuple[Word, ...]
    """The wording, less its glue."""
    found: tuple[Pair, ...]
    missing: tuple[Word, ...]
    extra: tuple[Word, ...]
    """Typed words that are neither filler nor in the wording."""
    contradicts: bool
    """It has another number, an opposite, a look-alike word or a negation."""
    muddled: bool
    """It has another order or article, where that may matter."""

    @property
    def likeness(self) -> Likeness:
        return min((pair.likeness for pair in self.found), default=Likeness.UNRELATED)

    @property
    def sound(self) -> bool:
        """Nothing that it shares with the wording is in doubt."""
        return self.likeness >= Likeness.SLIP and not self.contradicts and not self.muddled

    @property
    def complete(self) -> bool:
        return all(word.aside for word in self.missing)

    @property
    def telling(self) -> bool:
        """It shares more than a word like "model"."""
        return self.complete or any(not is_general(pair.wanted) for pair in self.found)

    @property
    def covered(self) -> float:
        """The share of the wording that the answer has."""
        return _share(self.found, [word for word in self.missing if not word.aside])

    @property
    def explained(self) -> float:
        """The share of the answer that the wording has."""
        return _share(self.found, self.extra)

    @property
    def closeness(self) -> float:
        return self.explained * (1 + self.covered) / 2


def fit(answer: Sequence[Word], title: Sequence[Word], compare: Compare, strict: bool = False) -> Fit:
    answer = joined(answer, title)
    title = joined(title, answer)
    if not strict:
        answer = abbreviated(divided(answer, title), title)
    needed = [word for word in title if not word.minor]
    paired = _borne_out(_pair_up(answer, needed, compare), needed)
    found = {at: to for at, (to, likeness) in paired.items() if likeness > Likeness.CONTRARY}
    glue = [word for word in title if word.minor]
    spare = {word.text for word in title if word.minor or not (word.exact or word.unspaced)}
    extra = [word for at, word in enumerate(answer) if not (at in found or word.minor or word.text in spare)]
    if found and extra and not strict:
        extra = [word for word in extra if not any(is_slip_for_glue(word, each) for each in glue)]
    missing = [word for at, word in enumerate(needed) if at not in found.values()]
    if not strict and sum(needed[to].unspaced and not _is_hiragana(needed[to]) for to in found.values()) > 1:
        extra = [word for word in extra if not _is_hiragana(word)]
    # With other words changed too, a "not" may be part of a paraphrase: "not cheap" for "costly".
    negated = _negated(answer, needed, found)
    affirmed = bool(found and missing) and not extra and all(word.text in NEGATIONS for word in missing)
    return Fit(
        answer=tuple(answer),
        title=tuple(needed),
        found=tuple(Pair(answer[at], needed[to], paired[at][1]) for at, to in sorted(found.items())),
        missing=tuple(missing),
        extra=tuple(extra),
        contradicts=len(found) < len(paired)
        or _other_number(extra, missing)
        or affirmed
        or (negated and all(word.aside or word.text in NEGATIONS for word in missing)),
        muddled=negated
        or (bool(found) and (_reordered(answer, title, needed, found) or _other_article(answer, title))),
    )


def is_general(word: Word) -> bool:
    return not forms(word.text).isdisjoint(GENERAL)


def is_decisive(word: Word) -> bool:
    """Leaving it out names something else: "Henry", or "ventricle"."""
    opposed = not forms(word.text).isdisjoint(OPPOSITES) and not is_general(word)
    return word.exact or word.text in NEGATIONS or opposed


def is_year(word: Word) -> bool:
    return len(word.text) == 4 and word.text.isdigit() and word.text < "2100"


def _is_hiragana(word: Word) -> bool:
    """Beside kanji or katakana, it is grammar."""
    return "ぁ" <= word.text <= "ゖ"


def _pair_up(
    answer: Sequence[Word], needed: Sequence[Word], compare: Compare
) -> dict[int, tuple[int, Likeness]]:
    """Each typed word with at most one needed word, the most alike first."""
    options = [
        (-likeness, typed.minor, wanted.aside, at, to)
        for at, typed in enumerate(answer)
        for to, wanted in enumerate(needed)
        if (likeness := compare(typed, wanted))
    ]
    paired: dict[int, tuple[int, Likeness]] = {}
    taken = set()
    for likeness_, _, _, at, to in sorted(options):
        if at not in paired and to not in taken:
            paired[at] = to, Likeness(-likeness_)
            taken.add(to)
    return paired


def _borne_out(
    paired: dict[int, tuple[int, Likeness]], needed: Sequence[Word]
) -> dict[int, tuple[int, Likeness]]:
    """Alone, "charta" may be anything, but after "magna" it is a slip."""
    close = [at for at, (_, likeness) in paired.items() if likeness == Likeness.CLOSE]
    sure = sum(
        likeness >= Likeness.SLIP
        and not is_general(needed[to])
        and not (needed[to].exact and len(paired) < 3)
        for to, likeness in paired.values()
    )
    if len(close) > sure:
        return paired
    return paired | {at: (paired[at][0], Likeness.SLIP) for at in close}


def _other_number(extra: Sequence[Word], missing: Sequence[Word]) -> bool:
    def kinds(words: Sequence[Word]) -> set[tuple[bool, bool]]:
        return {
            (word.text[0].isdigit(), word.text[0].isalpha())
            for word in words
            if word.exact and word.text not in _UNITS
        }

    if all(word.written.isdigit() for word in missing if word.exact):
        extra = [word for word in extra if word.written != "first"]  # more often a remark than a count
    if not any(word.written.isdigit() for word in missing):
        extra = [word for word in extra if not is_year(word)]  # so is a year, beside "the first"
    years = {word.text[2:] for word in missing if is_year(word)}
    extra = [word for word in extra if word.text not in years]  # '29 may be 1929
    if not any(word.exact for word in (*extra, *missing)):
        return False
    lone_sign = (False, False) in kinds(extra) ^ kinds(missing) and all(w.exact for w in (*extra, *missing))
    return lone_sign or bool(kinds(extra) & kinds(missing))


def _negated(answer: Sequence[Word], needed: Sequence[Word], found: dict[int, int]) -> bool:
    """Whether a "not" bears on a word that the wording affirms. In "tokens, not words" it does not."""
    denied = next((to for to, word in enumerate(needed) if word.text in NEGATIONS), len(needed))
    content = [at for at, word in enumerate(answer) if not word.minor]
    return bool(found) and any(
        denied == len(needed)
        if following == -1
        else found.get(following, denied) < denied and answer[following].part == answer[at].part
        for at, following in pairwise([*content, -1])
        if answer[at].text in NEGATIONS
    )


def _reordered(
    answer: Sequence[Word], title: Sequence[Word], needed: Sequence[Word], found: dict[int, int]
) -> bool:
    """3/4 is not 4/3, nor "DNA to RNA" "RNA to DNA"."""
    directed = DIRECTIONS & {word.text for word in answer} & {word.text for word in title}
    # Characters that move together are a word, whose place is free.
    alone = {to for at, to in found.items() if found.get(at + 1) != to + 1 and found.get(at - 1) != to - 1}
    fixed = [
        to
        for _, to in sorted(found.items())
        if directed or needed[to].exact or (needed[to].unspaced and len(alone) > 1)
    ]
    # A year may go before or after the event, though that has a number too.
    return any(a > b and not _is_year_of(needed[a], needed[b]) for a, b in pairwise(fixed))


def _is_year_of(a: Word, b: Word) -> bool:
    return a.part != b.part and (len(a.text) == 4) != (len(b.text) == 4)


def _other_article(answer: Sequence[Word], title: Sequence[Word]) -> bool:
    typed, wanted = ({word.text for word in words} & FOREIGN_ARTICLES for words in (answer, title))
    return bool(typed and wanted and typed.isdisjoint(wanted))


def _share(found: Sequence[Pair], rest: Sequence[Word]) -> float:
    have = sum(_weight(pair.wanted) * (0.6 if pair.likeness < Likeness.SLIP else 1) for pair in found)
    return have and have / sum(map(_weight, [*(pair.wanted for pair in found), *rest]))


def _weight(word: Word) -> float:
    return 0.4 if is_general(word) else 1
