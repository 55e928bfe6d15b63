"""Split the text that `fill` or the editor is given into concepts, places or facts."""

import re
import unicodedata
from itertools import groupby
from typing import Literal

from palace_tui.model.text import one_line, without_paste_marks

Unit = Literal["line", "paragraph", "wrapped paragraph", "sentence"]

_BULLET_OR_NUMBER = re.compile(r"([-*+•–]|\d+[.)]) ")
_BULLET = re.compile(r"(?:[-*–—] |[•◦▪▫■‣⁃●○☐☑] ?)(?:\[[ xX]\] )?(?=.)")
_NUMBERING = re.compile(r"(?:\d+\.|\(?(?:\d+|[a-z])\)|\+) ")  # each of these may also begin a text
_QUESTION_MARKS = ("?", "？", "؟")
_FACT_ON_ONE_LINE = re.compile(r"(.+?[?？؟])\s*(\w.*|(?<=\s).+)")
# The colon between an object and its concept, but not that of "12:30" or "https://".
_COLON = re.compile(r"[:：](?!//)(?!(?<=\d.)\d)")
_DASH = re.compile(" [-–—] ")
_SENTENCE_END = re.compile(r"""[.!?؟।]["'”’»)\]]* |[。！？][”’」』）]*+(?![。！？])""")
_ABBREVIATION = re.compile(r"(?<!\w)(?:(?!I)[^\W\d]|Mr|Mrs|Ms|Dr|St|Prof|Rev|Gen|vs)\. \Z")
_LONGEST_ABBREVIATION = len(" Prof. ")
_BREAK_IN_CHINESE_OR_JAPANESE = re.compile("(?<=[、-ヿ㐀-鿿！-？])\n(?=[、-ヿ㐀-鿿！-？])")


def split_concepts(text: str, unit: Unit) -> list[str]:
    """Return the concepts in a text. Only a paragraph that is not wrapped keeps its line breaks."""
    lines = _tidy_lines(text)
    if unit == "line":
        return _without_bullets([line for line in lines if line])
    paragraphs = _without_bullets(["\n".join(run) for has_text, run in groupby(lines, bool) if has_text])
    if unit == "paragraph":
        return paragraphs
    unwrapped = [_BREAK_IN_CHINESE_OR_JAPANESE.sub("", each).replace("\n", " ") for each in paragraphs]
    if unit == "wrapped paragraph":
        return unwrapped
    return [sentence for paragraph in unwrapped for sentence in _sentences(paragraph)]


def split_list(text: str) -> list[str]:
    """Return the items of a list that may have been put together from several, with any mix of bullets.

    A number is dropped too, if at least half of the lines have a bullet or a number.
    """
    lines = [line for line in _tidy_lines(text) if line]
    marked = [line for line in lines if _BULLET.match(line) or _NUMBERING.match(line)]
    is_numbered = len(marked) >= len(lines) / 2
    items = []
    for line in lines:
        mark = _BULLET.match(line)
        if mark is None and is_numbered:
            mark = _NUMBERING.match(line)
        items.append(line[mark.end() :] if mark else line)
    return items


def split_facts(text: str) -> list[tuple[str, str]]:
    """Return the question and the answer of each fact in a text. The last answer may be empty.

    An answer follows a question mark on the same line, or else takes the lines up to the next question.
    """
    items = split_list(text)
    on_one_line = [_fact_on_one_line(item) for item in items]
    if all(on_one_line):
        return [fact for fact in on_one_line if fact]
    facts: list[list[str]] = []
    for line in filter(None, _tidy_lines(text)):
        is_next_question = bool(facts) and len(facts[-1]) > 1 and line.endswith(_QUESTION_MARKS)
        if not facts or is_next_question:
            facts.append([])
        facts[-1].append(line)
    return [(ask, "\n".join(answer)) for ask, *answer in facts]


def split_place(line: str) -> tuple[str, str]:
    """Return the object and the concept in a line such as "The kettle: Mercury". The concept may be empty."""
    colon = _COLON.search(line)
    if colon is None or colon.start() == 0:
        return line, ""
    return line[: colon.start()].strip(), line[colon.end() :].strip()


def split_places(lines: list[str]) -> list[tuple[str, str]]:
    """Split each line at its colon, or else at a spaced dash if every line of a list has one."""
    dashes = [_DASH.search(line) for line in lines]
    if len(lines) > 1 and all(dashes) and not all(map(_COLON.search, lines)):
        return [(dash.string[: dash.start()], dash.string[dash.end() :]) for dash in dashes if dash]
    return list(map(split_place, lines))


def _tidy_lines(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "")
    text = without_paste_marks("\n".join(text.splitlines()))
    return [one_line(line) for line in text.split("\n")]


def _fact_on_one_line(line: str) -> tuple[str, str] | None:
    found = _FACT_ON_ONE_LINE.fullmatch(line)
    return (found[1], found[2]) if found and not line.endswith(_QUESTION_MARKS) else None


def _without_bullets(concepts: list[str]) -> list[str]:
    # Unless every one has one, a "1. " is more likely to be part of the concept.
    if all(_BULLET_OR_NUMBER.match(concept) for concept in concepts):
        return [_BULLET_OR_NUMBER.sub("", concept, count=1) for concept in concepts]
    return concepts


def _sentences(paragraph: str) -> list[str]:
    """Split after each closing mark, unless it ends an initial or a title, or a small letter follows."""
    sentences, start = [], 0
    for found in _SENTENCE_END.finditer(paragraph):
        end = found.end()
        is_abbreviation = _ABBREVIATION.search(paragraph, max(end - _LONGEST_ABBREVIATION, 0), end)
        if not is_abbreviation and not paragraph[end : end + 1].islower():
            sentences.append(paragraph[start:end].strip())
            start = end
    if rest := paragraph[start:].strip():
        sentences.append(rest)
    return sentences
