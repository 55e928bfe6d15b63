"""Tells a slip from another English word, by the word counts that symspellpy ships."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from palace_tui.model.errors import PalaceError

FAMILIAR = 5_000_000
"""The frequency of the 10,000 or so words that everyone knows."""

_parsed: dict[str, int] = {}


@cache
def _counts() -> bytes:
    # Searching the file as it is takes under a millisecond; parsing it would take several frames.
    package = find_spec("symspellpy")
    if package is None or package.origin is None:
        raise PalaceError("Typed answers need the symspellpy package. Install palace again.")
    return b"\n" + Path(package.origin).with_name("frequency_dictionary_en_82_765.txt").read_bytes()


def load() -> None:
    """Parses the whole file, so that no later word has to be searched for."""
    if not _parsed:
        fields = _counts().decode("utf-8-sig").split()
        _parsed.update(zip(fields[::2], map(int, fields[1::2]), strict=True))


@lru_cache(maxsize=4096)
def frequency(word: str) -> int:
    """Uses in about half a trillion words of English; 0 for what is no English word."""
    if not (word.isascii() and word.isalpha()):
        return 0
    if _parsed:
        return _parsed.get(word, 0)
    counts = _counts()
    start = counts.find(f"\n{word} ".encode())
    return 0 if start < 0 else int(counts[start : start + 80].split()[1])
