"""Asking for a line of text that may be refused."""

from collections.abc import Callable

from textual import on
from textual.widgets import Input

from palace_tui.model.errors import PalaceError
from palace_tui.tui.editor.unsaved import UnsavedText
from palace_tui.tui.screens.dialogs import TextDialog
from palace_tui.tui.study_app import StudyApp


class _LineDialog(TextDialog):
    CSS_PATH = "../screens/dialogs.tcss"  # Textual looks for an inherited one beside the subclass

    def __init__(self, title: str, question: str, value: str, unsaved: UnsavedText) -> None:
        super().__init__(title, question, value)
        self._unsaved = unsaved

    @on(Input.Changed)
    def copy_to_disk(self, event: Input.Changed) -> None:
        self._unsaved.write("" if event.value == self._value else event.value)


def ask_until_accepted(
    app: StudyApp, title: str, question: str, use: Callable[[str], None], value: str = ""
) -> None:
    """Ask for a line. If `use` refuses it, say why, and ask again with what was typed."""
    unsaved = UnsavedText(app)

    def answered(text: str | None) -> None:
        unsaved.forget()
        if text is None:
            return
        with app.reporting_errors():
            try:
                use(text)
            except PalaceError:
                ask_until_accepted(app, title, question, use, text)
                raise

    app.push_screen(_LineDialog(title, question, value, unsaved), answered)
