"""Read Anki's "Notes in Plain Text", whose first lines are settings that say how to read the rest."""

import re

from palace_tui.exchange.draft import Draft
from palace_tui.exchange.readers.anki_notes import (
    Note,
    NoteType,
    add_notes,
    note_texts,
    roles_from_columns_option,
)
from palace_tui.exchange.readers.sheet import SEPARATORS, rank_separators, read_rows
from palace_tui.exchange.readers.source import Source

_SETTING = re.compile(
    r"(?i)\n*+#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)\n"
)
_SEPARATORS = SEPARATORS | {"space": " ", "colon": ":"}


def recognises(source: Source, draft: Draft) -> bool:
    return _SETTING.match(source.text) is not None


def read(source: Source, draft: Draft) -> None:
    settings, body_start = _read_settings(source.text)
    body = source.text[body_start:]
    first_line = source.text.count("\n", 0, body_start) + 1
    separator = _separator(settings.get("separator", ""), body)
    special_columns = _special_columns(settings)
    field_names = _note_fields(settings.get("columns", "").split(separator), special_columns)
    note_type = NoteType(field_names, is_html=_is_html(settings, draft))

    notes = []
    for line, cells in read_rows(body, separator, draft, first_line):
        if not cells:
            continue
        where = f"line {line}"
        special = {
            name: cells[index].strip() for name, index in special_columns.items() if index < len(cells)
        }
        if special.get("tags"):
            draft.leave_out("Tags", where)
        fields = _note_fields(cells, special_columns)
        chosen = roles_from_columns_option(fields, note_type, draft)
        texts = note_texts(fields, note_type, chosen, where, draft)
        deck = special.get("deck") or settings.get("deck", "").strip()
        notes.append(Note(special.get("guid", ""), deck, texts, where))
    add_notes(notes, draft)


def _read_settings(text: str) -> tuple[dict[str, str], int]:
    """Return the settings, and the position in the text at which the notes begin."""
    settings = {}
    position = 0
    while setting := _SETTING.match(text, position):
        name, value = setting.groups()
        # A spreadsheet pads these lines with separators, but the value may itself be a separator.
        settings[name.lower()] = value.rstrip(" \t,;") or value[:1]
        position = setting.end()
    return settings, position


def _separator(stated: str, body: str) -> str:
    """Return the stated separator, unless the file has since been saved with another."""
    separator = _SEPARATORS.get(stated.strip().lower(), stated)
    best = rank_separators(body)[0]
    is_usable = len(separator) == 1 and separator != '"'
    was_replaced = separator not in body and best.share == 1
    return separator if is_usable and not was_replaced else SEPARATORS[best.name]


def _special_columns(settings: dict[str, str]) -> dict[str, int]:
    """Return the index of each column that holds something other than one of the note's fields."""
    columns = {}
    for name in ("guid", "notetype", "deck", "tags"):
        number = settings.get(f"{name} column", "").strip()
        if re.fullmatch("[1-9][0-9]{0,3}", number):
            columns[name] = int(number) - 1
    return columns


def _note_fields(cells: list[str], special_columns: dict[str, int]) -> list[str]:
    return [cell for index, cell in enumerate(cells) if index not in special_columns.values()]


def _is_html(settings: dict[str, str], draft: Draft) -> bool:
    if draft.wants("no-html"):
        return False
    return draft.wants("html") or "false" not in settings.get("html", "")
