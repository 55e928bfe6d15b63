"""Small screens that sit over another: a question, a choice, and Help."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Label, OptionList

from palace_tui.model.text import one_line
from palace_tui.study.notes import LONGEST_NOTE
from palace_tui.tui.widgets.key_bar import Key, KeyTable
from palace_tui.tui.widgets.prose import Paragraph, Prose

_Result = TypeVar("_Result")


class Dialog(ModalScreen[_Result]):
    """Escape cancels it, and its result is then None."""

    CSS_PATH = "dialogs.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def box(self, title: str, keys: str, can_focus: bool = False) -> VerticalScroll:
        box = VerticalScroll(can_focus=can_focus)
        box.border_title, box.border_subtitle = Content(title), Content(keys)
        return box


class TextDialog(Dialog[str]):
    """Its result is the line that was typed."""

    def __init__(self, title: str, question: str, value: str = "") -> None:
        super().__init__()
        self._title = title
        self._question = question
        self._value = value

    def compose(self) -> ComposeResult:
        with self.box(self._title, "Enter confirms · Esc cancels"):
            yield Label(Content(self._question))
            yield Input(self._value, compact=True, max_length=LONGEST_NOTE)

    @on(Input.Submitted)
    def confirm(self, event: Input.Submitted) -> None:
        self.dismiss(one_line(event.value))


class ChoiceDialog(Dialog[int]):
    """Its result is the index of the option that was chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "dismiss")]

    def __init__(self, title: str, options: Sequence[str]) -> None:
        super().__init__()
        self._title = title
        self._options = options

    def compose(self) -> ComposeResult:
        with self.box(self._title, "Enter chooses · Esc cancels"):
            yield OptionList(*map(Content, self._options), compact=True)

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class HelpDialog(Dialog[None]):
    """What a screen is for, and every key that it takes."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,question_mark,f1,enter", "dismiss")]

    def __init__(self, about: str, keys: Sequence[Key]) -> None:
        super().__init__()
        self._about = about
        self._keys = keys

    def compose(self) -> ComposeResult:
        with self.box("Help", "Esc closes", can_focus=True):
            yield Prose(Paragraph(self._about))
            yield KeyTable([*self._keys, Key("^C", "Quit at once")])
