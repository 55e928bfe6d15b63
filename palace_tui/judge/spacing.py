"""Redraws the gaps between an answer's words, and a title's, so that they fall in the same places."""

from collections.abc import Container, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from palace_tui.judge.forms import forms
from palace_tui.judge.words import Word, fold

_LONGEST_RUN = 4


def joined(words: Sequence[Word], like: Sequence[Word]) -> list[Word]:
    """Closes up "pre training" where `like` has "pretraining"."""
    result, at = [], 0
    starts = {word.text[:size] for word in like for size in (1, 2) if len(word.text) > size}
    while at < len(words):
        start = fold(words[at].written)[:2]
        size = _run(words[at : at + _LONGEST_RUN], like) if start in starts else 1
        result.append(_as_one(words[at : at + size]))
        at += size
    return result


def _run(words: Sequence[Word], like: Sequence[Word]) -> int:
    apart = {word.text for word in like}
    start = fold(words[0].written)
    like = [other for other in like if other.text[0] == start[:1] and len(other.text) > len(start)]
    if not like:
        return 1
    for size in range(len(words), 1, -1):
        run = words[:size]
        if all(word.text in apart for word in run) or all(word.text[-1].isdigit() for word in run[-2:]):
            continue
        whole = fold("".join([word.written for word in run]))
        may_slip = size == 2 and len(whole) >= 9 and all(len(w.text) > 2 and w.text not in apart for w in run)
        for other in like:
            if whole == other.text or (may_slip and OSA.distance(whole, other.text) == 1):
                return size
            if len(run[-1].text) > 2 and whole[:4] == other.text[:4] and forms(whole) & forms(other.text):
                return size
    return 1


def _as_one(run: Sequence[Word]) -> Word:
    if len(run) == 1:
        return run[0]
    written = "".join(word.written for word in run)
    exact = any(map(str.isdigit, written))
    return run[0]._replace(text=fold(written), written=written, minor=False, capitals=0, exact=exact)


def divided(words: Sequence[Word], like: Sequence[Word]) -> list[Word]:
    """Opens up "Windbestäubung" where `like` has "Bestäubung durch den Wind"."""
    parts = [word for word in like if len(word.text) > 3]
    return [each for word in words for each in (_halves(word, parts) if len(word.text) > 8 else [word])]


def _halves(word: Word, parts: Sequence[Word]) -> Sequence[Word]:
    for first in (part for part in parts if word.text.startswith(part.text)):
        for last in parts:
            if word.text[len(first.text) :] in (last.text, "s" + last.text, "n" + last.text):
                return first, last
    return [word]


def spelt_out(words: Sequence[Word], title: Sequence[Word], known: Container[str]) -> list[Word]:
    """Replaces initials with the words of `title`. One of the palace's `known` words is never initials."""
    result: list[Word] = []
    for word in words:
        short = word.written
        if word.minor or not 2 <= len(short) <= 6 or short in known or short + "s" in known:
            result.append(word)
        else:
            result += _initials(tuple(title)).get(short, [word])
    return result


@lru_cache(maxsize=256)
def _initials(title: tuple[Word, ...]) -> dict[str, list[Word]]:
    """With or without the glue: "DoC", "OLA 1957". A long title may lose its last word."""
    full = [word for word in title if not word.aside and word.written.isalpha() and not word.unspaced]
    telling = [word for word in full if not word.minor]
    return {
        "".join(word.written[0] for word in run): run
        for run in (telling[:-1] if len(telling) > 3 else [], telling, full)
        if len(run) > 1 and all(len(word.written) > 1 for word in run)
    }


def abbreviated(words: Sequence[Word], like: Sequence[Word]) -> list[Word]:
    """Replaces "artificial intelligence" with the "AI" of `like`, if other words can bear that out."""
    result = list(words)
    acronyms = [word for word in like if word.capitals > 1 and not word.exact]
    if not acronyms or sum(not word.minor for word in like) < 2:
        return result
    taken = {word.text for word in like}
    for acronym in acronyms:
        initials = "".join(w.text[0] if len(w.text) > 3 and w.text not in taken else " " for w in result)
        if (at := initials.find(acronym.text[: acronym.capitals])) >= 0:
            result[at : at + acronym.capitals] = [acronym]
    return result
