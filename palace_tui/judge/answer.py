"""One typed answer, and how it fits the wordings of a palace. Each fit is worked out once."""

from functools import cached_property

from palace_tui.judge.fit import Fit, fit
from palace_tui.judge.gist import has_concept, has_object, is_framed
from palace_tui.judge.index import Index, Near
from palace_tui.judge.spacing import spelt_out
from palace_tui.judge.spelling import Likeness, likeness, strict_likeness
from palace_tui.judge.vocabulary import GIVING_UP, HEDGES
from palace_tui.judge.words import Word, answer_words, fold, literal, title_words


class Answer:
    def __init__(self, text: str, index: Index) -> None:
        self.index = index
        self.strict = index.palace.strict_spelling and index.subject == "concept"
        self._text = text
        self._literal = literal(text)
        self._fits: dict[str, Fit] = {}
        self._likenesses: dict[tuple[str, bool, str, int], Likeness] = {}

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return answer_words(self._text)

    @cached_property
    def size(self) -> int:
        """In words, of which filler and the characters of Chinese count for a third."""
        return sum(1 if word.minor or word.unspaced else 3 for word in self.words) // 3

    @cached_property
    def near(self) -> Near:
        return self.index.near(self.words or self._with_hedges)

    @property
    def gives_up(self) -> bool:
        said = " ".join(fold(word.written) for word in self._with_hedges)
        return not self.words or bool(GIVING_UP.fullmatch(said))

    def equals(self, wording: str) -> bool:
        return bool(self._literal) and self._literal == literal(wording)

    def is_initials_of(self, title: str) -> bool:
        """Even if they are also a word of another station's."""
        words = [word for word in self.words if not word.minor]
        return len(words) == 1 and spelt_out(words, title_words(title), known=()) != words

    def fit(self, wording: str) -> Fit:
        if wording not in self._fits:
            # "I think" is no hedge in "I think, therefore I am".
            quoted = self._with_hedges is not self.words and HEDGES.search(wording.lower())
            words = self._with_hedges if quoted else self.words
            title = title_words(wording)
            if self.index.is_title(wording) and not self.strict:
                words = tuple(spelt_out(words, title, self.index))
            self._fits[wording] = fit(words, title, self._compare, self.strict)
        return self._fits[wording]

    def suffices(self, found: Fit, is_title: bool) -> bool:
        """Part of a title may do. Another wording is already a shorter way to say it, so must be whole."""
        if not found.sound or (found.extra and not (is_title and is_framed(found))):
            return False
        if self.index.subject == "object":
            return has_object(found)
        return has_concept(found) if is_title else found.complete

    @cached_property
    def _with_hedges(self) -> tuple[Word, ...]:
        words = answer_words(self._text, keep_hedges=True)
        return self.words if words == self.words else words

    def _compare(self, typed: Word, wanted: Word) -> Likeness:
        key = typed.written, typed.minor, wanted.written, wanted.capitals
        if key not in self._likenesses:
            self._likenesses[key] = (
                strict_likeness(typed, wanted) if self.strict else likeness(typed, wanted, self.index)
            )
        return self._likenesses[key]
