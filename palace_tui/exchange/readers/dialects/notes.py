"""Read an outline that was written in Obsidian or Logseq, without the marks that those keep in a note."""

import re

from palace_tui.exchange.draft import Draft, Fit
from palace_tui.exchange.readers import outline
from palace_tui.exchange.readers.markdown import blanked
from palace_tui.exchange.readers.source import Source

_IN_TAG = r"[\w/\u2600-\u27bf\ufe0f\U0001f300-\U0001faff-]"  # letters, digits and emoji
_NO_TAG = r"[0-9A-Fa-f]{3,8}|[0-9]+|include|define|pragma|ifn?def|endif"  # a colour, a number or a word of C
TAG = rf"#(?!(?:{_NO_TAG})\b)(?:\.?{_IN_TAG}++|\[\[[^\[\]]++\]\])"
COMMENT = r"%%(?:[^%]|%(?!%))*+%%"
_BLOCK_ID = r"\^(?<!\S\^)[A-Za-z0-9-]{4,}+ *+$"
_CALLOUT = r"\[![\w-]++\][-+]?"
_PROPERTY = (
    r"^[ \t]*+(?:- )?(?:collapsed|id|heading|background-color|public|alias|tags|title|icon|card-[\w-]++"
    r"|logseq\.[\w.-]++):: .*"
)
LOGSEQ_PROPERTY = re.compile(r"(?:\bcard-[\w-]++|collapsed|logseq\.[\w.-]++):: |id:: [0-9a-f-]{36}")
"""Only Logseq writes these."""
_LOGBOOK = r"^[ \t]*+:LOGBOOK:(?:\n[ \t]*+(?:CLOCK|\*).*+)*+\n[ \t]*+:END:"
_MACRO = r"\{\{(?:cards|query|renderer|video|youtube[\w-]*+|tweet|namespace)(?: [^{}]*+)?\}\}"

_MARKS = {
    "%%": COMMENT,
    "[!": _CALLOUT,
    ":: ": _PROPERTY,
    ":LOGBOOK:": _LOGBOOK,
    "{{": _MACRO,
    "^^": r"\^\^(?:(?<!\w\^\^)(?=\S)|(?<=\S\^\^)(?!\w))",  # either end of a highlight
    ": <": r"^[ \t]*+(?:SCHEDULED|DEADLINE): <.*",
    "TARGET DECK": r"^TARGET DECK(?::|\n).*",
    "FILE TAGS": r"^FILE TAGS(?::|\n).*",
    "{:": r"\{:(?:height|width) [^{}]*+\}",  # the size of a picture
    "^": rf"{_BLOCK_ID}|\^(?<=[^\s\\]\^)\[[^\[\]]++\]",  # or a footnote in the line
    # Tags stand on a line of their own, or after a phrase.
    "#": rf"^(?:{TAG} *+)++$| (?<=[^\s:=→—–-] )(?: *+(?<= ){TAG}){{1,20}}+(?= *+$)",
}
"""The pattern of each mark, under the signs that it cannot be without. Those are quicker to look for."""
_MARK_PATTERNS = {signs: re.compile(pattern, re.MULTILINE) for signs, pattern in _MARKS.items()}
_SIGN = re.compile(
    rf"(?m){COMMENT}|{_BLOCK_ID}|> ?{_CALLOUT}|{_PROPERTY}|{_LOGBOOK}|\[\[\w|\A---\n(?:.+\n){{0,20}}tags:"
    rf"|(?<!\S)#[^\W\d]\w*+/\w|^{TAG}$(?<![A-Z])"
)


def without_marks(text: str) -> str:
    """Return a text without its tags, comments, block ids and properties. Every line keeps its number."""
    for signs, pattern in _MARK_PATTERNS.items():
        if signs in text:
            text = blanked(pattern, text)
    return text


def fit(source: Source) -> Fit:
    return Fit.LIKELY if _SIGN.search(source.sample.text) else Fit.NONE


def read(source: Source, draft: Draft) -> None:
    text = without_marks(source.text)
    if text != source.text:
        draft.remark(
            "Tags, comments, block ids and properties are not part of the text.", otherwise="outline"
        )
    outline.read(source.with_text(text), draft)
