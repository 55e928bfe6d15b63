"""Readiness as a table: the route, then as many rooms as fit around the selected one."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.reactive import var

from palace_tui.floorplan.drawing import Overlay
from palace_tui.reports.readiness import Stretch
from palace_tui.tui import themes
from palace_tui.tui.widgets.lines import Lines

_HEADINGS = ("hitches", "chance of none", "unseen")
_SHORT_HEADINGS = ("hitches", "none")
_WIDTH_FOR_ALL_HEADINGS = 70
_WIDTH_FOR_SPACED_MARKS = 36
_NARROWEST_NAME, _WIDEST_NAME = 4, 26
_GAP = "  "


class ReadinessRows(NamedTuple):
    route: Sequence[Stretch] = ()
    rooms: Sequence[Stretch] = ()
    overlay: Overlay = Overlay()
    """The selected room, and the mark of each station."""
    most_lines: int = 0


class ReadinessTable(Lines):
    rows = var(ReadinessRows(), init=False)

    def watch_rows(self) -> None:
        self.refresh_lines()

    def lines(self, width: int) -> list[Content]:
        lines = [_row("Walked today", _headings(width), width).stylize(themes.NOTE)]
        for stretch in self.rows.route:
            lines.append(_row(stretch.name, stretch.figures(), width).stylize(themes.HEADING))
        lines.extend(self._room_line(stretch, width) for stretch in self._rooms_in_view())
        return lines

    def _rooms_in_view(self) -> Sequence[Stretch]:
        route, rooms, _, most_lines = self.rows
        rooms_that_fit = max(most_lines - len(route) - 1, 1)  # less the headings
        selected = next((index for index, stretch in enumerate(rooms) if self._is_selected(stretch)), 0)
        first = max(min(selected - rooms_that_fit // 2, len(rooms) - rooms_that_fit), 0)
        return rooms[first : first + rooms_that_fit]

    def _is_selected(self, stretch: Stretch) -> bool:
        return stretch.room is not None and stretch.room.id == self.rows.overlay.room

    def _room_line(self, stretch: Stretch, width: int) -> Content:
        assert stretch.room is not None
        if self._is_selected(stretch):
            line = _row(f"› {stretch.name}", stretch.figures(), width).stylize("$text-primary")
        else:
            line = _row(f"  {stretch.name}", stretch.figures(), width)
        line += _GAP
        return line + self._marks(stretch.room.numbers, width - line.cell_length)

    def _marks(self, numbers: range, width: int) -> Content:
        # One more than fits is enough to bring the ellipsis, however long the room is.
        marks = map(self.rows.overlay.mark, numbers[: max(width, 0) + 1])
        gap = Content(" " if width >= _WIDTH_FOR_SPACED_MARKS else "")
        line = gap.join(Content.styled(symbol, themes.STATE_STYLES[state]) for symbol, state in marks)
        return line.truncate(max(width, 1), ellipsis=True)


def _headings(width: int) -> Sequence[str]:
    return _HEADINGS if width >= _WIDTH_FOR_ALL_HEADINGS else _SHORT_HEADINGS


def _row(name: str, cells: Sequence[str], width: int) -> Content:
    """Lay out a name, then each cell that has a heading at this width."""
    columns = [len(_GAP + heading) for heading in _headings(width)]
    name_width = (width - sum(columns)) * 3 // 5  # The rest is left for the marks.
    name_width = min(max(name_width, _NARROWEST_NAME), _WIDEST_NAME)
    figures = "".join(cell.rjust(column) for cell, column in zip(cells, columns, strict=False))
    return Content(name).truncate(name_width, ellipsis=True, pad=True) + figures
