"""Compare words by how they sound. Only what was spoken is ever compared in this way."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

_MOST_WORDS_HEARD = 4
"""This many heard words may stand for one written word, as "are L H F" does for "RLHF"."""
_MOST_WORDS_WRITTEN = 2
_PHRASES_REMEMBERED = 8192

_WORD = re.compile(r"[\w+#%]+(?:(?:'|\.(?=\d))\w+)*")
_YEAR = re.compile(r"\b(1[1-9]|20)([1-9]\d)\b")
_DOUBLED = re.compile(r"(.)\1+")
# Stress, length and the shades of a weak vowel do not tell one word from another.
_NOT_A_SOUND = re.compile(r"[ˈˌːʲ\W]")
_SAME_SOUNDS = str.maketrans({"ɐ": "ə", "ᵻ": "ɪ", "ɚ": "əɹ", "ɜ": "əɹ", "ɾ": "t", "ʔ": "t", "ɔ": "ɑ"})
_VOWELS, _STOPS, _FRICATIVES, _NASALS, _GLIDES = "əaeiouæɑɛɪʊʌ", "tpkbdɡ", "sfθʃhvðzʒ", "nmŋ", "lɹwj"
_KINDS_OF_SOUND = str.maketrans(
    {sound: kind[0] for kind in (_VOWELS, _STOPS, _FRICATIVES, _NASALS, _GLIDES) for sound in kind}
)


class Sounds:
    def __init__(self, phonemes_of: Callable[[str], str]) -> None:
        """`phonemes_of` writes a word in the International Phonetic Alphabet."""
        self._phonemes_of = phonemes_of
        self._of_word = lru_cache(_PHRASES_REMEMBERED)(self._work_out)

    def of(self, text: str) -> str:
        """Return a key that is equal for texts that sound the same, wherever their words divide."""
        return _DOUBLED.sub(r"\1", "".join(map(self._of_word, words_in(text))))

    def likeness(self, one: str, other: str) -> float:
        """Return the share of their sounds that two texts have in common, from 0 to 1."""
        return float(Levenshtein.normalized_similarity(self.of(one), self.of(other)))

    def resemblance(self, one: str, other: str) -> float:
        """Return their likeness, with half marks for a sound of the same kind, such as "t" for "d"."""
        kinds = (self.of(text).translate(_KINDS_OF_SOUND) for text in (one, other))
        return (self.likeness(one, other) + float(Levenshtein.normalized_similarity(*kinds))) / 2

    def respelt(self, heard: str, wordings: Iterable[str]) -> str:
        """Return the text with the wordings' own words in place of any that sound just the same.

        A word is never swapped for one that is merely like it, since "efferent" is a wrong answer.
        """
        written = [run for wording in wordings for run in _runs(words_in(wording))]
        known = {run.lower() for run in written}
        by_sound = {self.of(run): run for run in reversed(written) if self.of(run)}
        words = list(_WORD.finditer(heard))
        pieces, copied_to, position = [], 0, 0
        while position < len(words):
            following = [word[0] for word in words[position : position + _MOST_WORDS_HEARD]]
            size, spelling = self._respell_start(following, by_sound, known)
            if spelling:
                pieces += [heard[copied_to : words[position].start()], spelling]
                copied_to = words[position + size - 1].end()
            position += size
        return "".join(pieces) + heard[copied_to:]

    def _respell_start(
        self, words: Sequence[str], by_sound: dict[str, str], known: set[str]
    ) -> tuple[int, str]:
        """Return how many of the first words to replace, and with what. It is 1 and "" to keep the first."""
        for size in range(len(words), 0, -1):
            run = words[:size]
            spelling = by_sound.get(self.of(" ".join(run)))
            if spelling and not all(word.lower() in known for word in run):
                return size, spelling
        return 1, ""

    def _work_out(self, word: str) -> str:
        phonemes = self._phonemes_of(_YEAR.sub(r"\1 \2", word))
        return _NOT_A_SOUND.sub("", phonemes).translate(_SAME_SOUNDS)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def _runs(words: Sequence[str]) -> Iterator[str]:
    for size in range(1, _MOST_WORDS_WRITTEN + 1):
        for start in range(len(words) - size + 1):
            yield " ".join(words[start : start + size])
