"""Write values as YAML that is pleasant to edit, and in which every text reads back as the same text.

Block style puts each key or item on a line of its own. Flow style puts them on one line, in brackets.

ruamel.yaml was tried for this. It took 5.3 s to write 10,000 stations against our 0.2 s, and by default it
leaves `No` and `1:30` unquoted, which PyYAML and other readers of YAML 1.1 take for False and 90.
"""

import re
import textwrap
import unicodedata
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

Data = dict[str, Any]
"""A mapping to be written. Its lists come out in block style, and its tuples in flow style."""

_INDENT = 2
_FOLDED_WIDTH = 100

# Our reader tidies these characters away unless they are escaped.
_INVISIBLE = "\t\xa0\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_DOUBLE_QUOTES = re.compile(f"[\n{_INVISIBLE}]")
_ESCAPED_IN_DOUBLE_QUOTES = re.compile(f'[\n"\\\\{_INVISIBLE}]')
_SHORT_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}

_LOOKS_LIKE_ANOTHER_VALUE = re.compile(
    r"""[-?:,\[\]{}#&*!|>'"%@`~=< ]"""  # it starts with a sign
    r"|(?i:|y|n|yes|no|on|off|true|false|null)\Z"  # a truth value or a null
    r"|(?i:[+.\d][-+.:\w]*|\d{4}-\d.*)\Z"  # a number or a date
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_ANY_INVISIBLE = re.compile(f"[{_INVISIBLE}]")
_KEYS_REMEMBERED = 256


class Style(Enum):
    """A way to write a text. The first four have the values by which PyYAML knows them."""

    BARE = ""
    SINGLE_QUOTES = "'"
    DOUBLE_QUOTES = '"'
    FOLDED = ">"
    ASCII = "ascii"
    """In double quotes, with an escape for every other character."""


class Styled(NamedTuple):
    """A text that is to be written in a certain style, if that style can hold it."""

    text: str
    style: Style


def block_mapping(data: Mapping[str, Any], indent: int) -> str:
    """Write a mapping in block style. The first line is not indented, since it may follow a dash."""
    entries = [block_entry(key, value, indent) for key, value in data.items()]
    return new_line(indent).join(entries)


def block_entry(key: str, value: Any, indent: int = 0) -> str:
    """Write `key: value` for a key that stands in column `indent`."""
    name = _key(key)
    inner = indent + _INDENT
    if isinstance(value, str):
        text = _text_block(value, inner) if _suits_text_block(value) else _scalar(value)
        return f"{name}: {text}"
    if isinstance(value, Styled) and value.style is Style.FOLDED:
        if not _suits_folded_block(value.text):
            return block_entry(key, value.text, indent)
        return f"{name}: {_folded_block(value.text, inner)}"
    if isinstance(value, list):
        return f"{name}:{block_list(value, inner)}"
    if isinstance(value, dict):
        return f"{name}:{new_line(inner)}{block_mapping(value, inner)}"
    return f"{name}: {flow(value)}"


def block_list(values: list[Any], indent: int) -> str:
    """Write a list in block style, with a line break before each item."""
    pieces: list[str] = []
    for item in values:
        if pieces and isinstance(item, dict) and "stations" in item:
            pieces.append("\n")  # a blank line sets rooms and threads apart
        pieces.append(f"{new_line(indent)}- {block_item(item, indent + _INDENT)}")
    return "".join(pieces)


def block_item(value: Any, indent: int) -> str:
    """Write what follows an item's dash, starting in column `indent`."""
    if isinstance(value, dict):
        return block_mapping(value, indent)
    return _scalar(value) if isinstance(value, str) else flow(value)


def flow(value: Any) -> str:
    """Write any value in flow style."""
    if isinstance(value, Styled):
        return _in_style(*value)
    if isinstance(value, dict):
        return "{" + flow_entries(value) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str):
        return _in_quotes(value) if _NEEDS_QUOTES_IN_FLOW.search(value) else _scalar(value)
    return str(value)


def flow_entries(data: Mapping[str, Any]) -> str:
    """Write a mapping in flow style, without its braces."""
    return ", ".join(f"{flow(key)}: {flow(value)}" for key, value in data.items())


def new_line(indent: int) -> str:
    return "\n" + " " * indent


def _suits_text_block(text: str) -> bool:
    if "\n" not in text:
        return False
    # A '|' block would lose a trailing space, a final blank line or an invisible character.
    would_lose_some = " \n" in text or text.endswith((" ", "\n\n")) or _ANY_INVISIBLE.search(text)
    return not would_lose_some and not _has_loose_accents(text)


def _text_block(text: str, indent: int) -> str:
    """Write text as a '|' block. That ends in a line break, which our reader drops."""
    # YAML takes a block's indent from its first line, unless the indent is stated.
    lines = [f"|{_INDENT}" if text.startswith((" ", "\n")) else "|"]
    for row in text.removesuffix("\n").split("\n"):
        lines.append(" " * indent + row if row else "")
    return "\n".join(lines)


def _suits_folded_block(text: str) -> bool:
    is_one_tidy_line = bool(text) and text == " ".join(text.split())
    return is_one_tidy_line and not _NEEDS_DOUBLE_QUOTES.search(text) and not _has_loose_accents(text)


def _folded_block(text: str, indent: int) -> str:
    rows = textwrap.wrap(text, max(_FOLDED_WIDTH - indent, 1), break_long_words=False, break_on_hyphens=False)
    return new_line(indent).join([">-", *rows])


def _in_style(text: str, style: Style) -> str:
    """Write text on one line. It is for the caller to know that a bare text needs no quotes."""
    match style:
        case Style.BARE:
            return text
        case Style.ASCII:
            return '"' + re.sub(r'[^ -~]|["\\]', _escape, text) + '"'
        case Style.SINGLE_QUOTES if not _NEEDS_DOUBLE_QUOTES.search(text):
            written = "'" + text.replace("'", "''") + "'"
        case _:
            written = '"' + _ESCAPED_IN_DOUBLE_QUOTES.sub(_escape, text) + '"'
    # Only escaping all that is not printable ASCII keeps loose accents apart from their letters.
    return _in_style(text, Style.ASCII) if _has_loose_accents(written) else written


@lru_cache(_KEYS_REMEMBERED)
def _key(key: str) -> str:
    return _scalar(key)


def _scalar(text: str) -> str:
    """Write text on one line, in quotes only if it needs them."""
    # Part of it would be taken for a key or a comment, or be trimmed.
    would_be_cut = ": " in text or " #" in text or text.endswith((":", " "))
    if would_be_cut or _LOOKS_LIKE_ANOTHER_VALUE.match(text):
        return _in_quotes(text)
    if _NEEDS_DOUBLE_QUOTES.search(text) or _has_loose_accents(text):
        return _in_quotes(text)
    return text


def _in_quotes(text: str) -> str:
    would_need_escapes = '"' in text or "\\" in text
    return _in_style(text, Style.SINGLE_QUOTES if would_need_escapes else Style.DOUBLE_QUOTES)


def _has_loose_accents(text: str) -> bool:
    """Tell whether our reader would join an accent to the letter before it, even the "n" of an escape."""
    return not unicodedata.is_normalized("NFC", text)


def _escape(found: re.Match[str]) -> str:
    character = found[0]
    if character in _SHORT_ESCAPES:
        return _SHORT_ESCAPES[character]
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
