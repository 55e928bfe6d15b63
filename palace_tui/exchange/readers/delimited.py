"""CSV and its kin: finding the separator, and reading rows despite stray quotes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from palace_tui.course.disk import MAX_BYTES
from palace_tui.exchange.draft import Draft, check_size
from palace_tui.exchange.readers.vocabulary import named_role
from palace_tui.model.errors import PalaceError

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
"""The rarer a sign is in prose, the earlier it stands, and the earlier wins a tie."""

MOST_COLUMNS = 1000
SPARE_ROWS = 1000
"""Room for titles and headers, when rows are counted against the limit on stations."""
_SAMPLE_LINES, _SAMPLE_SIZE = 200, 200_000


class Row(NamedTuple):
    line: int
    cells: list[str]


class Fit(NamedTuple):
    share: float
    """Of the rows that have the usual number of cells, if that is more than one."""
    name: str


def best_separators(text: str) -> list[Fit]:
    lines = re.sub(r"&#?\w{2,6};", "", text[:_SAMPLE_SIZE]).split("\n")[:_SAMPLE_LINES]
    fits = [(_fit(lines, SEPARATORS[name]), name) for name in SEPARATORS]
    return [Fit(share, name) for (_, share), name in sorted(fits, key=lambda fit: -fit[0][0])]


def _fit(lines: list[str], separator: str) -> tuple[float, float]:
    """A score and a share."""
    rows = [row for row in _reader(iter(lines), separator, strict=False) if "".join(row).strip()]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0
    share = max(widths.values()) / len(rows)
    headed = any(sum(bool(named_role(cell.strip())) for cell in row[:20]) >= 2 for row in rows[:5])
    # In prose a comma or semicolon has a space after it, and a wrong separator leaves quotes in cells.
    sample = "\n".join(lines)
    spaced = separator in ",;" and sample.count(f"{separator} ") * 2 > sample.count(separator)
    quoted = sum(cell.endswith('"') for row in rows for cell in row) / len(rows)
    return share + widths.total() / len(rows) + 2 * headed - 0.3 * spaced - min(quoted, 1) * share, share


def read_rows(text: str, separator: str, draft: Draft, first_line: int = 1) -> list[Row]:
    """A blank row is kept, with no cells, only where it follows a filled one."""
    rows: list[Row] = []
    filled = 0
    for index, cells in _records(text.split("\n"), separator, draft):
        if len(cells) > MOST_COLUMNS:
            raise PalaceError(f"Line {first_line + index} has over {MOST_COLUMNS:,} cells. Remove some.")
        if "".join(cells).strip():
            rows.append(Row(first_line + index, cells))
            filled += 1
            check_size(filled - SPARE_ROWS)
        elif rows and rows[-1].cells:
            rows.append(Row(first_line + index, []))
    return rows


def _records(lines: list[str], separator: str, draft: Draft) -> Iterator[tuple[int, list[str]]]:
    """A quote that is not closed properly is text, so that it swallows no later row."""
    at = reread = 0
    while at < len(lines):
        base = at
        reader = _reader((lines[index] for index in range(base, len(lines))), separator, strict=True)
        try:
            for cells in reader:
                yield at, cells
                at = base + reader.line_num
        except csv.Error:
            reread += base + reader.line_num - at
            if reread > 10 * len(lines):
                raise PalaceError(
                    f"A quote on line {at + 1} is never closed, like many before it. Mend the quotes."
                ) from None
            draft.remark("Quotes that do not enclose a whole cell are kept as text.")
            yield at, list(islice(_loose_cells(lines[at], separator), MOST_COLUMNS + 1))
            at += 1


def _loose_cells(line: str, separator: str) -> Iterator[str]:
    sign = re.escape(separator)
    pattern = rf'{sign}(?: *+"((?:[^"]|"")*+)" *+(?={sign}|$)|([^{sign}]*))'
    for cell in re.finditer(pattern, separator + line):
        yield cell[2] if cell[1] is None else cell[1].replace('""', '"')


def _reader(lines: Iterator[str], separator: str, strict: bool) -> "Reader":
    csv.field_size_limit(MAX_BYTES)
    ended = (f"{line}\n" for line in lines)
    return csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ", strict=strict)
