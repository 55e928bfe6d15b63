"""Make plain rows of a workbook's sheets, taking in what merged cells, bold type and totals mean."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from typing import NamedTuple

from palace_tui.exchange.draft import Draft, check_row_count, excerpt
from palace_tui.exchange.readers.tables import MAX_CELLS, MAX_COLUMNS
from palace_tui.exchange.readers.tables.header import ROWS_SEARCHED, Row
from palace_tui.exchange.readers.workbook.cells import Cell, Merge, Workbook
from palace_tui.model.errors import PalaceError

MAX_SHEETS = 1000

_TOTAL_OF_A_COLUMN = re.compile(
    r"(SUM|SUBTOTAL|AVERAGE|COUNT|COUNTA|COUNTIF)\((\d+,)?\$?(?P<column>[A-Z]+)\$?\d+:\$?(?P=column)\$?\d"
)


class FilledSheet(NamedTuple):
    name: str
    rows: list[Row]
    header_line: int
    """The number of the row that is set off as a header, or 0."""
    heading_lines: Collection[int]
    """The numbers of the rows whose only text is in a cell that is merged across several columns."""


def filled_sheets(book: Workbook, draft: Draft) -> list[FilledSheet]:
    """Return the visible sheets that hold anything, refusing the workbook as soon as it is over a limit."""
    members = {sheet.member for sheet in book.sheets}
    if len(book.sheets) > MAX_SHEETS or len(members) < len(book.sheets):
        raise PalaceError(f"This workbook has over {MAX_SHEETS:,} sheets, or one twice. Split it.")
    filled = []
    cell_count = row_count = 0
    for sheet in book.sheets:
        if sheet.is_hidden:
            draft.leave_out("Hidden sheets", excerpt(sheet.name))
            continue
        rows: list[Row] = []
        bold_lines, total_lines = [], []
        for line, cells in book.filled_rows(sheet):
            texts = _row_texts(cells, draft)
            cell_count += len(texts)
            row_count += 1
            _check_limits(row_count, len(texts), cell_count)
            if len(rows) < ROWS_SEARCHED and len(cells) > 1 and all(cell.is_bold for cell in cells):
                bold_lines.append(line)
            if any(cell.formula and _TOTAL_OF_A_COLUMN.match(cell.formula) for cell in cells):
                total_lines.append(line)
            rows.append(Row(line, texts))
        if len(rows) > 1 and total_lines == [rows[-1].line] and not draft.wants("everything"):
            total = excerpt(" ".join(rows.pop().filled()))
            draft.leave_out("Totals", f"row {total_lines[0]} {total}", otherwise="everything")
        if rows:
            filled.append(_laid_out(sheet.name, rows, book.merges[sheet], bold_lines))
    return filled


def _row_texts(cells: list[Cell], draft: Draft) -> list[str]:
    texts = [""] * (max(cell.column for cell in cells) + 1)
    for cell in cells:
        texts[cell.column] = cell.text
        if cell.lacks_result:
            draft.remark("Formulas with no saved result are kept as text. Excel saves their results.")
    return texts


def _laid_out(name: str, rows: list[Row], merges: Sequence[Merge], bold_lines: Sequence[int]) -> FilledSheet:
    _fill_merged_cells(rows, merges)
    header_line = _join_two_row_header(rows, merges)
    if not header_line and len(bold_lines) == 1:
        header_line = bold_lines[0]
    wide_lines = {merge.top for merge in merges if merge.right > merge.left}
    heading_lines = {row.line for row in rows if row.line in wide_lines and len(row.filled()) == 1}
    with_gaps: list[Row] = []
    for row in rows:
        if with_gaps and with_gaps[-1].line < row.line - 1:
            with_gaps.append(Row(row.line - 1, []))  # A gap may set a title off from the table.
        with_gaps.append(row)
    return FilledSheet(name, with_gaps, header_line, heading_lines)


def _fill_merged_cells(rows: list[Row], merges: Sequence[Merge]) -> None:
    """Copy the text of each merged cell down into those of its other rows that hold anything."""
    width = max(len(row.cells) for row in rows)
    lines = [row.line for row in rows]
    copies = 0
    for column, _, top, bottom in merges:
        spanned = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        copies += len(spanned)
        _check_limits(len(rows), width, max(copies, width * len(rows)))
        if not spanned or spanned[0].line != top or column >= len(spanned[0].cells):
            continue
        for row in spanned[1:]:
            row.cells.extend([""] * (column + 1 - len(row.cells)))
            row.cells[column] = spanned[0].cells[column]


def _join_two_row_header(rows: list[Row], merges: Sequence[Merge]) -> int:
    """Make one row of a header that has tall cells beside split ones. Return its number, or 0 if none has."""
    index = next((index for index, row in enumerate(rows[:-1]) if len(row.filled()) > 1), None)
    if index is None:
        return 0
    upper, lower = rows[index : index + 2]
    of_upper = [merge for merge in merges if merge.top == upper.line and merge.left < len(upper.cells)]
    split = [merge for merge in of_upper if merge.right > merge.left and merge.bottom == merge.top]
    if not split or all(merge.bottom != lower.line for merge in of_upper):
        return 0
    for merge in split:
        for column in range(merge.left, min(merge.right + 1, len(lower.cells))):
            lower.cells[column] = f"{upper.cells[merge.left]} {lower.cells[column]}"
    del rows[index]
    return lower.line


def _check_limits(rows: int, columns: int, cells: int) -> None:
    check_row_count(rows)
    if cells > MAX_CELLS or columns > MAX_COLUMNS:
        raise PalaceError(
            f"This workbook has over {MAX_CELLS:,} cells or {MAX_COLUMNS:,} columns. Remove some."
        )
