"""Read Anki's "Notes in Plain Text", whose first lines are settings that say how to read the rest."""

import re
from typing import NamedTuple

from palace_tui.exchange.draft import Draft
from palace_tui.exchange.readers.anki.decks import Note, add_notes
from palace_tui.exchange.readers.anki.markup import Content, read_html
from palace_tui.exchange.readers.anki.notes import note_without_template
from palace_tui.exchange.readers.anki.occlusion import NATIVE_MASK
from palace_tui.exchange.readers.formats import ANKI_COMMENT, anki_settings
from palace_tui.exchange.readers.separators import SEPARATORS
from palace_tui.exchange.readers.sheet import rank_separators, read_rows
from palace_tui.exchange.readers.source import Source

_SEPARATORS = SEPARATORS | {"space": " ", "colon": ":"}


class _Layout(NamedTuple):
    """What the settings say of each row."""

    special_columns: dict[str, int]
    """The index of each column that holds something other than one of the note's fields."""
    field_names: list[str]
    is_html: bool
    deck: str


def read(source: Source, draft: Draft) -> None:
    settings, start, end = anki_settings(source.text)
    # Blank lines stand in for the settings, so that each row keeps its line's number.
    body = source.text[:start] + "\n" * source.text.count("\n", start, end) + source.text[end:]
    lines_above = source.text.count("\n", 0, start)
    separator = _separator(settings.get("separator", ""), re.sub(r"(?m)^#.*\n", "", body) or body)
    special_columns = _special_columns(settings)
    field_names = _note_fields(settings.get("columns", "").split(separator), special_columns)
    deck = settings.get("deck", "").strip()
    layout = _Layout(special_columns, field_names, _is_html(settings, draft), deck)
    lines = source.text.split("\n")

    notes = []
    for line, cells in read_rows(body, separator, draft):
        if not cells:
            continue
        fields = _note_fields(cells, special_columns)
        if ANKI_COMMENT.match(lines[line - 1]):
            draft.leave_out("Comments, which start with #", f"line {line}", [line])
        elif line <= lines_above and sum(1 for field in fields if field.strip()) < 2:
            draft.skip("Text above the settings", line, lines[line - 1])
        elif any(NATIVE_MASK in field for field in fields):
            draft.leave_out("Image occlusions, whose pictures are only in a package", f"line {line}", [line])
        else:
            if line <= lines_above:
                draft.doubt("This row stands above the file's settings, and is taken for a note.", line)
            notes.append(_note(line, cells, layout, draft))
    add_notes(notes, draft)


def _note(line: int, cells: list[str], layout: _Layout, draft: Draft) -> Note:
    where, fields = f"line {line}", _note_fields(cells, layout.special_columns)
    special = {name: cells[at].strip() for name, at in layout.special_columns.items() if at < len(cells)}
    if special.get("tags"):
        draft.leave_out("Tags", where)
    contents = [read_html(field) if layout.is_html else Content(field.strip()) for field in fields]
    note = note_without_template(fields, layout.field_names, contents, where, draft)
    note.guid, note.line, note.deck = special.get("guid", ""), line, special.get("deck") or layout.deck
    return note


def _separator(stated: str, body: str) -> str:
    """Return the stated separator, unless the file has since been saved with another."""
    separator = _SEPARATORS.get(stated.strip().lower(), stated)
    best = rank_separators(body)[0]
    is_usable = len(separator) == 1 and separator != '"'
    was_replaced = separator not in body and best.share == 1
    return separator if is_usable and not was_replaced else SEPARATORS[best.name]


def _special_columns(settings: dict[str, str]) -> dict[str, int]:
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
