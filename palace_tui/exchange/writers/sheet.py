"""Write a palace as CSV, with a row for each station."""

import csv
import io
import re

from palace_tui.exchange.fields import FIELDS, FORMULA_START, station_texts
from palace_tui.model.palace import Palace


def render(palace: Palace) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerow(["number", "room", *FIELDS, "room id"])
    # Every cell is quoted, so that leading spaces survive and no other separator can start a cell.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    for room in palace.rooms:
        for station in palace.stations_in(room):
            cells = (str(station.number), room.name, *station_texts(palace, station).values(), room.id)
            writer.writerow([_guard_formula(cell) for cell in cells])
    # Without a byte order mark, Excel reads the file in its local code page.
    return out.getvalue().encode("utf-8-sig")


def _guard_formula(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would otherwise run as a formula."""
    return f"'{cell}" if re.match(FORMULA_START, cell) else cell
