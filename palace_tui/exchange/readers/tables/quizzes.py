"""Answer a table of multiple-choice questions, whose key column holds only a letter or a number."""

import re
import unicodedata

from palace_tui.exchange.draft import Draft, excerpt
from palace_tui.exchange.readers.tables.header import Row, Table
from palace_tui.exchange.readers.vocabulary import normalised

_OPTION_NAME = re.compile(
    r"(?:(?:option|opt|choice|answer|ans) ?)?[a-f]|(?:option|opt|choice|answer|ans) ?[1-6]"
)
_KEY_NAME = re.compile(r"correct|answer|key|solution")
_KEYS = ("abcdef", "123456", "012345")
_FEWEST_OPTIONS = 3


def with_answers(table: Table, draft: Draft) -> Table:
    """Return the table with each key replaced by its option. Its rows must all be of one width."""
    if draft.choices.columns or not table.rows or len(table.rows[0].cells) < _FEWEST_OPTIONS + 2:
        return table
    key, options = _named_columns(table.header) if table.header else _unnamed_columns(table.rows)
    if len(options) < _FEWEST_OPTIONS:
        return table
    given = [_as_key(row.cells[key]) for row in table.rows]
    keys = max((each[: len(options)] for each in _KEYS), key=lambda keys: sum(map(given.count, keys)))
    if sum(map(given.count, keys)) <= len(given) / 2:
        return table
    draft.remark(f'Column {key + 1} says which option is the answer, counting from "{keys[0]}".')
    if keys[0] == "1" and keys[-1] not in given:
        draft.doubt("The answers may count from 0 and not from 1. Look them over.", table.rows[0].line)
    answers = dict(zip(keys, options, strict=False))
    rows = [Row(row.line, row.cells.copy()) for row in table.rows]
    for (line, cells), answer in zip(rows, given, strict=True):
        if answer not in answers:
            draft.doubt(f"{excerpt(cells[key])} names none of the options.", line)
        cells[key] = cells[answers.get(answer, key)]
    header = table.header.copy() or ["Question", *[""] * (len(options) + 1)]
    header[key] = "Concept"
    return Table(header, rows)


def _as_key(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().removesuffix(".0").strip(" ().")


def _named_columns(header: list[str]) -> tuple[int, list[int]]:
    """Return the column of keys and those of the options, of which there are none if it is no quiz."""
    names = [normalised(name) for name in header]
    options = [index for index, name in enumerate(names) if _OPTION_NAME.fullmatch(name)]
    keys = [index for index, name in enumerate(names) if index not in options and _KEY_NAME.search(name)]
    return (keys[0], options) if keys else (0, [])


def _unnamed_columns(rows: list[Row]) -> tuple[int, list[int]]:
    """Return the same for rows that are each a question, with its key before or after its options."""
    first = rows[0].cells
    key = 1 if sum(1 for row in rows if len(_as_key(row.cells[1])) == 1) > len(rows) / 2 else len(first) - 1
    are_questions = sum(1 for row in rows if "?" in row.cells[0]) > len(rows) / 2
    return key, [index for index in range(1, len(first)) if index != key and are_questions]
