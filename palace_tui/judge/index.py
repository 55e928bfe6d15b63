"""Finds the few wordings in a palace that an answer might mean."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import accumulate, count, islice
from operator import attrgetter
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from palace_tui.judge.numerals import NUMERALS
from palace_tui.judge.vocabulary import GLUE
from palace_tui.judge.words import UNSPACED, Word, fold, tidy
from palace_tui.model.palace import Palace, Station

Subject = Literal["concept", "object"]

_SHORTLIST = 10
_MOST_PLACES = 1000
"""A word that is in more wordings than this tells them apart no better than glue."""
_SLIPS_LOOKED_UP = 4
_KEPT = 4
_PUNCTUATION = '!"#$%&()*+,-./:;<=>?@[\\]^_`{|}~\t\r«»¿¡“”„…·、。「」・।'


class Near(NamedTuple):
    wordings: list[str]
    """Those that share most with an answer, best first."""
    closest: list[str]
    """Of them, the ones that share as many words as any does."""


class Index:
    """All the wordings as one text, searched word by word. Indexing every word would take too long."""

    def __init__(self, palace: Palace, subject: Subject) -> None:
        self.palace = palace
        self.subject = subject
        self._places: dict[str, list[int]] = {}
        self._holders: dict[str, list[Station]] = {}

    def wordings_of(self, station: Station) -> tuple[str, ...]:
        """Its title comes first."""
        if self.subject == "object":
            return (station.object,)
        return (station.concept, *station.accept) if station.concept else ()

    def holders(self, wording: str) -> list[Station]:
        if wording not in self._holders:
            wordings, stations = self._entries
            at = self._last_entry[wording]
            shared = wording in self._shared
            found = (
                [s for w, s in zip(wordings, stations, strict=True) if w == wording]
                if shared
                else [stations[at]]
            )
            self._holders[wording] = found
        return self._holders[wording]

    def is_title(self, wording: str) -> bool:
        return wording in self._titles

    def __contains__(self, word: object) -> bool:
        """Whether any wording has this word."""
        return word in self._vocabulary

    def near(self, words: Sequence[Word]) -> Near:
        """A rare word counts for more than a common one."""
        content = [word for word in words if not word.minor] or words
        pieces = dict.fromkeys(piece for word in content for piece in _spaced(fold(word.written)).split())
        unknown = [piece for piece in pieces if piece not in self][:_SLIPS_LOOKED_UP]
        postings = [self._having(piece, guess=piece in unknown) for piece in pieces]
        if 1 < len(content) <= 3:
            postings += [self._having("".join(word.text for word in content), guess=False)] * len(content)
        hits: Counter[int] = Counter()
        rarity: dict[int, float] = defaultdict(float)
        for places in postings:
            hits.update(places)
            for place in places:
                rarity[place] += 1 / len(places)
        for word in words:  # "again" is filler, but it points to "emergence again"
            if word.minor and word.text not in GLUE and word.text in self:
                for place in hits.keys() & self._find(word.text):
                    rarity[place] += 1
        wordings = self._wordings
        titles = len(self._titles)

        def score(at: int) -> float:
            return hits[at] + (rarity[at] + (at < titles)) / 3 - len(wordings[at]) / 200

        best = nlargest(_SHORTLIST, hits, key=score)
        most = max((hits[place] for place in best), default=0)
        return Near([wordings[at] for at in best], [wordings[at] for at in best if hits[at] == most])

    def _having(self, piece: str, guess: bool) -> set[int]:
        spellings: Iterable[str] = {piece, piece + "s", piece.removesuffix("s")}
        if number := NUMERALS.get(piece, piece if piece.isdigit() else None):
            spellings = [number, *(name for name, value in NUMERALS.items() if value == number)]
        elif guess and len(piece) > 3:
            edits = 1 + (len(piece) > 5) + (len(piece) > 9)
            close = process.extract(piece, self._words, scorer=OSA.distance, score_cutoff=edits, limit=3)
            spellings = [*spellings, *(word for word, distance, _ in close if distance == close[0][1])]
        places = {place for spelling in spellings if spelling in self for place in self._find(spelling)}
        return places | self._with_initials(piece) if guess and 2 <= len(piece) <= 4 else places

    def _with_initials(self, letters: str) -> set[int]:
        pattern = "\n " + r"\S* +".join(map(re.escape, letters)) + r"\S* +(?=\n|$)"
        found = islice(re.finditer(pattern, "\n" + self._text), _SHORTLIST)
        places = {bisect(self._line_ends, each.start()) for each in found}
        return {place for place in places if place < len(self._titles)}

    def _find(self, word: str) -> list[int]:
        if word not in self._places:
            found = islice(_offsets(self._text, f" {word} "), _MOST_PLACES)
            self._places[word] = [bisect(self._line_ends, offset) for offset in found]
        return self._places[word]

    @cached_property
    def _entries(self) -> tuple[list[str], list[Station]]:
        """Every wording, and beside it its station."""
        if self.subject == "object":
            return [station.object for station in self.palace.stations], list(self.palace.stations)
        filled = [station for station in self.palace.stations if station.concept]
        wordings = [station.concept for station in filled] + [w for station in filled for w in station.accept]
        return wordings, filled + [station for station in filled for _ in station.accept]

    @cached_property
    def _last_entry(self) -> dict[str, int]:
        return dict(zip(self._entries[0], count()))

    @cached_property
    def _shared(self) -> set[str]:
        wordings = self._entries[0]
        if len(wordings) == len(self._last_entry):
            return set()
        return {wording for wording, times in Counter(wordings).items() if times > 1}

    @cached_property
    def _wordings(self) -> list[str]:
        return list(self._last_entry)

    @cached_property
    def _titles(self) -> set[str]:
        """Among the wordings, these come first."""
        return set(filter(None, map(attrgetter(self.subject), self.palace.stations)))

    @cached_property
    def _text(self) -> str:
        text = " \n ".join([wording.replace("\n", " ") for wording in self._wordings])
        return f" {_spaced(fold(tidy(text)))} "

    @cached_property
    def _line_ends(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self._text.split("\n")]))

    @cached_property
    def _vocabulary(self) -> dict[str, None]:
        return dict.fromkeys(self._text.split())

    @cached_property
    def _words(self) -> list[str]:
        return list(self._vocabulary)


def _offsets(text: str, part: str) -> Iterator[int]:
    offset = -1
    while (offset := text.find(part, offset + 1)) >= 0:
        yield offset


def _spaced(text: str) -> str:
    """Puts spaces around the units that are searched for: words, or letters where a script has no spaces."""
    text = text.replace("'", "")
    for mark in _PUNCTUATION:
        text = text.replace(mark, " ")
    return text if text.isascii() else " ".join(re.split(f"([{UNSPACED}])", text))


_recent: list[Index] = []


def index_of(palace: Palace, subject: Subject) -> Index:
    """Looked up by identity, since hashing a palace reads all of it."""
    for index in _recent:
        if index.palace is palace and index.subject == subject:
            return index
    index = Index(palace, subject)
    _recent[:] = [index, *_recent[: _KEPT - 1]]
    return index
