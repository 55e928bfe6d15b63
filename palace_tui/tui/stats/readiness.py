"""Readiness as a table: the route, then as many rooms as fit around the chosen one."""

from collections.abc import Sequence

from textual.content import Content

from palace_tui.floorplan.drawing import Overlay
from palace_tui.reports.readiness import Stretch
from palace_tui.tui.themes import STATE_STYLES
from palace_tui.tui.widgets.prose import Lines

_WIDE = ("hitches", "chance of none", "unseen")
_NARROW = ("hitches", "none")
_WIDEST_NAME = 26


class ReadinessTable(Lines):
    _route: Sequence[Stretch] = ()
    _rooms: Sequence[Stretch] = ()
    _overlay = Overlay()
    _rows = 0

    def show(self, route: Sequence[Stretch], rooms: Sequence[Stretch], overlay: Overlay, rows: int) -> None:
        self._route, self._rooms, self._overlay, self._rows = route, rooms, overlay, rows
        self.refresh_lines()

    def lines(self, width: int) -> list[Content]:
        headings = _WIDE if width >= 70 else _NARROW
        name_width = max(min(_WIDEST_NAME, (width - sum(len(each) + 2 for each in headings)) * 3 // 5), 4)

        def row(name: str, cells: Sequence[str], style: str) -> Content:
            figures = "".join(cell.rjust(len(head) + 2) for head, cell in zip(headings, cells, strict=False))
            return (Content(name).truncate(name_width, ellipsis=True, pad=True) + figures).stylize(style)

        lines = [row("Walked today", headings, "$foreground 65%")]
        lines += [row(stretch.name, stretch.figures(), "bold") for stretch in self._route]
        for stretch in self._window():
            assert stretch.room
            chosen = stretch.room.id == self._overlay.room
            name = f"{'›' if chosen else ' '} {stretch.name}"
            line = row(name, stretch.figures(), "$text-primary" if chosen else "")
            lines.append(line + "  " + self._marks(stretch.room.numbers, width - line.cell_length - 2))
        return lines

    def _window(self) -> Sequence[Stretch]:
        rooms, fit = self._rooms, max(self._rows - len(self._route) - 1, 1)
        ids = [stretch.room and stretch.room.id for stretch in rooms]
        chosen = ids.index(self._overlay.room) if self._overlay.room in ids else 0
        first = max(min(chosen - fit // 2, len(rooms) - fit), 0)
        return rooms[first : first + fit]

    def _marks(self, numbers: range, width: int) -> Content:
        marks = map(self._overlay.mark, numbers[: max(width, 0) + 1])
        gap = Content(" " * (width >= 36))
        line = gap.join(Content.styled(glyph, STATE_STYLES[tone]) for glyph, tone in marks)
        return line.truncate(max(width, 1), ellipsis=True)
