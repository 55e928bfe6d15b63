"""The two short lists of the import screen: the notes on a reading, and a table's columns."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from palace_tui.exchange.draft import Column
from palace_tui.model.text import one_line
from palace_tui.tui import themes
from palace_tui.tui.importing.panes import DOUBT_MARK, fitted
from palace_tui.tui.importing.words import Note

_ROLE_WIDTH = len("concept")
_LONGEST_NAME = 24


class _List(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("j", "cursor_down"), Binding("k", "cursor_up")]


class NoteList(_List):
    _notes: Sequence[Note] = ()

    @property
    def note(self) -> Note:
        return self._notes[self.highlighted or 0]

    @property
    def doubts(self) -> list[int]:
        """The rows that hold a doubt."""
        return [row for row, note in enumerate(self._notes) if note.mark == DOUBT_MARK]

    def show(self, notes: Sequence[Note]) -> None:
        self._notes = notes
        self.set_options(Content.styled(f"{note.mark} {note.text}", note.style) for note in notes)
        self.highlighted = 0

    def highlight_next_doubt(self) -> None:
        later = (row for row in self.doubts if row > (self.highlighted or 0))
        self.highlighted = next(later, self.doubts[0])


class ColumnList(_List):
    _columns: Sequence[Column] = ()

    def on_mount(self) -> None:
        self.border_title = "Columns"
        self.display = bool(self._columns)

    def show(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self.display = bool(columns)
        self._fill()

    def on_resize(self) -> None:
        self._fill()

    def _fill(self) -> None:
        width, highlighted = self.size.width - 1, self.highlighted or 0  # a scrollbar may take one cell
        longest = max((Content(column.name).cell_length for column in self._columns), default=0)
        name_width = min(longest, _LONGEST_NAME, width // 2)
        self.set_options(_column_row(column, name_width, width) for column in self._columns)
        self.highlighted = highlighted


def _column_row(column: Column, name_width: int, width: int) -> Content:
    role = fitted(column.role or "spare", _ROLE_WIDTH, themes.KEY if column.role else themes.WAY)
    example_width = width - name_width - _ROLE_WIDTH - len("    ")
    example = fitted(one_line(column.example), example_width, themes.NOTE)
    return Content("  ").join([fitted(column.name, name_width), role, example])
