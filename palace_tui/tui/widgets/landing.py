"""The pane beneath the plan: a list of what to do now, and as much more as its rows can hold."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var

from palace_tui.tui import themes
from palace_tui.tui.widgets.key_bar import Key
from palace_tui.tui.widgets.lines import Lines
from palace_tui.tui.widgets.prose import Paragraph, hanging
from palace_tui.tui.widgets.rooms import Position, room_table

_KEY_COLUMN = 7
_NARROWEST = 12
_LEAST_ROOMS_LISTED = 5
_NOTHING = Paragraph("")


class LandingText(NamedTuple):
    steps: tuple[Key, ...] = ()
    palaces: tuple[Key, ...] = ()
    """Rows about the learner's palaces, such as what waits in each. They follow the first step."""
    palaces_in_brief: tuple[Key, ...] = ()
    """What stands for them if they do not fit."""
    choices: tuple[Key, ...] = ()
    """These follow the steps as far as there are rows, and the cursor scrolls on to the rest."""
    other_steps: tuple[Key, ...] = ()
    """These come last, as far as there are rows to spare."""
    lead: tuple[Paragraph, ...] = ()
    """It stands above the steps, unless it would push one of them out of sight."""
    note: Paragraph = _NOTHING
    last_stop: Paragraph = _NOTHING
    """It is left out if the choices need its row."""
    sync: Paragraph = _NOTHING
    """It follows the heading in the border, if there is no row for it."""
    left_out: Paragraph = _NOTHING
    about: str = ""


class _Line(NamedTuple):
    text: Content
    step: Key | None = None
    room_number: int | None = None


class LandingPanel(Lines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "step(-1)"),
        Binding("down,j", "step(1)"),
        Binding("enter", "choose"),
    ]
    ALLOW_SELECT = False

    class Chosen(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action

    heading = var("", init=False)
    border_text = var("", init=False)
    text = reactive(LandingText(), init=False)
    position: reactive[Position | None] = reactive(None, always_update=True)
    """Where the learner stands, if a tall landing is to end with a table of the rooms."""
    cursor = reactive(0)

    def lines(self, width: int) -> list[Content]:
        lines = self._lines_in_view()
        chosen = self._step_at_cursor() if self.has_focus else None
        return [
            line.text.truncate(width, pad=True).stylize(self._cursor_style)
            if chosen and line.step == chosen
            else line.text
            for line in lines
        ]

    def watch_heading(self) -> None:
        self._update_border()

    def watch_text(self) -> None:
        self._update_border()

    def on_resize(self) -> None:
        self._update_border()

    def _update_border(self) -> None:
        parts = [self.heading]
        if self.text.sync.text and not self._has_rows_for(self.text.sync):
            parts.append(self.text.sync.text)
        self.border_text = " · ".join(parts)

    def watch_border_text(self, text: str) -> None:
        self.border_title = Content(text)

    def _has_rows_for(self, paragraph: Paragraph) -> bool:
        in_view = self._all_lines()[: self.size.height]
        return all(line in in_view for line in _wrapped([paragraph], max(self.size.width, _NARROWEST)))

    def on_focus(self) -> None:
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        offset, lines = event.get_content_offset(self), self._lines_in_view()
        if offset is None or offset.y >= len(lines):
            return
        _, step, room_number = lines[offset.y]
        if step:
            self.cursor = self._steps().index(step)
            self.action_choose()
        elif room_number is not None:
            self.post_message(self.Chosen(f"go_to({room_number})"))

    def action_step(self, by: int) -> None:
        """Move the cursor. Above the first step lies the plan, which takes the keys back."""
        last = len(self._steps()) - 1
        cursor = min(self.cursor, last) + by
        if cursor < 0:
            self.screen.set_focus(None)
        else:
            self.cursor = min(cursor, last)

    def action_choose(self) -> None:
        if step := self._step_at_cursor():
            self.post_message(self.Chosen(step.action))

    @property
    def _cursor_style(self) -> str:
        return "reverse" if self.app.native_ansi_color else "bold on $primary 25%"

    def _steps(self) -> list[Key]:
        return list(dict.fromkeys(line.step for line in self._all_lines() if line.step))

    def _step_at_cursor(self) -> Key | None:
        steps = self._steps()
        return steps[min(self.cursor, len(steps) - 1)] if steps else None

    def _lines_in_view(self) -> list[_Line]:
        lines, rows = self._all_lines(), self.size.height
        if len(lines) <= rows or not self.has_focus:
            return lines[:rows]
        chosen = self._step_at_cursor()
        end_of_chosen = max((y + 1 for y, line in enumerate(lines) if line.step == chosen), default=0)
        return lines[max(end_of_chosen - rows, 0) :][:rows]

    def _all_lines(self) -> list[_Line]:
        text, rows, width = self.text, self.size.height, max(self.size.width, _NARROWEST)
        lead = _wrapped(text.lead, width)
        notes = _wrapped([text.note, text.sync, text.left_out], width)
        steps = self._lines_of_steps(width, rows)
        choices = _lines_of(text.choices, width)
        if len(lead) + len(steps) + len(choices) + len(notes) > rows:
            return [*steps, *lead, *notes, *choices]
        steps += choices
        last_stop = _wrapped([text.last_stop], width)
        if len(lead) + len(steps) + len(notes) + len(last_stop) <= rows:
            notes += last_stop
        for step in text.other_steps:
            more = _step_lines(step, width)
            if len(lead) + len(steps) + len(more) + len(notes) > rows:
                break
            steps += more
        parts = [part for part in (lead, steps, notes) if part]
        if _rows_with_gaps(parts) > rows:
            return [*lead, *steps, *notes]
        if filling := self._filling(width, rows - _rows_with_gaps(parts) - 1):
            parts.append(filling)
        return [line for part in parts for line in (_Line(Content()), *part)][1:]

    def _lines_of_steps(self, width: int, rows: int) -> list[_Line]:
        text = self.text
        first = _lines_of(text.steps[:1], width, themes.HEADING)
        palaces = _lines_of(text.palaces, width)
        if len(first) + len(palaces) > rows:
            palaces = _lines_of(text.palaces_in_brief, width)
        return [*first, *palaces, *_lines_of(text.steps[1:], width, themes.HEADING)]

    def _filling(self, width: int, rows: int) -> list[_Line]:
        """Return what ends a landing that has rows left: the rooms, or else what the palace is about."""
        if self.position and rows >= min(_LEAST_ROOMS_LISTED, len(self.position.learner.palace.rooms)):
            return [
                _Line(line, room_number=number)
                for number, line in room_table(self.position, width, rows).items()
            ]
        about = _wrapped([Paragraph(self.text.about, themes.WAY)], width)
        return about if len(about) <= rows else []


def _lines_of(steps: Iterable[Key], width: int, style: str = "") -> list[_Line]:
    return [line for step in steps for line in _step_lines(step, width, style)]


def _step_lines(step: Key, width: int, style: str = "") -> list[_Line]:
    key = Content.styled(step.key.ljust(_KEY_COLUMN), themes.KEY)
    return [_Line(line, step) for line in hanging(key, Content.styled(step.label, style), width)]


def _wrapped(paragraphs: Iterable[Paragraph], width: int) -> list[_Line]:
    return [_Line(line) for paragraph in paragraphs for line in paragraph.lines(width)]


def _rows_with_gaps(parts: Sequence[Sequence[_Line]]) -> int:
    return sum(map(len, parts)) + len(parts) - 1
