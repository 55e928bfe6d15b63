"""Small helpers for text that comes from people or goes to them."""

import re
from collections.abc import Iterable, Sequence

# Control characters other than tab and newline, bidirectional overrides, and halves of surrogate pairs.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_ODD_LINE_BREAKS = "\v\f\x85"

LONGEST_PASSAGE = 10_000
"""The most characters that can be typed as one answer where the spelling is exact."""

MOST_DIGITS = 9
"""A typed number that is longer than this is not taken for a station's."""


def clean(text: str) -> str:
    """Remove the characters that could control a terminal. Call it once, where text comes in."""
    return text if text.isprintable() else re.sub(_UNSAFE, "", text)


def without_colour_codes(text: str) -> str:
    """Remove a terminal's colour codes whole. `clean` takes only their ESC, and leaves the rest as litter."""
    return re.sub(r"\x1b\[[0-9;]*+m", "", text)


def without_paste_marks(text: str) -> str:
    """Remove what pasting leaves behind: a terminal's colour codes, or a code fence round the whole text."""
    for line_break in _ODD_LINE_BREAKS:
        text = text.replace(line_break, " ")
    text = clean(without_colour_codes(text))
    opening_fence = re.match(r"\s*+```\w*+ *+\n", text)
    if opening_fence and text.count("```") == 2 and text.rstrip().endswith("\n```"):
        return text[opening_fence.end() :].rstrip().removesuffix("```")
    return text


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def as_verse(text: str) -> str:
    """Return a text's lines, tidied and without the empty ones, or "" unless there are several."""
    if "\n" not in text:
        return ""
    lines = [line for line in map(one_line, text.split("\n")) if line]
    return "\n".join(lines) if len(lines) > 1 else ""


def slug(text: str) -> str:
    """Return an id made of the words of `text`, in any script, without a leading "the"."""
    words = re.findall(r"[^\W_]+", text.casefold())
    if len(words) > 1 and words[0] == "the":
        words = words[1:]
    return "-".join(words)


def count(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun, as in "1 answer" or "1,200 answers"."""
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(numbers: Sequence[int], most: int = 20) -> str:
    """Return the first few numbers with commas between them, and say how many more there are."""
    text = ", ".join(map(str, numbers[:most]))
    if len(numbers) > most:
        text += f" and {len(numbers) - most:,} more"
    return text


def joined(words: Sequence[str]) -> str:
    """Return the words as in "a, b and c"."""
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that a misspelt one most likely meant, or None if none is close."""
    # Every command loads this module, and only an error message needs difflib, which takes 1 ms to import.
    from difflib import get_close_matches

    matches = get_close_matches(word.casefold(), list(known), n=1, cutoff=0.6)
    return matches[0] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    """Return a question that offers the nearest known word, or the advice `otherwise` if none is close."""
    guess = nearest(word, known)
    return f"Did you mean {guess}?" if guess else otherwise


def with_stop(sentence: str) -> str:
    """Return a sentence with a full stop, unless it ends in a name that has a mark of its own."""
    return sentence if sentence.endswith((".", "?", "!", "…")) else f"{sentence}."


def in_sentence(name: str) -> str:
    """Return a name as it reads in the middle of a sentence: "The bench" becomes "the bench"."""
    return "t" + name[1:] if name.startswith("The ") else name
